"""Finds the layout of a file of positions, or says why it holds none."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from tictactable._errors import BadBoard, join_words, quote
from tictactable._files.formats import read_sheets
from tictactable._files.layout.board_columns import BoardColumns
from tictactable._files.layout.game_search import holds_games
from tictactable._files.layout.json_rules import PositionJsonRules
from tictactable._files.layout.options import AnalyzeOptions
from tictactable._files.layout.position_trials import (
    FITTING_SHARE,
    PositionTrial,
    position_sample,
    try_other_options,
    try_positions,
)
from tictactable._files.layout.search import choose_layout, search_groups
from tictactable._files.sample import Sample
from tictactable._files.sheet import Sheet
from tictactable._files.source import BadFile, Source
from tictactable._games import CLASSIC
from tictactable._notation.board_errors import NeedsOption
from tictactable._notation.boards import read_board
from tictactable._notation.symbols import BLANK, Marks, find_heading, marks_to_try

_SPARE_COLUMNS = 32  # that long rows near the top may add to the header's
_BOARD_CHARACTERS = frozenset("-xoXO._012, ")


class BoardLayout(NamedTuple):
    """Which columns of a file of positions hold what. Columns are indexes from 0."""

    sample: Sample
    names: list[str]  # of the input's own columns
    regular_width: int  # how many of them a sound row has at most
    board: list[int]  # places, top left cell first
    turn: int | None
    order: int | None
    played: int | None
    marks: Marks | None
    blanks_are_empty: bool
    lacks_zeros: bool  # the sample fits once leading zeros are put back

    def describe(self, request: AnalyzeOptions) -> str:
        """Return the layout in words, for the `Found` line."""
        sample, board = self.sample, self.board
        ends = join_words(dict.fromkeys(quote(self.names[board[at]]) for at in (0, -1)), "to")
        where = f"columns {sample.name(board)}" if len(board) > 1 else f"column {board[0] + 1}"
        found = [*sample.describe(), f"boards in {where} ({ends})"]
        if len(board) == 2 * request.options.game.cells:
            found.append("a plane for X and a plane for O")
        elif self.marks:
            found.append(f"X, O and empty as {join_words(map(quote, self.marks))}")
        if self.turn is not None:
            role = "who has just moved" if request.moved_column else "the turn"
            found.append(f"{role} in column {self.turn + 1}")
        elif find_heading(sample.headings, "turn") is not None:
            found.append("a turn column, unused unless --turn-column names it")
        if self.order is not None:
            found.append(f"the order in column {self.order + 1}")
        return "; ".join(found)


def find_board_layout(source: Source, request: AnalyzeOptions) -> BoardLayout:
    """Return the layout of a file of positions, or raise an error if it is unclear."""
    trial = _choose(read_sheets(source, request.sheet, PositionJsonRules()), request)
    sample, boards = trial.sample, trial.boards
    played = sample.column("--played-column", request.played_column)
    order = sample.column("--order-column", request.order_column)
    if order is None and request.options.game.keeps_order:
        order = find_heading(sample.headings, "order")

    regular_width = max(len(sample.headings), sample.width)
    used = min(_used_width(sample), regular_width + _SPARE_COLUMNS)
    needed = 1 + max(place or 0 for place in (*boards.span, trial.turn_column, order, played))
    headings = map(sample.heading, range(max(used, needed)))
    padded = BoardColumns(sample, boards.span, request._replace(restore_zeros=True), sample.rows)
    return BoardLayout(
        sample=sample,
        names=[name if name.strip() else f"column_{nth}" for nth, name in enumerate(headings, 1)],
        regular_width=regular_width,
        board=boards.places,
        turn=trial.turn_column,
        order=order,
        played=played,
        marks=boards.file_marks(),
        blanks_are_empty=boards.usual_symbol(".") == BLANK,
        lacks_zeros=len(padded.likeliest) >= FITTING_SHARE * trial.count,
    )


def _choose(groups: Iterable[list[Sheet]], request: AnalyzeOptions) -> PositionTrial:
    """Return the best trial in the first group of sheets that has any boards."""
    best, trials, sheets = search_groups(groups, request, try_positions)
    if best:
        return best
    game = request.options.game
    named = [each for each in trials if each.is_named]
    if named and request.board_column:
        return named[0]  # its rows get their errors one by one
    has_letters = any(each.boards.has_letters for each in trials)
    if not has_letters and holds_games(sheets, game):
        with_game = "" if game is CLASSIC else f" --game {game.name}"
        raise BadFile(
            f"No column holds boards of {game.name}. These look like games, and "
            f"`tictactable grade{with_game}` reads them."
        )
    if named:
        return named[0]
    choose_layout(try_other_options(sheets, request), request, partial(try_positions, sheets))
    raise BadFile(_explain_no_boards([position_sample(each, request) for each in sheets], request))


def _used_width(sample: Sample) -> int:
    """Return the number of the last column that has a heading or any data."""
    rows = [sample.headings]
    for block in [] if sample.sheet.names else sample.sheet.head:
        rows += [
            row
            for line, row in zip(block.lines, block.rows, strict=True)
            if line > sample.data_after
        ]
    return max((nth for row in rows for nth, cell in enumerate(row, 1) if cell.strip()), default=0)


def _explain_no_boards(samples: list[Sample], request: AnalyzeOptions) -> str:
    """Return why the most board-like cell is no board, or else what a board looks like."""
    game = request.options.game
    missing = f"No column holds boards of {game.name}."
    cells = (cell for sample in samples for row in sample.rows[-3:] for cell in row)
    cell = max(cells, key=_board_likeness, default="")
    if _board_likeness(cell) >= game.rows:
        try:
            read_board(cell, game, *marks_to_try(request.options.marks))
        except BadBoard as error:
            if not isinstance(error, NeedsOption):  # the options that it names did not help
                return f"{missing} Take {quote(cell)}: {error}"
    if any(sample.rows for sample in samples):
        return (
            f"{missing} A board is one cell such as XX..O...., or a column for each of its cells."
        )
    if any(sample.data_after for sample in samples):
        return f"The file has one row, with no board of {game.name} in it. Is it only a header?"
    return "The file has no rows, or starts with a great many blank ones."


def _board_likeness(cell: str) -> int:
    """Return how many more of a cell's characters are usual in boards than are not."""
    return 2 * sum(character in _BOARD_CHARACTERS for character in cell[:200]) - len(cell)
