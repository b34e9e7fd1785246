"""Reads a JSON document a value at a time, within the limits on length and nesting."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from tictactable._errors import TooLarge
from tictactable._files.bytes import MAX_LINE_LENGTH, BadFile
from tictactable._files.rows.jsontext import DECODER
from tictactable._files.rows.sheet import as_text

MAX_NESTING = 100

_TOO_DEEP = f"The JSON is nested over {MAX_NESTING} deep. Flatten it."
_CHUNKS_AT_ONCE = 4
_LONGEST_NUMBER_GAP = len("e+")  # what may stand between two digits of one number
_NOT_SPACE = re.compile(r"\S")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')  # an open string is passed once
_FIRST_KEY = re.compile(r'\{\s*"([^"\\]*)"')
_LOOK_AHEAD = 1_000  # characters
_LONGEST_WORD = len("-Infinity")  # a fault this near the end of the text may be only a cut


def is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        if token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
        if depth > MAX_NESTING:
            return True
    return False


class _CutShort(BadFile):
    """A fault that more text may mend."""


class Scanner:
    """JSON's punctuation and whole values, from text that comes in chunks."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self._text = ""  # the part of the document that is in memory
        self._at = 0  # how much of that has been read
        self._lines_gone = 0  # before that part

    def _read_more(self) -> bool:
        """Drops the text that has been read, and tells whether there was more to add."""
        more = "".join(islice(self._chunks, _CHUNKS_AT_ONCE))
        self._lines_gone += self._text.count("\n", 0, self._at)
        self._text = self._text[self._at :] + more
        self._at = 0
        return bool(more)

    def upcoming(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read_more():
                return ""
        self._at = found.start()
        return found[0]

    def take(self, mark: str) -> None:
        if self.upcoming() != mark:
            raise self._fault(f"Expecting {mark!r}", self._at)
        self._at += 1

    def take_end(self) -> None:
        if self.upcoming():
            raise self._fault("Text after the end", self._at)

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

    def each_key(self) -> Iterator[str]:
        """Stops after each key of an object, for the caller to read its value."""
        for _ in self.members("{", "}"):
            key = as_text(self.value())
            self.take(":")
            yield key

    def first_key(self) -> str:
        """Of the upcoming object, which stays unread. Nothing if no object comes."""
        self.upcoming()
        if len(self._text) - self._at < _LOOK_AHEAD:
            self._read_more()
        found = _FIRST_KEY.match(self._text, self._at)
        return found[1] if found else ""

    def value(self) -> Any:
        """The next value. Until it parses, more text is read, for it may only be cut short."""
        self.upcoming()
        while True:
            try:
                value, length = self._decode()
            except _CutShort:
                if len(self._text) - self._at > MAX_LINE_LENGTH:
                    raise TooLarge(
                        f"An item of the JSON is over {MAX_LINE_LENGTH:,} characters long. "
                        "Make the file a list of shorter rows."
                    ) from None
                if not self._read_more():
                    raise
            else:
                may_go_on = len(self._text) - (self._at + length) <= _LONGEST_NUMBER_GAP
                if not (may_go_on and self._read_more()):
                    self._at += length
                    return value

    def _decode(self) -> tuple[Any, int]:
        """The value that starts here, and the length of its text."""
        try:
            value, end = DECODER.raw_decode(self._text, self._at)
        except RecursionError:
            raise TooLarge(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            is_at_end = len(self._text) - error.pos <= _LONGEST_WORD
            is_cut = is_at_end or error.msg.startswith("Unterminated string")
            raise self._fault(error.msg, error.pos, _CutShort if is_cut else BadFile) from None
        except ValueError:  # more digits than Python will read
            raise self._fault("A huge number", 0) from None
        if is_too_deep(self._text[self._at : end]):
            raise TooLarge(_TOO_DEEP)
        return value, end - self._at

    def _fault(self, what: str, at: int, kind: type[BadFile] = BadFile) -> BadFile:
        line = self._lines_gone + self._text.count("\n", 0, at) + 1
        return kind(f"The JSON is not valid at line {line:,}: {what}. Mend it there.")
