"""Vanishing marks: a side's fourth mark removes its oldest. An action is the cell to fill."""

from collections.abc import Sequence
from math import perm

from tictactable._errors import BadParameter, Setting, listed
from tictactable._games.game import Position
from tictactable._games.grid import indexes
from tictactable._games.three_marks import MARKS, OR_SEND_MOVES, ThreeMarks


class Vanishing(ThreeMarks):
    keeps_order = True

    def __init__(self) -> None:
        super().__init__(
            "3x3-vanishing",
            "3 in a row wins. When you place a fourth mark, your oldest vanishes, "
            "and only then do lines count.",
        )
        # A position is its `order`. As in `Indexing`, those with the most marks come first.
        sizes = [perm(self.cells, marks) for marks in range(2 * MARKS + 1)]
        self._starts = [sum(sizes[marks + 1 :]) for marks in range(len(sizes))]
        self.slots, self.slot = sum(sizes), self._slot

    def _slot(self, position: Position) -> int:
        unlisted, rank = list(range(self.cells)), 0
        for index in position.order:
            rank = rank * len(unlisted) + unlisted.index(index)
            unlisted.remove(index)
        return self._starts[len(position.order)] + rank

    def source(self, position: Position, action: int) -> int | None:
        if position.mover.bit_count() == MARKS:
            for index in position.order:
                if position.board[index] == position.turn:
                    return index
        return None

    def ordered(self, position: Position, order: Sequence[int] | None) -> Position:
        marked = indexes(position.mover | position.last)
        if order is None and position.last.bit_count() > 1:
            raise BadParameter(
                "The board does not show which marks are oldest. List the marked cells, oldest "
                "first, as in ",
                Setting("order", ",".join(map(str, marked))),
                *OR_SEND_MOVES,
            )
        order = marked if order is None else order
        if sorted(order) != marked:
            cells = f"Those are {listed(marked)}" if marked else "There are none"
            raise BadParameter(
                Setting("order"),
                f" must list each marked cell of {position.board} once, counted from 0. {cells}.",
            )
        # Only the order within each side was promised. The last player's mark is the newest.
        movers = [index for index in order if position.board[index] == position.turn]
        lasts = [index for index in order if index not in movers]
        played = list(order)
        played[-1::-2], played[-2::-2] = lasts[::-1], movers[::-1]
        return Position(
            self, position.board, position.turn, position.mover, position.last, tuple(played)
        )
