"""Writes all that the JavaScript takes from Python, for each ready game. `make js` runs it.

That is the data in generated/, an entry for each game in games/, and the games' exports in the
npm package's package.json.
"""

import json
import shutil
from pathlib import Path

from pack_table import packed_table

from tictactable._answers.levels import DIAL, LEVELS
from tictactable._answers.reasons import kind_of_cell
from tictactable._games import CLASSIC, READY, WITH_ENGINE, Game
from tictactable._js import engine_name
from tictactable._notation.symbols import EMPTIES, SYNONYMS

_HERE = Path(__file__).resolve().parent
_MANIFEST = _HERE.parents[1] / "package.json"
_LOADED_LATER = [game for game in WITH_ENGINE if game is not CLASSIC]

_ENTRY = """\
import {{ createEngine }} from "../engine/index.js";
import {{ KIND }} from "../engine/{js_rules}";
import GAME from "../generated/{name}.json" with {{ type: "json" }};

export {{ TictactableError }} from "../engine/errors.js";
export const {{ analyze, bestMove, readMoves, review, rule }} = createEngine(KIND, GAME);
"""


def main() -> None:
    """Write the two folders afresh, and bring package.json up to date."""
    data = {
        "shared": _shared_data(),
        "engines": {game.name: game.has_slides for game in WITH_ENGINE},
        "titles": {ready.game.name: ready.title for ready in READY},
        **{game.name: _game_data(game) for game in WITH_ENGINE},
    }
    generated = {f"{name}.json": json.dumps(each) for name, each in data.items()}
    _write_folder("generated", generated | {"imports.js": _element_imports()})
    entries = {
        f"{game.name}.js": _ENTRY.format(name=game.name, js_rules=js_rules)
        for game, _, js_rules in READY
    }
    _write_folder("games", entries)
    _write_exports()


def _write_folder(name: str, files: dict[str, str]) -> None:
    """Make a folder here hold these files, and no others."""
    folder = _HERE / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file_name, text in files.items():
        (folder / file_name).write_text(text, "utf-8")


def _shared_data() -> dict[str, object]:
    """Return the dial and the parser's symbols."""
    return {
        "dial": list(DIAL.items()),
        "empties": sorted(EMPTIES),
        "synonyms": list(SYNONYMS.items()),
    }


def _game_data(game: Game) -> dict[str, object]:
    """Return the facts about a game that its engine needs, with its table."""
    grid = game.grid
    return {
        "name": game.name,
        "rule": game.rule,
        "lineWins": game.line_wins,
        "fillsBoard": game.fills_board,
        "hasSlides": game.has_slides,
        "slides": _slides(game),
        "levels": [level for level in LEVELS if level != "danbot" or game is CLASSIC],
        "grid": {
            "rows": grid.rows,
            "cols": grid.cols,
            "lines": [{"cells": line, "name": grid.line_names[line]} for line in grid.lines],
            "symmetries": grid.symmetries,
            "places": [kind_of_cell(game, index) for index in range(grid.cells)],
        },
        "table": packed_table(game),
    }


def _slides(game: Game) -> list[int]:
    """Return the action of every slide that some position allows, in ascending order."""
    if not game.has_slides:
        return []
    actions = {action for position in game.positions() for action in game.moves(position)}
    return sorted(action for action in actions if game.slide_source(action) is not None)


def _element_imports() -> str:
    """Return a module that loads each engine. A bundler follows only paths that are written out."""
    lines = [f'  "{game.name}": () => import("../games/{game.name}.js"),' for game in _LOADED_LATER]
    return "\n".join(["export const IMPORTS = {", *lines, "};\n"])


def _write_exports() -> None:
    """Replace the engines in package.json with those of the ready games."""
    manifest = json.loads(_MANIFEST.read_text("utf-8"))
    exports: dict[str, object] = {}
    for game in WITH_ENGINE:
        built = f"./data/js/{engine_name(game)}"
        exports["." if game is CLASSIC else f"./{game.name}"] = {
            "import": {"types": "./data/js/engine.d.ts", "default": f"{built}.js"},
            "require": {"types": "./data/js/engine.d.cts", "default": f"{built}.cjs"},
        }
    for path, files in manifest["exports"].items():
        if "data/js/engine" not in json.dumps(files):
            exports[path] = files
    _MANIFEST.write_text(json.dumps(manifest | {"exports": exports}, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
