"""Lists the columns that could hold a file's boards, with the evidence for each choice."""

import re
from collections import Counter
from itertools import islice
from typing import NamedTuple

from tictactable._files.layout.head import NumberedRow, SheetHead, column_numbers, width_of
from tictactable._files.layout.options import AnalyzeOptions
from tictactable._files.layout.sample import FITTING_SHARE, Sample, has_board
from tictactable._files.sheet import MAX_COLUMNS, TOO_WIDE, cell_at
from tictactable._files.source import BadFile
from tictactable._notation.symbols import reading_order

_MOST_CANDIDATES = 32  # of one width: among more, the best would be best by chance, and slow
_TRIAL_TOP, _TRIAL_SPREAD = 4, 12  # rows on which a candidate is tried first
_FORGIVEN_ROWS = 2  # in a small file, one slip is already more than a tenth
_FEWEST_FOR_A_MASK = 3  # rows
_CELL_HEADING = re.compile(r"\d|^\w\w?$|top|middle|cent(er|re)|bottom", re.IGNORECASE)
_BARE_NUMBERS = re.compile(r"[-\d.]+[,;\s]+[-\d]")
_BOARD_WORD = re.compile(r"(board|position|state|grid)s?\W*$", re.IGNORECASE)


class TooManyColumns(BadFile):
    """A sheet may hold boards, but it has too many columns to search."""


class BoardCandidate(NamedTuple):
    """Columns of a sheet that may hold the boards, with their sampled rows."""

    head: SheetHead
    span: slice
    headings: list[str]  # of the span, blank if there is no header
    sample: Sample
    is_named: bool  # by an option, or by the heading `board` or `position`
    columns_in_use: int
    header: NumberedRow | None
    data_after: int  # the last line of the title and header

    @property
    def reachable(self) -> int:
        """Return how many sampled rows are reachable boards."""
        return len(self.sample.reachable)

    @property
    def fits(self) -> bool:
        """Return whether nine rows in ten are reachable boards."""
        return self.is_plausible and self.reachable >= FITTING_SHARE * len(self.sample.rows)

    @property
    def is_plausible(self) -> bool:
        """Return whether the columns give any boards and do not look like a mask of moves.

        Numbers that never hold both players' marks are a mask, as is a one-hot plane.
        """
        boards = self.sample.reachable
        if self.sample.has_letters or len(self.sample.rows) < _FEWEST_FOR_A_MASK:
            return bool(boards)
        is_one_hot = any(all(board.count(side) == 1 for board in boards) for side in "XO")
        has_both = any("X" in board and "O" in board for board in boards)
        return has_both and not (is_one_hot and width_of(self.span) == 2 * len(boards[0]))

    @property
    def has_enough_evidence(self) -> bool:
        """Return whether to accept the columns. With headings or letters, fewer boards will do."""
        if self.is_named or (len(self.headings) == 1 and _BOARD_WORD.search(self.headings[0])):
            return any(self.sample.is_readable)
        bad = len(self.sample.rows) - self.reachable
        is_forgiven = (bad <= _FORGIVEN_ROWS or self.head.width == 1) and bad <= self.reachable
        return self.fits or (self.is_plausible and is_forgiven and not self.may_be_counts)

    @property
    def may_be_counts(self) -> bool:
        """Return whether the columns may be small counts that form boards only by chance."""
        if self.sample.has_letters:
            return False
        if width_of(self.span) == 1:  # it may be those same columns, read as whole lines
            cells = [cell for row in self.sample.rows for cell in row]
            return self.head.width == 1 and any(map(_BARE_NUMBERS.match, cells))
        if any(self.headings):
            return not all(map(_CELL_HEADING.search, self.headings))
        return not all(self.sample.is_readable)

    @property
    def nonempty_count(self) -> int:
        """Return how many reachable boards have a mark. A header or blank row may read as empty."""
        return sum(bool(board.strip(".")) for board in self.sample.reachable)

    def rank(self) -> tuple[bool, int, bool]:
        """Return a sort key that is highest for the best candidate."""
        return self.nonempty_count > 0, self.reachable, self.is_named

    def is_rivalled_by(self, other: "BoardCandidate") -> bool:
        """Return whether another candidate here is good enough to put this one in doubt."""
        if other.head is not self.head or (self.nonempty_count and not other.nonempty_count):
            return False
        if other.span.stop <= self.span.start or self.span.stop <= other.span.start:
            return other.fits or other.rank() == self.rank()
        # A run gains nothing by shifting onto a column that is blank throughout.
        return other.rank() == self.rank() and other.columns_in_use >= self.columns_in_use


def board_candidates(head: SheetHead, request: AnalyzeOptions) -> list[BoardCandidate]:
    """Return the columns that are named as the board, or else all in which some row is a board."""
    if head.width > MAX_COLUMNS:
        raise TooManyColumns(TOO_WIDE)
    options = request.column_options()
    taken = [head.option_column(option, text) for option, text in options.items()]
    board_names = ["board", "position"] if request.board_column is None else [request.board_column]
    named_row = head.row_with_heading([*options.values(), *board_names])
    rows = [row for _, row in head.sampled]
    trial = rows[:_TRIAL_TOP] + rows[_TRIAL_TOP :: len(rows) // _TRIAL_SPREAD + 1]
    filled = {at for row in rows for at, cell in enumerate(row) if cell}
    cells = request.options.game.cells

    def candidate(span: slice, is_named: bool) -> BoardCandidate:
        """Return the candidate for these columns, with its header and its sample."""
        header, data_after = head.header(span, lambda row: has_board(row[span], request), named_row)
        places = range(span.start, span.stop)
        headings = [cell_at(header.row if header else [], at) for at in places]
        board = [places[nth] for nth in cell_order(headings, cells)]
        data = [row for number, row in head.sampled if number > data_after]
        sample = Sample([[row[at] for at in board if at < len(row)] for row in data], request)
        in_use = len(filled.intersection(places))
        return BoardCandidate(head, span, headings, sample, is_named, in_use, header, data_after)

    def is_candidate(span: slice) -> bool:
        """Return whether the columns are free, and hold a board in one of the trial rows."""
        places = range(span.start, span.stop)
        if filled.isdisjoint(places) or any(place in places for place in taken):
            return False
        return any(has_board(row[span], request) for row in trial)

    if request.board_column is not None:
        return [candidate(head.option_span("--board-column", request.board_column), is_named=True)]
    found = []
    for name in board_names:
        if (place := head.column(name)) is not None and place not in taken:
            found.append(candidate(slice(place, place + 1), is_named=True))
            if found[-1].has_enough_evidence:
                return found[-1:]
    for width in (1, cells, 2 * cells):  # a whole board, a cell a column, a plane for each side
        spans = (slice(start, start + width) for start in range(head.width - width + 1))
        candidates = list(islice(filter(is_candidate, spans), _MOST_CANDIDATES + 1))
        if len(candidates) > _MOST_CANDIDATES:
            raise TooManyColumns(
                f"Over {_MOST_CANDIDATES} choices of columns could hold the boards. Name them "
                f"with --board-column, in the form {column_numbers(candidates[0])}."
            )
        found += [candidate(span, is_named=False) for span in candidates]
    return [each for each in found if width_of(each.span) == 1 or _are_alike(each.headings, cells)]


def cell_order(headings: list[str], cells: int) -> list[int]:
    """Return the indexes of a board's columns, top left first. Of two planes, X's comes first."""
    if len(headings) != 2 * cells:
        return reading_order(headings)
    first = reading_order(headings[:cells])
    second = [cells + nth for nth in reading_order(headings[cells:])]
    sides = [re.findall(r"(?<![a-z])[xo](?![a-z])", headings[at].lower()) for at in (0, cells)]
    return second + first if sides == [["o"], ["x"]] else first + second


def _stem(heading: str) -> str | None:
    """Return a heading with `#` for its numbers, as `c#` for `C2`, or None if it has no number."""
    stem, numbers = re.subn(r"\d+", "#", heading.strip().casefold())
    return stem if numbers else None


def _are_alike(headings: list[str], cells: int) -> bool:
    """Return whether the headings follow one pattern, or one for each row, as `A1` to `C3` do."""
    planes = [headings[start : start + cells] for start in range(0, len(headings), cells)]
    return all(len(set(Counter(map(_stem, plane)).values())) == 1 for plane in planes)
