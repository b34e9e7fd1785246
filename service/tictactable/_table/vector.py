"""The functions of `entry`, `choice`, `Indexing` and `Game`, for NumPy arrays of positions."""

import numpy as np

from tictactable._games import Game, Indexing
from tictactable._table import cell_sets
from tictactable._table.cell_sets import Bools, Ints
from tictactable._table.entry import FIELD, LOSS_IN_2, MOVE_SHIFT, SCORE_BIAS, SCORE_SHIFT, WON


def pack(score: Ints, move: Ints, traps: Ints) -> Ints:
    """Combine arrays of the three fields into entries."""
    return (score + SCORE_BIAS) << SCORE_SHIFT | move << MOVE_SHIFT | traps


def scores_of(entries: Ints) -> Ints:
    """Return the score of each entry."""
    return (entries >> SCORE_SHIFT).astype(np.int8) - SCORE_BIAS


def moves_of(entries: Ints) -> Ints:
    """Return the move code of each entry."""
    return entries >> MOVE_SHIFT & FIELD


def traps_of(entries: Ints) -> Ints:
    """Return the number of traps of each entry."""
    return entries & FIELD


def back_up(scores: Ints) -> Ints:
    """Return the scores of moves, from the opponent's scores after them."""
    backed_up: Ints = np.sign(scores) - scores
    return backed_up


def plies_of(scores: Ints, draw_plies: Ints) -> Ints:
    """Return how many more moves perfect play takes. For a draw, that is `draw_plies`."""
    return np.where(scores == 0, draw_plies, WON - np.abs(scores))


def count_traps(scores: Ints) -> Ints:
    """Return each position's traps. The first axis of `scores` runs over a position's moves."""
    worsens = np.sign(scores) < np.sign(scores.max(axis=0))
    traps: Ints = (worsens & (scores > LOSS_IN_2)).sum(axis=0, dtype=np.int8)
    return traps


def slots(game: Game, mover: Ints, last: Ints) -> Ints:
    """Return the slot of each position. Its counts of marks must be those of alternating moves."""
    occupied = mover | last
    return slots_from_ranks(game, occupied, _without_empty_cells(game, last, occupied))


def slots_after(game: Game, mover: Ints, last: Ints, cells: Ints) -> Ints:
    """Return the slots after the mover takes a cell, without building the new positions.

    `cells` holds sets of one cell, in shape (k, n) or (k, 1). A taken cell gives a useless number.
    """
    occupied = mover | last
    held = _without_empty_cells(game, mover, occupied)
    # The new mark gets a bit of its own in `held`, and the bits of the later marks move up by one.
    marks_before = np.bitwise_count(occupied & (cells - 1))
    new_bit = np.int32(1) << marks_before
    earlier_bits = held & (new_bit - 1)
    held_after = (held - earlier_bits) << 1 | new_bit | earlier_bits
    count = np.minimum(np.bitwise_count(occupied) + 1, game.cells)
    return slots_from_ranks(game, occupied | cells, held_after & game.grid.full, count)


def _without_empty_cells(game: Game, cells: Ints, occupied: Ints) -> Ints:
    """Return one side's marks with a bit for each occupied cell, instead of for each cell.

    On `X.O.X....`, X holds the first and the third of three marks, which gives `0b101`.
    """
    held = np.zeros_like(cells)
    for cell in reversed(range(game.cells)):
        held <<= occupied >> cell & 1
        held |= cells >> cell & 1
    return held


def slots_from_ranks(game: Game, occupied: Ints, held: Ints, count: Ints | None = None) -> Ints:
    """Return the slots, given the occupied cells and which of them the last player holds."""
    indexing = Indexing(game.cells, most_marks=game.cells)
    groups = np.array([indexing.starts, indexing.widths], np.int64 if game.is_large else np.int32)
    starts, widths = groups.take(np.bitwise_count(occupied) if count is None else count, axis=1)
    found: Ints = starts + widths * cell_sets.ranks(game, occupied) + cell_sets.ranks(game, held)
    return found


def threats(game: Game, mover: Ints, last: Ints) -> Ints:
    """Return the set of cells where the mover could complete a line, if marks never move."""
    return cell_sets.completing_cells(game, mover) & ~last


def is_reachable(game: Game, mover: Ints, last: Ints) -> Bools:
    """Return whether no line would have ended the game sooner, if marks never move."""
    return ~cell_sets.has_line(game, mover) & cell_sets.lines_share_a_cell(game, last)


def can_fork(game: Game, mover: Ints, last: Ints) -> Bools:
    """Return whether the mover, who has no threat yet, could make two, if marks never move.

    That needs two different pairs of empty cells that overlap, and would each complete a line.
    """
    lines = np.array(game.grid.lines, np.int32)[:, None]
    gaps = lines & ~mover
    pairs = np.sort(gaps * ((np.bitwise_count(gaps) == 2) & (gaps & last == 0)), axis=0)
    pairs[1:] *= pairs[1:] != pairs[:-1]  # two lines may lack the same pair
    cells_with_repeats = np.bitwise_count(pairs).sum(axis=0)
    return np.asarray(cells_with_repeats > np.bitwise_count(np.bitwise_or.reduce(pairs)))
