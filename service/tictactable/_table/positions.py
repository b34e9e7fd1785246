"""Arrays of positions: their slots, and the slots after an action, with no loop over rows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from tictactable._games import Game, Position, indexes
from tictactable._table import vector
from tictactable._table.listing import NO_CELL, NO_SLOT, Listing
from tictactable._table.vector import Bools, Ints, cell_sets

_listing = lru_cache(maxsize=4)(Listing)


class Positions(ABC):
    """A row for each position. A row that is misordered, or unreachable, has no true answers."""

    slots: Ints
    is_misordered: Bools  # its order is wrong, or is missing and needed

    def __init__(self, game: Game, mover: Ints, last: Ints) -> None:
        self.game, self.mover, self.last = game, mover, last

    def after(self, actions: Ints) -> tuple[Bools, Ints]:
        """Which actions are legal, and the slots that those lead to. Any number may be asked about.

        `actions` has shape (n, k), or (1, k) for the same in each row. Both results are (n, k).
        """
        is_action = (actions >= 0) & (actions < self.game.actions)
        is_legal, slots = self._after(np.where(is_action, actions, 0))
        return is_legal & is_action, slots

    def each(self, rows: Bools) -> Iterator[Position]:
        """These rows one by one, with the mover as X, which changes no move."""
        for row in np.flatnonzero(rows).tolist():
            mover, last = int(self.mover[row]), int(self.last[row])
            marks = dict.fromkeys(indexes(mover), "X") | dict.fromkeys(indexes(last), "O")
            board = "".join(marks.get(index, ".") for index in range(self.game.cells))
            yield Position(self.game, board, "X", mover, last, self._order(row))

    @abstractmethod
    def coded_moves(self, codes: Ints) -> Ints:
        """`Game.coded_move`, for a code in each row."""

    @abstractmethod
    def draw_plies(self) -> Ints:
        """`Game.draw_plies`."""

    @abstractmethod
    def _after(self, actions: Ints) -> tuple[Bools, Ints]: ...

    @abstractmethod
    def _order(self, row: int) -> tuple[int, ...]: ...


def positions_of(game: Game, mover: Ints, last: Ints, order: Ints) -> Positions:
    """`Game.side_to_move` must have passed each row. `order` is (n, k), padded with `NO_CELL`."""
    return (_Computed if game.fills_board else _Listed)(game, mover, last, order)


class _Computed(Positions):
    """Where each move adds a mark, a formula gives the slot, however large the game."""

    def __init__(self, game: Game, mover: Ints, last: Ints, order: Ints) -> None:
        super().__init__(game, mover, last)
        self.slots = vector.slots(game, mover, last)
        self.is_misordered = np.asarray((order != NO_CELL).any(axis=1))

    def coded_moves(self, codes: Ints) -> Ints:
        return codes

    def draw_plies(self) -> Ints:
        plies: Ints = self.game.cells - np.bitwise_count(self.mover | self.last)
        return plies

    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        mover, last = self.mover[:, None], self.last[:, None]
        cell = 1 << actions.astype(np.int32)
        is_legal = (cell & (mover | last) == 0) & ~cell_sets(self.game).has_line.take(last)
        replies = np.where(is_legal, last, 0), np.where(is_legal, mover | cell, 0)
        return is_legal, vector.slots(self.game, *replies)

    def _order(self, row: int) -> tuple[int, ...]:
        return ()


class _Listed(Positions):
    """Any game that is small enough to list."""

    def __init__(self, game: Game, mover: Ints, last: Ints, order: Ints) -> None:
        super().__init__(game, mover, last)
        self._listing = _listing(game)
        found = self._listing.find(mover, last, order)
        self.is_misordered = found == NO_SLOT
        self.slots = np.where(self.is_misordered, game.slot(game.start()), found)

    def coded_moves(self, codes: Ints) -> Ints:
        return self._listing.coded_moves[self.slots, codes]

    def draw_plies(self) -> Ints:
        return self._listing.draw_plies[self.slots]

    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        children = self._listing.children[self.slots[:, None], actions]
        return children != NO_SLOT, children.clip(0)

    def _order(self, row: int) -> tuple[int, ...]:
        order = self._listing.orders[self.slots[row]].tolist()
        return tuple([index for index in order if index != NO_CELL])
