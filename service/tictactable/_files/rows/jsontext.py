"""JSON values from text and back, with each number as it was written."""

import json
import math
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Number:
    """A number that a float would write differently, such as `1.50` or `1e400`."""

    text: str


def _number(text: str) -> float | Number:
    value = float(text)
    return value if repr(value) == text else Number(text)


DECODER = json.JSONDecoder(parse_float=_number)
_plain_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def to_json(value: object, is_strict: bool = False) -> str:
    """Strict JSON lacks NaN, which becomes null, and the infinities, which become text."""
    try:
        return _plain_json(value)
    except (TypeError, ValueError):  # somewhere in it is a value that needs care
        pass
    if isinstance(value, Number):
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
