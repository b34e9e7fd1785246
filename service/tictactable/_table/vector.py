"""The functions of `entry`, `lookup` and `Indexing`, for NumPy arrays of positions."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game, Indexing
from tictactable._table.entry import FIELD, MOVE_SHIFT, SCORE_BIAS, SCORE_SHIFT, WON
from tictactable._table.fileformat import SLOTS_IN_BLOCK
from tictactable._table.lookup import Table

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]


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


def entries(table: Table, slots: Ints) -> Ints:
    """Return the entries in these slots, after checking the blocks that hold them."""
    blocks = np.flatnonzero(np.bincount(slots.ravel() // SLOTS_IN_BLOCK)).tolist()
    found: Ints = np.frombuffer(table.copy_with(blocks), "<u2").take(slots)
    return found


def move_scores(table: Table, slots: Ints) -> Ints:
    """Return the scores of the moves that lead to these slots."""
    return back_up(scores_of(entries(table, slots)))


def slots(game: Game, mover: Ints, last: Ints) -> Ints:
    """Return the slot of each position. Its counts of marks must be those of alternating moves."""
    occupied = mover | last
    return _slots_from_ranks(
        game, np.bitwise_count(occupied), occupied, _without_empty_cells(game, last, occupied)
    )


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
    return _slots_from_ranks(game, count, occupied | cells, held_after & game.grid.full)


def _without_empty_cells(game: Game, cells: Ints, occupied: Ints) -> Ints:
    """Return one side's marks with a bit for each occupied cell, instead of for each cell.

    On `X.O.X....`, X holds the first and the third of three marks, which gives `0b101`.
    """
    held = np.zeros_like(cells)
    for cell in reversed(range(game.cells)):
        held <<= occupied >> cell & 1
        held |= cells >> cell & 1
    return held


def _slots_from_ranks(game: Game, count: Ints, occupied: Ints, held: Ints) -> Ints:
    """Return the slots, given the occupied cells and which of them the last player holds."""
    indexing, rank = Indexing(game.cells, most_marks=game.cells), cell_sets(game).rank
    starts, widths = np.array([indexing.starts, indexing.widths], np.int32).take(count, axis=1)
    found: Ints = starts + widths * rank.take(occupied) + rank.take(held)
    return found


def threats(game: Game, mover: Ints, last: Ints) -> Ints:
    """Return the set of cells where the mover could complete a line, if marks never move."""
    found = np.zeros_like(mover)
    for line in game.grid.lines:
        missing = line & ~mover
        found |= missing * (np.bitwise_count(missing) == 1)
    return found & ~last


class CellSets:
    """Facts about every possible set of cells, in arrays that the set itself indexes."""

    def __init__(self, game: Game) -> None:
        every = np.arange(1 << game.cells, dtype=np.int32)
        sizes = np.bitwise_count(every)
        self.of_size = [every[sizes == size] for size in range(game.cells + 1)]
        self.rank = np.empty_like(every)
        for sets in self.of_size:
            self.rank[sets] = np.arange(len(sets))

        self.has_line = np.zeros(len(every), dtype=bool)
        shared = np.full_like(every, game.grid.full)
        for line in game.grid.lines:
            complete = every & line == line
            self.has_line |= complete
            shared[complete] &= line
        self.lines_share_a_cell = shared != 0  # true too of a set with no line


cell_sets = lru_cache(maxsize=4)(CellSets)
