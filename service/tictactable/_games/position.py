"""A board with its side to move, and the rule for which boards a game can reach."""

from functools import reduce
from operator import and_, or_
from typing import Literal, NamedTuple

from tictactable._errors import ImpossibleBoard, counted
from tictactable._games.game import Game, indexes

Player = Literal["X", "O"]
Status = Literal["playing", "won", "drawn"]

OTHER: dict[Player, Player] = {"X": "O", "O": "X"}

_X_BITS = bytes.maketrans(b"XO.", b"100")
_O_BITS = bytes.maketrans(b"XO.", b"010")


class OStarted(ImpossibleBoard):
    """The board is reachable only if O started, and nobody said so."""

    @property
    def why(self) -> str:
        """The message without its advice."""
        return str(self).partition(", so")[0]


class Position(NamedTuple):
    """A reachable position. On a finished board, `turn` is the side that did not move last."""

    game: Game
    board: str
    turn: Player
    mover: int  # the marks of the side to move
    last: int  # the marks of the side that has just moved

    @classmethod
    def start(cls, game: Game, first: Player = "X") -> "Position":
        return cls(game, "." * game.cells, first, 0, 0)

    @classmethod
    def of(cls, game: Game, turn: Player, mover: int, last: int) -> "Position":
        symbols = (".", turn, OTHER[turn])
        cells = [symbols[(mover >> at & 1) + 2 * (last >> at & 1)] for at in range(game.cells)]
        return cls(game, "".join(cells), turn, mover, last)

    @property
    def empty(self) -> int:
        return self.game.full ^ self.mover ^ self.last

    def play(self, index: int) -> "Position":
        """The position after a legal move."""
        game, board, turn, mover, last = self
        board = board[:index] + turn + board[index + 1 :]
        return Position(game, board, OTHER[turn], last, mover | 1 << index)

    def result(self) -> tuple[Status, Player | None, tuple[int, ...]]:
        """The status, the winner, and the cells of every completed line."""
        if lines := self.game.completed(self.last):
            winner = self.turn if self.game.misere else OTHER[self.turn]
            return "won", winner, tuple(indexes(reduce(or_, lines)))
        return "playing" if self.empty else "drawn", None, ()


def marks_of(board: str) -> tuple[int, int]:
    """The cells of X and of O on a canonical board."""
    cells = board.encode()[::-1]
    return int(cells.translate(_X_BITS), 2), int(cells.translate(_O_BITS), 2)


def locate(game: Game, board: str, first: Player | None, turn: Player | None) -> Position:
    """The position that a canonical board stands for, if a game can reach it."""
    x, o = marks_of(board)
    x_lines, o_lines = game.completed(x), game.completed(o)
    lines = x_lines or o_lines
    turn = side_to_move(
        game, x.bit_count(), o.bit_count(), bool(x_lines), bool(o_lines), first, turn
    )
    if lines and not reduce(and_, lines):
        raise ImpossibleBoard(
            f"{OTHER[turn]} has lines with no cell in common, but the first line ends the game."
        )
    return Position(game, board, turn, x, o) if turn == "X" else Position(game, board, turn, o, x)


def side_to_move(
    game: Game, xs: int, os: int, x_line: bool, o_line: bool, first: Player | None,
    turn: Player | None,
) -> Player:  # fmt: skip
    """Who moves next, given each side's count of marks and whether it has a line."""
    if abs(xs - os) > 1:
        raise ImpossibleBoard(f"{_counts(xs, os)}, but the players take turns.")
    if x_line and o_line:
        raise ImpossibleBoard("X and O both have a line, but the first line ends the game.")
    maker: Player | None = "X" if x_line else "O" if o_line else None

    mover: Player
    if xs != os:
        mover = "O" if xs > os else "X"
        starter = OTHER[mover]
    else:
        mover = starter = first or (OTHER[maker] if maker else turn or "X")

    if first and first != starter:
        raise ImpossibleBoard(
            f"{_counts(xs, os)}, so {starter} started, not {first}. Pass first={starter}."
        )
    if maker == mover:
        ended = "had made a line" if game.misere else "had won"
        raise ImpossibleBoard(f"{OTHER[mover]} moved after {mover} {ended}.")
    if turn and turn != mover and not maker and xs + os < game.cells:
        raise ImpossibleBoard(
            f"{_counts(xs, os)}, and {starter} started, so {mover} is to move, not {turn}. "
            f"Pass turn={mover}, or check the board."
        )
    if starter == "O" and not (first or turn):
        why = "X has a line and no more marks than O" if xs == os else _counts(xs, os)
        raise OStarted(f"{why}, so O must have started. If so, pass first=O.")
    return mover


def _counts(xs: int, os: int) -> str:
    return f"X has {counted(xs, 'mark')} and O has {os}"
