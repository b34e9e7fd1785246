"""Arrays of positions: their slots, and the slots after an action, with no loop over rows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tictactable._games import OTHER, Game, Player, Position, indexes
from tictactable._table import vector
from tictactable._table.listing import NO_CELL, NO_SLOT, Listing
from tictactable._table.vector import Bools, Ints, cell_sets

_listing = lru_cache(maxsize=4)(Listing)
_ROWS_AT_ONCE = 8_192
_BLOCK = 32  # in a liking, a block outweighs any number of lines


class Moves(NamedTuple):
    """Each has a column for each position, since NumPy is slow along a short last axis."""

    actions: Ints  # just one column, if all are alike
    is_legal: Bools
    slots: Ints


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
        is_legal, slots = self._after(np.where(is_action, actions, 0).T)
        return is_legal.T & is_action, slots.T

    def at(self, row: int, turn: Player = "X") -> Position:
        """One row. Which side the mover is changes no move."""
        mover, last = int(self.mover[row]), int(self.last[row])
        marks = dict.fromkeys(indexes(mover), turn) | dict.fromkeys(indexes(last), OTHER[turn])
        board = "".join(marks.get(index, ".") for index in range(self.game.cells))
        return Position(self.game, board, turn, mover, last, self._order(row))

    def parts(self) -> Iterator[tuple[slice, "Positions"]]:
        """Runs of rows, short enough that arrays of all their moves stay small."""
        for start in range(0, len(self.slots), _ROWS_AT_ONCE):
            rows, part = slice(start, start + _ROWS_AT_ONCE), copy(self)
            part.mover, part.last = self.mover[rows], self.last[rows]
            part.slots, part.is_misordered = self.slots[rows], self.is_misordered[rows]
            yield rows, part

    @abstractmethod
    def moves(self) -> Moves:
        """Every legal move of each row, by ascending action, among some that are not legal."""

    @abstractmethod
    def likings(self) -> Ints:
        """`Game.liking` as one number, for each legal move of `moves`."""

    @abstractmethod
    def coded_moves(self, codes: Ints) -> Ints:
        """`Game.coded_move`, for a code in each row."""

    @abstractmethod
    def draw_plies(self) -> Ints:
        """`Game.draw_plies`."""

    @abstractmethod
    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        """`after`, with a column for each position."""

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

    def moves(self) -> Moves:
        actions = np.arange(self.game.cells, dtype=np.int8)[:, None]
        return Moves(actions, *self._after(actions))

    def likings(self) -> Ints:
        cells = 1 << np.arange(self.game.cells, dtype=np.int32)[:, None]
        blocks = vector.threats(self.game, self.last, self.mover) & cells != 0
        lines = np.array([[len(each)] for each in self.game.grid.lines_through], np.int8)
        likings: Ints = blocks * np.int8(_BLOCK) + lines
        return likings

    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        mover, last = self.mover, self.last
        cell = 1 << actions.astype(np.int32)
        is_legal = (cell & (mover | last) == 0) & ~cell_sets(self.game).has_line.take(last)
        return is_legal, vector.slots_after(self.game, mover, last, cell) * is_legal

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

    def moves(self) -> Moves:
        actions = self._listing.moves.take(self.slots, axis=1)
        children = self._listing.moves_children.take(self.slots, axis=1)
        return Moves(actions, children != NO_SLOT, children.clip(0))

    def likings(self) -> Ints:
        """The game is slow to say, so it is asked only about the positions that come, once."""
        likings, is_liked = self._listing.likings, self._listing.has_likings
        new = np.flatnonzero(~is_liked.take(self.slots) & ~self.is_misordered)
        for slot, row in dict(zip(self.slots[new].tolist(), new.tolist(), strict=True)).items():
            position = self.at(row)
            for nth, action in enumerate(self.game.moves(position)):
                blocks, lines = self.game.liking(position, action)
                likings[nth, slot] = blocks * _BLOCK + lines
            is_liked[slot] = True
        return likings.take(self.slots, axis=1)

    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        children = self._listing.children[self.slots, actions]
        return children != NO_SLOT, children.clip(0)

    def _order(self, row: int) -> tuple[int, ...]:
        order = self._listing.orders[self.slots[row]].tolist()
        return tuple([index for index in order if index != NO_CELL])
