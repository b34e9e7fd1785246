"""Solves k in a row, from the full board backwards, one group at a time.

Playing a cell takes a row of one group (see `Indexing`) to a row of the next and permutes its
columns, so all the work is whole-array operations. Only two groups are in memory at once.
"""

from collections.abc import Iterator

import numpy as np

from tictactable._games import Game
from tictactable._table import cell_sets, vector
from tictactable._table.cell_sets import Ints
from tictactable._table.entry import FIELD, NO_MOVE, UNREACHABLE, WON, Entry, pack

_CHUNK = 1 << 15  # positions solved together: few enough to stay in the processor's cache
_AT_ONCE = 7  # cells that `_last_player_cells` handles in one pass

# A move's merit is one number, so that the best move is a maximum. The score decides, and the
# rest breaks ties as `choose_move` does:
#
#      ...  16     15     14     10 9       5 4          0
#     +-------+--------+---------+---------+------------+
#     | score | blocks |  lines  |  traps  | 31 - index |
#     +-------+--------+---------+---------+------------+
_SCORE, _BLOCKS, _LINES, _TRAPS = 16, 15, 10, 5


def solve(game: Game) -> Iterator[Ints]:
    """Yield the entries of the game's table in slot order, a chunk at a time."""
    solved = np.empty((0, 0), np.uint16)
    every_set = cell_sets.every_set(game.cells)
    for filled in range(game.cells, -1, -1):
        group = _Group(game, filled, children=solved)
        occupied = cell_sets.of_size(every_set, filled)
        solved = np.empty((len(occupied), len(group.holdings)), np.uint16)
        step = max(1, _CHUNK // len(group.holdings))
        for start in range(0, len(occupied), step):
            rows = slice(start, start + step)
            solved[rows] = group.solve(occupied[rows])
            yield solved[rows].ravel()
        del group  # frees its children before the next group is made


def _with_bit_inserted(sets: Ints, place: int) -> Ints:
    """Insert a 1 bit into each number. For example, `0b1010` with a 1 at place 2 is `0b10110`."""
    high = sets >> place
    low = sets - (high << place)
    wider: Ints = high << (place + 1) | 1 << place | low
    return wider


class _Group:
    """The positions with `filled` marks. `children` has the entries with one more."""

    def __init__(self, game: Game, filled: int, children: Ints) -> None:
        self.game, self.filled, self.children = game, filled, children
        self.lines_through = np.array([len(lines) for lines in game.grid.lines_through], np.int32)
        # One for each column: which of the occupied cells the last player holds.
        self.holdings = cell_sets.holdings(filled)
        # The child's column, by how many occupied cells come before the one that is played.
        movers = (1 << filled) - 1 ^ self.holdings
        places = range(filled + 1) if filled < game.cells else []
        self.child_columns = [
            cell_sets.ranks(game, _with_bit_inserted(movers, at)) for at in places
        ]

    def solve(self, occupied: Ints) -> Ints:
        """Return the entries of the rows that have these sets of occupied cells."""
        free, taken = cell_sets.free_and_taken(self.game, occupied)
        last = self._last_player_cells(taken)
        mover = last ^ occupied[:, None]

        if free.size:
            entries = self._entries_in_play(occupied, free.T, last)
        else:
            entries = np.full_like(last, pack(Entry(score=0, move=NO_MOVE, traps=0)))
        ended = Entry(score=-WON if self.game.line_wins else WON, move=NO_MOVE, traps=0)
        entries[cell_sets.has_line(self.game, last)] = pack(ended)
        entries[~vector.is_reachable(self.game, mover, last)] = UNREACHABLE
        return entries

    def _last_player_cells(self, taken: Ints) -> Ints:
        """Return the set of the last player's cells for each row and column of the group."""
        last = np.zeros((len(taken), len(self.holdings)), np.int32)
        for start in range(0, self.filled, _AT_ONCE):
            subsets = cell_sets.unions(1 << taken[:, start : start + _AT_ONCE])
            held = (self.holdings >> start) % (1 << _AT_ONCE)
            last |= subsets.take(held, axis=1)
        return last

    def _child_entries(self, occupied: Ints, free: Ints) -> Ints:
        """Return the entry after each move, indexed by move, row and column."""
        children = np.empty((len(free), len(occupied), len(self.holdings)), np.uint16)
        for nth, cell in enumerate(free):
            rows = cell_sets.ranks(self.game, occupied | 1 << cell)
            occupied_before = cell - nth
            for count in np.unique(occupied_before):
                alike = occupied_before == count
                columns = self.child_columns[count]
                children[nth, alike] = self.children[rows[alike]].take(columns, axis=1)
        return children

    def _entries_in_play(self, occupied: Ints, free: Ints, last: Ints) -> Ints:
        """Return each position's table entry, assuming that its game is still in play."""
        children = self._child_entries(occupied, free)
        index = free[:, :, None]
        scores = vector.back_up(vector.scores_of(children))
        blocks = cell_sets.has_line(self.game, last | 1 << index)

        merits = scores.astype(np.int32) << _SCORE
        merits |= blocks.astype(np.int32) << _BLOCKS
        merits |= vector.traps_of(children) << _TRAPS
        merits |= self.lines_through[index] << _LINES | (FIELD - index)
        best = merits.max(axis=0)
        score, move = best >> _SCORE, FIELD - (best & FIELD)
        return vector.pack(score, move, vector.count_traps(scores))
