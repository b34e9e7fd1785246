"""Moves as people spell them."""

from tictactable._errors import BadMove, quote
from tictactable._games import Position
from tictactable._reading.symbols import symbol, text_of

_LONGEST_MOVE = 40  # characters


def read_move(position: Position, value: object, base: int) -> int:
    """The action of a legal move that was written counting from `base`. `4.0` is 4."""
    game, word = position.game, "square" if base else "index"
    text = symbol(text_of(value)[:_LONGEST_MOVE])
    if game.ending(position).status != "playing":
        raise BadMove(f"The game is over at {position.board}, so {quote(value)} cannot be played.")
    if not (text.isdecimal() and base <= int(text) < game.cells + base):
        span = f"from {base} to {game.cells - 1 + base}"
        raise BadMove(f"{quote(value)} is not a cell. Give its {word}, {span}.")
    if int(text) - base not in game.moves(position):
        raise BadMove(
            f"{word.capitalize()} {text} is taken on {position.board}. Play an empty cell."
        )
    return int(text) - base
