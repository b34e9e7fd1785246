"""Adds the answer to each row of a file of positions, and counts how the rows went."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import not_
from typing import Any

from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import Options
from tictactable._answers.steps import GRADES, grade_move
from tictactable._batch.export import position_column_names, position_columns
from tictactable._batch.layout import X_BY_DEFAULT, Layout
from tictactable._batch.positions import PositionInput, parse_position, position_places
from tictactable._batch.rules import with_rules_checked
from tictactable._errors import (
    BadBoard,
    BadMove,
    BadOrder,
    BadParameter,
    Error,
    ImpossibleBoard,
    MissingTurn,
    pluralize,
)
from tictactable._games import OStarted
from tictactable._memo import is_short_text
from tictactable._notation.actions import (
    GIVE_ORDER,
    legal_action,
    order_cell_error,
    transpose,
)
from tictactable._notation.board_errors import ShortNumber
from tictactable._notation.boards import board_status, raw_board, split_board
from tictactable._notation.moves import ParsedMove, read_move
from tictactable._notation.symbols import is_blank_move
from tictactable._rows.json_values import to_json
from tictactable._rows.sheet import RowBlock, is_blank_row
from tictactable._rows.skipped import SkippedRows
from tictactable._rows.table import RowTable
from tictactable._rows.writers import SharedCells, Writer

_CACHED_RESULTS = 100_000  # every 3x3 position with each cell played, whoever starts
_BAD_LINES_SHOWN = 5
_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's
_ADVISED_SHARE = 0.25  # of the rows: an error as common as this gets advice

_GIVE_TURN = "Add a column headed turn, name one with --turn-column, or pass --turn."
_RESTORE_ZEROS = "If zeros were dropped, --restore-zeros puts them back."
_MISSING_CELL = "The board has a missing value, which is not an empty cell. Fill it in."
_ADVICE: dict[type[Error], str] = {
    BadBoard: "Many rows are not boards. Check that the columns found above are the right ones.",
    ImpossibleBoard: "No game reaches many boards. Check what was found above.",
    ShortNumber: f"Many boards are too short. {_RESTORE_ZEROS}",
    BadMove: "Many moves are illegal. They count from 0, or from 1 with --squares.",
    BadParameter: "Many turns are not X or O. Check --turn-column, or pass --turn.",
    MissingTurn: f"Many boards do not show who moves. {_GIVE_TURN}",
    BadOrder: f"Many orders are missing or wrong. {GIVE_ORDER}",
}

# The cells that decide a row's result: its board's, then any turn, order and move.
# A board that stands alone is not put in a tuple, which would be slower to look up.
_RowKey = str | tuple[str, ...]


class BadRow(Error):
    """The row could not be split into the file's columns."""

    code = "bad_row"


@dataclass(slots=True, eq=False)
class _RowResult(SharedCells):
    """The values that are added to a row, with its grade and its kind of error for the summary."""

    grade: str | None = None
    error: type[Error] | None = None


class Analysis:
    """One run of `tictactable analyze`. Call `run`, and then `summary`."""

    def __init__(self, table: RowTable, layout: Layout, options: Options, details: bool) -> None:
        self._table, self._layout, self._options = table, layout, options
        self._has_moves, self._details = layout.played_column is not None, details
        self._places = position_places(layout)
        if layout.played_column is not None:
            self._places.append(layout.played_column)
        self.own_columns = _own_column_names(table, needed=max(self._places) + 1)
        last_columns = ["grade", "error"] if self._has_moves else ["error"]
        self.columns = position_column_names(layout.game, details) + last_columns
        self._cache: dict[_RowKey, _RowResult] = {}
        self._rows = 0
        self._skipped = SkippedRows()
        self._grades: Counter[str | None] = Counter()
        self._errors: Counter[type[Error]] = Counter()
        self._assumed_x_moves = False  # on a board with equal counts, where nothing said who moves
        self.bad_lines: list[int] = []  # the first few

    def run(self, writer: Writer, report_progress: Callable[[], None]) -> None:
        """Write each of the table's rows of data with its result."""
        skip = self._skipped.counter(self._table.sheet.unit)
        blocks = self._table.blocks(skip, self._layout.board, self._is_empty_board)
        for block in with_rules_checked(blocks, self._layout):
            self._add(block, writer)
            report_progress()

    def _add(self, block: RowBlock, writer: Writer) -> None:
        """Analyse a block's rows, and write them with their results."""
        faults, width = dict(block.faults), len(self.own_columns)
        for line, unknown in block.missing.items():
            if any(place in self._layout.board for place in unknown):
                faults.setdefault(line, _MISSING_CELL)
        for line, new in {} if writer.keeps_any_key else block.new_keys.items():
            faults[line] = f"The first rows lack these keys, so pass --format jsonl: {to_json(new)}"
        if block.widths != {width} or width > self._table.own_width:
            for line, row in zip(block.lines, block.rows, strict=True):
                if fault := self._length_fault(row):
                    faults.setdefault(line, fault)
            rows = [(row + [""] * width)[:width] for row in block.rows]
            block = RowBlock(block.lines, rows, block.values)
        key_columns = list(map(block.text_column, self._places))
        keys = key_columns[0] if len(key_columns) == 1 else list(zip(*key_columns, strict=True))
        results = self._cached_results(keys)
        if faults:
            for nth, line in enumerate(block.lines):
                if line in faults:
                    results[nth] = self._failure(BadRow(faults[line]))
        self._count(block.lines, results)
        writer.write([], results, block)

    def _is_empty_board(self, row: list[str]) -> bool:
        """Return whether a blank row is the empty board, in a file whose empty cells are blank."""
        board = raw_board(
            [row[at] for at in self._layout.board if at < len(row)], self._options.game
        )
        return self._layout.blanks_are_empty and bool(split_board(board, self._options.game, None))

    def _length_fault(self, row: list[str]) -> str | None:
        """Return why a row's length makes it unsafe to read or impossible to write, if it does."""
        board, usual = self._layout.board, self._table.own_width + len(self._table.keys)
        if not is_blank_row(extra := row[len(self.own_columns) :]):
            return f"The row has more cells than the others. Remove or quote: {to_json(extra)}"
        # A cell too few or too many would shift the board's.
        if len(board) > 1 and (len(row) <= max(board) or not is_blank_row(row[usual:])):
            return f"The row has {pluralize(len(row), 'cell')}, where others have {usual}."
        return None

    def _cached_results(self, keys: Sequence[_RowKey]) -> list[_RowResult]:
        """Return each row's result. Equal rows share one, unless the level moves at random."""
        if not is_repeatable(self._options.level, self._options.seed):
            return self._results(keys)
        cached: list[Any] = list(map(self._cache.get, keys))
        if all(cached):
            return cached
        new_keys = list(dict.fromkeys(compress(keys, map(not_, cached))))
        new = dict(zip(new_keys, self._results(new_keys), strict=True))
        if len(self._cache) > _CACHED_RESULTS:
            self._cache.clear()
        self._cache |= {key: new[key] for key in filter(is_short_text, new)}
        return [result or new[key] for key, result in zip(keys, cached, strict=True)]

    def _results(self, keys: Sequence[_RowKey]) -> list[_RowResult]:
        """Parse the rows one by one, look them up together, and return their results."""
        results: list[Any] = [None] * len(keys)
        parsed: dict[int, PositionInput] = {}
        played: dict[int, str] = {}
        for nth, key in enumerate(keys):
            cells = [key] if isinstance(key, str) else list(key)
            if self._has_moves:
                played[nth] = cells.pop()
            try:
                parsed[nth] = self._parse(cells)
            except (BadBoard, BadParameter) as error:
                results[nth] = self._failure(error)
        if not parsed:
            return results
        columns, valid = position_columns(
            list(parsed.values()), self._options, self._layout.base or 0, self._details
        )
        for nth, values, is_valid in zip(parsed, zip(*columns), valid):  # noqa: B905
            if is_valid and not self._has_moves:
                results[nth] = _RowResult((*values, None))
            else:
                results[nth] = self._graded_result(parsed[nth], values, played.get(nth, ""))
        return results

    def _parse(self, cells: list[str]) -> PositionInput:
        """Parse a row's position, and note if it was left to X to move on it."""
        board, turn, order = parse_position(cells, self._layout)
        options = self._options
        is_unstated = not (self._assumed_x_moves or turn or order or options.first)
        if is_unstated and board.count("X") == board.count("O"):
            self._assumed_x_moves = board_status(options.game, board, "X", None) == "playing"
        return board, turn, order

    def _graded_result(
        self, parsed: PositionInput, values: tuple[Any, ...], played: str
    ) -> _RowResult:
        """Return a row's result with the grade of its move, or else why its position is invalid."""
        board, turn, order = parsed
        try:
            position = self._options.game.position(board, self._options.first, turn, order)
        except (ImpossibleBoard, BadParameter) as error:
            return self._failure(self._reworded(error, board, has_order=bool(order)))
        if is_blank_move(played):
            return _RowResult((*values, None, None))
        try:
            action = legal_action(position, self._read_move(played), self._layout.base or 0)
        except BadMove as error:
            return _RowResult((*values, None, error.with_code()), error=BadMove)
        grade = grade_move(position, action)
        return _RowResult((*values, grade, None), grade=grade)

    def _read_move(self, played: str) -> ParsedMove:
        """Parse a played move."""
        move = read_move(played)
        return transpose(move, self._layout.game) if self._layout.transposed else move

    def _reworded(self, error: Error, board: str, has_order: bool) -> Error:
        """Return the error with advice that suits a file, where turns and orders are columns."""
        marks = self._layout.marks
        if isinstance(error, MissingTurn):
            return MissingTurn(f"The counts cannot tell who moves on {board}. {_GIVE_TURN}")
        if isinstance(error, BadOrder):
            return order_cell_error(error, board, has_order)
        if isinstance(error, OStarted) and marks and marks.x != "x":
            return ImpossibleBoard(f"{error.evidence}. Check --marks, or pass --turn.")
        return ImpossibleBoard(error)

    def _failure(self, error: Error) -> _RowResult:
        """Return the result of a bad row: empty columns, and then the error."""
        message = error.with_code()
        if isinstance(error, ShortNumber):
            message += f" {_RESTORE_ZEROS}"
        return _RowResult((*[None] * (len(self.columns) - 1), message), error=type(error))

    def _count(self, lines: Sequence[int], results: list[_RowResult]) -> None:
        """Add the rows' grades and errors to the counts for the summary."""
        self._rows += len(results)
        if self._has_moves:
            self._grades.update([result.grade for result in results])
        errors = [result.error for result in results if result.error]
        self._errors.update(errors)
        if errors and len(self.bad_lines) < _BAD_LINES_SHOWN:
            bad = [line for line, result in zip(lines, results, strict=True) if result.error]
            self.bad_lines = (self.bad_lines + bad)[:_BAD_LINES_SHOWN]

    def summary(self) -> str:
        """Return the counts of rows, grades and errors, with advice if one error is common."""
        bad = self._errors.total()
        lines = [f"{pluralize(self._rows, 'row')}: {self._rows - bad:,} analysed, {bad:,} bad."]
        lines[0] += self._skipped.describe()
        if self._has_moves:
            lines.append(f"Grades: {', '.join(f'{self._grades[g]:,} {g}' for g in GRADES)}.")
        if self._errors[BadMove]:
            lines.append("An illegal move has no grade. `tictactable grade` scores it as wrong.")
        if self._assumed_x_moves:
            lines.append(X_BY_DEFAULT)
        if bad:
            places = ", ".join(map(str, self.bad_lines)) + ", ..." * (bad > _BAD_LINES_SHOWN)
            lines.append(f"Bad {self._table.sheet.unit}s: {places}. The error column says why.")
            commonest, count = self._errors.most_common(1)[0]
            if count > 1 and count >= _ADVISED_SHARE * self._rows and commonest in _ADVICE:
                lines.append(_ADVICE[commonest])
        return "\n".join(lines)


def _own_column_names(table: RowTable, needed: int) -> list[str]:
    """Return a name for each column of the input, up to the last that has a heading or any data."""
    rows = [table.headings, *(row for _, row, _ in table.rows)]
    used = max((nth for row in rows for nth, cell in enumerate(row, 1) if cell.strip()), default=0)
    return list(map(table.title, range(max(min(used, table.own_width + _SPARE_COLUMNS), needed))))
