"""What the user said about files of games, and the headings that say it for them."""

import re
from typing import NamedTuple

from tictactable._games import CLASSIC, Game, Player

# Each as `plain` gives it, the surest first.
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


class Request(NamedTuple):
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

    def names_a_list(self, heading: str) -> bool:
        """Whether this heading or key promises a game's moves."""
        if self.moves_column:
            return plain(heading) == plain(self.moves_column)
        return plain(heading) in LIST_HEADINGS


def plain(heading: str) -> str:
    """`Game ID` and `game_id` are one heading."""
    return re.sub(r"[\W_]", "", heading.casefold())
