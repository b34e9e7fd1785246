"""Reads the committed build of the engines, the element and the page. `make js` writes it."""

from tictactable._errors import BadParameter, BadTable, join_words
from tictactable._games import CLASSIC, WITH_ENGINE, Game
from tictactable._table.folders import COMMITTED_DATA


def read_built(name: str) -> bytes:
    """Return the contents of a file in `data/js/`."""
    try:
        return (COMMITTED_DATA / "js" / name).read_bytes()
    except FileNotFoundError:
        raise BadTable(
            f"data/js/{name} is missing. Install tictactable from a copy that has data/js/."
        ) from None


def engine_name(game: Game) -> str:
    """Return the name of a game's built engine, without a suffix."""
    if game not in WITH_ENGINE:
        names = join_words([each.name for each in WITH_ENGINE], "or")
        raise BadParameter(f"{game.name} has no offline engine. Choose {names}.")
    return "engine" if game is CLASSIC else f"engine-{game.name}"
