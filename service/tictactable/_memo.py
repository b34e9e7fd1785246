"""Remembered results, bounded in their number and in the size of what users put in their keys."""

from collections.abc import Callable
from typing import Any, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_LONGEST_KEY = 200  # characters


def is_short_text(key: Any) -> bool:
    """Whether the key is a little text: a string, or a tuple of strings and Nones.

    A key with a number in it is not, because a dict would take 1, 1.0 and True for one key.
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
    """A dict that computes what it lacks, and starts afresh when it is full."""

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


def remembered(
    entries: int, keeps: Callable[[Any], bool] = is_short_text
) -> Callable[[Callable[[_Key], _Value]], Callable[[_Key], _Value]]:
    """Decorates a function of one hashable argument, to remember up to `entries` results.

    Unlike `functools.lru_cache`, it holds on only to the arguments that `keeps` accepts.
    """

    def decorate(compute: Callable[[_Key], _Value]) -> Callable[[_Key], _Value]:
        return _Memo(compute, entries, keeps).__getitem__

    return decorate
