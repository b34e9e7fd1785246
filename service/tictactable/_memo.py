"""Memoisation that limits both the number of entries and the size of their keys."""

from collections.abc import Callable
from typing import Any, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_LONGEST_KEY = 200  # characters


def is_short_text(key: Any) -> bool:
    """Return whether the key is a short string, or a short tuple of strings and Nones.

    A tuple that holds a number is refused, because a dict treats 1, 1.0 and True as one key.
    """
    if type(key) is str:
        return len(key) <= _LONGEST_KEY
    length = 0
    for part in key:
        if type(part) is str:
            length += len(part)
        elif part is not None:
            return False
    return length <= _LONGEST_KEY


class _Memo(dict[_Key, _Value]):
    """A dict that computes the values that it lacks, and empties itself when it is full."""

    def __init__(
        self, compute: Callable[[_Key], _Value], entries: int, keeps: Callable[[_Key], bool]
    ) -> None:
        self._compute = compute
        self._entries = entries
        self._keeps = keeps

    def __missing__(self, key: _Key) -> _Value:
        value = self._compute(key)
        if self._keeps(key):
            if len(self) >= self._entries:
                self.clear()
            self[key] = value
        return value


def memoize(
    entries: int, keeps: Callable[[Any], bool] = is_short_text
) -> Callable[[Callable[[_Key], _Value]], Callable[[_Key], _Value]]:
    """Return a decorator that caches up to `entries` results of a one-argument function.

    Unlike `functools.lru_cache`, it caches only the arguments for which `keeps` returns true.
    """

    def decorate(compute: Callable[[_Key], _Value]) -> Callable[[_Key], _Value]:
        return _Memo(compute, entries, keeps).__getitem__

    return decorate
