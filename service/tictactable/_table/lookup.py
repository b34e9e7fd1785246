"""Finds a game's table and opens it."""

import time
from pathlib import Path

from tictactable._games import CLASSIC, Game
from tictactable._table import folders, format1
from tictactable._table.entry_table import EntryTable
from tictactable._table.file import Stamp, TableFile
from tictactable._table.table import Table

_open: dict[Game, Table] = {}
_sound_blocks: dict[tuple[Game, Stamp], int] = {}  # how many have passed, by the file's stamp


def table_for(game: Game) -> Table:
    """Return the game's table, opening it on first use, and again after any failure."""
    table = _open.get(game)
    if table is None or table.file.is_bad:
        table = _open[game] = open_table(folders.find_table(game), game)
    return table


def open_table(path: Path, game: Game) -> Table:
    """Return the table in a file, read as the format that its header names."""
    file = TableFile(path, game)
    if file.header.version == format1.VERSION:
        return EntryTable(file)
    from tictactable._table.score_table import ScoreTable  # most commands never need it

    return ScoreTable(file)


def check_tables(seconds: float) -> bool:
    """Raise an error if the 3x3 table is missing, or if any table on disk is damaged.

    It spends at most `seconds` on the blocks of large files, and returns whether it has checked
    them all. The next call goes on from where this one stopped.
    """
    deadline = time.monotonic() + seconds
    is_covered = True
    for game in dict.fromkeys([CLASSIC, *folders.built_games()]):
        table = open_table(folders.find_table(game), game)
        key = game, table.file.stamp_at_opening
        for block in range(_sound_blocks.get(key, 0), table.blocks):
            if time.monotonic() >= deadline:
                is_covered = False
                break
            table.check_block(block)
            _sound_blocks[key] = block + 1
    return is_covered
