"""What `entry` and `lookup` do for one position, for whole arrays of them."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game, Indexing
from tictactable._table.entry import FIELD, MOVE_SHIFT, SCORE_BIAS, SCORE_SHIFT, WON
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


def plies_of(scores: Ints, draw_plies: Ints) -> Ints:
    return np.where(scores == 0, draw_plies, WON - np.abs(scores))


def entries(table: Table, slots: Ints) -> Ints:
    for block in np.flatnonzero(np.bincount(slots.ravel() // SLOTS_IN_BLOCK)):
        table.check(int(block))
    found: Ints = np.frombuffer(table.contents, "<u2", table.game.slots, HEADER_BYTES).take(slots)
    return found


def move_scores(table: Table, slots: Ints) -> Ints:
    """The scores of the moves that lead to these slots."""
    return back_up(scores_of(entries(table, slots)))


def slots(game: Game, mover: Ints, last: Ints) -> Ints:
    """`Indexing.slot`. The counts of every position must alternate."""
    occupied = mover | last
    return _slots(game, np.bitwise_count(occupied), occupied, _squeezed(game, last, occupied))


def slots_after(game: Game, mover: Ints, last: Ints, cells: Ints) -> Ints:
    """The slots once the mover has a cell more. `cells` is sets of one, of shape (k, n) or (k, 1).

    A cell that is taken gives a number that may be no slot.
    """
    occupied = mover | last
    held = _squeezed(game, mover, occupied)
    new = np.int32(1) << np.bitwise_count(occupied & cells - 1)
    held = held + (held & -new) + new  # the marks after the new one move up a place
    marks = np.minimum(np.bitwise_count(occupied) + 1, game.cells)
    return _slots(game, marks, occupied | cells, held & game.grid.full)


def _squeezed(game: Game, cells: Ints, occupied: Ints) -> Ints:
    """One side's cells, with the empty cells squeezed out."""
    held = np.zeros_like(cells)
    for cell in reversed(range(game.cells)):
        held <<= occupied >> cell & 1
        held |= cells >> cell & 1
    return held


def _slots(game: Game, marks: Ints, occupied: Ints, held: Ints) -> Ints:
    indexing, rank = Indexing(game.cells, most_marks=game.cells), cell_sets(game).rank
    starts, widths = np.array([indexing.starts, indexing.widths], np.int32).take(marks, axis=1)
    found: Ints = starts + widths * rank.take(occupied) + rank.take(held)
    return found


def threats(game: Game, mover: Ints, last: Ints) -> Ints:
    """The cells of `Game.threats` as a set, where each move adds a mark."""
    found = np.zeros_like(mover)
    for line in game.grid.lines:
        missing = line & ~mover
        found |= missing * (np.bitwise_count(missing) == 1)
    return found & ~last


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
