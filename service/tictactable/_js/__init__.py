"""The offline JavaScript engine: `engine.js`, with the 3x3 table and vocabulary filled in."""

import json
from base64 import b64encode
from importlib.resources import files

from tictactable._answers.levels import LEVELS
from tictactable._games import CLASSIC
from tictactable._reading.symbols import EMPTIES, SYNONYMS
from tictactable._table.fileformat import HEADER_BYTES
from tictactable._table.lookup import table_for


def engine_js() -> str:
    contents = table_for(CLASSIC).contents  # small, and so checked whole when it is opened
    slots = contents[HEADER_BYTES : HEADER_BYTES + 2 * CLASSIC.slots]
    data = {
        "levels": LEVELS,
        "lines": [[line, CLASSIC.grid.line_name(line)] for line in CLASSIC.grid.lines],
        "empties": sorted(EMPTIES),
        "synonyms": list(SYNONYMS.items()),
        "slots": b64encode(slots).decode(),
    }
    return _read("engine.js").replace("/* DATA */ {}", json.dumps(data, separators=(",", ":")))


def engine_types() -> str:
    return _read("engine.d.ts")


def _read(name: str) -> str:
    return (files(__name__) / name).read_text("utf-8")
