"""Parses and writes JSON values, and turns them into the text of cells."""

import json
import marshal
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from typing import Any

import msgspec

from tictactable._errors import TooLarge
from tictactable._memo import memoize

LARGEST_EXACT = 2**53  # a float would round a larger integer
MAX_NESTING = 100

_CACHED_LISTS = 16_384
_LONGEST_CACHED_LIST = 400  # bytes
_NO_SHARING = 2  # a version of marshal's format, in which equal lists give equal bytes
_TOO_DEEP = f"The JSON is nested over {MAX_NESTING} deep. Flatten it."


@dataclass(frozen=True, slots=True)
class ExactNumber:
    """A number that a float would write differently, such as `1.50` or `1e400`."""

    text: str


def _number(text: str) -> float | ExactNumber:
    """Parse a JSON number with a fraction or an exponent, without changing how it is written."""
    value = float(text)
    return value if repr(value) == text else ExactNumber(text)


_decode = json.JSONDecoder(parse_float=_number).decode  # `json.loads`, set up only once
_plain_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode
# This is far quicker, but refuses some of what Python writes, such as NaN and half a character.
_decode_strictly = msgspec.json.Decoder(float_hook=_number).decode


def parse_json(text: str) -> Any:
    """Return the value in a text, or raise `ValueError` if it is invalid or nested too deeply."""
    try:
        value = _decode(text)
    except RecursionError:
        raise TooLarge(_TOO_DEEP) from None
    if text.count("[") + text.count("{") > MAX_NESTING and _is_too_deep(value):
        raise TooLarge(_TOO_DEEP)
    return value


def parse_each(lines: Sequence[str]) -> list[Any]:
    """Parse each line quickly, or raise `ValueError` if one is invalid or needs `parse_json`."""
    is_long = max(map(len, lines), default=0) > 2 * MAX_NESTING
    if is_long and any(line.count("[") + line.count("{") > MAX_NESTING for line in lines):
        raise ValueError("A line may be nested too deeply.")
    return list(map(_decode_strictly, lines))


def _is_too_deep(value: object) -> bool:
    """Return whether a value is nested past the limit."""
    level: list[Any] = [[value]]
    for _ in range(MAX_NESTING + 1):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
    return bool(level)


def json_list(cell: str) -> list[Any] | None:
    """Return a cell parsed as a JSON list, or None if it is not one."""
    with suppress(ValueError):
        return parse_json(cell) if cell.lstrip().startswith("[") else None
    return None


def listed_objects(cell: str) -> list[dict[str, Any]]:
    """Return the objects that a cell lists. A cell of anything else gives none."""
    items = ("{" in cell and json_list(cell)) or []
    return items if all(isinstance(item, dict) for item in items) else []


def flatten(item: Mapping[Any, Any]) -> dict[str, Any]:
    """Return the object with keys such as `input.board` in place of its nested objects."""
    row: dict[str, Any] = {}
    for key, value in item.items():
        if isinstance(value, dict):
            row |= {f"{key}.{path}": each for path, each in flatten(value).items()}
        else:
            row[key] = value
    return row


def to_json(value: object, is_strict: bool = False) -> str:
    """Return the value as JSON. With `is_strict`, NaN becomes null and an infinity becomes text."""
    try:
        return _plain_json(value)
    except (TypeError, ValueError):  # somewhere in it is a value that needs care
        pass
    if isinstance(value, ExactNumber):
        return value.text
    if isinstance(value, dict):
        members = (f"{to_json(key)}: {to_json(each, is_strict)}" for key, each in value.items())
        return "{" + ", ".join(members) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(to_json(each, is_strict) for each in value) + "]"
    if isinstance(value, float):
        word = json.dumps(value)
        return word if not is_strict else "null" if math.isnan(value) else f'"{word}"'
    return _plain_json(str(value))


def cell_text(value: object) -> str:
    """Return a typed value as the text of a cell. A list or an object is written as JSON."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict | list | tuple | bool | float | ExactNumber):
        return to_json(value)
    return "" if value is None else str(value)


def cell_texts(values: Sequence[Any]) -> list[str]:
    """Return `cell_text` of each value in a column."""
    kinds = set(map(type, values))
    if kinds == {str}:
        return list(values)
    if kinds in ({int}, {list}):
        return json_texts(values, is_strict=False)
    return list(map(cell_text, values))


def json_texts(values: Sequence[Any], is_strict: bool) -> list[str]:
    """Return `to_json` of each value in a column. That is quicker where all have one type."""
    kinds = set(map(type, values))
    if kinds == {int}:
        return list(map(str, values))
    if kinds == {str}:
        return list(map(_plain_json, values))
    if kinds == {list}:
        with suppress(ValueError):  # a list holds a value that marshal lacks, such as a date
            keys = map(marshal.dumps, values, repeat(_NO_SHARING))
            return list(map(_list_encoder(is_strict), keys))
    return [to_json(each, is_strict) for each in values]


@cache
def _list_encoder(is_strict: bool) -> Callable[[bytes], str]:
    """Return a memoised `to_json` for marshalled lists. That form is an exact and a quick key."""

    @memoize(_CACHED_LISTS, keeps=lambda marshalled: len(marshalled) <= _LONGEST_CACHED_LIST)
    def encode(marshalled: bytes) -> str:
        return to_json(marshal.loads(marshalled), is_strict)

    return encode
