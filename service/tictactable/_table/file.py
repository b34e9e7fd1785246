"""An open table file, of either format.

The file is never mapped into memory, because reading a mapping kills the process if the file has
shrunk.
"""

import os
import threading
import weakref
from pathlib import Path

from tictactable._errors import BadTable
from tictactable._games import Game
from tictactable._table import folders
from tictactable._table.table_header import Damaged, read_header

FAULTS = (Damaged, OSError)  # what reading a table may raise, and `bad_table` takes

Stamp = tuple[int, int, int, int]  # it differs once a file has been changed or replaced


class TableFile:
    """A file that has a sound header for a game's table."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path, self.game = path, game
        self.is_bad = False
        self._lock = threading.Lock()
        try:
            self._file = path.open("rb", buffering=0)
            self.close = weakref.finalize(self, self._file.close)
            self.stamp_at_opening = self.stamp()
            self.header = read_header(self.read, game)
        except FAULTS as error:
            raise self.bad_table(error) from None

    def stamp(self) -> Stamp:
        """Return the file's stamp as it is now."""
        now = os.fstat(self._file.fileno())
        return now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns

    def size(self) -> int:
        """Return the file's size as it is now."""
        return os.fstat(self._file.fileno()).st_size

    def read(self, start: int, size: int) -> bytes:
        """Return some bytes of the file, unchecked."""
        if hasattr(os, "pread"):  # forked processes share a file's position, and this ignores it
            return os.pread(self._file.fileno(), size, start)
        with self._lock:  # on Windows
            self._file.seek(start)
            return self._file.read(size)

    def bad_table(self, error: Exception) -> BadTable:
        """Mark the file as bad, and return an error that says how to rebuild it."""
        self.is_bad = True
        fault = f"cannot be read ({error.strerror})" if isinstance(error, OSError) else error
        command = folders.build_command(self.game, self.path.parent)
        return BadTable(f"{self.path} {fault}. To rebuild it, run: {command}")
