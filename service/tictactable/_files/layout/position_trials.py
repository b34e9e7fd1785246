"""Lists the layouts of a file of positions, and tries each on a sample."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, permutations

from tictactable._errors import quote
from tictactable._files.layout.board_columns import BoardColumns, board_spans, holds_board
from tictactable._files.layout.headings import is_heading_for
from tictactable._files.layout.options import (
    AnalyzeOptions,
    OptionValues,
    column_names,
    option_name,
)
from tictactable._files.layout.search import Trial, UnclearLayout, try_each
from tictactable._files.sample import Sample, take_sample
from tictactable._files.sheet import MAX_COLUMNS, TOO_WIDE, Sheet, cell_at, usual_width
from tictactable._files.source import BadFile
from tictactable._games import OTHER, Player, Status, read_game
from tictactable._notation.boards import board_status
from tictactable._notation.symbols import SIDE_LETTERS, Marks, find_heading, read_side, read_symbol

FITTING_SHARE = 0.9  # of the sampled rows are reachable boards under a layout that is confirmed

_MOST_SPANS = 32  # among more, the best would be best by chance, and slow to find
_WIDEST_RETRIED = 64  # columns: each other option that is tried searches the sheet again
_LARGER_GAMES = ("4x5", "3x6", "4x4", "3x5", "3x4")  # one for each number of cells
_POINTS = 2  # for a reachable board, and again for one that is legal under the options
_FORGIVEN_ROWS = 2  # in a small file, one slip is already more than a tenth
_NEAR_SHARE = 2 / 3  # of rows of numbers: fewer boards than this come by chance
_CELL_HEADING = re.compile(r"\d|^\w\w?$|top|middle|cent(er|re)|bottom", re.IGNORECASE)
_BARE_NUMBERS = re.compile(r"[-\d.]+[,;\s]+[-\d]")
_SURE_HEADINGS = ("board", "position")


class PositionTrial(Trial):
    """Some columns read as boards, under the user's options and the `added` ones."""

    def __init__(self, boards: BoardColumns, added: OptionValues, sheet_number: int) -> None:
        self.boards, self.added, self.sheet_number = boards, added, sheet_number
        self.sample, self.columns = sample, span = boards.sample, boards.span
        self.request = boards.request.with_values(added)
        self.marks = self.request.options.marks or boards.default_marks
        self.turn_column = self._find_turn_column()
        self.statuses = self._statuses(self.turn_column)
        self.reading = tuple(
            zip(boards.boards(self.marks), self._turns(self.turn_column), strict=True)
        )

        reachable = boards.reachable(self.marks)
        has_marks = any(board.strip(".") for board in reachable)  # a blank row may read as empty
        self.count, self.faults = len(sample.rows), 0
        self.legal = self.count - self.statuses.count(None)
        self.score = _POINTS * (len(reachable) + self.legal) / self.count if has_marks else 0
        self.is_confirmed = not boards.is_mask and len(reachable) >= FITTING_SHARE * self.count
        self.is_named = bool(self.request.board_column) or (
            len(span) == 1 and is_heading_for("board", sample.heading(span[0]))
        )
        self.is_plausible = self.is_confirmed or self._is_vouched_for(len(reachable))
        self.doubt = "The boards do not fit without more options." if added else None
        self.blank_columns = sum(not any(cell_at(row, at) for row in sample.rows) for at in span)
        self.preference = -sheet_number, boards.game.cells, -self.blank_columns, not added

    def _is_vouched_for(self, reachable: int) -> bool:
        """Return whether a heading, or letters in a small file, make up for too few boards."""
        if self.is_named:
            return any(self.boards.boards(self.boards.likeliest_marks))
        bad = self.count - reachable
        is_forgiven = (bad <= _FORGIVEN_ROWS or self.sample.width == 1) and bad <= reachable
        return is_forgiven and not (self.boards.is_mask or self.may_be_counts())

    def may_be_counts(self) -> bool:
        """Return whether the columns may be small counts that form boards only by chance."""
        boards = self.boards
        if boards.has_letters:
            return False
        if len(boards.span) == 1:  # it may be those same columns, read as whole lines
            return self.sample.width == 1 and any(
                _BARE_NUMBERS.match(row[0]) for row in boards.rows
            )
        if any(boards.headings):
            return not all(map(_CELL_HEADING.search, boards.headings))
        return not all(boards.boards(boards.likeliest_marks))

    def _find_turn_column(self) -> int | None:
        """Return the column that says who moves, or who has just moved.

        Numbers under the heading `turn` may count the moves, so they must agree with the boards.
        """
        request, sample = self.request, self.sample
        if request.moved_column:
            return sample.column("--moved-column", request.moved_column)
        place = find_heading(sample.headings, "turn")
        if request.turn_column or request.options.turn or place is None:
            return sample.column("--turn-column", request.turn_column)
        symbols = [symbol for row in sample.rows if (symbol := read_symbol(cell_at(row, place)))]
        if sum(symbol in SIDE_LETTERS for symbol in symbols) >= len(symbols) / 2:
            return place
        agrees = self._statuses(place).count(None) <= self._statuses(None).count(None)
        return place if agrees and set(symbols) in ({"1", "2"}, {"1", "-1"}) else None

    def _turns(self, place: int | None) -> list[Player | None]:
        """Return who moves in each row, as far as this column or an option says."""
        if place is None:
            return [self.request.options.turn] * len(self.sample.rows)
        sides = [read_side(cell_at(row, place), self.marks) for row in self.sample.rows]
        return [side and OTHER[side] for side in sides] if self.request.moved_column else sides

    def _statuses(self, turn_column: int | None) -> list[Status | None]:
        """Return the status of each row's board, or None where it is not legal."""
        game, first = self.boards.game, self.request.options.first
        rows = zip(self.boards.boards(self.marks), self._turns(turn_column), strict=True)
        return [board_status(game, board, first, turn) if board else None for board, turn in rows]

    def option_choices(self) -> list[OptionValues]:
        return [{"board_column": self.sample.name(self.columns), **self.added}]

    def example(self) -> str:
        boards = [board for board in self.boards.boards(self.marks) if board]
        board = next((board for board in boards if board.strip(".")), "empty")
        return (
            f"The first board with a mark is {quote(board)}, and {self.legal:,} of the "
            f"{self.count:,} sampled rows are legal."
        )


def position_sample(sheet: Sheet, request: AnalyzeOptions) -> Sample:
    """Return the sample of a sheet that may hold positions."""
    names = [*_SURE_HEADINGS, *column_names(request)]
    return take_sample(
        sheet,
        is_heading=lambda cell: find_heading(names, cell) is not None,
        holds_data=lambda cell: holds_board([cell], request),
    )


def try_positions(sheets: list[Sheet], request: AnalyzeOptions) -> list[PositionTrial]:
    """Return the trials of every column that could hold boards, with other marks where needed."""
    return try_each(range(len(sheets)), lambda nth: _trials(sheets[nth], nth, request))


def _trials(sheet: Sheet, number: int, request: AnalyzeOptions) -> Iterator[PositionTrial]:
    """Yield the trials of one sheet."""
    sample = position_sample(sheet, request)
    trials = list(_as_given(sample, number, request, {}))
    for trial in trials:
        yield trial
        yield from _with_other_sides(trial)
    if any(each.is_plausible and len(each.columns) > 1 and not each.is_named for each in trials):
        # A part of a larger board can be a reachable board by chance.
        larger = _confirmed_with(_larger_games(request), sheet, number, request)
        yield from (each for each in larger if not each.blank_columns)


def _as_given(
    sample: Sample, number: int, request: AnalyzeOptions, added: OptionValues
) -> Iterator[PositionTrial]:
    """Yield a trial of the columns that are named as the board, or else of all that could be it."""
    if max(sample.width, len(sample.headings)) > MAX_COLUMNS:
        raise UnclearLayout(TOO_WIDE)

    def trial(span: range) -> PositionTrial:
        return PositionTrial(BoardColumns(sample, span, request, sample.rows), added, number)

    others = ("turn_column", "moved_column", "order_column", "played_column")
    taken = {sample.column(option_name(name), getattr(request, name)) for name in others}
    if request.board_column is not None:
        yield trial(sample.span("--board-column", request.board_column))
        return
    for place in (find_heading(sample.headings, name) for name in _SURE_HEADINGS):
        if place is not None and place not in taken:
            yield (named := trial(range(place, place + 1)))
            if named.is_plausible:
                return
    spans = list(islice(filter(taken.isdisjoint, board_spans(sample, request)), 3 * _MOST_SPANS))
    if any(count > _MOST_SPANS for count in Counter(map(len, spans)).values()):
        raise UnclearLayout(
            f"Over {_MOST_SPANS} choices of columns could hold the boards. Name them with "
            "--board-column."
        )
    yield from map(trial, spans)


def _with_other_sides(given: PositionTrial) -> list[PositionTrial]:
    """Return the trials with other marks or turns that make nine boards in ten legal.

    They are tried only where the user's options do not, and the fewest options are preferred.
    """
    boards, request, sample = given.boards, given.request, given.sample
    readable = sum(map(bool, boards.boards(boards.likeliest_marks)))
    if given.legal >= FITTING_SHARE * readable:
        return []
    marks: list[OptionValues] = [
        {"marks": each} for each in boards.marks_choices if each and each != given.marks
    ]
    turns: list[OptionValues] = []
    columns: list[OptionValues] = []
    if given.turn_column is None and not (request.options.first or request.options.turn):
        turns = [{"turn": "X"}, {"turn": "O"}, *([] if given.marks else [{"first": "O"}])]
        for place in range(min(sample.width, _WIDEST_RETRIED)):
            symbols = {read_symbol(cell_at(row, place)) for row in sample.rows}
            name = sample.name([place])
            if symbols == set(SIDE_LETTERS):
                columns += [{"turn_column": name}, {"moved_column": name}]
            elif is_heading_for("turn_column", sample.heading(place)):
                turns.append({"turn_column": name})

    def fitting(choices: Iterable[OptionValues]) -> Iterator[PositionTrial]:
        for added in choices:
            trial = PositionTrial(boards, added, given.sheet_number)
            pairs = zip(given.statuses, trial.statuses, strict=True)
            # A turn is not checked on finished boards, so it would hide swapped numbers there.
            hides_swap = "turn" in added and trial.marks and (None, "playing") not in pairs
            if trial.is_plausible and trial.legal >= FITTING_SHARE * readable and not hides_swap:
                yield trial

    fewest = list(fitting(marks + turns)) or list(fitting({**a, **b} for a in marks for b in turns))
    return fewest + list(fitting({**a, **b} for a in [{}, *marks] for b in columns))


def try_other_options(sheets: list[Sheet], request: AnalyzeOptions) -> list[PositionTrial]:
    """Return what to advise if no columns hold boards: other options, or the nearest columns."""
    trials: list[PositionTrial] = []
    for number, sheet in enumerate(sheets):
        choices = [
            *_larger_games(request),
            *_common_marks(position_sample(sheet, request), request),
        ]
        trials += _confirmed_with([{"restore_zeros": True}, *choices], sheet, number, request)
    if trials:
        return trials
    for trial in try_positions(sheets, request):
        reachable = len(trial.boards.reachable(trial.marks))
        is_near = reachable >= _NEAR_SHARE * trial.count or not trial.may_be_counts()
        if reachable and is_near and not trial.boards.is_mask:
            trial.is_plausible, trial.doubt = True, "No column holds boards in nine rows of ten."
            trials.append(trial)
    return trials


def _confirmed_with(
    choices: Iterable[OptionValues], sheet: Sheet, number: int, request: AnalyzeOptions
) -> Iterator[PositionTrial]:
    """Yield the trials that are confirmed under each of these other options."""
    for added in choices if usual_width(sheet.head) <= _WIDEST_RETRIED else []:
        changed = request.with_values(added)
        with suppress(BadFile):
            for trial in _as_given(position_sample(sheet, changed), number, changed, added):
                # Small counts would be boards with all their marks in the last row.
                uses_top = any(each[:3] != "..." for each in trial.boards.reachable(trial.marks))
                if trial.is_confirmed and uses_top and trial.legal > trial.count / 2:
                    yield trial


def _larger_games(request: AnalyzeOptions) -> list[OptionValues]:
    """Return a --game for each larger size of board."""
    games = map(read_game, _LARGER_GAMES)
    return [{"game": game} for game in games if game.cells > request.options.game.cells]


def _common_marks(sample: Sample, request: AnalyzeOptions) -> list[OptionValues]:
    """Return a --marks for each order of the three commonest symbols, if they are words."""
    cells = [cell for row in sample.rows for cell in row]
    pieces = [piece for cell in cells if len(cell) == request.options.game.cells for piece in cell]
    common = [each for each, _ in Counter(map(read_symbol, pieces or cells)).most_common(3)]
    are_words = len(common) == 3 and all(each.replace(".", "_").isidentifier() for each in common)
    return [{"marks": Marks(*each)} for each in permutations(common)] if are_words else []
