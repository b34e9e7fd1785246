"""Finds a sheet's header, with any titles above it and any row of units below it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tictactable._files.rows.sheet import (
    MAX_COLUMNS,
    Sheet,
    Subject,
    cell_at,
    data_rows,
    is_blank_row,
    usual_width,
)

_TOP = 40  # rows among which the header is looked for
_FEWEST_SYMBOLS = 6  # fewer cells of one character in a row may be headings
_CODE_SHARE = 2 / 3  # of the characters in a code are `_CODE_CHARACTER`

_CODE_CHARACTER = re.compile(r"[\W\d_]|[a-z](?=\d)|(?<![a-z])[a-z](?![a-z])")
_COMMENT_OR_NAME = re.compile(r"# .*|[a-z_]{1,4}\d{1,2}")  # such as `m10`
_KINDS = {
    "number": re.compile(r"[-+]?\d+([.,]\d+)?"),
    "letter and digit": re.compile(r"[a-h][1-8]|[xo]\d"),
    "range": re.compile(r"\d+ ?(-|\.\.) ?\d+"),
}


class Header(NamedTuple):
    """What stands above a sheet's data. A line is 0 if the sheet lacks that part."""

    headings: list[str]  # empty if there is no header
    width: int  # of a usual row
    titles: tuple[int, ...] = ()  # their lines
    line: int = 0
    units_line: int = 0

    @property
    def last_line(self) -> int:
        """Return the last line that comes before the data."""
        return max(self.line, self.units_line, *self.titles)


def find_header(sheet: Sheet, subject: Subject) -> Header:
    """Return the header of a sheet, going by its first rows."""
    if sheet.names:
        return Header(sheet.names, len(sheet.names))
    by_line = {line: row for line, row, _ in data_rows(sheet.head) if not is_blank_row(row)}
    lines, rows, width = tuple(by_line), list(by_line.values()), usual_width(sheet.head)

    def is_data(nth: int) -> bool:
        return _is_data(rows[nth][:MAX_COLUMNS], rows[nth + 1 : nth + _TOP], subject)

    def is_known(nth: int) -> bool:
        return any(map(subject.is_heading, rows[nth][:MAX_COLUMNS]))

    above = _count_rows_above_data(rows[:_TOP], is_data, is_known)
    headers = [n for n in range(above) if _could_be_header(rows[n], sheet, width, is_known(n))]
    if not headers:
        return Header([], width, lines[:above])
    nth = max(headers, key=lambda nth: (is_known(nth), _count_filled(rows[nth]), nth))
    data = rows[nth + 1 : nth + 3]
    has_units = len(data) > 1 and not is_data(nth + 1) and _may_be_units(*data)
    return Header(rows[nth], width, lines[:nth], lines[nth], lines[nth + 1] if has_units else 0)


def has_symbols(row: list[str]) -> bool:
    """Return whether a row repeats a few single characters in many cells, as no header does."""
    short = [cell.strip() for cell in row if len(cell.strip()) <= 1]
    is_repeated = len(short) >= _FEWEST_SYMBOLS and len(set(short)) <= len(short) / 2
    return is_repeated and any(cell and not cell.isdecimal() for cell in short)


def _count_rows_above_data(
    top: list[list[str]], is_data: Callable[[int], bool], is_known: Callable[[int], bool]
) -> int:
    """Return how many of the top rows are titles or the header.

    A title such as a date looks like data. It is told apart by the wider header below it.
    """
    first = next(filter(is_data, range(len(top))), min(1, len(top)))
    if not any(map(is_known, range(first))):
        for nth in range(first + 1, len(top)):
            if _count_filled(top[nth - 1]) > _count_filled(top[nth]) / 2:
                break
            if is_known(nth) and not is_data(nth):
                return nth + 1
    return first


def _is_data(row: list[str], below: list[list[str]], subject: Subject) -> bool:
    """Return whether a row is data: it holds what the command reads, or is like the rows below."""
    others = [other for other in below if other != row]  # a header may be repeated
    filled = {place: cell for place, cell in enumerate(row) if cell.strip()}
    repeated = [at for at in filled if any(cell_at(other, at) == filled[at] for other in others)]

    def is_like_below(place: int) -> bool:
        kind = _kind(row[place])
        alike = {kind, "digits"} if kind == "number" else {kind}
        is_alike = any(_kind(cell_at(each, place)) in alike for each in others)
        return bool(kind) and (is_alike or not others)

    if _numbers_columns(row, others[0] if others else row):
        return False
    if any(map(subject.holds_data, filled.values())):
        return True
    if any(subject.is_heading(cell) and at not in repeated for at, cell in filled.items()):
        return False
    are_symbols = has_symbols(row) and any(map(has_symbols, others or [row]))
    return are_symbols or len(repeated) > len(filled) / 2 or any(map(is_like_below, filled))


def _numbers_columns(row: list[str], next_row: list[str]) -> bool:
    """Return whether a row is a header of numbers from 0, as pandas writes one."""
    filled = {place: cell.strip() for place, cell in enumerate(row) if cell.strip()}
    counts_up = list(filled.values()) == list(map(str, range(len(filled))))
    is_above_numbers = all(_kind(cell_at(next_row, place)) == "number" for place in filled)
    is_long_count = ",1,2,3,4,5,6,7,8," in f",{','.join(filled.values())},"
    return (counts_up and not is_above_numbers) or is_long_count


def _kind(cell: str) -> str | None:
    """Return what kind of data a cell seems to hold, or None for a blank or a word."""
    text = cell[:200].strip().lower()
    if kind := next((name for name, form in _KINDS.items() if form.fullmatch(text)), None):
        return kind
    if len(text) >= _FEWEST_SYMBOLS and len(set(filter(str.isalnum, text))) <= 2:
        return "digits" if re.search(r"\d", text) else "symbols"
    is_code = len(_CODE_CHARACTER.findall(text)) >= _CODE_SHARE * len(text)
    has_digits = re.search(r"\d", text) and not _COMMENT_OR_NAME.fullmatch(text)
    return "digits" if is_code and has_digits else None


def _could_be_header(row: list[str], sheet: Sheet, width: int, is_known: bool) -> bool:
    """Return whether a row has a known heading or names several columns, and is no comment."""
    if row[0].startswith("#") and (len(row) == 1 or len(row) != width):
        return False
    if sheet.is_split_at_spaces and len(row) != width:  # it is a sentence
        return False
    is_title = len(row) == 1 and width > 1
    fewest = min(width / 2, 3) if len(row) == width else width / 2
    return is_known or (_count_filled(row) >= fewest and not is_title)


def _may_be_units(row: list[str], next_row: list[str]) -> bool:
    """Return whether a row of words has them in brackets, or where two columns hold data."""
    are_bracketed = all(cell.strip().startswith(("(", "[")) for cell in row if cell.strip())
    return are_bracketed or sum(map(bool, map(_kind, next_row))) > 1


def _count_filled(row: list[str]) -> int:
    """Return how many of a row's cells are not blank."""
    return sum(1 for cell in row if cell.strip())
