"""Leaves out the rows that hold no game, and gathers the others into the rows of each game."""

import json
import re
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any

from tictactable._errors import BadMove
from tictactable._files.formats.json_rows import flatten
from tictactable._files.formats.json_walk import is_too_deep
from tictactable._files.games.records import DataRow, GameLayout, trimmed_cell
from tictactable._files.sample import Sample
from tictactable._files.sheet import RowBlock, cell_at, cell_text, is_blank_row
from tictactable._memo import memoize
from tictactable._notation.moves import MAX_MOVES

MAX_OPEN_GAMES = 20_000  # whose rows are mixed

_TOTAL = re.compile(r"\W*((grand |sub-?)?totals?\b.*|sum|summary|average|avg|mean|count)\W*")
_LABEL, _FIGURE = re.compile(r"\D{4,100}"), re.compile(r"\d+([.,]\d+)? ?%?")

Skip = Callable[[str, int | None], None]  # is told a row's kind, and its line if that is of use


def data_rows(blocks: Iterable[RowBlock], sample: Sample, skip: Skip) -> Iterator[DataRow]:
    """Yield the rows that may hold moves, and tell `skip` of every other row but the header."""
    for line in sample.titles:
        skip("title", line)
    if sample.units_line:
        skip("units row", sample.units_line)
    data_after, first_heading = sample.units_line or sample.data_after, sample.heading(0)
    are_numbered = sum(row[0].strip().isdecimal() for row in sample.rows) >= len(sample.rows) / 2
    is_below_gap = False  # a blank row has come, and no numbered row since

    def is_total(label: str, row: list[str]) -> bool:
        if _is_word_for_total(label):
            return are_numbered or "" in row or len(row) < sample.width
        return is_below_gap and are_numbered and sample.width > 2 and _is_labelled_figure(row)

    for block in blocks:
        for line, row in zip(block.lines, block.rows, strict=True):
            first = row[0].strip() if row else ""
            if not first and is_blank_row(row):
                is_below_gap = line > data_after
                skip("blank row", None)
            elif line <= data_after:
                continue
            elif first.isdecimal():
                is_below_gap = False
                yield line, row, block.faults.get(line)
            elif first == first_heading and row == sample.headings:
                skip("repeated header", line)
            elif is_total(first, row):
                skip("total", line)
            else:
                yield line, row, block.faults.get(line)


@memoize(1024)
def _is_word_for_total(label: str) -> bool:
    """Return whether the first cell of a row is a word such as `Total` or `Average`."""
    return bool(_TOTAL.fullmatch(label[:100].lower()))


def _is_labelled_figure(row: list[str]) -> bool:
    """Return whether a row holds only some words and a number, as `,,X wins,12` does."""
    filled = [cell.strip() for cell in row if cell.strip()]
    return len(filled) == 2 and bool(_LABEL.fullmatch(filled[0]) and _FIGURE.fullmatch(filled[1]))


def consecutive_rows(rows: Iterable[DataRow], id_column: int | None) -> Iterator[list[DataRow]]:
    """Yield each run of rows that share an id.

    A blank id continues the run, as under a merged cell. A run that is too long for a game comes in
    several parts, of which all but the last have one row more than a game can have.
    """
    run: list[DataRow] = []
    run_id = ""
    for row in rows:
        row_id = trimmed_cell(row[1], id_column)
        if (row_id and row_id != run_id) or len(run) > MAX_MOVES:
            if run:
                yield run
            run, run_id = [], row_id or run_id
        run.append(row)
    if run:
        yield run


def mixed_rows(rows: Iterable[DataRow], id_column: int | None) -> Iterator[list[DataRow]]:
    """Yield the rows of each id, in the order in which the ids first appear.

    A game is yielded once `MAX_OPEN_GAMES` later ones have begun, or at the end.
    """
    games: OrderedDict[str, list[DataRow]] = OrderedDict()
    for row in rows:
        game = games.setdefault(trimmed_cell(row[1], id_column), [])
        if len(game) <= MAX_MOVES:  # one row past the limit is enough to refuse the game
            game.append(row)
        if len(games) > MAX_OPEN_GAMES:
            yield games.popitem(last=False)[1]
    yield from games.values()


def in_playing_order(rows: list[DataRow], layout: GameLayout) -> list[DataRow]:
    """Return a game's rows in the order of its moves, or raise an error if that is unknown."""
    if layout.ply_column is None:
        return rows[::-1] if layout.newest_first else rows
    plies = [sort_key(trimmed_cell(row, layout.ply_column)) for _, row, _ in rows]
    in_order = sorted(plies)
    if in_order != plies:
        if in_order == plies[::-1]:
            rows = rows[::-1]  # so that the tries of one ply are reversed too
        elif any(earlier == later for earlier, later in pairwise(in_order)):
            raise BadMove("Two rows have the same ply, so their order is unknown.")
        else:
            rows = [row for _, row in sorted(zip(plies, rows, strict=True))]
    first, last = in_order[0][0], in_order[-1][0]
    if layout.first_ply is not None and (first > layout.first_ply or last - first >= len(rows)):
        raise BadMove("Some plies are missing. If the rows of games are mixed, pass --mixed.")
    return rows


@memoize(4096)
def sort_key(cell: str) -> tuple[float, str]:
    """Return a key that sorts numbers by their value, and times such as `12:30:05` as text."""
    with suppress(ValueError):
        return float(cell), ""
    return 0, cell


def json_list(cell: str) -> list[Any] | None:
    """Return a cell parsed as a JSON list, or None if it is not one."""
    with suppress(ValueError):
        if cell.startswith("[") and not is_too_deep(cell):
            return list(json.loads(cell))
    return None


def nested_objects(cell: str) -> list[dict[str, Any]]:
    """Return the objects that a cell lists, each flattened. A cell of anything else gives none."""
    items = json_list(cell.strip()) or []
    return list(map(flatten, items)) if all(isinstance(item, dict) for item in items) else []


def nested_rows(outer: DataRow, layout: GameLayout) -> list[DataRow]:
    """Return a row for each object in the layout's nested column."""
    line, row, fault = outer
    cells = [cell_at(row, place) for place in range(layout.width)]
    objects = nested_objects(trimmed_cell(row, layout.nested))
    return [
        (line, cells + [cell_text(each.get(key)) for key in layout.keys], fault) for each in objects
    ]


def ignore_skips(_kind: str, _line: int | None) -> None:
    """Do nothing about a skipped row, as suits a sample."""
