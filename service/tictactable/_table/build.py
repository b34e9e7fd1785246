"""Runs a solver, and writes its table to a file or compares it with one."""

import errno
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from tictactable._atomic import atomic_write
from tictactable._games import Game
from tictactable._table import backward, fileformat, layers
from tictactable._table.entry import unpack


class Build:
    """One run of the solver. It calls `advance` with each further number of bytes done."""

    def __init__(self, game: Game, advance: Callable[[int], None]) -> None:
        self.game, self._advance = game, advance
        self.positions = 0  # reachable ones
        self.score = 0  # of the empty board

    def write(self, path: Path) -> None:
        """Solve the game and write its table, after checking that the disk has room."""
        path.parent.mkdir(parents=True, exist_ok=True)
        needed, free = fileformat.file_size(self.game), shutil.disk_usage(path.parent).free
        if needed > free:
            raise OSError(
                errno.ENOSPC,
                f"The table needs {needed:,} bytes and {free:,} are free. Make room, "
                "or set TICTACTABLE_DATA to a folder on another disk",
                str(path),
            )
        with atomic_write(path) as file:
            file.writelines(self._file_bytes())

    def matches(self, path: Path) -> bool:
        """Return whether the file is, byte for byte, what `write` would make."""
        if not path.is_file():
            return False
        with path.open("rb") as file:
            starts_alike = all(file.read(len(piece)) == piece for piece in self._file_bytes())
            return starts_alike and not file.read(1)

    def _file_bytes(self) -> Iterator[bytes]:
        """Yield the bytes of the whole file, a piece at a time."""
        return fileformat.encode(self.game, self._entry_bytes())

    def _entry_bytes(self) -> Iterator[bytes]:
        """Yield the bytes of the entries as they are solved, and record `positions` and `score`."""
        solve = layers.solve if self.game.fills_board else backward.solve
        for entries in solve(self.game):
            self.positions += int(np.count_nonzero(entries))
            self.score = unpack(int(entries[-1])).score  # the empty board is the last slot
            self._advance(entries.nbytes)
            yield entries.astype("<u2").tobytes()
