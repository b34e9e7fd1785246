"""Turns the rows of a file into replayed games, under one layout."""

from collections.abc import Iterable, Iterator, Sequence

from tictactable._answers.steps import PlayedGame
from tictactable._errors import BadMove, BadParameter, Error, TooLarge, quote
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.replay.board_replayer import BoardReplayer
from tictactable._files.batch.replay.game_rows import in_playing_order, rows_with_moves
from tictactable._files.batch.replay.records import GameRecord, read_result, trimmed_cell
from tictactable._files.batch.replay.row_moves import TOO_MANY_MOVES, moves_in_row
from tictactable._files.batch.replay.row_reader import RowReader
from tictactable._files.rows.sheet import DataRow
from tictactable._files.rows.skipped import Skip, ignore_skips
from tictactable._notation.moves import MAX_MOVES, LoggedMove


def read_games(
    groups: Iterable[list[DataRow]], layout: Layout, skip: Skip = ignore_skips
) -> Iterator[GameRecord]:
    """Yield the records of groups of rows. `skip` is told of each row that holds no move."""
    reader = RowReader(layout)
    boards = BoardReplayer(reader, skip)
    if layout.has_move_rows and not layout.board:
        groups = _without_overflow(groups, layout)
    for rows in groups:
        lists_no_objects = layout.nested is not None and len(rows[0][1]) <= layout.width
        if layout.shape != "move" or lists_no_objects:
            yield _game_in_row(rows[0], reader, boards)
            continue
        move_rows = rows_with_moves(rows, layout, skip)
        if layout.board:
            yield from boards.records(move_rows)
        elif move_rows:
            yield _game_in_rows(move_rows, reader)
        elif layout.id_column is not None or layout.nested is not None:
            line, row, _ = rows[0]
            yield reader.record(line, row, reader.play([], row))


def _without_overflow(groups: Iterable[list[DataRow]], layout: Layout) -> Iterator[list[DataRow]]:
    """Yield the groups, but only the first part of a game that has too many rows."""
    long_game_id = None
    for group in groups:
        group_id = trimmed_cell(group[0][1], layout.id_column) or long_game_id or ""
        if group_id != long_game_id:
            yield group
        long_game_id = group_id if len(group) > MAX_MOVES else None


def _game_in_row(data: DataRow, reader: RowReader, boards: BoardReplayer) -> GameRecord:
    """Return the game that one row holds."""
    (line, row, fault), layout = data, reader.layout
    has_board = layout.board and layout.nested is None
    try:
        if fault:
            raise BadParameter(fault)
        moves = moves_in_row(row, layout)
        played = boards.play_list(moves, row) if has_board else _play(moves, row, reader)
    except Error as error:
        played = reader.failed(error)
    return reader.record(line, row, played)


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
