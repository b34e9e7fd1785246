"""What `levels.choose` does for one position, for whole arrays of them."""

import numpy as np

from tictactable._answers.levels import CENTRE, CORNERS, Level, as_seen, follows_table, seeded
from tictactable._table import vector
from tictactable._table.entry import WON
from tictactable._table.lookup import table_for
from tictactable._table.positions import Moves, Positions
from tictactable._table.vector import Bools, Ints

_LOWEST = np.int8(-WON - 1)  # below any score


def choose_many(positions: Positions, entries: Ints, level: Level, seeds: Ints) -> Ints:
    """An action for each row that is in play. A negative seed stands for none."""
    stored = positions.coded_moves(vector.moves_of(entries)).astype(np.int64)
    is_seeded = seeds >= 0
    if follows_table(level, is_seeded=bool(is_seeded.any())):
        return stored
    chosen, chance = np.empty_like(stored), np.random.default_rng()
    for rows, part in positions.parts():
        moves = part.moves()
        draws = _draws(part, seeds[rows], chance)
        chosen[rows] = _pick(moves.actions, _candidates(part, moves, level), draws)
    return np.where(is_seeded, chosen, stored) if follows_table(level, is_seeded=False) else chosen


def _draws(positions: Positions, seeds: Ints, chance: np.random.Generator) -> Ints:
    """A number of 32 bits for each row, from its seed or else by chance."""
    words = (
        each.astype(np.uint32) for each in (seeds, seeds >> 32, positions.mover, positions.last)
    )
    draws: Ints = seeded(*words)
    is_free = seeds < 0
    draws[is_free] = chance.integers(1 << 32, size=np.count_nonzero(is_free), dtype=np.uint32)
    return draws


def _candidates(positions: Positions, moves: Moves, level: Level) -> Bools:
    """`levels.candidates`, as a mask of `moves`."""
    game, mover, last = positions.game, positions.mover, positions.last
    if level == "danbot":
        wins, blocks = vector.threats(game, mover, last), vector.threats(game, last, mover)
        wished = empty = game.grid.full & ~(mover | last)
        centre, corners = (sum(1 << cell for cell in cells) for cells in (CENTRE, CORNERS))
        for wish in (corners, centre, blocks, wins):  # each outweighs those before it
            wished = np.where(empty & wish, empty & wish, wished)
        return np.asarray(wished >> moves.actions & 1 == 1)
    replies = vector.entries(table_for(game), moves.slots)
    best = _highest(as_seen(vector.back_up(vector.scores_of(replies)), level), moves.is_legal)
    if level == "ruthless":
        best = _highest(vector.traps_of(replies).astype(np.int8), best)
        best = _highest(positions.likings(), best)
        for nth in range(1, len(best)):  # of equals, the first
            best[nth:] &= ~best[nth - 1]
    return best


def _highest(values: Ints, among: Bools) -> Bools:
    heights = (values - _LOWEST) * among
    return np.asarray(among & (heights == heights.max(axis=0)))


def _pick(actions: Ints, candidates: Bools, draws: Ints) -> Ints:
    """Each row's candidate number `draw % count`."""
    counts = candidates.sum(axis=0, dtype=np.uint8)
    wanted = (draws % np.maximum(counts, 1)).astype(np.uint8)
    passed, places = np.zeros((2, len(draws)), np.uint8)
    for is_candidate in candidates[:-1]:
        passed += is_candidate
        places += passed <= wanted
    return np.broadcast_to(actions, candidates.shape)[places, np.arange(len(draws))]
