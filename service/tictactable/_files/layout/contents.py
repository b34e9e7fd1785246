"""Finds the two things that are known by their contents: boards, and whole games."""

from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, groupby, product

from tictactable._files.batch.replay.records import read_result
from tictactable._files.batch.replay.row_moves import is_one_move
from tictactable._files.layout.board_columns import Boards
from tictactable._files.layout.roles import ROLES, WHOLE_GAME
from tictactable._files.layout.sample import Column, Sample

_WIDEST_SEARCHED = 128  # columns with values; a wider file must name its boards
_ROWS_TRIED = 12  # on which columns are tried before the whole sample is read
_SHORTEST_RUN = 3  # two columns of numbers may be a row and a column
# Under a heading with such an ending, any share of the rows may be bad.
_BOARD_ENDINGS = {"analyze": ("board", "position", "state", "grid"), "grade": ("board",)}


def _board_spans(sample: Sample) -> Iterator[range]:
    """Yield each column, run of cells and pair of planes in which one of a few rows is a board."""
    cells, rows = sample.game.cells, sample.rows[:: len(sample.rows) // _ROWS_TRIED + 1]
    filled = [each.place for each in sample.columns if each.filled]
    if not filled or len(filled) > _WIDEST_SEARCHED:
        return
    for width, start in product((1, cells, 2 * cells), range(len(sample.columns))):
        span, part = range(start, start + width), sample.columns[start : start + width]
        # Blank columns at either side are no part of a board, unless it needs them all.
        is_inside = filled[0] <= start and span[-1] <= filled[-1]
        is_free = len(part) == width and all(each.may_be(ROLES["board_column"]) for each in part)
        is_run = is_free and (is_inside or width == len(sample.columns)) and _are_alike(part, cells)
        if is_run and Boards(rows, span, sample.table.headings, sample.request).are_any():
            yield span


def places_of_boards(sample: Sample, taken: set[int]) -> list[range]:
    """Return the places that hold boards and can hold nothing else."""

    def holds_boards(span: range) -> bool:
        heading = sample.columns[span[0]].heading.lower().removesuffix("s")
        if len(span) == 1 and heading.endswith(_BOARD_ENDINGS[sample.request.command]):
            return True
        return sample.boards(span).are_unmistakable() and not _is_part_of_more(sample, span)

    return list(filter(holds_boards, filter(taken.isdisjoint, _board_spans(sample))))


def _are_alike(columns: list[Column], cells: int) -> bool:
    """Return whether the headings follow one pattern, or one for each row, as `A1` to `C3` do."""
    planes = [columns[start : start + cells] for start in range(0, len(columns), cells)]
    return all(len(set(Counter(each.stem for each in plane).values())) == 1 for plane in planes)


def _is_part_of_more(sample: Sample, span: range) -> bool:
    """Return whether a run has three more columns like its own, as a larger board would have."""
    inside = sample.columns[span.start : span.stop]
    symbols, stems = set().union(*[each.symbols for each in inside]), {each.stem for each in inside}
    around = set(sample.columns[max(span.start - 3, 0) : span.stop + 3]) - set(inside)
    alike = [each for each in around if each.stem in stems and set() < each.symbols <= symbols]
    return len(span) == sample.game.cells and len(alike) >= 3


def places_of_games(sample: Sample, taken: set[int]) -> list[range]:
    """Return the columns that list moves, and the runs of columns that each hold one move.

    Digits such as `408` may be any number. A list of objects may hold the real moves, so then
    there are none.
    """
    lists = [each for each in sample.columns if each.holds_lists and not each.holds_boards]
    lists = [each for each in lists if each.place not in sample.added and not each.holds_digits]
    spans = [range(each.place, each.place + 1) for each in lists] + list(_runs(sample))
    has_objects = any(each.holds_objects for each in sample.columns)
    return [span for span in spans if taken.isdisjoint(span) and not has_objects]


def _runs(sample: Sample) -> Iterator[range]:
    """Yield each stretch of columns with like headings that could each hold one move of a game."""

    def kind(column: Column) -> tuple[bool, str]:
        # A short game may have its result where a longer one has a move.
        moves = column.share(lambda cell: is_one_move(cell, sample.game))
        results = column.share(read_result) if moves or not column.heading else 0
        fits = column.may_be(WHOLE_GAME) and (moves + results >= 0.5 or not column.share(bool))
        return fits, column.stem.replace("o#", "x#") or column.heading  # as in `X1,O1,X2`

    for (fits, _), group in groupby(sample.columns, kind):
        run = list(dropwhile(lambda column: column.share(read_result) == column.share(bool), group))
        if fits and len(run) >= _SHORTEST_RUN:
            yield range(run[0].place, run[-1].place + 1)


def unquoted_run(sample: Sample, place: int) -> range | None:
    """Return the run that a column starts, if it has the last heading and most rows go past it."""
    is_last = place + 1 == len(sample.table.header.headings) and not sample.table.keys
    goes_on = is_last and sum(len(row) > place + 1 for row in sample.rows) > len(sample.rows) / 2
    has_more = goes_on and sample.columns[place + 1].filled
    return range(place, len(sample.columns)) if has_more else None
