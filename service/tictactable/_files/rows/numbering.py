"""Numbers the distinct keys of a file's rows, so that the work for each key is done once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count, islice
from typing import Generic, TypeVar

_Key = TypeVar("_Key", bound=Hashable)


class Numbering(Generic[_Key]):
    """Gives each distinct key a number, from 0. Past `limit` keys, it starts again."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self.forget()

    def forget(self) -> None:
        """Forget every key, so that the next one is new and gets the number 0."""
        self._numbers: dict[_Key, int] = defaultdict(count().__next__)

    def add(self, keys: Iterable[_Key]) -> tuple[list[int], int, list[_Key]]:
        """Return each key's number, the number at which the new keys start, and those keys."""
        if len(self._numbers) > self._limit:
            self.forget()
        start = len(self._numbers)
        numbers = list(map(self._numbers.__getitem__, keys))
        newest_first = list(islice(reversed(self._numbers), len(self._numbers) - start))
        return numbers, start, newest_first[::-1]
