"""What may come with each board: its turn, its order, its seed and the move that was played."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from tictactable._answers.arrays.containers import Items, items_of, numbers_in, one_for_each
from tictactable._answers.levels import MAX_SEED
from tictactable._answers.question import read_options
from tictactable._errors import BadMove, BadParameter, TooLarge
from tictactable._games import Game, Player, Position
from tictactable._reading.moves import read_move
from tictactable._reading.replay import action_of, read_order
from tictactable._reading.symbols import BLANK, Marks, symbol, text_of
from tictactable._reading.turns import read_turn
from tictactable._table.listing import NO_CELL
from tictactable._table.vector import Bools, Ints

PLAYERS: tuple[Player | None, ...] = (None, "X", "O")  # a player is a place in this
NOBODY, X, O, UNKNOWN = range(4)  # noqa: E741  # unknown if unreadable, or missing and needed
ABSENT, UNREADABLE = -1, -2  # in place of an action, a cell or a seed


def read_turns(turns: object, count: int, marks: Marks | None) -> Ints:
    def place(turn: str) -> int:
        player = read_turn(turn, marks)
        return PLAYERS.index(player) if player or turn == BLANK else UNKNOWN

    return _each(one_for_each("turn", turns, count), place)


def read_seeds(seeds: object, count: int) -> Ints:
    items = one_for_each("seed", seeds, count)
    numbers = numbers_in(items)
    if numbers is None or numbers.size != count:
        return _each(items, _seed)
    numbers = numbers.ravel().astype(float)  # which holds every seed exactly
    is_seed = (numbers >= 0) & (numbers <= MAX_SEED) & (numbers == np.floor(numbers))
    no_seed = np.where(np.isnan(numbers), ABSENT, UNREADABLE)
    return np.where(is_seed, numbers, no_seed).astype(np.int64)


def _seed(value: str) -> int:
    try:
        seed = read_options(seed=value).seed
    except BadParameter:
        return UNREADABLE
    return ABSENT if seed is None else seed


def read_actions(played: Items) -> Ints:
    """The moves that are plain numbers. Any other spelling is for `spelled_action`."""
    return _each(played, _action)


def _action(value: str) -> int:
    if _is_absent(value):
        return ABSENT
    return int(value) if value.isdecimal() and len(value) <= 2 else UNREADABLE


def spelled_action(position: Position, move: object) -> int:
    """A move such as `b2`, `(1,1)` or `3-4`, if it is legal."""
    with suppress(BadMove, BadParameter, TooLarge):
        return action_of(position, read_move(move), base=0)
    return UNREADABLE


def read_orders(orders: object, count: int, game: Game) -> tuple[Ints, Bools]:
    """A row of cells for each board, padded with `NO_CELL`, and which rows could be read."""
    if orders is None:
        return np.empty((count, 0), np.int8), np.ones(count, bool)
    items = one_for_each("order", orders, count)
    if isinstance(items, np.ndarray) and items.ndim == 2 and items.dtype.kind in "iuf":
        if items.shape[1] > game.cells:
            raise BadParameter(
                f"order has shape {items.shape}, but a board has {game.cells} cells. "
                "Pass each board's marked cells, oldest first, padded with -1."
            )
        numbers = items
    else:
        numbers = np.full((count, game.cells), ABSENT, np.int8)
        for row, item in enumerate(items):
            cells = _order(item, game)[: game.cells]  # more than that are wrong all the same
            numbers[row, : len(cells)] = cells
    is_cell = np.isin(numbers, range(game.cells))
    is_order = (is_cell | (numbers == ABSENT) | np.isnan(numbers)).all(axis=1)
    return np.where(is_cell, numbers, np.int8(NO_CELL)).astype(np.int8), np.asarray(is_order)


def _order(value: object, game: Game) -> tuple[int, ...]:
    given: object
    if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0:
        given = [cell for cell in items_of("order", value) if not _is_absent(text_of(cell))]
    else:
        given = "" if _is_absent(text_of(value)) else text_of(value)
    try:
        return read_order(given, game)
    except (BadParameter, TooLarge):
        return (UNREADABLE,)


def _is_absent(text: str) -> bool:
    return symbol(text) in (BLANK, str(ABSENT))


def _each(items: Items, read: Callable[[str], int]) -> Ints:
    """One number for each item. `read` sees each distinct symbol once."""
    if isinstance(items, np.ndarray) and items.size == len(items):
        items = items.ravel()
        if items.dtype.kind in "biufUS":
            distinct, places = np.unique(items, return_inverse=True)
            return _each(distinct.tolist(), read).take(places)
    symbols = list(map(symbol, map(text_of, items)))
    numbers = {each: read(each) for each in set(symbols)}
    return np.fromiter(map(numbers.__getitem__, symbols), np.int64, len(symbols))
