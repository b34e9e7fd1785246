"""Reads the name of `export`'s output, so that no file is written under the name of another."""

from contextlib import suppress
from pathlib import Path

from tictactable._errors import BadParameter
from tictactable._games import CLASSIC, Game, read_game
from tictactable._js import engine_name

# The built files that hold the element, by the stem and then by the suffix of the output's name.
_ELEMENT_FILES = {
    "embed": {".js": "embed.js", ".d.ts": "embed.d.ts"},
    "standalone": {".js": "standalone.js"},
}


def game_to_export(output: Path | None, format_name: str, chosen: Game | None) -> Game:
    """Return the chosen game, or else that of a name such as `3x3-misere.csv`, or else 3x3."""
    named = _game_in_name(_stem(output), format_name)
    if chosen and named and chosen is not named:
        prefix = "engine-" if format_name in ("js", "d.ts") else ""
        raise BadParameter(
            f"{output} is a name for {named.name}, not for {chosen.name}. Leave out --game, or "
            f"name the file {prefix}{chosen.name}.{format_name}."
        )
    return chosen or named or CLASSIC


def built_file_for(output: Path | None, format_name: str, game: Game) -> str:
    """Return the name of the built file to write, in the format `js` or `d.ts`."""
    stem, engine = _stem(output), engine_name(game)
    is_commonjs = output and ".cjs" in Path(output.name.lower()).suffixes
    suffix = ".cjs" if format_name == "js" and is_commonjs else f".{format_name}"
    if stem not in _ELEMENT_FILES:
        return "engine.d.ts" if format_name == "d.ts" else engine + suffix
    if suffix not in _ELEMENT_FILES[stem]:
        raise BadParameter(
            f"{stem}{suffix} cannot be exported. Install the npm package, or export {stem}.js."
        )
    return _ELEMENT_FILES[stem][suffix]


def describe_built_file(name: str, game: Game, output: Path) -> str:
    """Return a sentence on what an exported file holds, and on any file that it imports."""
    stem, _, suffix = name.partition(".")
    if stem == "standalone":
        return "Wrote the element, with the engine of 3x3."
    what = "the element" if stem == "embed" else f"the engine of {game.name}"
    wrote = f"Wrote the types of {what}." if suffix == "d.ts" else f"Wrote {what}."
    if stem == "embed":
        return f"{wrote} Export {output.with_name(f'engine.{suffix}')} too, which it imports."
    return wrote


def _stem(output: Path | None) -> str:
    """Return a file's name in lower case, without any of its suffixes."""
    return output.name.lower().partition(".")[0] if output else ""


def _game_in_name(stem: str, format_name: str) -> Game | None:
    """Return the game that a file's name stands for, or None if it could be any."""
    if format_name in ("js", "d.ts") and stem in _ELEMENT_FILES:
        return CLASSIC
    with suppress(BadParameter):  # a name such as engine-old is the user's own
        return read_game(stem.removeprefix("engine-"))
    return None
