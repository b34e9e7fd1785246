"""The rules, free of I/O. `Game` has the operations, and each kind of game is a file.

This module finds a game by its name. Other packages import from here, and never from a kind.
"""

import re

from tictactable._errors import BadParameter, Parameter, join_words, quote
from tictactable._games.game import Ending, Game, Position, StatedMove, Status
from tictactable._games.grid import (
    MAX_CELLS,
    MAX_SIDE,
    MAX_SMALL_CELLS,
    SHAPES,
    cell_set,
    describe_squares,
    indexes,
    marks_of,
)
from tictactable._games.in_a_row import in_a_row
from tictactable._games.indexing import Indexing, last_count
from tictactable._games.lone_side import lone_sides
from tictactable._games.playing import play_while_legal
from tictactable._games.ready import CLASSIC, COMMITTED, READY, WITH_ENGINE
from tictactable._games.turns import OTHER, MarkCounts, OStarted, Player

__all__ = [
    "CLASSIC",
    "COMMITTED",
    "MAX_CELLS",
    "MAX_SIDE",
    "MAX_SMALL_CELLS",
    "OTHER",
    "READY",
    "SHAPES",
    "WITH_ENGINE",
    "Ending",
    "Game",
    "Indexing",
    "MarkCounts",
    "OStarted",
    "Player",
    "Position",
    "StatedMove",
    "Status",
    "cell_set",
    "describe_squares",
    "indexes",
    "known_as",
    "last_count",
    "lone_sides",
    "marks_of",
    "play_while_legal",
    "read_game",
]

_IN_A_ROW = re.compile(
    r"(?P<rows>\d{1,9})[x×](?P<cols>\d{1,9})(?:[-_ ]?k(?P<k>\d{1,9}))?(?P<misere>[-_ ]?mis[eè]re)?",
    re.ASCII,
)
_OTHER_KINDS = {game.name: game for game in WITH_ENGINE if not _IN_A_ROW.fullmatch(game.name)}

# A word in what people call a game, and our name for it. Rules differ from place to place, so
# these are not taken as names.
_KNOWN_AS = {
    "infinit|endless|disappear|vanish|fad(e|ing)": "3x3-vanishing",
    "terni|lapilli|holes|fly": "3x3-flying",
    "morris|tapatan|slid": "3x3-sliding",
    "mis[eè]re|reverse": "3x3-misere",
}


def known_as(name: str) -> str | None:
    """Return our name for the game that people may mean by another name, or None."""
    return next((ours for words, ours in _KNOWN_AS.items() if re.search(words, name.lower())), None)


def read_game(name: str) -> Game:
    """Return the game with this name, such as `4x4-k3` or `3x3-vanishing`, in any letter case."""
    lowered = name.strip().lower()
    if match := _IN_A_ROW.fullmatch(lowered):
        rows, cols = int(match["rows"]), int(match["cols"])
        k = int(match["k"] or min(rows, cols))
        return in_a_row(rows, cols, k, not match["misere"])
    if game := _OTHER_KINDS.get(re.sub("[_ ]", "-", lowered).replace("×", "x")):
        return game
    if ours := known_as(name):
        advice = "Try ", Parameter("game", ours), f". {read_game(ours).rule}"
        raise BadParameter(f"{quote(name)} is not a game's name here. ", *advice)
    raise BadParameter(
        f"{quote(name)} is not a game. Write ROWSxCOLS[-kK][-misere], "
        f"such as 3x3, 3x3-misere or 4x4-k3, or one of {join_words(_OTHER_KINDS)}."
    )
