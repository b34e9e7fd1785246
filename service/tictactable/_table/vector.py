"""What `entry` and `lookup` do for one position, for whole arrays of them."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game, Indexing
from tictactable._table.entry import FIELD, MOVE_SHIFT, SCORE_BIAS, SCORE_SHIFT
from tictactable._table.fileformat import HEADER_BYTES, SLOTS_IN_BLOCK
from tictactable._table.lookup import Table

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]


def pack(score: Ints, move: Ints, traps: Ints) -> Ints:
    return (score + SCORE_BIAS) << SCORE_SHIFT | move << MOVE_SHIFT | traps


def scores_of(entries: Ints) -> Ints:
    return (entries >> SCORE_SHIFT).astype(np.int8) - SCORE_BIAS


def moves_of(entries: Ints) -> Ints:
    return entries >> MOVE_SHIFT & FIELD


def traps_of(entries: Ints) -> Ints:
    return entries & FIELD


def back_up(scores: Ints) -> Ints:
    backed_up: Ints = np.sign(scores) - scores
    return backed_up


def entries(table: Table, slots: Ints) -> Ints:
    for block in np.flatnonzero(np.bincount(slots.ravel() // SLOTS_IN_BLOCK)):
        table.check(int(block))
    found: Ints = np.frombuffer(table.contents, "<u2", table.game.slots, HEADER_BYTES).take(slots)
    return found


def slots(game: Game, mover: Ints, last: Ints) -> Ints:
    """`Indexing.slot`. The counts of every position must alternate."""
    indexing, rank = Indexing(game.cells, most_marks=game.cells), cell_sets(game).rank
    occupied = mover | last
    held = np.zeros_like(last)  # the last player's cells, with the empty cells squeezed out
    for cell in reversed(range(game.cells)):
        held <<= occupied >> cell & 1
        held |= last >> cell & 1
    marks = np.bitwise_count(occupied)
    row_starts = np.take(indexing.starts, marks) + np.take(indexing.widths, marks) * rank[occupied]
    found: Ints = row_starts + rank.take(held)
    return found


class CellSets:
    """Facts about every set of cells, as arrays that a set indexes."""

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
