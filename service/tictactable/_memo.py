"""Remembered results, bounded in their number and in the size of what users put in their keys."""

from collections.abc import Callable
from typing import Any, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_LONGEST = 200  # characters in a key


def is_short_text(key: Any) -> bool:
    """Whether the key is a little text, in one piece or several. Numbers are not: 1 == True."""
    if type(key) is str:
        return len(key) <= _LONGEST
    size = 0
    for part in key:
        if type(part) is str:
            size += len(part)
        elif part is not None:
            return False
    return size <= _LONGEST


class _Memo(dict[_Key, _Value]):
    def __init__(
        self, compute: Callable[[_Key], _Value], entries: int, keeps: Callable[[_Key], bool]
    ) -> None:
        self._compute, self._entries, self._keeps = compute, entries, keeps

    def __missing__(self, key: _Key) -> _Value:
        value = self._compute(key)
        if self._keeps(key):
            if len(self) >= self._entries:
                self.clear()
            self[key] = value
        return value


def remembered(
    entries: int, keeps: Callable[[Any], bool] = is_short_text
) -> Callable[[Callable[[_Key], _Value]], Callable[[_Key], _Value]]:
    """Decorates a function of one hashable argument. A hit is a dict's, and runs no Python."""
    return lambda compute: _Memo(compute, entries, keeps).__getitem__
