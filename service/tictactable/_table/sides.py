"""Works out what one side's marks amount to, wherever the other side's are."""

import math
from operator import or_
from typing import NamedTuple

from tictactable._games import MAX_CELLS, Game

_THIRD = math.ceil(MAX_CELLS / 3)  # cells whose images are looked up together


class Side(NamedTuple):
    """Facts about the set of cells that one side holds."""

    has_line: bool
    threats: int  # the set of the cells that would each complete a line
    pairs: tuple[int, ...]  # each set of two cells that would complete a line together
    images: tuple[int, ...]  # its cells after each rotation and reflection


class Sides:
    """Describes the sides of a game whose marks never move."""

    def __init__(self, game: Game) -> None:
        self._lines, symmetries = game.grid.lines, game.grid.symmetries
        # For each third of the board, the images of every set of its cells.
        self._images: list[list[tuple[int, ...]]] = []
        for start in range(0, 3 * _THIRD, _THIRD):
            images = [(0,) * len(symmetries)]
            for cell in range(start, min(start + _THIRD, game.cells)):
                moved = [1 << symmetry.index(cell) for symmetry in symmetries]
                images += [tuple(map(or_, without, moved)) for without in images]
            self._images.append(images)

    def describe(self, cells: int) -> Side:
        """Return the facts about a side that holds these cells."""
        absent = ~cells
        gaps = {line & absent for line in self._lines if (line & absent).bit_count() <= 2}
        threats, pairs = 0, []
        for gap in gaps:
            if gap.bit_count() == 2:
                pairs.append(gap)
            else:
                threats |= gap
        low, middle, high = self._images
        rest, first = divmod(cells, 1 << _THIRD)
        third, second = divmod(rest, 1 << _THIRD)
        images = tuple(map(or_, map(or_, low[first], middle[second]), high[third]))
        return Side(0 in gaps, threats, tuple(pairs), images)
