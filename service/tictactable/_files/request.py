"""What the user said about a file."""

from collections.abc import Sequence
from typing import NamedTuple

from tictactable._answers.question import Options
from tictactable._reading.symbols import symbol

RESTORE_ZEROS = "If they were dropped, --restore-zeros puts them back."

_IN_PLANES = {
    pair: cell
    for on, off in [("1", "0"), ("true", "false")]
    for pair, cell in [((on, off), "X"), ((off, on), "O"), ((off, off), ".")]
}


class Request(NamedTuple):
    options: Options
    board_column: str | None = None
    turn_column: str | None = None
    order_column: str | None = None
    played_column: str | None = None
    squares: bool = False
    restore_zeros: bool = False
    sheet: str | None = None

    @property
    def base(self) -> int:
        """The number of the top left cell."""
        return 1 if self.squares else 0

    def board_in(self, cells: Sequence[str]) -> str | Sequence[str]:
        """What the parser is given for a row's board columns."""
        size = self.options.game.cells
        if len(cells) == 2 * size:  # a plane for X, then one for O
            return list(map(_cell_of_planes, cells[:size], cells[size:]))
        if len(cells) != 1:
            return cells
        is_padded = self.restore_zeros and cells[0].strip().isdigit()
        return cells[0].strip().zfill(size) if is_padded else cells[0]


def _cell_of_planes(x: str, o: str) -> str:
    """A pair that is no mark stays as it was written, for the parser to refuse."""
    return _IN_PLANES.get((symbol(x), symbol(o))) or f"{x} and {o}"
