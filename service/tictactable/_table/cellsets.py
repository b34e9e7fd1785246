"""Facts about every set of cells at once, as arrays that a set indexes."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game

Ints = NDArray[np.int32]


class CellSets:
    def __init__(self, game: Game) -> None:
        self.every = np.arange(1 << game.cells, dtype=np.int32)
        sizes = np.bitwise_count(self.every)
        self.of_size = [self.every[sizes == size] for size in range(game.cells + 1)]
        self.rank = np.empty_like(self.every)
        for sets in self.of_size:
            self.rank[sets] = np.arange(len(sets))

        self.has_line = np.zeros(len(self.every), dtype=bool)
        shared = np.full_like(self.every, game.full)
        for line in game.lines:
            complete = self.every & line == line
            self.has_line |= complete
            shared[complete] &= line
        self.lines_share_a_cell = shared != 0  # true too of a set with no line


cell_sets = lru_cache(maxsize=4)(CellSets)
