"""Reads the parts of one row under a layout: its move, its board, its starter and its agents."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import count
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from tictactable._answers.question import Options
from tictactable._answers.steps import PlayedGame, Replayer
from tictactable._errors import BadMove, BadParameter, Error, quote
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.replay.records import GameRecord, name_in, trimmed_cell
from tictactable._files.batch.replay.row_moves import is_rejected, read_flag, read_row_move
from tictactable._files.rows.sheet import DataRow, cell_at
from tictactable._games import OTHER, Game, Player
from tictactable._memo import memoize
from tictactable._notation.actions import read_order_cell
from tictactable._notation.boards import board_status, raw_board, read_board
from tictactable._notation.moves import LoggedMove, ParsedMove, RejectedTry, side_of
from tictactable._notation.symbols import Marks, is_blank_move

_CACHED_ROWS = 20_000  # 3x3 has 16,167 legal moves

_Cells = dict[int | None, str]  # some cells of a row, by their columns
_Parsed = TypeVar("_Parsed")


class BoardRow(NamedTuple):
    """A row's board and its move, with the side that makes the move if the row says."""

    board: str
    move: LoggedMove
    side: Player | None
    order: tuple[int, ...] | None = None  # of the board's marks, if the row gives it


@lru_cache(maxsize=8)
def _shared_replayer(
    game: Game, first: Player | None, base: int | None, transposed: bool
) -> Replayer:
    """Return the `Replayer` that all layouts with these settings share."""
    return Options(first=first, game=game).replayer(base, True, transposed)


@lru_cache(maxsize=64)
def _board_parser(game: Game, marks: Marks | None) -> Callable[[tuple[str, ...]], str]:
    """Return a function that parses the cells of a board, and remembers its results."""
    return memoize(8192)(lambda cells: read_board(raw_board(cells, game), game, marks))


def _present(*places: int | None) -> tuple[int, ...]:
    """Return those of a layout's columns that the file has."""
    return tuple(place for place in places if place is not None)


def _picker(places: tuple[int, ...]) -> Callable[[Any], tuple[str, ...]]:
    """Return a function that gives a row's cells in some columns, as a tuple even if it is one."""
    return itemgetter(*places) if len(places) > 1 else lambda row: tuple(row[at] for at in places)


def _cached_parser(
    places: tuple[int, ...], parse: Callable[[_Cells], _Parsed]
) -> Callable[[tuple[str, ...]], _Parsed]:
    """Return a function that parses the cells of these columns, and remembers its results."""
    return memoize(_CACHED_ROWS)(lambda cells: parse(dict(zip(places, cells, strict=True))))


class RowReader:
    """Reads rows under one layout, and parses each different move or board only once."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.replayer = _shared_replayer(layout.game, layout.first, layout.base, layout.transposed)
        self._numbers = count(1)  # the ids of games that have none
        self._parse_board = _board_parser(layout.game, layout.marks)
        move_places = _present(
            *layout.moves, layout.turn_column, layout.valid_column, layout.source_column
        )
        row_places = _present(*move_places, *layout.board, layout.order_column)
        self._padding = [""] * (max(row_places, default=0) + 1)  # for a row that is short
        self._move_cells, self._row_cells = _picker(move_places), _picker(row_places)
        self._cached_move = _cached_parser(move_places, self._parse_move)
        self._cached_board_row = _cached_parser(row_places, self._parse_board_row)

    def move(self, data: DataRow) -> LoggedMove:
        """Return the move of a row that has no board."""
        _, row, fault = data
        if fault:
            raise BadParameter(fault)
        return self._cached_move(self._move_cells(row + self._padding))

    def board_row(self, data: DataRow) -> BoardRow | Error | None:
        """Return a row's board and move, or its error, or None if no move was due on its board."""
        _, row, fault = data
        try:
            if fault:
                raise BadParameter(fault)
            return self._cached_board_row(self._row_cells(row + self._padding))
        except Error as error:
            return error

    def board(self, row: list[str]) -> str:
        """Return a row's board."""
        return self._parse_board(tuple([cell_at(row, place) for place in self.layout.board]))

    def starter(self, row: list[str]) -> Player | None:
        """Return who started the game, if an option or the row says. The row may name the agent."""
        layout = self.layout
        if not (cell := name_in(row, layout.first_column)):
            return layout.first
        if layout.first_if_true and (flag := read_flag(cell)) is not None:
            return layout.first_if_true if flag else OTHER[layout.first_if_true]
        sides = self._sides_of(cell, row)
        return sides[0] if sides else self._side(cell)

    def _sides_of(self, agent: str, row: list[str]) -> list[Player]:
        """Return the sides for which a row names this agent."""
        places = zip(OTHER, (self.layout.x_column, self.layout.o_column), strict=True)
        return [side for side, place in places if agent and name_in(row, place) == agent]

    def row_with_starter(self, rows: list[DataRow]) -> list[str]:
        """Return the first of a game's rows, in playing order, whose starter is filled in."""
        place = self.layout.first_column
        filled = (row for _, row, _ in rows if place is None or trimmed_cell(row, place))
        return next(filled, rows[0][1])

    def play(self, moves: Sequence[LoggedMove], row: list[str]) -> PlayedGame:
        """Play a game from the empty board, with the starter that its first row gives.

        If nothing else says, an agent that the row names for one side shows that this side starts.
        """
        layout = self.layout
        if layout.first_column is None and (layout.agent_column is None or layout.x_column is None):
            return self.replayer.play(moves)
        try:
            starter = self.starter(row)
        except BadMove as error:
            return self.failed(error)
        sides = self._sides_of(name_in(row, layout.agent_column), row)
        starter = starter or (sides[0] if len(sides) == 1 else None)
        return self.replayer.play(moves, starter and self.replayer.first_state(starter))

    def failed(self, error: Error) -> PlayedGame:
        """Return a game that stops with this error before its first move."""
        return self.replayer.play([])._replace(error=error.with_traceback(None))

    def record(self, line: int, row: list[str], played: PlayedGame) -> GameRecord:
        """Return the next record, with the id and the agents that the row gives."""
        layout, place = self.layout, self.layout.id_column
        game_id = next(self._numbers) if place is None else trimmed_cell(row, place)
        x, o = name_in(row, layout.x_column), name_in(row, layout.o_column)
        return GameRecord(line, row, game_id, {"X": x or "X", "O": o or "O"}, played)

    def with_agents(self, record: GameRecord, rows: list[DataRow]) -> GameRecord:
        """Return a game's record with its rows, and with the agents that its rows name.

        If a side's agent changes, the game ends there in an error.
        """
        place, played = self.layout.agent_column, record.played
        named: dict[Player, str] = {}
        for nth, step in enumerate([] if place is None else played.steps):
            side, agent = step.before.turn, name_in(rows[nth][1], place)
            if agent and named.setdefault(side, agent) != agent:
                error = BadMove(
                    f"Move {nth + 1} is by {quote(agent)}, but {side} is to move, and is "
                    f"{quote(named[side])}."
                )
                played = PlayedGame(played.steps[:nth], self.replayer.state(step.before), error)
                break
        agents = record.agents | named
        return GameRecord(record.line, rows[-1][1], record.id, agents, played, move_rows=rows)

    def _side(self, cell: str) -> Player | None:
        """Return the side that a cell names, or None if it is blank, or else raise an error."""
        side = self.layout.side(cell)
        if cell.strip() and not side:
            raise BadMove(
                f"A side must be X or O, or numbered as in the first rows, not {quote(cell)}."
            )
        return side

    def mover(self, cell: str) -> Player | None:
        """Return who makes a row's move, by its cell in the turn column."""
        side = self._side(cell)
        return OTHER[side] if side and self.layout.turn_is_waiting else side

    def _parse_move(self, cells: _Cells) -> LoggedMove:
        """Parse a move from its side, its flag, its source, and its cell or row and column."""
        layout = self.layout
        turn, source = cells.get(layout.turn_column, ""), cells.get(layout.source_column, "")
        move = read_row_move(source, [cells[at] for at in layout.moves], layout.reply_pattern)
        is_flagged = is_rejected(cells.get(layout.valid_column, ""), layout.flags_rejected)
        if isinstance(move, ParsedMove):
            move = move._replace(player=self.mover(turn) or move.player)
            return RejectedTry(move) if is_flagged else move
        # An answer that is no move is a try if its row says who gave it, since the next row then
        # shows who goes on. Beside a board, `_parse_board_row` decides.
        if not layout.board and ((side := self.mover(turn)) or layout.agent_column is not None):
            return RejectedTry(move, side, is_assumed=not is_flagged)
        return RejectedTry(move) if is_flagged else move

    def _parse_board_row(self, cells: _Cells) -> BoardRow | None:
        """Parse a move with its board. An answer that is no move is a try."""
        layout = self.layout
        move = self._cached_move(self._move_cells(cells))
        board = self._parse_board(tuple([cells[at] for at in layout.board]))
        written = move.move if isinstance(move, RejectedTry) else move
        is_blank = is_blank_move(written if isinstance(written, str) else written.text)
        is_start = layout.board_after and not board.strip(".")
        if is_blank and (
            is_start or board_status(layout.game, board, None, "X") in ("won", "drawn")
        ):
            return None
        if isinstance(move, str) and not (layout.board_after and move.strip()):
            move = RejectedTry(move)
        side = self.mover(cells.get(layout.turn_column, "")) or side_of(move) or layout.turn
        order = read_order_cell(cells.get(layout.order_column, ""), layout.game)
        return BoardRow(board, move, side, order)
