"""Writes a game's table as one JSON object, so that any language can play with one lookup."""

import json
from collections.abc import Iterator

from tictactable._answers.question import Options
from tictactable._batch.export import position_column_names, position_columns
from tictactable._errors import TooLarge
from tictactable._games import OTHER, Game, Position

_MOST_CELLS = 12  # 4x4 would take about 2 GB
_KEYS = ("move", "outcome", "plies", "best_moves", "safe_moves")
_SWAP_MARKS = str.maketrans("XO", "OX")


def json_table(game: Game) -> bytes:
    """Return an object with an entry, on a line of its own, for each position in play."""
    if game.cells > _MOST_CELLS:
        raise TooLarge(
            f"{game.name} has {game.cells} cells, and one JSON object takes games of up to "
            f"{_MOST_CELLS}. Export it as jsonl, csv, parquet or npz."
        )
    positions = {position.as_line(): position for position in _positions_in_play(game)}
    inputs = [(each.board, each.turn, each.order) for each in positions.values()]
    values, _ = position_columns(inputs, Options(game=game), base=0)
    columns = dict(zip(position_column_names(game), values, strict=True))
    lines = (
        f'"{line}": {json.dumps({key: columns[key][row] for key in _KEYS})}'
        for row, line in enumerate(positions)
    )
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _positions_in_play(game: Game) -> Iterator[Position]:
    """Yield each unfinished position, whoever started. Where marks move, some come twice."""
    for each in game.positions():
        if game.ending(each).status == "playing":
            yield each
            board = each.board.translate(_SWAP_MARKS)
            yield Position(game, board, OTHER[each.turn], each.mover, each.last, each.order)
