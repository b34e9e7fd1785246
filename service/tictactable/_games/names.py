"""From a name to its game."""

import re

from tictactable._errors import BadParameter, quote
from tictactable._games.game import Game
from tictactable._games.in_a_row import in_a_row

_IN_A_ROW = re.compile(
    r"(?P<rows>\d{1,9})[x×](?P<cols>\d{1,9})(?:[-_ ]?k(?P<k>\d{1,9}))?(?P<misere>[-_ ]?mis[eè]re)?"
)


def read_game(name: str) -> Game:
    """The game called `ROWSxCOLS[-kK][-misere]`, in any letter case."""
    match = _IN_A_ROW.fullmatch(name.strip().lower())
    if not match:
        raise BadParameter(
            f"{quote(name)} is not a game. Write ROWSxCOLS[-kK][-misere], "
            "such as 3x3, 3x3-misere or 4x4-k3."
        )
    rows, cols = int(match["rows"]), int(match["cols"])
    k = int(match["k"] or min(rows, cols))
    return in_a_row(rows, cols, k, not match["misere"])


CLASSIC = read_game("3x3")
COMMITTED = [CLASSIC, read_game("3x3-misere")]  # their tables come with the package
