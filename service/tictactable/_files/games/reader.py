"""Turns the rows of a file into replayed games, under one layout."""

from collections.abc import Iterable, Iterator, Sequence

from tictactable._answers.steps import PlayedGame
from tictactable._errors import BadMove, BadParameter, Error, TooLarge, quote
from tictactable._files.games.boards import BoardReplayer
from tictactable._files.games.moves import TOO_MANY_MOVES, moves_in_row
from tictactable._files.games.records import (
    DataRow,
    GameLayout,
    GameRecord,
    read_result,
    trimmed_cell,
)
from tictactable._files.games.row_reader import RowReader
from tictactable._files.games.rows import (
    Skip,
    consecutive_rows,
    ignore_skips,
    in_playing_order,
    mixed_rows,
    nested_rows,
)
from tictactable._notation.moves import MAX_MOVES, LoggedMove


def group_rows(rows: Iterable[DataRow], layout: GameLayout) -> Iterator[list[DataRow]]:
    """Return the rows of each game, or of each id."""
    if layout.has_game_rows:
        return ([row] for row in rows)
    return (mixed_rows if layout.mixed else consecutive_rows)(rows, layout.id_column)


def read_games(
    groups: Iterable[list[DataRow]], layout: GameLayout, skip: Skip = ignore_skips
) -> Iterator[GameRecord]:
    """Yield the records of groups of rows. `skip` is told of each row that holds no move."""
    reader = RowReader(layout)
    boards = BoardReplayer(reader, skip)
    if not (layout.has_game_rows or layout.board):
        groups = _without_overflow(groups, layout)
    for group in groups:
        rows = group if layout.nested is None else nested_rows(group[0], layout)
        if layout.shape != "move" or not rows:
            if record := _game_in_row(group[0], reader, boards):
                yield record
            else:
                skip("total", group[0][0])
        elif layout.board:
            yield from boards.records(rows)
        else:
            yield _game_in_rows(rows, reader)


def _without_overflow(
    groups: Iterable[list[DataRow]], layout: GameLayout
) -> Iterator[list[DataRow]]:
    """Yield the groups, but only the first part of a game that has too many rows."""
    long_game_id = None
    for group in groups:
        group_id = trimmed_cell(group[0][1], layout.id_column) or long_game_id or ""
        if group_id != long_game_id:
            yield group
        long_game_id = group_id if len(group) > MAX_MOVES else None


def _game_in_row(data: DataRow, reader: RowReader, boards: BoardReplayer) -> GameRecord | None:
    """Return the game that one row holds, or None if the row is a total with no label."""
    (line, row, fault), layout = data, reader.layout
    try:
        if fault:
            raise BadParameter(fault)
        moves = moves_in_row(row, layout)
        if len(moves) <= 1 and _lacks_names(row, layout):
            return None
        played = boards.play_list(moves, row) if layout.board else _play(moves, row, reader)
    except Error as error:
        played = reader.failed(error)
    record = reader.record(line, row, played)
    return record._replace(agrees_with_boards=True) if layout.board_after else record


def _play(moves: Sequence[LoggedMove], row: list[str], reader: RowReader) -> PlayedGame:
    """Play a row's moves. A result may follow them, as in `4,0,5,1,3,X`, and must then be true."""
    last = moves[-1] if moves else None
    if not (isinstance(last, str) and (result := read_result(last))):
        return reader.play(moves, row)
    played = reader.play(moves[:-1], row)
    status, winner, _ = played.end.ending
    if played.error or (status != "playing" and result == (winner or "draw")):
        return played
    return played._replace(error=BadMove(f"The moves do not give the result {quote(last)}."))


def _lacks_names(row: list[str], layout: GameLayout) -> bool:
    """Return whether the file has columns for the id or the agents, and all are blank here."""
    places = [at for at in (layout.id_column, layout.x_column, layout.o_column) if at is not None]
    return bool(places) and not any(trimmed_cell(row, place) for place in places)


def _game_in_rows(rows: list[DataRow], reader: RowReader) -> GameRecord:
    """Return the game of some rows that each hold a move."""
    line, first_row, _ = rows[0]
    moves: list[LoggedMove] = []
    fault: Error | None = None
    try:
        rows = in_playing_order(rows, reader.layout)
        moves.extend(map(reader.move, rows[:MAX_MOVES]))  # keeps the moves before an error
        if len(rows) > MAX_MOVES:
            raise TooLarge(TOO_MANY_MOVES, " Check --id-column.")
    except Error as error:
        fault = type(error)(f"Move {len(moves) + 1}: ", error)
    played = reader.play(moves, reader.row_with_starter(rows))
    if fault and not played.error:
        played = played._replace(error=fault)
    return reader.with_agents(reader.record(line, first_row, played), rows)
