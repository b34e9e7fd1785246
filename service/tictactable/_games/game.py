"""The rules as a type.

A move is an integer, its *action*: the index of the cell that it fills or, for a slide from
another cell, `cells * (source + 1) + index`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_
from typing import Literal, NamedTuple

from tictactable._errors import BadParameter, ImpossibleBoard, Setting, listed
from tictactable._games.grid import Grid, indexes, marks_of, squares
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
    order: tuple[int, ...] = ()  # the marked cells, oldest first, in a game that keeps that

    @property
    def empty(self) -> int:
        return self.game.grid.full & ~(self.mover | self.last)

    def passed(self) -> "Position":
        """As it would be if the opponent could move again, to ask what they threaten."""
        return Position(self.game, self.board, OTHER[self.turn], self.last, self.mover, self.order)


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
    fills_board = True  # each move adds a mark for good, so no position comes back
    has_slides = False  # a player may choose a mark to move
    keeps_order = False  # it matters which marks are the oldest

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.rows, self.cols, self.cells = grid.rows, grid.cols, grid.cells
        self.actions = grid.cells  # every action is below this

    def start(self, first: Player = "X") -> Position:
        return Position(self, "." * self.cells, first, 0, 0)

    def moves(self, position: Position) -> list[int]:
        """The legal actions of a position in play, ascending."""
        return [index for index, cell in enumerate(position.board) if cell == "."]

    def slide(self, source: int, target: int) -> int:
        return self.cells * (source + 1) + target

    def slid_from(self, action: int) -> int | None:
        return action // self.cells - 1 if action >= self.cells else None

    def target(self, action: int) -> int:
        """The cell that a move fills."""
        return action % self.cells

    def source(self, position: Position, action: int) -> int | None:
        """The cell that a move empties."""
        return self.slid_from(action)

    def spelled(self, action: int, base: int) -> str:
        """`4`, or `3-4` for a slide."""
        source, target = self.slid_from(action), self.target(action)
        return str(target + base) if source is None else f"{source + base}-{target + base}"

    def choices(self, actions: Iterable[int]) -> str:
        """Moves of one position, for people: `square 3 or 7`, `4-1 or 4-5`."""
        actions = sorted(actions)
        if self.slid_from(actions[0]) is None:
            return squares(actions, "or")
        return listed([self.spelled(action, base=1) for action in actions], "or")

    def move_code(self, position: Position, action: int) -> int:
        """A legal action as the table stores it, below 31."""
        return action

    def coded_move(self, position: Position, code: int) -> int:
        return code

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

    def position(
        self,
        board: str,
        first: Player | None,
        turn: Player | None,
        order: Sequence[int] | None = None,
    ) -> Position:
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
        return self.ordered(Position(self, board, turn, mover, last), order)

    def ordered(self, position: Position, order: Sequence[int] | None) -> Position:
        """The position with its marks in this order, oldest first."""
        if order is not None:
            raise BadParameter(
                f"In {self.name} no mark is older than another. Leave out ",
                Setting("order"),
                ", or pass ",
                Setting("game", "3x3-vanishing"),
                ".",
            )
        return position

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

    def liking(self, position: Position, action: int) -> tuple[int, ...]:
        """What breaks a tie between equally good moves. The highest is liked most."""
        target = self.target(action)
        return target in self.threats(position.passed()), len(self.grid.lines_through[target])

    def resized(self, rows: int, cols: int) -> "Game | None":
        """The same rules on a board of another size, if there is such a game."""
        return None
