"""Lists every position of a game with rules of its own, so that arrays of them can be looked up."""

from functools import lru_cache

import numpy as np

from tictactable._arrays.positions import NO_CELL
from tictactable._games import Game
from tictactable._table.backward import game_graph
from tictactable._table.cell_sets import Ints
from tictactable._table.entry import FIELD

NO_SLOT = -1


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


position_index = lru_cache(maxsize=4)(PositionIndex)
