"""Times jobs on whichever tictactable is on the path: `python jobs.py BOARDS`.

BOARDS is a JSON file of {game: [board, ...]}. This prints {job: [rate, moves]}, where the rate is
for a second of processor time. It uses only what is public, so that it runs on the release too.
"""

import json
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from werkzeug.test import EnvironBuilder

import tictactable

CACHED_PASSES = 100
ARRAY_ROWS = 1_000_000

app = tictactable.create_app()
environ = EnvironBuilder("/move").get_environ()


def measured(work: Callable[[], Any], count: int) -> tuple[float, Any]:
    start = time.process_time()
    result = work()
    return count / (time.process_time() - start), result


def start_response(*_: object) -> Any:
    """Takes the status and headers, as a server would."""


def get_moves(boards: Sequence[str], game: str, passes: int = 1) -> tuple[float, list[int | None]]:
    queries = [f"board={board}&game={game}" for board in boards]
    requests = [environ | {"QUERY_STRING": query} for query in queries] * passes
    rate, bodies = measured(
        lambda: [b"".join(app(request, start_response)) for request in requests], len(requests)
    )
    moves = [json.loads(body)["move"] for body in bodies[: len(boards)]]
    return rate, [move["index"] if move else None for move in moves]


def analyze(boards: Sequence[str]) -> tuple[float, list[int | None]]:
    rate, answers = measured(lambda: list(map(tictactable.analyze, boards)), len(boards))
    return rate, [answer.move.index if answer.move else None for answer in answers]


def analyze_many(boards: Sequence[str]) -> tuple[float, list[int | None]]:
    cells = np.array([[".XO".index(cell) for cell in board] for board in boards])
    array = np.resize(cells, (ARRAY_ROWS, cells.shape[1]))
    tictactable.analyze_many(cells)  # so that no import is timed
    rate, columns = measured(lambda: tictactable.analyze_many(array), ARRAY_ROWS)
    return rate, columns["move"][: len(boards)].tolist()


if __name__ == "__main__":
    given = json.loads(Path(sys.argv[1]).read_text())
    results = {
        "GET /move on 3x3, uncached": get_moves(given["3x3"], "3x3"),
        "GET /move from the cache": get_moves(given["3x3"], "3x3", CACHED_PASSES),
        "GET /move on 4x4, uncached": get_moves(given["4x4"], "4x4"),
        "analyze": analyze(given["3x3"]),
        "analyze_many": analyze_many(given["3x3"]),
    }
    print(json.dumps(results))
