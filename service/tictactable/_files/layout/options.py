"""What the user said about a file, and the headings that can say it for them."""

from collections.abc import Sequence
from typing import NamedTuple

from tictactable._answers.question import Options
from tictactable._answers.steps import Replayer
from tictactable._games import CLASSIC, Game, Player
from tictactable._notation.symbols import normalize_heading, read_symbol

_IN_PLANES = {
    pair: cell
    for on, off in [("1", "0"), ("true", "false")]
    for pair, cell in [((on, off), "X"), ((off, on), "O"), ((off, off), ".")]
}

# Each as `normalize_heading` gives it, the surest first.
LIST_HEADINGS = (
    *("moves", "movelist", "movesequence", "movehistory", "actions", "history"),
    *("sequence", "squares", "indexes", "plays"),
)
MOVE_HEADINGS = ("cell", "square", "played", "action", "position", "pos", "move", "index", "to")
SOURCE_HEADINGS = ("source", "from")
ROW_HEADINGS = ("row", "moverow", "r")
COL_HEADINGS = ("col", "column", "movecol", "movecolumn", "c")
ID_HEADINGS = (
    *("gameid", "matchid", "episodeid", "gameno", "gamenumber", "gamenum", "gameindex"),
    *("match", "episode", "game", "id"),
)
TURN_HEADINGS = ("side", "mark", "symbol", "player", "tomove", "turn")
AGENT_HEADINGS = ("agent", "model", "bot", "engine", "playername", "agentname", "name", "player")
SIDE_HEADINGS = (  # X's and O's
    ("x", "o"),
    *(
        pair
        for word in ("player", "players", "agent", "agents", "model", "bot", "name")
        for pair in [(f"{word}x", f"{word}o"), (f"x{word}", f"o{word}"), (f"{word}1", f"{word}2")]
    ),
)


class AnalyzeOptions(NamedTuple):
    """The options of `tictactable analyze` that say how to read a file."""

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
        """Return the number of the top left cell, which is 0 or 1."""
        return 1 if self.squares else 0

    def column_options(self) -> dict[str, str | None]:
        """Return what was given for each option that names a column other than the board's."""
        return {
            "--turn-column": self.turn_column,
            "--order-column": self.order_column,
            "--played-column": self.played_column,
        }

    def raw_board(self, cells: Sequence[str]) -> str | Sequence[str]:
        """Return what to give the board parser, from the cells of a row's board columns."""
        size = self.options.game.cells
        if len(cells) == 2 * size:  # a plane for X, then one for O
            return list(map(_cell_of_planes, cells[:size], cells[size:]))
        if len(cells) != 1:
            return cells
        is_padded = self.restore_zeros and cells[0].strip().isdigit()
        return cells[0].strip().zfill(size) if is_padded else cells[0]


def _cell_of_planes(x: str, o: str) -> str:
    """Return the mark for a cell's values in X's plane and in O's.

    An invalid pair is returned as it was written, so that the parser refuses it.
    """
    return _IN_PLANES.get((read_symbol(x), read_symbol(o))) or f"{x} and {o}"


class GradeOptions(NamedTuple):
    """The options of `tictactable grade` that say how to read its files."""

    game: Game = CLASSIC
    first: Player | None = None
    base: int | None = None  # what cells count from, if the user said
    moves_column: str | None = None
    id_column: str | None = None
    x_column: str | None = None
    o_column: str | None = None
    row_column: str | None = None
    col_column: str | None = None
    source_column: str | None = None
    turn_column: str | None = None
    agent_column: str | None = None
    sheet: str | None = None

    def replayer(self, base: int | None, allow_tries: bool = True) -> Replayer:
        """Return a `Replayer` for the games of a file whose cells count from `base`."""
        return Options(first=self.first, game=self.game).replayer(base, allow_tries=allow_tries)

    def is_moves_heading(self, heading: str) -> bool:
        """Return whether this heading or key is one that holds a whole game's moves."""
        if self.moves_column:
            return normalize_heading(heading) == normalize_heading(self.moves_column)
        return normalize_heading(heading) in LIST_HEADINGS
