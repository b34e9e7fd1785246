"""Reads a question about many boards, with each board's turn, order and seed, and looks it up."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from tictactable._answers.levels import MAX_SEED
from tictactable._answers.question import Options, read_options, read_player
from tictactable._arrays.board_arrays import Items, numbers_in, read_boards, read_planes
from tictactable._arrays.distinct import find_distinct
from tictactable._arrays.entry_positions import EntryPositions, IndexedPositions
from tictactable._arrays.positions import NO_CELL, PositionArray
from tictactable._arrays.score_positions import ScorePositions
from tictactable._errors import BadMove, BadParameter, ImpossibleBoard, TooLarge, quote
from tictactable._games import Game, MarkCounts, Player, StatedMove
from tictactable._notation.actions import read_order, state_move
from tictactable._notation.containers import is_many, to_array, to_rows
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
from tictactable._table.cell_sets import Bools, Ints, has_line
from tictactable._table.entry_table import EntryTable
from tictactable._table.lookup import table_for
from tictactable._table.score_table import ScoreTable
from tictactable._table.table import Table

PLAYERS: tuple[Player | None, ...] = (None, "X", "O")  # indexed by the codes below
NOBODY, X, O, UNKNOWN = range(4)  # noqa: E741  # a turn is unknown if it is unreadable or lacking
ABSENT, UNREADABLE = -1, -2  # in place of an action, a cell or a seed


class BatchQuestion(NamedTuple):
    """A question about many boards. The last four fields are None, or hold one item per board."""

    boards: object
    options: Options
    planes: str | None = None
    turns: object = None
    orders: object = None
    seeds: object = None
    played: object = None


class Batch(NamedTuple):
    """The boards after lookup, a row for each. Only a valid row has a real position."""

    positions: PositionArray
    x_moves: Bools
    is_board: Bools
    has_bad_parameter: Bools  # its turn or order is wrong, or is missing and needed
    is_valid: Bools


def read_batch_question(
    boards: object,
    planes: object,
    turn: object,
    order: object,
    seed: object,
    played: object,
    **shared: object,
) -> BatchQuestion:
    """Check the parameters that all boards share. `turn` and `seed` may be shared or per board."""
    turn, turns = (None, turn) if is_many(turn) else (to_array(turn), None)
    seed, seeds = (None, seed) if is_many(seed) else (to_array(seed), None)
    options = read_options(seed=seed, **shared)
    options = options._replace(turn=read_one_side("turn", turn, options.marks))
    if planes is None:
        return BatchQuestion(boards, options, None, turns, order, seeds, played)
    if not isinstance(planes, str) or planes.lower() not in ("xo", "mover"):
        raise BadParameter(f"planes must be XO or mover, not {quote(planes)}.")
    if options.marks:
        raise BadParameter("Planes hold 1 for a mark and 0 elsewhere. Leave out marks.")
    return BatchQuestion(boards, options, planes.lower(), turns, order, seeds, played)


def look_up(question: BatchQuestion) -> Batch:
    """Parse the question's boards, work out who moves on each, and look them up in the table."""
    options, game = question.options, question.options.game
    table = table_for(game)
    if question.planes:
        x, o, is_board = read_planes(question.boards, game)
    else:
        x, o, is_board = read_boards(question.boards, options)
    if question.turns is None:
        turns: Ints = np.full(len(x), PLAYERS.index(options.turn), np.int8)
    else:
        turns = read_sides(one_for_each("turn", question.turns, len(x)), options.marks)
    order, is_order = read_orders(question.orders, len(x), game)

    if question.planes == "mover":
        x, o, side = _name_the_movers(options, mover=x, last=o, turns=turns)
    else:
        side = _sides_to_move(options, x, o, turns)
    x_moves = side == X
    alternates = is_board & (x_moves | (side == O))
    x, o = np.where(alternates, x, 0), np.where(alternates, o, 0)
    positions = position_array(table, np.where(x_moves, x, o), np.where(x_moves, o, x), order)
    is_reachable = alternates & positions.is_reachable
    has_bad_parameter = (side == UNKNOWN) | ~is_order | (is_reachable & positions.is_misordered)
    is_valid = is_reachable & ~has_bad_parameter
    return Batch(positions, x_moves, is_board, has_bad_parameter, is_valid)


def position_array(table: Table, mover: Ints, last: Ints, order: Ints) -> PositionArray:
    """Return the positions with these cells, which must have passed `Game.side_to_move`.

    `mover` and `last` are the cell sets of the side to move and of the side that has just moved.
    `order` has a row for each position, padded with `NO_CELL`.
    """
    if isinstance(table, ScoreTable):
        return ScorePositions(table, mover, last, order)
    assert isinstance(table, EntryTable)
    kind = EntryPositions if table.game.solver == "layers" else IndexedPositions
    return kind(table, mover, last, order)


def _name_the_movers(
    options: Options, mover: Ints, last: Ints, turns: Ints
) -> tuple[Ints, Ints, Ints]:
    """Return X's cells, O's cells and who moves, for boards given as mover and last player.

    With no turn given, the mover is the side that started if the counts are equal.
    """
    starter, second = (O, X) if options.first == "O" else (X, O)
    by_counts = np.where(np.bitwise_count(mover) == np.bitwise_count(last), starter, second)
    turns = np.where(turns == NOBODY, by_counts, turns)
    x, o = np.where(turns == X, mover, last), np.where(turns == X, last, mover)
    side = _sides_to_move(options, x, o, turns)
    return x, o, np.where(side == turns, side, NOBODY)


def _sides_to_move(options: Options, x: Ints, o: Ints, turns: Ints) -> Ints:
    """Return who moves on each board, as `X`, `O`, `NOBODY` or `UNKNOWN`.

    Boards with the same counts, lines and turn get the same result, so each kind is judged once.
    """
    game = options.game
    facts = np.bitwise_count(x), np.bitwise_count(o), has_line(game, x), has_line(game, o), turns
    shape = (game.cells + 1, game.cells + 1, 2, 2, UNKNOWN + 1)
    kinds = np.ravel_multi_index(facts, shape)
    sides = np.full(np.prod(shape), UNKNOWN, np.int8)
    present = np.flatnonzero(np.bincount(kinds))
    rows = np.transpose(np.unravel_index(present, shape)).tolist()
    for kind, (xs, os, x_has_line, o_has_line, turn) in zip(present, rows, strict=True):
        counts = MarkCounts(xs, os, bool(x_has_line), bool(o_has_line))
        if turn != UNKNOWN:
            sides[kind] = _side_code(game, counts, options.first, PLAYERS[turn])
    return sides.take(kinds)


def _side_code(game: Game, counts: MarkCounts, first: Player | None, turn: Player | None) -> int:
    """Return `Game.side_to_move` as a code: `NOBODY` if impossible, `UNKNOWN` if undecided."""
    try:
        return PLAYERS.index(game.side_to_move(counts, first, turn))
    except ImpossibleBoard:
        return NOBODY
    except BadParameter:
        return UNKNOWN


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


def read_played(played: object, batch: Batch, is_playing: Bools) -> Ints:
    """Return the action that was played on each board, or `ABSENT` or `UNREADABLE`.

    Each distinct move is parsed once. The caller checks that an action is legal.
    """
    distinct, places = find_distinct(one_for_each("played", played, len(is_playing)))
    game = batch.positions.game
    stated = [_state_played_move(move, game) for move in distinct]
    actions: Ints = np.array([move.action for move in stated], np.int64).take(places)

    # A move may also say who plays it, and which cell it empties.
    players = np.array([PLAYERS.index(move.player) for move in stated], np.int8).take(places)
    actions[players == np.where(batch.x_moves, O, X)] = UNREADABLE
    has_source = np.array(
        [move.source is not None and not game.has_slides for move in stated], bool
    )
    for row in np.flatnonzero(is_playing & has_source.take(places)).tolist():
        position = batch.positions.at(row, "X" if batch.x_moves[row] else "O")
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
