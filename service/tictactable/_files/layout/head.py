"""Examines the first rows of a sheet, to find its header and the columns that options name."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse, product
from typing import NamedTuple

from tictactable._errors import join_words, quote
from tictactable._files.sheet import Sheet, is_blank_row, usual_width
from tictactable._files.source import BadFile
from tictactable._notation.symbols import find_heading, is_numbered, read_symbol

RowTest = Callable[[list[str]], bool]


_TOP = 40  # rows among which the header is looked for
_SAMPLED = 100  # the first so many lines are sampled, and about as many from the rest of the head
_HEADINGS_SHOWN = 12
_ALIKE_SHARE = 2 / 3  # of a data row's symbols, at least, are also in rows that have boards
_COLUMN_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")
_NUMBER = re.compile(r"\s*[-+]?\d[\d.,]*\s*")


class NumberedRow(NamedTuple):
    """A row with its line number."""

    number: int  # where it stands in the file; 0 for names that the format gives
    row: list[str]


class SheetHead:
    """The first rows of a sheet, without the blank ones."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        lines = [
            NumberedRow(number, row)
            for block in sheet.head
            for number, row in zip(block.lines, block.rows, strict=True)
        ]
        self.lines = [line for line in lines if not is_blank_row(line.row)]
        self.width = len(sheet.names) if sheet.names else usual_width(sheet.head)
        self.sampled = _sampled(self.lines, last=lines[-1].number) if self.lines else []
        self._top = [NumberedRow(0, sheet.names)] if sheet.names else self.lines[:_TOP]

    def column(self, name: str) -> int | None:
        """Return the index of the first column with this heading, or None."""
        found = (find_heading(line.row, name) for line in self._top)
        return next((index for index in found if index is not None), None)

    def row_with_heading(self, options: Iterable[str | None]) -> NumberedRow | None:
        """Return the first row that has a heading which one of these options names, or None."""
        names = [name for text in filter(None, options) for name in (text, *text.split("-", 1))]
        for name, line in product(filterfalse(_COLUMN_NUMBER.fullmatch, names), self._top):
            if find_heading(line.row, name) is not None:
                return line
        return None

    def option_span(self, option: str, text: str) -> slice:
        """Return the columns that an option names: by heading, by number, or as in `2-10`."""
        widest = max([self.width, *(len(line.row) for line in self._top)])
        for ends in ([text], text.split("-", 1)):  # a heading may have a dash in it
            places = [
                int(end) - 1 if _COLUMN_NUMBER.fullmatch(end) else self.column(end) for end in ends
            ]
            first, last = places[0], places[-1]
            if first is not None and last is not None and 0 <= first <= last < widest:
                return slice(first, last + 1)
        full_rows = (line.row for line in self._top if len(line.row) >= self.width)
        headings = next(full_rows, [""])[:_HEADINGS_SHOWN]
        raise BadFile(
            f"{option} {quote(text)} names no column. Give a heading, or a number from 1 to "
            f"{self.width}. The first row has {join_words(map(quote, headings))}."
        )

    def option_column(self, option: str, text: str | None) -> int | None:
        """Return the index of the one column that an option names, or None if it was not given."""
        if text is None:
            return None
        span = self.option_span(option, text)
        if width_of(span) > 1:
            raise BadFile(f"{option} takes one column, not the run {quote(text)}.")
        return int(span.start)

    def header(
        self, board: slice, has_board: RowTest, named: NumberedRow | None
    ) -> tuple[NumberedRow | None, int]:
        """Return the header row or None, and the number of the last line above the data.

        `named` is a row with a known heading. It is the header unless a board stands above it.
        """
        if self.sheet.names:
            return NumberedRow(0, self.sheet.names), 0
        first_data = self._first_data_row(board, has_board)
        if named:
            earlier = [line.row for line in self._top if line.number < named.number]
            if first_data is None or not any(map(has_board, earlier)):
                return named, named.number
        if first_data is None:
            above = self._top[:1]
        else:
            above = [line for line in self._top if line.number < first_data.number]
        headers = [line for line in above if self._could_be_header(line.row, board)]
        if headers:  # the fullest, and of those the last
            header = max(
                headers, key=lambda line: (len(line.row) - line.row.count(""), line.number)
            )
            return header, header.number
        return None, above[-1].number if above else 0

    def describe_top(self, header: NumberedRow | None, data_after: int) -> Iterator[str]:
        """Yield the phrases of the `Found` line that say where any title and header stand."""
        if not self.sheet.names:
            unit = self.sheet.unit
            above = [line for line in self.lines if line.number <= data_after]
            if titles := [line.number for line in above if line != header]:
                yield f"a title on {unit} {join_words(titles)}"
            yield f"the header on {unit} {header.number}" if header else "no header"

    def _first_data_row(self, board: slice, has_board: RowTest) -> NumberedRow | None:
        """Return the first row that looks like the rows with boards, even if its board is bad."""
        good = [row for _, row in self.sampled if not _counts_up(row[board]) and has_board(row)]
        alphabet = {"x", "o"}.union(*(_board_symbols(row[board]) for row in good))
        model = good[0] if good else []

        def is_data(row: list[str]) -> bool:
            """Return whether the row has a board, or symbols or numbers like those that do."""
            pieces = _board_symbols(row[board])
            familiar = [piece for piece in pieces if piece in alphabet]
            if pieces and len(familiar) / len(pieces) >= _ALIKE_SHARE:
                return True
            if _counts_up(row) or _counts_up(row[board]):
                return False
            has_numbers_like_model = len(row) == self.width and any(
                _NUMBER.fullmatch(cell) and _NUMBER.fullmatch(below)
                for cell, below in zip(row, model, strict=False)
            )
            return has_numbers_like_model or has_board(row)

        return next((line for line in self._top if is_data(line.row)), None)

    def _could_be_header(self, row: list[str], board: slice) -> bool:
        """Return whether a row names most of the board's columns, and is no title or comment."""
        is_comment = row[0].startswith("#") and (len(row) == 1 or len(row) != self.width)
        is_prose = self.sheet.is_split_at_spaces and len(row) != self.width
        is_title = len(row) == 1 and self.width > 1
        headings = [cell for cell in row[board] if cell.strip()]
        return len(headings) > width_of(board) / 2 and not (is_comment or is_prose or is_title)


def _sampled(lines: list[NumberedRow], last: int) -> list[NumberedRow]:
    """Return the rows to sample. They are picked by line, so all sheets of a file get the same."""
    step = last // _SAMPLED
    if step % 2 == 0:  # an even step would see only one side of rows that alternate
        step += 1
    all_before = lines[0].number + _SAMPLED
    return [line for line in lines if line.number < all_before or line.number % step == 0]


def width_of(span: slice) -> int:
    """Return the number of columns in a span."""
    return int(span.stop - span.start)


def column_numbers(span: slice) -> str:
    """Return a span of columns as an option names it, such as `3` or `2-10`."""
    return str(span.stop) if width_of(span) == 1 else f"{span.start + 1}-{span.stop}"


def _board_symbols(cells: list[str]) -> list[str]:
    """Return the symbols of several cells, or the characters of a single cell, without blanks."""
    parts = "".join(cells).lower() if len(cells) == 1 else map(read_symbol, cells)
    return [part for part in parts if part.strip()]


def _counts_up(cells: list[str]) -> bool:
    """Return whether the cells are `0,1,2,...`: pandas' header, which reads as an empty board."""
    return len(cells) > 1 and is_numbered(tuple(map(read_symbol, cells)), "<", ">")
