"""Reads a question about many boards, works out who moves on each, and looks them up."""

from typing import NamedTuple

import numpy as np

from tictactable._answers.question import Options, read_options
from tictactable._arrays.board_arrays import read_boards, read_planes
from tictactable._arrays.entry_positions import EntryPositions, IndexedPositions
from tictactable._arrays.per_board import (
    NOBODY,
    PLAYERS,
    UNKNOWN,
    O,
    X,
    one_for_each,
    read_one_side,
    read_orders,
    read_sides,
)
from tictactable._arrays.positions import PositionArray
from tictactable._arrays.score_positions import ScorePositions
from tictactable._errors import BadParameter, ImpossibleBoard, quote
from tictactable._games import Game, MarkCounts, Player
from tictactable._notation.containers import is_many, to_array
from tictactable._table.cell_sets import Bools, Ints, has_line
from tictactable._table.entry_table import EntryTable
from tictactable._table.lookup import table_for
from tictactable._table.score_table import ScoreTable
from tictactable._table.table import Table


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
