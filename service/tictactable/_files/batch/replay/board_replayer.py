"""Replays rows that have boards of their own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from tictactable._answers.steps import GameState, PlayedGame, Step
from tictactable._errors import BadMove, BadOrder, Error
from tictactable._files.batch.replay.game_rows import in_playing_order
from tictactable._files.batch.replay.records import GameRecord, name_in, trimmed_cell
from tictactable._files.batch.replay.row_reader import BoardRow, RowReader
from tictactable._files.rows.sheet import DataRow
from tictactable._files.rows.skipped import Skip
from tictactable._games import Game, Player, Position
from tictactable._notation.actions import order_cell_error
from tictactable._notation.moves import LoggedMove, RejectedTry, side_of
from tictactable._notation.symbols import SIDE_LETTERS


class BoardReplayer:
    """Plays moves on the boards that a file gives for them."""

    def __init__(self, reader: RowReader, skip: Skip) -> None:
        self._reader, self._skip = reader, skip
        self._layout, self._replayer = reader.layout, reader.replayer

    def play_list(self, moves: Sequence[LoggedMove], row: list[str]) -> PlayedGame:
        """Play a row's moves from its board or, with `board_after`, check that they reach it."""
        board, starter = self._reader.board(row), self._reader.starter(row)
        if not self._layout.board_after:
            side = self._reader.mover(trimmed_cell(row, self._layout.turn_column))
            side = side or (side_of(moves[0]) if moves else None) or self._layout.turn
            return self._replayer.play(
                moves, self._state_before(BoardRow(board, "", side), starter)
            )
        played = self._reader.play(moves, row)
        reached = played.end.position.board
        if reached == board:
            return played
        if not starter:
            if_o_started = self._replayer.play(moves, self._replayer.first_state("O"))
            if if_o_started.end.position.board == board:
                return if_o_started
        error = BadMove(f"The moves give {reached}, but the row's board is {board}.")
        return played._replace(error=played.error or error)

    def records(self, rows: list[DataRow]) -> Iterator[GameRecord]:
        """Yield the rows of one id as a game if each board follows from the last, or else alone."""
        reader, parsed = self._reader, []
        for row in rows:
            if each := reader.board_row(row):
                parsed.append((row, each))
            else:
                self._skip("moveless board", row[0])
        with suppress(Error):  # rows that are no game can still be graded on their own boards
            if len(parsed) > 1 and (game := self._as_game([row for row, _ in parsed])):
                yield game
                return
        for (line, cells, _), each in parsed:
            record = reader.record(line, cells, self._play_alone(each, cells))
            agent = name_in(cells, self._layout.agent_column)
            sides = [step.before.turn for step in record.played.steps]
            agents = {side: agent or record.agents[side] for side in sides}
            yield GameRecord(line, cells, record.id, agents, record.played, stands_alone=True)

    def _as_game(self, rows: list[DataRow]) -> GameRecord | None:
        """Return the rows played as a game, if that gives every row's board and side.

        Rows that nothing groups are a game only if they start from the empty board. The boards of
        an id's rows may show that O started from there.
        """
        reader, layout = self._reader, self._layout
        rows = in_playing_order(rows, layout)
        moves = [each for each in map(reader.board_row, rows) if isinstance(each, BoardRow)]
        if len(moves) < len(rows):
            return None
        starter = reader.starter(reader.row_with_starter(rows))
        is_grouped = layout.id_column is not None or layout.nested is not None
        is_from_start = len(moves[0].board.strip(".")) <= layout.board_after
        if not (is_grouped or is_from_start):
            return None
        starters: list[Player | None] = [starter]
        if is_grouped and is_from_start and not starter:
            starters.append("O")
        for starter in starters:
            with suppress(Error):
                start = self._state_before(moves[0], starter)
                played = self._replayer.play([each.move for each in moves], start)
                fits = not played.error and all(map(self._fits, played.steps, moves))
                if fits and played.steps[-1].before != start.position:  # several tries are no game
                    game = reader.with_agents(reader.record(rows[0][0], rows[0][1], played), rows)
                    return None if game.played.error else game
        return None

    def _play_alone(self, row: BoardRow | Error, cells: list[str]) -> PlayedGame:
        """Play a row's move on the row's own board, whatever the other rows hold."""
        try:
            if isinstance(row, Error):
                raise row
            start = self._state_before(row, self._reader.starter(cells))
        except Error as error:
            return self._reader.failed(error)
        return self._replayer.play([row.move], start)

    def _fits(self, step: Step, row: BoardRow) -> bool:
        """Return whether a step has the board, the side and any order that a row gives."""
        shown = step.after.position if self._layout.board_after else step.before
        if shown.board != row.board or row.side not in (None, step.before.turn):
            return False
        try:
            return row.order is None or shown.game.apply_order(shown, row.order) == shown
        except BadOrder:
            return False

    def _state_before(self, row: BoardRow, starter: Player | None) -> GameState:
        """Return the state in which a row's move was made, judging by that row alone."""
        board, side = row.board, row.side
        if self._layout.board_after and not isinstance(row.move, RejectedTry):
            steps = self._replayer.play([row.move], self._replayer.first_state(side)).steps
            cell = steps[0].action if steps and steps[0].is_legal else None
            if cell is None or board[cell] == "." or side not in (None, board[cell]):
                raise BadMove(f"The board {board} does not show its move.")
            side = SIDE_LETTERS[board[cell].lower()]
            board = f"{board[:cell]}.{board[cell + 1 :]}"
        return self._replayer.state(_position(self._layout.game, board, starter, side, row.order))


@lru_cache(maxsize=16_384)
def _position(
    game: Game, board: str, first: Player | None, turn: Player | None, order: tuple[int, ...] | None
) -> Position:
    """Return the position for a board, and remember it."""
    try:
        return game.position(board, first, turn, order)
    except BadOrder as error:
        raise order_cell_error(error, board, has_order=bool(order)) from None
