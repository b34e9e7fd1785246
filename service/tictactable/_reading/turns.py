"""Who moves, as a column of a file or an array says it."""

from tictactable._games import Player
from tictactable._reading.symbols import Marks, symbol

_NUMBERED_PLAYERS: dict[str, Player] = {"1": "X", "2": "O", "-1": "O"}


def read_turn(cell: str, marks: Marks | None) -> Player | None:
    """The player as a letter, as the boards' own mark, or as 1 and 2 or -1."""
    players: dict[str, Player] = {"x": "X", "o": "O"}
    if marks:
        players |= {marks.x: "X", marks.o: "O"}
    if players.get("1") != "O":
        players = _NUMBERED_PLAYERS | players
    return players.get(symbol(cell))
