"""The rules."""

from tictactable._games.game import CLASSIC, MAX_CELLS, MIN_SIDE, Game, indexes, read_game
from tictactable._games.position import (
    OTHER,
    OStarted,
    Player,
    Position,
    Status,
    locate,
    marks_of,
    side_to_move,
)

__all__ = [
    "CLASSIC",
    "MAX_CELLS",
    "MIN_SIDE",
    "OTHER",
    "Game",
    "OStarted",
    "Player",
    "Position",
    "Status",
    "indexes",
    "locate",
    "marks_of",
    "read_game",
    "side_to_move",
]
