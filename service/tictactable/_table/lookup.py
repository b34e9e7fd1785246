"""Reading entries from a table file. No byte is used before its block has been checked."""

import mmap
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tictactable._errors import BadTable
from tictactable._games import Game, Position, indexes
from tictactable._table import fileformat, folders
from tictactable._table.entry import NO_MOVE, back_up, move_of, score_of, slips_of
from tictactable._table.fileformat import BLOCK_BYTES, HEADER_BYTES
from tictactable._table.indexing import index_for

_SMALL_FILE = 1 << 20  # up to this size a file is read and checked whole; larger ones are mapped

# A legal move: its index, its score for the side that plays it, and its traps.
Scored = tuple[int, int, int]

_open: dict[Game, "Table"] = {}  # bounded: there are 54 games


def table_for(game: Game) -> "Table":
    """The game's table. Failures are not remembered, so a later build is found."""
    table = _open.get(game)
    if table is None:
        table = _open[game] = Table(folders.find(game), game)
    return table


class Table:
    def __init__(self, path: Path, game: Game) -> None:
        self.path, self.game = path, game
        self._slot = index_for(game.cells).slot
        self._checked = bytearray(fileformat.block_count(game))
        self.contents: fileformat.Contents
        with self._reporting(), path.open("rb") as file:
            is_small = os.fstat(file.fileno()).st_size <= _SMALL_FILE
            if is_small:
                self.contents = file.read()
            else:
                self.contents = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            fileformat.check_header(self.contents, game)
        for block in range(len(self._checked) if is_small else 0):
            self.check(block)

    def check(self, block: int) -> None:
        if not self._checked[block]:
            with self._reporting():
                fileformat.check_block(self.contents, self.game, block)
            self._checked[block] = True

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (fileformat.Damaged, OSError) as error:
            _open.pop(self.game, None)  # so that a rebuilt file is opened afresh
            fault = f"cannot be read ({error.strerror})" if isinstance(error, OSError) else error
            command = folders.build_command(self.game, self.path.parent)
            raise BadTable(f"{self.path} {fault}. To rebuild it, run: {command}") from None

    def entry(self, mover: int, last: int) -> int:
        offset = 2 * self._slot(mover, last)
        if not self._checked[offset // BLOCK_BYTES]:
            self.check(offset // BLOCK_BYTES)
        offset += HEADER_BYTES
        return self.contents[offset] | self.contents[offset + 1] << 8

    def move(self, position: Position) -> int | None:
        """The table's move, or None on a finished board."""
        move: int = move_of(self.entry(position.mover, position.last))
        return None if move == NO_MOVE else move

    def score(self, position: Position) -> int:
        score: int = score_of(self.entry(position.mover, position.last))
        return score

    def moves(self, position: Position) -> list[Scored]:
        """Every legal move of a position in play, by index."""
        mover, last = position.mover, position.last
        scored = []
        for index in indexes(position.empty):
            child = self.entry(last, mover | 1 << index)
            scored.append((index, back_up(score_of(child)), slips_of(child)))
        return scored

    def continuation(self, position: Position) -> list[int]:
        """The table playing itself to the end."""
        mover, last = position.mover, position.last
        played = []
        while (move := move_of(self.entry(mover, last))) != NO_MOVE:
            played.append(move)
            mover, last = last, mover | 1 << move
        return played
