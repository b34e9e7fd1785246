"""What the user said about a file, as the options of `analyze` and of `grade`."""

import shlex
from collections.abc import Mapping
from typing import Any, NamedTuple

from tictactable._answers.question import Options
from tictactable._files.layout.headings import is_heading_for
from tictactable._games import CLASSIC, Game, Player
from tictactable._notation.move_lists import Notation
from tictactable._notation.symbols import Marks, normalize_heading

NO_COLUMN = "none"  # as the value of an option, it says that the file has no such column
X_BY_DEFAULT = "Where the counts are equal, X was taken to move. --turn or --turn-column says who."

OptionValues = Mapping[str, Any]  # by the option's name in Python, such as `id_column`


class AnalyzeOptions(NamedTuple):
    """The options of `tictactable analyze` that say how to read a file."""

    options: Options
    board_column: str | None = None
    turn_column: str | None = None
    moved_column: str | None = None
    order_column: str | None = None
    played_column: str | None = None
    squares: bool = False
    restore_zeros: bool = False
    sheet: str | None = None

    @property
    def base(self) -> int:
        """Return the number of the top left cell, which is 0 or 1."""
        return 1 if self.squares else 0

    def with_values(self, values: OptionValues) -> "AnalyzeOptions":
        """Return these options, as if the user had passed the others too."""
        shared = {name: value for name, value in values.items() if name in Options._fields}
        own = {name: value for name, value in values.items() if name not in shared}
        return self._replace(options=self.options._replace(**shared), **own)


class GradeOptions(NamedTuple):
    """The options of `tictactable grade` that say how to read its files."""

    game: Game = CLASSIC
    first: Player | None = None
    turn: Player | None = None
    marks: Marks | None = None
    squares: bool = False
    indexes: bool = False
    moves_as: Notation | None = None
    board_after: bool = False
    mixed: bool = False
    newest_first: bool = False
    moves_column: str | None = None
    row_column: str | None = None
    col_column: str | None = None
    source_column: str | None = None
    board_column: str | None = None
    order_column: str | None = None
    id_column: str | None = None
    x_column: str | None = None
    o_column: str | None = None
    first_column: str | None = None
    winner_column: str | None = None
    turn_column: str | None = None
    agent_column: str | None = None
    ply_column: str | None = None
    valid_column: str | None = None
    group_columns: tuple[str, ...] = ()
    sheet: str | None = None

    @property
    def base(self) -> int | None:
        """Return the number of the top left cell, or None if the user did not say."""
        return int(self.squares) if self.squares or self.indexes else None

    def with_values(self, values: OptionValues) -> "GradeOptions":
        """Return these options, as if the user had passed the others too."""
        return self._replace(**values)

    def describes_play(self) -> bool:
        """Return whether any option bears on which moves are played, and not only on names."""
        names = (
            "game",
            "sheet",
            "x_column",
            "o_column",
            "agent_column",
            "winner_column",
            "group_columns",
        )
        return any(value for name, value in self._asdict().items() if name not in names)

    def is_moves_heading(self, heading: str) -> bool:
        """Return whether this heading or key is one that holds a whole game's moves."""
        if self.moves_column:
            names = self.moves_column, self.moves_column.rpartition(".")[0] or self.moves_column
            if normalize_heading(heading) in map(normalize_heading, names):
                return True
        return is_heading_for("list", heading)


def column_names(request: AnalyzeOptions | GradeOptions) -> list[str]:
    """Return the headings that the options name, including both ends of a run."""
    given = [text for name, text in request._asdict().items() if name.endswith("_column") and text]
    return [name for text in given for name in (text, *text.split("-", 1)) if not name.isdecimal()]


def option_name(name: str) -> str:
    """Return an option as the command line spells it, so that `id_column` gives `--id-column`."""
    return "--" + name.replace("_", "-")


def format_options(values: OptionValues) -> str:
    """Return options as text to paste into a shell."""
    words = []
    for name, value in values.items():
        words.append(option_name(name))
        if value is not True:
            words.append(value.name if isinstance(value, Game) else str(value))
    return shlex.join(words)
