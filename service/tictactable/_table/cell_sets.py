"""Facts about sets of cells, worked out for a whole NumPy array of sets at once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from math import comb
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from tictactable._games import Game, last_count

Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]

_Facts = TypeVar("_Facts", Ints, Bools)
_GAMES_REMEMBERED = 4


def every_set(cells: int) -> Ints:
    """Return every set of the first `cells` cells, in ascending order."""
    return np.arange(1 << cells, dtype=np.int32)


def of_size(sets: Ints, size: int) -> Ints:
    """Return those of the sets that have `size` cells."""
    found: Ints = sets[np.bitwise_count(sets) == size]
    return found


def holdings(filled: int) -> Ints:
    """Return, for each column of a group, which of the `filled` marks the last player holds."""
    return of_size(every_set(filled), last_count(filled))


def unions(members: Ints) -> Ints:
    """Return, for each row of sets, the union of every choice of them.

    Column j holds the union of the members that the bits of j choose.
    """
    found = np.zeros((len(members), 1 << members.shape[1]), members.dtype)
    for nth, member in enumerate(members.T):
        found[:, 1 << nth : 2 << nth] = found[:, : 1 << nth] | member[:, None]
    return found


def free_and_taken(game: Game, occupied: Ints) -> tuple[Ints, Ints]:
    """Return a row of the empty cells' indexes for each set, and a row of the occupied ones'.

    The sets must all be of one size.
    """
    is_taken = occupied[:, None] >> np.arange(game.cells) & 1
    cells = np.argsort(is_taken, axis=1, kind="stable").astype(np.int32)
    free, taken = np.split(cells, [game.cells - int(occupied[0]).bit_count()], axis=1)
    return free, taken


def _precomputed(compute: Callable[[Game, Ints], _Facts]) -> Callable[[Game, Ints], _Facts]:
    """Make a function quicker, by working it out once for every set of the game's cells.

    A large game has too many sets for that, so there the function is called each time.
    """

    @lru_cache(_GAMES_REMEMBERED)
    def results(game: Game) -> _Facts:
        return compute(game, every_set(game.cells))

    @wraps(compute)
    def look_up(game: Game, sets: Ints) -> _Facts:
        return compute(game, sets) if game.is_large else results(game).take(sets)

    return look_up


@_precomputed
def has_line(game: Game, sets: Ints) -> Bools:
    """Return whether each set holds a whole line."""
    found = np.zeros(sets.shape, bool)
    for line in game.grid.lines:
        found |= sets & line == line
    return found


@_precomputed
def lines_share_a_cell(game: Game, sets: Ints) -> Bools:
    """Return whether one move could have completed all of a set's lines. It may have none."""
    shared = np.full_like(sets, game.grid.full)
    for line in game.grid.lines:
        shared[sets & line == line] &= line
    return np.asarray(shared != 0)


@_precomputed
def completing_cells(game: Game, sets: Ints) -> Ints:
    """Return, for each set, the set of the cells that would each complete a line for it."""
    found, absent = np.zeros_like(sets), ~sets
    for line in game.grid.lines:
        missing = line & absent
        found |= missing * (np.bitwise_count(missing) == 1)
    return found


@_precomputed
def ranks(game: Game, sets: Ints) -> Ints:
    """Return the position of each set among all the sets of its size, in ascending order."""
    found, sizes = np.zeros_like(sets), np.zeros_like(sets)
    for cell in range(game.cells):
        is_member = sets >> cell & 1
        sizes += is_member
        smaller_sets = np.array([comb(cell, size) for size in range(cell + 2)], sets.dtype)
        found += is_member * smaller_sets.take(sizes)
    return found


def images(game: Game, sets: Ints) -> Ints:
    """Return the sets after each of the board's symmetries, with a row for each symmetry."""
    half = game.cells // 2
    low, high = _images_of_halves(game)
    found: Ints = low.take(sets % (1 << half), axis=1) | high.take(sets >> half, axis=1)
    return found


def cell_images(game: Game) -> Ints:
    """Return the index that each cell goes to, with a row for each of the board's symmetries."""
    return np.argsort(game.grid.symmetries).astype(np.int32)


@lru_cache(_GAMES_REMEMBERED)
def _images_of_halves(game: Game) -> tuple[Ints, Ints]:
    """Return the images of every set of the board's first cells, and of every set of the rest."""
    low, high = np.split(1 << cell_images(game), [game.cells // 2], axis=1)
    return unions(low), unions(high)
