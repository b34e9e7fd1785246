"""Runs a solver, and writes its table to a file or compares it with one."""

import errno
import hashlib
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from tictactable._atomic import atomic_write
from tictactable._errors import BadTable, TooLarge
from tictactable._games import Game
from tictactable._table import backward, format1, format2, large_solver, layers, machine
from tictactable._table.entry import WON, unpack
from tictactable._table.large_solver import SolvedRows
from tictactable._table.lookup import open_table
from tictactable._table.score_table import ScoreTable
from tictactable._table.table_header import Damaged

Advance = Callable[[int], None]  # is called with each further number of the game's slots solved

# A file of format 2 takes less than one byte for this many solved slots, in every game measured.
_SLOTS_FOR_A_BYTE = 40

_SOLVERS = {"backward": backward.solve, "layers": layers.solve}

_Result = TypeVar("_Result")


class Build(ABC):
    """One run of a solver."""

    disk_needed: int  # bytes, at most
    memory_needed: int | None = None  # bytes; None for the small games, which are not checked

    def __init__(self, game: Game) -> None:
        self.game = game
        self.positions = 0  # reachable ones
        self.score = 0  # of the empty board

    def write(self, path: Path, advance: Advance) -> None:
        """Solve the game and write its table, after checking that the machine has room."""
        self._check_memory()
        path.parent.mkdir(parents=True, exist_ok=True)
        if self.disk_needed > (free := shutil.disk_usage(path.parent).free):
            raise OSError(
                errno.ENOSPC,
                f"The table needs {self.disk_needed:,} bytes and {free:,} are free. Make room, "
                "or set TICTACTABLE_DATA to a folder on another disk",
                str(path),
            )
        with atomic_write(path) as file:
            self._write(file, advance)

    def matches(self, path: Path, advance: Advance) -> bool:
        """Solve the game, and return whether the file holds what `write` would put in it."""
        if not path.is_file():
            return False
        self._check_memory()
        return self._matches(path, advance)

    def _check_memory(self) -> None:
        """Raise an error if the solver would run out of memory."""
        if self.memory_needed and self.memory_needed > (available := machine.available_memory()):
            raise TooLarge(
                f"Solving {self.game.name} needs {describe_size(self.memory_needed)} of memory, "
                f"and {describe_size(available)} is available. Close other programs, or build it "
                "on a larger machine and copy the file."
            )

    @abstractmethod
    def _write(self, file: BinaryIO, advance: Advance) -> None:
        """Do the work of `write`."""

    @abstractmethod
    def _matches(self, path: Path, advance: Advance) -> bool:
        """Do the work of `matches`."""


def build_for(game: Game) -> Build:
    """Return a build of the format that suits the game's size."""
    return ScoreBuild(game) if game.is_large else EntryBuild(game)


def describe_size(size: int) -> str:
    """Return a number of bytes as `7.1 GB` or `500 MB`."""
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


class EntryBuild(Build):
    """A build of format 1, which always gives the same bytes."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.disk_needed = format1.file_size(game)

    def _write(self, file: BinaryIO, advance: Advance) -> None:
        file.writelines(format1.encode(self.game, self._entry_bytes(advance)))

    def _matches(self, path: Path, advance: Advance) -> bool:
        pieces = format1.encode(self.game, self._entry_bytes(advance))
        with path.open("rb") as file:
            return all(file.read(len(piece)) == piece for piece in pieces) and not file.read(1)

    def _entry_bytes(self, advance: Advance) -> Iterator[bytes]:
        """Yield the bytes of the entries as they are solved, and record `positions` and `score`."""
        solve = _SOLVERS[self.game.solver]
        for entries in solve(self.game):
            self.positions += int(np.count_nonzero(entries))
            self.score = unpack(int(entries[-1])).score  # the empty board is the last slot
            advance(len(entries))
            yield entries.astype("<u2").tobytes()


class ScoreBuild(Build):
    """A build of format 2, for a game of any size. Its bytes depend on the version of zlib."""

    def __init__(self, game: Game) -> None:
        assert format2.can_hold(game)
        super().__init__(game)
        self.counts = np.zeros(2 * WON + 1, np.int64)  # of the positions, indexed by score + WON
        self._threads = large_solver.threads_for(game, machine.cores(), machine.available_memory())
        self.memory_needed = large_solver.memory_needed(game, self._threads)
        self.disk_needed = game.slots // len(game.grid.symmetries) // _SLOTS_FOR_A_BYTE

    def _write(self, file: BinaryIO, advance: Advance) -> None:
        with closing(self._solve(_blocks_of, advance)) as chunks:
            format2.write(file, self.game, (block for blocks in chunks for block in blocks))

    def _matches(self, path: Path, advance: Advance) -> bool:
        try:
            table = open_table(path, self.game)
            if not isinstance(table, ScoreTable):
                return False
            stored = _digest(_stored_scores(table.index))
        except (BadTable, Damaged):
            return False
        with closing(self._solve(lambda rows: (rows.slots, rows.scores), advance)) as chunks:
            return _digest(chunks) == stored

    def _solve(
        self, convert: Callable[[SolvedRows], _Result], advance: Advance
    ) -> Generator[_Result, None, None]:
        """Yield each chunk of rows as the solver's threads convert it, and keep the counts."""
        chunks = large_solver.solve(self.game, self._threads, lambda rows: (rows, convert(rows)))
        with closing(chunks):
            for rows, converted in chunks:
                self.counts += rows.counts
                self.positions = int(self.counts.sum())
                self.score = int(rows.counts.argmax()) - WON  # the last chunk is the empty board
                advance(rows.work)
                yield converted


def _blocks_of(rows: SolvedRows) -> list[format2.Block]:
    """Return the blocks that hold the rows' scores."""
    size = format2.SCORES_IN_BLOCK
    gaps = np.diff(rows.slots, prepend=0).astype("<u8")
    gaps[::size] = 0  # the index has each block's first slot
    blocks = []
    for start in range(0, len(gaps), size):
        part = slice(start, start + size)
        data = format2.compress(gaps[part].tobytes(), rows.scores[part].tobytes())
        blocks.append(format2.Block(int(rows.slots[start]), data))
    return blocks


def _stored_scores(index: format2.BlockIndex) -> Iterator[tuple[ArrayLike, ArrayLike]]:
    """Yield the slots and the scores of each block of a file."""
    for block, first_slot in enumerate(index.first_slots):
        offsets, scores = index.read_block(block)
        yield np.add(offsets, first_slot), scores


def _digest(parts: Iterable[tuple[ArrayLike, ArrayLike]]) -> bytes:
    """Return a hash of some slots and their scores, which is the same however they are divided."""
    digest = hashlib.sha256()
    for slots, scores in parts:
        digest.update(np.column_stack([slots, scores]).astype(np.int64).tobytes())
    return digest.digest()
