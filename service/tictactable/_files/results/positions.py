"""Analyses a file's rows, a block at a time, and keeps count of how they went."""

from collections import Counter
from collections.abc import Sequence
from typing import IO

from tictactable._answers.grades import GRADES
from tictactable._errors import (
    BadBoard,
    BadMove,
    BadParameter,
    Error,
    ImpossibleBoard,
    counted,
)
from tictactable._files.columns.layout import Layout
from tictactable._files.output import writer_for
from tictactable._files.request import RESTORE_ZEROS, Request
from tictactable._files.results.added import column_names
from tictactable._files.results.judge import GIVE_ORDER, GIVE_TURN, BadOrder, Judge, NoTurn, Verdict
from tictactable._files.rows.sheet import Block, as_text, is_blank
from tictactable._reading.boards import fitting_cuts
from tictactable._reading.complaints import ShortNumber

_BAD_LINES_SHOWN = 5
_ADVISED_SHARE = 0.25  # of the rows: an error as common as this gets advice


class BadRow(Error):
    """The row could not be cut into the file's columns."""

    code = "bad_row"


_X_BY_DEFAULT = "Where the counts are equal, X was taken to move. --turn or --turn-column says who."
_ADVICE: dict[type[Error], str] = {
    BadBoard: "Many rows are not boards. Check that the columns found above are the right ones.",
    ImpossibleBoard: "No game reaches many boards. Check what was found above.",
    BadMove: "Many moves are illegal. They count from 0, or from 1 with --squares.",
    BadParameter: "Many turns are not X or O. Check --turn-column, or pass --turn.",
    NoTurn: f"Many boards do not show who moves. {GIVE_TURN}",
    BadOrder: f"Many orders are missing or wrong. {GIVE_ORDER}",
}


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
        self.judge = Judge(layout, request, self.writer, len(self.added))
        self.rows = 0
        self.blank_rows = 0
        self.grades: Counter[str | None] = Counter()
        self.errors: Counter[type[Error]] = Counter()
        self.bad_lines: list[int] = []  # the first few

    def add(self, block: Block) -> None:
        if not self._is_even(block):
            block = self._evened(block)
        if not block.rows:
            return
        verdicts = self.judge.verdicts(block.rows)
        if faults := {**self._unknown_boards(block), **block.faults}:
            for at, line in enumerate(block.lines):
                if line in faults:
                    verdicts[at] = self.judge.refusal(BadRow(faults[line]))
        self._count(block.lines, verdicts)
        self.writer.write(block, [verdict.encoded for verdict in verdicts])

    def _unknown_boards(self, block: Block) -> dict[int, str]:
        return {
            line: "The board has a missing value, which is not an empty cell. Fill it in."
            for line, places in block.missing.items()
            if any(place in self.layout.board for place in places)
        }

    def _count(self, lines: Sequence[int], verdicts: list[Verdict]) -> None:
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

    def summary(self) -> list[str]:
        bad = self.errors.total()
        lines = [f"{counted(self.rows, 'row')}: {self.rows - bad:,} analysed, {bad:,} bad."]
        if self.blank_rows:
            lines[0] += f" Skipped {counted(self.blank_rows, 'blank row')}."
        if self.has_moves:
            grades = ", ".join(f"{self.grades[grade]:,} {grade}" for grade in GRADES)
            lines.append(f"Grades: {grades}.")
        if self.judge.gave_x_the_turn:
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
