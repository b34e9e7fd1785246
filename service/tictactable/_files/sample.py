"""Samples a sheet's first rows, and finds its header and the columns that options name."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tictactable._errors import join_words, quote
from tictactable._files.sheet import Sheet, cell_at, is_blank_row, usual_width
from tictactable._files.source import BadFile
from tictactable._notation.symbols import EMPTIES, SIDE_LETTERS, find_heading, read_symbol

_TOP = 40  # rows among which the header is looked for
_SAMPLED = 100  # the first so many rows are sampled, and about as many from the rest of the head
_HEADINGS_SHOWN = 12
_FEWEST_MARKS = 6  # fewer cells such as `x` and `o` in a row may be headings
_DATA_SHARE = 2 / 3  # of the characters in a board or a list of moves are `_DATA_CHARACTER`

_COLUMN_NUMBER = re.compile(r"\s*[0-9]{1,9}\s*")
_DATA_CHARACTER = re.compile(r"[\W\d_xobe]|[a-f](?=\d)")
_COMMENT_OR_NAME = re.compile(r"# .*|[a-z_]{1,4}\d{1,2}")  # such as `m10`
_KINDS = {
    "number": re.compile(r"[-+]?\d+([.,]\d+)?"),
    "cell name": re.compile(r"[a-f][1-6]|[xo]\d"),
    "range": re.compile(r"\d+ ?(-|\.\.) ?\d+"),
}

CellTest = Callable[[str], object]


@dataclass
class Sample:
    """The header and some of the first rows of a sheet. Columns are indexes from 0."""

    sheet: Sheet
    headings: list[str]  # empty if there is no header
    width: int  # of a usual row
    rows: list[list[str]]  # the sampled rows of data, in order
    titles: list[int]  # the lines above the header
    data_after: int  # the last line of the titles and the header
    units_line: int | None = None  # a line below the header that describes the columns

    @property
    def has_header(self) -> bool:
        """Return whether one of the lines above the data is a header, and not a title."""
        return self.data_after > max(self.titles, default=0)

    def heading(self, place: int) -> str:
        """Return a column's heading, which is blank if it has none."""
        return cell_at(self.headings, place)

    def span(self, option: str, text: str) -> range:
        """Return the columns that an option names: by heading, by number, or as in `2-10`."""
        widest = max([self.width, len(self.headings), *map(len, self.rows)])
        for ends in ([text], text.split("-", 1)):  # a heading may have a dash in it
            first, last = self._place(ends[0]), self._place(ends[-1])
            if first is not None and last is not None and 0 <= first <= last < widest:
                return range(first, last + 1)
        first_row = (self.headings or [*self.rows, [""]][0])[:_HEADINGS_SHOWN]
        raise BadFile(
            f"{option} {quote(text)} names no column. Give a heading, or a number from 1 to "
            f"{widest}. The first row has {join_words(map(quote, first_row))}."
        )

    def column(self, option: str, text: str | None) -> int | None:
        """Return the one column that an option names, or None if the option was not given."""
        if text is None:
            return None
        span = self.span(option, text)
        if len(span) > 1:
            raise BadFile(f"{option} takes one column, not the run {quote(text)}.")
        return span[0]

    def _place(self, name: str) -> int | None:
        """Return the column that a number or a heading names, or None."""
        is_number = _COLUMN_NUMBER.fullmatch(name)
        return int(name) - 1 if is_number else find_heading(self.headings, name)

    def name(self, places: Sequence[int]) -> str:
        """Return a column or a run as an option names it, such as `moves`, `3` or `2-10`."""
        if len(places) > 1:
            return f"{min(places) + 1}-{max(places) + 1}"
        heading = self.heading(places[0]).strip()
        is_plain = re.fullmatch(r"[^\W\d][\w. ]{0,39}", heading)
        return heading if is_plain and self._place(heading) == places[0] else str(places[0] + 1)

    def describe(self) -> list[str]:
        """Return the phrases of the `Found` line that give the format, titles and header."""
        unit = self.sheet.unit
        if self.sheet.names:
            return [self.sheet.about]
        titles = [f"a title on {unit} {join_words(self.titles)}"] if self.titles else []
        header = f"the header on {unit} {self.data_after}" if self.has_header else "no header"
        return [self.sheet.about, *titles, header]


def take_sample(sheet: Sheet, is_heading: CellTest, holds_data: CellTest) -> Sample:
    """Return the sample of a sheet.

    `is_heading` recognises the headings that a command knows. `holds_data` recognises a cell that
    is certainly no heading, such as a whole board.
    """
    numbered = (pair for block in sheet.head for pair in zip(block.lines, block.rows, strict=True))
    by_line = {line: row for line, row in numbered if not is_blank_row(row)}
    lines, rows = list(by_line), list(by_line.values())
    width = len(sheet.names) if sheet.names else usual_width(sheet.head)
    if sheet.names:
        return Sample(sheet, sheet.names, width, spread(rows), [], 0)

    def is_data(nth: int) -> bool:
        return _is_data(rows[nth], rows[nth + 1 : nth + _TOP], is_heading, holds_data)

    above = _count_rows_above_data(rows[:_TOP], is_data, is_heading)
    header = max(
        (nth for nth in range(above) if _could_be_header(rows[nth], sheet, width, is_heading)),
        key=lambda nth: (any(map(is_heading, rows[nth])), _count_filled(rows[nth]), nth),
        default=None,
    )
    if header is None:
        titles = lines[:above]
        return Sample(sheet, [], width, spread(rows[above:]), titles, max(titles, default=0))
    data = rows[header + 1 :]
    has_units = len(data) > 1 and not is_data(header + 1) and _may_be_units(data[0], data[1])
    units_line = lines[header + 1] if has_units else None
    sampled = spread(data[1:] if has_units else data)
    return Sample(sheet, rows[header], width, sampled, lines[:header], lines[header], units_line)


def spread(rows: list[list[str]], count: int = _SAMPLED) -> list[list[str]]:
    """Return the first `count` rows, and about as many at even steps through the rest."""
    step = len(rows) // count | 1  # an even step would see only one side of rows that alternate
    return rows[:count] + rows[count::step]


def _count_rows_above_data(
    top: list[list[str]], is_data: Callable[[int], bool], is_heading: CellTest
) -> int:
    """Return how many of the top rows are titles or the header.

    A title such as a date looks like data. It is told apart by the wider header below it.
    """
    first = next((nth for nth in range(len(top)) if is_data(nth)), min(1, len(top)))
    if not any(is_heading(cell) for row in top[:first] for cell in row):
        for nth in range(first + 1, len(top)):
            if _count_filled(top[nth - 1]) > _count_filled(top[nth]) / 2:
                break
            if any(map(is_heading, top[nth])) and not is_data(nth):
                return nth + 1
    return first


def _is_data(
    row: list[str], below: list[list[str]], is_heading: CellTest, holds_data: CellTest
) -> bool:
    """Return whether a row is data: it holds boards or moves, or it is like the rows below it."""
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
    if any(map(holds_data, filled.values())):
        return True
    if any(is_heading(cell) and place not in repeated for place, cell in filled.items()):
        return False
    marks = [each for each in map(read_symbol, row) if each in SIDE_LETTERS or each in EMPTIES]
    has_marks = len(marks) >= _FEWEST_MARKS and any(marks)
    return has_marks or len(repeated) > len(filled) / 2 or any(map(is_like_below, filled))


def _numbers_columns(row: list[str], next_row: list[str]) -> bool:
    """Return whether a row is a header of numbers from 0, as pandas writes one."""
    symbols = list(map(read_symbol, row))
    filled = [place for place, cell in enumerate(row) if cell.strip()]
    counts_up = [symbols[place] for place in filled] == list(map(str, range(len(filled))))
    is_above_numbers = all(_kind(cell_at(next_row, place)) == "number" for place in filled)
    return (counts_up and not is_above_numbers) or ",1,2,3,4,5,6,7,8," in f",{','.join(symbols)},"


def _kind(cell: str) -> str | None:
    """Return what kind of data a cell seems to hold, or None for a blank or a word."""
    text = read_symbol(cell[:200])
    if kind := next((name for name, form in _KINDS.items() if form.fullmatch(text)), None):
        return kind
    count = len(_DATA_CHARACTER.findall(text))
    if _COMMENT_OR_NAME.fullmatch(text) or count < _DATA_SHARE * len(text):
        return None
    if re.search(r"\d", text):
        return "digits"
    return "letters" if count == len(text) >= _FEWEST_MARKS else None


def _could_be_header(row: list[str], sheet: Sheet, width: int, is_heading: CellTest) -> bool:
    """Return whether a row names at least half of the columns, and is no title or comment."""
    if row[0].startswith("#") and (len(row) == 1 or len(row) != width):
        return False
    if sheet.is_split_at_spaces and len(row) != width:  # it is a sentence
        return False
    is_title = len(row) == 1 and width > 1
    return any(map(is_heading, row)) or (_count_filled(row) >= width / 2 and not is_title)


def _may_be_units(row: list[str], next_row: list[str]) -> bool:
    """Return whether a row of words has them in brackets, or where two columns hold data."""
    are_bracketed = all(cell.strip().startswith(("(", "[")) for cell in row if cell.strip())
    return are_bracketed or sum(map(bool, map(_kind, next_row))) > 1


def _count_filled(row: list[str]) -> int:
    """Return how many of a row's cells are not blank."""
    return sum(1 for cell in row if cell.strip())
