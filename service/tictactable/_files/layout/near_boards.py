"""Finds what was meant as a board but cannot be read as one, such as a board of another game."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from tictactable._errors import BadBoard, quote
from tictactable._files.batch.file_layout import RESTORE_ZEROS
from tictactable._files.layout.roles import ROLES, is_listed
from tictactable._files.layout.sample import Column, Sample
from tictactable._files.layout.trial import Trial, Unclear
from tictactable._files.rows.sheet import cell_at
from tictactable._games import MAX_CELLS, MAX_SMALL_CELLS
from tictactable._notation.board_errors import OtherSize, ShortNumber
from tictactable._notation.boards import read_board
from tictactable._notation.symbols import EMPTIES, marks_to_try

_ROWS_TRIED = 20
_COLUMNS_TRIED = 30
_FEWEST_CHARACTERS = 5  # a shorter cell is more likely a move
_MOST_SIDE_COLUMNS = 2  # so many neighbours may name sides, such as who moves and who won
_CELL_SYMBOLS = EMPTIES | {"x", "o", "-1", "0", "1", "2"}


class _NearBoard(NamedTuple):
    """A cell or a run of cells that looks like a board."""

    name: str  # as a message shows it
    value: str | list[str]
    is_sure: bool  # its headings, or its letters, show that it is meant as a board


def check_size_of_boards(trial: Trial) -> None:
    """Stop if no board was found and no game was named, but there are boards of another game.

    The moves beside such boards may also be legal on 3x3, where they would get wrong grades.
    """
    request = trial.sample.request
    if trial.layout.board or request.given.get("game") or request.settles("board_column"):
        return
    sure = [board for board in _near_boards(trial.sample) if board.is_sure]
    if any(isinstance(error, OtherSize) for _, error in _faults(sure, trial.sample)):
        raise Unclear(
            f"The file has boards of another size than {trial.sample.game.name}. "
            "Name their game with --game, or pass --board-column none to leave them unread."
        )


def why_no_board(sample: Sample) -> list[str]:
    """Return a line on why the first thing that looks like a board is none, if there is one."""
    for board, error in _faults(_near_boards(sample), sample):
        # A game's moves, or any columns of small numbers, can look like a faulty board.
        is_meant = isinstance(board.value, str) and not sample.request.is_grade
        if is_meant or isinstance(error, OtherSize):
            advice = f" {RESTORE_ZEROS}" if isinstance(error, ShortNumber) else ""
            return [f"Take {board.name}: {error.with_options()}{advice}"]
    return []


def _faults(boards: list[_NearBoard], sample: Sample) -> Iterator[tuple[_NearBoard, BadBoard]]:
    """Yield those of these that are no board of the sample's game, each with its error."""
    marks = marks_to_try(sample.request.given.get("marks"))
    for board in boards:
        try:
            read_board(board.value, sample.game, *marks)
        except BadBoard as error:
            yield board, error


def _near_boards(sample: Sample) -> list[_NearBoard]:
    """Return whatever looks like a board in the first rows."""
    return [*_cells_like_boards(sample), *_runs_like_boards(sample)]


def _cells_like_boards(sample: Sample) -> Iterator[_NearBoard]:
    """Yield the cells that look like boards, and then the others that have a heading for one."""
    columns = sample.columns[:_COLUMNS_TRIED]
    headed = [each for each in columns if is_listed(each.heading, ROLES["board_column"])]
    for row in sample.rows[:_ROWS_TRIED]:
        for column in columns:
            if _looks_like_board(cell := cell_at(row, column.place)):
                yield _NearBoard(quote(cell), cell, is_sure=column in headed)
    for column in headed:
        if column.filled and len(cell := column.filled[0]) >= _FEWEST_CHARACTERS:
            yield _NearBoard(quote(cell), cell, is_sure=True)


def _runs_like_boards(sample: Sample) -> Iterator[_NearBoard]:
    """Yield the first row of each run of columns that hold nothing but the symbols of cells."""
    for are_cells, group in groupby(sample.columns, lambda each: each.symbols <= _CELL_SYMBOLS):
        run = list(group)
        if len(run) > MAX_CELLS and len(run) % 2 == 0:  # a plane for X, then one for O
            run = run[: len(run) // 2]
        if are_cells and sample.rows:
            name = f"columns {run[0].place + 1} to {run[-1].place + 1}"
            cells = [cell_at(sample.rows[0], each.place) for each in run]
            yield _NearBoard(name, cells, is_sure=_is_surely_a_board(run))


def _is_surely_a_board(run: list[Column]) -> bool:
    """Return whether a run has X in several columns, or is numbered as a large board is."""
    stems = {each.stem for each in run}
    is_numbered = len(stems) == 1 and all(stems) and len(run) > MAX_SMALL_CELLS
    are_headed_alike = len({bool(each.heading) for each in run}) == 1
    with_x = sum("x" in each.symbols for each in run)
    return is_numbered or (are_headed_alike and with_x > _MOST_SIDE_COLUMNS)


def _looks_like_board(cell: str) -> bool:
    """Return whether a cell has at least five more characters that boards use than others."""
    usual = sum(character in "-xoXO._012, " for character in cell[:200])
    return usual - (len(cell) - usual) >= _FEWEST_CHARACTERS
