"""Analyses a file's rows, a block at a time, and keeps count of how they went."""

from collections import Counter
from operator import itemgetter
from typing import IO, NamedTuple

from tictactable._answers.grades import GRADES, grade_move
from tictactable._answers.levels import is_repeatable
from tictactable._errors import (
    BadBoard,
    BadMove,
    BadParameter,
    Error,
    ImpossibleBoard,
    counted,
    quote,
)
from tictactable._files.columns.layout import Layout, read_turn
from tictactable._files.output import writer_for
from tictactable._files.request import RESTORE_ZEROS, Request
from tictactable._files.results.added import COLUMNS, column_values
from tictactable._files.rows.sheet import Block, as_text, is_blank
from tictactable._games import OStarted, Position
from tictactable._memo import remembered
from tictactable._reading.boards import fitting_cuts, read_board
from tictactable._reading.complaints import ShortNumber
from tictactable._reading.moves import read_move
from tictactable._reading.symbols import symbol

_REMEMBERED = 1 << 15  # verdicts, by the cells that they depend on
_FIRST_BAD = 5


class BadRow(Error):
    """The row could not be cut into the file's columns."""

    code = "bad_row"


_ADVICE: dict[type[Error], str] = {
    ShortNumber: f"Many boards lack leading zeros. {RESTORE_ZEROS}",
    BadBoard: "Many rows are not boards. Check --board-column, --marks and --game.",
    ImpossibleBoard: "No game reaches many boards. Check --marks, --turn and --turn-column.",
    BadMove: "Many moves are illegal. They count from 0, or from 1 with --squares.",
    BadParameter: "Many turns are not X or O. Check --turn-column, or pass --turn.",
}


class _Verdict(NamedTuple):
    encoded: str
    kind: str | type[Error] | None  # a grade, or the class of the error


class Analysis:
    """Writes the answered rows."""

    def __init__(self, layout: Layout, request: Request, stream: IO[bytes], format_name: str):
        self.layout, self.request, self.options = layout, request, request.options
        self.added = (*COLUMNS, *["grade"] * (layout.played is not None), "error")
        self.writer = writer_for(
            format_name, stream, layout.names, self.added, self.options.game, layout.marks
        )
        self.kinds: Counter[str | type[Error] | None] = Counter()
        self.bad_lines: list[int] = []
        self.blank = 0
        places = [*layout.board, layout.turn, layout.played]
        self._key = itemgetter(*(place for place in places if place is not None))
        repeats = is_repeatable(self.options.level, self.options.seed)
        self._verdict = remembered(_REMEMBERED)(self._judge) if repeats else self._judge

    def add(self, block: Block) -> None:
        lines, rows, values, faults = self._even(block)
        if not rows:
            return
        verdicts = list(map(self._verdict, map(self._key, rows)))
        if faults:
            verdicts = [
                self._refusal(BadRow(faults[line])) if line in faults else verdict
                for line, verdict in zip(lines, verdicts, strict=True)
            ]
        encoded, kinds = (list(map(itemgetter(at), verdicts)) for at in range(2))
        self.kinds.update(kinds)
        if len(self.bad_lines) < _FIRST_BAD and any(isinstance(k, type) for k in set(kinds)):
            bad = [line for line, k in zip(lines, kinds, strict=True) if isinstance(k, type)]
            self.bad_lines = (self.bad_lines + bad)[:_FIRST_BAD]
        self.writer.write(rows, values, encoded)

    def _even(self, block: Block) -> Block:
        """The block's data rows, each as wide as the output."""
        layout, width = self.layout, len(self.layout.names)
        if (
            set(map(len, block.rows)) == {width}
            and width <= layout.regular
            and block.lines[0] > layout.data_after
            and all(map(str.strip, map("".join, block.rows)))
        ):
            return block
        lines, rows, values, faults = [], [], [], dict(block.faults)
        for line, row, value in zip(*block[:2], block.values or block.rows, strict=True):
            if is_blank(row) and not (line > layout.data_after and self._is_empty_board(row)):
                self.blank += 1
            elif line > layout.data_after:
                if fault := self._misfit(row, is_object=isinstance(value, dict)):
                    faults.setdefault(line, fault)
                lines.append(line)
                rows.append(row[:width] + [""] * (width - len(row)))
                values.append(value if block.values else rows[-1])
        return Block(lines, rows, values, faults)

    def _is_empty_board(self, row: list[str]) -> bool:
        board = self.request.board_in([row[at] for at in self.layout.board if at < len(row)])
        return self.layout.blanks_are_empty and bool(fitting_cuts(board, self.options.game, None))

    def _misfit(self, row: list[str], is_object: bool) -> str | None:
        """Why the row's length makes it unsafe to read, or impossible to write whole."""
        layout = self.layout
        is_run = len(layout.board) > 1
        if not is_blank(more := row[len(layout.names) :]):
            if not is_object:
                return f"The row has more cells than the others. Remove or quote: {as_text(more)}"
            if not self.writer.keeps_any_key:
                return f"The first rows lack these keys, so pass --format jsonl: {more[0]}"
        elif is_run and (len(row) <= max(layout.board) or not is_blank(row[layout.regular :])):
            return f"The row has {counted(len(row), 'cell')}, where others have {layout.regular}."
        return None

    def _judge(self, key: tuple[str, ...] | str) -> _Verdict:
        cells = [key] if isinstance(key, str) else list(key)
        played = cells.pop() if self.layout.played is not None else None
        try:
            position = self._position(cells)
        except (BadBoard, ImpossibleBoard, BadParameter) as error:
            return self._refusal(error)
        base = int(self.request.squares)
        values = column_values(position, self.options, base)
        if played is None:
            return _Verdict(self.writer.encode((*values, None)), None)
        grade = None
        # Data sets write nothing, or -1, for the move on a finished board.
        if symbol(played) not in (
            "",
            "-1" if position.game.ending(position)[0] != "playing" else "",
        ):
            try:
                grade = grade_move(position, read_move(position, played, base))
            except BadMove as error:
                return self._refusal(error, values)
        return _Verdict(self.writer.encode((*values, grade, None)), grade)

    def _position(self, cells: list[str]) -> Position:
        game, marks, turn = self.options.game, self.layout.marks, self.options.turn
        if self.layout.turn is not None:
            turn = read_turn(cell := cells.pop(), marks)
            if turn is None and symbol(cell):
                raise BadParameter(f"turn must be X or O, not {quote(cell)}.")
        board = read_board(self.request.board_in(cells), game, marks)
        try:
            return game.position(board, self.options.first, turn)
        except OStarted as error:
            if marks and marks.x != "x":
                raise ImpossibleBoard(f"{error.why}. Check --marks, or pass --turn.") from None
            raise ImpossibleBoard(*error.parts) from None

    def _refusal(self, error: Error, values: tuple[object, ...] = ()) -> _Verdict:
        message = f"{error.code}: {error.with_options()}" + f" {RESTORE_ZEROS}" * isinstance(
            error, ShortNumber
        )
        gap = [None] * (len(self.added) - len(values) - 1)
        return _Verdict(self.writer.encode((*values, *gap, message)), type(error))

    def summary(self) -> list[str]:
        rows = self.kinds.total()
        errors = Counter({kind: n for kind, n in self.kinds.items() if isinstance(kind, type)})
        bad = errors.total()
        lines = [f"{counted(rows, 'row')}: {rows - bad:,} analysed, {bad:,} bad."]
        if self.blank:
            lines[0] += f" Skipped {counted(self.blank, 'blank row')}."
        if self.layout.played is not None:
            lines.append(f"Grades: {', '.join(f'{self.kinds[g]:,} {g}' for g in GRADES)}.")
        if bad:
            places = ", ".join(map(str, self.bad_lines)) + ", ..." * (bad > _FIRST_BAD)
            lines.append(f"Bad {self.layout.sheet.unit}s: {places}. The error column says why.")
            kind, count = errors.most_common(1)[0]
            if count >= max(2, rows / 4) and kind in _ADVICE:
                lines.append(_ADVICE[kind])
        return lines
