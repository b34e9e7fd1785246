"""A question about many boards, read and looked up."""

from typing import NamedTuple

import numpy as np

from tictactable._answers.arrays.boards import read_boards, read_planes
from tictactable._answers.arrays.containers import is_many, plain
from tictactable._answers.arrays.each import (
    NOBODY,
    PLAYERS,
    UNKNOWN,
    O,
    X,
    read_orders,
    read_turns,
)
from tictactable._answers.question import Options, read_options, read_player
from tictactable._errors import BadParameter, ImpossibleBoard, quote
from tictactable._games import Game, Player, Tally
from tictactable._table import vector
from tictactable._table.entry import UNREACHABLE
from tictactable._table.lookup import table_for
from tictactable._table.positions import Positions, positions_of
from tictactable._table.vector import Bools, Ints, cell_sets


class Question(NamedTuple):
    """Each of `turns`, `orders`, `seeds` and `played` is None, or has one for each board."""

    boards: object
    options: Options
    planes: str | None = None
    turns: object = None
    orders: object = None
    seeds: object = None
    played: object = None


class Batch(NamedTuple):
    """A row for each board. Only a valid row has a true position and entry."""

    positions: Positions
    entries: Ints
    x_moves: Bools
    is_board: Bools
    is_badly_asked: Bools  # its turn or order is wrong, or is missing and needed
    is_valid: Bools


def read_question(
    boards: object,
    planes: object,
    turn: object,
    order: object,
    seed: object,
    played: object,
    **shared: object,
) -> Question:
    """Checks what all the boards share, which `turn` and `seed` may be."""
    turn, turns = (None, turn) if is_many(turn) else (plain(turn), None)
    seed, seeds = (None, seed) if is_many(seed) else (plain(seed), None)
    options = read_options(seed=seed, **shared)
    [side] = read_turns([turn], 1, options.marks)
    options = options._replace(turn=read_player("turn", turn) if side == UNKNOWN else PLAYERS[side])
    if planes is None:
        return Question(boards, options, None, turns, order, seeds, played)
    if not isinstance(planes, str) or planes.lower() not in ("xo", "mover"):
        raise BadParameter(f"planes must be XO or mover, not {quote(planes)}.")
    if options.marks:
        raise BadParameter("Planes hold 1 for a mark and 0 elsewhere. Leave out marks.")
    return Question(boards, options, planes.lower(), turns, order, seeds, played)


def look_up(question: Question) -> Batch:
    options, game = question.options, question.options.game
    table = table_for(game)
    if question.planes:
        x, o, is_board = read_planes(question.boards, game)
    else:
        x, o, is_board = read_boards(question.boards, options)
    if question.turns is None:
        asked: Ints = np.full(len(x), PLAYERS.index(options.turn), np.int8)
    else:
        asked = read_turns(question.turns, len(x), options.marks)
    order, is_order = read_orders(question.orders, len(x), game)

    if question.planes == "mover":
        x, o, side = _named(options, mover=x, last=o, turns=asked)
    else:
        side = _sides(options, x, o, asked)
    x_moves = side == X
    alternates = is_board & (x_moves | (side == O))
    x, o = np.where(alternates, x, 0), np.where(alternates, o, 0)
    positions = positions_of(game, np.where(x_moves, x, o), np.where(x_moves, o, x), order)
    entries = vector.entries(table, positions.slots)
    is_reachable = alternates & (entries != UNREACHABLE)
    is_badly_asked = (side == UNKNOWN) | ~is_order | (is_reachable & positions.is_misordered)
    is_valid = is_reachable & ~is_badly_asked
    return Batch(positions, entries, x_moves, is_board, is_badly_asked, is_valid)


def _named(options: Options, mover: Ints, last: Ints, turns: Ints) -> tuple[Ints, Ints, Ints]:
    """X's cells, O's, and who moves. With no turn, the mover is the starter if counts are equal."""
    starter, second = (O, X) if options.first == "O" else (X, O)
    by_counts = np.where(np.bitwise_count(mover) == np.bitwise_count(last), starter, second)
    turns = np.where(turns == NOBODY, by_counts, turns)
    x, o = np.where(turns == X, mover, last), np.where(turns == X, last, mover)
    side = _sides(options, x, o, turns)
    return x, o, np.where(side == turns, side, NOBODY)


def _sides(options: Options, x: Ints, o: Ints, turns: Ints) -> Ints:
    """Who moves, or nobody if no game gets here. The game is asked once for each kind of board."""
    game = options.game
    has_line = cell_sets(game).has_line
    facts = np.bitwise_count(x), np.bitwise_count(o), has_line.take(x), has_line.take(o), turns
    shape = (game.cells + 1, game.cells + 1, 2, 2, UNKNOWN + 1)
    kinds = np.ravel_multi_index(facts, shape)
    sides = np.full(np.prod(shape), UNKNOWN, np.int8)
    for kind in np.flatnonzero(np.bincount(kinds)):
        xs, os, x_has_line, o_has_line, turn = map(int, np.unravel_index(kind, shape))
        tally = Tally(xs, os, bool(x_has_line), bool(o_has_line))
        if turn != UNKNOWN:
            sides[kind] = _side(game, tally, options.first, PLAYERS[turn])
    return sides.take(kinds)


def _side(game: Game, tally: Tally, first: Player | None, turn: Player | None) -> int:
    try:
        return PLAYERS.index(game.side_to_move(tally, first, turn))
    except ImpossibleBoard:
        return NOBODY
    except BadParameter:
        return UNKNOWN
