"""Adds the answer to each row of a file of positions, and counts how the rows went."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from typing import Any

from tictactable._answers.levels import is_repeatable
from tictactable._answers.question import Options
from tictactable._answers.steps import GRADES, Grade, grade_move
from tictactable._batch.layout import RESTORE_ZEROS, X_BY_DEFAULT, Layout
from tictactable._batch.position_columns import (
    Positions,
    parse_positions,
    position_column_names,
    position_columns,
)
from tictactable._batch.positions import position_places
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
from tictactable._games import OStarted, Position
from tictactable._notation.actions import (
    GIVE_ORDER,
    legal_action,
    order_cell_error,
    transpose,
)
from tictactable._notation.board_errors import ShortNumber
from tictactable._notation.boards import board_status, raw_board, split_board
from tictactable._notation.replies import find_move
from tictactable._notation.symbols import is_blank_move
from tictactable._rows.json_values import to_json
from tictactable._rows.numbering import Numbering
from tictactable._rows.sheet import RowBlock, is_blank_row
from tictactable._rows.skipped import SkippedRows
from tictactable._rows.table import RowTable
from tictactable._rows.writers import Columns, Shared, Writer

_CACHED_RESULTS = 100_000  # every 3x3 position with each cell played, whoever starts
_CACHED_CHARACTERS = 10_000_000  # in the cells that those results are for
_BAD_LINES_SHOWN = 5
_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's
_ADVISED_SHARE = 0.25  # of the rows: an error as common as this gets advice

_GIVE_TURN = "Add a column headed turn, name one with --turn-column, or pass --turn."
_MISSING_CELL = "The board has a missing value, which is not an empty cell. Fill it in."
_ADVICE: dict[type[Error], str] = {
    BadBoard: "Many rows are not boards. Check that the columns found above are the right ones.",
    ImpossibleBoard: "No game reaches many boards. Check what was found above.",
    ShortNumber: f"Many boards are too short. {RESTORE_ZEROS}",
    BadMove: "Many moves are illegal. They count from 0, or from 1 with --squares.",
    BadParameter: "Many turns are not X or O. Check --turn-column, or pass --turn.",
    MissingTurn: f"Many boards do not show who moves. {_GIVE_TURN}",
    BadOrder: f"Many orders are missing or wrong. {GIVE_ORDER}",
}


class BadRow(Error):
    """The row could not be split into the file's columns."""

    code = "bad_row"


# The cells that decide a row's result: its board's, then any turn, order and move. A board alone
# is not put in a tuple, which would be slower to look up. A malformed row's key is its error.
_RowKey = str | tuple[str, ...] | BadRow
_Verdict = Grade | type[Error] | None  # what the summary counts of a row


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
        self._numbering: Numbering[_RowKey] = Numbering(_CACHED_RESULTS)
        self._verdicts: dict[int, _Verdict] = {}  # by the number of a row's key
        self._characters = 0  # in the numbered keys
        self._rows = 0
        self._skipped = SkippedRows()
        self._grades: Counter[str] = Counter()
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
        keys: Sequence[_RowKey] = key_columns[0]
        if len(key_columns) > 1:
            keys = list(zip(*key_columns, strict=True))
        if faults:
            pairs = zip(block.lines, keys, strict=True)
            keys = [BadRow(faults[line]) if line in faults else key for line, key in pairs]
        shared = self._shared_results(keys)
        self._count(block.lines, shared.numbers)
        writer.write([], shared, block)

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

    def _shared_results(self, keys: Sequence[_RowKey]) -> Shared:
        """Return the rows' results. Equal rows share one, unless the level moves at random."""
        if self._characters > _CACHED_CHARACTERS:
            self._numbering.forget()
        numbers, start, new = list(range(len(keys))), 0, keys
        if is_repeatable(self._options.level, self._options.seed):
            numbers, start, new = self._numbering.add(keys)
        if start == 0:  # no earlier result is kept
            self._characters, self._verdicts = 0, {}
        self._characters += len(str(new))  # a quick estimate, for keys of any kind
        return Shared(numbers, start, self._results(new, start) if new else [])

    def _results(self, keys: Sequence[_RowKey], start: int) -> Columns:
        """Return the result columns for keys that are numbered from `start`, and note verdicts."""
        malformed = {row: key for row, key in enumerate(keys) if type(key) is BadRow}
        cells = self._key_columns(keys, malformed)
        played = cells.pop() if self._has_moves else []
        positions, errors = parse_positions(cells, self._layout)
        errors |= malformed
        self._note_assumed_turn(positions, errors)
        base = self._layout.base or 0
        columns, invalid = position_columns(positions, self._options, base, self._details)
        grades: list[Any] = [None] * len(keys)
        messages: list[str | None] = [None] * len(keys)
        for row in range(len(keys)) if self._has_moves else invalid:
            try:
                if row not in errors:
                    position = self._position(positions, row)
                    self._verdicts[start + row] = grades[row] = self._grade(position, played[row])
            except BadMove as error:
                self._verdicts[start + row], messages[row] = BadMove, error.with_code()
            except (ImpossibleBoard, BadParameter) as error:
                errors[row] = self._reworded(error, positions.boards[row], positions.orders[row])
        for row, fault in errors.items():
            advice = f" {RESTORE_ZEROS}" if isinstance(fault, ShortNumber) else ""
            self._verdicts[start + row], messages[row] = type(fault), fault.with_code() + advice
            for column in columns:
                column[row] = None
        return [*columns, *([grades] if self._has_moves else []), messages]

    def _key_columns(
        self, keys: Sequence[_RowKey], malformed: Iterable[int]
    ) -> list[Sequence[str]]:
        """Return the keys' cells, column by column. Those of the malformed rows are blank."""
        rows: list[Any] = list(keys)
        width = len(self._places)
        for row in malformed:
            rows[row] = ("",) * width if width > 1 else ""
        return list(zip(*rows, strict=True)) if width > 1 else [rows]

    def _note_assumed_turn(self, positions: Positions, errors: Container[int]) -> None:
        """Note if it was left to X to move on a board where O could have moved too."""
        game = self._options.game
        self._assumed_x_moves = self._assumed_x_moves or any(
            board.count("X") == board.count("O")
            and board_status(game, board, "X", None) == "playing"
            for row, (board, turn, order) in enumerate(zip(*positions, strict=True))
            if not (turn or order or self._options.first or row in errors)
        )

    def _position(self, positions: Positions, row: int) -> Position:
        """Return one of the positions, or raise an error that says why it is invalid."""
        board, turn, order = positions.boards[row], positions.turns[row], positions.orders[row]
        return self._options.game.position(board, self._options.first, turn, order)

    def _grade(self, position: Position, played: str) -> Grade | None:
        """Return the grade of a played move, or None if the cell is blank."""
        if is_blank_move(played):
            return None
        move = find_move(played, self._layout.reply_pattern)
        move = transpose(move, self._layout.game) if self._layout.transposed else move
        return grade_move(position, legal_action(position, move, self._layout.base or 0))

    def _reworded(self, error: Error, board: str, order: tuple[int, ...] | None) -> Error:
        """Return the error with advice that suits a file, where turns and orders are columns."""
        marks = self._layout.marks
        if isinstance(error, MissingTurn):
            return MissingTurn(f"The counts cannot tell who moves on {board}. {_GIVE_TURN}")
        if isinstance(error, BadOrder):
            return order_cell_error(error, board, has_order=bool(order))
        if isinstance(error, OStarted) and marks and marks.x != "x":
            return ImpossibleBoard(f"{error.evidence}. Check --marks, or pass --turn.")
        return ImpossibleBoard(error)

    def _count(self, lines: Sequence[int], numbers: Sequence[int]) -> None:
        """Add the rows' grades and errors to the counts for the summary."""
        self._rows += len(numbers)
        verdicts = list(map(self._verdicts.get, numbers)) if self._verdicts else []
        for verdict, count in Counter(filter(None, verdicts)).items():
            if isinstance(verdict, str):
                self._grades[verdict] += count
            else:
                self._errors[verdict] += count
        if len(self.bad_lines) < min(self._errors.total(), _BAD_LINES_SHOWN):
            bad = [
                line for line, each in zip(lines, verdicts, strict=True) if isinstance(each, type)
            ]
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
