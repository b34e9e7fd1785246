"""Many boards as arrays of cell sets. Numbers are read with no loop over rows."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from tictactable._answers.arrays.containers import Array, Items, headings_of, items_of, numbers_in
from tictactable._answers.question import Options
from tictactable._errors import BadBoard
from tictactable._games import Game, marks_of
from tictactable._reading.boards import read_board
from tictactable._reading.headings import reading_order
from tictactable._reading.symbols import DEFAULT_NUMBERINGS, batch_marks
from tictactable._table.vector import Bools, Ints


class Boards(NamedTuple):
    x: Ints
    o: Ints
    is_board: Bools  # whether the row could be read


def read_boards(boards: object, options: Options) -> Boards:
    game, items = options.game, items_of("boards", boards)
    headings = headings_of(boards) or []
    if isinstance(items, np.ndarray) and len(headings) == game.cells:
        items = items[:, reading_order(headings)]
    numbers = numbers_in(items)
    if numbers is not None:
        if numbers.shape[1:] in ((game.cells,), (game.rows, game.cols)):
            return _from_numbers(numbers.reshape(len(numbers), game.cells), options)
        if numbers is items and numbers.shape[1:] not in ((), (1,)):
            raise _wrong_shape(numbers, game)
    if isinstance(items, np.ndarray) and items.shape[1:] in _plane_shapes(game):
        raise _wrong_shape(items, game)
    return _one_by_one(items, options)


def read_planes(boards: object, game: Game) -> Boards:
    """The first plane comes out as X. A plane has 1 for a mark, and 0 elsewhere."""
    try:
        planes = np.asarray(items_of("boards", boards))
    except ValueError:
        raise BadBoard("The boards differ in shape. Give each the same two planes.") from None
    first_axis, last_axis = _plane_shapes(game)
    if planes.shape[1:] == last_axis:
        planes = np.moveaxis(planes, -1, 1)
    elif planes.shape[1:] != first_axis and planes.shape != (0,):
        raise BadBoard(
            f"The array has shape {planes.shape}, but planes of {game.name} need "
            f"(n, 2, {game.rows}, {game.cols}) or (n, {game.rows}, {game.cols}, 2). "
            "Pass only the two sides' planes, or leave out planes."
        )
    if planes.dtype == object and (numbers := numbers_in(planes)) is not None:
        planes = numbers
    sides = planes.reshape(len(planes), 2, game.cells).swapaxes(0, 1)
    x, o = (_cells_holding(side, "1") for side in sides)
    not_x, not_o = (_cells_holding(side, "0") for side in sides)
    return Boards(x, o, ((x | not_x) & (o | not_o) == game.grid.full) & (x & o == 0))


def _plane_shapes(game: Game) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return (2, game.rows, game.cols), (game.rows, game.cols, 2)


def _wrong_shape(array: Array, game: Game) -> BadBoard:
    fix = "Pass only the cells, or another game."
    if array.shape[1:] in _plane_shapes(game):
        fix = 'Pass planes="XO", or planes="mover" if the first plane is the mover\'s.'
    return BadBoard(
        f"The array has shape {array.shape}, but {game.name} needs (n, {game.cells}) or "
        f"(n, {game.rows}, {game.cols}). {fix}"
    )


def _one_by_one(boards: Items, options: Options) -> Boards:
    choices = batch_marks(options.marks)
    cells = np.full((len(boards), 2), -1, np.int32)
    for row, board in enumerate(boards):
        with suppress(BadBoard):
            cells[row] = marks_of(read_board(board, options.game, *choices, diagnose=False))
    return Boards(cells[:, 0].clip(0), cells[:, 1].clip(0), cells[:, 0] >= 0)


def _from_numbers(numbers: Array, options: Options) -> Boards:
    numberings = [options.marks] if options.marks else DEFAULT_NUMBERINGS
    holding = {mark: _cells_holding(numbers, mark) for mark in set().union(*numberings)}
    x, o = np.zeros((2, len(numbers)), np.int32)
    is_board = np.zeros(len(numbers), bool)
    for marks in numberings:
        fits = holding[marks.x] | holding[marks.o] | holding[marks.empty] == options.game.grid.full
        x, o = np.where(fits, holding[marks.x], x), np.where(fits, holding[marks.o], o)
        is_board |= fits

    # Empty cells may also show their own places, as in 1 to 9. The parser judges those few boards.
    rows, places = np.flatnonzero(~is_board), np.arange(options.game.cells)
    unread = numbers[rows]
    rows = rows[((unread == places) | (unread == places + 1) | (unread == 0)).all(axis=1)]
    distinct, which = np.unique(numbers[rows], axis=0, return_inverse=True)
    numbered = _one_by_one(distinct, options)
    x[rows], o[rows], is_board[rows] = (each[which.ravel()] for each in numbered)
    return Boards(x, o, is_board)


def _cells_holding(numbers: Array, mark: str) -> Ints:
    try:
        is_mark = numbers == float(mark) if mark else np.isnan(numbers)
    except ValueError:  # a mark that is not a number is in no cell
        return np.zeros(len(numbers), np.int32)
    cells: Ints = np.einsum("rc,c->r", is_mark, 1 << np.arange(numbers.shape[1], dtype=np.int32))
    return cells
