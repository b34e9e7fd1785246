"""Parses a value that can only mean one move, such as what a player typed."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from tictactable._errors import BadMove
from tictactable._notation.containers import to_python
from tictactable._notation.moves import MAX_MOVE_LENGTH, NotAMove, ParsedMove, read_move
from tictactable._notation.symbols import normalize_text

_MOST_BRACKETS = 4  # around one move
_BARE_PAIR = re.compile(r"(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)\Z")


def read_one_move(value: object) -> ParsedMove:
    """Parse a value that can only mean one move, so that `1 3` is a row and a column."""
    move = unwrapped(value)
    with suppress(BadMove, ValueError, RecursionError):
        if isinstance(move, Mapping):
            return read_move({key: _as_one_item(each) for key, each in move.items()})
        return read_move(_as_one_item(move))
    raise NotAMove.about(value)


def unwrapped(value: object) -> object:
    """Return the object or list that a text prints, and the item of a list that has only one."""
    move = to_python(value)
    if isinstance(move, str) and move.lstrip()[:1] in ("[", "{") and re.search("[\"']", move):
        with suppress(ValueError, RecursionError):
            move = json.loads(move if '"' in move else move.replace("'", '"'))
    return move[0] if isinstance(move, list | tuple) and len(move) == 1 else move


def _as_one_item(value: object) -> object:
    """Return short text without brackets around it, but with brackets around a row and a column."""
    if not isinstance(value, str) or len(value) > MAX_MOVE_LENGTH:
        return value
    text = normalize_text(value).strip()
    for _ in range(_MOST_BRACKETS):
        if text[:1] + text[-1:] in ("[]", "()"):
            text = text[1:-1].strip()
    return _BARE_PAIR.sub(r"(\1,\2)", text)
