"""What one cell of a file says: a side, a move, or a game's moves."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from tictactable._errors import BadMove, Error
from tictactable._files.games.request import AGENT_HEADINGS, TURN_HEADINGS, Request, plain
from tictactable._files.rows.jsonscan import is_too_deep
from tictactable._files.rows.sheet import as_text
from tictactable._games import Player
from tictactable._memo import remembered
from tictactable._reading.moves import (
    Logged,
    Written,
    as_written,
    is_padding,
    logged_moves,
    read_move,
)
from tictactable._reading.replay import fitting_bases
from tictactable._reading.symbols import symbol

_SIDES: dict[str, Player] = {"x": "X", "o": "O", "1": "X", "2": "O"}

_plain_key = remembered(1_024)(plain)


def side_in(cell: str) -> Player | None:
    return _SIDES.get(symbol(cell))


@remembered(4_096)
def move_in(cells: tuple[str, ...]) -> Written:
    """The move in a player and a source, which may be blank, then a cell or a row and a column."""
    turn, source, *place = cells
    is_bare_pair = len(place) == 1 and place[0].count(",") == 1 and place[0].strip()[0].isdigit()
    if is_bare_pair:
        place = place[0].split(",")
    move = read_move(place[0] if len(place) == 1 else place)
    if not is_padding(source):
        move = read_move({"source": source, "index": move.text})
    if not turn.strip():
        return move
    if side := side_in(turn):
        return move._replace(player=side)
    raise BadMove(f"The player must be X or O, or 1 or 2, not {turn[:20]!r}.")


def game_in(cell: str, request: Request) -> tuple[Sequence[Logged], Sequence[str]]:
    """The moves, and who made each if they are objects that say."""
    items = _json_list(cell) if cell.startswith("[") else None
    if items is None:
        return logged_moves(cell), ()
    if not (items and all(isinstance(item, dict) for item in items)):
        return logged_moves(items), ()
    moves, agents = zip(*(_move_object(item, request) for item in items), strict=True)
    return logged_moves(moves), agents


def _json_list(text: str) -> list[Any] | None:
    with suppress(ValueError):
        return None if is_too_deep(text) else list(json.loads(text))
    return None


def _move_object(item: dict[str, Any], request: Request) -> tuple[dict[str, Any], str]:
    """The object with the keys that the move reader knows, and its agent."""
    fields = {_plain_key(key): value for key, value in item.items()}

    def texts(option: str | None, usual: Sequence[str]) -> list[str]:
        keys = [_plain_key(option)] if option else usual
        return [as_text(fields[key]) for key in keys if key in fields]

    # `turn` is often the move's number, so there only a letter is a side.
    turn_keys = [key for key in TURN_HEADINGS if key != "turn"]
    sides = filter(None, map(side_in, texts(request.turn_column, turn_keys)))
    names = texts(request.agent_column, AGENT_HEADINGS)
    agent = next((name for name in names if request.agent_column or not side_in(name)), "")
    move = {"position": fields.get("pos")} | fields | {"player": next(sides, None)}
    if request.row_column and request.col_column:
        move["row"] = fields.get(_plain_key(request.row_column))
        move["col"] = fields.get(_plain_key(request.col_column))
    if request.source_column:
        move["source"] = fields.get(_plain_key(request.source_column))
    return move, agent


def readable(moves: Sequence[Logged]) -> list[Written]:
    """The moves up to the first that cannot be read."""
    found: list[Written] = []
    with suppress(BadMove):
        found.extend(map(as_written, moves))
    return found


def count_on_board(moves: Sequence[Logged], request: Request) -> int:
    return sum(1 for move in readable(moves) if fitting_bases(request.game, move))


def count_in(cell: str, request: Request) -> int:
    """How many moves on the board a cell holds, if it is read as a game."""
    try:
        return count_on_board(game_in(cell, request)[0], request)
    except Error:
        return 0


def is_one_move(cell: str, request: Request) -> bool:
    return count_on_board([cell], request) == 1
