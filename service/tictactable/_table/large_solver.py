"""Solves a game of up to 25 cells, in which a line wins, and gives the scores that format 2 stores.

Like `layers`, it works from the full board backwards, a group at a time (see `Indexing`). Three
things let it take on a hundred times as many positions:

- Of each set of rows that are rotations and reflections of one another, it solves only the one
  whose set of occupied cells is lowest.
- The rules alone settle most positions, and `column_masks` applies them to whole rows at once.
  Every move is tried only in a *quiet* position, where neither side has a line or a threat.
- Every core works on rows of its own.
"""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from math import comb
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game, last_count
from tictactable._table import cell_sets, vector
from tictactable._table.cell_sets import Ints
from tictactable._table.column_masks import Masks, SideInRows, holding_masks, rows_and_columns
from tictactable._table.entry import LOSS_IN_2, WIN_IN_1, WIN_IN_3, WON

_CHUNK = 1 << 21  # positions that a thread solves together
_SETS_AT_ONCE = 1 << 18
_BASE_BYTES = 500_000_000  # for Python, and the lists of rows and columns
_THREAD_BYTES = 150_000_000

_Result = TypeVar("_Result")


class SolvedRows(NamedTuple):
    """The scores to store for some rows, and a count of all their positions."""

    slots: Ints  # in ascending order
    scores: Ints
    counts: Ints  # of the reachable positions, symmetric ones included, indexed by score + WON
    work: int  # the rows' share of `game.slots`


def memory_needed(game: Game, threads: int) -> int:
    """Return about how many bytes of memory `solve` takes at most."""
    return _BASE_BYTES + threads * _THREAD_BYTES + _two_groups(game)


def threads_for(game: Game, cores: int, memory: int) -> int:
    """Return how many threads to use: one for each core, unless this much memory is too little."""
    affordable = (memory - memory_needed(game, threads=0)) // _THREAD_BYTES
    return max(1, min(cores, affordable))


def _two_groups(game: Game) -> int:
    """Return about how many positions are solved in the largest two neighbouring groups."""
    sizes = [comb(game.cells, n) * comb(n, last_count(n)) for n in range(game.cells + 1)]
    most = max(map(sum, pairwise(sizes)))
    # One row is solved for all its images. Symmetric rows have fewer images, which adds about 1%.
    return most // len(game.grid.symmetries) * 101 // 100


def solve(
    game: Game, threads: int, finish: Callable[[SolvedRows], _Result]
) -> Generator[_Result, None, None]:
    """Yield the result of `finish` for each chunk of solved rows, in slot order.

    `finish` runs in the solver's threads. Close the generator to stop them early.
    """
    rows = _lowest_rows(game)
    pool, children = ThreadPoolExecutor(threads), None
    try:
        for filled in range(game.cells, -1, -1):
            group = _LowestRows(game, cell_sets.of_size(rows, filled), children)
            yield from pool.map(partial(_solve_and_finish, group, finish), group.chunks())
            children = group.solved
            del group  # frees its children before the next group is made
    finally:
        pool.shutdown(cancel_futures=True)


def _solve_and_finish(
    group: "_LowestRows", finish: Callable[[SolvedRows], _Result], rows: slice
) -> _Result:
    """Do one thread's work on one chunk."""
    return finish(group.solve(rows))


def _lowest_rows(game: Game) -> Ints:
    """Return every set of cells that is the lowest among its rotations and reflections."""
    every = cell_sets.every_set(game.cells)
    parts = np.split(every, range(_SETS_AT_ONCE, len(every), _SETS_AT_ONCE))
    return np.concatenate([p[cell_sets.images(game, p).min(axis=0) == p] for p in parts])


class _SolvedGroup(NamedTuple):
    """The scores of a group, which those of the group before it are worked out from."""

    occupied: Ints  # for each row
    column_of: Ints  # by the set of the marks that the last player holds
    # By row and column. Those of finished boards and wins in one are not filled in, since they
    # follow no move that is tried.
    scores: NDArray[np.int8]


class _LowestRows:
    """The rows to solve in one group. `children` is the group with one more mark, if any."""

    def __init__(self, game: Game, occupied: Ints, children: _SolvedGroup | None) -> None:
        self.game, self.children = game, children
        self.filled = int(occupied[0]).bit_count()
        # One for each column: which of the marks each side holds.
        lasts = cell_sets.holdings(self.filled)
        self.movers = (1 << self.filled) - 1 ^ lasts
        self.last_masks = holding_masks(lasts, self.filled)
        self.mover_masks = holding_masks(self.movers, self.filled)
        column_of = np.zeros(1 << self.filled, np.int32)
        column_of[lasts] = np.arange(len(lasts))
        scores = np.empty((len(occupied), len(lasts)), np.int8)
        self.solved = _SolvedGroup(occupied, column_of, scores)

    def chunks(self) -> list[slice]:
        """Return the rows in chunks, each of which one thread solves."""
        count, width = self.solved.scores.shape
        step = max(1, _CHUNK // width)
        return [slice(start, start + step) for start in range(0, count, step)]

    def solve(self, rows: slice) -> SolvedRows:
        """Work out the scores of some rows, keep them in `solved`, and return those to store."""
        occupied, scores = self.solved.occupied[rows], self.solved.scores[rows]
        kinds = self._sort_by_the_rules(occupied)
        census = _Census(self.game, occupied)
        census.add_masks(kinds.is_lost, -WON)
        census.add_masks(kinds.wins_in_1, WIN_IN_1)
        census.add_masks(kinds.loses_in_2, LOSS_IN_2)
        scores[:] = LOSS_IN_2  # the other positions that are needed get their scores below

        quiet = self._places(kinds.is_quiet)
        best = np.full(len(quiet.row), -WON if self.children else 0, np.int8)
        if self.children:
            free, taken = cell_sets.free_and_taken(self.game, occupied)
            for cell, must_block in zip(free.T, kinds.must_block, strict=True):
                move = _MoveInRows(self.game, occupied, taken, cell, self.children)
                np.maximum(best, move.scores(quiet), out=best)
                forced = self._places(must_block)
                scores[forced.row, forced.column] = found = move.scores(forced)
                census.add(forced.row, found)
        scores[quiet.row, quiet.column] = best
        census.add(quiet.row, best)

        is_stored = (best != 0) & (best != WIN_IN_3)
        first_slots = vector.slots_from_ranks(self.game, occupied, held=np.zeros_like(occupied))
        slots = first_slots.take(quiet.row[is_stored]) + quiet.column[is_stored]
        work = int(census.images.sum()) * scores.shape[1]
        return SolvedRows(slots, best[is_stored], census.counts, work)

    def _sort_by_the_rules(self, occupied: Ints) -> "_PositionKinds":
        """Return which kind each reachable position of the rows is."""
        mover = SideInRows(self.game, occupied, self.mover_masks)
        last = SideInRows(self.game, occupied, self.last_masks)
        every_column = self.last_masks[-1]
        is_reachable = every_column & ~mover.has_line() & ~last.has_separate_lines()
        is_lost = is_reachable & last.has_line()
        is_open = is_reachable & ~is_lost
        wins_in_1 = is_open & np.bitwise_or.reduce(mover.threats())
        is_open &= ~wins_in_1

        threats = last.threats() & is_open
        one_or_more, two_or_more = np.zeros_like(is_open), np.zeros_like(is_open)
        for threat in threats:
            two_or_more |= one_or_more & threat
            one_or_more |= threat
        return _PositionKinds(
            is_lost, wins_in_1, two_or_more, threats & ~two_or_more, is_open & ~one_or_more
        )

    def _places(self, masks: Masks) -> "_Places":
        """Return the positions that some masks pick out."""
        row, column = rows_and_columns(masks)
        marks, half = self.movers.take(column), self.filled // 2
        low = row << half | marks & (1 << half) - 1
        high = row << self.filled - half | marks >> half
        return _Places(row, column, low, high)


class _PositionKinds(NamedTuple):
    """The reachable positions of some rows, sorted by what the rules say about the mover."""

    is_lost: Masks
    wins_in_1: Masks
    loses_in_2: Masks  # there are two threats to block
    must_block: Masks  # one threat, indexed first by the number of its empty cell
    is_quiet: Masks  # a full board with no line counts as quiet


class _Places(NamedTuple):
    """Some positions in a chunk of rows."""

    row: Ints
    column: Ints
    # Indexes into the two tables of `_MoveInRows`. Each is the row, followed by one bit for each
    # mark in the lower or the higher half of the row's marks, which is set if the mover holds it.
    low: Ints
    high: Ints


class _MoveInRows:
    """A move in each of some rows, and where it leads in the next group.

    After the move the board is turned, so that its row is the lowest. That puts the marks in
    another order, which is the same for all the positions of the row.
    """

    def __init__(
        self, game: Game, occupied: Ints, taken: Ints, cell: Ints, children: _SolvedGroup
    ) -> None:
        self._children = children
        images = cell_sets.images(game, occupied | 1 << cell)
        child, turned = images.min(axis=0), cell_sets.cell_images(game)[images.argmin(axis=0)]
        self._row_starts = np.searchsorted(children.occupied, child) * children.scores.shape[1]

        # Each old mark, and then the new one, as a bit among the child's marks.
        cells = np.take_along_axis(turned, np.column_stack([taken, cell]), axis=1)
        bits = np.int32(1) << np.bitwise_count(child[:, None] & (1 << cells) - 1)
        low, high, new = np.split(bits, [taken.shape[1] // 2, taken.shape[1]], axis=1)
        self._held_low, self._held_high = cell_sets.unions(low) | new, cell_sets.unions(high)

    def scores(self, places: _Places) -> Ints:
        """Return the score of the move in each of these positions."""
        held = self._held_low.take(places.low) | self._held_high.take(places.high)
        slots = self._row_starts.take(places.row) + self._children.column_of.take(held)
        return vector.back_up(self._children.scores.take(slots))


class _Census:
    """Counts the positions of some rows by score. A row stands for each of its distinct images."""

    def __init__(self, game: Game, occupied: Ints) -> None:
        images = cell_sets.images(game, occupied)
        self.images = len(images) // (images == occupied).sum(axis=0)
        self.counts = np.zeros(2 * WON + 1, np.int64)

    def add_masks(self, masks: Masks, score: int) -> None:
        """Count the positions in some masks, which all have this score."""
        in_each_row = np.bitwise_count(masks).sum(axis=1, dtype=np.int64)
        self.counts[score + WON] += in_each_row @ self.images

    def add(self, row: Ints, scores: Ints) -> None:
        """Count some positions, given the row and the score of each."""
        counts = np.bincount(scores + WON, self.images.take(row), minlength=len(self.counts))
        self.counts += counts.astype(np.int64)
