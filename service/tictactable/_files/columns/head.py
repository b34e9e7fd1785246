"""The top of a sheet: the columns that options name, and which row is the header."""

import re
from collections.abc import Callable

from tictactable._errors import listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.rows.delimited import usual_width
from tictactable._files.rows.sheet import Sheet, is_blank
from tictactable._reading.symbols import is_numbered, symbol

Line = tuple[int, list[str]]  # a row and its place in the file

MAX_COLUMNS = 2_000
TOO_WIDE = f"The file has over {MAX_COLUMNS:,} columns. Keep only those you need."

_TOP = 40  # rows among which the header is looked for
_SAMPLED = 100  # the first so many lines are sampled, and about as many from the rest of the head
_NUMBER = re.compile(r"\s*[-+]?\d[\d.,]*\s*")
_COMPASS = re.compile("top|middle|cent(?:er|re)|bottom|left|right")
_INITIALS = [row + col for row in "tmb" for col in "lmr"]


class Head:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        lines = [pair for block in sheet.head for pair in zip(block.lines, block.rows, strict=True)]
        self.rows = [(line, row) for line, row in lines if not is_blank(row)]
        self.width = len(sheet.names or ()) or usual_width(sheet.head)
        self._top = [(0, sheet.names)] if sheet.names else self.rows[:_TOP]
        self._named_in: Line | None = None
        # Rows are picked by line, so that rival readings of a file are judged on the same ones.
        first, last = (self.rows[0][0], lines[-1][0]) if self.rows else (0, 0)
        step = last // _SAMPLED | 1
        self.sampled = [
            (line, row) for line, row in self.rows if line < first + _SAMPLED or line % step == 0
        ]

    def column(self, name: str) -> int | None:
        """The first column with this heading, in any letter case."""
        for line, row in self._top:
            headings = [cell.strip().casefold() for cell in row]
            if name.strip().casefold() in headings:
                self._named_in = self._named_in or (line, row)
                return headings.index(name.strip().casefold())
        return None

    def span(self, option: str, text: str) -> slice:
        """The columns that an option names: by heading, by number from 1, or as a run `2-10`."""
        for ends in ([text], text.split("-", 1)):
            places = [
                int(end) - 1 if re.fullmatch(r"\s*[0-9]{1,9}\s*", end) else self.column(end)
                for end in ends
            ]
            first, last = places[0], places[-1]
            widest = max([self.width, *(len(row) for _, row in self._top)])
            if first is not None and last is not None and 0 <= first <= last < widest:
                return slice(first, last + 1)
        row = next((row for _, row in self._top if len(row) >= self.width), [])
        raise BadFile(
            f"{option} {quote(text)} names no column. Give a heading, or a number from 1 to "
            f"{self.width}. The first row has {listed(map(quote, row[:12] or ['']))}."
        )

    def place(self, option: str, text: str | None) -> int | None:
        """The one column that an option names, if it was given."""
        if text is None:
            return None
        span = self.span(option, text)
        if span.stop - span.start > 1:
            raise BadFile(f"{option} takes one column, not the run {quote(text)}.")
        return int(span.start)

    def header(self, board: slice, reads: Callable[[list[str]], bool]) -> tuple[Line | None, int]:
        """The header if there is one, and the last line that is not data.

        A bad first row must not pass for a header, so a row is data if it looks like the others.
        """
        if self.sheet.names:
            return (0, self.sheet.names), 0
        good = [row for _, row in self.sampled if not _counts_up(row[board]) and reads(row)]
        alphabet = {"x", "o"}.union(*(_pieces(row[board]) for row in good))

        def is_data(row: list[str]) -> bool:
            pieces = _pieces(row[board])
            is_alike = 3 * sum(piece in alphabet for piece in pieces) >= 2 * len(pieces) > 0
            if is_alike or _counts_up(row) or _counts_up(row[board]):
                return is_alike
            has_numbers = len(row) == self.width and any(
                _NUMBER.fullmatch(cell) and _NUMBER.fullmatch(below)
                for cell, below in zip(row, good[0] if good else [], strict=False)
            )
            return has_numbers or reads(row)

        data = next((line for line, row in self._top if is_data(row)), None)
        if self._named_in and not (
            data and any(reads(r) for n, r in self._top if n < self._named_in[0])
        ):
            return self._named_in, self._named_in[0]
        leading = [(line, row) for line, row in self._top if data is None or line < data]
        leading = leading[:1] if data is None else leading
        headers = [(line, row) for line, row in leading if self._could_head(row, board)]
        if headers:
            header = max(headers, key=lambda each: (sum(map(bool, each[1])), each[0]))
            return header, header[0]
        return None, leading[-1][0] if leading else 0

    def _could_head(self, row: list[str], board: slice) -> bool:
        is_comment = row[0].startswith("#") and (len(row) == 1 or len(row) != self.width)
        is_prose = self.sheet.about.endswith("spaces") and len(row) != self.width
        named = sum(bool(cell.strip()) for cell in row[board])
        is_title = len(row) == 1 < self.width
        return 2 * named > board.stop - board.start and not (is_comment or is_prose or is_title)


def numbers(span: slice) -> str:
    """Columns as an option names them."""
    return str(span.stop) if span.stop - span.start == 1 else f"{span.start + 1}-{span.stop}"


def reading_order(headings: list[str]) -> list[int]:
    """The places of a run's columns, top left first, if their headings say which is which.

    They do if they are one name with a number each (`t1` to `t9`), or `TL` to `BR` in any wording.
    """
    places = list(range(len(headings)))
    names = [re.sub(r"[\W_]|square", "", name.lower()) for name in headings]
    if len({name.rstrip("0123456789") for name in names}) == 1:
        numbers = [int(re.sub(r".*\D", "", name)[:9] or -1) for name in names]
        if sorted(numbers) in (places, [place + 1 for place in places]):
            return sorted(places, key=numbers.__getitem__)
    initials = [_COMPASS.sub(lambda word: word[0][0], name).replace("c", "m") for name in names]
    if sorted(initials) == sorted(_INITIALS):
        return list(map(initials.index, _INITIALS))
    return places


def _pieces(cells: list[str]) -> list[str]:
    """The symbols of a run of cells, or the characters of a single one."""
    parts = "".join(cells).lower() if len(cells) == 1 else map(symbol, cells)
    return [part for part in parts if part.strip()]


def _counts_up(cells: list[str]) -> bool:
    """`0,1,2,...`: the header that pandas writes, though it reads as an empty board."""
    return len(cells) > 1 and is_numbered(tuple(map(symbol, cells)), "<", ">")
