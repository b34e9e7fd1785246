"""The offline JavaScript engines: the modules in engine/ and a 3x3 game's table, as one file."""

import json
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from tictactable._answers.levels import LEVELS
from tictactable._errors import BadParameter, join_words
from tictactable._games import CLASSIC, Game, Position, read_game
from tictactable._notation.symbols import EMPTIES, SYNONYMS
from tictactable._table.lookup import table_for

# Each module comes after those that it imports. They also import data.js, which `data_module`
# writes, and kind.js, which stands for the last of the game's own modules.
_BEFORE_KIND = ("errors.js", "grid.js", "turns.js", "rules.js")
_IN_A_ROW = ("indexing.js", "k-in-a-row.js")
_SLIDING = ("indexing.js", "three-marks.js", "sliding.js")
ENGINES = {
    read_game("3x3"): _IN_A_ROW,
    read_game("3x3-misere"): _IN_A_ROW,
    read_game("3x3-vanishing"): ("three-marks.js", "vanishing.js"),
    read_game("3x3-sliding"): _SLIDING,
    read_game("3x3-flying"): _SLIDING,
}
_AFTER_KIND = (
    "table.js",
    "symbols.js",
    "brackets.js",
    "drawings.js",
    "cuts.js",
    "boards.js",
    "lists.js",
    "moves.js",
    "replay.js",
    "question.js",
    "levels.js",
    "reasons.js",
    "answers.js",
    "index.js",
)
_ENGINE_HEADER = """\
// tictactable's offline engine: perfect {} play, looked up in the table below. It never searches.
// It gives the same answers and error codes as GET /move. Its source is in tictactable/_js/engine/.
"""
_FIRST_CHARACTER = ord("#")  # the first after the quotation mark, which a string would escape

_INDENT = re.compile(r"^ +", re.MULTILINE)
_COMMENT = re.compile(r"^(//.*|/\*[\s\S]*?\*/)", re.MULTILINE)
_IMPORT = re.compile(r"^import [^;]*;", re.MULTILINE)
_INNER_EXPORT = re.compile(r"^export (?!\{)", re.MULTILINE)


@cache  # the largest takes about a second to make
def engine_js(game: Game = CLASSIC) -> str:
    """Return the source of a game's offline engine, with its table inside."""
    check_has_engine(game)
    modules = [_read(f"engine/{name}") for name in (*_BEFORE_KIND, *ENGINES[game], *_AFTER_KIND)]
    return _ENGINE_HEADER.format(game.name) + bundle([data_module(game), *modules])


def check_has_engine(game: Game) -> None:
    """Raise an error unless the game has an offline engine."""
    if game not in ENGINES:
        names = join_words([each.name for each in ENGINES], "or")
        raise BadParameter(f"{game.name} has no offline engine. Choose {names}.")


def engine_types() -> str:
    """Return the TypeScript declarations of the engines."""
    return _read("engine.d.ts")


def bundle(modules: Iterable[str]) -> str:
    """Join ES modules into one, which exports only what an `export { ... }` list names.

    The modules end up in one scope, so their top-level names must differ, and an import cannot
    rename. Indentation, blank lines and comments that start a line go, even in a template string.
    """
    source = "\n".join(modules)
    for unwanted in (_INDENT, _COMMENT, _IMPORT, _INNER_EXPORT):
        source = unwanted.sub("", source)
    return "".join(f"{line}\n" for line in source.split("\n") if line)


def data_module(game: Game) -> str:
    """Return the source of data.js: the game, its table and the symbols that the parser knows."""
    entries = _entries(game)
    palette = sorted(set(entries.values()))
    characters = {entry: chr(_FIRST_CHARACTER + place) for place, entry in enumerate(palette)}
    slots, character = [], characters[palette[0]]
    for slot in range(max(entries) + 1):  # one that is never read repeats the last, to compress
        character = characters[entries[slot]] if slot in entries else character
        slots.append(character)
    data = {
        "game": _about(game),
        "hasSlides": {each.name: each.has_slides for each in ENGINES},
        "slides": _slides(game),
        "lines": [{"cells": line, "name": game.grid.line_name(line)} for line in game.grid.lines],
        "symmetries": game.grid.symmetries,
        "levels": [level for level in LEVELS if level != "danbot" or game is CLASSIC],
        "empties": sorted(EMPTIES),
        "synonyms": list(SYNONYMS.items()),
        "palette": palette,
        "firstCharacter": _FIRST_CHARACTER,
        "slots": "".join(slots),
    }
    return f"export const DATA = {json.dumps(data, separators=(',', ':'))};"


def _about(game: Game) -> dict[str, object]:
    """Return the facts about a game that the engine needs."""
    return {
        "name": game.name,
        "rule": game.rule,
        "lineWins": game.line_wins,
        "hasSlides": game.has_slides,
    }


def _slides(game: Game) -> list[int]:
    """Return the action of every slide that some position allows, in ascending order."""
    if not game.has_slides:
        return []
    actions = {action for position in game.positions() for action in game.moves(position)}
    return sorted(action for action in actions if game.slide_source(action) is not None)


def _entries(game: Game) -> dict[int, tuple[int, int]]:
    """Return each position's score and traps, keyed by the lowest slot among its symmetries."""
    table, entries = table_for(game), {}
    seen: set[int] = set()
    waiting = [game.start()]
    while waiting:
        position = waiting.pop()
        if game.slot(position) in seen:
            continue
        slots = [game.slot(_image(position, symmetry)) for symmetry in game.grid.symmetries]
        seen.update(slots)
        entry = table.entry(position)
        entries[min(slots)] = entry.score, entry.traps
        if game.ending(position).status == "playing":
            waiting += [game.play(position, action) for action in game.moves(position)]
    return entries


def _image(position: Position, symmetry: list[int]) -> Position:
    """Return the position after a rotation or reflection."""
    board = "".join([position.board[index] for index in symmetry])
    order = [symmetry.index(index) for index in position.order]
    return position.game.position(board, None, position.turn, order or None)


def _read(name: str) -> str:
    """Return the text of a file in this package."""
    return (files(__name__) / name).read_text("utf-8")
