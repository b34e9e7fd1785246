"""Finds a game's table, and reads its entries."""

import time
from dataclasses import dataclass

from tictactable._games import CLASSIC, Game, Position
from tictactable._table import folders
from tictactable._table.entry import NO_MOVE, Entry, back_up, unpack
from tictactable._table.file import TableFile
from tictactable._table.fileformat import SLOTS_IN_BLOCK, block_count


@dataclass(slots=True)
class ScoredMove:
    """A legal move with what the table says about it."""

    action: int
    score: int  # for the side that plays it
    traps: int


_open: dict[Game, "Table"] = {}
_sound_blocks: dict[tuple[Game, object], int] = {}  # how many have passed, by the file's stamp


def table_for(game: Game) -> "Table":
    """Return the game's table, opening it on first use, and again after any failure."""
    table = _open.get(game)
    if table is None or table.is_bad:
        table = _open[game] = Table(folders.find_table(game), game)
    return table


def check_tables(seconds: float) -> None:
    """Raise an error if the 3x3 table is missing, or if any table on disk is damaged.

    It spends at most `seconds` on the blocks of large files. The next call goes on from there.
    """
    deadline = time.monotonic() + seconds
    for game in dict.fromkeys([CLASSIC, *folders.built_games()]):
        table = Table(folders.find_table(game), game)
        key = game, table.stamp
        for block in range(_sound_blocks.get(key, 0), block_count(game)):
            if time.monotonic() >= deadline:
                break
            table.read_slot(block * SLOTS_IN_BLOCK)
            _sound_blocks[key] = block + 1


class Table(TableFile):
    """A game's open table, which gives the entry and the moves of each position."""

    def entry(self, position: Position) -> Entry:
        """Return the position's entry."""
        return unpack(self.read_slot(self.game.slot(position)))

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
            reply = unpack(self.read_slot(slot))
            scored.append(ScoredMove(action, back_up(reply.score), reply.traps))
        return scored

    def continuation(self, position: Position) -> list[int]:
        """Return the table's moves for both sides, until the game ends or a position repeats."""
        game = self.game
        played: dict[tuple[int, str], int] = {}  # by the slot and the side to move
        while True:
            slot = game.slot(position)
            code = unpack(self.read_slot(slot)).move
            if code == NO_MOVE or (key := (slot, position.turn)) in played:
                return list(played.values())
            action = played[key] = game.decode_move(position, code)
            position = game.play(position, action)
