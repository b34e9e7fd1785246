"""Plain text as rows: CSV and its kin, and one board a line."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from tictactable._errors import TooLarge
from tictactable._files.bytes import MAX_LINE_LENGTH, line_blocks
from tictactable._files.rows.sheet import Block, Sheet, usual_width

MAX_CELL_LENGTH = 131_072  # characters; the limit of Python's csv module
WHOLE_LINES = "one board a line"

Dialect = dict[str, Any]  # arguments of `csv.reader`
Reader = Callable[[Iterable[str]], Iterator[Block]]

_PADDED_QUOTE = re.compile(r'" +(\t|$)')


def text_sheets(head: list[str], chunks: Iterator[str]) -> list[Sheet]:
    """The readings of the text that are worth trying, the one to prefer on a tie first."""
    text = "".join(head)

    def sheet(about: str, read: Reader) -> Sheet:
        return Sheet(about, head=list(read(head)), blocks=read(chunks))

    def separated_by(separator: str, name: str) -> Iterator[Sheet]:
        is_quoted = separator == "," and '"' in text  # CSV, even if it has only one column
        if separator not in text and not is_quoted:
            return
        paddings = [False, True] if f'{separator} "' in text else [False]
        tabs = _usual_tabs(text) if separator == "\t" else None
        for is_padded in paddings:
            dialect = {"delimiter": separator, "skipinitialspace": is_padded}
            reading = sheet(f"separated by {name}", partial(_separated, dialect, tabs))
            if is_quoted or usual_width(reading.head) != 1:
                yield reading

    sheets = [
        *separated_by(",", "commas"),
        *separated_by(";", "semicolons"),
        *separated_by("\t", "tabs"),
        sheet(WHOLE_LINES, partial(_by_line, lambda line: [line])),
        *separated_by("|", "bars"),  # after whole lines, since bars also draw boards
    ]
    if " " in text:
        words = sheet("separated by spaces", partial(_by_line, str.split))
        sheets.append(words._replace(is_split_at_spaces=True))
    return sheets


def _by_line(split: Callable[[str], list[str]], chunks: Iterable[str]) -> Iterator[Block]:
    for start, lines in line_blocks(chunks):
        rows = [split(line.rstrip("\r\n")) for line in lines]
        yield Block(range(start, start + len(lines)), rows)


def _usual_tabs(text: str) -> int | None:
    """How many tabs a line has, among those that leave no quote open."""
    lines = (line for line in text.splitlines() if "\t" in line and line.count('"') % 2 == 0)
    counts = Counter(line.count("\t") for line in lines)
    return max(counts, key=counts.__getitem__, default=None)


def _separated(dialect: Dialect, tabs: int | None, chunks: Iterable[str]) -> Iterator[Block]:
    waiting: list[str] = []  # the lines of a quoted cell that goes on in the next block
    end = 1
    for start, lines in line_blocks(chunks):
        end = start + len(lines)
        if not waiting and (rows := _one_row_a_line(lines, dialect)):
            yield Block(range(start, end), rows)
        else:
            block, waiting = _row_by_row(waiting + lines, start - len(waiting), dialect, tabs)
            yield block
    block, _ = _row_by_row(waiting, end - len(waiting), dialect, tabs, is_last=True)
    yield block


def _one_row_a_line(lines: list[str], dialect: Dialect) -> list[list[str]] | None:
    """The rows, if each line is a sound one. Most blocks are so, and are read at once."""
    try:
        rows = list(csv.reader(lines, strict=True, **dialect))
    except csv.Error:
        return None
    return rows if len(rows) == len(lines) else None


def _row_by_row(
    lines: list[str], start: int, dialect: Dialect, tabs: int | None, is_last: bool = False
) -> tuple[Block, list[str]]:
    """The rows, and the lines of an unfinished one. A stray quote spoils only its own line.

    Between tabs it spoils nothing, for such a file need not quote as CSV does. There, lines that
    each have the usual number of `tabs` are rows, whatever quotes they hold.
    """
    numbers, rows, faults = [], [], {}
    done = 0
    while done < len(lines):
        number = start + done
        rest = (lines[at] for at in range(done, len(lines)))
        reader = csv.reader(rest, strict=True, **dialect)
        line = lines[done].rstrip("\r\n")
        try:
            row, length = next(reader), reader.line_num
            if length > 1 and line.count("\t") == tabs == lines[done + length - 1].count("\t"):
                row, length = line.split("\t"), 1
            done += length
        except csv.Error as error:
            may_go_on = "end of data" in str(error) and not is_last  # csv's errors have no fields
            if may_go_on and sum(map(len, lines[done:])) <= MAX_LINE_LENGTH:
                break
            done += 1
            if dialect["delimiter"] == "\t" and '"' in line and not _PADDED_QUOTE.search(line):
                row = line.split("\t")
            elif line.count('"') % 2 == 1:
                row = line.split(dialect["delimiter"])
                faults[number] = "A quote is not closed. Close it, or remove it."
            else:
                row = _leniently(line, number, dialect)
        numbers.append(number)
        rows.append(row)
    return Block(numbers, rows, faults=faults), lines[done:]


def _leniently(line: str, number: int, dialect: Dialect) -> list[str]:
    try:
        return next(csv.reader([line], **dialect), [])
    except csv.Error:
        raise TooLarge(
            f"Line {number:,} has a cell of over {MAX_CELL_LENGTH:,} characters. Shorten it."
        ) from None
