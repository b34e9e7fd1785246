"""Finds the lines and the threats in whole rows of a group (see `Indexing`) at once.

The positions of a row have the same cells occupied, and differ in who holds which. So a fact such
as "the mover holds this cell" is a *mask*: a string of bits, one for each column, packed eight to
a byte. The mask of the columns in which a side holds a line is then the AND of its cells' masks.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game, indexes
from tictactable._table.cell_sets import Ints

Masks = NDArray[np.uint8]


def holding_masks(holdings: Ints, filled: int) -> Masks:
    """Return, for each of the `filled` marks, the mask of the columns in which a side holds it.

    `holdings` has that side's set of marks for each column. One more mask, of every column, ends
    the result.
    """
    masks = [np.packbits((holdings >> nth & 1).astype(bool)) for nth in range(filled)]
    return np.array([*masks, np.packbits(np.ones(len(holdings), bool))])


def rows_and_columns(masks: Masks) -> tuple[Ints, Ints]:
    """Return the row and the column of each bit that is set, in order."""
    places = np.flatnonzero(np.unpackbits(masks).view(bool))
    row = places // (8 * masks.shape[1])
    return row, places - row * (8 * masks.shape[1])


class SideInRows:
    """One side's marks in some rows. `holding` is what `holding_masks` returns for that side."""

    def __init__(self, game: Game, occupied: Ints, holding: Masks) -> None:
        self._game, self._holding = game, holding
        self._empty = game.grid.full ^ occupied
        self._filled, self._shape = len(holding) - 1, (len(occupied), holding.shape[1])
        cells = 1 << np.arange(game.cells)[:, None]
        marks_before = np.bitwise_count(occupied & cells - 1)
        # By cell and row. An empty cell is in nobody's way, so it gets the mask of every column.
        self._mask_numbers = np.where(occupied & cells, marks_before, self._filled)

    def has_line(self) -> Masks:
        """Return, for each row, where the side has a whole line."""
        found = np.zeros(self._shape, np.uint8)
        for _line, rows, is_held in self._lines_with(empty_cells=0):
            found[rows] |= is_held
        return found

    def has_separate_lines(self) -> Masks:
        """Return, for each row, where the side has lines that no one move could have completed."""
        grid = self._game.grid
        has_line_without = np.zeros((grid.cells, *self._shape), np.uint8)  # by cell
        for line, rows, is_held in self._lines_with(empty_cells=0):
            for cell in indexes(grid.full ^ line):
                has_line_without[cell, rows] |= is_held
        found: Masks = np.bitwise_and.reduce(has_line_without)
        return found

    def threats(self) -> Masks:
        """Return, for the nth empty cell of each row, where it would complete a line of the side.

        The result is indexed by n, and then by row.
        """
        found = np.zeros((self._game.cells - self._filled, *self._shape), np.uint8)
        for line, rows, is_held in self._lines_with(empty_cells=1):
            empty = self._empty[rows]
            nth = np.bitwise_count(empty & (empty & line) - 1)
            found[nth, rows] |= is_held
        return found

    def _lines_with(self, empty_cells: int) -> Iterator[tuple[int, Ints, Masks]]:
        """Yield each line, the rows in which it has this many empty cells, and a mask for each.

        The mask says where the side holds all the other cells of the line.
        """
        for line in self._game.grid.lines:
            rows = np.flatnonzero(np.bitwise_count(self._empty & line) == empty_cells)
            if rows.size:
                numbers = self._mask_numbers[indexes(line)][:, rows]
                yield line, rows, np.bitwise_and.reduce(self._holding[numbers])
