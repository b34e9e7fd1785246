"""Every position that a game started by X reaches, by number of marks."""

from collections.abc import Callable, Iterator
from itertools import combinations, islice
from typing import IO

from .._answers.question import Options
from .._rules.game import Game
from .._rules.position import Position
from .._table.entry import UNREACHABLE
from .._table.indexing import last_count
from .._table.lookup import table_for
from .columns import COLUMNS, column_values
from .output import writer_for


def export(
    game: Game, stream: IO[bytes], format_name: str, base: int, advance: Callable[[int], None]
) -> None:
    """`advance` hears how many more of the table's slots are done."""
    table = table_for(game)
    writer = writer_for(format_name, stream, [], COLUMNS, game)
    options, slots = Options(game=game), _alternating(game)
    while chunk := list(islice(slots, 2_000)):
        reached = [each for each in chunk if table.entry(each.mover, each.last) != UNREACHABLE]
        if reached:
            added = [writer.encode(column_values(each, options, base)) for each in reached]
            writer.write([], None, added)
        advance(len(chunk))


def _alternating(game: Game) -> Iterator[Position]:
    """Every board whose counts alternate, reachable or not."""
    for marks in range(game.cells + 1):
        for occupied in combinations(range(game.cells), marks):
            all_o = ["O" if index in occupied else "." for index in range(game.cells)]
            taken = sum(1 << index for index in occupied)
            for crosses in combinations(occupied, last_count(marks)):
                cells, x = all_o.copy(), 0
                for index in crosses:
                    cells[index] = "X"
                    x |= 1 << index
                if marks % 2:
                    yield Position(game, "".join(cells), "O", taken ^ x, x)
                else:
                    yield Position(game, "".join(cells), "X", x, taken ^ x)
