"""Vanishing marks: a side's fourth mark removes its oldest. An action is the cell to fill."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from math import perm

from tictactable._errors import BadOrder, Parameter, join_words
from tictactable._games.game import Position
from tictactable._games.grid import indexes
from tictactable._games.three_marks import MARKS, OR_SEND_MOVES, ThreeMarks
from tictactable._games.turns import order_of_play


class Vanishing(ThreeMarks):
    """The game in which a side's fourth mark removes its oldest."""

    name = "3x3-vanishing"
    rule = (
        "3 in a row wins. When you place a fourth mark, your oldest vanishes, "
        "and only then do lines count."
    )
    keeps_order = True

    def __init__(self, *, has_independent_sides: bool = False) -> None:
        super().__init__(has_independent_sides=has_independent_sides)
        # A position is its `order`. As in `Indexing`, those with the most marks come first.
        sizes = [perm(self.cells, count) for count in range(2 * MARKS + 1)]
        self._starts = [sum(sizes[count + 1 :]) for count in range(len(sizes))]
        slot_of = cache(self._slot_of_order)  # there are 79,210 orders
        self.slots, self.slot = sum(sizes), lambda position: slot_of(position.order)

    def _slot_of_order(self, order: tuple[int, ...]) -> int:
        """Return a position's slot: the rank of its order among all sequences of that length."""
        unused, rank = list(range(self.cells)), 0
        for index in order:
            rank = rank * len(unused) + unused.index(index)
            unused.remove(index)
        return self._starts[len(order)] + rank

    def source(self, position: Position, action: int) -> int | None:
        if position.mover.bit_count() == MARKS:
            for index in position.order:
                if position.board[index] == position.turn:
                    return index
        return None

    def apply_order(self, position: Position, order: Sequence[int] | None) -> Position:
        marked = indexes(position.mover | position.last)
        if order is None and position.last.bit_count() > 1:
            raise BadOrder(
                "The board does not show which marks are oldest. List the marked cells, oldest "
                "first, as in ",
                Parameter("order", ",".join(map(str, marked))),
                *OR_SEND_MOVES,
            )
        order = marked if order is None else order
        if sorted(order) != marked:
            cells = f"Those are {join_words(marked)}" if marked else "There are none"
            raise BadOrder(
                Parameter("order"),
                f" must list each marked cell of {position.board} once, counted from 0. {cells}.",
            )
        # Users need only order each side's own marks, so rebuild the order of play.
        movers = [index for index in order if position.board[index] == position.turn]
        others = [index for index in order if index not in movers]
        return replace(position, order=order_of_play(movers, others))
