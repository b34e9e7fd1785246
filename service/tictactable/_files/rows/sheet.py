"""What every format is read into: rows of text, a block at a time."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tictactable._files.rows.jsontext import to_json

MAX_COLUMNS = 2_000
HEAD_BLOCKS = 20  # that make the head, in formats whose blocks are not cut from the text


class Block(NamedTuple):
    """Some rows that follow each other."""

    lines: Sequence[int]  # where each row stands in the file
    rows: list[list[str]]
    values: list[Any] | None = None  # each row as a list or dict, in formats that have types
    faults: Mapping[int, str] = {}  # why a row cannot be trusted, by line
    missing: Mapping[int, Sequence[int]] = {}  # by line, the places that the format calls unknown
    arrow: tuple[int, Any] | None = None  # of Parquet: the first row's number, and the record batch


class Sheet(NamedTuple):
    """One way to read a file. Of a file's sheets, only one may have its `blocks` read."""

    about: str  # for a person
    head: list[Block]  # the first rows, by which the columns are chosen
    blocks: Iterable[Block]  # the whole file, head included
    names: list[str] | None = None  # if the format names the columns
    unit: str = "line"  # what `Block.lines` counts
    is_split_at_spaces: bool = False  # so that any sentence looks like a row


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None else to_json(value)


def usual_width(blocks: Iterable[Block]) -> int:
    """The commonest number of cells in a row; the larger on a tie."""
    widths = Counter(len(row) for block in blocks for row in block.rows if any(row))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def cell_at(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def is_blank(row: list[str]) -> bool:
    return not "".join(row).strip()
