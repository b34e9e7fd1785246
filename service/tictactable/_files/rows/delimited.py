"""Plain text as rows: CSV and its kin, one board a line, and ARFF."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from tictactable._errors import TooLarge
from tictactable._files.bytes import MAX_LINE_LENGTH, line_blocks
from tictactable._files.rows.sheet import Block, Sheet

MAX_CELL_LENGTH = 131_072  # characters; the limit of Python's csv module

Reader = Callable[[Iterable[str]], Iterator[Block]]

_SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_ATTRIBUTE = re.compile(r"""\s*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)


def text_sheets(head: list[str], chunks: Iterator[str]) -> list[Sheet]:
    """The readings of the text that are worth trying, the one to prefer on a tie first."""
    text = "".join(head)

    def sheet(about: str, read: Reader) -> Sheet:
        return Sheet(about, list(read(head)), read(chunks))

    sheets = []
    for separator, name in _SEPARATORS.items():
        is_quoted = separator == "," and '"' in text
        if separator in text or is_quoted:
            for padded in (False, True)[: 1 + (f'{separator} "' in text)]:
                read = partial(_separated, delimiter=separator, skipinitialspace=padded)
                sheets.append(sheet(f"separated by {name}", read))
                if usual_width(sheets[-1].head) == 1 and not is_quoted:
                    sheets.pop()
    sheets.insert(
        sum(not each.about.endswith("bars") for each in sheets),  # bars also draw boards
        sheet("one board a line", partial(_by_line, lambda line: [line])),
    )
    if " " in text:
        sheets.append(sheet("separated by spaces", partial(_by_line, str.split)))
    return sheets


def usual_width(blocks: Iterable[Block]) -> int:
    widths = Counter(len(row) for block in blocks for row in block.rows if any(row))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _by_line(split: Callable[[str], list[str]], chunks: Iterable[str]) -> Iterator[Block]:
    for start, lines in line_blocks(chunks):
        yield Block(
            range(start, start + len(lines)), [split(each.rstrip("\r\n")) for each in lines]
        )


def _separated(chunks: Iterable[str], **dialect: Any) -> Iterator[Block]:
    waiting: list[str] = []  # the lines of a quoted cell that goes on in the next block
    end = 1
    for start, lines in line_blocks(chunks):
        end = start + len(lines)
        if not waiting:
            try:
                rows = list(csv.reader(lines, strict=True, **dialect))
            except csv.Error:
                rows = []
            if len(rows) == len(lines):
                yield Block(range(start, end), rows)
                continue
        block, waiting = _carefully(waiting + lines, end, dialect, is_last=False)
        yield block
    yield _carefully(waiting, end, dialect, is_last=True)[0]


def _carefully(
    lines: list[str], end: int, dialect: dict[str, Any], is_last: bool
) -> tuple[Block, list[str]]:
    """Row by row, so that a stray quote spoils its own line and does not swallow the next."""
    numbers, rows, faults = [], [], {}
    done = 0
    while done < len(lines):
        number = end - len(lines) + done
        reader = csv.reader(map(lines.__getitem__, range(done, len(lines))), strict=True, **dialect)
        try:
            row = next(reader)
            done += reader.line_num
        except csv.Error as error:
            may_go_on = "end of data" in str(error) and not is_last
            if may_go_on and sum(map(len, lines[done:])) <= MAX_LINE_LENGTH:
                break
            line = lines[done].rstrip("\r\n")
            done += 1
            if line.count('"') % 2:
                row = line.split(dialect["delimiter"])
                faults[number] = "A quote is not closed. Close it, or remove it."
            else:
                row = _leniently(line, number, dialect)
        numbers.append(number)
        rows.append(row)
    return Block(numbers, rows, None, faults), lines[done:]


def _leniently(line: str, number: int, dialect: dict[str, Any]) -> list[str]:
    try:
        return next(csv.reader([line], **dialect), [])
    except csv.Error:
        raise TooLarge(
            f"Line {number:,} has a cell of over {MAX_CELL_LENGTH:,} characters. Shorten it."
        ) from None


def arff_sheet(head: list[str], chunks: Iterator[str]) -> Sheet | None:
    """The text as ARFF, if it is that. Header lines that declare no attribute are passed over."""
    names: list[str] = []
    for number, line in enumerate((line for _, lines in line_blocks(head) for line in lines), 1):
        if attribute := _ATTRIBUTE.match(line):
            names.append(attribute[attribute.lastindex or 0])
        elif names and line.strip().lower().startswith("@data"):
            return Sheet("ARFF", list(_arff(head, number)), _arff(chunks, number), names)
    return None


def _arff(chunks: Iterable[str], header_end: int) -> Iterator[Block]:
    for start, lines in line_blocks(chunks):
        data = {
            number: line.strip()
            for number, line in enumerate(lines, start)
            if number > header_end and not line.lstrip().startswith("%")
        }
        rows = [_leniently(line, number, _arff_dialect(line)) for number, line in data.items()]
        yield Block(list(data), rows)


def _arff_dialect(line: str) -> dict[str, Any]:
    first_quote = re.search("['\"]", line)
    return {
        "delimiter": "," if "," in line else "\t",
        "quotechar": first_quote[0] if first_quote else "'",
        "escapechar": "\\",
        "skipinitialspace": True,
    }
