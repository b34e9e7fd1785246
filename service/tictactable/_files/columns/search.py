"""Ranks the columns that could hold a file's boards, by one measure of the evidence for each."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from tictactable._files.bytes import BadFile
from tictactable._files.columns.head import TOO_WIDE, Head, column_numbers, width_of
from tictactable._files.columns.sample import FITTING_SHARE, Sample, has_board
from tictactable._files.request import Request
from tictactable._files.rows.sheet import MAX_COLUMNS, cell_at
from tictactable._reading.headings import reading_order

_MOST_CANDIDATES = 32  # of one width: among more, the best would be best by chance, and slow
_TRIAL_TOP, _TRIAL_SPREAD = 4, 12  # rows on which a candidate is tried first
_FORGIVEN_ROWS = 2  # in a small file, one slip is already more than a tenth
_FEWEST_FOR_A_MASK = 3  # rows
_CELL_HEADING = re.compile(r"\d|^\w\w?$|top|middle|cent(er|re)|bottom", re.IGNORECASE)
_BARE_NUMBERS = re.compile(r"[-\d.]+[,;\s]+[-\d]")
_BOARD_WORD = re.compile(r"(board|position|state|grid)s?\W*$", re.IGNORECASE)


class Unsearched(BadFile):
    """A sheet that may hold boards, but has too many places to look in."""


class Reading(NamedTuple):
    """Some columns of a sheet, and what the sampled rows say for them."""

    head: Head
    span: slice
    headings: list[str]  # of the span, blank if there is no header
    sample: Sample
    is_named: bool  # by an option, or by the heading `board` or `position`
    columns_in_use: int

    @property
    def reachable(self) -> int:
        return len(self.sample.reachable)

    @property
    def fits(self) -> bool:
        """Whether nine rows in ten are reachable boards."""
        return self.is_plausible and self.reachable >= FITTING_SHARE * len(self.sample.rows)

    @property
    def is_plausible(self) -> bool:
        """Numbers that never show both sides are a mask, as is a plane that always has one mark."""
        boards = self.sample.reachable
        if self.sample.has_letters or len(self.sample.rows) < _FEWEST_FOR_A_MASK:
            return bool(boards)
        is_one_hot = any(all(board.count(side) == 1 for board in boards) for side in "XO")
        has_both = any("X" in board and "O" in board for board in boards)
        return has_both and not (is_one_hot and width_of(self.span) == 2 * len(boards[0]))

    @property
    def is_enough(self) -> bool:
        """Headings and letters are evidence too, so with them fewer rows need be boards."""
        if self.is_named or (len(self.headings) == 1 and _BOARD_WORD.search(self.headings[0])):
            return any(self.sample.is_readable)
        bad = len(self.sample.rows) - self.reachable
        is_forgiven = (bad <= _FORGIVEN_ROWS or self.head.width == 1) and bad <= self.reachable
        return self.fits or (self.is_plausible and is_forgiven and not self.may_be_counts)

    @property
    def may_be_counts(self) -> bool:
        """Columns of small numbers make boards by chance, unless they are laid out as cells."""
        if self.sample.has_letters:
            return False
        if width_of(self.span) == 1:  # it may be those same columns, read as whole lines
            cells = [cell for row in self.sample.rows for cell in row]
            return self.head.width == 1 and any(map(_BARE_NUMBERS.match, cells))
        if any(self.headings):
            return not all(map(_CELL_HEADING.search, self.headings))
        return not all(self.sample.is_readable)

    @property
    def marked(self) -> int:
        """The reachable boards that are not empty. A header or a blank row may read as empty."""
        return sum(bool(board.strip(".")) for board in self.sample.reachable)

    def rank(self) -> tuple[bool, int, bool]:
        return self.marked > 0, self.reachable, self.is_named

    def rivals(self, other: "Reading") -> bool:
        """Whether another reading of this sheet leaves a doubt about this one, the best."""
        if other.head is not self.head or (self.marked and not other.marked):
            return False
        if other.span.stop <= self.span.start or self.span.stop <= other.span.start:
            return other.fits or other.rank() == self.rank()
        # A run gains nothing by shifting onto a column that is blank throughout.
        return other.rank() == self.rank() and other.columns_in_use >= self.columns_in_use


def readings_of(head: Head, request: Request) -> list[Reading]:
    """The columns that are named, or else all in which some row reads as a board."""
    if head.width > MAX_COLUMNS:
        raise Unsearched(TOO_WIDE)
    taken = [
        head.place("--turn-column", request.turn_column),
        head.place("--order-column", request.order_column),
        head.place("--played-column", request.played_column),
    ]
    rows = [row for _, row in head.sampled]
    trial = rows[:_TRIAL_TOP] + rows[_TRIAL_TOP :: len(rows) // _TRIAL_SPREAD + 1]
    filled = {at for row in rows for at, cell in enumerate(row) if cell}
    cells = request.options.game.cells

    def reading(span: slice, is_named: bool) -> Reading:
        header, data_after = head.header(span, lambda row: has_board(row[span], request))
        places = range(span.start, span.stop)
        headings = [cell_at(header.row if header else [], at) for at in places]
        board = [places[nth] for nth in cell_order(headings, cells)]
        data = [row for number, row in head.sampled if number > data_after]
        sample = Sample([[row[at] for at in board if at < len(row)] for row in data], request)
        return Reading(head, span, headings, sample, is_named, len(filled.intersection(places)))

    def is_candidate(span: slice) -> bool:
        places = range(span.start, span.stop)
        if filled.isdisjoint(places) or any(place in places for place in taken):
            return False
        return any(has_board(row[span], request) for row in trial)

    if request.board_column is not None:
        return [reading(head.span("--board-column", request.board_column), is_named=True)]
    found = []
    for name in ("board", "position"):
        if (place := head.column(name)) is not None and place not in taken:
            found.append(reading(slice(place, place + 1), is_named=True))
            if found[-1].is_enough:
                return found[-1:]
    for width in (1, cells, 2 * cells):  # a whole board, a cell a column, a plane for each side
        spans = (slice(start, start + width) for start in range(head.width - width + 1))
        candidates = list(islice(filter(is_candidate, spans), _MOST_CANDIDATES + 1))
        if len(candidates) > _MOST_CANDIDATES:
            raise Unsearched(
                f"Over {_MOST_CANDIDATES} choices of columns could hold the boards. Name them "
                f"with --board-column, in the form {column_numbers(candidates[0])}."
            )
        found += [reading(span, is_named=False) for span in candidates]
    return [each for each in found if width_of(each.span) == 1 or _are_alike(each.headings, cells)]


def cell_order(headings: list[str], cells: int) -> list[int]:
    """The places of a run's columns, top left first. Of two planes, X's comes first."""
    if len(headings) != 2 * cells:
        return reading_order(headings)
    first = reading_order(headings[:cells])
    second = [cells + nth for nth in reading_order(headings[cells:])]
    sides = [re.findall(r"(?<![a-z])[xo](?![a-z])", headings[at].lower()) for at in (0, cells)]
    return second + first if sides == [["o"], ["x"]] else first + second


def _stem(heading: str) -> str | None:
    """What numbered headings share: `c#` for `C2`. None if it has no number."""
    stem, numbers = re.subn(r"\d+", "#", heading.strip().casefold())
    return stem if numbers else None


def _are_alike(headings: list[str], cells: int) -> bool:
    """A board's headings are of one kind, or of one for each row: `A1` to `C3`, but no `player`."""
    planes = [headings[start : start + cells] for start in range(0, len(headings), cells)]
    return all(len(set(Counter(map(_stem, plane)).values())) == 1 for plane in planes)
