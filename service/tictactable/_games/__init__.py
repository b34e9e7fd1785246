"""The rules. `Game` has the operations, and each kind of game is a file. No I/O.

Other packages import from here, and never a kind.
"""

from tictactable._games.game import Ending, Game, Position, Status
from tictactable._games.grid import MAX_CELLS, MIN_SIDE, indexes, marks_of, squares
from tictactable._games.indexing import Indexing, last_count
from tictactable._games.names import CLASSIC, COMMITTED, read_game
from tictactable._games.turns import OTHER, OStarted, Player, Tally

__all__ = [
    "CLASSIC",
    "COMMITTED",
    "MAX_CELLS",
    "MIN_SIDE",
    "OTHER",
    "Ending",
    "Game",
    "Indexing",
    "OStarted",
    "Player",
    "Position",
    "Status",
    "Tally",
    "indexes",
    "last_count",
    "marks_of",
    "read_game",
    "squares",
]
