"""Writes generated/: the tables and facts that the JavaScript engines import. `make js` runs it."""

import json
from pathlib import Path

from tictactable._answers.levels import DIAL, LEVELS
from tictactable._games import CLASSIC, COMMITTED, Game, Position
from tictactable._notation.symbols import EMPTIES, SYNONYMS
from tictactable._table.choice import count_traps
from tictactable._table.lookup import table_for

_FOLDER = Path(__file__).with_name("generated")
_FIRST_CHARACTER = ord("#")  # the first after the quotation mark, which a string would escape


def main() -> None:
    """Write one file for each game, and one for what the games share."""
    files = {"shared": _shared_data()} | {game.name: _game_data(game) for game in COMMITTED}
    _FOLDER.mkdir(exist_ok=True)
    for name, data in files.items():
        (_FOLDER / f"{name}.json").write_text(json.dumps(data), "utf-8")


def _shared_data() -> dict[str, object]:
    """Return the games' names, the dial, the facts of the 3x3 board and the parser's symbols."""
    grid = CLASSIC.grid
    return {
        "hasSlides": {game.name: game.has_slides for game in COMMITTED},
        "dial": list(DIAL.items()),
        "lines": [{"cells": line, "name": grid.line_names[line]} for line in grid.lines],
        "symmetries": grid.symmetries,
        "empties": sorted(EMPTIES),
        "synonyms": list(SYNONYMS.items()),
    }


def _game_data(game: Game) -> dict[str, object]:
    """Return the facts about a game that its engine needs, with its table."""
    return {
        "name": game.name,
        "rule": game.rule,
        "lineWins": game.line_wins,
        "fillsBoard": game.fills_board,
        "hasSlides": game.has_slides,
        "slides": _slides(game),
        "levels": [level for level in LEVELS if level != "danbot" or game is CLASSIC],
        "table": _packed_table(game),
    }


def _packed_table(game: Game) -> dict[str, object]:
    """Return a game's table with one character for each slot, as engine/table.js reads it."""
    entries = _entries(game)
    palette = sorted(set(entries.values()))
    characters = {entry: chr(_FIRST_CHARACTER + place) for place, entry in enumerate(palette)}
    slots, character = [], characters[palette[0]]
    for slot in range(max(entries) + 1):  # one that is never read repeats the last, to compress
        character = characters[entries[slot]] if slot in entries else character
        slots.append(character)
    return {"palette": palette, "firstCharacter": _FIRST_CHARACTER, "slots": "".join(slots)}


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
        is_playing = game.ending(position).status == "playing"
        traps = count_traps(table.move_scores(position).values()) if is_playing else 0
        entries[min(slots)] = table.score(position), traps
        if is_playing:
            waiting += [game.play(position, action) for action in game.moves(position)]
    return entries


def _image(position: Position, symmetry: list[int]) -> Position:
    """Return the position after a rotation or reflection."""
    board = "".join([position.board[index] for index in symmetry])
    order = [symmetry.index(index) for index in position.order]
    return position.game.position(board, None, position.turn, order or None)


if __name__ == "__main__":
    main()
