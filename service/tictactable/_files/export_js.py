"""Chooses the built JavaScript file that `export` writes, so that it suits the output's name."""

from contextlib import suppress
from pathlib import Path

from tictactable._errors import BadParameter
from tictactable._games import CLASSIC, Game, read_game
from tictactable._js import engine_name

# These names stand for something other than an engine. Each has a built file for some suffixes.
_ELEMENT = {".js": "embed.js", ".d.ts": "embed.d.ts"}
_OTHER_FILES = {"embed": _ELEMENT, "element": _ELEMENT, "standalone": {".js": "standalone.js"}}

# What the user must export next, since these files import another.
NEEDED_BESIDE = {"embed.js": "engine.js", "embed.d.ts": "engine.d.ts"}


def built_file_for(output: Path | None, format_name: str, game: Game | None) -> str:
    """Return the name of the built file to write, in the format `js` or `d.ts`.

    A name that the service uses, such as `embed.js` or `engine-3x3-misere.js`, gets that file.
    Any other name gets the engine of `game`, which is None if the user chose none.
    """
    name = output.name.lower().removesuffix(".gz") if output else ""
    stem = name.partition(".")[0]
    suffix = ".cjs" if format_name == "js" and name.endswith(".cjs") else f".{format_name}"
    named_game = _game_in_name(stem)
    if game and named_game and game is not named_game:
        raise BadParameter(
            f"{name} is not the engine of {game.name}. Leave out --game, or name the file "
            f"{engine_name(game)}{suffix}."
        )
    if stem not in _OTHER_FILES:
        engine = engine_name(game or named_game or CLASSIC)
        return "engine.d.ts" if format_name == "d.ts" else engine + suffix
    if suffix not in _OTHER_FILES[stem]:
        raise BadParameter(f"Only the npm package has {name}. Install that, or export {stem}.js.")
    return _OTHER_FILES[stem][suffix]


def _game_in_name(stem: str) -> Game | None:
    """Return the game that a file of this name is known to play, or None if it could be any."""
    if stem.startswith("engine-"):
        with suppress(BadParameter):  # engine-old is a name of the user's own
            return read_game(stem.removeprefix("engine-"))
    return CLASSIC if stem in _OTHER_FILES else None
