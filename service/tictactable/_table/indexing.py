"""The slot of a position: a perfect index over boards whose counts alternate.

Positions are grouped by their number of marks, the full board first. A group is a matrix. Its
row is the rank of the set of occupied cells; its column is the rank of which of those cells the
last player holds. Only mover and last player are told apart, so one table serves both starters.
"""

from functools import cache
from math import comb

from tictactable._memo import remembered

_HALF = 10  # boards are packed half at a time, so that a small cache holds every half
_LOW = (1 << _HALF) - 1


def last_count(marks: int) -> int:
    """How many of the marks on the board are the last player's."""
    return (marks + 1) // 2


@remembered(1 << 16, keeps=lambda _: True)
def _rank(members: int) -> int:
    """The place of a set among the sets of its size, in numerical order."""
    if not members:
        return 0
    top = members.bit_length() - 1
    return comb(top, members.bit_count()) + _rank(members ^ 1 << top)


@remembered(1 << 16, keeps=lambda _: True)
def _squeeze(both: int) -> int:
    """The last player's cells in half a board, renumbered to count occupied cells only."""
    occupied = both >> _HALF
    if not occupied:
        return 0
    top = 1 << occupied.bit_length() - 1
    return bool(both & top) << occupied.bit_count() - 1 | _squeeze(both & ~(top << _HALF | top))


class Index:
    """The layout of the table for boards of `cells` cells."""

    def __init__(self, cells: int) -> None:
        self.widths = [comb(marks, last_count(marks)) for marks in range(cells + 1)]
        sizes = [comb(cells, marks) * width for marks, width in enumerate(self.widths)]
        self.starts = [sum(sizes[marks + 1 :]) for marks in range(cells + 1)]
        self.slots = sum(sizes)

    def slot(self, mover: int, last: int) -> int:
        occupied = mover | last
        low = occupied & _LOW
        held = _squeeze(low << _HALF | last & _LOW)
        if occupied > _LOW:
            held |= _squeeze(occupied ^ low | last >> _HALF) << low.bit_count()
        marks = occupied.bit_count()
        return self.starts[marks] + _rank(occupied) * self.widths[marks] + _rank(held)


index_for = cache(Index)  # bounded: a game has at most 20 cells
