"""`analyze_many`: boards in, NumPy columns out."""

from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._answers.levels import choose, follows_table
from tictactable._answers.question import Options, read_player
from tictactable._errors import BadBoard, BadMove, BadParameter, ImpossibleBoard, TooLarge, quote
from tictactable._games import Game, Player, Tally, marks_of
from tictactable._reading.boards import read_board
from tictactable._reading.replay import read_order
from tictactable._reading.symbols import BLANK, DEFAULT_NUMBERINGS, batch_marks, symbol, text_of
from tictactable._table import vector
from tictactable._table.entry import NO_MOVE, UNREACHABLE, WON
from tictactable._table.listing import NO_CELL
from tictactable._table.lookup import table_for
from tictactable._table.positions import positions_of
from tictactable._table.vector import Bools, Ints, cell_sets

Array = NDArray[Any]

_PLAYERS: tuple[Player | None, ...] = (None, "X", "O")  # a player is a place in this
_NOBODY, _X, _O, _UNKNOWN = range(4)  # a turn is unknown if unreadable, or missing and needed
_ABSENT, _UNREADABLE = -1, -2  # in place of an action or a cell


def analyze_many(
    boards: object, options: Options, turns: object, played: object, orders: object
) -> dict[str, Array]:
    """Each of `turns`, `played` and `orders` is None, or has one for each board."""
    game, table = options.game, table_for(options.game)
    x, o, is_board = _read_boards(boards, options)
    if turns is None:
        asked: Ints = np.full(len(x), _PLAYERS.index(options.turn), np.int8)
    else:
        asked = _each("turn", turns, len(x), _turn)
    order, is_order = _read_orders(orders, len(x), game)

    side = _sides(options, x, o, asked)
    x_moves = side == _X
    alternates = is_board & (x_moves | (side == _O))
    x, o = np.where(alternates, x, 0), np.where(alternates, o, 0)
    positions = positions_of(game, np.where(x_moves, x, o), np.where(x_moves, o, x), order)
    found = vector.entries(table, positions.slots)
    is_reachable = alternates & (found != UNREACHABLE)
    is_badly_asked = (side == _UNKNOWN) | ~is_order | (is_reachable & positions.is_misordered)
    is_valid = is_reachable & ~is_badly_asked
    errors = {
        BadBoard.code: ~is_board,
        BadParameter.code: is_badly_asked,
        ImpossibleBoard.code: ~is_valid,
    }

    score, code = vector.scores_of(found), vector.moves_of(found)
    playing = is_valid & (code != NO_MOVE)
    won = is_valid & ~playing & (score != 0)
    plies = np.where(score == 0, positions.draw_plies(), WON - np.abs(score))
    move = positions.coded_moves(code).astype(np.int64)
    if not follows_table(options.level, is_seeded=options.seed is not None):
        chosen = [choose(each, options.level, options.seed) for each in positions.each(playing)]
        move[playing] = np.array(chosen)
    grades = {}
    if played is not None:
        action = _each("played", played, len(x), _action)
        is_allowed, replies = positions.after(action[:, None])
        is_legal = playing & is_allowed[:, 0]
        errors[BadMove.code] = ~is_legal & (action != _ABSENT)
        got = vector.back_up(vector.scores_of(vector.entries(table, replies[:, 0])))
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


def _read_orders(orders: object, count: int, game: Game) -> tuple[Ints, Bools]:
    """A row of cells for each board, padded with `NO_CELL`, and which rows could be read."""
    if orders is None:
        return np.empty((count, 0), np.int8), np.ones(count, bool)
    items = _one_for_each("order", orders, count)
    if isinstance(items, np.ndarray) and items.ndim == 2 and items.dtype.kind in "iuf":
        if items.shape[1] > game.cells:
            raise BadParameter(
                f"order has shape {items.shape}, but a board has {game.cells} cells. "
                "Pass each board's marked cells, oldest first, padded with -1."
            )
        numbers = items
    else:
        numbers = np.full((count, game.cells), _ABSENT, np.int8)
        for row, item in enumerate(items):
            cells = _order(item, game)[: game.cells]  # more than that are wrong all the same
            numbers[row, : len(cells)] = cells
    is_cell = np.isin(numbers, range(game.cells))
    is_order = (is_cell | (numbers == _ABSENT) | np.isnan(numbers)).all(axis=1)
    return np.where(is_cell, numbers, np.int8(NO_CELL)).astype(np.int8), np.asarray(is_order)


def _order(value: object, game: Game) -> tuple[int, ...]:
    given: object
    if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0:
        given = [cell for cell in _sequence("order", value) if not _is_absent(text_of(cell))]
    else:
        given = "" if _is_absent(text_of(value)) else text_of(value)
    try:
        return read_order(given, game)
    except (BadParameter, TooLarge):
        return (_UNREADABLE,)


def _is_absent(text: str) -> bool:
    return symbol(text) in (BLANK, str(_ABSENT))


def _sides(options: Options, x: Ints, o: Ints, turns: Ints) -> Ints:
    """Who moves, or nobody if no game gets here. The game is asked once for each kind of board."""
    game = options.game
    has_line = cell_sets(game).has_line
    facts = np.bitwise_count(x), np.bitwise_count(o), has_line.take(x), has_line.take(o), turns
    shape = (game.cells + 1, game.cells + 1, 2, 2, _UNKNOWN + 1)
    kinds = np.ravel_multi_index(facts, shape)
    sides = np.full(np.prod(shape), _UNKNOWN, np.int8)
    for kind in np.flatnonzero(np.bincount(kinds)):
        xs, os, x_has_line, o_has_line, turn = map(int, np.unravel_index(kind, shape))
        tally = Tally(xs, os, bool(x_has_line), bool(o_has_line))
        if turn != _UNKNOWN:
            sides[kind] = _side(game, tally, options.first, _PLAYERS[turn])
    return sides.take(kinds)


def _side(game: Game, tally: Tally, first: Player | None, turn: Player | None) -> int:
    try:
        return _PLAYERS.index(game.side_to_move(tally, first, turn))
    except ImpossibleBoard:
        return _NOBODY
    except BadParameter:
        return _UNKNOWN


def _sequence(name: str, values: Any) -> Array | list[Any]:
    if hasattr(values, "to_numpy"):
        values = values.to_numpy()
    if hasattr(values, "__array__") and np.ndim(values):
        return np.asarray(values)
    is_ordered = not isinstance(values, str | bytes | Mapping | Set | np.ndarray)
    if is_ordered and isinstance(values, Iterable):
        return list(values)
    raise BadParameter(f"{name} must be a list or array, one item a board; not {quote(values)}.")


def _one_for_each(name: str, values: object, count: int) -> Array | list[Any]:
    items = _sequence(name, values)
    if len(items) != count:
        raise BadParameter(f"{name} has {len(items):,} items, but there are {count:,} boards.")
    return items


def _each(name: str, values: object, count: int, read: Callable[[str], int]) -> Ints:
    """One small number for each board. `read` sees each distinct value of an array once."""
    items = _one_for_each(name, values, count)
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
        return _UNKNOWN


def _action(value: str) -> int:
    if _is_absent(value):
        return _ABSENT
    return int(value) if value.isdecimal() and len(value) <= 2 else _UNREADABLE
