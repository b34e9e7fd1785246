"""JSON and JSON Lines as rows. A document is read an item at a time, so it may be of any size."""

import re
from collections.abc import Callable, Iterable, Iterator, Sized
from itertools import chain, islice
from typing import Any

from tictactable._answers.question import Options
from tictactable._errors import TooLarge, quote
from tictactable._files.bytes import MAX_LINE_LENGTH, BadFile, numbered_lines
from tictactable._files.rows.jsonscan import MAX_NESTING, Scanner, is_too_deep
from tictactable._files.rows.jsontext import DECODER
from tictactable._files.rows.sheet import HEAD_BLOCKS, MAX_COLUMNS, Block, Sheet, as_text
from tictactable._reading.boards import MAX_BOARD_LENGTH

Items = Iterator[tuple[int, Any]]  # each with its place in the file
Shape = Callable[[Any], Any]  # makes an item a row: a dict or a list

_SAMPLED_LINES = 50  # by which JSON Lines is told
_SAMPLED_ITEMS = 100  # by which a list of rows is told from other lists
_MOST_KEPT_ITEMS = 10_000  # of the rest of such another list
_BLOCK_SIZE = 32_768  # characters and cells
_HEAD_SIZE = 131_072  # characters
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_SHORTEST_BOARD = 9  # characters
_LETTER_IN_NO_BOARD = re.compile("[acdf-kmp-tv-wyz]")  # all but x, o, b, e and those of "null"


class NotJson(str):
    """A line of JSON Lines that does not parse."""


def json_sheets(head: list[str], chunks: Iterator[str], is_whole: bool) -> Iterator[list[Sheet]]:
    """The text as JSON Lines if it is that, and as one document if it is that."""
    start = "".join(head).lstrip()
    first_line, _, rest = start.replace("\r", "\n").partition("\n")
    is_one_line = not rest.strip()
    is_lines = len(first_line) <= MAX_LINE_LENGTH and most_lines_parse(head)
    goes_past_first_line = not is_lines and not closes(first_line)
    if start.startswith(("[", "{")) and (is_one_line or goes_past_first_line):
        try:
            first, items = document_items(_document, head, chunks, is_whole)
        except BadFile:
            if len(start) <= MAX_BOARD_LENGTH and is_one_line and closes(start) and not is_lines:
                return  # one board, as some language prints a list
            raise
        yield from _plain_then_nested("JSON", "item", first, items)
    if is_lines:
        yield from _plain_then_nested(
            "JSON Lines", "line", list(line_items(head)), line_items(chunks)
        )


def document_items(
    read: Callable[[Iterable[str]], Items], head: list[str], chunks: Iterator[str], is_whole: bool
) -> tuple[list[tuple[int, Any]], Items]:
    """The first items of a document, and all of them."""
    first: list[tuple[int, Any]] = []
    try:
        first.extend(read(head))  # which keeps the items that came before a fault
    except BadFile:
        if is_whole:  # or else the head may merely end inside the document
            raise
    items = read(chunks)
    if first or is_whole:
        return first, items
    size = 0
    for item in items:  # they start past the head
        first.append(item)
        size += len(as_text(item))
        if size > _HEAD_SIZE:
            break
    return first, chain(first, items)


def _plain_then_nested(
    about: str, unit: str, head: list[tuple[int, Any]], items: Items
) -> Iterator[list[Sheet]]:
    """Objects within the rows are opened only if the rows' own keys do not serve."""
    yield item_sheets(about, unit, head, items)
    objects = [item for _, item in head if isinstance(item, dict)]
    paths = {path for item in objects for path in flattened(item)}
    if len(paths) <= MAX_COLUMNS and not paths <= {key for item in objects for key in item}:
        yield item_sheets(about, unit, head, items, depth=MAX_NESTING)


def flattened(item: dict[str, Any], depth: int = MAX_NESTING) -> dict[str, Any]:
    """An object within the item gives a key for each of its own, such as `input.board`."""
    if not depth:
        return item
    row: dict[str, Any] = {}
    for key, value in item.items():
        if isinstance(value, dict):
            row |= {f"{key}.{path}": each for path, each in flattened(value, depth - 1).items()}
        else:
            row[key] = value
    return row


def most_lines_parse(head: list[str]) -> bool:
    items = [item for _, item in islice(line_items(head), _SAMPLED_LINES) if item is not None]
    parsed = [item for item in items if not isinstance(item, NotJson)]
    return len(parsed) > len(items) / 2


def closes(line: str) -> bool:
    """Whether the line closes as many brackets as it opens."""
    return line.count("[") + line.count("{") <= line.count("]") + line.count("}")


def line_items(chunks: Iterable[str]) -> Items:
    return ((number, _item_on(line)) for number, line in numbered_lines(chunks))


def _item_on(line: str) -> Any:
    """An object, list or string; None for a blank line; or else the line as `NotJson`."""
    if not line.strip():
        return None
    try:
        item = None if is_too_deep(line) else DECODER.decode(line)
    except ValueError:
        item = None
    return item if isinstance(item, dict | list | str) else NotJson(line.rstrip("\r\n"))


def _document(chunks: Iterable[str]) -> Items:
    """The items of a list, which may stand in an object, as in {"boards": [...]}."""
    scanner = Scanner(chunks)
    items = scanner.items() if scanner.upcoming() == "[" else _rows_in(scanner)
    yield from enumerate(items, 1)
    scanner.take_end()


def _rows_in(scanner: Scanner) -> Iterator[Any]:
    """The items of an object's one list of rows, or the members of one whose keys are boards.

    With neither, the object is the row.
    """
    others: dict[str, Any] = {}
    rows_key: str | None = None
    is_keyed = False
    keys = scanner.each_key()
    for key in keys:
        _check_keys(others)
        lacks_boards = rows_key is None and "board" not in others and "position" not in others
        if lacks_boards and _could_be_a_board(key):
            yield from ({"key": name, "value": value} for name, value in others.items())
            yield from _members(scanner, chain([key], keys))
            return
        if lacks_boards and _could_be_a_board(scanner.first_key()):
            rows_key, is_keyed, value = key, True, None
            yield from _members(scanner, scanner.each_key())
        elif is_keyed and _could_be_a_board(scanner.first_key()):
            raise _two_sets_of_rows(rows_key, key)
        elif scanner.upcoming() != "[":
            value = scanner.value()
        else:
            rest = scanner.items()
            start = list(islice(rest, _SAMPLED_ITEMS))
            may_hold_rows = key != "board" and rows_key != "boards"  # these names leave no doubt
            if may_hold_rows and any(map(_could_be_a_row, start)):
                if rows_key is not None:
                    raise _two_sets_of_rows(rows_key, key)
                rows_key = key
                yield from chain(start, rest)
                continue
            value = start + list(islice(rest, _MOST_KEPT_ITEMS))
            for _skipped in rest:
                pass
        others[key] = value if rows_key is None else None  # beside rows, only the key matters
    if rows_key is None:
        yield others
    elif shared := [key for key in others if key in ("board", *Options._fields)]:
        raise BadFile(
            f"The JSON has {quote(shared[0])} beside its list of rows. "
            f"Move it into each row, or remove it and pass it as an option."
        )


def _members(scanner: Scanner, keys: Iterable[str]) -> Iterator[dict[str, Any]]:
    return ({"key": key, "value": scanner.value()} for key in keys)


def _two_sets_of_rows(first: str | None, second: str) -> BadFile:
    return BadFile(
        f"The JSON has rows under both {quote(first)} and {quote(second)}. "
        "Join them, or put each in a file of its own."
    )


def _check_keys(keys: Sized) -> None:
    if len(keys) > MAX_COLUMNS:
        raise TooLarge(
            f"The JSON has over {MAX_COLUMNS:,} different keys. Make it a list of rows that share "
            "their keys."
        )


def _could_be_a_board(key: str) -> bool:
    return _could_be_a_row(key) and not _DATE.match(key)


def _could_be_a_row(item: object) -> bool:
    if isinstance(item, str):
        return len(item) >= _SHORTEST_BOARD and not _LETTER_IN_NO_BOARD.search(item.lower())
    return isinstance(item, dict | list)


def item_sheets(
    about: str, unit: str, head: list[tuple[int, Any]], items: Items, depth: int = 0
) -> list[Sheet]:
    """Objects have their keys for columns, and those of the objects in them down to `depth`.

    A list is either one board, or a row of columns.
    """
    objects = (flattened(item, depth) for _, item in head if isinstance(item, dict))
    names = list(dict.fromkeys(chain.from_iterable(objects)))
    _check_keys(names)

    def sheet(shape: Shape) -> Sheet:
        first = list(islice(_blocks(iter(head), shape, names, depth), HEAD_BLOCKS))
        blocks = _blocks(items, shape, names, depth)
        return Sheet(about, head=first, blocks=blocks, names=names or None, unit=unit)

    if names:
        key = "board" if "board" in names else names[0]
        return [sheet(lambda item: item if isinstance(item, dict) else {key: item})]
    return [
        sheet(lambda item: [item]),
        sheet(lambda item: item if isinstance(item, list) else [item]),
    ]


def _blocks(items: Items, shape: Shape, names: list[str], depth: int) -> Iterator[Block]:
    """A block ends once it holds enough text, however large its rows are."""
    known = set(names)
    while True:
        lines, rows, values, faults = [], [], [], {}
        size = 0
        for line, item in items:
            value = shape(item)
            if names:
                row = _object_row(flattened(value, depth), names, known)
            else:
                row = list(map(as_text, value))
            if names and isinstance(item, NotJson):
                faults[line] = (
                    f"The line is not a JSON object, or is over {MAX_NESTING} deep. Mend it."
                )
            lines.append(line)
            rows.append(row)
            values.append(value)
            size += len(row) + sum(map(len, row))
            if size > _BLOCK_SIZE:
                break
        if not lines:
            return
        yield Block(lines, rows, values, faults)


def _object_row(item: dict[str, Any], names: list[str], known: set[str]) -> list[str]:
    """A cell for each name, and one more for any keys that the head lacked."""
    row = [as_text(item.get(name)) for name in names]
    if late := {key: value for key, value in item.items() if key not in known}:
        row.append(as_text(late))
    return row
