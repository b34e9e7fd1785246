"""Decides how a file of positions is read: its header, boards, marks, turn, order and moves."""

from typing import NamedTuple

from tictactable._errors import join_words, quote
from tictactable._files.formats import read_sheets
from tictactable._files.layout.choice import find_boards
from tictactable._files.layout.head import SheetHead, column_numbers, width_of
from tictactable._files.layout.json_rules import PositionJsonRules
from tictactable._files.layout.options import AnalyzeOptions
from tictactable._files.layout.sample import FITTING_SHARE, Sample
from tictactable._files.layout.search import cell_order
from tictactable._files.sheet import MAX_COLUMNS, TOO_WIDE, Sheet, cell_at
from tictactable._files.source import BadFile, Source
from tictactable._notation.symbols import BLANK, Marks, find_heading, read_side, read_symbol

_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's


class BoardLayout(NamedTuple):
    """Which columns of a file of positions hold what. Columns are indexes from 0."""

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
    found: str  # the layout in words, for the `Found` line


def find_board_layout(source: Source, request: AnalyzeOptions) -> BoardLayout:
    """Return the layout of a file of positions, or raise an error if it is unclear."""
    choice = find_boards(read_sheets(source, request.sheet, PositionJsonRules()), request)
    head, span, header, data_after = choice.head, choice.span, choice.header, choice.data_after
    headings = header.row if header else []
    regular_width = max(len(headings), head.width)
    if regular_width > MAX_COLUMNS:
        raise BadFile(TOO_WIDE)
    rows = [line.row for line in head.sampled if line.number > data_after]
    played = head.option_column("--played-column", request.played_column)
    sample = choice.sample
    marks = sample.file_marks(is_run=width_of(span) > 1)
    turn, about_turn = _turn_column(head, headings, rows, request, sample, marks)
    order = _order_column(head, headings, request)

    cells = request.options.game.cells
    used = min(_used_width(head, headings, data_after), regular_width + _SPARE_COLUMNS)
    needed = max(span.stop, (turn or 0) + 1, (order or 0) + 1, (played or 0) + 1)
    names = [_column_name(headings, place) for place in range(max(used, needed))]
    board = [span.start + nth for nth in cell_order(names[span], cells)]
    is_run = len(board) > 1

    turns = None if turn is None else [read_side(cell_at(row, turn), marks) for row in rows]
    sample.check_fit(turns)

    padded = Sample(sample.rows, request._replace(restore_zeros=True))

    ends = join_words(dict.fromkeys([quote(names[board[0]]), quote(names[board[-1]])]), "to")
    found = [
        head.sheet.about,
        *head.describe_top(header, data_after),
        f"boards in {'columns' if is_run else 'column'} {column_numbers(span)} ({ends})",
        *_describe_marks(marks, has_planes=len(board) == 2 * cells),
        *about_turn,
        *([] if order is None else [f"the order in column {order + 1}"]),
    ]
    return BoardLayout(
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


def _used_width(head: SheetHead, headings: list[str], data_after: int) -> int:
    """Return the number of the last column that has a heading or any data."""
    rows = [headings]
    if not head.sheet.names:
        rows += [line.row for line in head.lines if line.number > data_after]
    return max((nth for row in rows for nth, cell in enumerate(row, 1) if cell.strip()), default=0)


def _column_name(headings: list[str], place: int) -> str:
    """Return a column's heading, or a name such as `column_3` if it has none."""
    heading = cell_at(headings, place)
    return heading if heading.strip() else f"column_{place + 1}"


def _describe_marks(marks: Marks | None, has_planes: bool) -> list[str]:
    """Return the phrase of the `Found` line that names the marks, if they need naming."""
    if has_planes:
        return ["a plane for X and a plane for O"]
    return [f"X, O and empty as {join_words(map(quote, marks))}"] if marks else []


def _order_column(head: SheetHead, headings: list[str], request: AnalyzeOptions) -> int | None:
    """Return the column that holds the order of the marks, in a game that keeps one."""
    if request.order_column is None and request.options.game.keeps_order:
        return find_heading(headings, "order")
    return head.option_column("--order-column", request.order_column)


def _turn_column(
    head: SheetHead,
    headings: list[str],
    rows: list[list[str]],
    request: AnalyzeOptions,
    sample: Sample,
    marks: Marks | None,
) -> tuple[int | None, list[str]]:
    """Return the column that says who moves, if any, and what to tell the user about it."""
    place = head.option_column("--turn-column", request.turn_column)
    if place is None and (place := find_heading(headings, "turn")) is not None:
        cells = [row[place] for row in rows if read_symbol(cell_at(row, place))]
        if request.options.turn:
            return None, ["the turn from --turn, not from its column"]
        letters = [cell for cell in cells if read_symbol(cell) in ("x", "o")]
        # Numbers may count the moves instead, so they must be two, and agree with the boards.
        turns = [read_side(cell_at(row, place), marks) for row in rows]
        are_sides = set(map(read_symbol, cells)) in ({"1", "2"}, {"1", "-1"})
        if len(letters) < len(cells) / 2 and not (are_sides and sample.agrees_with(turns)):
            return None, ["a turn column without X and O, unused unless --turn-column names it"]
    return place, [] if place is None else [f"the turn in column {place + 1}"]
