"""Checks that each row is of the game that is being played, where a column names its rules."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from tictactable._errors import Error, quote
from tictactable._files.batch.file_layout import Layout
from tictactable._files.rows.sheet import RowBlock, cell_at
from tictactable._games import Game, known_as, read_game
from tictactable._memo import memoize


@memoize(256)
def game_named(cell: str) -> Game | None:
    """Return the game that a cell names, by our name or by a word such as `misere`, or None."""
    with suppress(Error):
        return read_game(cell)
    name = known_as(cell)
    return read_game(name) if name else None


def with_rules_checked(blocks: Iterable[RowBlock], layout: Layout) -> Iterator[RowBlock]:
    """Yield the blocks, with a fault for each row that names other rules."""
    place = layout.rules_column
    for block in blocks:
        if place is not None:
            block.faults = dict(block.faults)
            for line, row in zip(block.lines, block.rows, strict=True):
                name = cell_at(row, place).strip()
                if name and game_named(name) != layout.game:
                    fault = f"The row's game is {quote(name)}, but --game is {layout.game.name}."
                    block.faults[line] = fault
        yield block
