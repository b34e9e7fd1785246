"""Finds the reading of a file, and the columns in it, that give the most legal boards."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from tictactable._errors import BadBoard, listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.columns.head import MAX_COLUMNS, TOO_WIDE, Head, numbers
from tictactable._files.columns.sample import Sample
from tictactable._files.request import RESTORE_ZEROS, Request
from tictactable._files.rows.sheet import Sheet
from tictactable._games import read_game
from tictactable._reading.boards import read_board
from tictactable._reading.complaints import ShortNumber
from tictactable._reading.symbols import batch_marks

_LARGER_GAMES = ("4x5", "3x6", "4x4", "3x5", "3x4")  # one for each number of cells
_MOST_CANDIDATES = 32  # among more, the best would be best by chance, and slow to find


class _Unsearched(BadFile):
    """A reading of the file that may hold boards, but has too many places to look in."""


class Choice(NamedTuple):
    merit: tuple[int, bool, int]  # legal boards, or -1 if none reads; is named; columns in use
    head: Head
    board: slice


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
        best = max(choices, key=lambda choice: choice.merit[:2], default=None)
        if best and best.merit[0] >= 0:
            return _alone(best, choices, request)
        fallback = fallback or best
    if fallback:  # the column was named, so its rows get their errors one by one
        return fallback
    if not any(head.rows for head in heads):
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
        head.place("--played-column", request.played_column),
    ]
    rows = [row for _, row in head.sampled]
    trial = rows[:4] + rows[4 :: len(rows) // 12 + 1]
    filled = {at for row in rows for at, cell in enumerate(row) if cell}

    def choice(board: slice, is_named: bool) -> Choice:
        sample = Sample([row[board] for row in rows], request)
        if not any(sample.is_readable):
            return Choice((-1, is_named, 0), head, board)
        in_use = len(filled.intersection(range(board.start, board.stop)))
        return Choice((sample.score(), is_named, in_use), head, board)

    def is_candidate(board: slice) -> bool:
        places = range(board.start, board.stop)
        if filled.isdisjoint(places) or any(place in places for place in taken):
            return False
        return any(Sample([row[board] for row in trial], request).is_readable)

    if request.board_column is not None:
        return [choice(head.span("--board-column", request.board_column), True)]
    named = []
    for name in ("board", "position"):
        if (place := head.column(name)) is not None and place not in taken:
            named.append(choice(slice(place, place + 1), True))
            if named[-1].merit[0] >= 0:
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
            f"--board-column, such as --board-column {numbers(candidates[0])}."
        )
    others = [choice(board, False) for board in candidates]
    return named + [each for each in others if each.merit[0] >= 0]


def _alone(best: Choice, choices: list[Choice], request: Request) -> Choice:
    """The best choice in the best reading of the file, if there is no doubt about it."""
    head = best.head
    tied = [each for each in choices if each.head is head and each.merit[:2] == best.merit[:2]]
    if all(each.board.stop - each.board.start > 1 for each in tied):
        # A run gains nothing by taking in a column that is blank throughout.
        tied = [each for each in tied if each.merit == max(other.merit for other in tied)]
        if not best.merit[1]:
            _check_game(best, request)
    if len(tied) > 1:
        options = [f"--board-column {numbers(each.board)}" for each in tied[:6]]
        raise BadFile(
            f"Several choices of columns give as many legal boards. Pass {listed(options, 'or')}."
        )
    return tied[0]


def _check_game(best: Choice, request: Request) -> None:
    """A part of a larger board can be a legal board by chance."""
    for game in map(read_game, _LARGER_GAMES):
        if request.options.game.cells < game.cells <= best.head.width:
            larger = request._replace(options=request.options._replace(game=game))
            for each in _choices(best.head, larger):
                if each.merit > best.merit and each.merit[0] >= 0.8 * len(best.head.sampled) - 2:
                    raise BadFile(
                        f"Columns {numbers(each.board)} look like boards of {game.cells} cells. "
                        f"Pass their game, such as --game {game.name}, or else --board-column."
                    )


def _no_boards(heads: list[Head], request: Request) -> BadFile:
    """Says what is wrong with the cell that looks most like a board."""
    game, marks = request.options.game, request.options.marks
    if all(
        len(head.rows) == 1 and not re.search("[.xXoO012]{3}", "".join(head.rows[0][1]))
        for head in heads
    ):
        return BadFile(
            f"The file has one row, with no board of {game.name} in it. Is it only a header?"
        )
    rows = [row for head in heads for _, row in head.sampled[-3:]]
    likeliest = max(
        (cell for row in rows for cell in row),
        key=lambda cell: 2 * len(re.findall(r"[-xoXO._012, ]", cell[:200])) - len(cell),
        default="",
    )
    advice = "Pass --board-column, with --marks or --game if need be."
    try:
        read_board(likeliest, game, *batch_marks(marks))
    except BadBoard as error:
        fix = RESTORE_ZEROS if isinstance(error, ShortNumber) else advice
        advice = f"Take {quote(likeliest)}: {error} {fix}"
    return BadFile(f"No column holds boards of {game.name}. {advice}")
