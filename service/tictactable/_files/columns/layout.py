"""Decides, once for a file, how its rows are read: header, marks, turn and played move."""

from typing import NamedTuple

from tictactable._errors import listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.columns.head import (
    MAX_COLUMNS,
    TOO_WIDE,
    Head,
    Line,
    numbers,
    reading_order,
)
from tictactable._files.columns.sample import Sample
from tictactable._files.columns.search import Choice
from tictactable._files.request import Request
from tictactable._files.rows.sheet import Sheet
from tictactable._games import Player
from tictactable._reading.symbols import BLANK, Marks, symbol

_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's


class Layout(NamedTuple):
    sheet: Sheet
    names: list[str]  # of the input's own columns
    regular: int  # how many of them a sound row has at most
    data_after: int  # the last line of the title and header
    board: list[int]  # places, top left cell first
    turn: int | None
    played: int | None
    marks: Marks | None
    blanks_are_empty: bool
    found: str  # all this, for a person


def settle(choice: Choice, request: Request) -> Layout:
    _, head, span = choice
    header, data_after = head.header(span, lambda row: Sample([row[span]], request).is_readable[0])
    headings = header[1] if header else []
    regular = max(len(headings), head.width)
    if regular > MAX_COLUMNS:
        raise BadFile(TOO_WIDE)
    rows = [row for line, row in head.sampled if line > data_after]
    played = head.place("--played-column", request.played_column)
    turn, about_turn = _turn_column(head, headings, rows, request)

    own = [headings] + [
        row for line, row in head.rows if line > data_after and not head.sheet.names
    ]
    used = max(max((n for n, cell in enumerate(row, 1) if cell.strip()), default=0) for row in own)
    width = max(min(used, regular + _SPARE_COLUMNS), span.stop, (turn or 0) + 1, (played or 0) + 1)
    names = [
        _cell(headings, place) if _cell(headings, place).strip() else f"column_{place + 1}"
        for place in range(width)
    ]
    board = [span.start + nth for nth in reading_order(names[span])]

    sample = Sample([[row[at] for at in board if at < len(row)] for row in rows], request)
    marks = sample.settled_marks(is_run=len(board) > 1)
    sample.check_fit(None if turn is None else [read_turn(_cell(row, turn), marks) for row in rows])

    ends = listed(dict.fromkeys([quote(names[board[0]]), quote(names[board[-1]])]), "to")
    found = [
        head.sheet.about,
        *_about_top(head, header, data_after),
        f"boards in column{'s' * (len(board) > 1)} {numbers(span)} ({ends})",
        *([f"X, O and empty as {listed(map(quote, marks))}"] if marks else []),
        *about_turn,
    ]
    return Layout(
        head.sheet, names, regular, data_after, board, turn, played, marks,
        sample.usual_symbol(".") == BLANK, "; ".join(found),
    )  # fmt: skip


def _cell(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""


def _about_top(head: Head, header: Line | None, data_after: int) -> list[str]:
    if head.sheet.names:
        return []
    unit = head.sheet.unit
    titles = [line for line, _ in head.rows if line <= data_after - bool(header)]
    return [
        *([f"a title on {unit} {listed(titles)}"] if titles else []),
        f"the header on {unit} {header[0]}" if header else "no header",
    ]


def read_turn(cell: str, marks: Marks | None) -> Player | None:
    """The player in a turn column, as a letter or as the file's own mark."""
    players: dict[str, Player] = {"x": "X", "o": "O"}
    if marks:
        players |= {marks.x: "X", marks.o: "O"}
    return players.get(symbol(cell))


def _turn_column(
    head: Head, headings: list[str], rows: list[list[str]], request: Request
) -> tuple[int | None, list[str]]:
    """The column that says who moves, and what to tell the user about it."""
    place = head.place("--turn-column", request.turn_column)
    names = [name.strip().casefold() for name in headings]
    if place is None and "turn" in names:
        place = names.index("turn")
        cells = [row[place] for row in rows if symbol(_cell(row, place))]
        if request.options.turn:
            return None, ["the turn from --turn, not from its column"]
        if 2 * sum(bool(read_turn(cell, None)) for cell in cells) < len(cells):
            return None, ["a turn column without X and O, unused unless --turn-column names it"]
    return place, [] if place is None else [f"the turn in column {place + 1}"]
