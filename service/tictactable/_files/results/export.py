"""Every position that a game started by X reaches, the earliest first."""

from collections.abc import Callable
from itertools import islice
from typing import IO

from tictactable._answers.question import Options
from tictactable._files.output import writer_for
from tictactable._files.results.added import added_columns, column_names
from tictactable._games import Game

_AT_ONCE = 2_000  # rows


def export(
    game: Game, stream: IO[bytes], format_name: str, base: int, advance: Callable[[int], None]
) -> None:
    """`advance` hears how many more positions are written."""
    writer = writer_for(format_name, stream, [], column_names(game), game)
    options, positions = Options(game=game), game.positions()
    while chunk := list(islice(positions, _AT_ONCE)):
        asked = [(each.board, each.turn, each.order) for each in chunk]
        columns, _ = added_columns(asked, options, base)
        writer.send(writer.encode_columns(columns))
        advance(len(chunk))
    writer.finish()
