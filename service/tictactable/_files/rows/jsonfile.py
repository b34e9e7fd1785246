"""JSON and JSON Lines as rows. A document is read an item at a time, so it may be of any size."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from tictactable._answers.question import PARAMETERS
from tictactable._errors import TooLarge, quote
from tictactable._files.bytes import MAX_LINE_LENGTH, BadFile, line_blocks
from tictactable._files.columns.head import MAX_COLUMNS
from tictactable._files.rows.jsonscan import MAX_NESTING, Scanner, is_too_deep
from tictactable._files.rows.sheet import Block, Sheet, as_text
from tictactable._reading.boards import MAX_BOARD_LENGTH

Items = Iterator[tuple[int, Any]]  # each with its place in the file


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


def _lines(chunks: Iterable[str]) -> Items:
    for start, lines in line_blocks(chunks):
        for number, line in enumerate(lines, start):
            item: Any = _NotJson(line.rstrip("\r\n")) if line.strip() else None
            if item and not is_too_deep(line):
                with suppress(ValueError):
                    parsed = json.loads(line)
                    item = parsed if isinstance(parsed, dict | list | str) else item
            yield number, item


def _document(chunks: Iterable[str]) -> Items:
    """The items of a list, which may stand in an object, as in {"boards": [...]}."""
    scanner = Scanner(chunks)
    yield from enumerate(scanner.items() if scanner.upcoming() == "[" else _rows_in(scanner), 1)
    scanner.take("")


def _rows_in(scanner: Scanner) -> Iterator[Any]:
    """The items of an object's one list of rows. With no such list, the object is the row."""
    others: dict[str, Any] = {}
    rows_key = None
    for _ in scanner.members("{", "}"):
        _check_keys(others)
        key = as_text(scanner.value())
        scanner.take(":")
        if scanner.upcoming() != "[":
            value = scanner.value()
        else:
            rest = scanner.items()
            start = list(islice(rest, 100))
            if key != "board" and rows_key != "boards" and any(map(_could_be_a_row, start)):
                if rows_key is not None:
                    raise BadFile(
                        f"The JSON has rows under both {quote(rows_key)} and {quote(key)}. "
                        "Join the lists, or put each in a file of its own."
                    )
                rows_key = key
                yield from chain(start, rest)
                continue
            value = start + list(islice(rest, 10_000))
            sum(1 for _ in rest)
        others[key] = value if rows_key is None else None
    if rows_key is None:
        yield others
    elif shared := [key for key in others if key in PARAMETERS]:
        raise BadFile(
            f"The JSON has {quote(shared[0])} beside its list of rows. "
            f"Move it into each row, or remove it and pass it as an option."
        )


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
                faults[line] = (
                    f"The line is not a JSON object, or is over {MAX_NESTING} deep. Mend it."
                )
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
