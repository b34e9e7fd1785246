"""Leaves out the rows that hold no data, and counts them so that the summary can name them."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile

from tictactable._errors import join_words, pluralize
from tictactable._files.rows.header import Header, has_symbols
from tictactable._files.rows.sheet import (
    HEAD_BLOCKS,
    RowBlock,
    Sheet,
    Subject,
    data_rows,
    is_blank_row,
)

Skip = Callable[[str, int | None], None]  # is told a row's kind, and its line if that is of use
RowTest = Callable[[list[str]], bool]

_PLACES_SHOWN = 5
_TOTAL = re.compile(r"\W*((grand |sub-?)?totals?\b.*|sum|summary|average|avg|mean|count)\W*")
_FIGURE = re.compile(r"\d+([.,]\d+)? ?%?")


@dataclass
class RowFilter:
    """Leaves out titles, headers and blank rows, and totals at the end of a file."""

    sheet: Sheet
    header: Header
    subject: Subject
    first_checked: Sequence[int] = ()  # columns that are read anyway, so are cheap to check
    is_data: RowTest | None = None  # whether a blank row counts all the same

    def data(self, blocks: Iterable[RowBlock], skip: Skip) -> Iterator[RowBlock]:
        """Yield the rows of data, and tell `skip` of every other row but the header."""
        for line in self.header.titles:
            skip("title", line)
        if self.header.units_line:
            skip("units row", self.header.units_line)
        held: list[RowBlock] = []  # rows that are totals, unless data follows them
        for block in blocks:
            block = block if self._is_all_data(block) else self._without_filler(block, skip)
            end = count = len(block.lines)
            while end and not self.sheet.names and self._is_total(block.rows[end - 1]):
                end -= 1
            if end or len(held) > HEAD_BLOCKS:
                yield from held
                held = []
            if end:
                yield block if end == count else block.select(range(end))
            if end < count:
                held.append(block.select(range(end, count)))
        for line in (line for block in held for line in block.lines):
            skip("total", line)

    def _is_all_data(self, block: RowBlock) -> bool:
        """Return whether a block passes a quick test for having no blank row and no header."""
        if not block.lines or block.lines[0] <= self.header.last_line:
            return False
        if self.header.line and self.header.headings in block.rows:
            return False
        width = min(block.widths)
        maybe_blank: Sequence[int] = range(len(block.lines))
        for place in [*self.first_checked, *range(width)]:
            column = block.text_column(place) if place < width else [""] * len(block.lines)
            if all(map(str.strip, column)):
                return True
            maybe_blank = [nth for nth in maybe_blank if not column[nth].strip()]
            if not maybe_blank:
                return True
        return False

    def _without_filler(self, block: RowBlock, skip: Skip) -> RowBlock:
        """Return a block without its blank rows, its titles and its headers."""
        kept = []
        for nth, (line, row) in enumerate(zip(block.lines, block.rows, strict=True)):
            is_below = line > self.header.last_line
            if is_blank_row(row) and not (is_below and self.is_data and self.is_data(row)):
                skip("blank row", None)
            elif is_below and self.header.line and row == self.header.headings:
                skip("repeated header", line)
            elif is_below:
                kept.append(nth)
        return block.select(kept)

    def _is_total(self, row: list[str]) -> bool:
        """Return whether a last row is a total. One that starts as a row of data does is not."""
        return self._looks_like_total(row) and row[0] not in self._first_cells

    def _looks_like_total(self, row: list[str]) -> bool:
        """Return whether a row starts with a word such as `Total`, or is a figure with a label."""
        filled = [cell.strip() for cell in row if cell.strip()]
        if not filled or _FIGURE.fullmatch(row[0]):
            return False
        is_sparse = len(filled) <= min(2, self.header.width - 2)
        is_figure = is_sparse and _FIGURE.fullmatch(filled[-1])
        has_figures = all(re.search(r"\d", cell) for cell in filled if cell != filled[0])
        if not (is_figure or (has_figures and _TOTAL.fullmatch(filled[0][:100].lower()))):
            return False
        return not (has_symbols(row) or any(map(self.subject.holds_data, filled)))

    @cached_property
    def _first_cells(self) -> set[str]:
        """Return the first cells of the head's rows of data."""
        rows = [row for line, row, _ in data_rows(self.sheet.head) if line > self.header.last_line]
        below = [row for row in rows if not is_blank_row(row)]
        return {row[0] for row in dropwhile(self._looks_like_total, reversed(below))}


def ignore_skips(_kind: str, _line: int | None) -> None:
    """Do nothing about a skipped row, as suits a sample."""


class SkippedRows:
    """The rows that were left out, by kind."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._places: dict[str, list[str]] = defaultdict(list)  # the first few of each kind

    def counter(self, prefix: str) -> Skip:
        """Return a function that counts skipped rows. `prefix`, such as `row`, names a line."""

        def skip(kind: str, line: int | None) -> None:
            self._counts[kind] += 1
            if line and self._counts[kind] <= _PLACES_SHOWN:
                self._places[kind].append(f"{prefix} {line}")

        return skip

    def describe(self) -> str:
        """Return a sentence with a space before it, or an empty string if no row was skipped."""
        phrases = []
        for kind, count in self._counts.items():
            places = ", ".join(self._places[kind]) + (", ..." if count > _PLACES_SHOWN else "")
            phrases.append(pluralize(count, kind) + (f" ({places})" if self._places[kind] else ""))
        return f" Skipped {join_words(phrases)}." if phrases else ""
