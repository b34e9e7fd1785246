"""Reads JSON and JSON Lines as rows. An object's keys are its columns."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import Any

from tictactable._errors import TooLarge
from tictactable._files.rows.formats.json_document import document_rows
from tictactable._files.rows.json_values import (
    MAX_NESTING,
    cell_text,
    cell_texts,
    flatten,
    parse_each,
    parse_json,
)
from tictactable._files.rows.sheet import (
    HEAD_BLOCKS,
    MAX_COLUMNS,
    ColumnBlock,
    RowBlock,
    Sheet,
    Subject,
)
from tictactable._files.rows.source import BadFile, line_blocks, numbered_lines, peek

MAX_DOCUMENT_SIZE = 250_000_000  # bytes of a file, or characters of a pipe

_Batch = tuple[int, list[Any]]  # the number of an item in the file, and the items from there on
_ToRow = Callable[[Any], Any]

_SAMPLED_LINES = 50  # by which JSON Lines is recognised
_BLOCK_SIZE = 32_768  # characters of a document, or cells
_ROW_TYPES = frozenset([dict, list, str])
_NOT_AN_OBJECT = f"The line is not a JSON object, or is over {MAX_NESTING} deep. Mend it."


class _InvalidLine(str):
    """A line of JSON Lines that does not parse."""


class _ValueBlock(ColumnBlock):
    """Rows that are held as columns of JSON values."""

    def __init__(self, lines: range, columns: list[Sequence[Any]], values: list[Any]) -> None:
        super().__init__(lines, len(columns))
        self._columns, self.values = columns, values

    def _cells_in(self, index: int) -> list[str]:
        return cell_texts(self._columns[index])


def json_sheets(
    head: list[str], chunks: Iterator[str], subject: Subject, is_whole: bool, size: int
) -> list[Sheet]:
    """Return the text's sheets if it is JSON Lines or one JSON document, or else none.

    `head` is the start of `chunks`, and `is_whole` says whether it is all of them. `size` is the
    file's, or 0 if that is unknown.
    """
    first_line, _, rest = "".join(head).lstrip().replace("\r", "\n").partition("\n")
    if rest.strip() and _is_json_lines(head):
        first, batches = list(_line_batches(head, subject)), _line_batches(chunks, subject)
        return _sheets(Sheet("JSON Lines", [], [], is_whole=is_whole), first, batches, subject)
    # Some languages print a list in a way that is not JSON, and a title may be in brackets.
    opened, closed = (sum(map(first_line.count, brackets)) for brackets in ("[{", "]}"))
    may_be_text = opened <= closed and '":' not in first_line
    if not first_line.startswith(("[", "{")) or (may_be_text and rest.strip()):
        return []
    try:
        text = _document_text(head if is_whole else chunks, size)
        document = _parse_document(text)
    except BadFile:
        if may_be_text and is_whole:
            return []
        raise
    rows = document_rows(document, subject)
    parts = list(_cut([(1, rows)], most=_BLOCK_SIZE * len(rows) // len(text)))
    return _sheets(Sheet("JSON", [], [], unit="item", is_whole=True), parts, parts, subject)


def _document_text(chunks: Iterable[str], size: int) -> str:
    """Return the whole text, or raise an error if it is too long for one document."""
    parts = [] if size > MAX_DOCUMENT_SIZE else peek(iter(chunks), MAX_DOCUMENT_SIZE + 1)[0]
    if max(size, sum(map(len, parts))) > MAX_DOCUMENT_SIZE:
        raise TooLarge(
            f"The JSON document is over {MAX_DOCUMENT_SIZE // 10**6} MB. Save it as JSON Lines, "
            "with a row on each line, which may be of any size."
        )
    return "".join(parts)


def _parse_document(text: str) -> Any:
    """Return the value that is the whole of the text, or raise an error that names the line."""
    try:
        return parse_json(text)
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


def _line_batches(chunks: Iterable[str], subject: Subject) -> Iterator[_Batch]:
    """Yield the row on each line: None if the line is blank, or `_InvalidLine` if it is no JSON."""
    for start, lines in line_blocks(chunks):
        items = _parse_lines(lines)
        if not _are_objects(items):
            items = [subject.json_row(i, None) if type(i) in _ROW_TYPES else i for i in items]
        yield start, items


def _are_objects(items: list[Any]) -> bool:
    """Return whether every item is an object, as is usual. Each is then a row as it stands."""
    return set(map(type, items)) == {dict}


def _parse_lines(lines: list[str]) -> list[Any]:
    """Return `_parse_line` of each line, or None for a blank one."""
    with suppress(ValueError):
        items = parse_each(lines)
        if _ROW_TYPES.issuperset(map(type, items)):
            return items
    return [_parse_line(line) if line.strip() else None for line in lines]


def _parse_line(line: str) -> Any:
    """Return the object, list or string on a line, or else the line as `_InvalidLine`."""
    with suppress(ValueError):
        if type(item := parse_json(line)) in _ROW_TYPES:
            return item
    return _InvalidLine(line.rstrip("\r\n"))


def _sheets(
    blank: Sheet, head: list[_Batch], batches: Iterable[_Batch], subject: Subject
) -> list[Sheet]:
    """Return the ways to read some items as rows. The keys in `head` become the columns.

    If no item is an object, a list may be either one cell or a row of cells.
    """

    def sheet(to_row: _ToRow, names: list[str], to_flat: _ToRow | None = None) -> Sheet:
        def blocks(some: Iterable[_Batch]) -> Iterator[RowBlock]:
            for start, items in _cut(some, most=_BLOCK_SIZE // max(len(names), 1)):
                yield _block(start, items, to_row, names, to_flat)

        first = list(islice(blocks(head), HEAD_BLOCKS))
        return blank._replace(
            head=first,
            blocks=blocks(batches),
            names=names or None,
            is_whole=blank.is_whole and len(first) < HEAD_BLOCKS,
            has_keys=bool(names),
        )

    objects = [item for _, items in head for item in items if isinstance(item, dict)]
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


def _cut(batches: Iterable[_Batch], most: int) -> Iterator[_Batch]:
    """Yield the same items, in batches of at most this many and at least one."""
    step = max(most, 1)
    for start, items in batches:
        for at in range(0, len(items), step):
            yield start + at, items[at : at + step]


def _block(
    start: int, items: list[Any], to_row: _ToRow, names: list[str], to_flat: _ToRow | None
) -> RowBlock:
    """Return the items as rows, working a column at a time where the rows are alike.

    If the rows are objects, `to_flat` gives their members, of which `names` become cells.
    """
    lines = range(start, start + len(items))
    are_objects = _are_objects(items)
    values = items if to_flat and are_objects else list(map(to_row, items))
    if to_flat is None:
        if len(set(map(len, values))) == 1 and values[0]:
            return _ValueBlock(lines, list(zip(*values, strict=True)), values)
        return RowBlock(lines, [list(map(cell_text, each)) for each in values], values)

    is_nested = dict in map(type, chain.from_iterable(map(dict.values, values)))
    flats = list(map(to_flat, values)) if is_nested else values
    block = _ValueBlock(lines, [[flat.get(name) for flat in flats] for name in names], values)
    if not are_objects:
        invalid = (line for line, item in enumerate(items, start) if type(item) is _InvalidLine)
        block.faults = dict.fromkeys(invalid, _NOT_AN_OBJECT)
    if new := set().union(*flats).difference(names):
        block.new_keys = {
            line: {key: each for key, each in flat.items() if key in new}
            for line, flat in enumerate(flats, start)
            if not new.isdisjoint(flat)
        }
    return block
