"""Gathers the rows of a file into the rows of each game, and puts those in order."""

import sqlite3
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import groupby, pairwise
from operator import itemgetter

from tictactable._errors import BadMove, TooLarge, quote
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.replay.records import GameRecord, trimmed_cell
from tictactable._files.rows.sheet import DataRow
from tictactable._files.rows.skipped import Skip
from tictactable._files.rows.source import BadFile
from tictactable._memo import memoize
from tictactable._notation.moves import MAX_MOVES

MAX_OPEN_GAMES = 20_000  # whose rows are mixed


def group_rows(rows: Iterable[DataRow], layout: Layout) -> Iterator[list[DataRow]]:
    """Return the rows of each game, or of each id."""
    if layout.nested is not None:  # the rows of a game's objects share its line
        return (list(game) for _, game in groupby(rows, itemgetter(0)))
    if layout.shape != "move":
        return ([row] for row in rows)
    is_mixed = layout.mixed and layout.id_column is not None
    return (_mixed_rows if is_mixed else _consecutive_rows)(rows, layout.id_column)


def _consecutive_rows(rows: Iterable[DataRow], id_column: int | None) -> Iterator[list[DataRow]]:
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


def _mixed_rows(rows: Iterable[DataRow], id_column: int | None) -> Iterator[list[DataRow]]:
    """Yield the rows of each id, in the order in which the ids first appear.

    A game is yielded once `MAX_OPEN_GAMES` later ones have begun, or at the end.
    """
    games: OrderedDict[str, list[DataRow]] = OrderedDict()
    game_id = ""
    for row in rows:
        game_id = trimmed_cell(row[1], id_column) or game_id
        game = games.setdefault(game_id, [])
        if len(game) <= MAX_MOVES:  # one row past the limit is enough to refuse the game
            game.append(row)
        if len(games) > MAX_OPEN_GAMES:
            yield games.popitem(last=False)[1]
    yield from games.values()


def rows_with_moves(rows: list[DataRow], layout: Layout, skip: Skip) -> list[DataRow]:
    """Return a game's rows, less those with nothing in any column of a move.

    What such a row says of the game, such as its winner, fills the blanks of the other rows.
    """
    place = layout.moves[0]
    if all(place < len(row) and row[place].strip() for _, row, _ in rows):
        return rows
    left_out = _moveless(rows, layout)
    facts: dict[int, str] = {}
    for line, row, _ in (rows[nth] for nth in sorted(left_out)):
        skip("moveless row", line)
        facts |= {at: row[at] for at in layout.places_of_a_game if trimmed_cell(row, at)}
    return [_with_facts(data, facts) for nth, data in enumerate(rows) if nth not in left_out]


def _moveless(rows: list[DataRow], layout: Layout) -> set[int]:
    """Return the indexes of those of a game's rows that are not about any move."""
    filled = [{at for at, cell in enumerate(row) if cell.strip()} for _, row, _ in rows]
    places = set(layout.places_of_a_move)
    moves = [nth for nth, (_, _, fault) in enumerate(rows) if fault or filled[nth] & places]
    first, last = (moves[0], moves[-1]) if moves else (0, 0)
    filled_by_moves = set[int]().union(*[filled[nth] for nth in moves])

    def may_be_missing_move(nth: int) -> bool:
        # If nothing says who moves, to skip a missing move gives the later ones to the wrong side.
        would_swap_sides = places == set(layout.moves) and nth < last
        is_remark = not first < nth < last and bool(filled[nth] - filled_by_moves)
        return (would_swap_sides or layout.ply_column in filled[nth]) and not is_remark

    return {nth for nth in set(range(len(rows))) - set(moves) if not may_be_missing_move(nth)}


def _with_facts(data: DataRow, facts: dict[int, str]) -> DataRow:
    """Return a row with some cells, given by their columns, in place of its blank ones."""
    line, row, fault = data
    filled = row + [""] * (max(facts, default=-1) + 1 - len(row))
    for place, cell in facts.items():
        filled[place] = filled[place] if filled[place].strip() else cell
    return line, filled, fault


def in_playing_order(rows: list[DataRow], layout: Layout) -> list[DataRow]:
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


def without_returns(
    records: Iterable[GameRecord], layout: Layout, unit: str
) -> Iterator[GameRecord]:
    """Yield the records, but raise an error if an id comes back to a game that was unfinished.

    The ids of those games wait in a temporary database, so that memory does not grow with them.
    """
    if layout.mixed is False or layout.board or not layout.has_move_rows:
        yield from records
        return
    with closing(sqlite3.connect("")) as unfinished:
        unfinished.execute("CREATE TABLE games (id INTEGER PRIMARY KEY)")
        has_any = False
        for record in records:
            key = (hash(record.id),)
            is_back = has_any and unfinished.execute("DELETE FROM games WHERE id = ?", key).rowcount
            if is_back and not _starts_again(record, layout):
                raise _return_error(record, layout, unit)
            if not record.result:
                unfinished.execute("INSERT INTO games VALUES (?)", key)
                has_any = True
            yield record


def _starts_again(record: GameRecord, layout: Layout) -> bool:
    """Return whether a game has no moves, or its first has the ply with which games start."""
    if not record.move_rows:
        return True
    ply, _ = sort_key(trimmed_cell(record.move_rows[0][1], layout.ply_column))
    return ply == layout.first_ply


def _return_error(record: GameRecord, layout: Layout, unit: str) -> Exception:
    """Return the error for rows that go on with a game that had been left unfinished."""
    if layout.mixed:
        return TooLarge(
            f"The rows of over {MAX_OPEN_GAMES:,} games are mixed at once. Sort the file by id."
        )
    return BadFile(
        f"On {unit} {record.line:,} the id {quote(record.id)} returns to an unfinished game, so "
        "pass --mixed if that game goes on, or --no-mixed if this is a new one."
    )
