"""Lists the columns of a sample that could hold boards, and reads them under each usual `marks`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from tictactable._files.layout.options import AnalyzeOptions
from tictactable._files.sample import Sample
from tictactable._files.sheet import cell_at
from tictactable._games import OTHER, Game
from tictactable._notation.boards import board_status, possible_boards, raw_board, split_board
from tictactable._notation.splitting import Symbols
from tictactable._notation.symbols import (
    BLANK,
    USUAL_NUMBERINGS,
    Marks,
    marks_to_try,
    read_symbol,
    reading_order,
)

_NUMBERINGS = (  # the last three write -1 for empty
    *USUAL_NUMBERINGS,
    *(Marks(x, o, "-1") for x, o in [("1", "0"), ("0", "1"), ("1", "2")]),
)
_FIRST_ROWS, _SPREAD_ROWS = 4, 12  # on which columns are tried before they are listed
_USUAL_SHARE = 0.8  # of the rows agree on a usual symbol
_FEWEST_FOR_A_MASK = 3  # rows


class _ParsedBoard(NamedTuple):
    """A board, with the symbols that the file wrote for it."""

    board: str
    symbols: Symbols


class BoardColumns:
    """Columns that may hold boards, with the boards that they give in some rows."""

    def __init__(
        self, sample: Sample, span: range, request: AnalyzeOptions, rows: list[list[str]]
    ) -> None:
        self.sample, self.span, self.request, self.rows = sample, span, request, rows
        self.game, self._marks = request.options.game, request.options.marks
        self.headings = list(map(sample.heading, span))
        self.places = [span[nth] for nth in _cell_order(self.headings, self.game.cells)]
        self._splits = [_split(row, self.places, request) for row in rows]
        self._parsed = cache(lambda marks: [_parse(each, marks) for each in self._splits])
        self.marks_choices = [self._marks] if self._marks else [None, *_NUMBERINGS]

    def boards(self, marks: Marks | None) -> list[str | None]:
        """Return each row's board under these marks, or None where it has none."""
        return [each and each.board for each in self._parsed(marks)]

    def reachable(self, marks: Marks | None) -> list[str]:
        """Return the boards under these marks that a game reaches, whoever starts."""
        boards = filter(None, self.boards(marks))
        return [
            each for each in boards if any(board_status(self.game, each, None, t) for t in OTHER)
        ]

    @cached_property
    def default_marks(self) -> Marks | None:
        """Return the marks that the user gave, or else the default ones that read the most rows."""
        return min(marks_to_try(self._marks), key=lambda marks: self.boards(marks).count(None))

    @cached_property
    def likeliest_marks(self) -> Marks | None:
        """Return the marks that give the most reachable boards."""
        if len(self.reachable(self.default_marks)) == len(self.rows):
            return self.default_marks
        return max(self.marks_choices, key=lambda marks: len(self.reachable(marks)))

    @cached_property
    def likeliest(self) -> list[str]:
        """Return the reachable boards under the likeliest marks."""
        return self.reachable(self.likeliest_marks)

    @cached_property
    def has_letters(self) -> bool:
        """Return whether the boards use letters or signs, which are unlikely to occur by chance."""
        symbols = ("".join(each.symbols) for each in self._parsed(self.default_marks) if each)
        return len(self.span) != 2 * self.game.cells and bool(
            re.search(r"[^\d-]", "".join(symbols))
        )

    @cached_property
    def is_mask(self) -> bool:
        """Return whether the columns hold numbers that never show both sides, as a mask does."""
        if self.has_letters or len(self.rows) < _FEWEST_FOR_A_MASK:
            return False
        boards = self.likeliest
        is_one_hot = any(all(board.count(side) == 1 for board in boards) for side in OTHER)
        has_both = any("X" in board and "O" in board for board in boards)
        return not has_both or (is_one_hot and len(self.span) == 2 * self.game.cells)

    def usual_symbol(self, cell: str) -> str | None:
        """Return the symbol that four rows in five write for `O` or for `.`, or None."""
        parsed = [each for each in self._parsed(self.default_marks) if each and cell in each.board]
        seen = Counter(each.symbols[each.board.index(cell)] for each in parsed)
        return next((key for key in seen if seen[key] >= _USUAL_SHARE * len(parsed)), None)

    def file_marks(self) -> Marks | None:
        """Return the marks with which to read every row, or None to detect them row by row.

        Letters are usually left to detection. They are fixed where one row alone could mislead:
        a zero may be O or empty, and in a run of columns a blank may be empty or missing.
        """
        o, empty = self.usual_symbol("O"), self.usual_symbol(".")
        if self.default_marks or not o or empty is None:
            return self.default_marks
        could_mislead = len(self.span) > 1 or "0" in (o, empty)
        has_numbered_cells = empty.isdigit() and empty != "0"
        return Marks("x", o, empty) if could_mislead and not has_numbered_cells else None


def holds_board(cells: list[str], request: AnalyzeOptions) -> bool:
    """Return whether some cells can be read as a board, in the given marks or any usual ones."""
    splits = _split(cells, range(len(cells)), request)
    choices = (request.options.marks, None, *_NUMBERINGS) if splits else ()
    return any(_parse(splits, marks) for marks in choices)


def board_spans(sample: Sample, request: AnalyzeOptions) -> Iterator[range]:
    """Yield each column, run of cells and pair of planes in which one of a few rows is a board."""
    rows, cells = sample.rows, request.options.game.cells
    tried = rows[:_FIRST_ROWS] + rows[_FIRST_ROWS :: len(rows) // _SPREAD_ROWS + 1]
    symbols = [{read_symbol(cell_at(row, at)[:40]) for row in tried} for at in range(sample.width)]
    for width in (1, cells, 2 * cells):
        for start in range(sample.width - width + 1):
            span = range(start, start + width)
            if not any(symbols[place] - {BLANK} for place in span):
                continue
            if width == 1 or _are_alike(list(map(sample.heading, span)), cells):
                parts = (row[span.start : span.stop] for row in tried)
                if any(
                    _may_be_board(part, request.options.game) and holds_board(part, request)
                    for part in parts
                ):
                    yield span


def _may_be_board(cells: list[str], game: Game) -> bool:
    """Return whether cells pass a quick test for a board: enough text, or at most three symbols."""
    if len(cells) == 1:
        return not cells[0].isdecimal() or len(cells[0]) >= game.cells or not cells[0].strip("012")
    symbols = set(map(read_symbol, cells))
    return len(symbols) <= len(Marks._fields) or not symbols.isdisjoint(("x", "o", "true"))


def _split(row: list[str], places: Sequence[int], request: AnalyzeOptions) -> set[Symbols]:
    """Return the ways to split a row's board into the symbols of its cells."""
    game, cells = request.options.game, [row[place] for place in places if place < len(row)]
    return split_board(raw_board(cells, game, request.restore_zeros), game, request.options.marks)


def _parse(splits: set[Symbols], marks: Marks | None) -> _ParsedBoard | None:
    """Return the board if the splits give exactly one, or else None."""
    found = possible_boards(splits, marks)
    return _ParsedBoard(*found.popitem()) if len(found) == 1 else None


def _cell_order(headings: list[str], cells: int) -> list[int]:
    """Return the indexes of a board's columns, top left first. Of two planes, X's comes first."""
    if len(headings) != 2 * cells:
        return reading_order(headings)
    first = reading_order(headings[:cells])
    second = [cells + nth for nth in reading_order(headings[cells:])]
    sides = [re.findall(r"(?<![a-z])[xo](?![a-z])", headings[at].lower()) for at in (0, cells)]
    return second + first if sides == [["o"], ["x"]] else first + second


def heading_stem(heading: str) -> str | None:
    """Return a heading with `#` for its numbers, as `c#` for `C2`, or None if it has no number."""
    stem, numbers = re.subn(r"\d+", "#", heading.strip().casefold())
    return stem if numbers else None


def _are_alike(headings: list[str], cells: int) -> bool:
    """Return whether the headings follow one pattern, or one for each row, as `A1` to `C3` do."""
    planes = [headings[start : start + cells] for start in range(0, len(headings), cells)]
    return all(len(set(Counter(map(heading_stem, plane)).values())) == 1 for plane in planes)
