"""`Game`, the interface that every kind of game implements, and `Position`.

A move is an integer, its *action*: the index of the cell that it fills or, for a slide from
another cell, `cells * (source + 1) + index`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_
from typing import Literal, NamedTuple

from tictactable._errors import BadParameter, ImpossibleBoard, Parameter, join_words
from tictactable._games.grid import (
    MAX_SMALL_CELLS,
    Grid,
    cell_set,
    describe_squares,
    indexes,
    marks_of,
)
from tictactable._games.turns import OTHER, MarkCounts, Player, turn_from_counts

Status = Literal["playing", "won", "drawn"]
# `backward` follows a game's own rules, and suits any game whose positions can be listed. `layers`
# is far quicker, but it and the arrays that read its tables know only the rules of k in a row.
Solver = Literal["backward", "layers"]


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
        """Return the set of empty cells."""
        return self.game.grid.full & ~(self.mover | self.last)

    def after_pass(self) -> "Position":
        """Return the position as if the side to move had passed, to find the opponent's threats."""
        return Position(self.game, self.board, OTHER[self.turn], self.last, self.mover, self.order)

    def as_line(self) -> str:
        """Return the text that names the position to a program, such as `XX..O.... O`.

        In a game that keeps the order of its marks, that follows: `XX..O.... O 0,4,1`.
        """
        line = f"{self.board} {self.turn}"
        return f"{line} {','.join(map(str, self.order))}" if self.game.keeps_order else line


class StatedMove(NamedTuple):
    """A move as a user states it, before it is known to be legal."""

    action: int
    player: Player | None = None  # who is said to play it
    source: int | None = None  # the cell that it is said to empty


class Ending(NamedTuple):
    """Whether a game is over and, if it was won, by whom and on which line."""

    status: Status
    winner: Player | None = None
    line: tuple[int, ...] = ()  # every cell of every completed line


PLAYING = Ending("playing")


class Game(ABC):
    """The rules of one game. There is a single instance for each game's name."""

    name: str
    rule: str  # in a sentence, for a player
    slots: int  # how many places its table has for positions
    slot: Callable[[Position], int]  # a position's place in the table
    line_wins = True  # in misère a line loses
    fills_board = True  # each move adds a mark for good, so no position comes back
    has_slides = False  # a player may choose a mark to move
    keeps_order = False  # it matters which marks are the oldest
    solver: Solver = "backward"
    has_independent_sides = False  # opts in to the shortcuts of `lone_side`

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.rows, self.cols, self.cells = grid.rows, grid.cols, grid.cells
        self.actions = grid.cells  # every action is below this
        self.is_large = grid.cells > MAX_SMALL_CELLS

    def start(self, first: Player = "X") -> Position:
        """Return the empty board, with `first` to move."""
        return Position(self, "." * self.cells, first, 0, 0)

    def moves(self, position: Position) -> list[int]:
        """Return the legal actions of a position in play, in ascending order."""
        return [index for index, cell in enumerate(position.board) if cell == "."]

    def slide_action(self, source: int, target: int) -> int:
        """Return the action that slides a mark from one cell to another."""
        return self.cells * (source + 1) + target

    def slide_source(self, action: int) -> int | None:
        """Return the cell that a slide starts from, or None if the action is not a slide."""
        return action // self.cells - 1 if action >= self.cells else None

    def target(self, action: int) -> int:
        """Return the cell that a move fills."""
        return action % self.cells

    def source(self, position: Position, action: int) -> int | None:
        """Return the cell that a move empties, or None if it only adds a mark."""
        return None

    def format_move(self, action: int, base: int) -> str:
        """Return a move as text, such as `4` or the slide `3-4`, with cells counted from `base`."""
        source, target = self.slide_source(action), self.target(action)
        return str(target + base) if source is None else f"{source + base}-{target + base}"

    def result_move(self, action: int, base: int) -> int | str:
        """Return a move for a result row: its action if `base` is 0, else its square or `4-5`."""
        is_text = base and self.slide_source(action) is not None
        return self.format_move(action, base) if is_text else action + base

    def result_columns(self, names: Iterable[str]) -> list[str]:
        """Return the names of result columns, without `order` unless the game keeps one."""
        return [name for name in names if name != "order" or self.keeps_order]

    def describe_moves(self, actions: Iterable[int]) -> str:
        """Return several moves of one position in words: `square 3 or 7`, or `4-1 or 4-5`."""
        actions = sorted(actions)
        if self.slide_source(actions[0]) is None:
            return describe_squares(actions, "or")
        return join_words([self.format_move(action, base=1) for action in actions], "or")

    def encode_move(self, position: Position, action: int) -> int:
        """Return the number below 31 that the table stores for a legal action."""
        return action

    def decode_move(self, position: Position, code: int) -> int:
        """Return the action for a number that `encode_move` gave."""
        return code

    def play(self, position: Position, action: int) -> Position:
        """Return the position after a legal action, which empties `source` and fills `target`."""
        board, turn, held, order = position.board, position.turn, position.mover, position.order
        source, target = self.source(position, action), self.target(action)
        if source is not None:
            board, held = f"{board[:source]}.{board[source + 1 :]}", held - (1 << source)
        board, held = f"{board[:target]}{turn}{board[target + 1 :]}", held + (1 << target)
        if self.keeps_order:
            order = (*[index for index in order if index != source], target)
        return Position(self, board, OTHER[turn], position.last, held, order)

    def slots_after(self, position: Position) -> dict[int, int]:
        """Return the slot that each legal action leads to, in ascending order of action."""
        return {action: self.slot(self.play(position, action)) for action in self.moves(position)}

    def allows(self, position: Position, move: StatedMove) -> bool:
        """Return whether a move is legal in a position in play, and all that it states is true."""
        return (
            move.action in self.moves(position)
            and move.player in (None, position.turn)
            and move.source in (None, self.source(position, move.action))
        )

    def positions(self, starters: Sequence[Player] = ("X",)) -> Iterator[Position]:
        """Yield each position of the games that these players start, in order of plies played."""
        return self.reachable(map(self.start, starters))

    def reachable(self, starts: Iterable[Position]) -> Iterator[Position]:
        """Yield every position that play reaches from these. They are all kept in memory."""
        found = list(starts)
        seen = set(found)
        for position in found:  # which grows as we go
            yield position
            if self.ending(position) is PLAYING:
                for action in self.moves(position):
                    if (after := self.play(position, action)) not in seen:
                        seen.add(after)
                        found.append(after)

    def ending(self, position: Position) -> Ending:
        """Return whether the position is in play, won or drawn."""
        if lines := self.grid.completed_lines(position.last):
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
        """Return the position for a board, or raise an error that says why no game reaches it."""
        x, o = marks_of(board)
        x_lines, o_lines = self.grid.completed_lines(x), self.grid.completed_lines(o)
        counts = MarkCounts(x.bit_count(), o.bit_count(), bool(x_lines), bool(o_lines))
        turn = self.side_to_move(counts, first, turn)
        lines = x_lines or o_lines
        if lines and not reduce(and_, lines):
            raise ImpossibleBoard(
                f"{OTHER[turn]} has lines with no cell in common, but one line ends the game.",
                problem="separate_lines",
            )
        mover, last = (x, o) if turn == "X" else (o, x)
        return self.apply_order(Position(self, board, turn, mover, last), order)

    def position_from_sets(
        self, turn: Player, mover: int, last: int, order: tuple[int, ...]
    ) -> Position:
        """Return the position in which the sides hold these cells. Nothing is checked."""
        marks = dict.fromkeys(indexes(mover), turn) | dict.fromkeys(indexes(last), OTHER[turn])
        board = "".join([marks.get(index, ".") for index in range(self.cells)])
        return Position(self, board, turn, mover, last, order)

    def apply_order(self, position: Position, order: Sequence[int] | None) -> Position:
        """Return the position with the given order of marks, oldest first, after checking it."""
        if order is not None:
            fix = "Leave out ", Parameter("order"), ", or pass ", Parameter("game", "3x3-vanishing")
            raise BadParameter(f"In {self.name} no mark is older than another. ", *fix, ".")
        return position

    def side_to_move(self, counts: MarkCounts, first: Player | None, turn: Player | None) -> Player:
        """Return who moves next, judging by the counts of marks and by what the user said."""
        return turn_from_counts(counts, first, turn, cells=self.cells, line_wins=self.line_wins)

    @abstractmethod
    def draw_plies(self, position: Position) -> int:
        """Return how many more moves are played if the game is drawn."""

    def threats(self, position: Position) -> dict[int, int]:
        """Return a map from each cell where the side to move could complete a line to that line."""
        found: dict[int, int] = {}
        for action in self.moves(position):
            if lines := self.grid.completed_lines(self.play(position, action).last):
                found[self.target(action)] = lines[0]
        return found

    def forks(self, position: Position) -> list[int]:
        """Return the cells where the side to move, which has no threat yet, could make two."""
        targets = set()
        for action in self.moves(position):
            after = self.play(position, action)
            if self.ending(after) is PLAYING and len(self.threats(after.after_pass())) > 1:
                targets.add(self.target(action))
        return sorted(targets)

    def symmetric_views(
        self, position: Position, action: int | None
    ) -> Iterator[tuple[Position, int | None]]:
        """Yield each rotation and reflection of a position, with that of an action in it."""
        source = None if action is None else self.slide_source(action)
        for symmetry in self.grid.symmetries:
            mover = cell_set(map(symmetry.index, indexes(position.mover)))
            last = cell_set(map(symmetry.index, indexes(position.last)))
            order = tuple(map(symmetry.index, position.order))
            moved = None if action is None else symmetry.index(self.target(action))
            if moved is not None and source is not None:
                moved = self.slide_action(symmetry.index(source), moved)
            yield self.position_from_sets(position.turn, mover, last, order), moved

    def tie_breaks(self, position: Position) -> dict[int, tuple[bool, int]]:
        """Return each action's rank among equal moves: blocks first, then cells on more lines."""
        blocks, lines = self.threats(position.after_pass()), self.grid.lines_through
        targets = {action: self.target(action) for action in self.moves(position)}
        return {action: (cell in blocks, len(lines[cell])) for action, cell in targets.items()}

    def with_size(self, rows: int, cols: int) -> "list[Game]":
        """Return the games that a player of this one may mean by a board of another size."""
        return []
