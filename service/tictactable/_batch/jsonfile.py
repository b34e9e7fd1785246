"""JSON and JSON Lines as rows. A document is read an item at a time, so it may be of any size."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from .._answers.question import PARAMETERS
from .._rules.errors import TooLarge, quote
from .._rules.notation import MAX_BOARD_LENGTH
from .head import MAX_COLUMNS
from .sheet import Block, Sheet, as_text
from .source import MAX_LINE_LENGTH, BadFile, line_blocks

MAX_NESTING = 100

Items = Iterator[tuple[int, Any]]  # each with its place in the file

_SPACE = re.compile(r"\s*")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"|[][{}]')
_DECODER = json.JSONDecoder()


class _NotJson(str):
    """A line of JSON Lines that does not parse."""


def json_sheets(head: list[str], chunks: Iterator[str], is_whole: bool) -> Iterator[list[Sheet]]:
    """The text as JSON Lines if it is that, and as one document if it is that."""
    start = "".join(head).lstrip()
    first_line, _, rest = start.replace("\r", "\n").partition("\n")
    is_one_line = not rest.strip()
    is_lines = False
    if len(first_line) <= MAX_LINE_LENGTH:
        lines = [item for _, item in islice(_lines(head), 50) if item is not None]
        is_lines = sum(not isinstance(item, _NotJson) for item in lines) > len(lines) / 2
    if start.startswith(("[", "{")) and (is_one_line or not (is_lines or _closes(first_line))):
        items: list[tuple[int, Any]] = []
        try:
            items.extend(_document(head))
        except BadFile:
            if len(start) <= MAX_BOARD_LENGTH and is_one_line and _closes(start) and not is_lines:
                return  # one board, as some language prints a list
            if is_whole or not items:  # or else the head merely ends inside the document
                raise
        yield _sheets("JSON", "item", items, _document(chunks))
    if is_lines:
        yield _sheets("JSON Lines", "line", list(_lines(head)), _lines(chunks))


def _closes(line: str) -> bool:
    return sum(map(line.count, "[{")) <= sum(map(line.count, "]}"))


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        if depth > MAX_NESTING:
            return True
    return False


def _lines(chunks: Iterable[str]) -> Items:
    for start, lines in line_blocks(chunks):
        for number, line in enumerate(lines, start):
            item: Any = _NotJson(line.rstrip("\r\n")) if line.strip() else None
            if item and not _too_deep(line):
                with suppress(ValueError):
                    parsed = json.loads(line)
                    item = parsed if isinstance(parsed, dict | list | str) else item
            yield number, item


class _Scanner:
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

    def value(self) -> Any:
        self.upcoming()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
                if _too_deep(self._text[self._at : end]):
                    raise RecursionError
            except RecursionError:
                raise TooLarge(f"The JSON is nested over {MAX_NESTING} deep. Flatten it.") from None
            except ValueError as error:
                fault = self.fault(getattr(error, "msg", "A huge number"), getattr(error, "pos", 0))
                if len(self._text) - self._at > MAX_LINE_LENGTH:
                    limit = f"If it is valid, an item is over {MAX_LINE_LENGTH:,} characters long."
                    raise BadFile(f"{fault} {limit}") from None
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


def _document(chunks: Iterable[str]) -> Items:
    """The items of a list, which may stand in an object, as in {"boards": [...]}."""
    scanner = _Scanner(chunks)

    def items() -> Iterator[Any]:
        return (scanner.value() for _ in scanner.members("[", "]"))

    if scanner.upcoming() == "[":
        yield from enumerate(items(), 1)
    else:
        others: dict[str, Any] = {}
        has_rows = False
        for _ in scanner.members("{", "}"):
            _check_keys(others)
            key = as_text(scanner.value())
            scanner.take(":")
            if scanner.upcoming() != "[":
                others[key] = scanner.value()
                continue
            rest = items()
            start = list(islice(rest, 100))
            if not has_rows and key != "board" and any(map(_could_be_a_row, start)):
                has_rows = True
                yield from enumerate(chain(start, rest), 1)
            else:
                others[key] = start + list(islice(rest, 10_000))
                sum(1 for _ in rest)
        if not has_rows:
            yield 1, others
        elif shared := [key for key in others if key in PARAMETERS]:
            raise BadFile(
                f"The JSON has {quote(shared[0])} beside its list of rows. "
                f"Move it into each row, or remove it and pass it as an option."
            )
    scanner.take("")


def _check_keys(keys: Sized) -> None:
    if len(keys) > MAX_COLUMNS:
        raise TooLarge(
            f"The JSON has over {MAX_COLUMNS:,} different keys. Make it a list of rows that share "
            "their keys."
        )


def _could_be_a_row(item: object) -> bool:
    if isinstance(item, str):
        return len(item) >= 9 and not re.search("[acdf-kmp-tv-wyz]", item.lower())
    return isinstance(item, dict | list)


def _sheets(about: str, unit: str, head: list[tuple[int, Any]], items: Items) -> list[Sheet]:
    """Objects have their keys for columns. A list is either one board, or a row of columns."""
    names = list({key: 0 for _, item in head if isinstance(item, dict) for key in item})
    _check_keys(names)

    def sheet(shape: Callable[[Any], Any]) -> Sheet:
        first = list(islice(_blocks(iter(head), shape, names), 20))
        return Sheet(about, first, _blocks(items, shape, names), names or None, unit)

    if names:
        key = "board" if "board" in names else names[0]
        return [sheet(lambda item: item if isinstance(item, dict) else {key: item})]
    return [
        sheet(lambda item: [item]),
        sheet(lambda item: item if isinstance(item, list) else [item]),
    ]


def _blocks(items: Items, shape: Callable[[Any], Any], names: list[str]) -> Iterator[Block]:
    """A block ends once it holds enough text, however large its rows are."""
    known = set(names)
    while True:
        lines, rows, values, faults, size = [], [], [], {}, 0
        for line, item in items:
            value = shape(item)
            row = list(map(as_text, map(value.get, names) if names else value))
            if names and isinstance(item, _NotJson):
                faults[line] = "The line is not a JSON object. Mend it, or remove it."
            late = {k: v for k, v in value.items() if k not in known} if names else None
            row += [as_text(late)] if late else []
            lines.append(line)
            rows.append(row)
            values.append(value)
            if (size := size + len(row) + sum(map(len, row))) > 1 << 15:
                break
        if not lines:
            return
        yield Block(lines, rows, values, faults)
