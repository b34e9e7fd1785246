"""Counts the rows, grades and errors of a run of `analyze`, and words its summary."""

from collections import Counter
from collections.abc import Sequence

from tictactable._answers.steps import GRADES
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
from tictactable._files.batch.file_layout import RESTORE_ZEROS, X_BY_DEFAULT
from tictactable._files.batch.row_answers import GIVE_TURN, Verdict
from tictactable._files.rows.skipped import SkippedRows
from tictactable._notation.actions import GIVE_ORDER
from tictactable._notation.board_errors import ShortNumber

_BAD_LINES_SHOWN = 5
_ADVISED_SHARE = 0.25  # of the rows: an error as common as this gets advice
_ADVICE: dict[type[Error], str] = {
    BadBoard: "Many rows are not boards. Check that the columns found above are the right ones.",
    ImpossibleBoard: "No game reaches many boards. Check what was found above.",
    ShortNumber: f"Many boards are too short. {RESTORE_ZEROS}",
    BadMove: "Many moves are illegal. They count from 0, or from 1 with --squares.",
    BadParameter: "Many turns are not X or O. Check --turn-column, or pass --turn.",
    MissingTurn: f"Many boards do not show who moves. {GIVE_TURN}",
    BadOrder: f"Many orders are missing or wrong. {GIVE_ORDER}",
}


class RowCounts:
    """The counts of one run. `unit` is what the file calls a row, such as `line`."""

    def __init__(self, unit: str, has_moves: bool) -> None:
        self._unit, self._has_moves = unit, has_moves
        self._rows = 0
        self._grades: Counter[str] = Counter()
        self._errors: Counter[type[Error]] = Counter()
        self.skipped = SkippedRows()
        self.bad_lines: list[int] = []  # the first few

    def add(self, lines: Sequence[int], verdicts: Sequence[Verdict]) -> None:
        """Count some rows, given by their lines. `verdicts` is empty if none of them has one."""
        self._rows += len(lines)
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

    def summary(self, assumed_x_moves: bool) -> str:
        """Return the counts of rows, grades and errors, with advice if one error is common."""
        bad = self._errors.total()
        lines = [f"{pluralize(self._rows, 'row')}: {self._rows - bad:,} analysed, {bad:,} bad."]
        lines[0] += self.skipped.describe()
        if self._has_moves:
            lines.append(f"Grades: {', '.join(f'{self._grades[g]:,} {g}' for g in GRADES)}.")
        if self._errors[BadMove]:
            lines.append("An illegal move has no grade. `tictactable grade` scores it as wrong.")
        if assumed_x_moves:
            lines.append(X_BY_DEFAULT)
        if bad:
            places = ", ".join(map(str, self.bad_lines)) + ", ..." * (bad > _BAD_LINES_SHOWN)
            lines.append(f"Bad {self._unit}s: {places}. The error column says why.")
            commonest, count = self._errors.most_common(1)[0]
            if count > 1 and count >= _ADVISED_SHARE * self._rows and commonest in _ADVICE:
                lines.append(_ADVICE[commonest])
        return "\n".join(lines)
