"""Reads entries from a table file. No byte is used before its block has been checked."""

import mmap
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tictactable._errors import BadTable
from tictactable._games import Game, Position
from tictactable._table import fileformat, folders
from tictactable._table.entry import NO_MOVE, Entry, back_up, unpack
from tictactable._table.fileformat import HEADER_BYTES, SLOT, SLOTS_IN_BLOCK

_SMALL_FILE = 1 << 20  # up to this size a file is read and checked whole; larger ones are mapped


@dataclass(slots=True)
class ScoredMove:
    """A legal move with what the table says about it."""

    action: int
    score: int  # for the side that plays it
    traps: int


_open: dict[Game, "Table"] = {}


def table_for(game: Game) -> "Table":
    """Return the game's table, opening it on first use. A failure is not cached."""
    table = _open.get(game)
    if table is None:
        table = _open[game] = open_table(game)
    return table


def open_table(game: Game) -> "Table":
    """Open the game's table as it is on disk now, without caching it."""
    return Table(folders.find_table(game), game)


class Table:
    """An open table file."""

    def __init__(self, path: Path, game: Game) -> None:
        self.path, self.game = path, game
        self._checked = [False] * fileformat.block_count(game)
        self.contents: fileformat.Contents
        with self._as_bad_table(), path.open("rb") as file:
            is_small = os.fstat(file.fileno()).st_size <= _SMALL_FILE
            if is_small:
                self.contents = file.read()
            else:
                self.contents = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            fileformat.check_header(self.contents, game)
        if is_small:
            for block in range(len(self._checked)):
                self.check(block)

    def check(self, block: int) -> None:
        """Verify a block against its checksum, unless that has been done already."""
        if not self._checked[block]:
            with self._as_bad_table():
                fileformat.check_block(self.contents, self.game, block)
            self._checked[block] = True

    @contextmanager
    def _as_bad_table(self) -> Iterator[None]:
        """Turn a failure to read the file into a `BadTable` error that says how to rebuild it."""
        try:
            yield
        except (fileformat.Damaged, OSError) as error:
            _open.pop(self.game, None)  # so that a rebuilt file is opened afresh
            fault = f"cannot be read ({error.strerror})" if isinstance(error, OSError) else error
            command = folders.build_command(self.game, self.path.parent)
            raise BadTable(f"{self.path} {fault}. To rebuild it, run: {command}") from None

    def entry(self, position: Position) -> Entry:
        """Return the position's entry."""
        return self._entry_at(self.game.slot(position))

    def _entry_at(self, slot: int) -> Entry:
        """Return the entry in a slot."""
        if not self._checked[slot // SLOTS_IN_BLOCK]:
            self.check(slot // SLOTS_IN_BLOCK)
        [bits] = SLOT.unpack_from(self.contents, HEADER_BYTES + slot * SLOT.size)
        return unpack(bits)

    def move(self, position: Position) -> int | None:
        """Return the action that the table stores, or None on a finished board."""
        code = self.entry(position).move
        return None if code == NO_MOVE else self.game.decode_move(position, code)

    def score(self, position: Position) -> int:
        """Return the position's score, for the side to move."""
        return self.entry(position).score

    def moves(self, position: Position) -> list[ScoredMove]:
        """Return every legal move of a position in play with its score, in order of action."""
        scored = []
        for action, slot in self.game.slots_after(position).items():
            reply = self._entry_at(slot)
            scored.append(ScoredMove(action, back_up(reply.score), reply.traps))
        return scored

    def continuation(self, position: Position) -> list[int]:
        """Return the table's moves for both sides, until the game ends or a position repeats."""
        game = self.game
        played: dict[tuple[int, str], int] = {}  # by the slot and the side to move
        while True:
            slot = game.slot(position)
            code = self._entry_at(slot).move
            if code == NO_MOVE or (key := (slot, position.turn)) in played:
                return list(played.values())
            action = played[key] = game.decode_move(position, code)
            position = game.play(position, action)
