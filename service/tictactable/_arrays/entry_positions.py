"""Arrays of positions whose table has format 1, so that each has an entry in it."""

import numpy as np

from tictactable._arrays.position_index import NO_SLOT, position_index
from tictactable._arrays.positions import BLOCK, MoveArrays, PositionArray
from tictactable._table import vector
from tictactable._table.cell_sets import Bools, Ints
from tictactable._table.entry import NO_MOVE, UNREACHABLE
from tictactable._table.entry_table import EntryTable
from tictactable._table.format1 import SLOTS_IN_BLOCK


class EntryPositions(PositionArray):
    """Positions of k in a row, whose slots come from a formula."""

    def __init__(self, table: EntryTable, mover: Ints, last: Ints, order: Ints) -> None:
        super().__init__(table.game, mover, last, order)
        self._table = table
        entries = self._entries(self._find_slots(order))
        self.scores, self._move_codes = vector.scores_of(entries), vector.moves_of(entries)
        self.is_reachable, self.is_playing = entries != UNREACHABLE, self._move_codes != NO_MOVE

    def table_moves(self) -> Ints:
        return self._move_codes

    def _find_slots(self, order: Ints) -> Ints:
        """Return the slot of each position."""
        return vector.slots(self.game, self.mover, self.last)

    def _moves(self, actions: Ints) -> MoveArrays:
        cells = 1 << actions.astype(np.int32)
        is_legal = self._can_take(cells)
        slots = vector.slots_after(self.game, self.mover, self.last, cells)
        return self._moves_to(slots * is_legal, is_legal)

    def _moves_to(self, slots: Ints, is_legal: Bools) -> MoveArrays:
        """Return the moves that lead to these slots."""
        replies = self._entries(slots)
        scores = vector.back_up(vector.scores_of(replies))
        return MoveArrays(is_legal, scores, lambda _: vector.traps_of(replies).astype(np.int8))

    def _entries(self, slots: Ints) -> Ints:
        """Return the entries in these slots, after checking the blocks that hold them."""
        blocks = np.flatnonzero(np.bincount(slots.ravel() // SLOTS_IN_BLOCK)).tolist()
        found: Ints = np.frombuffer(self._table.copy_with(blocks), "<u2").take(slots)
        return found


class IndexedPositions(EntryPositions):
    """Positions of any other game. Their slots are found in a `PositionIndex`."""

    def _find_slots(self, order: Ints) -> Ints:
        """Return the slot of each position, and note which are misordered."""
        self._index = position_index(self.game)
        found = self._index.find(self.mover, self.last, order)
        self.is_misordered = found == NO_SLOT
        self._slots = np.where(self.is_misordered, self.game.slot(self.game.start()), found)
        return self._slots

    def table_moves(self) -> Ints:
        return self._index.actions_by_code[self._slots, self._move_codes]

    def draw_plies(self) -> Ints:
        return self._index.draw_plies[self._slots]

    def actions(self) -> Ints:
        return self._index.moves.take(self._slots, axis=1)

    def moves(self) -> MoveArrays:
        children = self._index.moves_children.take(self._slots, axis=1)
        return self._moves_to(children.clip(0), children != NO_SLOT)

    def tie_breaks(self) -> Ints:
        """Return the tie-breaks. They are slow to work out, so each is stored on first use."""
        tie_breaks, is_known = self._index.tie_breaks, self._index.has_tie_breaks
        new = np.flatnonzero(~is_known.take(self._slots) & ~self.is_misordered)
        for slot, row in dict(zip(self._slots[new].tolist(), new.tolist(), strict=True)).items():
            position = self.at(row)
            for nth, (blocks, lines) in enumerate(self.game.tie_breaks(position).values()):
                tie_breaks[nth, slot] = blocks * BLOCK + lines
            is_known[slot] = True
        return tie_breaks.take(self._slots, axis=1)

    def orders(self, rows: int | slice = slice(None)) -> Ints:
        return self._index.orders.take(self._slots[rows], axis=0)

    def _moves(self, actions: Ints) -> MoveArrays:
        children = self._index.children[self._slots, actions]
        return self._moves_to(children.clip(0), children != NO_SLOT)
