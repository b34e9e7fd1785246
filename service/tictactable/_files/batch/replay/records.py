"""The record of a game that was read from a file."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tictactable._answers.steps import PlayedGame
from tictactable._files.batch.file_layout import Layout
from tictactable._files.rows.sheet import DataRow
from tictactable._games import Player
from tictactable._memo import memoize
from tictactable._notation.symbols import normalize_heading, read_symbol

NUMBERED_WINNERS = {"0": "draw", "1": "X", "2": "O"}

_WINNER = re.compile(r"(?:player|winner|win)?([xo])(?:wins?|won|haswon)?")
_DRAWS = frozenset(["d", "draw", "drawn", "tie", "tied", "stalemate"])


class GameRecord(NamedTuple):
    """A game of a file, as it was replayed, or else one row with a board of its own."""

    line: int
    row: list[str]  # the last row that it takes
    id: str | int
    agents: dict[Player, str]
    played: PlayedGame
    stands_alone: bool = False  # it belongs to no game
    move_rows: Sequence[DataRow] = ()  # in playing order, if each of its moves has a row

    @property
    def result(self) -> str | None:
        """Return `X`, `O` or `draw` if the replay ends the game, or else None."""
        status, winner, _ = self.played.end.ending
        return None if status == "playing" else winner or "draw"

    def stated_result(self, place: int, is_numbered: bool = False) -> str | None:
        """Return the result that a column gives as a side, an agent or a draw, or else None."""
        cell = name_in(self.row, place)
        sides = [side for side, agent in self.agents.items() if agent == cell]
        if sides:
            return self.result if self.result in sides else sides[0]
        numbered = NUMBERED_WINNERS.get(read_symbol(cell)) if is_numbered else None
        return read_result(cell) or numbered

    def contradicts_winner(self, layout: Layout) -> bool:
        """Return whether this is a finished game, for which the file names another result."""
        if layout.winner_column is None or self.stands_alone or not self.result:
            return False
        stated = self.stated_result(layout.winner_column, layout.has_numbered_winners)
        return stated not in (None, self.result)

    def groups(self, places: Sequence[int]) -> list[tuple[str, ...]]:
        """Return these columns' values for each move, and then for the end. None give no values."""
        if not places:
            return []
        count = len(self.played.steps) + 1
        rows = [row for _, row, _ in self.move_rows[:count]]
        rows += [self.row] * (count - len(rows))
        return [tuple([name_in(row, place) for place in places]) for row in rows]


@memoize(256)
def read_result(cell: str) -> str | None:
    """Return `X`, `O` or `draw` for a cell such as `X wins` or `tie`, or else None."""
    word = normalize_heading(read_symbol(cell))
    winner = _WINNER.fullmatch(word)
    return winner[1].upper() if winner else "draw" if word in _DRAWS else None


def trimmed_cell(row: list[str], place: int | None) -> str:
    """Return a cell without its outer spaces, or an empty string if there is no such column."""
    return row[place].strip() if place is not None and place < len(row) else ""


def name_in(row: list[str], place: int | None) -> str:
    """Return a cell as a name, in which an accent is the same however Unicode spells it."""
    return unicodedata.normalize("NFC", trimmed_cell(row, place))
