"""Reads a JSON document a value at a time, within the limits on length and nesting."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from tictactable._errors import TooLarge
from tictactable._files.bytes import MAX_LINE_LENGTH, BadFile

MAX_NESTING = 100

_SPACE = re.compile(r"\s*")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')  # an open string is passed once
_DECODER = json.JSONDecoder()


def is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if depth > MAX_NESTING:
            return True
    return False


class Scanner:
    """JSON's punctuation and whole values, from text that comes in chunks."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks, self._text, self._at, self._lines_gone = iter(chunks), "", 0, 0

    def _read_more(self) -> bool:
        more = "".join(islice(self._chunks, 4))
        self._lines_gone += self._text.count("\n", 0, self._at)
        self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def upcoming(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def take(self, mark: str) -> None:
        if self.upcoming() != mark:
            raise self.fault(f"Expecting {mark!r}" if mark else "Text after the end", self._at)
        self._at += len(mark)

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of a list or object, for the caller to read it."""
        self.take(opening)
        while self.upcoming() != closing:
            yield
            if self.upcoming() != closing:
                self.take(",")
        self.take(closing)

    def items(self) -> Iterator[Any]:
        return (self.value() for _ in self.members("[", "]"))

    def value(self) -> Any:
        self.upcoming()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
                if is_too_deep(self._text[self._at : end]):
                    raise RecursionError
            except RecursionError:
                raise TooLarge(f"The JSON is nested over {MAX_NESTING} deep. Flatten it.") from None
            except ValueError as error:
                fault = self.fault(getattr(error, "msg", "A huge number"), getattr(error, "pos", 0))
                if len(self._text) - self._at > MAX_LINE_LENGTH:
                    limit = f"An item is over {MAX_LINE_LENGTH:,} characters long; shorten it."
                    raise BadFile(f"{limit} Or else: {fault}") from None
                if not self._read_more():
                    raise fault from None
            else:
                length = end - self._at
                if len(self._text) - end > 2 or not self._read_more():  # a number may go on
                    self._at += length
                    return value

    def fault(self, what: str, at: int) -> BadFile:
        line = self._lines_gone + self._text.count("\n", 0, at) + 1
        return BadFile(f"The JSON is not valid at line {line:,}: {what}. Mend it there.")
