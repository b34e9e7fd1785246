"""Finds the distinct items of a column, so that each is parsed only once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress
from itertools import count
from types import NoneType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._table.cell_sets import Ints

_TEXT_TYPES = frozenset([str, bytes, NoneType])  # whose values equal no value of another type
_PLAIN_TYPES = _TEXT_TYPES | {int, float, bool}


def find_distinct(items: NDArray[Any] | list[Any]) -> tuple[list[Any], Ints]:
    """Return the distinct items, and for each item its index among those.

    Python takes `True`, `1` and `1.0` for equal, but they are spelled differently, so here they are
    distinct. An item that is hard to compare, such as a list of lists, is distinct from all others.
    """
    places: Ints
    if isinstance(items, np.ndarray) and items.size == len(items):
        items = items.ravel()
        if items.dtype.kind in "biuf":
            values, places = np.unique(items, return_inverse=True)
            return values.tolist(), places
    listed = items.tolist() if isinstance(items, np.ndarray) else items
    with suppress(TypeError):  # an item that cannot be hashed
        distinct, places = _number_keys(listed, len(listed))
        if _TEXT_TYPES.issuperset(map(type, distinct)) or _has_one_kind_of_number(listed):
            return distinct, places
    keys, places = _number_keys(map(_exact_key, listed), len(listed))
    examples = np.empty(len(keys), np.intp)
    examples[places] = np.arange(len(places))
    return list(map(listed.__getitem__, examples.tolist())), places


def _number_keys(keys: Iterable[Hashable], size: int) -> tuple[list[Any], Ints]:
    """Return the unequal keys in order of appearance, and for each key its index among those."""
    numbers: dict[Hashable, int] = defaultdict(count().__next__)
    places = np.fromiter(map(numbers.__getitem__, keys), np.intp, size)
    return list(numbers), places


def _has_one_kind_of_number(items: list[Any]) -> bool:
    """Return whether the items that are not text are all of one type, which is not a container."""
    kinds = set(map(type, items)) - _TEXT_TYPES
    return len(kinds) == 1 and not issubclass(kinds.pop(), Iterable)


def _exact_key(item: Any) -> Any:
    """Return a key that two items share only if they have the same values of the same types."""
    kind = type(item)
    if kind in _PLAIN_TYPES or isinstance(item, np.generic):
        return kind, item
    if kind in (list, tuple, dict):
        parts = (*item, *item.values()) if kind is dict else tuple(item)
        kinds = tuple(map(type, parts))
        if _PLAIN_TYPES.issuperset(kinds):
            return kind, kinds, parts
    return id(item)
