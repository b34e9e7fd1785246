"""Every position that a game started by X reaches, by number of marks."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import IO

from tictactable._answers.question import Options
from tictactable._files.output import writer_for
from tictactable._files.results.added import COLUMNS, column_values
from tictactable._games import Game, Player, Position
from tictactable._table.entry import UNREACHABLE
from tictactable._table.indexing import last_count
from tictactable._table.lookup import table_for


def export(
    game: Game, stream: IO[bytes], format_name: str, base: int, advance: Callable[[int], None]
) -> None:
    """`advance` hears how many more of the table's slots are done."""
    table = table_for(game)
    writer = writer_for(format_name, stream, [], COLUMNS, game)
    options, slots = Options(game=game), _alternating(game)
    while chunk := list(islice(slots, 2_000)):
        reached = [
            Position.of(game, *each) for each in chunk if table.entry(*each[1:]) != UNREACHABLE
        ]
        if reached:
            added = [writer.encode(column_values(each, options, base)) for each in reached]
            writer.send(added)
        advance(len(chunk))


def _alternating(game: Game) -> Iterator[tuple[Player, int, int]]:
    """The turn, mover and last player of every board whose counts alternate, reachable or not."""
    for marks in range(game.cells + 1):
        for occupied in combinations([1 << index for index in range(game.cells)], marks):
            for last in map(sum, combinations(occupied, last_count(marks))):
                yield "O" if marks % 2 else "X", sum(occupied) ^ last, last
