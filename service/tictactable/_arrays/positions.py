"""`PositionArray`, the one interface to many positions and to what their table says about them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from copy import copy
from typing import NamedTuple, Self

import numpy as np

from tictactable._games import Game, Player, Position
from tictactable._table import cell_sets, vector
from tictactable._table.cell_sets import Bools, Ints
from tictactable._table.entry import WON

NO_CELL = -1
BLOCK = 32  # in a tie-break, a block outweighs any number of lines

_ROWS_AT_ONCE = 8_192
_LOWEST = np.int8(-WON - 1)  # below any score


class MoveArrays(NamedTuple):
    """The moves of many positions, with a row for each move and a column for each position.

    They lie this way round because NumPy is slow along a short last axis.
    """

    is_legal: Bools
    scores: Ints
    traps: Callable[[Bools], Ints]  # given a mask of the moves whose traps are wanted


def highest(values: Ints, among: Bools) -> Bools:
    """Return a mask of each position's moves that have the highest value, out of `among`."""
    heights = (values - _LOWEST) * among
    return np.asarray(among & (heights == heights.max(axis=0)))


class PositionArray(ABC):
    """Many positions of one game. Results mean nothing for a misordered or unreachable one.

    The methods that are written here suit a game that fills the board.
    """

    scores: Ints
    is_reachable: Bools
    is_playing: Bools

    def __init__(self, game: Game, mover: Ints, last: Ints, order: Ints) -> None:
        self.game, self.mover, self.last = game, mover, last
        self.is_misordered: Bools = np.asarray((order != NO_CELL).any(axis=1))

    def after(self, actions: Ints) -> tuple[Bools, Ints]:
        """Return which of the actions are legal, and the scores of the legal ones.

        `actions` has shape (n, k), or (1, k) for the same in each row. Both results are (n, k).
        """
        is_action = (actions >= 0) & (actions < self.game.actions)
        moves = self._moves(np.where(is_action, actions, 0).T)
        return moves.is_legal.T & is_action, moves.scores.T

    def at(self, row: int, turn: Player = "X") -> Position:
        """Return one of the positions, with `turn` as the name of its side to move."""
        order = tuple([index for index in self.orders(row).tolist() if index != NO_CELL])
        return self.game.position_from_sets(turn, int(self.mover[row]), int(self.last[row]), order)

    def chunks(self) -> Iterator[tuple[slice, Self]]:
        """Yield the positions in chunks, so that arrays of all their moves stay small."""
        for start in range(0, len(self.mover), _ROWS_AT_ONCE):
            rows, part = slice(start, start + _ROWS_AT_ONCE), copy(self)
            for name, value in vars(self).items():
                if isinstance(value, np.ndarray):  # each has an item for each position
                    setattr(part, name, value[rows])
            yield rows, part

    def actions(self) -> Ints:
        """Return each position's legal actions in order, mixed with some illegal ones.

        They lie as in `MoveArrays`, but there is just one column if all are alike.
        """
        return np.arange(self.game.cells, dtype=np.int8)[:, None]

    def moves(self) -> MoveArrays:
        """Return what the table says about each of the `actions`."""
        return self._moves(self.actions())

    def tie_breaks(self) -> Ints:
        """Return `Game.tie_breaks` as one number, for each legal one of the `actions`."""
        cells = 1 << self.actions().astype(np.int32)
        blocks = vector.threats(self.game, self.last, self.mover) & cells != 0
        lines = np.array([[len(each)] for each in self.game.grid.lines_through], np.int8)
        tie_breaks: Ints = blocks * np.int8(BLOCK) + lines
        return tie_breaks

    def orders(self, rows: int | slice = slice(None)) -> Ints:
        """Return the rows' marked cells, oldest first and padded, if the game keeps an order."""
        return np.empty((len(self.mover), 0), np.int8)[rows]

    def draw_plies(self) -> Ints:
        """Return how many more moves each game has if it is drawn."""
        plies: Ints = self.game.cells - np.bitwise_count(self.mover | self.last)
        return plies

    @abstractmethod
    def table_moves(self) -> Ints:
        """Return the action that the table plays in each position in play."""

    @abstractmethod
    def _moves(self, actions: Ints) -> MoveArrays:
        """Return what the table says about these actions, which lie as in `MoveArrays`."""

    def _can_take(self, cells: Ints) -> Bools:
        """Return whether the mover may take each cell, which is given as a set of one."""
        is_empty = cells & (self.mover | self.last) == 0
        return np.asarray(is_empty & ~cell_sets.has_line(self.game, self.last))
