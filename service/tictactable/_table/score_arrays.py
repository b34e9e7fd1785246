"""Gives the scores of format 2 for NumPy arrays of positions, as `Scores` does for one."""

import numpy as np

from tictactable._table import cell_sets, vector
from tictactable._table.cell_sets import Ints
from tictactable._table.entry import LOSS_IN_2, WIN_IN_1, WIN_IN_3, WON
from tictactable._table.score_table import ScoreTable


def scores_in(table: ScoreTable, mover: Ints, last: Ints) -> Ints:
    """Return the score of each position, given the cells of its two sides."""
    game = table.game
    to_block = vector.threats(game, last, mover)
    threats = np.bitwise_count(to_block)
    rules = [cell_sets.has_line(game, last), vector.threats(game, mover, last) != 0, threats > 1]
    scores = np.select(rules, np.array([-WON, WIN_IN_1, LOSS_IN_2], np.int8), np.int8(0))
    forced, quiet = (np.flatnonzero((scores == 0) & (threats == count)) for count in (1, 0))
    if forced.size:
        replies = scores_in(table, last[forced], mover[forced] | to_block[forced])
        scores[forced] = vector.back_up(replies)
    can_fork = vector.can_fork(game, mover[quiet], last[quiet])
    scores[quiet[can_fork]] = WIN_IN_3
    rest = quiet[~can_fork]
    scores[rest] = _stored_scores(table, mover[rest], last[rest])
    return scores


def _stored_scores(table: ScoreTable, mover: Ints, last: Ints) -> Ints:
    """Return what the file holds for each position. It is read in order, so each block once."""
    movers, lasts = cell_sets.images(table.game, mover), cell_sets.images(table.game, last)
    lowest = (movers | lasts).argmin(axis=0), np.arange(len(mover))
    slots, places = np.unique(
        vector.slots(table.game, movers[lowest], lasts[lowest]), return_inverse=True
    )
    return np.fromiter(map(table.scores.in_slot, slots.tolist()), np.int8).take(places)
