"""`analyze_many`: boards in, NumPy columns out."""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._answers.grades import GRADES, grade_number
from tictactable._answers.levels import choose, follows_table
from tictactable._answers.question import Options, read_options, read_player
from tictactable._errors import BadBoard, BadMove, BadParameter, ImpossibleBoard, quote
from tictactable._games import Player, Position, marks_of, side_to_move
from tictactable._reading.boards import read_board
from tictactable._reading.symbols import BLANK, DEFAULT_NUMBERINGS, batch_marks, symbol, text_of
from tictactable._table import entry, vector
from tictactable._table.cellsets import Ints, cell_sets
from tictactable._table.lookup import Table, table_for

Array = NDArray[Any]

# Columns are worked out as places in these, where 0 is "absent".
_PLAYERS: tuple[Player | None, ...] = (None, "X", "O")
_STATUSES = (None, "playing", "won", "drawn")
_OUTCOMES = (None, "loss", "draw", "win")
_ERRORS = (None, BadBoard.code, BadParameter.code, ImpossibleBoard.code, BadMove.code)
_UNREADABLE = 3  # a turn that is no place in _PLAYERS
_NOT_PLAYED, _NO_CELL = -1, -2


def analyze_many(
    boards: object, turn: object, played: object, parameters: dict[str, Any]
) -> dict[str, Array]:
    is_one_turn = turn is None or isinstance(turn, str)
    options = read_options(turn=turn if is_one_turn else None, **parameters)
    game, table = options.game, table_for(options.game)
    x, o, is_board = _read_boards(boards, options)
    turns = _PLAYERS.index(options.turn) if is_one_turn else _each("turn", turn, len(x), _turn)

    side = _sides(options, x, o, turns)
    alternates = is_board & (side > 0)
    mover = np.where(side == 1, x, o) * alternates
    last = np.where(side == 1, o, x) * alternates
    found = vector.entries(table, mover, last)
    is_valid = alternates & (found != entry.UNREACHABLE)
    error = np.select([~is_board, np.equal(turns, _UNREADABLE), ~is_valid], [1, 2, 3])

    score, move = entry.score_of(found), entry.move_of(found)
    playing = is_valid & (move != entry.NO_MOVE)
    won = is_valid & ~playing & (score != 0)
    plies = entry.plies_of(score, game.cells - np.bitwise_count(x | o))
    if not follows_table(options.level, options.seed is not None):
        move[playing] = [
            choose(Position.of(game, "X", *marks), options.level, options.seed)
            for marks in zip(mover[playing].tolist(), last[playing].tolist(), strict=True)
        ]
    grades = {}
    if played is not None:
        index = _each("played", played, len(x), _index)
        free = (game.full ^ mover ^ last) >> index.clip(0, game.cells) & 1
        is_legal = playing & (index >= 0) & (free == 1)
        error[is_valid & ~is_legal & (index != _NOT_PLAYED)] = 4
        grade = np.zeros(len(x), np.int8)
        grade[is_legal] = 1 + _grades(table, *(a[is_legal] for a in (mover, last, score, index)))
        grades["grade"] = _words((None, *GRADES), grade)
    return {
        "turn": _words(_PLAYERS, side * playing),
        "status": _words(_STATUSES, np.select([playing, won, is_valid], [1, 2, 3])),
        "winner": _words(_PLAYERS, np.where(score > 0, side, 3 - side) * won),
        "outcome": _words(_OUTCOMES, (np.sign(score) + 2) * playing),
        "plies": np.where(is_valid, plies, -1).astype(np.int64),
        "move": np.where(playing, move, -1).astype(np.int64),
        "error": _words(_ERRORS, error),
        **grades,
    }


def _words(words: tuple[str | None, ...], places: Array) -> Array:
    return np.array(words, dtype=object).take(places)


def _read_boards(boards: Any, options: Options) -> tuple[Ints, Ints, Array]:
    """The cells of X, the cells of O, and which rows are boards at all."""
    game = options.game
    boards = _sequence("boards", boards)
    if isinstance(boards, np.ndarray) and boards.ndim > 1 and boards.dtype.kind in "iuf":
        if boards.shape[1:] in ((game.cells,), (game.rows, game.cols)):
            return _read_numbers(boards.reshape(len(boards), game.cells), options)
        if boards.shape[1:] != (1,):
            raise BadBoard(
                f"The array has shape {boards.shape}, but {game.name} needs (n, {game.cells}) or "
                f"(n, {game.rows}, {game.cols}). Pass only the cells, or another game."
            )
    choices = batch_marks(options.marks)
    cells = np.full((len(boards), 2), -1, np.int32)
    for row, board in enumerate(boards):
        with suppress(BadBoard):
            cells[row] = marks_of(read_board(board, game, *choices, diagnose=False))
    return cells[:, 0].clip(0), cells[:, 1].clip(0), cells[:, 0] >= 0


def _read_numbers(numbers: Array, options: Options) -> tuple[Ints, Ints, Array]:
    numberings = [options.marks] if options.marks else DEFAULT_NUMBERINGS
    holding = {mark: _cells_holding(numbers, mark) for mark in set().union(*numberings)}
    x, o = np.zeros((2, len(numbers)), np.int32)
    is_board = np.zeros(len(numbers), bool)
    for marks in numberings:
        fits = holding[marks.x] | holding[marks.o] | holding[marks.empty] == options.game.full
        x, o = np.where(fits, holding[marks.x], x), np.where(fits, holding[marks.o], o)
        is_board |= fits
    return x, o, is_board


def _cells_holding(numbers: Array, mark: str) -> Ints:
    try:
        is_mark = numbers == float(mark) if mark else np.isnan(numbers)
    except ValueError:  # a mark that is not a number is in no cell
        return np.zeros(len(numbers), np.int32)
    cells: Ints = np.einsum("rc,c->r", is_mark, 1 << np.arange(numbers.shape[1], dtype=np.int32))
    return cells


def _sides(options: Options, x: Ints, o: Ints, turns: Array | int) -> Array:
    """Who moves, or 0 if no game gets here. The rule is asked once for each kind of board."""
    has_line, size = cell_sets(options.game).has_line, options.game.cells + 1
    facts = np.bitwise_count(x), np.bitwise_count(o), has_line.take(x), has_line.take(o), turns
    shape = (size, size, 2, 2, _UNREADABLE + 1)
    kinds = np.ravel_multi_index(np.broadcast_arrays(*facts), shape)
    sides = np.zeros(np.prod(shape), np.int8)
    for kind in np.flatnonzero(np.bincount(kinds)):
        xs, os, x_line, o_line, turn = map(int, np.unravel_index(kind, shape))
        if turn != _UNREADABLE:
            with suppress(ImpossibleBoard):
                side = side_to_move(
                    options.game, xs, os, bool(x_line), bool(o_line), options.first, _PLAYERS[turn]
                )
                sides[kind] = _PLAYERS.index(side)
    return sides.take(kinds)


def _grades(table: Table, mover: Ints, last: Ints, best: Ints, index: Ints) -> Array:
    reply = entry.score_of(vector.entries(table, last, mover | 1 << index))
    grades: Array = grade_number(entry.back_up(reply), best)
    return grades


def _sequence(name: str, values: Any) -> Array | list[Any]:
    if hasattr(values, "to_numpy"):
        values = values.to_numpy()
    if hasattr(values, "__array__") and np.ndim(values):
        return np.asarray(values)
    is_ordered = not isinstance(values, str | bytes | Mapping | Set | np.ndarray)
    if is_ordered and isinstance(values, Iterable):
        return list(values)
    raise BadParameter(f"{name} must be a list or array, one item a board; not {quote(values)}.")


def _each(name: str, values: object, count: int, read: Any) -> Ints:
    """One small number for each board. `read` sees each distinct value of an array once."""
    items = _sequence(name, values)
    if len(items) != count:
        raise BadParameter(f"{name} has {len(items):,} items, but there are {count:,} boards.")
    if isinstance(items, np.ndarray) and items.dtype != object and items.size == count:
        distinct, places = np.unique(items.ravel(), return_inverse=True)
        return _each(name, distinct.tolist(), len(distinct), read).take(places)
    symbols = list(map(symbol, map(text_of, items)))
    numbers = {each: read(each) for each in set(symbols)}
    return np.fromiter(map(numbers.__getitem__, symbols), np.int32, count)


def _turn(value: str) -> int:
    try:
        return _PLAYERS.index(read_player("turn", value))
    except BadParameter:
        return _UNREADABLE


def _index(value: str) -> int:
    if value in (BLANK, str(_NOT_PLAYED)):
        return _NOT_PLAYED
    return int(value) if value.isdecimal() and len(value) <= 2 else _NO_CELL
