"""Replays rows that each hold a board and the move played on it."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tictactable._answers.steps import GameState, PlayedGame, Replayer
from tictactable._errors import BadMove, Error
from tictactable._files.games.records import GameLayout
from tictactable._games import Game, Player, Position
from tictactable._memo import memoize
from tictactable._notation.boards import raw_board, read_board
from tictactable._notation.moves import LoggedMove, RejectedTry
from tictactable._notation.symbols import SIDE_LETTERS, Marks


class BoardRow(NamedTuple):
    """A row's board and its move, with the side that makes the move if the row says."""

    board: str
    move: LoggedMove
    side: Player | None


class PlayedRow(NamedTuple):
    """A row's move, played on the row's own board."""

    played: PlayedGame  # of one step, or of none and an error
    follows: bool  # its board is the one that the row before it left


@lru_cache(maxsize=64)
def board_reader(game: Game, marks: Marks | None) -> Callable[[tuple[str, ...]], str]:
    """Return a function that parses the cells of a board, and remembers its results."""
    return memoize(8192)(lambda cells: read_board(raw_board(cells, game), game, marks))


class BoardReplayer:
    """Plays moves on the boards that a file gives for them."""

    def __init__(self, layout: GameLayout, replayer: Replayer) -> None:
        self._layout, self._replayer = layout, replayer

    def play(self, rows: list[BoardRow | Error], first: Player | None) -> list[PlayedRow]:
        """Play the rows of one id. If nothing says who started, the boards may show that O did."""
        played = self._play_from(rows, first)
        if first or len(rows) == 1 or all(each.follows for each in played[1:]):
            return played
        if_o_started = self._play_from(rows, "O")
        shown = [sum(moves_shown(each)) for each in (played, if_o_started)]
        return if_o_started if shown[1] > shown[0] else played

    def _play_from(self, rows: list[BoardRow | Error], first: Player | None) -> list[PlayedRow]:
        """Play the rows, given who started.

        A row is played on from the row before it where its board agrees, since a board alone may
        not show whose turn it is, or which marks are the oldest.
        """
        results = []
        state = start = self._replayer.first_state(first)
        for row in rows:
            try:
                if isinstance(row, Error):
                    raise row
                played = self._replayer.play([row.move], state)
                shown = played.end if self._layout.board_after else state
                follows = shown.position.board == row.board and not played.error
                if not follows:
                    played = self._replayer.play([row.move], self.state_before(row, first))
            except Error as error:
                played, follows = PlayedGame([], start, error.with_traceback(None)), False
            results.append(PlayedRow(played, follows))
            state = played.end
        return results

    def state_before(self, row: BoardRow, first: Player | None) -> GameState:
        """Return the state in which a row's move was made, judging by that row alone."""
        board, side = row.board, row.side
        if self._layout.board_after and not isinstance(row.move, RejectedTry):
            empty = self._replayer.first_state(row.side)
            steps = self._replayer.play([row.move], empty).steps
            cell = steps[0].action if steps and steps[0].is_legal else None
            if cell is None or board[cell] == ".":
                raise BadMove(f"The board {board} does not show its move.")
            side = SIDE_LETTERS[board[cell].lower()]
            board = f"{board[:cell]}.{board[cell + 1 :]}"
        return self._replayer.state(_position(self._layout.game, board, first, side))


@lru_cache(maxsize=16_384)
def _position(game: Game, board: str, first: Player | None, turn: Player | None) -> Position:
    """Return the position for a board, and remember it."""
    return game.position(board, first, turn)


def moves_shown(rows: list[PlayedRow]) -> list[bool]:
    """Return for each row whether the next one shows its move, and at most one reply."""
    shown = []
    for (played, _), (later, follows) in pairwise(rows):
        is_legal = bool(played.steps and later.steps) and played.steps[0].is_legal
        if is_legal and not follows:
            cells = zip(played.end.position.board, later.steps[0].before.board, strict=True)
            follows = [old for old, new in cells if old != new] == ["."]
        shown.append(is_legal and follows)
    return [*shown, False]
