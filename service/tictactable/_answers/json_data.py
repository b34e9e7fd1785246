"""Turns a result into the lists and dicts of its JSON."""

from collections.abc import Collection
from dataclasses import is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from tictactable._games import Game

OPTIONAL_KEYS = ("action", "source", "order")  # that the JSON of only some games has


def unused_keys(game: Game) -> Collection[str]:
    """Return those of `OPTIONAL_KEYS` that a game's JSON leaves out."""
    if game.fills_board:
        return OPTIONAL_KEYS
    return () if game.keeps_order else ("order",)


def as_json(result: Any, left_out: Collection[str] = ()) -> dict[str, Any]:
    """Return a result as JSON data, with dicts for its dataclasses and lists for its tuples."""
    data: dict[str, Any] = vars(result).copy()
    for name in left_out:
        data.pop(name, None)
    result_class: type = type(result)
    for name in _nested_fields(result_class):
        value = data.get(name)
        if isinstance(value, tuple):
            data[name] = [each if type(each) is int else as_json(each, left_out) for each in value]
        elif value is not None:
            data[name] = as_json(value, left_out)
    return data


@cache
def _nested_fields(result_class: type) -> list[str]:
    """Return the names of the fields that may hold a tuple or another result."""

    def is_nested(kind: object) -> bool:
        return (
            get_origin(kind) is tuple or is_dataclass(kind) or any(map(is_nested, get_args(kind)))
        )

    return [name for name, kind in get_type_hints(result_class).items() if is_nested(kind)]
