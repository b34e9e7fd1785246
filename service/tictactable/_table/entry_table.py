"""Reads a table of format 1, which has an entry for every position."""

import mmap
import threading
from collections.abc import Iterable
from functools import cached_property

from tictactable._games import Position
from tictactable._table import format1
from tictactable._table.entry import NO_MOVE, back_up, unpack
from tictactable._table.file import FAULTS, Stamp, TableFile
from tictactable._table.format1 import BLOCK_BYTES, SLOT_BYTES, SLOTS_IN_BLOCK
from tictactable._table.table import ScoredMove, Table
from tictactable._table.table_header import HEADER_BYTES

_SMALL_FILE = 1 << 20  # up to this size a file is copied into memory whole, and closed
_MOST_COPIED = 1 << 25  # up to this size each block is copied when it is first used


class EntryTable(Table):
    """A table that stores each position's score, move and traps."""

    def __init__(self, file: TableFile) -> None:
        super().__init__(file)
        self.blocks = format1.block_count(self.game)
        self._stamp: Stamp | None = None
        self._checked: set[int] = set()  # the blocks that have passed under this stamp
        self._copied: set[int] = set()
        self._is_copied = format1.file_size(self.game) <= _MOST_COPIED
        self._lock = threading.Lock()
        try:
            self._notice_change()
        except FAULTS as error:
            raise file.bad_table(error) from None
        if format1.file_size(self.game) <= _SMALL_FILE:
            self.copy_with(range(self.blocks))
            file.close()

    def score(self, position: Position) -> int:
        return unpack(self._read_slot(self.game.slot(position))).score

    def move_scores(self, position: Position) -> dict[int, int]:
        slots = self.game.slots_after(position).items()
        return {action: back_up(unpack(self._read_slot(slot)).score) for action, slot in slots}

    def moves(self, position: Position) -> list[ScoredMove]:
        scored = []
        for action, slot in self.game.slots_after(position).items():
            reply = unpack(self._read_slot(slot))
            scored.append(ScoredMove(action, back_up(reply.score), reply.traps))
        return scored

    def move(self, position: Position) -> int | None:
        code = unpack(self._read_slot(self.game.slot(position))).move
        return None if code == NO_MOVE else self.game.decode_move(position, code)

    def continuation(self, position: Position) -> list[int]:
        game = self.game
        played: dict[tuple[int, str], int] = {}  # by the slot and the side to move
        while True:
            slot = game.slot(position)
            code = unpack(self._read_slot(slot)).move
            if code == NO_MOVE or (key := (slot, position.turn)) in played:
                return list(played.values())
            action = played[key] = game.decode_move(position, code)
            position = game.play(position, action)

    def check_block(self, block: int) -> None:
        self._read_slot(block * SLOTS_IN_BLOCK)

    def copy_with(self, blocks: Iterable[int]) -> mmap.mmap:
        """Return our own copy of the slots, after filling in these blocks. The rest may be 0."""
        with self._lock:  # so that two threads do not each make one
            copy = self._copy
        try:
            for block in set(blocks) - self._copied:
                data = format1.checked_block(self.file.read, self.game, block)
                copy[block * BLOCK_BYTES : block * BLOCK_BYTES + len(data)] = data
                self._copied.add(block)
        except FAULTS as error:
            raise self.file.bad_table(error) from None
        return copy

    @cached_property
    def _copy(self) -> mmap.mmap:
        """Return room for all the slots, which takes up memory only where it is written to."""
        return mmap.mmap(-1, SLOT_BYTES * self.game.slots, access=mmap.ACCESS_COPY)

    def _read_slot(self, slot: int) -> int:
        """Return the bits in a slot, after checking its block.

        A table that is too large to copy is read from its file. If that turns out to have changed,
        the block is checked and read again. A file that was only touched or renamed then passes.
        """
        start, block = slot * SLOT_BYTES, slot // SLOTS_IN_BLOCK
        if self._is_copied:
            copy = self._copy if block in self._copied else self.copy_with([block])
            return int.from_bytes(copy[start : start + SLOT_BYTES], "little")
        try:
            while True:
                checked = self._checked
                if block not in checked:
                    format1.checked_block(self.file.read, self.game, block)
                    checked.add(block)
                found = self.file.read(HEADER_BYTES + start, SLOT_BYTES)
                self._notice_change()
                if checked is self._checked:
                    return int.from_bytes(found, "little")
        except FAULTS as error:
            raise self.file.bad_table(error) from None

    def _notice_change(self) -> None:
        """If the file has changed, check its header and size, and start a new set of blocks."""
        stamp = self.file.stamp()
        if stamp != self._stamp:
            format1.check_header(self.file.read, self.file.size(), self.game)
            self._checked, self._stamp = set(), stamp
