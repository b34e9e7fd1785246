"""`analyze_many` on text against an array of numbers, and on lists of cells against text."""

import random
import statistics
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa

import tictactable

from .harness import (
    COMMAND,
    ROUNDS,
    Line,
    check,
    classic_positions,
    process,
    random_positions,
    timed,
)

_BOARDS = 1_000_000
_MOST_COST = 3  # in lookups of numbers
_LISTS = 500_000
_MOST_COST_OF_LISTS = 5  # in lookups of text
_CONTAINERS: dict[str, Callable[[list[str]], object]] = {
    "a list": list,
    "pandas": pd.Series,
    "Polars": pl.Series,
    "Arrow": pa.array,
}


def text() -> Iterator[Line]:
    process(*COMMAND, "build", "4x4")
    yield from _text_of("3x3", random.Random(1).choices(classic_positions(), k=_BOARDS))
    yield from _text_of("4x4", random_positions("4x4", 16, _BOARDS))


def _text_of(game: str, boards: list[str]) -> Iterator[Line]:
    """Yield a line for each container, with the cost of its slowest spelling."""
    letters = np.frombuffer("".join(boards).encode(), "S1").reshape(len(boards), -1)
    numbers = (letters == b"X").astype(np.int8) - (letters == b"O")
    spellings = [
        [board.translate(str.maketrans("XO.", marks)) for board in boards]
        for marks in ("XO.", "XO-", "xo.", "xo-")
    ]
    look_up = partial(tictactable.analyze_many, game=game)
    for name, container in _CONTAINERS.items():
        medians = []
        for column in map(container, spellings):
            costs = []
            for _ in range(ROUNDS):
                plain, expected = timed(len(boards), partial(look_up, numbers))
                rate, found = timed(len(boards), partial(look_up, column))
                costs.append(plain / rate)
            check(all(np.array_equal(found[key], expected[key]) for key in expected), name)
            medians.append(statistics.median(costs))
        yield Line(
            f"{game} as text in {name}, cost against numbers",
            f"{max(medians):.2f}x, limit {_MOST_COST}x",
            f"{rate:,.0f} against {plain:,.0f} positions/s",
            max(medians) <= _MOST_COST,
        )


def lists() -> Iterator[Line]:
    process(*COMMAND, "build", "4x4")
    yield from _lists_of("3x3", 3, random.Random(1).choices(classic_positions(), k=_LISTS))
    yield from _lists_of("4x4", 4, random_positions("4x4", 16, _LISTS))


def _lists_of(game: str, cols: int, boards: list[str]) -> Iterator[Line]:
    """Yield a line for each way in which a program may hold the cells, or a played move."""
    cells = [[None if cell == "." else cell for cell in board] for board in boards]
    letters = np.array(list(map(list, boards)))
    starts = range(0, cols * cols, cols)
    moves = random.Random(1).choices(range(cols * cols), k=len(boards))
    look_up = partial(tictactable.analyze_many, game=game)
    forms = {
        "lists with None": partial(look_up, cells),
        "lists of rows": partial(look_up, [[b[at : at + cols] for at in starts] for b in cells]),
        "lists of texts": partial(look_up, [[b[at : at + cols] for at in starts] for b in boards]),
        "NumPy letters": partial(look_up, letters),
        "pandas columns": partial(look_up, pd.DataFrame(letters)),
        "Polars columns": partial(look_up, pl.DataFrame(letters)),
        "text, played as b2": partial(
            look_up, boards, played=[f"{'abcd'[at % cols]}{at // cols + 1}" for at in moves]
        ),
    }
    for name, work in forms.items():
        costs = []
        for _ in range(ROUNDS):
            plain, _expected = timed(len(boards), partial(look_up, boards))
            rate, found = timed(len(boards), work)
            costs.append(plain / rate)
        expected = look_up(boards, played=moves if "grade" in found else None)
        check(all(np.array_equal(found[key], expected[key]) for key in expected), name)
        cost = statistics.median(costs)
        yield Line(
            f"{game} as {name}, cost against text",
            f"{cost:.2f}x, limit {_MOST_COST_OF_LISTS}x",
            f"{rate:,.0f} against {plain:,.0f} positions/s",
            cost <= _MOST_COST_OF_LISTS,
        )
