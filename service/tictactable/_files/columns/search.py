"""Finds the reading of a file, and the columns in it, that give the most legal boards."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from tictactable._errors import BadBoard, listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.columns.head import TOO_WIDE, Head, column_numbers, width_of
from tictactable._files.columns.sample import Sample
from tictactable._files.request import RESTORE_ZEROS, Request
from tictactable._files.rows.sheet import MAX_COLUMNS, Sheet
from tictactable._games import read_game
from tictactable._reading.boards import read_board
from tictactable._reading.complaints import ShortNumber
from tictactable._reading.symbols import batch_marks

_LARGER_GAMES = ("4x5", "3x6", "4x4", "3x5", "3x4")  # one for each number of cells
_MOST_CANDIDATES = 32  # among more, the best would be best by chance, and slow to find
_UNREADABLE = -1  # in place of a count of legal boards: no row even reads as a board
_TRIAL_TOP, _TRIAL_SPREAD = 4, 12  # rows on which a candidate is tried first


class _Unsearched(BadFile):
    """A reading of the file that may hold boards, but has too many places to look in."""


class Choice(NamedTuple):
    head: Head
    board: slice
    is_named: bool  # by an option, or by a heading such as `board`
    legal: int = _UNREADABLE  # boards in the sample
    columns_in_use: int = 0

    @property
    def is_readable(self) -> bool:
        return self.legal != _UNREADABLE

    def merit(self) -> tuple[int, bool]:
        return self.legal, self.is_named


def find_boards(readings: Iterable[list[Sheet]], request: Request) -> Choice:
    heads: list[Head] = []
    faults: list[BadFile] = []
    fallback = None
    for rivals in readings:
        choices: list[Choice] = []
        for head in map(Head, rivals):
            heads.append(head)
            try:
                choices += _choices(head, request)
            except BadFile as fault:
                faults.append(fault)
        best = max(choices, key=Choice.merit, default=None)
        if best and best.is_readable:
            return _alone(best, choices, request)
        fallback = fallback or best
    if fallback:  # the column was named, so its rows get their errors one by one
        return fallback
    if not any(head.lines for head in heads):
        raise BadFile("The file has no rows, or starts with a great many blank ones.")
    for each in faults:
        if isinstance(each, _Unsearched) or len(faults) == len(heads):
            raise each
    raise _no_boards(heads, request)


def _choices(head: Head, request: Request) -> list[Choice]:
    """The columns that could hold the boards."""
    if head.width > MAX_COLUMNS:
        raise _Unsearched(TOO_WIDE)
    taken = [
        head.place("--turn-column", request.turn_column),
        head.place("--order-column", request.order_column),
        head.place("--played-column", request.played_column),
    ]
    rows = [row for _, row in head.sampled]
    trial = rows[:_TRIAL_TOP] + rows[_TRIAL_TOP :: len(rows) // _TRIAL_SPREAD + 1]
    filled = {at for row in rows for at, cell in enumerate(row) if cell}

    def choice(board: slice, is_named: bool) -> Choice:
        sample = Sample([row[board] for row in rows], request)
        if not any(sample.is_readable):
            return Choice(head, board, is_named)
        in_use = len(filled.intersection(range(board.start, board.stop)))
        return Choice(head, board, is_named, legal=sample.score(), columns_in_use=in_use)

    def is_candidate(board: slice) -> bool:
        places = range(board.start, board.stop)
        if filled.isdisjoint(places) or any(place in places for place in taken):
            return False
        return any(Sample([row[board] for row in trial], request).is_readable)

    if request.board_column is not None:
        return [choice(head.span("--board-column", request.board_column), is_named=True)]
    named = []
    for name in ("board", "position"):
        if (place := head.column(name)) is not None and place not in taken:
            named.append(choice(slice(place, place + 1), is_named=True))
            if named[-1].is_readable:
                return named[-1:]
    spans = (
        slice(start, start + size)
        for size in (1, request.options.game.cells)
        for start in range(head.width - size + 1)
    )
    candidates = list(islice(filter(is_candidate, spans), _MOST_CANDIDATES + 1))
    if len(candidates) > _MOST_CANDIDATES:
        raise _Unsearched(
            f"Over {_MOST_CANDIDATES} choices of columns could hold the boards. Pass "
            f"--board-column, such as --board-column {column_numbers(candidates[0])}."
        )
    others = [choice(board, is_named=False) for board in candidates]
    return named + [each for each in others if each.is_readable]


def _alone(best: Choice, choices: list[Choice], request: Request) -> Choice:
    """The best choice in the best reading of the file, if there is no doubt about it."""
    head = best.head
    tied = [each for each in choices if each.head is head and each.merit() == best.merit()]
    if all(width_of(each.board) > 1 for each in tied):
        # A run gains nothing by taking in a column that is blank throughout.
        most = max(each.columns_in_use for each in tied)
        tied = [each for each in tied if each.columns_in_use == most]
        if not best.is_named:
            _check_game(best, request)
    if len(tied) > 1:
        options = [f"--board-column {column_numbers(each.board)}" for each in tied[:6]]
        raise BadFile(
            f"Several choices of columns give as many legal boards. Pass {listed(options, 'or')}."
        )
    return tied[0]


def _check_game(best: Choice, request: Request) -> None:
    """A part of a larger board can be a legal board by chance."""
    most_rows = 0.8 * len(best.head.sampled) - 2  # a title and a header are sampled too
    for game in map(read_game, _LARGER_GAMES):
        if request.options.game.cells < game.cells <= best.head.width:
            larger = request._replace(options=request.options._replace(game=game))
            for each in _choices(best.head, larger):
                is_better = (each.merit(), each.columns_in_use) > (
                    best.merit(),
                    best.columns_in_use,
                )
                if is_better and each.legal >= most_rows:
                    raise BadFile(
                        f"Columns {column_numbers(each.board)} look like boards of {game.cells} "
                        f"cells. Pass their game, such as --game {game.name}, or else "
                        "--board-column."
                    )


def _no_boards(heads: list[Head], request: Request) -> BadFile:
    """Says what is wrong with the cell that looks most like a board."""
    game, marks = request.options.game, request.options.marks
    if all(
        len(head.lines) == 1 and not re.search("[.xXoO012]{3}", "".join(head.lines[0].row))
        for head in heads
    ):
        return BadFile(
            f"The file has one row, with no board of {game.name} in it. Is it only a header?"
        )
    rows = [row for head in heads for _, row in head.sampled[-3:]]
    likeliest = max((cell for row in rows for cell in row), key=_likeness, default="")
    missing = f"No column holds boards of {game.name}."
    advice = "Pass --board-column, with --marks or --game if need be."
    try:
        read_board(likeliest, game, *batch_marks(marks))
    except BadBoard as error:
        fix = RESTORE_ZEROS if isinstance(error, ShortNumber) else advice
        return BadFile(f"{missing} Take {quote(likeliest)}: ", *error.parts, f" {fix}")
    return BadFile(f"{missing} {advice}")


def _likeness(cell: str) -> int:
    """How many more of its characters are usual in boards than are not."""
    usual = len(re.findall(r"[-xoXO._012, ]", cell[:200]))
    others = len(cell) - usual
    return usual - others
