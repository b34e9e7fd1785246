"""Parses many boards into arrays of cell sets.

Numbers, plain text and lists of cells are read with array operations. The parser for single boards
reads the rest.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tictactable._answers.question import Options
from tictactable._arrays.distinct import find_distinct
from tictactable._errors import BadBoard
from tictactable._games import Game, marks_of
from tictactable._notation.board_errors import size_advice
from tictactable._notation.boards import read_board
from tictactable._notation.containers import is_many, to_rows
from tictactable._notation.symbols import (
    BLANK,
    DEFAULT_NUMBERINGS,
    EMPTIES,
    Marks,
    marks_to_try,
    read_symbol,
    text_of,
)
from tictactable._table.cell_sets import Bools, Ints

Array = NDArray[Any]
Items = Array | list[Any]

_MISSING = {"NoneType", "NAType"}  # the names of the types of None and of pandas.NA
_FIRST_ITEMS = 1_000  # that are searched for text, before all are taken for numbers
_LONGEST_CELL = 40  # characters; with longer ones, a board may be over its own limit
_UNREAD = "<unread>"  # stands in for a cell that is left to the parser for single boards
_IN_PLAIN_FORM = bytes.maketrans(b"xo-", b"XO.")


class BoardArrays(NamedTuple):
    """The sets of X's cells and O's cells on each board."""

    x: Ints
    o: Ints
    is_board: Bools  # whether the row could be read


def read_boards(boards: object, options: Options) -> BoardArrays:
    """Parse boards that are given as text, as lists or as an array of cells."""
    game = options.game
    items = to_rows("boards", boards, game.cells)
    if not isinstance(items, np.ndarray):
        return _parse_items(items, options)
    if items.shape[1:] in ((game.cells,), (game.rows, game.cols)):
        return _parse_cells(items, items.ravel(), options)
    holds_numbers = items.dtype.kind in "iuf" and items.shape[1:] not in ((), (1,))
    if holds_numbers or items.shape[1:] in _plane_shapes(game):
        raise _wrong_shape_error(items, game)
    return _parse_items((items[:, 0] if items.shape[1:] == (1,) else items).tolist(), options)


def plain_letters(boards: Sequence[object], game: Game, marks: Marks | None) -> tuple[Array, Bools]:
    """Return a row of `X`, `O` and `.` for each board, and whether that board is plain text.

    Plain text has one character for each cell: X or O in either case, and `.` or `-` for all the
    empty cells. With `marks`, no text is plain. The rows of the other boards mean nothing.
    """
    size, filler = game.cells, "?" * game.cells
    texts = [each if isinstance(each, str) and len(each) == size else filler for each in boards]
    written = "".join(texts).encode("ascii", errors="replace")
    letters = letters_of(written.translate(_IN_PLAIN_FORM), game)
    is_empty = letters == ord(".")
    known = _cells_where(is_empty | (letters == ord("X")) | (letters == ord("O")))
    dashes = _cells_where(letters_of(written, game) == ord("-"))
    has_one_empty_symbol = (dashes == 0) | (dashes == _cells_where(is_empty))
    return letters, (known == game.grid.full) & has_one_empty_symbol & (marks is None)


def letters_of(boards: bytes, game: Game) -> Array:
    """Return boards that are written end to end as an array, with a row of letters for each."""
    return np.frombuffer(boards, np.uint8).reshape(-1, game.cells)


def texts_of(letters: Array) -> list[str]:
    """Return each row of letters as a string."""
    line_ends = np.full((len(letters), 1), ord("\n"), np.uint8)
    return np.hstack([letters, line_ends]).tobytes().decode().split("\n")[:-1]


def read_planes(boards: object, game: Game) -> BoardArrays:
    """Parse boards that are given as two planes of 1 and 0. The first plane is returned as X."""
    rows = to_rows("boards", boards)
    is_array_of_arrays = isinstance(rows, np.ndarray) and rows.dtype == object
    try:
        planes = np.asarray(rows.tolist() if is_array_of_arrays else rows)
    except ValueError:
        raise BadBoard("The boards differ in shape. Give each the same two planes.") from None
    first_axis, last_axis = _plane_shapes(game)
    if planes.shape[1:] == last_axis:
        planes = np.moveaxis(planes, -1, 1)
    elif planes.shape[1:] != first_axis and planes.shape != (0,):
        raise _wrong_planes_error(planes, game)
    if planes.dtype == object and (numbers := numbers_in(planes)) is not None:
        planes = numbers
    sides = planes.reshape(len(planes), 2, game.cells).swapaxes(0, 1)
    x, o = (_cells_holding(side, "1") for side in sides)
    not_x, not_o = (_cells_holding(side, "0") for side in sides)
    return BoardArrays(x, o, ((x | not_x) & (o | not_o) == game.grid.full) & (x & o == 0))


def _plane_shapes(game: Game) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the two shapes that a board's planes may have: planes first, and planes last."""
    return (2, game.rows, game.cols), (game.rows, game.cols, 2)


def _size_of_planes(array: Array) -> tuple[int, ...]:
    """Return the rows and columns of an array's boards if each is two planes, or else nothing."""
    match array.shape[1:]:
        case (2, rows, cols) | (rows, cols, 2):
            return rows, cols
    return ()


def _wrong_planes_error(planes: Array, game: Game) -> BadBoard:
    """Return the error for an array of planes whose shape does not suit the game."""
    fault = (
        f"The array has shape {planes.shape}, but planes of {game.name} need "
        f"(n, 2, {game.rows}, {game.cols}) or (n, {game.rows}, {game.cols}, 2)."
    )
    if advice := size_advice(_size_of_planes(planes), game):
        return BadBoard(fault, *advice)
    return BadBoard(
        f"{fault} Select the two sides' planes, as boards[:, [2, 1]] does for OpenSpiel's. If the "
        "array holds cells and not planes, leave out planes."
    )


def _wrong_shape_error(array: Array, game: Game) -> BadBoard:
    """Return the error for an array whose shape does not suit the game."""
    fault = (
        f"The array has shape {array.shape}, but {game.name} needs (n, {game.cells}) or "
        f"(n, {game.rows}, {game.cols})."
    )
    if array.shape[1:] in _plane_shapes(game):
        fix = 'Pass planes="XO", or planes="mover" if the first plane is the mover\'s.'
        return BadBoard(f"{fault} {fix}")
    if advice := size_advice(_size_of_planes(array) or array.shape[1:], game):
        return BadBoard(fault, *advice)
    return BadBoard(f"{fault} Pass only the cells, or another game.")


def _parse_items(boards: list[Any], options: Options) -> BoardArrays:
    """Parse boards in any spelling. Those that are laid out like the first are read together."""
    game = options.game
    first = next((each for each in boards if isinstance(each, str) or is_many(each)), "")
    if not isinstance(first, list | tuple | np.ndarray):
        return _parse_texts(boards, boards, options)
    is_flat = len(first) != game.rows
    if is_flat:
        return _parse_cells(boards, _joined(boards, game.cells), options)
    rows = _joined(boards, game.rows)
    if isinstance(first[0], str):
        return _parse_texts(boards, _joined_texts(rows, game), options)
    return _parse_cells(boards, _joined(rows, game.cols), options)


def _parse_texts(boards: list[Any], texts: list[Any], options: Options) -> BoardArrays:
    """Parse the boards, given a text for each. Those whose text is plain are read together."""
    letters, is_board = plain_letters(texts, options.game, options.marks)
    x, o = (_cells_where(letters == ord(mark)) * is_board for mark in "XO")
    return _with_the_rest(BoardArrays(x, o, is_board), boards, options)


def _joined_texts(rows: list[Any], game: Game) -> list[str]:
    """Return a text for each board, given the rows of all the boards end to end."""
    texts = [row if isinstance(row, str) and len(row) == game.cols else _UNREAD for row in rows]
    return list(
        map("".join, zip(*[texts[nth :: game.rows] for nth in range(game.rows)], strict=True))
    )


def _joined(lists: list[Any], size: int) -> list[Any]:
    """Return the lists' items end to end, with `_UNREAD` for any but a list of `size` items."""
    items: list[Any] = []
    unread = [_UNREAD] * size
    for each in lists:
        if type(each) is np.ndarray:
            each = each.tolist()
        items += each if type(each) in (list, tuple) and len(each) == size else unread
    return items


def _parse_cells(boards: Items, cells: Items, options: Options) -> BoardArrays:
    """Parse the boards, given their cells end to end. Those in usual marks are read together."""
    size = options.game.cells
    if (numbers := numbers_in(cells)) is not None and numbers.ndim == 1:
        return _parse_numbers(numbers.reshape(-1, size), options)
    distinct, places = find_distinct(cells)
    texts = map(text_of, distinct)
    symbols = [read_symbol(text) if len(text) <= _LONGEST_CELL else _UNREAD for text in texts]
    usual = [Marks("x", "o", empty) for empty in EMPTIES.intersection(symbols) or [BLANK]]
    choices = [options.marks] if options.marks else [*usual, *DEFAULT_NUMBERINGS]

    def holding(mark: str) -> Ints:
        if mark not in symbols:
            return np.zeros(len(places) // size, np.int32)
        is_mark = np.array([symbol == mark for symbol in symbols])
        return _cells_where(is_mark.take(places).reshape(-1, size))

    return _with_the_rest(_read_marks(choices, holding, options.game), boards, options)


def _parse_numbers(numbers: Array, options: Options) -> BoardArrays:
    """Parse an array that has a row of numbers for each board."""
    choices = [options.marks] if options.marks else DEFAULT_NUMBERINGS
    x, o, is_board = _read_marks(choices, partial(_cells_holding, numbers), options.game)

    # Empty cells may also show their own places, as in 1 to 9. The parser judges those few boards.
    rows, places = np.flatnonzero(~is_board), np.arange(options.game.cells)
    unread = numbers[rows]
    rows = rows[((unread == places) | (unread == places + 1) | (unread == 0)).all(axis=1)]
    x[rows], o[rows], is_board[rows] = _parse_one_by_one(numbers[rows], options)
    return BoardArrays(x, o, is_board)


def _read_marks(
    choices: Sequence[Marks], holding: Callable[[str], Ints], game: Game
) -> BoardArrays:
    """Read each board that holds nothing but one choice of marks.

    `holding` returns, for each board, the set of its cells that hold a mark.
    """
    cells = {mark: holding(mark) for mark in set().union(*choices)}
    x, o = np.zeros((2, len(cells[choices[0].x])), np.int32)
    is_board = np.zeros(len(x), bool)
    for marks in choices:
        fits = cells[marks.x] | cells[marks.o] | cells[marks.empty] == game.grid.full
        x, o = np.where(fits, cells[marks.x], x), np.where(fits, cells[marks.o], o)
        is_board |= fits
    return BoardArrays(x, o, is_board)


def _with_the_rest(found: BoardArrays, boards: Items, options: Options) -> BoardArrays:
    """Fill in the boards that have not been read yet, with the parser for single boards."""
    rows = np.flatnonzero(~found.is_board)
    rest = boards[rows] if isinstance(boards, np.ndarray) else [boards[at] for at in rows.tolist()]
    found.x[rows], found.o[rows], found.is_board[rows] = _parse_one_by_one(rest, options)
    return found


def _parse_one_by_one(boards: Items, options: Options) -> BoardArrays:
    """Parse the boards with the parser for single boards, which sees each distinct one once."""
    game, choices = options.game, marks_to_try(options.marks)

    def parse(board: object) -> tuple[int, int]:
        try:
            return marks_of(read_board(board, game, *choices, diagnose=False))
        except BadBoard:
            return -1, -1

    distinct, places = find_distinct(boards)
    x, o = np.array(list(map(parse, distinct)), np.int32).reshape(-1, 2)[places].T
    return BoardArrays(x.clip(0), o.clip(0), x >= 0)


def _cells_holding(numbers: Array, mark: str) -> Ints:
    """Return, for each row of numbers, the set of its cells that hold this mark."""
    try:
        return _cells_where(numbers == float(mark) if mark else np.isnan(numbers))
    except ValueError:  # a mark that is not a number is in no cell
        return np.zeros(len(numbers), np.int32)


def _cells_where(is_true: Bools) -> Ints:
    """Return, for each row, the set of its cells that are true."""
    cells: Ints = np.einsum("rc,c->r", is_true, 1 << np.arange(is_true.shape[1], dtype=np.int32))
    return cells


def numbers_in(items: Items) -> Array | None:
    """Return the items as one array of numbers, or None if they are not numbers of one shape."""
    if isinstance(items, np.ndarray) and items.dtype != object:
        return items if items.dtype.kind in "iuf" else None
    if any(isinstance(item, str) for item in items[:_FIRST_ITEMS]):
        return None  # with no need to look at the others
    with suppress(ValueError, OverflowError):  # rows of several shapes, or a huge number
        is_table = isinstance(items, np.ndarray) and items.ndim > 1
        cells = np.array(items if is_table else list(items), object)
        kinds = set(map(type, cells.ravel()))
        present = {kind for kind in kinds if kind.__name__ not in _MISSING}
        if present and bool not in present and all(issubclass(kind, Real) for kind in present):
            if present != kinds:
                is_missing = [type(cell) not in present for cell in cells.ravel()]
                cells[np.reshape(is_missing, cells.shape)] = np.nan
            return cells.astype(float)
    return None
