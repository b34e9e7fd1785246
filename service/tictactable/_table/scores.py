"""Gives the scores of format 2, whose file leaves out those that the rules show at a glance.

`score_arrays` does the same for arrays of positions.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from operator import or_

from tictactable._games import Indexing
from tictactable._table.entry import LOSS_IN_2, WIN_IN_1, WIN_IN_3, WON, back_up
from tictactable._table.file import FAULTS, TableFile
from tictactable._table.format2 import BlockIndex
from tictactable._table.sides import Sides

_CACHED_BLOCKS = 512
_CACHED_SIDES = 1 << 14


class Scores:
    """The scores of a game. A position is given as the mover's cells and the last player's."""

    def __init__(self, file: TableFile, index: BlockIndex) -> None:
        game = file.game
        self._file, self._first_slots = file, index.first_slots
        self._indexing = Indexing(game.cells, most_marks=game.cells)
        self._cells = {action: 1 << action for action in range(game.cells)}
        self._side = lru_cache(_CACHED_SIDES)(Sides(game).describe)
        self._block = lru_cache(_CACHED_BLOCKS)(index.read_block)

    def of_moves(self, mover: int, last: int) -> dict[int, int]:
        """Return the score of each legal move. A finished board has none."""
        if self._side(last).has_line:
            return {}
        return {
            action: back_up(self.of_position(last, mover | cell))
            for action, cell in self._cells.items()
            if not cell & (mover | last)
        }

    def of_position(self, mover: int, last: int) -> int:
        """Return a position's score from the first rule that gives one, or else from the file."""
        own, other = self._side(mover), self._side(last)
        if other.has_line:
            return -WON
        if own.threats & ~last:
            return WIN_IN_1
        if to_block := other.threats & ~mover:
            if to_block.bit_count() > 1:
                return LOSS_IN_2
            return back_up(self.of_position(last, mover | to_block))
        paired = 0
        for pair in own.pairs:
            if not pair & last:
                if pair & paired:  # a cell that is in two pairs makes a fork
                    return WIN_IN_3
                paired |= pair
        occupied, held = min(zip(map(or_, own.images, other.images), other.images, strict=True))
        return self.in_slot(self._indexing.slot_of_cells(occupied, held))

    def in_slot(self, slot: int) -> int:
        """Return the score that the file has for a slot, or 0 if it has none."""
        block = bisect_right(self._first_slots, slot) - 1
        if block < 0:
            return 0
        try:
            offsets, scores = self._block(block)
        except FAULTS as error:
            raise self._file.bad_table(error) from None
        offset = slot - self._first_slots[block]
        place = bisect_left(offsets, offset)
        return scores[place] if place < len(offsets) and offsets[place] == offset else 0
