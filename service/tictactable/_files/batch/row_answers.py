"""Works out the result columns of `analyze` for some rows, given the cells that decide them."""

from collections.abc import Container, Iterable, Sequence
from typing import Any, NamedTuple

from tictactable._answers.question import Options
from tictactable._answers.steps import Grade, grade_move
from tictactable._errors import BadMove, BadOrder, BadParameter, Error, ImpossibleBoard, MissingTurn
from tictactable._files.batch.file_layout import RESTORE_ZEROS, Layout
from tictactable._files.batch.position_columns import (
    Positions,
    parse_positions,
    position_column_names,
    position_columns,
)
from tictactable._files.batch.row_positions import position_places
from tictactable._files.rows.writers import Columns
from tictactable._games import OStarted, Position
from tictactable._notation.actions import legal_action, order_cell_error, transpose
from tictactable._notation.board_errors import ShortNumber
from tictactable._notation.boards import board_status
from tictactable._notation.replies import find_move
from tictactable._notation.symbols import is_blank_move

GIVE_TURN = "Add a column headed turn, name one with --turn-column, or pass --turn."


class BadRow(Error):
    """The row could not be split into the file's columns."""

    code = "bad_row"


# The cells that decide a row's result: its board's, then any turn, order and move. A board alone
# is not put in a tuple, which would be slower to look up. A malformed row's key is its error.
RowKey = str | tuple[str, ...] | BadRow
Verdict = Grade | type[Error] | None  # what the summary counts of a row


class RowAnswers(NamedTuple):
    """The results for a list of keys."""

    columns: Columns
    verdicts: dict[int, Verdict]  # by a key's index in the list, if it has a grade or an error


class RowAnswerer:
    """Answers the rows of one file. It keeps no result."""

    def __init__(self, layout: Layout, options: Options, details: bool) -> None:
        self._layout, self._options, self._details = layout, options, details
        self._has_moves = layout.played_column is not None
        self.key_places = position_places(layout)  # the columns whose cells make a row's key
        if layout.played_column is not None:
            self.key_places.append(layout.played_column)
        last_columns = ["grade", "error"] if self._has_moves else ["error"]
        self.column_names = position_column_names(layout.game, details) + last_columns
        self.assumed_x_moves = False  # on a board with equal counts, where nothing said who moves

    def answer(self, keys: Sequence[RowKey]) -> RowAnswers:
        """Return the results for some keys."""
        malformed = {row: key for row, key in enumerate(keys) if type(key) is BadRow}
        cells = self._key_columns(keys, malformed)
        played = cells.pop() if self._has_moves else []
        positions, errors = parse_positions(cells, self._layout)
        errors |= malformed
        self._note_assumed_turn(positions, errors)
        base = self._layout.base or 0
        columns, invalid = position_columns(positions, self._options, base, self._details)

        # A row with an error in its position gets no results at all.
        for row in invalid:
            if row not in errors and (error := self._position_error(positions, row)):
                errors[row] = error
        for row in errors:
            for column in columns:
                column[row] = None

        # A row with an illegal move lacks only its grade.
        grades: list[Grade | None] = [None] * len(keys)
        for row, move in enumerate(played):
            try:
                if row not in errors:
                    grades[row] = self._grade(self._position(positions, row), move)
            except BadMove as error:
                errors[row] = BadMove(error)

        messages: list[str | None] = [None] * len(keys)
        verdicts: dict[int, Verdict] = dict(enumerate(grades)) if self._has_moves else {}
        for row, fault in errors.items():
            advice = f" {RESTORE_ZEROS}" if isinstance(fault, ShortNumber) else ""
            verdicts[row], messages[row] = type(fault), fault.with_code() + advice
        return RowAnswers([*columns, *([grades] if self._has_moves else []), messages], verdicts)

    def _key_columns(self, keys: Sequence[RowKey], malformed: Iterable[int]) -> list[Sequence[str]]:
        """Return the keys' cells, column by column. Those of the malformed rows are blank."""
        rows: list[Any] = list(keys)
        width = len(self.key_places)
        for row in malformed:
            rows[row] = ("",) * width if width > 1 else ""
        return list(zip(*rows, strict=True)) if width > 1 else [rows]

    def _note_assumed_turn(self, positions: Positions, errors: Container[int]) -> None:
        """Note if it was left to X to move on a board where O could have moved too."""
        game = self._options.game
        self.assumed_x_moves = self.assumed_x_moves or any(
            board.count("X") == board.count("O")
            and board_status(game, board, "X", None) == "playing"
            for row, (board, turn, order) in enumerate(zip(*positions, strict=True))
            if not (turn or order or self._options.first or row in errors)
        )

    def _position(self, positions: Positions, row: int) -> Position:
        """Return one of the positions, or raise an error that says why it is invalid."""
        board, turn, order = positions.boards[row], positions.turns[row], positions.orders[row]
        return self._options.game.position(board, self._options.first, turn, order)

    def _position_error(self, positions: Positions, row: int) -> Error | None:
        """Return why one of the positions is invalid, if it is."""
        try:
            self._position(positions, row)
        except (ImpossibleBoard, BadParameter) as error:
            return self._reworded(error, positions.boards[row], positions.orders[row])
        return None

    def _grade(self, position: Position, played: str) -> Grade | None:
        """Return the grade of a played move, or None if the cell is blank."""
        if is_blank_move(played):
            return None
        move = find_move(played, self._layout.reply_pattern)
        move = transpose(move, self._layout.game) if self._layout.transposed else move
        return grade_move(position, legal_action(position, move, self._layout.base or 0))

    def _reworded(self, error: Error, board: str, order: tuple[int, ...] | None) -> Error:
        """Return the error with advice that suits a file, where turns and orders are columns."""
        if isinstance(error, MissingTurn):
            return MissingTurn(f"The counts cannot tell who moves on {board}. {GIVE_TURN}")
        if isinstance(error, BadOrder):
            return order_cell_error(error, board, has_order=bool(order))
        if isinstance(error, OStarted) and self._layout.has_other_marks:
            return ImpossibleBoard(
                f"{error.evidence}. Check --marks, or pass --turn.", **error.details()
            )
        return ImpossibleBoard(error, **error.details())
