"""The rules as a type. A move is an integer, its *action*."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_
from typing import Literal, NamedTuple

from tictactable._errors import ImpossibleBoard
from tictactable._games.grid import Grid, indexes, marks_of
from tictactable._games.turns import OTHER, Player, Tally, by_counts

Status = Literal["playing", "won", "drawn"]


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen class is slow to make
class Position:
    """A reachable position. On a finished board, `turn` is the side that did not move last."""

    game: "Game"
    board: str  # of `X`, `O` and `.`
    turn: Player
    mover: int  # the cells of the side to move
    last: int  # the cells of the side that has just moved

    @property
    def empty(self) -> int:
        return self.game.grid.full & ~(self.mover | self.last)

    def passed(self) -> "Position":
        """As it would be if the opponent could move again, to ask what they threaten."""
        return Position(self.game, self.board, OTHER[self.turn], self.last, self.mover)


class Ending(NamedTuple):
    status: Status
    winner: Player | None = None
    line: tuple[int, ...] = ()  # every cell of every completed line


PLAYING = Ending("playing")


class Game(ABC):
    """The operations that everything else uses. There is one object for each game's name."""

    name: str
    rule: str  # in a sentence, for a player
    slots: int  # the size of its table
    slot: Callable[[Position], int]  # a position's place in the table
    line_wins = True  # in misère a line loses

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.rows, self.cols, self.cells = grid.rows, grid.cols, grid.cells

    def start(self, first: Player = "X") -> Position:
        return Position(self, "." * self.cells, first, 0, 0)

    @abstractmethod
    def moves(self, position: Position) -> list[int]:
        """The legal actions of a position in play, ascending."""

    @abstractmethod
    def play(self, position: Position, action: int) -> Position:
        """The position after a legal action."""

    @abstractmethod
    def positions(self) -> Iterator[Position]:
        """Every position of the games that X starts, the earliest first."""

    def ending(self, position: Position) -> Ending:
        if lines := self.grid.completed(position.last):
            winner = OTHER[position.turn] if self.line_wins else position.turn
            return Ending("won", winner, tuple(indexes(reduce(or_, lines))))
        return PLAYING if position.empty else Ending("drawn")

    def position(self, board: str, first: Player | None, turn: Player | None) -> Position:
        """The position that a board stands for. If no game reaches it, the error says why."""
        x, o = marks_of(board)
        x_lines, o_lines = self.grid.completed(x), self.grid.completed(o)
        tally = Tally(x.bit_count(), o.bit_count(), bool(x_lines), bool(o_lines))
        turn = self.side_to_move(tally, first, turn)
        lines = x_lines or o_lines
        if lines and not reduce(and_, lines):
            raise ImpossibleBoard(
                f"{OTHER[turn]} has lines with no cell in common, but the first line ends the game."
            )
        mover, last = (x, o) if turn == "X" else (o, x)
        return Position(self, board, turn, mover, last)

    def side_to_move(self, tally: Tally, first: Player | None, turn: Player | None) -> Player:
        return by_counts(tally, first, turn, cells=self.cells, line_wins=self.line_wins)

    @abstractmethod
    def draw_plies(self, position: Position) -> int:
        """How many more moves a drawn game has."""

    @abstractmethod
    def threats(self, position: Position) -> dict[int, int]:
        """Each cell where the side to move could complete a line now, with that line."""

    @abstractmethod
    def forks(self, position: Position) -> list[int]:
        """The cells where the side to move, which has no threat yet, could make two."""

    @abstractmethod
    def liking(self, position: Position, action: int) -> tuple[int, ...]:
        """What breaks a tie between equally good moves. The highest is liked most."""

    def resized(self, rows: int, cols: int) -> "Game | None":
        """The same rules on a board of another size, if there is such a game."""
        return None
