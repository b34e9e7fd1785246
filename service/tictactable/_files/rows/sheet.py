"""The types that every format is read into: rows of text, which come a block at a time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple, Protocol

MAX_COLUMNS = 2_000
TOO_WIDE = f"The file has over {MAX_COLUMNS:,} columns. Keep only those you need."
HEAD_BLOCKS = 20  # the number of blocks in a sheet's head, in formats that are not text

DataRow = tuple[int, list[str], str | None]  # its line, its cells, and why they cannot be trusted


@dataclass
class RowBlock:
    """Some consecutive rows of a file, with each cell as text."""

    lines: Sequence[int]  # the number of each row in the file
    rows: list[list[str]]
    values: list[Any] | None = None  # each row as a list or dict, in formats that have types
    faults: Mapping[int, str] = field(default_factory=dict)  # why a row is malformed, by line
    # The columns whose values the format marks as unknown, by line.
    missing: Mapping[int, Sequence[int]] = field(default_factory=dict)
    # The members of a row's object that have no column, since the first rows lack them, by line.
    new_keys: Mapping[int, dict[str, Any]] = field(default_factory=dict)
    _texts: dict[int, list[str]] = field(default_factory=dict)  # the columns taken so far

    @cached_property
    def widths(self) -> set[int]:
        """Return the different numbers of cells that the rows have."""
        return set(map(len, self.rows))

    def text_column(self, index: int) -> Sequence[str]:
        """Return the cells of a column that every row has."""
        if index not in self._texts:
            self._texts[index] = self._cells_in(index)
        return self._texts[index]

    def _cells_in(self, index: int) -> list[str]:
        """Do the work of `text_column`, which is done once for each column."""
        return list(map(itemgetter(index), self.rows))

    def select(self, indexes: Sequence[int]) -> "RowBlock":
        """Return a block of only these rows."""
        lines, rows = [self.lines[nth] for nth in indexes], [self.rows[nth] for nth in indexes]
        values = self.values and [self.values[nth] for nth in indexes]
        return RowBlock(lines, rows, values, self.faults, self.missing, self.new_keys)


class ColumnBlock(RowBlock):
    """A block that is held as columns. Its rows of text are put together only on demand."""

    def __init__(self, lines: Sequence[int], width: int) -> None:
        self.lines, self.width = lines, width
        self.faults, self.missing, self.new_keys, self._texts = {}, {}, {}, {}

    @cached_property
    def rows(self) -> list[list[str]]:  # type: ignore[override]
        """Return every row as text."""
        return list(map(list, zip(*map(self.text_column, range(self.width)), strict=True)))

    @cached_property
    def widths(self) -> set[int]:
        return {self.width}


class Sheet(NamedTuple):
    """One way to read a file. Of a file's sheets, only one may have its `blocks` read."""

    about: str  # the format in words, for the `Found` line
    head: list[RowBlock]  # the first rows, by which the columns are chosen
    blocks: Iterable[RowBlock]  # the whole file, head included
    names: list[str] | None = None  # if the format names the columns
    unit: str = "line"  # what `RowBlock.lines` counts
    is_split_at_spaces: bool = False  # so that any sentence looks like a row
    is_whole: bool = False  # the head is all of the file
    has_keys: bool = False  # its rows are objects, so a later one may have other keys


class Subject(Protocol):
    """What a command looks for in a file. It tells the header and the rows from everything else."""

    shows_objects: bool  # an object inside a JSON row stays one cell, unless its keys are needed

    def is_heading(self, cell: str) -> bool:
        """Return whether a cell is a heading that shows its row to be the header."""

    def holds_data(self, cell: str) -> bool:
        """Return whether a cell shows its row to be data, and no header or total."""

    def is_item(self, cell: str) -> bool:
        """Return whether a cell holds one whole item of what the command reads."""

    def is_item_key(self, key: str) -> bool:
        """Return whether a JSON key is one under which a row has its item."""

    def has_role(self, key: str) -> bool:
        """Return whether a JSON key may be read as a part of the layout."""

    def json_row(self, value: Any, key: str | None) -> Any:
        """Return the row for an item of a JSON list, or for an object's entry with this key.

        An object that has no key is its own row.
        """

    def shared_by_rows(self, beside: dict[str, Any]) -> dict[str, Any]:
        """Return those of the plain values beside a document's rows that each row should have."""

    def check_new_key(self, key: str, place: str) -> None:
        """Raise an error if a key that first appears at a later `place` would change the layout."""


def data_rows(blocks: Iterable[RowBlock]) -> Iterator[DataRow]:
    """Return the rows of some blocks, one by one."""
    return chain.from_iterable(
        zip(block.lines, block.rows, map(block.faults.get, block.lines), strict=True)
        for block in blocks
    )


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
