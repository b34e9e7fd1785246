"""Analyses a file's rows, a block at a time, and keeps count of how they went."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from operator import itemgetter, not_
from typing import IO, Any, NamedTuple

from tictactable._answers.grades import GRADES, grade_move
from tictactable._answers.levels import is_repeatable
from tictactable._errors import (
    BadBoard,
    BadMove,
    BadParameter,
    Error,
    ImpossibleBoard,
    Setting,
    TooLarge,
    counted,
    quote,
)
from tictactable._files.columns.layout import Layout
from tictactable._files.columns.sample import status
from tictactable._files.output import writer_for
from tictactable._files.request import RESTORE_ZEROS, Request
from tictactable._files.results.added import Asked, added_columns, column_names
from tictactable._files.rows.sheet import Block, as_text, is_blank
from tictactable._games import OStarted, Player, Position
from tictactable._memo import is_short_text
from tictactable._reading.boards import fitting_cuts, read_board
from tictactable._reading.complaints import ShortNumber
from tictactable._reading.moves import read_move
from tictactable._reading.replay import action_of, read_order
from tictactable._reading.symbols import symbol
from tictactable._reading.turns import read_turn

_REMEMBERED_VERDICTS = 100_000  # every 3x3 position with each cell played, whoever starts
_BAD_LINES_SHOWN = 5
_ADVISED_SHARE = 0.25  # of the rows: an error as common as this gets advice


class BadRow(Error):
    """The row could not be cut into the file's columns."""

    code = "bad_row"


class NoTurn(BadParameter):
    """The counts cannot tell who moves, and the row does not say."""


class BadOrder(BadParameter):
    """The row's order is wrong, or is missing and needed."""


_GIVE_TURN = "Add a column headed turn, name one with --turn-column, or pass --turn."
_X_BY_DEFAULT = "Where the counts are equal, X was taken to move. --turn or --turn-column says who."
_GIVE_ORDER = (
    "List the marked cells, oldest first and from 0, such as 4 0 8, in a column headed order or "
    "named with --order-column."
)

_ADVICE: dict[type[Error], str] = {
    BadBoard: "Many rows are not boards. Check that the columns found above are the right ones.",
    ImpossibleBoard: "No game reaches many boards. Check what was found above.",
    BadMove: "Many moves are illegal. They count from 0, or from 1 with --squares.",
    BadParameter: "Many turns are not X or O. Check --turn-column, or pass --turn.",
    NoTurn: f"Many boards do not show who moves. {_GIVE_TURN}",
    BadOrder: f"Many orders are missing or wrong. {_GIVE_ORDER}",
}


# A row's board cells, then its turn, order and move. A lone cell comes bare.
_Picked = tuple[str, ...] | str


class _Verdict(NamedTuple):
    encoded: str  # the added values
    grade: str | None = None
    error: type[Error] | None = None


def _message(error: Error) -> str:
    return f"{error.code}: {error.with_options()}"


class Analysis:
    """Writes the answered rows."""

    def __init__(self, layout: Layout, request: Request, stream: IO[bytes], format_name: str):
        self.layout = layout
        self.request = request
        self.options = options = request.options
        self.has_moves = layout.played is not None
        self.added = (*column_names(options.game), *(["grade"] if self.has_moves else []), "error")
        self.writer = writer_for(
            format_name,
            stream,
            own=layout.names,
            added=self.added,
            game=options.game,
            marks=layout.marks,
        )
        self.rows = 0
        self.blank_rows = 0
        self.grades: Counter[str | None] = Counter()
        self.errors: Counter[type[Error]] = Counter()
        self.gave_x_the_turn = False  # on a board with equal counts, where nothing said who moves
        self.bad_lines: list[int] = []  # the first few

        places = [*layout.board, layout.turn, layout.order, layout.played]
        self._cells_to_judge = itemgetter(*(place for place in places if place is not None))
        self._known: dict[_Picked, _Verdict] = {}

    def add(self, block: Block) -> None:
        if not self._is_even(block):
            block = self._evened(block)
        if not block.rows:
            return
        verdicts = self._verdicts(list(map(self._cells_to_judge, block.rows)))
        if faults := {**self._unknown_boards(block), **block.faults}:
            for at, line in enumerate(block.lines):
                if line in faults:
                    verdicts[at] = self._refusal(BadRow(faults[line]))
        self._count(block.lines, verdicts)
        self.writer.write(block, [verdict.encoded for verdict in verdicts])

    def _unknown_boards(self, block: Block) -> dict[int, str]:
        return {
            line: "The board has a missing value, which is not an empty cell. Fill it in."
            for line, places in block.missing.items()
            if any(place in self.layout.board for place in places)
        }

    def _count(self, lines: Sequence[int], verdicts: list[_Verdict]) -> None:
        self.rows += len(verdicts)
        if self.has_moves:
            self.grades.update([verdict.grade for verdict in verdicts])
        errors = [verdict.error for verdict in verdicts if verdict.error]
        self.errors.update(errors)
        if errors and len(self.bad_lines) < _BAD_LINES_SHOWN:
            bad = [line for line, verdict in zip(lines, verdicts, strict=True) if verdict.error]
            self.bad_lines = (self.bad_lines + bad)[:_BAD_LINES_SHOWN]

    def _is_even(self, block: Block) -> bool:
        """Whether `_evened` has nothing to do, which is far quicker to see for a whole block."""
        layout, width = self.layout, len(self.layout.names)
        texts = map("".join, block.rows)
        return (
            set(map(len, block.rows)) == {width}
            and width <= layout.regular_width
            and block.lines[0] > layout.data_after
            and all(map(str.strip, texts))  # no row is blank
        )

    def _evened(self, block: Block) -> Block:
        """The block's data rows, each as wide as the output."""
        width = len(self.layout.names)
        lines, rows, values, faults = [], [], [], dict(block.faults)
        given = zip(block.lines, block.rows, block.values or block.rows, strict=True)
        for line, row, value in given:
            is_data = line > self.layout.data_after
            if is_blank(row) and not (is_data and self._is_empty_board(row)):
                self.blank_rows += 1
            elif is_data:
                if fault := self._misfit(row, is_object=isinstance(value, dict)):
                    faults.setdefault(line, fault)
                lines.append(line)
                rows.append(row[:width] + [""] * (width - len(row)))
                values.append(value)
        return block._replace(
            lines=lines, rows=rows, values=values if block.values else None, faults=faults
        )

    def _is_empty_board(self, row: list[str]) -> bool:
        board = self.request.board_in([row[at] for at in self.layout.board if at < len(row)])
        return self.layout.blanks_are_empty and bool(fitting_cuts(board, self.options.game, None))

    def _misfit(self, row: list[str], is_object: bool) -> str | None:
        """Why the row's length makes it unsafe to read, or impossible to write whole."""
        layout = self.layout
        extra = row[len(layout.names) :]
        if not is_blank(extra):
            if not is_object:
                return f"The row has more cells than the others. Remove or quote: {as_text(extra)}"
            if not self.writer.keeps_any_key:
                return f"The first rows lack these keys, so pass --format jsonl: {extra[0]}"
        elif len(layout.board) > 1:  # a cell too few or too many would shift the board's
            usual = layout.regular_width
            if len(row) <= max(layout.board) or not is_blank(row[usual:]):
                return f"The row has {counted(len(row), 'cell')}, where others have {usual}."
        return None

    def _verdicts(self, rows: list[_Picked]) -> list[_Verdict]:
        """A row that has come before is not judged again."""
        if not is_repeatable(self.options.level, self.options.seed):
            return self._judge(rows)
        verdicts: list[Any] = list(map(self._known.get, rows))
        if all(verdicts):
            return verdicts
        new = list(dict.fromkeys(compress(rows, map(not_, verdicts))))
        judged = dict(zip(new, self._judge(new), strict=True))
        if len(self._known) > _REMEMBERED_VERDICTS:
            self._known.clear()
        self._known |= {row: judged[row] for row in filter(is_short_text, new)}
        return [verdict or judged[row] for row, verdict in zip(rows, verdicts, strict=True)]

    def _judge(self, rows: list[_Picked]) -> list[_Verdict]:
        """Rows are read one by one, and looked up together."""
        asked, played = [], []
        unread: dict[int, _Verdict] = {}
        for at, row in enumerate(rows):
            cells = [row] if isinstance(row, str) else list(row)
            move = cells.pop() if self.has_moves else ""
            try:
                asked.append(self._asked(cells))
                played.append(move)
            except (BadBoard, BadParameter) as error:
                unread[at] = self._refusal(error)
        verdicts = self._answered(asked, played) if asked else []
        for at, verdict in unread.items():
            verdicts.insert(at, verdict)
        return verdicts

    def _answered(self, asked: list[Asked], played: list[str]) -> list[_Verdict]:
        """Only a row that has a move, or is no position, needs more than the arrays give."""
        columns, refused = added_columns(asked, self.options, self.request.base)
        grades: list[str | None] = [None] * len(asked)
        messages: list[str | None] = [None] * len(asked)
        errors: list[type[Error] | None] = [None] * len(asked)
        refusals = {}
        for at in range(len(asked)) if self.has_moves else refused:
            try:
                grades[at] = self._grade(self._position(*asked[at]), played[at])
            except BadMove as error:  # of whichever kind, they count together
                messages[at], errors[at] = _message(error), BadMove
            except (ImpossibleBoard, BadParameter) as error:
                refusals[at] = self._refusal(error)
        columns += [grades, messages] if self.has_moves else [messages]
        verdicts = list(map(_Verdict, self.writer.encode_columns(columns), grades, errors))
        for at, verdict in refusals.items():
            verdicts[at] = verdict
        return verdicts

    def _grade(self, position: Position, played: str) -> str | None:
        """Data sets write nothing, or -1, for no move."""
        if symbol(played) in ("", "-1"):
            return None
        return grade_move(position, action_of(position, read_move(played), self.request.base))

    def _asked(self, cells: list[str]) -> Asked:
        game, marks, turn = self.options.game, self.layout.marks, self.options.turn
        order = None if self.layout.order is None else self._order(cells.pop())
        written = "" if self.layout.turn is None else cells.pop()
        board = read_board(self.request.board_in(cells), game, marks)
        if self.layout.turn is not None:
            turn = self._turn(written, board)
        if not (self.gave_x_the_turn or turn or order or self.options.first):
            is_level = board.count("X") == board.count("O")
            self.gave_x_the_turn = is_level and status(game, board, "X", None) == "playing"
        return board, turn, order

    def _position(self, board: str, turn: Player | None, order: tuple[int, ...] | None) -> Position:
        game, marks = self.options.game, self.layout.marks
        try:
            return game.position(board, self.options.first, turn, order)
        except OStarted as error:
            if marks and marks.x != "x":
                raise ImpossibleBoard(f"{error.why}. Check --marks, or pass --turn.") from None
            raise ImpossibleBoard(*error.parts) from None
        except BadParameter as error:  # its advice names parameters that a file has as columns
            if Setting("turn", "X") in error.parts:
                raise NoTurn(f"The counts cannot tell who moves on {board}. {_GIVE_TURN}") from None
            missing = f"{board} does not show which marks are oldest. {_GIVE_ORDER}"
            raise BadOrder(str(error) if order else missing) from None

    def _turn(self, cell: str, board: str) -> Player | None:
        turn = read_turn(cell, self.layout.marks)
        if turn or not symbol(cell):
            return turn
        if status(self.options.game, board, self.options.first, "X") in ("won", "drawn"):
            return "X"  # either will do, for a finished board's turn is not read
        raise BadParameter(f"turn must be X or O, 1 or 2, or 1 or -1, not {quote(cell)}.")

    def _order(self, cell: str) -> tuple[int, ...] | None:
        try:
            return (read_order(cell, self.options.game) or None) if symbol(cell) else None
        except (BadParameter, TooLarge) as error:
            raise BadOrder(str(error)) from None

    def _refusal(self, error: Error) -> _Verdict:
        """The error is the last column, and the others stay empty."""
        gap = [None] * (len(self.added) - 1)
        is_mended = isinstance(error, ShortNumber) and self.layout.lacks_zeros
        message = f"{_message(error)} {RESTORE_ZEROS}" if is_mended else _message(error)
        return _Verdict(self.writer.encode((*gap, message)), error=type(error))

    def summary(self) -> list[str]:
        bad = self.errors.total()
        lines = [f"{counted(self.rows, 'row')}: {self.rows - bad:,} analysed, {bad:,} bad."]
        if self.blank_rows:
            lines[0] += f" Skipped {counted(self.blank_rows, 'blank row')}."
        if self.has_moves:
            grades = ", ".join(f"{self.grades[grade]:,} {grade}" for grade in GRADES)
            lines.append(f"Grades: {grades}.")
        if self.gave_x_the_turn:
            lines.append(_X_BY_DEFAULT)
        if bad:
            places = ", ".join(map(str, self.bad_lines))
            if bad > _BAD_LINES_SHOWN:
                places += ", ..."
            lines.append(f"Bad {self.layout.sheet.unit}s: {places}. The error column says why.")
            commonest, count = self.errors.most_common(1)[0]
            if count > 1 and count >= _ADVISED_SHARE * self.rows and commonest in _ADVICE:
                lines.append(_ADVICE[commonest])
            if self.errors[ShortNumber] and self.layout.lacks_zeros:
                lines.append(f"Some boards lack leading zeros. {RESTORE_ZEROS}")
        return lines
