"""The offline JavaScript engine: the modules in engine/ and the 3x3 table, as one file."""

import json
import re
import struct
from collections import Counter
from collections.abc import Iterable
from importlib.resources import files

from tictactable._answers.levels import LEVELS
from tictactable._games import CLASSIC, Game
from tictactable._reading.symbols import EMPTIES, SYNONYMS
from tictactable._table.fileformat import HEADER_BYTES
from tictactable._table.lookup import table_for

# Each comes after those that it imports. They also import data.js, which `data_module` writes.
ENGINE_MODULES = (
    "errors.js",
    "grid.js",
    "rules.js",
    "k-in-a-row.js",
    "table.js",
    "reading.js",
    "moves.js",
    "replay.js",
    "question.js",
    "levels.js",
    "reasons.js",
    "answers.js",
    "index.js",
)
_ENGINE_HEADER = """\
// tictactable's offline engine: perfect 3x3 play, looked up in the table below. It never searches.
// It gives the same answers and error codes as GET /move. Its source is in tictactable/_js/engine/.
"""
_FIRST_CHARACTER = ord("#")  # the first after the quotation mark, which a string would escape

_INDENT = re.compile(r"^ +", re.MULTILINE)
_COMMENT = re.compile(r"^(//.*|/\*[\s\S]*?\*/)", re.MULTILINE)
_IMPORT = re.compile(r"^import [^;]*;", re.MULTILINE)
_INNER_EXPORT = re.compile(r"^export (?!\{)", re.MULTILINE)


def engine_js() -> str:
    modules = [_read(f"engine/{name}") for name in ENGINE_MODULES]
    return _ENGINE_HEADER + bundle([data_module(CLASSIC), *modules])


def engine_types() -> str:
    return _read("engine.d.ts")


def bundle(modules: Iterable[str]) -> str:
    """ES modules joined into one, which exports only what an `export { ... }` list names.

    The modules end up in one scope, so their top-level names must differ, and an import cannot
    rename. Indentation, blank lines and comments that start a line go, even in a template string.
    """
    source = "\n".join(modules)
    for unwanted in (_INDENT, _COMMENT, _IMPORT, _INNER_EXPORT):
        source = unwanted.sub("", source)
    return "".join(f"{line}\n" for line in source.split("\n") if line)


def data_module(game: Game) -> str:
    """The source of data.js: the game, its table and the words that the service knows."""
    lines, entries = _lines_and_entries(game)
    # The commonest come first, so that they get the characters that need no escape.
    palette = [entry for entry, _ in Counter(entries).most_common()]
    characters = {entry: chr(_FIRST_CHARACTER + place) for place, entry in enumerate(palette)}
    data = {
        "game": {"name": game.name, "lineWins": game.line_wins},
        "lines": [{"cells": cells, "name": name} for cells, name in lines.items()],
        "levels": LEVELS,
        "empties": sorted(EMPTIES),
        "synonyms": list(SYNONYMS.items()),
        "palette": palette,
        "firstCharacter": _FIRST_CHARACTER,
        "slots": "".join(characters[entry] for entry in entries),
    }
    return f"export const DATA = {json.dumps(data, separators=(',', ':'))};"


def _lines_and_entries(game: Game) -> tuple[dict[int, str], tuple[int, ...]]:
    """The name of each line, and the entry in each slot of the table."""
    lines = {line: game.grid.line_name(line) for line in game.grid.lines}
    contents = table_for(game).contents  # small, and so checked whole when it is opened
    return lines, struct.unpack_from(f"<{game.slots}H", contents, HEADER_BYTES)


def _read(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")
