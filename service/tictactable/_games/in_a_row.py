"""K in a row: each move fills an empty cell for good, so an action is that cell's index."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import combinations, product
from typing import final

from tictactable._errors import BadParameter, ImpossibleBoard
from tictactable._games.game import Game, Position
from tictactable._games.grid import MAX_CELLS, MAX_SMALL_CELLS, MIN_SIDE, Grid, indexes
from tictactable._games.indexing import Indexing, last_count
from tictactable._games.turns import OTHER, Player

_LONGEST_USUAL_LINE = 4  # a longer line is so easy to block that people often play for this many


@final
class InARow(Game):
    """A game in which marks stay where they are put. In misère, a line loses.

    Its solver and its methods take shortcuts that hold only under these very rules, so a game with
    other rules is a subclass of `Game`, and never of this class.
    """

    solver = "layers"

    def __init__(self, grid: Grid, line_wins: bool) -> None:
        super().__init__(grid)
        self.line_wins = line_wins
        self.rule = f"{grid.k} in a row {'wins' if line_wins else 'loses'}."
        self.name = f"{grid.rows}x{grid.cols}"
        if grid.k != min(grid.rows, grid.cols):
            self.name += f"-k{grid.k}"
        if not line_wins:
            self.name += "-misere"
        self._indexing = Indexing(grid.cells, most_marks=grid.cells)
        self.slots, self.slot = self._indexing.slots, self._indexing.slot

    def play(self, position: Position, action: int) -> Position:
        board, turn = position.board, position.turn
        board = f"{board[:action]}{turn}{board[action + 1 :]}"
        return Position(self, board, OTHER[turn], position.last, position.mover | 1 << action)

    def slots_after(self, position: Position) -> dict[int, int]:
        return self._indexing.slots_after_placing(position)

    def positions(self, starters: Sequence[Player] = ("X",)) -> Iterator[Position]:
        """Yield the positions by enumerating boards, since a large game's do not fit in memory."""
        for count, first in product(range(self.cells + 1), starters):
            mover, last = (OTHER[first], first) if count % 2 else (first, OTHER[first])
            # A drawn board with equal counts is the same whoever started.
            repeats_draws = first != starters[0] and count == self.cells and count % 2 == 0
            for occupied in combinations(range(self.cells), count):
                for held in combinations(occupied, last_count(count)):
                    cells = dict.fromkeys(occupied, mover) | dict.fromkeys(held, last)
                    board = "".join([cells.get(index, ".") for index in range(self.cells)])
                    with suppress(ImpossibleBoard):
                        position = self.position(board, first, turn=None)
                        if not (repeats_draws and self.ending(position).status == "drawn"):
                            yield position

    def draw_plies(self, position: Position) -> int:
        return position.board.count(".")

    def threats(self, position: Position) -> dict[int, int]:
        found: dict[int, int] = {}
        mover, last = position.mover, position.last
        for line in self.grid.lines:
            if not line & last and (missing := line & ~mover).bit_count() == 1:
                found.setdefault(missing.bit_length() - 1, line)
        return found

    def forks(self, position: Position) -> list[int]:
        """Return the cells that belong to two different pairs, each of which completes a line."""
        gaps = {line & ~position.mover for line in self.grid.lines if not line & position.last}
        once = twice = 0
        for gap in gaps:
            if gap.bit_count() == 2:
                twice |= once & gap
                once |= gap
        return indexes(twice)

    def with_size(self, rows: int, cols: int) -> list[Game]:
        """Keep a K that was chosen. Else offer the default, and a shorter line if that is long."""
        k, default = self.grid.k, min(rows, cols)
        keeps_k = k != min(self.rows, self.cols) and k <= max(rows, cols)
        lengths = [k] if keeps_k else dict.fromkeys([default, min(default, _LONGEST_USUAL_LINE)])
        try:
            return [in_a_row(rows, cols, length, self.line_wins) for length in lengths]
        except BadParameter:
            return []


@cache  # one object for each game
def in_a_row(rows: int, cols: int, k: int, line_wins: bool, /) -> InARow:
    """Return the game of this size, after checking that it is within the limits."""
    if min(rows, cols) < MIN_SIDE or rows * cols > MAX_CELLS:
        raise BadParameter(
            f"{rows}x{cols} is outside the limit: a game has at least {MIN_SIDE} rows and "
            f"{MIN_SIDE} columns, and at most {MAX_CELLS} cells."
        )
    if not line_wins and rows * cols > MAX_SMALL_CELLS:
        raise BadParameter(
            f"{rows}x{cols} is outside the limit for misère, where a game has at most "
            f"{MAX_SMALL_CELLS} cells. Choose a smaller board, or leave out -misere."
        )
    if not MIN_SIDE <= k <= max(rows, cols):
        raise BadParameter(
            f"K is {k}, but on {rows}x{cols} it must be from {MIN_SIDE} to {max(rows, cols)}."
        )
    return InARow(Grid(rows, cols, k), line_wins)
