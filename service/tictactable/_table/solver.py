"""Solves a game from the full board backwards, one group of `indexing` at a time.

Playing a cell takes a row of one group to a row of the next and permutes its columns, so all the
work is whole-array operations. Only two groups are in memory at once.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game
from tictactable._table import entry
from tictactable._table.cellsets import Ints, cell_sets
from tictactable._table.indexing import last_count

Entries = NDArray[np.uint16]

_CHUNK = 1 << 15  # positions solved together: few enough to stay in the processor's cache

# The score of a move, by the entry of the position that it leads to.
_MOVE_SCORES = np.repeat(
    np.array([entry.back_up(entry.score_of(top << 10)) for top in range(64)], np.int8), 1 << 10
)


def solve(game: Game) -> Iterator[Entries]:
    """Every entry of the game's table, in slot order, a chunk at a time."""
    sets = cell_sets(game)
    solved = np.empty((0, 0), np.uint16)
    for marks in range(game.cells, -1, -1):
        group = _Group(game, marks, solved)
        occupied = sets.of_size[marks]
        solved = np.empty((len(occupied), len(group.holdings)), np.uint16)
        step = max(1, _CHUNK // len(group.holdings))
        for start in range(0, len(occupied), step):
            solved[start : start + step] = group.solve(occupied[start : start + step])
            yield solved[start : start + step]
        del group


class _Group:
    """The positions with a given number of marks. `children` holds those with one more."""

    def __init__(self, game: Game, marks: int, children: Entries) -> None:
        self.game, self.marks, self.children = game, marks, children
        self.sets = sets = cell_sets(game)
        self.lines_through = np.array([len(lines) for lines in game.lines_through], np.int32)
        # One for each column: which of the occupied cells the last player holds.
        holdings = sets.of_size[last_count(marks)]
        self.holdings = holdings[holdings < 1 << marks]
        # The child's column, by how many occupied cells come before the one that is played.
        mover = self.holdings ^ (1 << marks) - 1
        self.child_columns = [
            sets.rank[(mover >> before << 1 | 1) << before | mover & (1 << before) - 1]
            for before in range(marks + 1 if marks < game.cells else 0)
        ]

    def solve(self, occupied: Ints) -> Ints:
        """The entries of these rows."""
        sets = self.sets
        is_taken = occupied[:, None] >> np.arange(self.game.cells) & 1
        cells = np.argsort(is_taken, axis=1, kind="stable").astype(np.int32)
        free, taken = np.split(cells, [self.game.cells - self.marks], axis=1)
        last = self._spread(taken)

        drawn = entry.pack(0, entry.NO_MOVE, 0)
        ended = entry.pack(entry.WON if self.game.misere else -entry.WON, entry.NO_MOVE, 0)
        entries = self._best(occupied, free.T, last) if free.size else np.full_like(last, drawn)
        entries[sets.has_line.take(last)] = ended
        mover_has_line = sets.has_line.take(last ^ occupied[:, None])
        entries[mover_has_line | ~sets.lines_share_a_cell.take(last)] = entry.UNREACHABLE
        return entries

    def _spread(self, taken: Ints) -> Ints:
        """The last player's marks as board cells, for each row and column."""
        last = np.zeros((len(taken), len(self.holdings)), np.int32)
        for start in range(0, self.marks, 7):
            subsets = np.zeros((len(taken), 1), np.int32)
            for cell in taken.T[start : start + 7]:
                subsets = np.hstack([subsets, subsets | 1 << cell[:, None]])
            last |= subsets.take(self.holdings >> start & 127, axis=1)
        return last

    def _best(self, occupied: Ints, free: Ints, last: Ints) -> Ints:
        """The entries, were no game over. Arrays here are by move, then row, then column."""
        children = np.empty((len(free), *last.shape), np.uint16)
        for nth, cell in enumerate(free):
            rows = self.sets.rank[occupied | 1 << cell]
            for before in np.unique(cell - nth):
                alike = cell - nth == before
                children[nth, alike] = self.children[rows[alike]].take(
                    self.child_columns[before], axis=1
                )

        index = free[:, :, None]
        scores = _MOVE_SCORES.take(children)
        blocks = self.sets.has_line.take(last | 1 << index).astype(np.int32)
        liking = entry.preference(
            blocks, self.lines_through[index], entry.slips_of(children), index
        )
        best = (scores.astype(np.int32) << 16 | liking).max(axis=0)
        score, move = best >> 16, 31 - (best & 31)

        worse = np.sign(scores) < np.sign(score).astype(np.int8)
        slips = (worse & (scores > entry.QUICK_LOSS)).sum(axis=0, dtype=np.int8)
        entries: Ints = entry.pack(score, move, slips)
        return entries
