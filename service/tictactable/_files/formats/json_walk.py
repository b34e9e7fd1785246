"""Walks through a JSON document a value at a time, so that it may be of any size."""

import json
import re
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, Protocol

from tictactable._errors import TooLarge
from tictactable._files.sheet import DECODER, MAX_COLUMNS, cell_text
from tictactable._files.source import MAX_LINE_LENGTH, BadFile

MAX_NESTING = 100
MAX_OTHER_ITEMS = 20_000  # of a list that does not hold the rows

_TOO_DEEP = f"The JSON is nested over {MAX_NESTING} deep. Flatten it."
_CHUNKS_AT_ONCE = 4
_LOOK_AHEAD = 1_000  # characters; more than any key that is a board, and any number or word
_SAMPLED_ITEMS = 100  # by which a list of rows is told from other lists
_NOT_SPACE = re.compile(r"\S")
_OPEN_STRING = re.compile(r'"(?:[^"\\]|\\.)*+\\?\Z')
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')  # a string may be unclosed
_FIRST_KEY = re.compile(r'\{\s*"([^"\\]*)"')


@dataclass
class ObjectSoFar:
    """What has been read of a document's outermost object."""

    others: dict[str, Any] = field(default_factory=dict)  # the members that did not hold rows
    row_keys: dict[str, str] = field(default_factory=dict)  # those that did, with their bracket
    cut_key: str | None = None  # the key of a list in `others` that was too long to keep whole


class JsonRules(Protocol):
    """Says where the rows of a JSON file are, which differs between positions and games."""

    depths: tuple[int, ...]  # the depths, to try in turn, to which nested objects give columns

    def is_json_lines(self, items: list[Any]) -> bool:
        """Return whether a file is JSON Lines, given its first lines, most of which parse."""

    def is_plain_text(self, line: str) -> bool:
        """Return whether a first line in brackets may be plain text, if it is not valid JSON."""

    def list_rows(self, items: Iterator[Any]) -> Iterator[Any]:
        """Return the rows of a document that is a list of these items."""

    def is_row_key(self, key: str, seen: ObjectSoFar) -> bool:
        """Return whether this key shows that each member of the outermost object is a row."""

    def holds_keyed_rows(self, key: str, first_key: str, seen: ObjectSoFar) -> bool:
        """Return whether each member of the object under this key is a row."""

    def holds_rows(self, key: str, first_items: list[Any], seen: ObjectSoFar) -> bool:
        """Return whether each item of the list under this key is a row."""

    def remaining_rows(self, seen: ObjectSoFar) -> Iterable[Any]:
        """Return any further rows, once the whole of the outermost object has been read."""

    def row(self, item: Any, key: str | None = None) -> Any:
        """Return the row for an item of a list, or for the member that has this key."""


def walk_rows(chunks: Iterable[str], rules: JsonRules) -> Iterator[Any]:
    """Yield the rows of a JSON document that is a list or an object."""
    scanner = _Scanner(chunks)
    if scanner.next_character() == "[":
        yield from map(rules.row, rules.list_rows(scanner.items()))
    else:
        yield from _object_rows(scanner, rules)
    if scanner.next_character():
        raise scanner.error("Text after the end")


def _object_rows(scanner: "_Scanner", rules: JsonRules) -> Iterator[Any]:
    """Yield the rows of an object. They may be its members, or lie within its members."""
    seen, keys = ObjectSoFar(), scanner.keys()
    for key in keys:
        check_key_count(seen.others)
        if rules.is_row_key(key, seen):
            yield from (rules.row(value, name) for name, value in seen.others.items())
            yield from (rules.row(scanner.value(), name) for name in chain([key], keys))
            return
        bracket = scanner.next_character()
        if bracket == "{" and rules.holds_keyed_rows(key, scanner.first_key(), seen):
            seen.row_keys[key] = bracket
            for name in scanner.keys():  # noqa: SIM118 - the scanner is no dict
                yield rules.row(scanner.value(), name)
        elif bracket == "[":
            items = scanner.items()
            first_items = list(islice(items, _SAMPLED_ITEMS))
            if rules.holds_rows(key, first_items, seen):
                seen.row_keys[key] = bracket
                yield from map(rules.row, chain(first_items, items))
            else:
                seen.others[key] = list(islice(chain(first_items, items), MAX_OTHER_ITEMS))
                if deque(items, maxlen=1):  # skips the rest of the list
                    seen.cut_key = key
        else:
            seen.others[key] = scanner.value()
    yield from rules.remaining_rows(seen)


def check_key_count(keys: Sized) -> None:
    """Raise an error if there are more keys than a file may have columns."""
    if len(keys) > MAX_COLUMNS:
        raise TooLarge(
            f"The JSON has over {MAX_COLUMNS:,} different keys. Make it a list of rows that share "
            "their keys."
        )


def is_too_deep(text: str) -> bool:
    """Return whether JSON text is nested past the limit."""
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


class _Scanner:
    """Reads JSON's punctuation and whole values from text that comes in chunks."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self._text = ""  # the part of the document that is in memory
        self._at = 0  # how much of that has been read
        self._lines_dropped = 0  # the number of lines before that part

    def _read_more(self) -> bool:
        """Drop the text that has been read, add more, and return whether there was any to add."""
        more = "".join(islice(self._chunks, _CHUNKS_AT_ONCE))
        # A final carriage return stays, since the line feed that goes with it may be still to come.
        dropped = len(self._text[: self._at].removesuffix("\r"))
        self._lines_dropped += self._line_ends(dropped)
        self._text, self._at = self._text[dropped:] + more, self._at - dropped
        return bool(more)

    def _line_ends(self, end: int) -> int:
        """Return the number of line ends, of any kind, in the first `end` characters in memory."""
        text = self._text[:end]
        return text.count("\n") + text.count("\r") - text.count("\r\n")

    def error(self, what: str, at: int | None = None) -> BadFile:
        """Return the error for invalid JSON at this offset, or else at the next character."""
        line = self._lines_dropped + self._line_ends(self._at if at is None else at) + 1
        return BadFile(f"The JSON is not valid at line {line:,}: {what}. Mend it there.")

    def next_character(self) -> str:
        """Skip spaces and return the next character without consuming it, or "" at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._read_more():
                return ""
        self._at = found.start()
        if len(self._text) - self._at < _LOOK_AHEAD:
            self._read_more()
        return found[0]

    def _consume(self, character: str) -> None:
        """Consume the next character, which must be this one."""
        if self.next_character() != character:
            raise self.error(f"Expecting {character!r}")
        self._at += 1

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        """Yield before each member of a list or object, which the caller must then read."""
        self._consume(opening)
        while self.next_character() != closing:
            yield
            if self.next_character() != closing:
                self._consume(",")
        self._consume(closing)

    def items(self) -> Iterator[Any]:
        """Yield each item of the next list."""
        return (self.value() for _ in self._members("[", "]"))

    def keys(self) -> Iterator[str]:
        """Yield each key of the next object. The caller must read its value before going on."""
        for _ in self._members("{", "}"):
            key = cell_text(self.value())
            self._consume(":")
            yield key

    def first_key(self) -> str:
        """Return the first key of the next JSON object, without consuming the object."""
        found = _FIRST_KEY.match(self._text, self._at)
        return found[1] if found else ""

    def value(self) -> Any:
        """Consume and return the next value, reading more text if it is not yet all in memory."""
        self.next_character()
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise TooLarge(_TOO_DEEP) from None
            except json.JSONDecodeError as error:
                invalid = self.error(error.msg, error.pos)
                if not (self._may_be_cut_off(error.pos) and self._read_more()):
                    raise invalid from None
            except ValueError:  # an integer with more digits than Python will read
                digits = re.compile(rf"(?<![\d.])\d{{{sys.get_int_max_str_digits() + 1}}}")
                number = digits.search(self._text, self._at)
                raise self.error("A huge number", number.start() if number else None) from None
            else:
                if is_too_deep(self._text[self._at : end]):
                    raise TooLarge(_TOO_DEEP)
                self._at = end
                return value

    def _may_be_cut_off(self, at: int) -> bool:
        """Return whether more text could mend an error at this offset, within the size limit."""
        is_cut_off = len(self._text) - at < _LOOK_AHEAD or _OPEN_STRING.match(self._text, at)
        if is_cut_off and len(self._text) - self._at > MAX_LINE_LENGTH:
            raise TooLarge(
                f"An item of the JSON is over {MAX_LINE_LENGTH:,} characters long. "
                "Make the file a list of shorter rows."
            )
        return bool(is_cut_off)
