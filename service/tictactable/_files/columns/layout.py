"""Decides, once for a file, how its rows are read: header, marks, turn, order and played move."""

from collections.abc import Iterator
from typing import NamedTuple

from tictactable._errors import listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.columns.choice import find_boards
from tictactable._files.columns.head import TOO_WIDE, Head, Line, column_numbers, width_of
from tictactable._files.columns.sample import FITTING_SHARE, Sample, has_board
from tictactable._files.columns.search import cell_order
from tictactable._files.request import Request
from tictactable._files.rows.formats import rival_sheets
from tictactable._files.rows.sheet import MAX_COLUMNS, Sheet, cell_at
from tictactable._reading.symbols import BLANK, Marks, symbol
from tictactable._reading.turns import read_turn

_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's


class Layout(NamedTuple):
    sheet: Sheet
    names: list[str]  # of the input's own columns
    regular_width: int  # how many of them a sound row has at most
    data_after: int  # the last line of the title and header
    board: list[int]  # places, top left cell first
    turn: int | None
    order: int | None
    played: int | None
    marks: Marks | None
    blanks_are_empty: bool
    lacks_zeros: bool  # the sample fits once leading zeros are put back
    found: str  # all this, for a person


def find_layout(chunks: Iterator[bytes], request: Request) -> Layout:
    choice = find_boards(rival_sheets(chunks, request.sheet), request)
    head, span = choice.head, choice.span
    header, data_after = head.header(span, lambda row: has_board(row[span], request))
    headings = header.row if header else []
    regular_width = max(len(headings), head.width)
    if regular_width > MAX_COLUMNS:
        raise BadFile(TOO_WIDE)
    rows = [line.row for line in head.sampled if line.number > data_after]
    played = head.place("--played-column", request.played_column)
    sample = choice.sample
    marks = sample.settled_marks(is_run=width_of(span) > 1)
    turn, about_turn = _turn_column(head, headings, rows, request, sample, marks)
    order = _order_column(head, headings, request)

    cells = request.options.game.cells
    used = min(_used_width(head, headings, data_after), regular_width + _SPARE_COLUMNS)
    needed = max(span.stop, (turn or 0) + 1, (order or 0) + 1, (played or 0) + 1)
    names = [_name(headings, place) for place in range(max(used, needed))]
    board = [span.start + nth for nth in cell_order(names[span], cells)]
    is_run = len(board) > 1

    turns = None if turn is None else [read_turn(cell_at(row, turn), marks) for row in rows]
    sample.check_fit(turns)

    padded = Sample(sample.rows, request._replace(restore_zeros=True))

    ends = listed(dict.fromkeys([quote(names[board[0]]), quote(names[board[-1]])]), "to")
    found = [
        head.sheet.about,
        *_about_top(head, header, data_after),
        f"boards in {'columns' if is_run else 'column'} {column_numbers(span)} ({ends})",
        *_about_marks(marks, has_planes=len(board) == 2 * cells),
        *about_turn,
        *([] if order is None else [f"the order in column {order + 1}"]),
    ]
    return Layout(
        sheet=head.sheet,
        names=names,
        regular_width=regular_width,
        data_after=data_after,
        board=board,
        turn=turn,
        order=order,
        played=played,
        marks=marks,
        blanks_are_empty=sample.usual_symbol(".") == BLANK,
        lacks_zeros=len(padded.reachable) >= FITTING_SHARE * len(rows),
        found="; ".join(found),
    )


def _used_width(head: Head, headings: list[str], data_after: int) -> int:
    """The number of the last column that has a heading or any data."""
    rows = [headings]
    if not head.sheet.names:
        rows += [line.row for line in head.lines if line.number > data_after]
    return max((nth for row in rows for nth, cell in enumerate(row, 1) if cell.strip()), default=0)


def _name(headings: list[str], place: int) -> str:
    heading = cell_at(headings, place)
    return heading if heading.strip() else f"column_{place + 1}"


def _about_marks(marks: Marks | None, has_planes: bool) -> list[str]:
    if has_planes:
        return ["a plane for X and a plane for O"]
    return [f"X, O and empty as {listed(map(quote, marks))}"] if marks else []


def _about_top(head: Head, header: Line | None, data_after: int) -> list[str]:
    if head.sheet.names:
        return []
    unit = head.sheet.unit
    titles = [line.number for line in head.lines if line.number <= data_after and line != header]
    return [
        *([f"a title on {unit} {listed(titles)}"] if titles else []),
        f"the header on {unit} {header.number}" if header else "no header",
    ]


def _order_column(head: Head, headings: list[str], request: Request) -> int | None:
    """In a game that keeps no order, a column of that name is the user's own."""
    names = [name.strip().casefold() for name in headings]
    if request.order_column is None and request.options.game.keeps_order and "order" in names:
        return names.index("order")
    return head.place("--order-column", request.order_column)


def _turn_column(
    head: Head,
    headings: list[str],
    rows: list[list[str]],
    request: Request,
    sample: Sample,
    marks: Marks | None,
) -> tuple[int | None, list[str]]:
    """The column that says who moves, and what to tell the user about it."""
    place = head.place("--turn-column", request.turn_column)
    names = [name.strip().casefold() for name in headings]
    if place is None and "turn" in names:
        place = names.index("turn")
        cells = [row[place] for row in rows if symbol(cell_at(row, place))]
        if request.options.turn:
            return None, ["the turn from --turn, not from its column"]
        letters = [cell for cell in cells if symbol(cell) in ("x", "o")]
        # Numbers may count the moves instead, so they must be two, and agree with the boards.
        turns = [read_turn(cell_at(row, place), marks) for row in rows]
        are_sides = set(map(symbol, cells)) in ({"1", "2"}, {"1", "-1"})
        if len(letters) < len(cells) / 2 and not (are_sides and sample.agrees_with(turns)):
            return None, ["a turn column without X and O, unused unless --turn-column names it"]
    return place, [] if place is None else [f"the turn in column {place + 1}"]
