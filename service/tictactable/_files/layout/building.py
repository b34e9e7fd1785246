"""Turns options into a layout, with what the named columns show of their own form."""

from tictactable._files.batch.file_layout import Layout, Shape
from tictactable._files.batch.replay.records import NUMBERED_WINNERS, trimmed_cell
from tictactable._files.batch.row_positions import read_positions
from tictactable._files.layout.contents import unquoted_run
from tictactable._files.layout.options import NO_MOVES, Given, named_columns
from tictactable._files.layout.roles import (
    NAMES_REJECTION,
    NAMES_THE_WAITING_SIDE,
    ROLES,
    last_part,
    side_that_starts,
)
from tictactable._files.layout.sample import Column, Sample
from tictactable._notation.symbols import BLANK, reading_order


def find_moves(sample: Sample, options: Given) -> tuple[tuple[int, ...], Shape]:
    """Return the columns that hold the moves, in the order in which they are read, and how."""
    named = named_columns(options)
    if "row_column" in named or "moves_column" not in named:
        pair = [name for name in ("row_column", "col_column") if name in named]
        return tuple(sample.column(name, named[name]).place for name in pair), "move"
    span = sample.span("moves_column", named["moves_column"])
    if sample.request.reply_pattern:  # so each cell of one column is a reply
        return (sample.column("moves_column", named["moves_column"]).place,), "move"
    if len(span) > 1:
        order = reading_order(sample.table.headings[span.start : span.stop])
        return tuple(span[nth] for nth in order), "run"
    if run := unquoted_run(sample, span[0]):
        return tuple(run), "run"
    column = sample.columns[span[0]]
    # Among answers to boards, a list is a bad answer, and must not play both sides.
    are_answers = "board_column" in named and column.holds_answers
    is_list = options.get("moves_as") or (column.holds_lists and not are_answers)
    return tuple(span), "list" if is_list and sample.table.nested is None else "move"


def build_layout(sample: Sample, options: Given) -> Layout:
    """Return the layout for some options."""
    table, named = sample.table, named_columns(options)
    single = [name for name in named if name not in (*NO_MOVES, "board_column")]
    columns = {name: sample.column(name, named[name]) for name in single}
    fields: Given = {"game": sample.game, "width": table.own_width, "nested": table.nested}
    fields |= {name: value for name, value in options.items() if name not in ROLES}
    if "moved_column" in columns:
        columns["turn_column"], fields["turn_is_waiting"] = columns.pop("moved_column"), True
    fields |= {name: column.place for name, column in columns.items()}
    moves, shape = find_moves(sample, options)
    fields |= {"moves": moves, "shape": shape}
    is_last = max(moves, default=0) + 1 == len(table.headings)
    fields["is_open_ended"] = is_last and len(table.headings) > len(table.header.headings)
    fields["groups"] = tuple(sample.column("group_column", e).place for e in sample.request.groups)
    if "board_column" in named:
        boards = sample.boards(sample.span("board_column", named["board_column"]))
        fields["board"], fields["marks"] = boards.places, options.get("marks") or boards.marks
        fields["blanks_are_empty"] = boards.usual_symbol(".") == BLANK
    if first := columns.get("first_column"):
        fields["first_if_true"] = side_that_starts(first.heading)
    if valid := columns.get("valid_column"):
        fields["flags_rejected"] = bool(NAMES_REJECTION.search(last_part(valid.heading)))
    if winner := columns.get("winner_column"):
        numbers = {each for each in winner.symbols if each.lstrip("-").isdecimal()}
        fields["has_numbered_winners"] = numbers <= NUMBERED_WINNERS.keys()
    if plies := columns.get("ply_column"):
        fields["first_ply"] = _first_ply(sample, plies.place, moves[0], columns.get("id_column"))
    turn = columns.get("turn_column")
    fields["zero_is_x"] = any(each and "0" in each.symbols for each in (turn, first))
    layout = Layout(**fields)
    if turn and moves and _names_waiting_side(turn, layout, sample):
        return layout._replace(turn_is_waiting=True)
    return layout


def _names_waiting_side(column: Column, layout: Layout, sample: Sample) -> bool:
    """Return whether a column such as `next_player` names the side that does not make the move.

    It does, unless it names O beside a board on which O is to move.
    """
    if not NAMES_THE_WAITING_SIDE.fullmatch(last_part(column.heading)):
        return False
    rows = [(0, row, None) for row in sample.rows if layout.board and not layout.board_after]
    return not any(
        each.played.end.position.turn == "O" == layout.side(trimmed_cell(each.row, column.place))
        for each in read_positions(rows, layout._replace(turn_column=None))
    )


def _first_ply(sample: Sample, ply_place: int, move_place: int, ids: Column | None) -> int | None:
    """Return the number of a game's first move, if a column counts each game's moves from it."""
    rows = [row for row in sample.rows if trimmed_cell(row, move_place)]
    first = min(_plies_in(rows, ply_place), default=-1)
    numbers = [each for each in _plies_in(sample.rows, ply_place) if each >= first]
    games = len(set(ids.filled)) if ids else 1
    is_unbroken = first in (0, 1) and len(set(numbers)) == max(numbers) - first + 1
    return first if is_unbroken and games / 2 < numbers.count(first) <= len(numbers) / 2 else None


def _plies_in(rows: list[list[str]], place: int) -> list[int]:
    """Return the whole numbers in a column of some rows."""
    cells = [trimmed_cell(row, place) for row in rows]
    return [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
