"""The columns that `analyze` adds and `export` writes, worked out for many positions at once."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import Any

import numpy as np

from tictactable._answers.arrays.batch import Question, look_up
from tictactable._answers.arrays.columns import columns_of
from tictactable._answers.arrays.containers import Array
from tictactable._answers.arrays.each import ABSENT
from tictactable._answers.arrays.targets import targets_of
from tictactable._answers.question import Options
from tictactable._answers.shown import Shown, columns_in, shown_move, shown_moves
from tictactable._games import Game, Player
from tictactable._reading.symbols import read_marks
from tictactable._table.vector import Bools

Asked = tuple[str, Player | None, tuple[int, ...] | None]  # a plain board, its turn and its order

_COLUMNS = (
    "position",
    "canonical",
    "turn",
    "order",
    "status",
    "winner",
    "outcome",
    "plies",
    "move",
    "best_moves",
    "safe_moves",
)
_NUMBERS = read_marks("1,-1,0")
_REMEMBERED_SETS = 1 << 16  # every set of moves on 4x4


def column_names(game: Game) -> tuple[str, ...]:
    return columns_in(game, _COLUMNS)


def added_columns(
    asked: Sequence[Asked], options: Options, base: int
) -> tuple[list[Sequence[Any]], list[int]]:
    """A list for each of `column_names`, and the rows that are no position and hold nonsense.

    Moves count from `base`, and the order from 0.
    """
    game = options.game
    boards, turns, orders = zip(*asked, strict=True)
    cells = np.array(boards, f"S{game.cells}").view("S1").reshape(len(boards), game.cells)
    question = Question(
        boards=(cells == b"X").astype(np.int8) - (cells == b"O"),
        options=options._replace(marks=_NUMBERS, turn=None),
        turns=np.array([turn or "" for turn in turns]) if any(turns) else None,
        orders=_padded(game, orders) if any(orders) else None,
    )
    batch = look_up(question)
    masks = targets_of(batch)
    columns = {name: values.tolist() for name, values in columns_of(question, batch).items()}
    shown = {action: shown_move(game, action, base) for action in range(game.actions)}
    columns |= {
        "position": boards,
        "canonical": _canonical(game, cells),
        "move": list(map(shown.get, columns["move"])),
        "best_moves": _chosen(game, base, masks["best"]),
        "safe_moves": _chosen(game, base, masks["safe"]),
    }
    if game.keeps_order:
        columns["order"] = [batch.positions.at(row).order for row in range(len(boards))]
    return [columns[name] for name in column_names(game)], np.flatnonzero(~batch.is_valid).tolist()


def _padded(game: Game, orders: Sequence[tuple[int, ...] | None]) -> Array:
    padded = np.full((len(orders), game.cells), ABSENT, np.int8)
    for row, order in enumerate(orders):
        cells = (order or ())[: game.cells]  # more than that are wrong all the same
        padded[row, : len(cells)] = cells
    return padded


def _canonical(game: Game, cells: Array) -> list[str]:
    """`Grid.canonical`, for each row of letters."""
    text = f"S{game.cells}"
    views = np.hstack([cells.take(each, axis=1).view(text) for each in game.grid.symmetries])
    firsts = views[np.arange(len(cells)), views.argmin(axis=1)]
    return list(map(bytes.decode, firsts.tolist()))


def _chosen(game: Game, base: int, masks: Bools) -> list[tuple[Shown, ...]]:
    """The moves that each row's mask holds."""
    return [_moves_in(game, base, row) for row in masks.view(f"V{game.actions}").ravel().tolist()]


@lru_cache(_REMEMBERED_SETS)
def _moves_in(game: Game, base: int, mask: bytes) -> tuple[Shown, ...]:
    return shown_moves(game, compress(range(game.actions), mask), base)
