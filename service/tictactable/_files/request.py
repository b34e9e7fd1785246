"""What the user said about a file."""

from collections.abc import Sequence
from typing import NamedTuple

from tictactable._answers.question import Options

RESTORE_ZEROS = "If they were dropped, --restore-zeros puts them back."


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
        if len(cells) != 1:
            return cells
        is_padded = self.restore_zeros and cells[0].strip().isdigit()
        return cells[0].strip().zfill(self.options.game.cells) if is_padded else cells[0]
