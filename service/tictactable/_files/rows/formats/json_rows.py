"""Reads JSON and JSON Lines as rows. An object's keys are its columns."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any

from tictactable._errors import TooLarge
from tictactable._files.rows.formats.json_document import document_rows
from tictactable._files.rows.json_values import MAX_NESTING, cell_text, flatten, parse_json
from tictactable._files.rows.sheet import HEAD_BLOCKS, MAX_COLUMNS, RowBlock, Sheet, Subject
from tictactable._files.rows.source import BadFile, numbered_lines, peek

MAX_DOCUMENT_SIZE = 250_000_000  # bytes of a file, or characters of a pipe

_Items = Iterable[tuple[int, Any]]  # each item with its number in the file
_ToRow = Callable[[Any], Any]

_SAMPLED_LINES = 50  # by which JSON Lines is recognised
_BLOCK_SIZE = 32_768  # characters and cells
_NOT_AN_OBJECT = f"The line is not a JSON object, or is over {MAX_NESTING} deep. Mend it."


class _InvalidLine(str):
    """A line of JSON Lines that does not parse."""


def json_sheets(
    head: list[str], chunks: Iterator[str], subject: Subject, is_whole: bool, size: int
) -> list[Sheet]:
    """Return the text's sheets if it is JSON Lines or one JSON document, or else none.

    `head` is the start of `chunks`, and `is_whole` says whether it is all of them. `size` is the
    file's, or 0 if that is unknown.
    """
    first_line, _, rest = "".join(head).lstrip().replace("\r", "\n").partition("\n")
    if rest.strip() and _is_json_lines(head):
        first, items = list(_line_rows(head, subject)), _line_rows(chunks, subject)
        return _sheets(Sheet("JSON Lines", [], [], is_whole=is_whole), first, items, subject)
    # Some languages print a list in a way that is not JSON, and a title may be in brackets.
    opened, closed = (sum(map(first_line.count, brackets)) for brackets in ("[{", "]}"))
    may_be_text = opened <= closed and '":' not in first_line
    if not first_line.startswith(("[", "{")) or (may_be_text and rest.strip()):
        return []
    try:
        document = _parse_document(head if is_whole else chunks, size)
    except BadFile:
        if may_be_text and is_whole:
            return []
        raise
    rows = list(enumerate(document_rows(document, subject), 1))
    return _sheets(Sheet("JSON", [], [], unit="item", is_whole=True), rows, rows, subject)


def _parse_document(chunks: Iterable[str], size: int) -> Any:
    """Return the value that is the whole of the text, or raise an error that names the line."""
    parts = [] if size > MAX_DOCUMENT_SIZE else peek(iter(chunks), MAX_DOCUMENT_SIZE + 1)[0]
    if max(size, sum(map(len, parts))) > MAX_DOCUMENT_SIZE:
        raise TooLarge(
            f"The JSON document is over {MAX_DOCUMENT_SIZE // 10**6} MB. Save it as JSON Lines, "
            "with a row on each line, which may be of any size."
        )
    try:
        return parse_json("".join(parts))
    except json.JSONDecodeError as error:
        line = max(error.lineno, error.doc.count("\r", 0, error.pos) + 1)
        raise BadFile(f"The JSON is not valid at line {line:,}: {error.msg}. Mend it.") from None
    except TooLarge:
        raise
    except ValueError:  # Python refuses an integer with thousands of digits
        raise BadFile("The JSON has a huge number. Put it in quotes.") from None


def _is_json_lines(head: list[str]) -> bool:
    """Return whether most of the first lines are JSON, and some are objects or lists."""
    lines = (line for _, line in islice(numbered_lines(head), _SAMPLED_LINES) if line.strip())
    items = list(map(_parse_line, lines))
    invalid = sum(isinstance(item, _InvalidLine) for item in items)
    return invalid < len(items) / 2 and any(isinstance(item, dict | list) for item in items)


def _line_rows(chunks: Iterable[str], subject: Subject) -> _Items:
    """Yield the row on each line: None if the line is blank, or `_InvalidLine` if it is no JSON."""
    for number, line in numbered_lines(chunks):
        item = _parse_line(line) if line.strip() else None
        is_row = item is not None and not isinstance(item, _InvalidLine)
        yield number, subject.json_row(item, None) if is_row else item


def _parse_line(line: str) -> Any:
    """Return the object, list or string on a line, or else the line as `_InvalidLine`."""
    with suppress(ValueError):
        if isinstance(item := parse_json(line), dict | list | str):
            return item
    return _InvalidLine(line.rstrip("\r\n"))


def _sheets(blank: Sheet, head: _Items, items: _Items, subject: Subject) -> list[Sheet]:
    """Return the ways to read some items as rows. The keys in `head` become the columns.

    If no item is an object, a list may be either one cell or a row of cells.
    """

    def sheet(to_row: _ToRow, names: list[str], to_flat: _ToRow | None = None) -> Sheet:
        first = list(islice(_blocks(iter(head), to_row, names, to_flat), HEAD_BLOCKS))
        return blank._replace(
            head=first,
            blocks=_blocks(iter(items), to_row, names, to_flat),
            names=names or None,
            is_whole=blank.is_whole and len(first) < HEAD_BLOCKS,
            has_keys=bool(names),
        )

    objects = [item for _, item in head if isinstance(item, dict)]
    keys = list(dict.fromkeys(chain.from_iterable(objects)))
    paths = list(dict.fromkeys(chain.from_iterable(map(flatten, objects))))
    if not keys:
        return [sheet(lambda item: [item], []), sheet(_as_list, [])]
    ways: list[tuple[list[str], _ToRow]] = [(paths or keys, flatten)]
    is_needed = len(paths) <= MAX_COLUMNS and any(map(subject.has_role, set(paths) - set(keys)))
    if subject.shows_objects and keys != paths and not is_needed:
        ways.insert(0, (keys, dict))
    if len(ways[0][0]) > MAX_COLUMNS:
        raise TooLarge(
            f"The JSON has over {MAX_COLUMNS:,} different keys. Make it a list of rows that share "
            "their keys."
        )
    as_object = partial(_as_object, next(filter(subject.is_item_key, keys), keys[0]))
    return [sheet(as_object, names, flat) for names, flat in ways if len(names) <= MAX_COLUMNS]


def _as_object(key: str, item: Any) -> Any:
    """Return an object unchanged, and any other item as an object with this one key."""
    return item if isinstance(item, dict) else {key: item}


def _as_list(item: Any) -> Any:
    """Return an item as a list of cells."""
    return item if isinstance(item, list) else [item]


def _blocks(
    items: _Items, to_row: _ToRow, names: list[str], to_flat: _ToRow | None
) -> Iterator[RowBlock]:
    """Yield the items as rows, starting a new block whenever one holds enough text.

    If the rows are objects, `to_flat` gives their members, of which `names` become cells.
    """
    known = set(names)
    while True:
        lines, rows, values, faults, new_keys = [], [], [], {}, {}
        size = 0
        for line, item in items:
            cells = value = to_row(item)
            if to_flat:
                flat = to_flat(value)
                cells = list(map(flat.get, names))
                if others := {key: each for key, each in flat.items() if key not in known}:
                    new_keys[line] = others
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
        yield RowBlock(lines, rows, values, faults, new_keys=new_keys)
