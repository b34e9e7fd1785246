"""The verdict on each row of a file of positions: its added values, its grade or its error."""

from itertools import compress
from operator import itemgetter, not_
from typing import Any, NamedTuple

from tictactable._answers.grades import grade_move
from tictactable._answers.levels import is_repeatable
from tictactable._errors import (
    BadBoard,
    BadMove,
    BadParameter,
    Error,
    ImpossibleBoard,
    Setting,
    TooLarge,
    quote,
)
from tictactable._files.columns.layout import Layout
from tictactable._files.columns.sample import status
from tictactable._files.output import Writer
from tictactable._files.request import RESTORE_ZEROS, Request
from tictactable._files.results.added import Asked, added_columns
from tictactable._games import OStarted, Player, Position
from tictactable._memo import is_short_text
from tictactable._reading.boards import read_board
from tictactable._reading.complaints import ShortNumber
from tictactable._reading.moves import read_move
from tictactable._reading.replay import action_of, read_order
from tictactable._reading.symbols import symbol
from tictactable._reading.turns import read_turn

_REMEMBERED_VERDICTS = 100_000  # every 3x3 position with each cell played, whoever starts


class NoTurn(BadParameter):
    """The counts cannot tell who moves, and the row does not say."""


class BadOrder(BadParameter):
    """The row's order is wrong, or is missing and needed."""


GIVE_TURN = "Add a column headed turn, name one with --turn-column, or pass --turn."
GIVE_ORDER = (
    "List the marked cells, oldest first and from 0, such as 4 0 8, in a column headed order or "
    "named with --order-column."
)


# A row's board cells, then its turn, order and move. A lone cell comes bare.
_Picked = tuple[str, ...] | str


class Verdict(NamedTuple):
    encoded: str  # the added values
    grade: str | None = None
    error: type[Error] | None = None


def _message(error: Error) -> str:
    return f"{error.code}: {error.with_options()}"


class Judge:
    def __init__(self, layout: Layout, request: Request, writer: Writer, width: int) -> None:
        """`width` is the number of added columns."""
        self.layout, self.request, self.options = layout, request, request.options
        self.writer, self.width = writer, width
        self.has_moves = layout.played is not None
        self.gave_x_the_turn = False  # on a board with equal counts, where nothing said who moves
        places = [*layout.board, layout.turn, layout.order, layout.played]
        self._pick = itemgetter(*(place for place in places if place is not None))
        self._known: dict[_Picked, Verdict] = {}

    def verdicts(self, whole_rows: list[list[str]]) -> list[Verdict]:
        """A row that has come before is not judged again."""
        rows = list(map(self._pick, whole_rows))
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

    def _judge(self, rows: list[_Picked]) -> list[Verdict]:
        """Rows are read one by one, and looked up together."""
        asked, played = [], []
        unread: dict[int, Verdict] = {}
        for at, row in enumerate(rows):
            cells = [row] if isinstance(row, str) else list(row)
            move = cells.pop() if self.has_moves else ""
            try:
                asked.append(self._asked(cells))
                played.append(move)
            except (BadBoard, BadParameter) as error:
                unread[at] = self.refusal(error)
        verdicts = self._answered(asked, played) if asked else []
        for at, verdict in unread.items():
            verdicts.insert(at, verdict)
        return verdicts

    def _answered(self, asked: list[Asked], played: list[str]) -> list[Verdict]:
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
                refusals[at] = self.refusal(error)
        columns += [grades, messages] if self.has_moves else [messages]
        verdicts = list(map(Verdict, self.writer.encode_columns(columns), grades, errors))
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
                raise NoTurn(f"The counts cannot tell who moves on {board}. {GIVE_TURN}") from None
            missing = f"{board} does not show which marks are oldest. {GIVE_ORDER}"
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

    def refusal(self, error: Error) -> Verdict:
        """The error is the last column, and the others stay empty."""
        gap = [None] * (self.width - 1)
        is_mended = isinstance(error, ShortNumber) and self.layout.lacks_zeros
        message = f"{_message(error)} {RESTORE_ZEROS}" if is_mended else _message(error)
        return Verdict(self.writer.encode((*gap, message)), error=type(error))
