"""Measures how well a sample of rows reads as boards, under each choice of marks and turn."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from tictactable._errors import BadParameter, ImpossibleBoard, join_words, quote
from tictactable._files.layout.options import AnalyzeOptions
from tictactable._files.source import BadFile
from tictactable._games import OTHER, Game, Player, Status
from tictactable._notation.boards import possible_boards, split_board
from tictactable._notation.splitting import Symbols
from tictactable._notation.symbols import USUAL_NUMBERINGS, Marks, marks_to_try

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


class _ParsedBoard(NamedTuple):
    """A board, with the symbols that the file wrote for it."""

    board: str
    symbols: Symbols  # as the file writes each cell


@lru_cache(maxsize=4096)
def board_status(
    game: Game, board: str, first: Player | None, turn: Player | None
) -> Status | None:
    """Return whether a board is in play, won or drawn, or None if no game reaches it.

    A board that lacks only its turn or its order counts as reachable.
    """
    any_order = [at for at, cell in enumerate(board) if cell != "."] if game.keeps_order else None
    try:
        return game.ending(game.position(board, first, turn, any_order)).status
    except BadParameter:  # only a board in play needs its turn
        return "playing"
    except ImpossibleBoard:
        return None


def has_board(cells: list[str], request: AnalyzeOptions) -> bool:
    """Return whether a row's cells can be read as a board, in any of the usual marks."""
    game, marks = request.options.game, request.options.marks
    splits = split_board(request.raw_board(cells), game, marks)
    choices = (marks, None, *_NUMBERINGS) if splits else ()
    return any(_single_board(possible_boards(splits, each)) for each in choices)


class Sample:
    """The boards that one choice of columns gives in the sampled rows."""

    def __init__(self, rows: list[list[str]], request: AnalyzeOptions) -> None:
        self.rows = rows
        self.given = given = request.options
        splits = [split_board(request.raw_board(row), given.game, given.marks) for row in rows]
        # For each choice of marks, each row's board with its symbols, or None.
        self.read: dict[Marks | None, list[_ParsedBoard | None]] = {
            marks: [_single_board(possible_boards(row, marks)) if row else None for row in splits]
            for marks in dict.fromkeys([given.marks, None, *_NUMBERINGS])
        }
        self.is_readable = [any(each) for each in zip(*self.read.values(), strict=True)]

    @cached_property
    def likeliest_marks(self) -> Marks | None:
        """Return the user's marks, or else those that give the most reachable boards."""
        return self.given.marks or max(self.read, key=lambda marks: len(self._reachable(marks)))

    @cached_property
    def reachable(self) -> list[str]:
        """Return the reachable boards, under the marks that give the most of them."""
        return max(map(self._reachable, self.read), key=len)

    def _reachable(self, marks: Marks | None) -> list[str]:
        """Return the boards under these marks that a game reaches, whoever starts."""
        game = self.given.game
        boards = [each.board for each in self.read[marks] if each]
        return [board for board in boards if any(board_status(game, board, None, t) for t in OTHER)]

    @cached_property
    def has_letters(self) -> bool:
        """Return whether the boards use letters or signs, which are unlikely to occur by chance."""
        return any(
            each and not self._is_planes(row) and re.search(r"[^\d-]", "".join(each.symbols))
            for row, each in zip(self.rows, self.read[self.default_marks()], strict=True)
        )

    def _is_planes(self, row: list[str]) -> bool:
        """Return whether a row has a plane of cells for each side."""
        return len(row) == 2 * self.given.game.cells

    def example(self, marks: Marks | None) -> str:
        """Return the fullest of the first few boards, to show in a message."""
        boards = self._reachable(marks) or self.reachable
        return min(boards[:_EXAMPLES], key=lambda board: board.count("."), default="")

    def agrees_with(self, turns: list[Player | None]) -> bool:
        """Return whether as many boards are legal with these turns as without them."""
        marks, sides = self.default_marks(), (self.given.first, None)
        with_turns, without = (_count(self._statuses(marks, sides, each)) for each in (turns, None))
        return with_turns >= without

    def default_marks(self) -> Marks | None:
        """Return the marks that the user gave, or else the default ones that read the most rows."""
        choices = marks_to_try(self.given.marks)
        return max(choices, key=lambda marks: _count(self.read[marks]))

    def usual_symbol(self, cell: str) -> str | None:
        """Return the symbol that four rows in five write for `O` or for `.`, or None."""
        seen = Counter(
            each.symbols[each.board.index(cell)]
            for each in self.read[self.default_marks()]
            if each and cell in each.board
        )
        enough = _USUAL_SHARE * seen.total()
        return next((symbol for symbol, count in seen.items() if count >= enough), None)

    def file_marks(self, is_run: bool) -> Marks | None:
        """Return the marks with which to read every row, or None to detect them row by row.

        Letters are usually left to detection. They are fixed where one row alone could mislead:
        a zero may be O or empty, and in a run of columns a blank may be empty or missing.
        """
        if marks := self.default_marks():
            return marks
        o, empty = self.usual_symbol("O"), self.usual_symbol(".")
        if not o or empty is None:
            return None
        could_mislead = is_run or "0" in (o, empty)
        has_numbered_cells = empty.isdigit() and empty != "0"
        return Marks("x", o, empty) if could_mislead and not has_numbered_cells else None

    def check_fit(self, turns: list[Player | None] | None) -> None:
        """Raise an error that names other options, if they make clearly more boards legal."""
        marks, sides = self.default_marks(), (self.given.first, self.given.turn)
        as_given = self._statuses(marks, sides, turns)
        legal, readable = _count(as_given), _count(self.is_readable)
        clear_gain = max(_CLEAR_GAIN * readable, 2 if legal else 1)

        def fits(other_marks: Marks | None, other_sides: Sides) -> bool:
            """Return whether these options make nine boards in ten legal, with a clear gain."""
            statuses = self._statuses(other_marks, other_sides, turns)
            newly_legal = [
                new for old, new in zip(as_given, statuses, strict=True) if new and not old
            ]
            # A turn is not checked on finished boards, so it would hide swapped numbers there.
            if other_marks and other_sides != sides and "playing" not in newly_legal:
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
            fits_with = join_words(advice, "or with")
            raise BadFile(
                f"{legal:,} of the {readable:,} boards sampled are legal"
                + (f" when X, O and empty are {marks}" if marks else "")
                + f". They fit with {fits_with}: pass what is true of this file."
            )

    def _statuses(
        self, marks: Marks | None, sides: Sides, turns: list[Player | None] | None
    ) -> list[Status | None]:
        """Return the status of each row's board under these options, or None if illegal."""
        first, turn = sides
        return [
            board_status(self.given.game, each.board, first, turns[nth] if turns else turn)
            if each
            else None
            for nth, each in enumerate(self.read[marks])
        ]


def _count(items: Iterable[object]) -> int:
    """Return how many of the items are neither None nor False."""
    return sum(1 for item in items if item)


def _single_board(found: dict[str, Symbols]) -> _ParsedBoard | None:
    """Return the board if exactly one was found, or else None."""
    return _ParsedBoard(*next(iter(found.items()))) if len(found) == 1 else None


def _changed_options(given: tuple[object, ...], fitting: tuple[object, ...]) -> str:
    """Return the options that turn the given marks, first and turn into the fitting ones."""
    return " ".join(
        f"--{name} {new}" if new else f"(no --{name})"
        for name, old, new in zip(("marks", "first", "turn"), given, fitting, strict=True)
        if new != old
    )
