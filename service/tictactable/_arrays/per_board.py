"""Reads the arguments that have an item for each board: its turn, seed, order and played move."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np

from tictactable._answers.levels import MAX_SEED
from tictactable._answers.question import read_options, read_player
from tictactable._arrays.board_arrays import Items, numbers_in
from tictactable._arrays.distinct import find_distinct
from tictactable._arrays.positions import NO_CELL, PositionArray
from tictactable._errors import BadMove, BadParameter, TooLarge
from tictactable._games import Game, Player, StatedMove
from tictactable._notation.actions import read_order, state_move
from tictactable._notation.containers import to_rows
from tictactable._notation.moves import ParsedMove
from tictactable._notation.one_move import read_one_move
from tictactable._notation.replies import find_move
from tictactable._notation.symbols import (
    BLANK,
    Marks,
    is_blank_move,
    read_side,
    read_symbol,
    text_of,
)
from tictactable._table.cell_sets import Bools, Ints

PLAYERS: tuple[Player | None, ...] = (None, "X", "O")  # indexed by the codes below
NOBODY, X, O, UNKNOWN = range(4)  # noqa: E741  # a turn is unknown if it is unreadable or lacking
ABSENT, UNREADABLE = -1, -2  # in place of an action, a cell or a seed


def one_for_each(name: str, values: object, count: int, of: str = "boards") -> Items:
    """Return the items of the parameter `name`, after checking that each board or game has one."""
    items: Items = to_rows(name, values)
    if len(items) != count:
        raise BadParameter(f"{name} has {len(items):,} items, but there are {count:,} {of}.")
    return items


def read_sides(sides: Items, marks: Marks | None) -> Ints:
    """Return the side that each item names, as `X`, `O`, `NOBODY` if blank, or `UNKNOWN`."""

    def code_of(side: str) -> int:
        player = read_side(side, marks)
        return PLAYERS.index(player) if player or side == BLANK else UNKNOWN

    return _read_each(sides, code_of)


def read_one_side(name: str, value: object, marks: Marks | None) -> Player | None:
    """Return the side that the parameter `name` gives, or None if it is blank."""
    [side] = read_sides([value], marks)
    return read_player(name, value) if side == UNKNOWN else PLAYERS[side]


def read_seeds(seeds: object, count: int) -> Ints:
    """Return the seed given for each board, or `ABSENT` or `UNREADABLE`."""
    items = one_for_each("seed", seeds, count)
    numbers = numbers_in(items)
    if numbers is None or numbers.size != count:
        return _read_each(items, _read_seed)
    numbers = numbers.ravel().astype(float)  # which holds every seed exactly
    is_seed = (numbers >= 0) & (numbers <= MAX_SEED) & (numbers == np.floor(numbers))
    no_seed = np.where(np.isnan(numbers), ABSENT, UNREADABLE)
    return np.where(is_seed, numbers, no_seed).astype(np.int64)


def _read_seed(value: str) -> int:
    """Return the seed in a cell, or `ABSENT` or `UNREADABLE`."""
    try:
        seed = read_options(seed=value).seed
    except BadParameter:
        return UNREADABLE
    return ABSENT if seed is None else seed


def read_played(
    played: object, positions: PositionArray, x_moves: Bools, is_playing: Bools
) -> Ints:
    """Return the action that was played on each board, or `ABSENT` or `UNREADABLE`.

    Each distinct move is parsed once. The caller checks that an action is legal.
    """
    distinct, places = find_distinct(one_for_each("played", played, len(is_playing)))
    game = positions.game
    stated = [_state_played_move(move, game) for move in distinct]
    actions: Ints = np.array([move.action for move in stated], np.int64).take(places)

    def needs_its_position(move: StatedMove) -> bool:
        """Return whether a move states more than its action: a player, or a cell to empty."""
        return move.player is not None or (move.source is not None and not game.has_slides)

    is_checked = is_playing & np.array(list(map(needs_its_position, stated)), bool).take(places)
    for row in np.flatnonzero(is_checked).tolist():
        position = positions.at(row, "X" if x_moves[row] else "O")
        if not game.allows(position, stated[places[row]]):
            actions[row] = UNREADABLE
    return actions


def _state_played_move(value: object, game: Game) -> StatedMove:
    """Return what a played move states. Its action may be `ABSENT` or `UNREADABLE`."""
    text = text_of(value)
    if is_blank_move(text):
        return StatedMove(ABSENT)
    # A number may be written as in a file, such as 4.0e+00. But 1,0 is a row and a column.
    if "," not in text and read_symbol(text).isdecimal():
        value = read_symbol(text)
    try:
        return state_move(game, _read_played_move(value), base=0)
    except (BadMove, BadParameter, TooLarge):
        return StatedMove(UNREADABLE)


def _read_played_move(value: object) -> ParsedMove:
    """Parse a move as `play` does, so that the key `square` counts from 1, or else as a reply."""
    with suppress(BadMove):
        return read_one_move(value)
    return find_move(value)


def read_orders(orders: object, count: int, game: Game) -> tuple[Ints, Bools]:
    """Return each board's order as a row padded with `NO_CELL`, and which rows were readable."""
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
        distinct, places = find_distinct(items)
        numbers = np.full((len(distinct), game.cells), ABSENT, np.int8)
        for row, item in enumerate(distinct):
            cells = _read_order(item, game)[: game.cells]  # more than that are wrong all the same
            numbers[row, : len(cells)] = cells
        numbers = numbers[places]
    is_cell = np.isin(numbers, range(game.cells))
    is_order = (is_cell | (numbers == ABSENT) | np.isnan(numbers)).all(axis=1)
    return np.where(is_cell, numbers, np.int8(NO_CELL)).astype(np.int8), np.asarray(is_order)


def _read_order(value: object, game: Game) -> tuple[int, ...]:
    """Return the cells of one board's order, or `UNREADABLE` as its only cell."""
    given: object
    if isinstance(value, list | tuple) or getattr(value, "ndim", 0) > 0:
        given = [cell for cell in to_rows("order", value) if not is_blank_move(text_of(cell))]
    else:
        given = "" if is_blank_move(text_of(value)) else text_of(value)
    try:
        return read_order(given, game)
    except (BadParameter, TooLarge):
        return (UNREADABLE,)


def _read_each(items: Items, read: Callable[[str], int]) -> Ints:
    """Apply `read` to the symbol of each item, calling it once for each distinct item."""
    distinct, places = find_distinct(items)
    return np.array([read(read_symbol(text_of(each))) for each in distinct], np.int64).take(places)
