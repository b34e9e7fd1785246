"""`analyze_many`: boards in, NumPy columns out."""

from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._answers.levels import choose, follows_table
from tictactable._answers.question import Options, read_player
from tictactable._errors import BadBoard, BadMove, BadParameter, ImpossibleBoard, quote
from tictactable._games import Game, Player, Position, Tally, indexes, marks_of
from tictactable._reading.boards import read_board
from tictactable._reading.symbols import BLANK, DEFAULT_NUMBERINGS, batch_marks, symbol, text_of
from tictactable._table import vector
from tictactable._table.entry import NO_MOVE, UNREACHABLE, WON
from tictactable._table.lookup import table_for
from tictactable._table.vector import Bools, Ints, cell_sets

Array = NDArray[Any]

_PLAYERS: tuple[Player | None, ...] = (None, "X", "O")  # a player is a place in this
_NOBODY, _X, _O, _UNREADABLE = range(4)
_NOT_PLAYED, _NO_CELL = -1, -2


def analyze_many(
    boards: object, options: Options, turns: object, played: object
) -> dict[str, Array]:
    """`turns` is None, or has one for each board."""
    game, table = options.game, table_for(options.game)
    x, o, is_board = _read_boards(boards, options)
    if turns is None:
        asked: Ints = np.full(len(x), _PLAYERS.index(options.turn), np.int8)
    else:
        asked = _each("turn", turns, len(x), _turn)

    side = _sides(options, x, o, asked)
    alternates = is_board & (side != _NOBODY)
    x, o = np.where(alternates, x, 0), np.where(alternates, o, 0)
    x_moves = side == _X
    mover, last = np.where(x_moves, x, o), np.where(x_moves, o, x)
    found = vector.entries(table, vector.slots(game, mover, last))
    is_valid = alternates & (found != UNREACHABLE)
    errors = {
        BadBoard.code: ~is_board,
        BadParameter.code: asked == _UNREADABLE,
        ImpossibleBoard.code: ~is_valid,
    }

    score, move = vector.scores_of(found), vector.moves_of(found).astype(np.int64)
    playing = is_valid & (move != NO_MOVE)
    won = is_valid & ~playing & (score != 0)
    plies = np.where(score == 0, game.cells - np.bitwise_count(x | o), WON - np.abs(score))
    if not follows_table(options.level, is_seeded=options.seed is not None):
        chosen = [
            choose(_position(game, *marks), options.level, options.seed)
            for marks in zip(mover[playing].tolist(), last[playing].tolist(), strict=True)
        ]
        move[playing] = np.array(chosen)
    grades = {}
    if played is not None:
        index = _each("played", played, len(x), _index)
        cell = np.where(index >= 0, 1 << index.clip(0, game.cells), 0)
        is_legal = playing & (cell & game.grid.full & ~(x | o) != 0)
        errors[BadMove.code] = ~is_legal & (index != _NOT_PLAYED)
        replies = vector.slots(
            game, np.where(is_legal, last, 0), np.where(is_legal, mover | cell, 0)
        )
        got = vector.back_up(vector.scores_of(vector.entries(table, replies)))
        grades["grade"] = _words(
            best=is_legal & (got == score),
            safe=is_legal & (np.sign(got) == np.sign(score)),
            mistake=is_legal,
        )
    return {
        "turn": _words(X=playing & x_moves, O=playing),
        "status": _words(playing=playing, won=won, drawn=is_valid),
        "winner": _words(X=won & (x_moves == (score > 0)), O=won),
        "outcome": _words(win=playing & (score > 0), loss=playing & (score < 0), draw=playing),
        "plies": np.where(is_valid, plies.astype(np.int64), -1),
        "move": np.where(playing, move, -1),
        "error": _words(**errors),
        **grades,
    }


def _words(**conditions: Bools) -> Array:
    """For each row, the first word whose condition holds, or None."""
    places = np.select(list(conditions.values()), np.arange(len(conditions), dtype=np.int8), -1)
    return np.array([*conditions, None], dtype=object).take(places)


def _position(game: Game, mover: int, last: int) -> Position:
    """With the mover as X, which changes no move."""
    marks = dict.fromkeys(indexes(mover), "X") | dict.fromkeys(indexes(last), "O")
    board = "".join(marks.get(index, ".") for index in range(game.cells))
    return Position(game, board, "X", mover, last)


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
        fits = holding[marks.x] | holding[marks.o] | holding[marks.empty] == options.game.grid.full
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


def _sides(options: Options, x: Ints, o: Ints, turns: Ints) -> Ints:
    """Who moves, or nobody if no game gets here. The game is asked once for each kind of board."""
    game = options.game
    has_line = cell_sets(game).has_line
    facts = np.bitwise_count(x), np.bitwise_count(o), has_line.take(x), has_line.take(o), turns
    shape = (game.cells + 1, game.cells + 1, 2, 2, _UNREADABLE + 1)
    kinds = np.ravel_multi_index(facts, shape)
    sides = np.full(np.prod(shape), _NOBODY, np.int8)
    for kind in np.flatnonzero(np.bincount(kinds)):
        xs, os, x_has_line, o_has_line, turn = map(int, np.unravel_index(kind, shape))
        tally = Tally(xs, os, bool(x_has_line), bool(o_has_line))
        if turn != _UNREADABLE:
            with suppress(ImpossibleBoard):
                side = game.side_to_move(tally, options.first, _PLAYERS[turn])
                sides[kind] = _PLAYERS.index(side)
    return sides.take(kinds)


def _sequence(name: str, values: Any) -> Array | list[Any]:
    if hasattr(values, "to_numpy"):
        values = values.to_numpy()
    if hasattr(values, "__array__") and np.ndim(values):
        return np.asarray(values)
    is_ordered = not isinstance(values, str | bytes | Mapping | Set | np.ndarray)
    if is_ordered and isinstance(values, Iterable):
        return list(values)
    raise BadParameter(f"{name} must be a list or array, one item a board; not {quote(values)}.")


def _each(name: str, values: object, count: int, read: Callable[[str], int]) -> Ints:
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
