"""How well some rows fit as boards, and under which marks and turn."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tictactable._errors import BadParameter, ImpossibleBoard, listed
from tictactable._files.bytes import BadFile
from tictactable._files.request import Request
from tictactable._games import Game, Player, Status
from tictactable._reading.boards import fitting_cuts, readings
from tictactable._reading.cuts import Row
from tictactable._reading.symbols import USUAL_NUMBERINGS, Marks, batch_marks

Sides = tuple[Player | None, Player | None]  # first and turn

_SIDES: list[Sides] = [(None, None), (None, "X"), (None, "O")]
_USUAL_SHARE = 0.8  # of the rows agree on a usual symbol
_FITTING_SHARE = 0.9  # of the boards are legal under options that fit
_CLEAR_GAIN = 0.1  # and this share of them more than under the options that were given


class _Read(NamedTuple):
    board: str
    symbols: Row  # as the file writes each cell


@lru_cache(maxsize=4096)
def _status(game: Game, board: str, first: Player | None, turn: Player | None) -> Status | None:
    """None if no game gets here. A board is no less a board for lacking its turn or its order."""
    any_order = [at for at, cell in enumerate(board) if cell != "."] if game.keeps_order else None
    try:
        return game.ending(game.position(board, first, turn, any_order)).status
    except BadParameter:  # only a board in play needs its turn
        return "playing"
    except ImpossibleBoard:
        return None


class Sample:
    """What one choice of columns holds in the sampled rows."""

    def __init__(self, rows: list[list[str]], request: Request) -> None:
        self.asked = asked = request.options
        cuts = [fitting_cuts(request.board_in(row), asked.game, asked.marks) for row in rows]
        # For each choice of marks, each row's board with its symbols, or None.
        self.read: dict[Marks | None, list[_Read | None]] = {
            marks: [_only(readings(each, marks)) if each else None for each in cuts]
            for marks in dict.fromkeys([asked.marks, None, *USUAL_NUMBERINGS])
        }
        self.is_readable = [any(each) for each in zip(*self.read.values(), strict=True)]

    def score(self) -> int:
        """The most legal boards that any setting gives. Empty boards prove nothing."""
        scores = []
        for read in self.read.values():
            boards = [each.board for each in read if each and each.board.strip(".")]
            for sides in _SIDES:
                scores.append(_count(_status(self.asked.game, each, *sides) for each in boards))
        return max(scores)

    def default_marks(self) -> Marks | None:
        """The marks that were asked for; or else letters or a default numbering, by majority."""
        choices = batch_marks(self.asked.marks)
        return max(choices, key=lambda marks: _count(self.read[marks]))

    def usual_symbol(self, cell: str) -> str | None:
        """The symbol that four rows in five write for `O`, or for `.`, if there is one."""
        seen = Counter(
            each.symbols[each.board.index(cell)]
            for each in self.read[self.default_marks()]
            if each and cell in each.board
        )
        enough = _USUAL_SHARE * seen.total()
        return next((symbol for symbol, count in seen.items() if count >= enough), None)

    def settled_marks(self, is_run: bool) -> Marks | None:
        """The marks for every row. Letters are fixed too where a row alone could mislead: a zero
        may be O or empty, and in a run of columns a blank may be empty or missing."""
        marks, o, empty = self.default_marks(), self.usual_symbol("O"), self.usual_symbol(".")
        if marks is None and o and empty is not None and (is_run or "0" in (o, empty)):
            return Marks("x", o, empty) if empty == "0" or not empty.isdigit() else None
        return marks

    def check_fit(self, turns: list[Player | None] | None) -> None:
        """Stops if the rows fit with other options, and clearly better than as asked."""
        marks, sides = self.default_marks(), (self.asked.first, self.asked.turn)
        as_asked = self._statuses(marks, sides, turns)
        legal, readable = _count(as_asked), _count(self.is_readable)
        clear_gain = max(_CLEAR_GAIN * readable, 2 if legal else 1)

        def fits(other_marks: Marks | None, other_sides: Sides) -> bool:
            statuses = self._statuses(other_marks, other_sides, turns)
            mended = [new for old, new in zip(as_asked, statuses, strict=True) if new and not old]
            # A turn is not checked on finished boards, so it would hide swapped numbers there.
            if other_marks and other_sides != sides and "playing" not in mended:
                return False
            count = _count(statuses)
            return count >= _FITTING_SHARE * readable and count - legal >= clear_gain

        other_sides: list[Sides] = []
        if not turns:
            other_sides = _SIDES if marks else [*_SIDES, ("O", None)]
        singly = [(each, sides) for each in self.read] + [(marks, each) for each in other_sides]
        fitting = [each for each in singly if fits(*each)] or [
            each for each in product(self.read, other_sides) if fits(*each)
        ]
        if fitting:
            advice = [
                _changed_options((marks, *sides), (new_marks, *new_sides))
                for new_marks, new_sides in fitting
            ]
            raise BadFile(
                f"{legal:,} of the {readable:,} boards sampled are legal"
                + (f" when X, O and empty are {marks}" if marks else "")
                + f". They fit with {listed(advice, 'or with')}: pass what is true of this file."
            )

    def _statuses(
        self, marks: Marks | None, sides: Sides, turns: list[Player | None] | None
    ) -> list[Status | None]:
        first, turn = sides
        return [
            _status(self.asked.game, each.board, first, turns[nth] if turns else turn)
            if each
            else None
            for nth, each in enumerate(self.read[marks])
        ]


def _count(items: Iterable[object]) -> int:
    """How many are neither None nor False."""
    return sum(1 for item in items if item)


def _only(found: dict[str, Row]) -> _Read | None:
    return _Read(*next(iter(found.items()))) if len(found) == 1 else None


def _changed_options(asked: tuple[object, ...], fitting: tuple[object, ...]) -> str:
    return " and ".join(
        f"--{name} {new}" if new else f"no --{name}"
        for name, old, new in zip(("marks", "first", "turn"), asked, fitting, strict=True)
        if new != old
    )
