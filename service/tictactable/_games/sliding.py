"""Games in which each side places three marks, and then moves one of them each turn."""

from functools import cache
from itertools import pairwise

from tictactable._games.game import Position
from tictactable._games.grid import cell_set, indexes
from tictactable._games.indexing import Indexing
from tictactable._games.three_marks import MARKS, ThreeMarks


class Sliding(ThreeMarks):
    """The game in which a mark moves one step along a line."""

    name = "3x3-sliding"
    rule = "3 in a row wins. Once your three marks are placed, slide one a step along a line."
    has_slides = True

    def __init__(self, *, has_independent_sides: bool = False) -> None:
        super().__init__(has_independent_sides=has_independent_sides)
        self.actions = self.cells * (self.cells + 1)
        self._reaches = [self.reach(source) for source in range(self.cells)]
        self._slides = cache(self._find_slides)  # there are only 1,680 boards with all six marks
        indexing = Indexing(self.cells, most_marks=2 * MARKS)
        self.slots, self.slot = indexing.slots, indexing.slot

    def reach(self, source: int) -> int:
        """Return the set of the cells that a mark can go to from `source`, if they are empty."""
        pairs = [pair for line in self.grid.lines for pair in pairwise(indexes(line))]
        return cell_set({cell for pair in pairs if source in pair for cell in pair})

    def moves(self, position: Position) -> list[int]:
        if position.mover.bit_count() < MARKS:
            return super().moves(position)
        return list(self._slides(position.mover, position.last))

    def _find_slides(self, mover: int, last: int) -> tuple[int, ...]:
        """Return the legal slides in ascending order, given the cells of the two sides."""
        return tuple(
            self.slide_action(source, target)
            for source in indexes(mover)
            for target in indexes(self._reaches[source] & ~(mover | last))
        )

    def source(self, position: Position, action: int) -> int | None:
        return self.slide_source(action)

    def encode_move(self, position: Position, action: int) -> int:
        return self.moves(position).index(action)

    def decode_move(self, position: Position, code: int) -> int:
        return self.moves(position)[code]


class Flying(Sliding):
    """The game in which a mark moves to any empty cell."""

    name = "3x3-flying"
    rule = "3 in a row wins. Once your three marks are placed, move one to any empty cell."

    def reach(self, source: int) -> int:
        return self.grid.full
