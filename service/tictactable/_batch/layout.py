"""Decides once for a file where its boards are, and how they are written."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .._answers.question import Options
from .._rules.complaints import ShortNumber
from .._rules.errors import BadBoard, TooLarge, listed, quote
from .._rules.game import read_game
from .._rules.notation import read_board
from .._rules.position import Player
from .._rules.symbols import BLANK, DEFAULT_NUMBERINGS, Marks, symbol
from .head import Head, Line
from .sample import Sample, board_in
from .sheet import Sheet
from .source import BadFile

MAX_COLUMNS = 2_000
RESTORE_ZEROS = "If they were dropped, --restore-zeros puts them back."

_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's
_LARGER_GAMES = ("4x5", "3x6", "4x4", "3x5", "3x4")  # one for each number of cells


class Request(NamedTuple):
    """What the user said about the file."""

    options: Options
    board_column: str | None = None
    turn_column: str | None = None
    played_column: str | None = None
    squares: bool = False
    restore_zeros: bool = False


class Layout(NamedTuple):
    sheet: Sheet
    names: list[str]  # of the input's own columns
    regular: int  # how many of them a sound row has at most
    data_after: int  # the last line of the title and header
    board: slice
    turn: int | None
    played: int | None
    marks: Marks | None
    blanks_are_empty: bool
    found: str  # all this, for a person


class _Choice(NamedTuple):
    merit: tuple[int, bool, int]
    head: Head
    board: slice


def find_layout(readings: Iterable[list[Sheet]], request: Request) -> Layout:
    heads: list[Head] = []
    faults: list[BadFile] = []
    fallback = None
    for rivals in readings:
        choices: list[_Choice] = []
        for head in map(Head, rivals):
            heads.append(head)
            try:
                choices += _choices(head, request)
            except BadFile as fault:
                faults.append(fault)
        best = max(choices, key=lambda choice: choice.merit[:2], default=None)
        if best and best.merit[0] >= 0:
            return _settle(_alone(best, choices, request), request)
        fallback = fallback or best
    if fallback:  # the column was named, so its rows get their errors one by one
        return _settle(fallback, request)
    if not any(head.rows for head in heads):
        raise BadFile("The file has no rows, or starts with a great many blank ones.")
    raise faults[0] if len(faults) == len(heads) else _no_boards(heads, request)


def _sample(rows: list[Line], board: slice, request: Request) -> Sample:
    game = request.options.game
    values = [board_in(row[board], game, request.restore_zeros) for _, row in rows]
    return Sample(values, request.options)


def _column(head: Head, option: str, text: str | None) -> int | None:
    if text is None:
        return None
    span = head.span(option, text)
    if span.stop - span.start > 1:
        raise BadFile(f"{option} takes one column, not the run {quote(text)}.")
    return int(span.start)


def _choices(head: Head, request: Request) -> list[_Choice]:
    """The columns that could hold the boards. Merit is the count of legal ones, or -1."""
    if head.width > MAX_COLUMNS:
        raise TooLarge(f"The file has over {MAX_COLUMNS:,} columns. Keep only those you need.")
    taken = [
        _column(head, "--turn-column", request.turn_column),
        _column(head, "--played-column", request.played_column),
    ]
    trial = head.sampled[:4] + head.sampled[4 :: len(head.sampled) // 12 + 1]

    def choice(board: slice, is_named: bool) -> _Choice:
        if not (is_named or any(_sample(trial, board, request).is_readable)):
            return _Choice((-1, is_named, 0), head, board)
        sample = _sample(head.sampled, board, request)
        filled = sum(
            any(row[place : place + 1] not in ([], [""]) for _, row in head.sampled)
            for place in range(board.start, board.stop)
        )
        score = sample.score() if any(sample.is_readable) else -1
        return _Choice(
            (score, is_named, filled if board.stop - board.start > 1 else 1), head, board
        )

    if request.board_column is not None:
        return [choice(head.span("--board-column", request.board_column), True)]
    named = []
    for name in ("board", "position"):
        if (place := head.column(name)) is not None and place not in taken:
            named.append(choice(slice(place, place + 1), True))
            if named[-1].merit[0] >= 0:
                return named[-1:]
    others = [
        choice(slice(start, start + size), False)
        for size in (1, request.options.game.cells)
        for start in range(head.width - size + 1)
        if not any(place in range(start, start + size) for place in taken)
    ]
    return named + [each for each in others if each.merit[0] >= 0]


def _alone(best: _Choice, choices: list[_Choice], request: Request) -> _Choice:
    """The best choice in the best reading of the file, if there is no doubt about it."""
    head = best.head
    tied = [each for each in choices if each.head is head and each.merit[:2] == best.merit[:2]]
    if all(each.board.stop - each.board.start > 1 for each in tied):
        # A run gains nothing by taking in a column that is blank throughout.
        tied = [each for each in tied if each.merit == max(other.merit for other in tied)]
        if not best.merit[1]:
            _check_game(best, request)
    if len(tied) > 1:
        options = [f"--board-column {_numbers(each.board)}" for each in tied[:6]]
        raise BadFile(
            f"Several choices of columns give as many legal boards. Pass {listed(options, 'or')}."
        )
    return tied[0]


def _check_game(best: _Choice, request: Request) -> None:
    """A part of a larger board can be a legal board by chance."""
    for game in map(read_game, _LARGER_GAMES):
        if request.options.game.cells < game.cells <= best.head.width:
            larger = request._replace(options=request.options._replace(game=game))
            for each in _choices(best.head, larger):
                if each.merit > best.merit and each.merit[0] >= 0.8 * len(best.head.sampled) - 2:
                    raise BadFile(
                        f"Columns {_numbers(each.board)} look like boards of {game.cells} cells. "
                        f"Pass their game, such as --game {game.name}, or else --board-column."
                    )


def _numbers(span: slice) -> str:
    return str(span.stop) if span.stop - span.start == 1 else f"{span.start + 1}-{span.stop}"


def _settle(choice: _Choice, request: Request) -> Layout:
    _, head, board = choice
    header, data_after = head.header(
        board, lambda row: _sample([(0, row)], board, request).is_readable[0]
    )
    headings = header[1] if header else []
    rows = [(line, row) for line, row in head.sampled if line > data_after]
    sample = _sample(rows, board, request)
    marks = sample.settled_marks(is_run=board.stop - board.start > 1)
    played = _column(head, "--played-column", request.played_column)
    turn, about_turn = _turn_column(head, headings, rows, request)
    sample.check_fit(
        None if turn is None else [read_turn("".join(r[turn : turn + 1]), marks) for _, r in rows]
    )

    regular = max(len(headings), head.width)
    if regular > MAX_COLUMNS:
        raise TooLarge(f"The file has over {MAX_COLUMNS:,} columns. Keep only those you need.")
    own = (
        [headings] if head.sheet.names else [headings, *(r for n, r in head.rows if n > data_after)]
    )
    used = max(max((n for n, cell in enumerate(row, 1) if cell.strip()), default=0) for row in own)
    width = max(min(used, regular + _SPARE_COLUMNS), board.stop, (turn or 0) + 1, (played or 0) + 1)
    names = [
        headings[place] if "".join(headings[place : place + 1]).strip() else f"column_{place + 1}"
        for place in range(width)
    ]

    unit, titles = head.sheet.unit, [n for n, _ in head.rows if n <= data_after]
    found = [head.sheet.about]
    if titles := titles[: -1 if header else None]:
        found.append(f"a title or comment on {unit} {listed(titles)}")
    if not head.sheet.names:
        found.append(f"the header on {unit} {header[0]}" if header else "no header")
    columns = listed(dict.fromkeys(map(quote, (names[board][0], names[board][-1]))), "to")
    found.append(
        f"boards in column{'s' * (board.stop - board.start > 1)} {_numbers(board)} ({columns})"
    )
    if marks:
        found.append(f"X, O and empty as {listed(quote(each) for each in marks)}")
    return Layout(
        head.sheet, names, regular, data_after, board, turn, played, marks,
        sample.usual_symbol(".") == BLANK, "; ".join(found + about_turn),
    )  # fmt: skip


def read_turn(cell: str, marks: Marks | None) -> Player | None:
    """The player in a turn column, as a letter or as the file's own mark."""
    players: dict[str, Player] = {"x": "X", "o": "O"}
    if marks:
        players |= {marks.x: "X", marks.o: "O"}
    return players.get(symbol(cell))


def _turn_column(
    head: Head, headings: list[str], rows: list[Line], request: Request
) -> tuple[int | None, list[str]]:
    """The column that says who moves, and what to tell the user about it."""
    place = _column(head, "--turn-column", request.turn_column)
    names = [name.strip().casefold() for name in headings]
    if place is None and "turn" in names:
        place = names.index("turn")
        cells = [cell for _, row in rows for cell in row[place : place + 1] if symbol(cell)]
        if request.options.turn:
            return None, ["the turn from --turn, not from its column"]
        if 2 * sum(bool(read_turn(cell, None)) for cell in cells) < len(cells):
            return None, ["a turn column without X and O, unused unless --turn-column names it"]
    return place, [] if place is None else [f"the turn in column {place + 1}"]


def _no_boards(heads: list[Head], request: Request) -> BadFile:
    """Says what is wrong with the cell that looks most like a board."""
    game, marks = request.options.game, request.options.marks
    rows = [row for head in heads for _, row in head.sampled[-3:]]
    likeliest = max(
        (cell for row in rows for cell in row[:MAX_COLUMNS]),
        key=lambda cell: 2 * len(re.findall(r"[-xoXO._012, ]", cell[:200])) - len(cell),
        default="",
    )
    advice = "Pass --board-column, with --marks or --game if need be."
    try:
        read_board(likeliest, game, *([marks] if marks else [None, *DEFAULT_NUMBERINGS]))
    except BadBoard as error:
        fix = RESTORE_ZEROS if isinstance(error, ShortNumber) else advice
        advice = f"Take {quote(likeliest)}: {error} {fix}"
    return BadFile(f"No column holds boards of {game.name}. {advice}")
