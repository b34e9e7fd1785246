"""Turns the rows of a file into replayed games, under one layout."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from tictactable._answers.question import Options
from tictactable._answers.steps import PlayedGame, Replayer
from tictactable._errors import BadMove, BadParameter, Error, TooLarge, quote
from tictactable._files.games.boards import (
    BoardReplayer,
    BoardRow,
    PlayedRow,
    board_reader,
    moves_shown,
)
from tictactable._files.games.moves import TOO_MANY_MOVES, is_rejected, moves_in_row, read_row_move
from tictactable._files.games.records import DataRow, GameLayout, GameRecord, trimmed_cell
from tictactable._files.games.rows import (
    Skip,
    consecutive_rows,
    ignore_skips,
    in_playing_order,
    mixed_rows,
    nested_rows,
)
from tictactable._files.sheet import cell_at
from tictactable._games import Game, Player
from tictactable._memo import memoize
from tictactable._notation.boards import board_status
from tictactable._notation.moves import MAX_MOVES, LoggedMove, ParsedMove, RejectedTry, side_of
from tictactable._notation.symbols import is_blank_move


@lru_cache(maxsize=8)
def _replayer_for(game: Game, first: Player | None, base: int | None) -> Replayer:
    """Return the `Replayer` that all layouts with these settings share."""
    return Options(first=first, game=game).replayer(base, allow_tries=True)


def group_rows(rows: Iterable[DataRow], layout: GameLayout) -> Iterator[list[DataRow]]:
    """Return the rows of each game, or of each id."""
    if layout.has_game_rows:
        return ([row] for row in rows)
    return (mixed_rows if layout.mixed else consecutive_rows)(rows, layout.id_column)


class GameReader:
    """Reads and replays games. `skip` is told of each row that proves to hold no move."""

    def __init__(self, layout: GameLayout, skip: Skip = ignore_skips) -> None:
        self._layout, self._skip = layout, skip
        self._replayer = _replayer_for(layout.game, layout.first, layout.base)
        self._boards = BoardReplayer(layout, self._replayer)
        self._read_board = board_reader(layout.game, layout.marks)
        self._cached_move = memoize(4_096)(self._parse_move)
        columns = layout.turn_column, layout.valid_column, layout.source_column
        self._move_columns = (*columns, *layout.moves)
        self._count = 0  # of records so far
        self._is_too_long = False  # the last group had more rows than a game can have

    def read(self, groups: Iterable[list[DataRow]]) -> Iterator[GameRecord]:
        """Yield the records of the groups that `group_rows` gives."""
        layout = self._layout
        last_id = None
        for group in groups:
            rows = group if layout.nested is None else nested_rows(group[0], layout)
            group_id = trimmed_cell(group[0][1], layout.id_column)
            is_rest = self._is_too_long and group_id in ("", last_id) and not layout.has_game_rows
            self._is_too_long, last_id = len(rows) > MAX_MOVES, group_id or last_id
            if layout.shape != "move" or not rows:
                yield from self._game_in_row(group[0])
            elif layout.board:
                yield from self._moves_on_boards(rows)
            elif not is_rest:
                yield self._game_in_rows(rows)

    def _record(self, line: int, row: list[str], played: PlayedGame) -> GameRecord:
        """Return the next record, with the id and the agents that the row gives."""
        layout = self._layout
        self._count += 1
        game_id = self._count if layout.id_column is None else trimmed_cell(row, layout.id_column)
        x, o = trimmed_cell(row, layout.x_column), trimmed_cell(row, layout.o_column)
        return GameRecord(line, row, game_id, {"X": x or "X", "O": o or "O"}, played)

    def _failed(self, error: Error) -> PlayedGame:
        """Return a game that stops with this error before its first move."""
        return self._replayer.play([])._replace(error=error)

    def _starter(self, row: list[str]) -> Player | None:
        """Return who started the game, if an option or the row says. The row may name the agent."""
        layout = self._layout
        if not (cell := trimmed_cell(row, layout.first_column)):
            return layout.first
        x, o = trimmed_cell(row, layout.x_column), trimmed_cell(row, layout.o_column)
        if cell in (x, o):
            return "X" if cell == x else "O"
        return self._side(cell)

    def _side(self, cell: str) -> Player:
        """Return the side that a cell names, or raise an error."""
        if side := self._layout.side(cell):
            return side
        raise BadMove(f"A side must be X or O, 1 or 2, 1 or -1, or 0 or 1, not {quote(cell)}.")

    def _play(self, moves: Sequence[LoggedMove], row: list[str]) -> PlayedGame:
        """Play a game from the empty board, with the starter that the row gives."""
        starter = None if self._layout.first_column is None else self._starter(row)
        return self._replayer.play(moves, starter and self._replayer.first_state(starter))

    def _game_in_row(self, data: DataRow) -> Iterator[GameRecord]:
        """Yield the game that one row holds, unless the row is a total with no label."""
        (line, row, fault), layout = data, self._layout
        try:
            if fault:
                raise BadParameter(fault)
            moves = moves_in_row(row, layout)
            if len(moves) <= 1 and self._lacks_names(row):
                self._skip("total", line)
                return
            played = self._play_with_board(moves, row) if layout.board else self._play(moves, row)
        except Error as error:
            played = self._failed(error)
        record = self._record(line, row, played)
        yield record._replace(agrees_with_boards=True) if layout.board_after else record

    def _lacks_names(self, row: list[str]) -> bool:
        """Return whether the file has columns for the id or the agents, and all are blank here."""
        layout = self._layout
        places = [
            at for at in (layout.id_column, layout.x_column, layout.o_column) if at is not None
        ]
        return bool(places) and not any(trimmed_cell(row, place) for place in places)

    def _play_with_board(self, moves: Sequence[LoggedMove], row: list[str]) -> PlayedGame:
        """Play a row's moves from its board or, with `board_after`, check that they reach it."""
        layout, board, starter = self._layout, self._board(row), self._starter(row)
        if not layout.board_after:
            side = side_of(moves[0]) if moves else None
            start = BoardRow(board, "", side or layout.turn)
            return self._replayer.play(moves, self._boards.state_before(start, starter))
        played = self._play(moves, row)
        if played.end.position.board != board and not starter:
            played = self._replayer.play(moves, self._replayer.first_state("O"))
        if played.end.position.board != board:
            played = self._play(moves, row)
            reached = played.end.position.board
            error = BadMove(f"The moves give {reached}, but the row's board is {board}.")
            return played._replace(error=played.error or error)
        return played

    def _board(self, row: list[str]) -> str:
        """Parse a row's board."""
        return self._read_board(tuple([cell_at(row, place) for place in self._layout.board]))

    def _move(self, data: DataRow) -> LoggedMove:
        """Parse a row's move."""
        _, row, fault = data
        if fault:
            raise BadParameter(fault)
        width = len(row)
        cells = ["" if at is None or at >= width else row[at] for at in self._move_columns]
        return self._cached_move(tuple(cells))

    def _parse_move(self, cells: tuple[str, ...]) -> LoggedMove:
        """Parse a move from its side, its flag, its source, and its cell or row and column.

        On a board of its own, an answer that is not a move is an illegal try.
        """
        layout, (turn, flag) = self._layout, cells[:2]
        move = read_row_move(cells[2:])
        if isinstance(move, ParsedMove) and turn.strip():
            move = move._replace(player=self._side(turn.strip()))
        is_answer = (
            layout.board and isinstance(move, str) and not (layout.board_after and move.strip())
        )
        if is_rejected(flag, layout.flags_rejected) or is_answer:
            return RejectedTry(move)
        return move

    def _game_in_rows(self, rows: list[DataRow]) -> GameRecord:
        """Return the game of some rows that each hold a move."""
        line, first_row, _ = rows[0]
        moves: list[LoggedMove] = []
        fault: Error | None = None
        try:
            rows = in_playing_order(rows, self._layout)
            moves.extend(map(self._move, rows[:MAX_MOVES]))  # keeps the moves before an error
            if len(rows) > MAX_MOVES:
                raise TooLarge(TOO_MANY_MOVES, " Check --id-column.")
        except Error as error:
            fault = type(error)(f"Move {len(moves) + 1}: ", error)
        try:
            played = self._play(moves, first_row)
        except Error as error:
            played = self._failed(error)
        if fault and not played.error:
            played = played._replace(error=fault)
        return self._with_agents(self._record(line, first_row, played), rows)

    def _with_agents(self, record: GameRecord, rows: list[DataRow]) -> GameRecord:
        """Return a game's record with its last row, and with the agents that its rows name.

        If a side's agent changes, the game ends there in an error.
        """
        layout, played = self._layout, record.played
        named: dict[Player, str] = {}
        steps = [] if layout.agent_column is None else played.steps
        for nth, (step, (_, row, _)) in enumerate(zip(steps, rows, strict=False)):
            side, agent = step.before.turn, trimmed_cell(row, layout.agent_column)
            if agent and named.setdefault(side, agent) != agent:
                error = BadMove(
                    f"Move {nth + 1} is by {quote(agent)}, but {side} is to move, and is "
                    f"{quote(named[side])}."
                )
                played = PlayedGame(steps[:nth], self._replayer.state(step.before), error)
                break
        return GameRecord(record.line, rows[-1][1], record.id, record.agents | named, played)

    def _moves_on_boards(self, rows: list[DataRow]) -> Iterator[GameRecord]:
        """Yield the rows of one id as a game if each board follows from the last, or else alone."""
        with suppress(BadMove):  # such a row can still be graded on its own board
            rows = in_playing_order(rows, self._layout)
        first_row = rows[0][1]
        parsed = [(row, each) for row in rows if (each := self._board_row(row))]
        if not parsed:
            return
        rows = [row for row, _ in parsed]
        try:
            results = self._boards.play([each for _, each in parsed], self._starter(first_row))
        except BadMove as error:
            results = [PlayedRow(self._failed(error), False)] * len(rows)
        steps = [step for each in results for step in each.played.steps]
        is_game = len(steps) == len(rows) and all(each.follows for each in results[1:])
        if is_game and any(step.is_legal for step in steps[:-1]):
            played = PlayedGame(steps, steps[-1].after, None)
            game = self._with_agents(self._record(rows[0][0], first_row, played), rows)
            if not game.played.error:
                yield game._replace(agrees_with_boards=True)
                return
        for (line, row, _), (played, _), is_shown in zip(
            rows, results, moves_shown(results), strict=True
        ):
            record = self._record(line, row, played)
            agent = trimmed_cell(row, self._layout.agent_column)
            sides = [step.before.turn for step in played.steps]
            agents = {side: agent or record.agents[side] for side in sides}
            yield GameRecord(line, row, record.id, agents, played, True, is_shown)

    def _board_row(self, data: DataRow) -> BoardRow | Error | None:
        """Parse a row's board, move and side. Return None if no move was due on its board."""
        (line, row, _), layout = data, self._layout
        try:
            move, board = self._move(data), self._board(row)
            turn = trimmed_cell(row, layout.turn_column)
            written = move.move if isinstance(move, RejectedTry) else move
            if is_blank_move(written if isinstance(written, str) else written.text):
                is_start = layout.board_after and not board.strip(".")
                if is_start or board_status(layout.game, board, None, "X") in ("won", "drawn"):
                    self._skip("moveless board", line)
                    return None
            return BoardRow(board, move, self._side(turn) if turn else side_of(move) or layout.turn)
        except Error as error:
            return error
