"""Chooses a level's move for a whole array of positions, as `_answers/levels.py` does for one."""

import numpy as np

from tictactable._answers.levels import (
    CENTRE,
    CORNERS,
    LOOK_AHEAD,
    Level,
    blend_of,
    follows_table,
    mix_words,
    visible_score,
)
from tictactable._arrays.positions import PositionArray, highest
from tictactable._games import cell_set
from tictactable._table import vector
from tictactable._table.cell_sets import Bools, Ints


def choose_many(positions: PositionArray, level: Level, seeds: Ints) -> Ints:
    """Return the level's action for each position in play. A negative seed means no seed."""
    is_seeded = seeds >= 0
    if follows_table(level, is_seeded=bool(is_seeded.any())):
        return positions.table_moves().astype(np.int64)
    chosen, generator = np.empty(len(seeds), np.int64), np.random.default_rng()
    for rows, part in positions.chunks():
        draws = _random_numbers(part, seeds[rows], generator)
        chosen[rows] = _pick(part.actions(), _candidates(part, level, draws), draws)
    if follows_table(level, is_seeded=bool(is_seeded.all())):
        return np.where(is_seeded, chosen, positions.table_moves())
    return chosen


def _random_numbers(
    positions: PositionArray, seeds: Ints, generator: "np.random.Generator"
) -> Ints:
    """Return a 32-bit number for each position, from its seed if it has one, or else at random."""
    words = (
        each.astype(np.uint32) for each in (seeds, seeds >> 32, positions.mover, positions.last)
    )
    draws: Ints = mix_words(*words)
    is_free = seeds < 0
    draws[is_free] = generator.integers(1 << 32, size=np.count_nonzero(is_free), dtype=np.uint32)
    return draws


def _candidates(positions: PositionArray, level: Level, draws: Ints) -> Bools:
    """Return a mask of the `actions` that the level picks from, given the random numbers."""
    game, mover, last = positions.game, positions.mover, positions.last
    if level == "danbot":
        wins, blocks = vector.threats(game, mover, last), vector.threats(game, last, mover)
        choices = empty = game.grid.full & ~(mover | last)
        centre, corners = cell_set(CENTRE), cell_set(CORNERS)
        for preferred in (corners, centre, blocks, wins):  # each outweighs those before it
            choices = np.where(empty & preferred, empty & preferred, choices)
        return np.asarray(choices >> positions.actions() & 1 == 1)
    moves, blend = positions.moves(), blend_of(level)
    near, far = np.int8(LOOK_AHEAD[blend.weaker]), np.int8(LOOK_AHEAD[blend.stronger])
    look_ahead = np.where(blend.is_strong(draws), far, near)
    best = highest(visible_score(moves.scores, look_ahead), moves.is_legal)
    if level == "ruthless":
        best = highest(moves.traps(best), best)
        best = highest(positions.tie_breaks(), best)
        for nth in range(1, len(best)):  # of equals, the first
            best[nth:] &= ~best[nth - 1]
    return best


def _pick(actions: Ints, candidates: Bools, draws: Ints) -> Ints:
    """Return each position's nth candidate, where n is its random number modulo their count."""
    counts = candidates.sum(axis=0, dtype=np.uint8)
    wanted = (draws % np.maximum(counts, 1)).astype(np.uint8)
    passed, places = np.zeros((2, len(draws)), np.uint8)
    for is_candidate in candidates[:-1]:
        passed += is_candidate
        places += passed <= wanted
    return np.broadcast_to(actions, candidates.shape)[places, np.arange(len(draws))]
