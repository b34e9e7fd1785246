"""/embed.js: the modules in static/element/, as one file."""

from importlib.resources import files

from tictactable._js import bundle

# Each comes after those that it imports.
MODULES = (
    "service.js",
    "oracle.js",
    "record.js",
    "choices.js",
    "words.js",
    "cells.js",
    "palette.js",
    "style.js",
    "view.js",
    "input.js",
    "element.js",
)
# `bundle` drops every import, and this one is of a file that stays apart.
_HEADER = """\
// <tic-tac-toe>: a board and an opponent. engine.js must stand beside this file. Any other game is
// played from its engine-GAME.js if that does too, and else asks the service.
// The source is in tictactable/_web/static/element/.
import * as classicEngine from "./engine.js";
"""


def embed_js() -> str:
    folder = files("tictactable._web") / "static" / "element"
    return _HEADER + bundle((folder / name).read_text("utf-8") for name in MODULES)
