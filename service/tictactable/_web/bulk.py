"""The answers of one `POST /analyze`, worked out in turns with the worker's other requests."""

import time
from collections.abc import Iterator

from tictactable._answers.analysis import answer
from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import read_options, read_question
from tictactable._errors import BadBoard, Error
from tictactable._table.lookup import table_for
from tictactable._web.replies import to_json

MAX_DIAGNOSES = 200  # later bad boards get their code and a general message
_TURN_SECONDS = 0.005


def results(items: list[object], shared: dict[str, object]) -> Iterator[str]:
    """The JSON of each item's answer or error. An item is a board, or a whole question."""
    options = read_options(**shared)
    table_for(options.game)  # a fault that all items share is the request's
    repeats = is_repeatable(options.level, options.seed)
    seen: dict[str, str] = {}  # a full batch has more boards than 3x3 has positions
    unreadable = 0

    def result(item: object) -> str:
        nonlocal unreadable
        own = item if isinstance(item, dict) else {"board": item}
        try:
            question = read_question(shared | own, diagnose=unreadable < MAX_DIAGNOSES)
            return to_json(answer(*question).to_dict())
        except Error as error:
            unreadable += isinstance(error, BadBoard)
            return to_json(error.to_dict())

    turn_began = time.monotonic()
    for item in items:
        if repeats and isinstance(item, str):
            yield seen.get(item) or seen.setdefault(item, result(item))
        else:
            yield result(item)
        if time.monotonic() - turn_began > _TURN_SECONDS:
            time.sleep(0.0001)  # gevent's sleep(0) would not look for new requests
            turn_began = time.monotonic()
