"""Arrays of positions, with their slots and their moves, worked out with no loop over rows."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tictactable._games import Game, Player, Position
from tictactable._table import vector
from tictactable._table.backward import game_graph
from tictactable._table.entry import FIELD
from tictactable._table.vector import Bools, Ints, cell_sets

_ROWS_AT_ONCE = 8_192
_BLOCK = 32  # in a tie-break, a block outweighs any number of lines

NO_SLOT = NO_CELL = -1


class MoveArrays(NamedTuple):
    """The moves of many positions, with a row for each move and a column for each position.

    They lie this way round because NumPy is slow along a short last axis.
    """

    actions: Ints  # just one column, if all are alike
    is_legal: Bools
    slots: Ints


class PositionArray(ABC):
    """Many positions of one game. Results mean nothing for a misordered or unreachable one."""

    slots: Ints
    is_misordered: Bools  # its order is wrong, or is missing and needed

    def __init__(self, game: Game, mover: Ints, last: Ints) -> None:
        self.game, self.mover, self.last = game, mover, last

    def after(self, actions: Ints) -> tuple[Bools, Ints]:
        """Return which of the actions are legal, and the slots that the legal ones lead to.

        `actions` has shape (n, k), or (1, k) for the same in each row. Both results are (n, k).
        """
        is_action = (actions >= 0) & (actions < self.game.actions)
        is_legal, slots = self._after(np.where(is_action, actions, 0).T)
        return is_legal.T & is_action, slots.T

    def at(self, row: int, turn: Player = "X") -> Position:
        """Return one of the positions, with `turn` as the name of its side to move."""
        order = tuple([index for index in self.orders(row).tolist() if index != NO_CELL])
        return self.game.position_from_sets(turn, int(self.mover[row]), int(self.last[row]), order)

    def chunks(self) -> Iterator[tuple[slice, "PositionArray"]]:
        """Yield the positions in chunks, so that arrays of all their moves stay small."""
        for start in range(0, len(self.slots), _ROWS_AT_ONCE):
            rows, part = slice(start, start + _ROWS_AT_ONCE), copy(self)
            part.mover, part.last = self.mover[rows], self.last[rows]
            part.slots, part.is_misordered = self.slots[rows], self.is_misordered[rows]
            yield rows, part

    @abstractmethod
    def moves(self) -> MoveArrays:
        """Return each position's legal moves in order of action, mixed with some illegal ones."""

    @abstractmethod
    def tie_breaks(self) -> Ints:
        """Return `Game.tie_breaks` as one number, for each legal move that `moves` gives."""

    @abstractmethod
    def decode_moves(self, codes: Ints) -> Ints:
        """Return the action for each position's stored move code."""

    @abstractmethod
    def orders(self, rows: int | slice = slice(None)) -> Ints:
        """Return the rows' marked cells, oldest first and padded, if the game keeps an order."""

    @abstractmethod
    def draw_plies(self) -> Ints:
        """Return how many more moves each game has if it is drawn."""

    @abstractmethod
    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        """Do the work of `after`, on arrays that have a column for each position."""


def position_array(game: Game, mover: Ints, last: Ints, order: Ints) -> PositionArray:
    """Return the positions with these cells, which must have passed `Game.side_to_move`.

    `mover` and `last` are the cell sets of the side to move and of the side that has just moved.
    `order` has a row for each position, padded with `NO_CELL`.
    """
    return (_ComputedPositions if game.fills_board else _IndexedPositions)(game, mover, last, order)


class _ComputedPositions(PositionArray):
    """Positions of a game that fills the board, whose slots come from a formula."""

    def __init__(self, game: Game, mover: Ints, last: Ints, order: Ints) -> None:
        super().__init__(game, mover, last)
        self.slots = vector.slots(game, mover, last)
        self.is_misordered = np.asarray((order != NO_CELL).any(axis=1))

    def decode_moves(self, codes: Ints) -> Ints:
        return codes

    def draw_plies(self) -> Ints:
        plies: Ints = self.game.cells - np.bitwise_count(self.mover | self.last)
        return plies

    def moves(self) -> MoveArrays:
        actions = np.arange(self.game.cells, dtype=np.int8)[:, None]
        return MoveArrays(actions, *self._after(actions))

    def tie_breaks(self) -> Ints:
        cells = 1 << np.arange(self.game.cells, dtype=np.int32)[:, None]
        blocks = vector.threats(self.game, self.last, self.mover) & cells != 0
        lines = np.array([[len(each)] for each in self.game.grid.lines_through], np.int8)
        tie_breaks: Ints = blocks * np.int8(_BLOCK) + lines
        return tie_breaks

    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        mover, last = self.mover, self.last
        cell = 1 << actions.astype(np.int32)
        is_legal = (cell & (mover | last) == 0) & ~cell_sets(self.game).has_line.take(last)
        return is_legal, vector.slots_after(self.game, mover, last, cell) * is_legal

    def orders(self, rows: int | slice = slice(None)) -> Ints:
        return np.empty((len(self.slots), 0), np.int8)[rows]


class _IndexedPositions(PositionArray):
    """Positions of a small game, whose slots are found in a `PositionIndex`."""

    def __init__(self, game: Game, mover: Ints, last: Ints, order: Ints) -> None:
        super().__init__(game, mover, last)
        self._index = _position_index(game)
        found = self._index.find(mover, last, order)
        self.is_misordered = found == NO_SLOT
        self.slots = np.where(self.is_misordered, game.slot(game.start()), found)

    def decode_moves(self, codes: Ints) -> Ints:
        return self._index.actions_by_code[self.slots, codes]

    def draw_plies(self) -> Ints:
        return self._index.draw_plies[self.slots]

    def moves(self) -> MoveArrays:
        actions = self._index.moves.take(self.slots, axis=1)
        children = self._index.moves_children.take(self.slots, axis=1)
        return MoveArrays(actions, children != NO_SLOT, children.clip(0))

    def tie_breaks(self) -> Ints:
        """Return the tie-breaks. They are slow to work out, so each is stored on first use."""
        tie_breaks, is_known = self._index.tie_breaks, self._index.has_tie_breaks
        new = np.flatnonzero(~is_known.take(self.slots) & ~self.is_misordered)
        for slot, row in dict(zip(self.slots[new].tolist(), new.tolist(), strict=True)).items():
            position = self.at(row)
            for nth, (blocks, lines) in enumerate(self.game.tie_breaks(position).values()):
                tie_breaks[nth, slot] = blocks * _BLOCK + lines
            is_known[slot] = True
        return tie_breaks.take(self.slots, axis=1)

    def _after(self, actions: Ints) -> tuple[Bools, Ints]:
        children = self._index.children[self.slots, actions]
        return children != NO_SLOT, children.clip(0)

    def orders(self, rows: int | slice = slice(None)) -> Ints:
        return self._index.orders.take(self.slots[rows], axis=0)


class PositionIndex:
    """Every position of a small game, with its order and its moves, in arrays indexed by slot."""

    def __init__(self, game: Game) -> None:
        self._game = game
        nodes = game_graph(game)
        self._longest = max(len(node.position.order) for node in nodes.values())
        self.orders: Ints = np.full((game.slots, self._longest), NO_CELL, np.int8)
        self.children: Ints = np.full((game.slots, game.actions), NO_SLOT, np.int32)
        self.actions_by_code: Ints = np.zeros((game.slots, FIELD + 1), np.int8)
        self.draw_plies: Ints = np.zeros(game.slots, np.int8)
        for slot, (position, children) in nodes.items():
            self.orders[slot, : len(position.order)] = position.order
            self.draw_plies[slot] = game.draw_plies(position)
            for action, child in children.items():
                self.children[slot, action] = child
                self.actions_by_code[slot, game.encode_move(position, action)] = action

        # For each slot, a column of its legal actions, padded with illegal ones to equal length.
        most = max(len(node.children) for node in nodes.values())
        moves = np.argsort(self.children == NO_SLOT, axis=1, kind="stable")[:, :most]
        self.moves: Ints = moves.T.astype(np.int8, order="C")
        self.moves_children: Ints = np.take_along_axis(self.children, moves, axis=1).T.copy()
        self.tie_breaks: Ints = np.zeros_like(self.moves)  # filled as they are needed
        self.has_tie_breaks = np.zeros(game.slots, bool)

        slots = np.array(list(nodes))
        mover = np.array([node.position.mover for node in nodes.values()])
        last = np.array([node.position.last for node in nodes.values()])
        ordered = self._keys(mover, last, self.orders[slots])
        # A board that stands for only one position is found with no order too.
        no_order = self.orders[slots, :0]
        boards, places, counts = np.unique(
            self._keys(mover, last, no_order), return_index=True, return_counts=True
        )
        keys = np.concatenate([ordered, boards[counts == 1]])
        self._sorted_keys, firsts = np.unique(keys, return_index=True)
        self._slots = np.concatenate([slots, slots[places[counts == 1]]])[firsts]

    def find(self, mover: Ints, last: Ints, order: Ints) -> Ints:
        """Return the slot of each position, or `NO_SLOT` if no game reaches it in that order.

        The order may be left out if only one position has that board.
        """
        keys = self._keys(mover, last, order)
        places = np.searchsorted(self._sorted_keys, keys).clip(max=len(self._slots) - 1)
        fits_a_key = np.count_nonzero(order != NO_CELL, axis=1) <= self._longest
        is_found = fits_a_key & (self._sorted_keys[places] == keys)
        return np.where(is_found, self._slots[places], NO_SLOT)

    def _keys(self, mover: Ints, last: Ints, order: Ints) -> Ints:
        """Return a number that identifies each position.

        It combines both sides' cells with each side's marks from oldest to newest.
        """
        base = self._game.cells + 1
        movers, lasts = np.zeros((2, len(mover)), np.int64)
        for cell in order.T:
            is_cell = cell != NO_CELL
            is_movers = mover >> cell.clip(0) & 1 == 1
            movers = np.where(is_cell & is_movers, movers * base + cell + 1, movers)
            lasts = np.where(is_cell & ~is_movers, lasts * base + cell + 1, lasts)
        board = mover.astype(np.int64) << self._game.cells | last
        queues = base**self._longest
        keys: Ints = (board * queues + movers) * queues + lasts
        return keys


_position_index = lru_cache(maxsize=4)(PositionIndex)
