"""The types that every format is read into: rows of text, which come a block at a time."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

MAX_COLUMNS = 2_000
TOO_WIDE = f"The file has over {MAX_COLUMNS:,} columns. Keep only those you need."
HEAD_BLOCKS = 20  # the number of blocks in a sheet's head, in formats that are not text


@dataclass
class RowBlock:
    """Some consecutive rows of a file, with each cell as text."""

    lines: Sequence[int]  # the number of each row in the file
    rows: list[list[str]]
    values: list[Any] | None = None  # each row as a list or dict, in formats that have types
    faults: Mapping[int, str] = field(default_factory=dict)  # why a row is malformed, by line
    # The columns whose values the format marks as unknown, by line.
    missing: Mapping[int, Sequence[int]] = field(default_factory=dict)

    def widths(self) -> set[int]:
        """Return the different numbers of cells that the rows have."""
        return set(map(len, self.rows))

    def text_column(self, index: int) -> Sequence[str]:
        """Return the cells of a column that every row has."""
        return [row[index] for row in self.rows]

    def select(self, indexes: list[int], width: int) -> "RowBlock":
        """Return a block of only these rows, each cut or padded to `width` cells."""
        rows = [(self.rows[nth] + [""] * width)[:width] for nth in indexes]
        values = self.values and [self.values[nth] for nth in indexes]
        return RowBlock([self.lines[nth] for nth in indexes], rows, values)


class Sheet(NamedTuple):
    """One way to read a file. Of a file's sheets, only one may have its `blocks` read."""

    about: str  # the format in words, for the `Found` line
    head: list[RowBlock]  # the first rows, by which the columns are chosen
    blocks: Iterable[RowBlock]  # the whole file, head included
    names: list[str] | None = None  # if the format names the columns
    unit: str = "line"  # what `RowBlock.lines` counts
    is_split_at_spaces: bool = False  # so that any sentence looks like a row


def cell_text(value: object) -> str:
    """Return a typed value as the text of a cell. A list or an object is written as JSON."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict | list | tuple | bool | float | ExactNumber):
        return to_json(value)
    return "" if value is None else str(value)


def usual_width(blocks: Iterable[RowBlock]) -> int:
    """Return the commonest number of cells in a row, or the larger number on a tie."""
    widths = Counter(len(row) for block in blocks for row in block.rows if any(row))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def cell_at(row: list[str], place: int) -> str:
    """Return a cell of the row, or an empty string if the row is too short."""
    return row[place] if place < len(row) else ""


def is_blank_row(row: list[str]) -> bool:
    """Return whether the row holds nothing but spaces."""
    return not "".join(row).strip()


@dataclass(frozen=True, slots=True)
class ExactNumber:
    """A number that a float would write differently, such as `1.50` or `1e400`."""

    text: str


def _number(text: str) -> float | ExactNumber:
    """Parse a JSON number with a fraction or an exponent, without changing how it is written."""
    value = float(text)
    return value if repr(value) == text else ExactNumber(text)


DECODER = json.JSONDecoder(parse_float=_number)
_plain_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def to_json(value: object, is_strict: bool = False) -> str:
    """Return the value as JSON. With `is_strict`, NaN becomes null and an infinity becomes text."""
    try:
        return _plain_json(value)
    except (TypeError, ValueError):  # somewhere in it is a value that needs care
        pass
    if isinstance(value, ExactNumber):
        return value.text
    if isinstance(value, dict):
        members = (f"{to_json(key)}: {to_json(each, is_strict)}" for key, each in value.items())
        return "{" + ", ".join(members) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(to_json(each, is_strict) for each in value) + "]"
    if isinstance(value, float):
        word = json.dumps(value)
        return word if not is_strict else "null" if math.isnan(value) else f'"{word}"'
    return _plain_json(str(value))
