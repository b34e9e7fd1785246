"""Replays rows that have boards of their own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from tictactable._answers.steps import GameState, PlayedGame, Step
from tictactable._errors import BadMove, BadOrder, Error
from tictactable._files.games.records import DataRow, GameRecord, trimmed_cell
from tictactable._files.games.row_reader import BoardRow, RowReader
from tictactable._files.games.rows import Skip, in_playing_order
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
            side = (side_of(moves[0]) if moves else None) or self._layout.turn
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
        reader = self._reader
        with suppress(BadMove):  # rows in an unknown order can still be graded on their own boards
            rows = in_playing_order(rows, self._layout)
        first_row, row_with_starter = rows[0][1], reader.row_with_starter(rows)
        rows, parsed = self._rows_with_moves(rows)
        starters: list[Player | None]
        try:
            starter = reader.starter(row_with_starter)
            # If nothing says who started, the boards of several rows may show that O did.
            starters = [starter] if starter or len(rows) == 1 else [None, "O"]
        except BadMove as error:
            starters, parsed = [None], [error] * len(rows)
        for starter in starters:
            if played := self._as_game(parsed, starter):
                game = reader.with_agents(reader.record(rows[0][0], first_row, played), rows)
                if not game.played.error:
                    yield game._replace(agrees_with_boards=True)
                    return
        tried = [self._one_by_one(parsed, starter) for starter in starters]
        results = max(tried, key=lambda each: sum(_moves_shown(each)))
        shown = _moves_shown(results)
        for (line, row, _), played, is_shown in zip(rows, results, shown, strict=False):
            record = reader.record(line, row, played)
            agent = trimmed_cell(row, self._layout.agent_column)
            sides = [step.before.turn for step in played.steps]
            agents = {side: agent or record.agents[side] for side in sides}
            yield GameRecord(line, row, record.id, agents, played, True, is_shown)

    def _rows_with_moves(self, rows: list[DataRow]) -> tuple[list[DataRow], list[BoardRow | Error]]:
        """Return the rows on whose boards a move was due, and the same rows parsed."""
        kept, parsed = [], []
        for row in rows:
            if each := self._reader.board_row(row):
                kept.append(row)
                parsed.append(each)
            else:
                self._skip("moveless board", row[0])
        return kept, parsed

    def _as_game(self, rows: list[BoardRow | Error], starter: Player | None) -> PlayedGame | None:
        """Return the rows played as a game, if that gives every row's board and side."""
        sound = [row for row in rows if isinstance(row, BoardRow)]
        if len(sound) < max(len(rows), 2):
            return None
        try:
            start = self._state_before(sound[0], starter)
        except Error:
            return None
        played = self._replayer.play([row.move for row in sound], start)
        if played.error or not all(map(self._fits, played.steps, sound)):
            return None
        has_advanced = played.steps[-1].before != start.position  # several tries are no game
        return played if has_advanced else None

    def _one_by_one(self, rows: list[BoardRow | Error], starter: Player | None) -> list[PlayedGame]:
        """Play each row's move on the row's own board.

        A row is played on from the row before it where that fits, since a board alone may not show
        whose turn it is, or which marks are the oldest.
        """
        results = []
        state = self._replayer.first_state(starter)
        for row in rows:
            try:
                if isinstance(row, Error):
                    raise row
                played = self._replayer.play([row.move], state)
                if played.error or not self._fits(played.steps[0], row):
                    played = self._replayer.play([row.move], self._state_before(row, starter))
            except Error as error:
                played = self._reader.failed(error)
            results.append(played)
            state = played.end
        return results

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
            if cell is None or board[cell] == ".":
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


def _moves_shown(moves: list[PlayedGame]) -> list[bool]:
    """Return for each move whether the next row's board shows it, and at most one reply."""
    shown = []
    for played, later in pairwise(moves):
        is_shown = False
        if played.steps and later.steps and played.steps[0].is_legal:
            cells = zip(played.end.position.board, later.steps[0].before.board, strict=True)
            is_shown = [old for old, new in cells if old != new] in ([], ["."])
        shown.append(is_shown)
    return [*shown, False]
