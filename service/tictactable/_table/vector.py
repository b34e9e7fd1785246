"""`Table.entry` for whole arrays of positions."""

import numpy as np

from tictactable._table.cellsets import Ints, cell_sets
from tictactable._table.fileformat import BLOCK_BYTES, HEADER_BYTES
from tictactable._table.indexing import index_for
from tictactable._table.lookup import Table


def entries(table: Table, mover: Ints, last: Ints) -> Ints:
    """The counts of every position must alternate."""
    index, rank = index_for(table.game.cells), cell_sets(table.game).rank
    occupied = mover | last
    held = np.zeros_like(last)
    for cell in reversed(range(table.game.cells)):
        held <<= occupied >> cell & 1
        held |= last >> cell & 1
    marks = np.bitwise_count(occupied)
    slots = (
        np.take(index.starts, marks)
        + np.take(index.widths, marks) * rank.take(occupied)
        + rank.take(held)
    )
    for block in np.flatnonzero(np.bincount(slots // (BLOCK_BYTES // 2))):
        table.check(int(block))
    found: Ints = np.frombuffer(table.contents, "<u2", index.slots, HEADER_BYTES).take(slots)
    return found.astype(np.int32)
