"""An open table file. Every byte that is used has been checked against its block's checksum.

The file is never mapped into memory, because reading a mapping kills the process if the file has
shrunk.
"""

import mmap
import os
import threading
import weakref
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from tictactable._errors import BadTable
from tictactable._games import Game
from tictactable._table import fileformat, folders
from tictactable._table.fileformat import BLOCK_BYTES, HEADER_BYTES, SLOT_BYTES, SLOTS_IN_BLOCK

_SMALL_FILE = 1 << 20  # up to this size a file is copied into memory whole, and closed
_MOST_COPIED = 1 << 25  # up to this size each block is copied when it is first used


class TableFile:
    """The bytes of a game's table."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path, self.game = path, game
        self.is_bad = False
        self.stamp: tuple[int, ...] | None = None  # it differs once the file has changed
        self._checked: set[int] = set()  # the blocks that have passed under this stamp
        self._copied: set[int] = set()
        self._is_copied = fileformat.file_size(game) <= _MOST_COPIED
        self._lock = threading.Lock()
        try:
            self._file = path.open("rb", buffering=0)
            weakref.finalize(self, self._file.close)
            self._notice_change()
        except (fileformat.Damaged, OSError) as error:
            raise self._bad_table(error) from None
        if fileformat.file_size(game) <= _SMALL_FILE:
            self.copy_with(range(fileformat.block_count(game)))
            self._file.close()

    def read_slot(self, slot: int) -> int:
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
                    fileformat.checked_block(self._read, self.game, block)
                    checked.add(block)
                found = self._read(HEADER_BYTES + start, SLOT_BYTES)
                self._notice_change()
                if checked is self._checked:
                    return int.from_bytes(found, "little")
        except (fileformat.Damaged, OSError) as error:
            raise self._bad_table(error) from None

    def _notice_change(self) -> None:
        """If the file has changed, check its header and size, and start a new set of blocks."""
        now = os.fstat(self._file.fileno())
        stamp = now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns
        if stamp != self.stamp:
            fileformat.check_header(self._read, now.st_size, self.game)
            self._checked, self.stamp = set(), stamp

    def copy_with(self, blocks: Iterable[int]) -> mmap.mmap:
        """Return our own copy of the slots, after filling in these blocks. The rest may be 0."""
        with self._lock:  # so that two threads do not each make one
            copy = self._copy
        try:
            for block in set(blocks) - self._copied:
                data = fileformat.checked_block(self._read, self.game, block)
                copy[block * BLOCK_BYTES : block * BLOCK_BYTES + len(data)] = data
                self._copied.add(block)
        except (fileformat.Damaged, OSError) as error:
            raise self._bad_table(error) from None
        return copy

    @cached_property
    def _copy(self) -> mmap.mmap:
        """Return room for all the slots, which takes up memory only where it is written to."""
        return mmap.mmap(-1, SLOT_BYTES * self.game.slots, access=mmap.ACCESS_COPY)

    def _read(self, start: int, size: int) -> bytes:
        """Return some bytes of the file, unchecked."""
        if hasattr(os, "pread"):  # forked processes share a file's position, and this ignores it
            return os.pread(self._file.fileno(), size, start)
        with self._lock:  # on Windows
            self._file.seek(start)
            return self._file.read(size)

    def _bad_table(self, error: Exception) -> BadTable:
        """Mark the file as bad, and return an error that says how to rebuild it."""
        self.is_bad = True
        fault = f"cannot be read ({error.strerror})" if isinstance(error, OSError) else error
        command = folders.build_command(self.game, self.path.parent)
        return BadTable(f"{self.path} {fault}. To rebuild it, run: {command}")
