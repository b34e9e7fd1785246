"""Reads plain text as rows: CSV with any usual separator, or one cell on each line."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from tictactable._errors import TooLarge
from tictactable._files.rows.sheet import RowBlock, Sheet, Subject, usual_width
from tictactable._files.rows.source import MAX_LINE_LENGTH, line_blocks

MAX_CELL_LENGTH = 2_000_000  # characters

Dialect = dict[str, Any]  # arguments of `csv.reader`

_FEW_LINES = 10  # of one cell, which could all look like rows by chance
_NEARLY_ALL = 0.9  # the share of a file's lines that are expected to be sound rows
_SAMPLED_LINES = 1_000  # of those that follow an open quote
_PADDED_QUOTE = re.compile(r'" +(\t|$)')


class _UsualRow(NamedTuple):
    """What a file's rows are like. This tells a stray quote from a cell of several lines."""

    tabs: int | None  # on a line, whatever its quotes, and only in a tab-separated file
    separators: int | None  # outside quotes
    subject: Subject


def text_sheets(
    head: list[str], chunks: Iterator[str], is_whole: bool, subject: Subject
) -> list[Sheet]:
    """Return a sheet for each plausible separator, in the order in which to try them."""
    csv.field_size_limit(MAX_CELL_LENGTH)
    text = "".join(head)

    def sheet(about: str, read: Callable[[Iterable[str], bool], Iterator[RowBlock]]) -> Sheet:
        return Sheet(about, list(read(head, is_whole)), read(chunks, True), is_whole=is_whole)

    def separated_by(separator: str, name: str) -> Iterator[Sheet]:
        """Yield the sheets that this separator gives, with and without spaces after it."""
        is_quoted = separator == "," and '"' in text  # CSV, even if it has only one column
        if separator not in text and not is_quoted:
            return
        paddings = [False, True] if f'{separator} "' in text else [False]
        tabs = _usual_tab_count(text) if separator == "\t" else None
        usual = _UsualRow(tabs, _usual_separator_count(text, separator), subject)
        for is_padded in paddings:
            dialect = {"delimiter": separator, "skipinitialspace": is_padded}
            candidate = sheet(f"separated by {name}", partial(_csv_blocks, dialect, usual))
            if is_quoted or usual_width(candidate.head) != 1:
                yield candidate

    sheets = [
        *separated_by("\t", "tabs"),
        *separated_by(";", "semicolons"),
        *separated_by(",", "commas"),  # after those, since cells often hold commas
        sheet("whole lines", partial(_split_lines, lambda line: [line])),
        *separated_by("|", "bars"),  # after whole lines, since bars may be part of a cell
    ]
    if " " in text:
        words = sheet("separated by spaces", partial(_split_lines, str.split))
        sheets.append(words._replace(is_split_at_spaces=True))
    return sheets


def _split_lines(
    split: Callable[[str], list[str]], chunks: Iterable[str], _is_whole: bool
) -> Iterator[RowBlock]:
    """Yield blocks in which each line is one row, whose cells `split` returns."""
    for start, lines in line_blocks(chunks):
        rows = [split(line.rstrip("\r\n")) for line in lines]
        yield RowBlock(range(start, start + len(lines)), rows)


def _usual_tab_count(text: str) -> int | None:
    """Return the commonest number of tabs on a line, among lines that leave no quote open."""
    lines = (line for line in text.splitlines() if "\t" in line and line.count('"') % 2 == 0)
    counts = Counter(line.count("\t") for line in lines)
    return max(counts, key=counts.__getitem__, default=None)


def _usual_separator_count(text: str, separator: str) -> int | None:
    """Return the commonest number of separators in a row, or the larger number on a tie."""
    lines = "".join(text.split('"')[::2]).splitlines(keepends=True)
    whole = (line for line in lines if line.strip() and line.endswith(("\r", "\n")))
    counts = Counter(line.count(separator) for line in whole)
    return max(counts, key=lambda count: (counts[count], count), default=None)


def _csv_blocks(
    dialect: Dialect, usual: _UsualRow, chunks: Iterable[str], is_whole: bool
) -> Iterator[RowBlock]:
    """Yield the rows of CSV text, a block at a time. Unless it is whole, a last row may be cut."""
    unfinished: list[str] = []  # the lines of a quoted cell that goes on in the next block
    end = 1
    for start, lines in line_blocks(chunks):
        end = start + len(lines)
        if not unfinished and (rows := _parse_simple_lines(lines, dialect)):
            yield RowBlock(range(start, end), rows)
        else:
            first = start - len(unfinished)
            block, unfinished = _parse_row_by_row(unfinished + lines, first, dialect, usual)
            yield block
    first = end - len(unfinished)
    block, _ = _parse_row_by_row(unfinished, first, dialect, usual, is_last=is_whole)
    yield block


def _parse_simple_lines(lines: list[str], dialect: Dialect) -> list[list[str]] | None:
    """Parse the lines at once if each is one valid row, as is usual, or else return None."""
    try:
        rows = list(csv.reader(lines, strict=True, **dialect))
    except csv.Error:
        return None
    return rows if len(rows) == len(lines) else None


def _parse_row_by_row(
    lines: list[str], start: int, dialect: Dialect, usual: _UsualRow, is_last: bool = False
) -> tuple[RowBlock, list[str]]:
    """Return the complete rows in the lines, and the lines of a last row that is unfinished.

    A stray quote spoils only its own line. A tab-separated file need not quote as CSV does, so
    there a line with the usual number of tabs is a row, whatever quotes it holds.
    """
    numbers, rows, faults = [], [], {}
    done = 0
    while done < len(lines):
        number = start + done
        # The reader asks for the blank line at the end only if a quoted cell is still open there.
        rest = chain((lines[at] for at in range(done, len(lines))), [""])
        reader = csv.reader(rest, strict=True, **dialect)
        line = lines[done].rstrip("\r\n")
        try:
            row, length = next(reader), reader.line_num
            if length > 1 and line.count("\t") == usual.tabs == lines[done + length - 1].count(
                "\t"
            ):
                row, length = line.split("\t"), 1
            elif length > _FEW_LINES and _are_rows(lines[done : done + length], len(row), dialect):
                raise csv.Error  # a second stray quote has closed the first
            done += length
        except csv.Error:
            may_go_on = done + reader.line_num > len(lines) and not is_last
            if may_go_on and sum(map(len, lines[done:])) <= MAX_LINE_LENGTH:
                break
            _check_cell_length(lines[done : done + reader.line_num], number, dialect, usual)
            done += 1
            if dialect["delimiter"] == "\t" and '"' in line and not _PADDED_QUOTE.search(line):
                row = line.split("\t")
            elif line.count('"') % 2 == 1:
                row = line.split(dialect["delimiter"])
                faults[number] = "A quote is not closed. Close it, or remove it."
            else:  # strict CSV refuses such things as text after a closing quote
                row = next(csv.reader([line], **dialect), [])
        numbers.append(number)
        rows.append(row)
    return RowBlock(numbers, rows, faults=faults), lines[done:]


def _are_rows(lines: list[str], width: int, dialect: Dialect) -> bool:
    """Return whether each line that is not blank has the separators of a whole row."""
    counts = {line.count(dialect["delimiter"]) for line in lines if line.strip()}
    return width > 1 and counts == {width - 1}


def _check_cell_length(lines: list[str], number: int, dialect: Dialect, usual: _UsualRow) -> None:
    """Raise an error if the lines of a row that could not be parsed hold too long a cell."""
    try:
        next(csv.reader(lines, **dialect))
    except csv.Error:  # which, unless the reader is strict, can only be about the length
        if not _is_stray_quote(lines, dialect["delimiter"], usual):
            raise TooLarge(
                f"Line {number:,} has a cell of over {MAX_CELL_LENGTH:,} characters. "
                + ("Shorten it, or close its quote." if len(lines) > 1 else "Shorten it.")
            ) from None


def _is_stray_quote(lines: list[str], separator: str, usual: _UsualRow) -> bool:
    """Return whether the lines that follow an open quote are the file's other rows.

    Nearly all of those have the usual number of cells. If the first line holds data, so do some.
    """

    def holds_data(row: list[str]) -> bool:
        return any(map(usual.subject.holds_data, row))

    texts = (line.rstrip("\r\n") for line in lines)
    first, *others = islice((text.split(separator) for text in texts if text), _SAMPLED_LINES)
    width = len(first) if usual.separators is None else usual.separators + 1
    if sum(len(row) == width for row in others) <= _NEARLY_ALL * len(others):
        return False
    return not holds_data(first) or any(map(holds_data, others))
