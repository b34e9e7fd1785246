"""Lists the places in a sample where the moves could be, with each way to read them."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from statistics import fmean

from tictactable._files.games.moves import count_moves_in, is_one_move
from tictactable._files.games.records import read_result
from tictactable._files.games.rows import nested_objects, sort_key
from tictactable._files.layout.board_columns import heading_stem
from tictactable._files.layout.game_columns import ROWS_CHECKED, USUAL_SHARE, Choice, GameColumns
from tictactable._notation.move_lists import Notation, allows_digits
from tictactable._notation.symbols import is_blank_move, read_symbol, reading_order

_SHORTEST_RUN = 3  # two columns of numbers are likelier a row and a column
_DIGITS = re.compile(r"\d{3,}(\.0)?")  # pandas writes floats in a column that has a blank
_SECOND_OF_BARE_PAIR = re.compile(r"(?<![(\d])\d[, ] ?(\d)")


def move_sources(columns: GameColumns) -> list[Choice]:
    """Return the places that the options allow."""
    named = columns.named("moves_column")
    if row := columns.named("row_column"):
        return [Choice({"moves": (*row, *(columns.named("col_column") or ()))}, 1)]
    if named and len(named) > 1:
        return _run_choices(columns, named, 1)
    if not named or named[0] == columns.blank_layout.nested:  # which leaves the key to be found
        return list(_all_sources(columns, None))
    if named[0] not in columns.places("move"):
        return []
    found = _all_sources(columns, named)
    return [each._replace(support=1) for each in found if each.fields["moves"][0] == named[0]]


def splits_answers(columns: GameColumns, source: Choice) -> bool:
    """Return whether a source would read a column of single moves, such as `[1, 2]`, as games."""
    place, game = source.fields["moves"][0], columns.game
    is_said_to_be_list = columns.request.moves_as or place in columns.headed("list")
    if source.fields.get("shape") != "list" or is_said_to_be_list:
        return False
    share = columns.share(place, lambda c: is_one_move(c, game) or count_moves_in(c, game) < 2)
    return share >= USUAL_SHARE


def _all_sources(columns: GameColumns, named: range | None) -> Iterator[Choice]:
    """Yield the columns of single moves, of rows and columns, of lists, and the runs."""
    singles = named or columns.fitting("move", columns.holds_moves)
    has_answers = named and columns.named("board_column")  # however few of them are moves
    for place in singles if has_answers else filter(columns.holds_moves, singles):
        yield Choice({"moves": (place,)}, place in columns.headed("move"))
    if not named:
        yield from _rows_and_columns(columns, list(singles))
    if columns.blank_layout.nested is None:
        for place in named or columns.fitting("list", partial(_list_notations, columns)):
            support = max(place in columns.headed("list"), 0.5 * (place in columns.headed("move")))
            for notation in _list_notations(columns, place):
                yield Choice({"shape": "list", "moves": (place,), "moves_as": notation}, support)
        yield from _runs(columns, is_named=bool(named))


def _rows_and_columns(columns: GameColumns, singles: list[int]) -> list[Choice]:
    """Return the columns headed as a row and a column, or else neighbours with small numbers."""
    rows, cols = columns.headed("row"), columns.headed("col")
    if rows and cols:
        return [Choice({"moves": (rows[0], cols[0])}, 1.5)]
    lines = set(map(str, range(max(columns.game.rows, columns.game.cols) + 1)))
    small = [at for at in singles if columns.share(at, lambda c: read_symbol(c) in lines) >= 0.8]
    return [Choice({"moves": (at, at + 1)}) for at in small if at + 1 in small]


def _list_notations(columns: GameColumns, place: int) -> list[Notation]:
    """Return the notations in which half of a column's cells are lists of moves."""
    cells = columns.cells(place)[: ROWS_CHECKED // 2]
    if all(map(nested_objects, cells)):  # their keys are tried as columns
        return []
    is_list = columns.request.moves_as or any(cell.startswith("[") for cell in cells)
    found = []
    for notation in _notations(columns, cells):
        counts = [count_moves_in(cell, columns.game, notation) or cell == "[]" for cell in cells]
        if (is_list or max(counts) > 1) and counts.count(0) <= len(cells) / 2:
            found.append(notation)
    return found


def _notations(columns: GameColumns, games: list[str]) -> list[Notation]:
    """Return the notations that these texts of games could be in."""
    if columns.request.moves_as:
        return [columns.request.moves_as]
    are_digits = fmean(bool(_DIGITS.fullmatch(text)) for text in games) >= 0.5
    if are_digits and allows_digits(columns.game):
        return ["digits"]
    numbers = _SECOND_OF_BARE_PAIR.findall(" ".join(games))
    are_small = numbers and fmean(int(each) <= columns.game.cols for each in numbers) >= 0.9
    return ["cells", "pairs"] if are_small else ["cells"]


def _runs(columns: GameColumns, is_named: bool) -> Iterator[Choice]:
    """Yield the runs of columns that could each hold one move of a row's game."""
    last = len(columns.sample.headings) - 1

    def is_move(cell: str) -> bool:
        return is_one_move(cell, columns.game)

    def kind(place: int) -> tuple[bool, str | None]:
        stem = heading_stem(columns.names[place])
        cells = [cell for cell in columns.cells(place) if not is_blank_move(cell)]
        moves = [cell for cell in cells if not read_result(cell)]  # short games put theirs here
        has_results = 0 < len(moves) < len(cells) and all(map(is_move, moves))
        fits = bool(stem) or not cells or has_results or columns.holds_moves(place)
        return fits, "x#" if stem == "o#" else stem  # as in `X1,O1,X2`

    def holds_first_move(place: int) -> bool:
        """Return whether a column's cells are labels with a move, as `Partie 1: 4` is."""
        return columns.share(place, lambda cell: is_move(cell.partition(": ")[2])) == 1

    for (fits, stem), group in groupby(range(len(columns.names)), kind):
        places = list(group)
        run = range(places[0], places[-1] + 1)
        if fits and run[0] <= last < run[-1]:  # the moves under the last heading are not quoted
            yield from _run_choices(columns, range(last, run.stop), last in columns.headed("list"))
        elif fits and not is_named and not (run[0] and holds_first_move(run[0] - 1)):
            parts = [(run, run[0] in columns.headed("run"))] if stem else _parts_of(columns, run)
            for part, support in parts:
                if sum(map(columns.holds_moves, part)) >= (2 if stem else _SHORTEST_RUN):
                    yield from _run_choices(columns, part, support)


def _parts_of(columns: GameColumns, run: range) -> list[tuple[range, int]]:
    """Return the parts of a run without numbered headings that may be moves, with their support.

    The first or last columns may hold something else, such as ids. So does any after the padding,
    and any of bare numbers after moves that are written in another way.
    """
    cells = [[cell for cell in columns.cells(at) if not is_blank_move(cell)] for at in run]
    kinds = [set(map(str.isdecimal, each)) for each in cells]

    def ends_run(nth: int) -> bool:
        is_fuller = nth >= _SHORTEST_RUN and len(cells[nth]) > len(cells[nth - 1])
        return is_fuller or (kinds[nth - 1], kinds[nth]) == ({False}, {True})

    run = run[: next(filter(ends_run, range(1, len(run))), None)]
    first = [sort_key(cell)[0] for cell in columns.cells(run[0])[:ROWS_CHECKED]]
    are_ids = len(first) > 2 and all(b == a + 1 for a, b in pairwise(first))
    return [
        (run, 0),
        (run[1:], 0 if are_ids else -1),
        (run[2:], -1),
        (run[:-1], -1),
        (run[1:-1], -1),
    ]


def _run_choices(columns: GameColumns, run: range, support: float) -> list[Choice]:
    """Return the ways to read a run of columns as the moves of a game."""
    sample = columns.sample
    moves = tuple(run[nth] for nth in reading_order(list(map(sample.heading, run))))
    is_open = run.stop == len(columns.names) > len(sample.headings)  # later games may be longer
    fields = {"shape": "run", "moves": moves, "is_open_ended": is_open}
    games = [" ".join(row[run.start : run.stop]) for row in sample.rows[:ROWS_CHECKED]]
    return [Choice(fields | {"moves_as": each}, support) for each in _notations(columns, games)]
