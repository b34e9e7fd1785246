"""The entry that each slot of the table holds, in 16 bits.

     15        10 9       5 4       0
    +------------+---------+---------+
    | score + 32 |  move   |  traps  |      0 in all 16 bits: no game reaches this slot
    +------------+---------+---------+

A score is for the side to move, and higher is better: 31 - plies for a win, 0 for a draw, and
plies - 31 for a loss. The traps are the mover's moves that worsen the outcome without losing
within 2 plies. An answer reports them as the `traps` of the move that led to this position.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

Outcome = Literal["win", "draw", "loss"]

SCORE_SHIFT, MOVE_SHIFT = 10, 5
SCORE_BIAS = 32
FIELD = 0b11111  # the mask of the move, and of the traps

UNREACHABLE = 0
NO_MOVE = 31  # the move of a finished position
WON = 31  # the score of a win in 0 plies
WIN_IN_1, WIN_IN_3 = WON - 1, WON - 3
LOSS_IN_2 = 2 - WON  # a move that scores this or less is too plainly bad to be a trap


@dataclass(frozen=True, slots=True)
class Entry:
    """The three fields of a slot."""

    score: int
    move: int
    traps: int


def pack(entry: Entry) -> int:
    """Return the entry as 16 bits."""
    return (entry.score + SCORE_BIAS) << SCORE_SHIFT | entry.move << MOVE_SHIFT | entry.traps


@cache  # bounded by the 16 bits
def unpack(bits: int) -> Entry:
    """Return the entry that these 16 bits hold."""
    return Entry((bits >> SCORE_SHIFT) - SCORE_BIAS, bits >> MOVE_SHIFT & FIELD, bits & FIELD)


def back_up(score: int) -> int:
    """Return a move's score from the opponent's score after it: the opposite, one ply longer."""
    if score > 0:
        return -score + 1
    if score < 0:
        return -score - 1
    return 0


def outcome_of(score: int) -> Outcome:
    """Return the outcome that a score stands for."""
    if score > 0:
        return "win"
    return "loss" if score < 0 else "draw"


def lowest_alike(score: int) -> int:
    """Return the lowest score that has the same outcome."""
    return min(score, 1) if score >= 0 else -WON


def plies_of(score: int, draw_plies: int = 0) -> int:
    """Return how many more moves perfect play takes. For a draw, that is `draw_plies`."""
    return WON - abs(score) if score else draw_plies
