"""The top of a sheet: the columns that options name, and which row is the header."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tictactable._errors import listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.rows.sheet import MAX_COLUMNS, Sheet, is_blank, usual_width
from tictactable._reading.symbols import is_numbered, symbol

RowTest = Callable[[list[str]], bool]

TOO_WIDE = f"The file has over {MAX_COLUMNS:,} columns. Keep only those you need."

_TOP = 40  # rows among which the header is looked for
_SAMPLED = 100  # the first so many lines are sampled, and about as many from the rest of the head
_HEADINGS_SHOWN = 12
_ALIKE_SHARE = 2 / 3  # of a data row's symbols, at least, are also in rows that have boards
_COLUMN_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")
_NUMBER = re.compile(r"\s*[-+]?\d[\d.,]*\s*")


class Line(NamedTuple):
    number: int  # where it stands in the file; 0 for names that the format gives
    row: list[str]


class Head:
    """A sheet's first rows, without the blank ones."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        lines = [
            Line(number, row)
            for block in sheet.head
            for number, row in zip(block.lines, block.rows, strict=True)
        ]
        self.lines = [line for line in lines if not is_blank(line.row)]
        self.width = len(sheet.names) if sheet.names else usual_width(sheet.head)
        self.sampled = _sampled(self.lines, last=lines[-1].number) if self.lines else []
        self._top = [Line(0, sheet.names)] if sheet.names else self.lines[:_TOP]
        self._named_in: Line | None = None  # where `column` first found a heading

    def column(self, name: str) -> int | None:
        """The first column with this heading, in any letter case."""
        name = name.strip().casefold()
        for line in self._top:
            headings = [cell.strip().casefold() for cell in line.row]
            if name in headings:
                self._named_in = self._named_in or line
                return headings.index(name)
        return None

    def span(self, option: str, text: str) -> slice:
        """The columns that an option names: by heading, by number from 1, or as a run `2-10`."""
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
            f"{self.width}. The first row has {listed(map(quote, headings))}."
        )

    def place(self, option: str, text: str | None) -> int | None:
        """The one column that an option names, if it was given."""
        if text is None:
            return None
        span = self.span(option, text)
        if width_of(span) > 1:
            raise BadFile(f"{option} takes one column, not the run {quote(text)}.")
        return int(span.start)

    def header(self, board: slice, has_board: RowTest) -> tuple[Line | None, int]:
        """The header if there is one, and the number of the last line that is not data."""
        if self.sheet.names:
            return Line(0, self.sheet.names), 0
        first_data = self._first_data(board, has_board)
        if named := self._named_in:
            earlier = [line.row for line in self._top if line.number < named.number]
            if first_data is None or not any(map(has_board, earlier)):
                return named, named.number
        if first_data is None:
            above = self._top[:1]
        else:
            above = [line for line in self._top if line.number < first_data.number]
        headers = [line for line in above if self._could_head(line.row, board)]
        if headers:  # the fullest, and of those the last
            header = max(
                headers, key=lambda line: (len(line.row) - line.row.count(""), line.number)
            )
            return header, header.number
        return None, above[-1].number if above else 0

    def _first_data(self, board: slice, has_board: RowTest) -> Line | None:
        """A bad first row must not pass for a header, so a row is data if it looks like others."""
        good = [row for _, row in self.sampled if not _counts_up(row[board]) and has_board(row)]
        alphabet = {"x", "o"}.union(*(_pieces(row[board]) for row in good))
        model = good[0] if good else []

        def is_data(row: list[str]) -> bool:
            pieces = _pieces(row[board])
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

    def _could_head(self, row: list[str], board: slice) -> bool:
        is_comment = row[0].startswith("#") and (len(row) == 1 or len(row) != self.width)
        is_prose = self.sheet.is_split_at_spaces and len(row) != self.width
        is_title = len(row) == 1 and self.width > 1
        headings = [cell for cell in row[board] if cell.strip()]
        return len(headings) > width_of(board) / 2 and not (is_comment or is_prose or is_title)


def _sampled(lines: list[Line], last: int) -> list[Line]:
    """Rows are picked by line, so that rival readings of a file are judged on the same ones."""
    step = last // _SAMPLED
    if step % 2 == 0:  # an even step would see only one side of rows that alternate
        step += 1
    all_before = lines[0].number + _SAMPLED
    return [line for line in lines if line.number < all_before or line.number % step == 0]


def width_of(span: slice) -> int:
    return int(span.stop - span.start)


def column_numbers(span: slice) -> str:
    """Columns as an option names them."""
    return str(span.stop) if width_of(span) == 1 else f"{span.start + 1}-{span.stop}"


def _pieces(cells: list[str]) -> list[str]:
    """The symbols of a run of cells, or the characters of a single one."""
    parts = "".join(cells).lower() if len(cells) == 1 else map(symbol, cells)
    return [part for part in parts if part.strip()]


def _counts_up(cells: list[str]) -> bool:
    """`0,1,2,...`: the header that pandas writes, though it reads as an empty board."""
    return len(cells) > 1 and is_numbered(tuple(map(symbol, cells)), "<", ">")
