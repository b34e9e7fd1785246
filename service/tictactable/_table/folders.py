"""Where table files are looked for, where they are built, and the command that builds them."""

import os
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_data_path

from tictactable._errors import BadParameter, NoTable
from tictactable._games import Game, read_game

_PACKAGE = Path(__file__).resolve().parents[1]
CHECKOUT_DATA = _PACKAGE.parents[1] / "data"
_IN_CHECKOUT = (_PACKAGE.parents[1] / "build_table.py").is_file()
COMMITTED_DATA = CHECKOUT_DATA if _IN_CHECKOUT else _PACKAGE / "data"


def chosen_folder() -> Path | None:
    """Return the folder that TICTACTABLE_DATA names, or None if it is not set."""
    name = os.environ.get("TICTACTABLE_DATA")
    return Path(name).expanduser() if name else None


def user_folder() -> Path:
    """Return the user's data folder, where `tictactable build` writes by default."""
    return user_data_path("tictactable", appauthor=False)


def build_folder() -> Path:
    """Return the folder that `tictactable build` writes to."""
    return chosen_folder() or user_folder()


def _folders() -> Iterator[Path]:
    """Yield the folders to search for tables, in order.

    The user's folder comes before the package's, so that a build can replace a damaged copy.
    """
    if chosen := chosen_folder():
        yield chosen
    if _IN_CHECKOUT:
        yield CHECKOUT_DATA
    yield user_folder()
    yield _PACKAGE / "data"


def table_path(folder: Path, game: Game) -> Path:
    """Return the path that the game's table has in this folder."""
    return folder / f"{game.name}.table"


def find_table(game: Game) -> Path:
    """Return the path of the game's table, or raise `NoTable` with the command that builds it."""
    for folder in _folders():
        if os.path.exists(path := table_path(folder, game)):
            return path
    advice = f"Run: {build_command(game, user_folder())}"
    if _IN_CHECKOUT:
        advice += f", or in the checkout: {build_command(game, CHECKOUT_DATA)}"
    raise NoTable(f"The table for {game.name} is not built. {advice}")


def build_command(game: Game, folder: Path) -> str:
    """Return the command that builds a replacement for the game's table in this folder."""
    if folder == CHECKOUT_DATA:
        return f"python build_table.py --game {game.name}"
    return f"tictactable build {game.name}"


def built_games() -> list[Game]:
    """Return every game that has a table file, the smallest first."""
    games = set()
    for folder in _folders():
        for path in folder.glob("*.table"):
            try:
                game = read_game(path.stem)
            except BadParameter:
                continue
            if path == table_path(folder, game):
                games.add(game)
    return sorted(games, key=lambda game: (game.cells, game.name))
