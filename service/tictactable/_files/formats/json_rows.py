"""Reads JSON and JSON Lines as rows. An object's keys are its columns."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any

from tictactable._files.formats.json_walk import (
    MAX_NESTING,
    JsonRules,
    check_key_count,
    is_too_deep,
    walk_rows,
)
from tictactable._files.sheet import DECODER, HEAD_BLOCKS, MAX_COLUMNS, RowBlock, Sheet, cell_text
from tictactable._files.source import HEAD_SIZE, MAX_LINE_LENGTH, BadFile, numbered_lines

_Items = Iterable[tuple[int, Any]]  # each item with its number in the file

_SAMPLED_LINES = 50  # by which JSON Lines is recognised
_BLOCK_SIZE = 32_768  # characters and cells
_NOT_AN_OBJECT = f"The line is not a JSON object, or is over {MAX_NESTING} deep. Mend it."


class _InvalidLine(str):
    """A line of JSON Lines that does not parse."""


def json_sheets(
    head: list[str], chunks: Iterator[str], rules: JsonRules, is_whole: bool
) -> Iterator[list[Sheet]]:
    """Yield the text's sheets as one JSON document, and as JSON Lines, where it is either.

    `head` is the start of `chunks`, and `is_whole` says whether it is all of them.
    """
    first_line, _, rest = "".join(head).lstrip().replace("\r", "\n").partition("\n")
    is_lines = len(first_line) <= MAX_LINE_LENGTH and _is_json_lines(head, rules)
    if first_line.startswith(("[", "{")) and not (is_lines and rest.strip()):
        opened, closed = (sum(map(first_line.count, brackets)) for brackets in ("[{", "]}"))
        may_be_text = not is_lines and opened <= closed and rules.is_plain_text(first_line)
        try:
            first, items = _document_rows(head, chunks, rules, is_whole or may_be_text)
        except BadFile:
            if may_be_text:
                return
            raise
        yield from _sheets_by_depth("JSON", "item", first, items, rules)
    if is_lines:
        first = list(_line_rows(head, rules))
        yield from _sheets_by_depth("JSON Lines", "line", first, _line_rows(chunks, rules), rules)


def _document_rows(
    head: list[str], chunks: Iterator[str], rules: JsonRules, is_whole: bool
) -> tuple[list[tuple[int, Any]], _Items]:
    """Return the first rows of a JSON document, and an iterator over all of its rows."""
    first: list[tuple[int, Any]] = []
    try:
        first.extend(enumerate(walk_rows(head, rules), 1))  # keeps the rows before an error
    except BadFile:
        if is_whole:  # otherwise the head may simply end inside the document
            raise
    items = enumerate(walk_rows(chunks, rules), 1)
    if first or is_whole:
        return first, items
    size = 0  # the rows start after the head, so read on to find some
    while size <= HEAD_SIZE and (item := next(items, None)):
        first.append(item)
        size += len(cell_text(item))
    return first, chain(first, items)


def _is_json_lines(head: list[str], rules: JsonRules) -> bool:
    """Return whether most of the first lines are JSON, and the rules accept them."""
    lines = (line for _, line in islice(numbered_lines(head), _SAMPLED_LINES) if line.strip())
    items = list(map(_parse_line, lines))
    invalid = sum(isinstance(item, _InvalidLine) for item in items)
    return invalid < len(items) / 2 and rules.is_json_lines(items)


def _line_rows(chunks: Iterable[str], rules: JsonRules) -> _Items:
    """Yield the row on each line: None if the line is blank, or `_InvalidLine` if it is no JSON."""
    for number, line in numbered_lines(chunks):
        item = _parse_line(line) if line.strip() else None
        yield number, item if isinstance(item, _InvalidLine) else rules.row(item)


def _parse_line(line: str) -> Any:
    """Return the object, list or string on a line, or else the line as `_InvalidLine`."""
    with suppress(ValueError):
        if not is_too_deep(line) and isinstance(item := DECODER.decode(line), dict | list | str):
            return item
    return _InvalidLine(line.rstrip("\r\n"))


def flatten(item: dict[str, Any], depth: int = MAX_NESTING) -> dict[str, Any]:
    """Return the object with keys such as `input.board` in place of its nested objects."""
    if not depth:
        return item
    row: dict[str, Any] = {}
    for key, value in item.items():
        if isinstance(value, dict):
            row |= {f"{key}.{path}": each for path, each in flatten(value, depth - 1).items()}
        else:
            row[key] = value
    return row


def _sheets_by_depth(
    about: str, unit: str, head: _Items, items: _Items, rules: JsonRules
) -> Iterator[list[Sheet]]:
    """Yield a group of sheets for each of the rules' depths that gives new columns.

    If no row is an object, a list may be either one cell or a row of cells, so both are offered.
    """

    def sheet(to_row: Callable[[Any], Any], names: list[str], depth: int) -> Sheet:
        first = list(islice(_blocks(iter(head), to_row, names, depth), HEAD_BLOCKS))
        return Sheet(about, first, _blocks(iter(items), to_row, names, depth), names or None, unit)

    tried: list[str] = []
    for depth in rules.depths:
        objects = (flatten(item, depth) for _, item in head if isinstance(item, dict))
        names = list(dict.fromkeys(chain.from_iterable(objects)))
        if depth == rules.depths[0]:
            check_key_count(names)
        elif len(names) > MAX_COLUMNS or set(names) <= set(tried):
            continue
        tried = names
        if names:
            yield [sheet(partial(_as_object, names), names, depth)]
        else:
            yield [sheet(lambda item: [item], [], 0), sheet(_as_list, [], 0)]


def _as_object(names: list[str], item: Any) -> Any:
    """Return an object unchanged, and wrap any other item under `board` or else the first key."""
    return item if isinstance(item, dict) else {"board" if "board" in names else names[0]: item}


def _as_list(item: Any) -> Any:
    """Return an item as a list of cells."""
    return item if isinstance(item, list) else [item]


def _blocks(
    items: _Items, to_row: Callable[[Any], Any], names: list[str], depth: int
) -> Iterator[RowBlock]:
    """Yield the items as rows, starting a new block whenever one holds enough text.

    An object has a cell for each of `names`, and one more that holds any other keys.
    """
    known = set(names)
    while True:
        lines, rows, values, faults = [], [], [], {}
        size = 0
        for line, item in items:
            cells = value = to_row(item)
            if names:
                flat = flatten(value, depth)
                others = {key: each for key, each in flat.items() if key not in known}
                cells = [*map(flat.get, names), *([others] if others else [])]
                if isinstance(item, _InvalidLine):
                    faults[line] = _NOT_AN_OBJECT
            lines.append(line)
            rows.append(list(map(cell_text, cells)))
            values.append(value)
            size += len(cells) + sum(map(len, rows[-1]))
            if size > _BLOCK_SIZE:
                break
        if not lines:
            return
        yield RowBlock(lines, rows, values, faults)
