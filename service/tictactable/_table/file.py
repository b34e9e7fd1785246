"""An open table file. No byte is used unless its block was checked since the file last changed."""

import mmap
import os
import weakref
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

from tictactable._errors import BadTable
from tictactable._games import Game
from tictactable._table import fileformat, folders

_SMALL_FILE = 1 << 20  # up to this size a file is copied into memory; larger ones are mapped

_Found = TypeVar("_Found")


class TableFile:
    """The bytes of a game's table."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path, self.game = path, game
        self.is_bad = False
        self.stamp: tuple[int, ...] | None = None  # it differs once a mapped file has changed
        self.contents: bytes | mmap.mmap
        self._descriptor: int | None = None  # of a mapped file, which others can still change
        self._checked: set[int] = set()  # blocks
        try:
            with path.open("rb") as file:
                if os.fstat(file.fileno()).st_size <= _SMALL_FILE:
                    self.contents = file.read()
                    fileformat.check_header(self.read, len(self.contents), game)
                    for block in range(fileformat.block_count(game)):
                        fileformat.check_block(self.read, game, block)
                else:
                    self.contents = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                    self._descriptor = os.dup(file.fileno())
                    weakref.finalize(self, os.close, self._descriptor)
        except (fileformat.Damaged, OSError) as error:
            raise self._bad_table(error) from None
        self.check([])

    def read(self, start: int, size: int) -> bytes:
        """Return some bytes, unchecked.

        Reading a mapping kills the process if its file has shrunk, so this asks the system instead.
        Windows has no `pread`, but it does not let a mapped file shrink.
        """
        if self._descriptor is not None and hasattr(os, "pread"):
            return os.pread(self._descriptor, size, start)
        return self.contents[start : start + size]

    def check(self, blocks: Collection[int]) -> None:
        """Raise `BadTable` unless the header and these blocks are sound now."""
        self.checked_read(blocks, lambda: None)

    def checked_read(self, blocks: Collection[int], read: Callable[[], _Found]) -> _Found:
        """Check these blocks, and return what `read` finds in them.

        If the file turns out to have changed, check and read again. One that was only touched or
        renamed then passes as before.
        """
        if self._descriptor is None:  # the copy was checked whole
            return read()
        try:
            while True:
                checked = self._checked
                for block in blocks:
                    if block not in checked:
                        fileformat.check_block(self.read, self.game, block)
                        checked.add(block)
                found, now = read(), os.fstat(self._descriptor)
                stamp = now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns
                if stamp != self.stamp:
                    fileformat.check_header(self.read, now.st_size, self.game)
                    self._checked, self.stamp = set(), stamp
                elif checked is self._checked:  # or else another thread has noticed a change
                    return found
        except (fileformat.Damaged, OSError) as error:
            raise self._bad_table(error) from None

    def _bad_table(self, error: Exception) -> BadTable:
        """Mark the file as bad, and return an error that says how to rebuild it."""
        self.is_bad = True
        fault = f"cannot be read ({error.strerror})" if isinstance(error, OSError) else error
        command = folders.build_command(self.game, self.path.parent)
        return BadTable(f"{self.path} {fault}. To rebuild it, run: {command}")
