"""Works out what one side's marks amount to, wherever the other side's are."""

from operator import or_
from typing import NamedTuple

from tictactable._games import Game

_PART = 9  # cells whose images are looked up together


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
        # For each part of the board, the images of every set of its cells.
        self._images: list[list[tuple[int, ...]]] = []
        for start in range(0, game.cells, _PART):
            images = [(0,) * len(symmetries)]
            for cell in range(start, min(start + _PART, game.cells)):
                moved = [1 << symmetry.index(cell) for symmetry in symmetries]
                images += [tuple(map(or_, without, moved)) for without in images]
            self._images.append(images)

    def describe(self, cells: int) -> Side:
        """Return the facts about a side that holds these cells."""
        has_line, threats, pairs, absent = False, 0, set(), ~cells
        for line in self._lines:
            gap = line & absent
            size = gap.bit_count()
            if size > 2:
                continue
            if size == 2:
                pairs.add(gap)
            elif size == 1:
                threats |= gap
            else:
                has_line = True
        parts = [
            images[(cells >> nth * _PART) % (1 << _PART)] for nth, images in enumerate(self._images)
        ]
        return Side(has_line, threats, tuple(pairs), tuple(map(sum, zip(*parts, strict=True))))
