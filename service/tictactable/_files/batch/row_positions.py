"""Parses the position that a row of a file of positions holds."""

from collections.abc import Iterable, Iterator

from tictactable._errors import BadParameter, Error, quote
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.replay.records import GameRecord, trimmed_cell
from tictactable._files.batch.replay.row_reader import RowReader
from tictactable._files.rows.sheet import DataRow, cell_at
from tictactable._games import OTHER, Player
from tictactable._notation.actions import read_order_cell
from tictactable._notation.boards import board_status, raw_board, read_board
from tictactable._notation.replies import find_move
from tictactable._notation.symbols import is_blank_move, read_symbol


def position_places(layout: Layout) -> list[int]:
    """Return the columns that give a position: the board's, then any turn and any order."""
    return [at for at in (*layout.board, layout.turn_column, layout.order_column) if at is not None]


def parse_position(
    cells: list[str], layout: Layout
) -> tuple[str, Player | None, tuple[int, ...] | None]:
    """Return the board in plain form, who moves, and the order of its marks, if those are known.

    The cells are those of `position_places`. It uses up the list.
    """
    game = layout.game
    order = None if layout.order_column is None else read_order_cell(cells.pop(), game)
    turn_cell = None if layout.turn_column is None else cells.pop()
    board = read_board(raw_board(cells, game, layout.restore_zeros), game, layout.marks)
    return board, layout.turn if turn_cell is None else _parse_turn(turn_cell, board, layout), order


def _parse_turn(cell: str, board: str, layout: Layout) -> Player | None:
    """Return the side that a turn cell names. On a finished board, it may hold anything."""
    is_blank = not read_symbol(cell)
    if not is_blank and (turn := layout.side(cell)):
        return OTHER[turn] if layout.turn_is_waiting else turn
    if board_status(layout.game, board, layout.first, "X") in ("won", "drawn"):
        return "X"  # either side will do, since a finished board's turn is not used
    if is_blank:
        return layout.turn
    raise BadParameter(f"turn must be X or O, or numbered as in the first rows, not {quote(cell)}.")


def read_positions(rows: Iterable[DataRow], layout: Layout) -> Iterator[GameRecord]:
    """Yield each row as a record that stands alone, with its played move if it has one."""
    reader, places = RowReader(layout._replace(base=layout.base or 0)), position_places(layout)
    for line, row, _ in rows:
        move = trimmed_cell(row, layout.played_column)
        try:
            board, turn, order = parse_position([cell_at(row, at) for at in places], layout)
            start = reader.replayer.state(layout.game.position(board, layout.first, turn, order))
            moves = [] if is_blank_move(move) else [find_move(move, layout.reply_pattern)]
            played = reader.replayer.play(moves, start)
        except Error as error:
            played = reader.failed(error)
        yield GameRecord(line, row, line, {}, played, stands_alone=True)
