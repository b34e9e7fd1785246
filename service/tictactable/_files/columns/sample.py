"""How well some rows fit as boards, and under which marks and turn."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from tictactable._errors import BadParameter, ImpossibleBoard, listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.request import Request
from tictactable._games import Game, Player, Status
from tictactable._reading.boards import fitting_cuts, readings
from tictactable._reading.cuts import Row
from tictactable._reading.symbols import USUAL_NUMBERINGS, Marks, batch_marks

Sides = tuple[Player | None, Player | None]  # first and turn

_SIDES: list[Sides] = [(None, None), (None, "X"), (None, "O")]
_NUMBERINGS = (  # the last three write -1 for empty
    *USUAL_NUMBERINGS,
    *(Marks(x, o, "-1") for x, o in [("1", "0"), ("0", "1"), ("1", "2")]),
)
_EXAMPLES = 4
_USUAL_SHARE = 0.8  # of the rows agree on a usual symbol
FITTING_SHARE = 0.9  # of the boards are legal under options that fit
_CLEAR_GAIN = 0.1  # and this share of them more than under the options that were given


class _Read(NamedTuple):
    board: str
    symbols: Row  # as the file writes each cell


@lru_cache(maxsize=4096)
def status(game: Game, board: str, first: Player | None, turn: Player | None) -> Status | None:
    """None if no game gets here. A board is no less a board for lacking its turn or its order."""
    any_order = [at for at, cell in enumerate(board) if cell != "."] if game.keeps_order else None
    try:
        return game.ending(game.position(board, first, turn, any_order)).status
    except BadParameter:  # only a board in play needs its turn
        return "playing"
    except ImpossibleBoard:
        return None


def has_board(cells: list[str], request: Request) -> bool:
    """Whether a row's cells read as a board, in any usual marks."""
    game, marks = request.options.game, request.options.marks
    cuts = fitting_cuts(request.board_in(cells), game, marks)
    return any(_only(readings(cuts, each)) for each in (marks, None, *_NUMBERINGS) if cuts)


class Sample:
    """What one choice of columns holds in the sampled rows."""

    def __init__(self, rows: list[list[str]], request: Request) -> None:
        self.rows = rows
        self.asked = asked = request.options
        cuts = [fitting_cuts(request.board_in(row), asked.game, asked.marks) for row in rows]
        # For each choice of marks, each row's board with its symbols, or None.
        self.read: dict[Marks | None, list[_Read | None]] = {
            marks: [_only(readings(each, marks)) if each else None for each in cuts]
            for marks in dict.fromkeys([asked.marks, None, *_NUMBERINGS])
        }
        self.is_readable = [any(each) for each in zip(*self.read.values(), strict=True)]

    @cached_property
    def likeliest_marks(self) -> Marks | None:
        """Those that give the most reachable boards. Marks that were asked for have no rival."""
        return self.asked.marks or max(self.read, key=lambda marks: len(self._reachable(marks)))

    @cached_property
    def reachable(self) -> list[str]:
        """The boards that a game reaches, whoever starts, under the marks that give the most."""
        return max(map(self._reachable, self.read), key=len)

    def _reachable(self, marks: Marks | None) -> list[str]:
        game = self.asked.game
        boards = [each.board for each in self.read[marks] if each]
        return [b for b in boards if status(game, b, None, "X") or status(game, b, None, "O")]

    @cached_property
    def has_letters(self) -> bool:
        """Whether boards are written in signs that, unlike numbers, do not come by chance."""
        return any(
            each and not self._is_planes(row) and re.search(r"[^\d-]", "".join(each.symbols))
            for row, each in zip(self.rows, self.read[self.default_marks()], strict=True)
        )

    def _is_planes(self, row: list[str]) -> bool:
        return len(row) == 2 * self.asked.game.cells

    def example(self, marks: Marks | None) -> str:
        """The fullest of the first few boards."""
        boards = self._reachable(marks) or self.reachable
        return min(boards[:_EXAMPLES], key=lambda board: board.count("."), default="")

    def agrees_with(self, turns: list[Player | None]) -> bool:
        """Whether as many boards are legal with these turns as without."""
        marks, sides = self.default_marks(), (self.asked.first, None)
        return _count(self._statuses(marks, sides, turns)) >= _count(
            self._statuses(marks, sides, None)
        )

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
            return count >= FITTING_SHARE * readable and count - legal >= clear_gain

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
                + f" (which reads {quote(self.example(new_marks))})"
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
            status(self.asked.game, each.board, first, turns[nth] if turns else turn)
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
    return " ".join(
        f"--{name} {new}" if new else f"(no --{name})"
        for name, old, new in zip(("marks", "first", "turn"), asked, fitting, strict=True)
        if new != old
    )
