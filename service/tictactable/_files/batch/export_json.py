"""Writes a game's table as one JSON object, so that any language can play with one lookup."""

import json

from tictactable._answers.question import Options
from tictactable._errors import TooLarge
from tictactable._files.batch.position_columns import (
    as_columns,
    position_column_names,
    position_columns,
)
from tictactable._games import Game

_MOST_CELLS = 12  # 4x4 would take about 2 GB
_KEYS = ("move", "outcome", "plies", "best_moves", "safe_moves")


def json_table(game: Game) -> bytes:
    """Return an object with an entry, on a line of its own, for each position in play."""
    if game.cells > _MOST_CELLS:
        raise TooLarge(
            f"{game.name} has {game.cells} cells, and one JSON object takes games of up to "
            f"{_MOST_CELLS}. Export it as jsonl, csv, parquet or npz."
        )
    every = game.positions(starters=["X", "O"])
    positions = [each for each in every if game.ending(each).status == "playing"]
    values, _ = position_columns(as_columns(positions), Options(game=game), base=0)
    columns = dict(zip(position_column_names(game), values, strict=True))
    lines = (
        f'"{position.as_line()}": {json.dumps({key: columns[key][row] for key in _KEYS})}'
        for row, position in enumerate(positions)
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()
