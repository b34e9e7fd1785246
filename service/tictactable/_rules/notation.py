"""Reading a board."""

from .errors import BadBoard, quote
from .game import Game


def read_board(board: object, game: Game) -> str:
    """The board as `X`, `O` and `.`, row by row."""
    if isinstance(board, str) and len(board) == game.cells and not board.upper().strip("XO."):
        return board.upper()
    raise BadBoard(f"{quote(board)} is not a board. Write {game.cells} cells as X, O and dots.")
