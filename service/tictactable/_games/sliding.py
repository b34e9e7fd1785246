"""Games in which each side places three marks, and then moves one of them each turn."""

from itertools import pairwise

from tictactable._games.game import Position
from tictactable._games.grid import cell_set, indexes
from tictactable._games.indexing import Indexing
from tictactable._games.three_marks import MARKS, ThreeMarks


class Sliding(ThreeMarks):
    """A game in which a mark moves one step along a line or, if `flies`, to any empty cell."""

    has_slides = True

    def __init__(self, flies: bool) -> None:
        rule = "3 in a row wins. Once your three marks are placed, "
        if flies:
            super().__init__("3x3-flying", rule + "move one to any empty cell.")
        else:
            super().__init__("3x3-sliding", rule + "slide one a step along a line.")
        self.actions = self.cells * (self.cells + 1)
        self._reach = [
            self.grid.full if flies else self._neighbours(at) for at in range(self.cells)
        ]
        indexing = Indexing(self.cells, most_marks=2 * MARKS)
        self.slots, self.slot = indexing.slots, indexing.slot

    def _neighbours(self, index: int) -> int:
        """Return the set that holds the cell and its neighbours along the lines."""
        pairs = [pair for line in self.grid.lines for pair in pairwise(indexes(line))]
        return cell_set({cell for pair in pairs if index in pair for cell in pair})

    def _find_actions(self, mover: int, last: int) -> tuple[int, ...]:
        if mover.bit_count() < MARKS:
            return super()._find_actions(mover, last)
        return tuple(
            self.slide_action(source, target)
            for source in indexes(mover)
            for target in indexes(self._reach[source] & ~(mover | last))
        )

    def source(self, position: Position, action: int) -> int | None:
        return self.slide_source(action)

    def encode_move(self, position: Position, action: int) -> int:
        return self.moves(position).index(action)

    def decode_move(self, position: Position, code: int) -> int:
        return self.moves(position)[code]
