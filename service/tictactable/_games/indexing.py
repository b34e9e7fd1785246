"""Gives each board of alternating moves a slot in the table. See docs/table-format.md.

Positions are grouped by their number of marks, the fullest first. A group is a matrix. Its row
says which cells are occupied, and its column which of those the last player holds:

    X X .
    . O .    O to move: the row is the rank of {0, 1, 4}, and the column that of {0, 1} in "XXO"
    . . .

Only mover and last player are told apart, so one table serves both starters.
"""

from collections.abc import Iterable
from functools import partial
from math import comb

from tictactable._games.game import Position
from tictactable._games.grid import indexes
from tictactable._games.turns import OTHER, Player
from tictactable._memo import memoize

_remember = memoize(1 << 16, keeps=lambda _: True)  # every row, or every column, of 4x4


def last_count(count: int) -> int:
    """Return how many of `count` marks on the board belong to the player who moved last."""
    return (count + 1) // 2


def _rank(members: Iterable[int]) -> int:
    """Return the position of a sorted set among all sets of its size."""
    return sum(comb(member, nth) for nth, member in enumerate(members, 1))


def _column(letters: str, last: Player) -> int:
    """Return the column for a board's marks, which are given without the empty cells."""
    return _rank(nth for nth, mark in enumerate(letters) if mark == last)


# By who moves.
_COLUMN_OF = {turn: _remember(partial(_column, last=last)) for turn, last in OTHER.items()}


class Indexing:
    """The numbering of the slots for a board of `cells` cells that holds up to `most_marks`."""

    def __init__(self, cells: int, most_marks: int) -> None:
        counts = range(most_marks + 1)
        self.widths = [comb(count, last_count(count)) for count in counts]
        sizes = [comb(cells, count) * self.widths[count] for count in counts]
        self.starts = [sum(sizes[count + 1 :]) for count in counts]
        self.slots = sum(sizes)
        self._row_start = _remember(self._start_of_row)

    def _start_of_row(self, occupied: int) -> int:
        """Return the first slot of the row for this set of occupied cells."""
        count = occupied.bit_count()
        return self.starts[count] + _rank(indexes(occupied)) * self.widths[count]

    def slot(self, position: Position) -> int:
        """Return the position's slot in the table."""
        row_start = self._row_start(position.mover | position.last)
        return row_start + _COLUMN_OF[position.turn](position.board.replace(".", ""))

    def slot_of_cells(self, occupied: int, last: int) -> int:
        """Return the same slot, given the occupied cells and those that the last player holds."""
        row = column = marks = held = 0
        while occupied:  # this works out both of the ranks in one pass
            cell = occupied & -occupied  # the lowest that is left
            if cell & last:
                held += 1
                column += comb(marks, held)
            marks += 1
            row += comb(cell.bit_length() - 1, marks)
            occupied ^= cell
        return self.starts[marks] + row * self.widths[marks] + column

    def slots_after_placing(self, position: Position) -> dict[int, int]:
        """Return the slot that results from a new mark on each empty cell, by the cell's index."""
        board, turn, occupied = position.board, position.turn, position.mover | position.last
        letters, column_of = board.replace(".", ""), _COLUMN_OF[OTHER[turn]]
        slots: dict[int, int] = {}
        for index, cell in enumerate(board):
            if cell == ".":
                earlier = index - len(slots)  # how many marks come before this cell
                column = column_of(f"{letters[:earlier]}{turn}{letters[earlier:]}")
                slots[index] = self._row_start(occupied | 1 << index) + column
        return slots
