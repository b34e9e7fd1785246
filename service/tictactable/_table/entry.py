"""What a slot of the table holds, in 16 bits.

     15        10 9       5 4       0
    +------------+---------+---------+
    | score + 32 |  move   |  slips  |      0 in all 16 bits: no game reaches this slot
    +------------+---------+---------+

A score is for the side to move, and higher is better: 31 - plies for a win, 0 for a draw, and
plies - 31 for a loss. Slips are the mover's moves that worsen the outcome without losing within
2 plies, so the traps of a move are the slips of the position that it leads to.

The functions that take a `Number` work on integers and on NumPy arrays alike, so the solver and
the lookups share them.
"""

from typing import Any, Literal, TypeAlias

Number: TypeAlias = Any
Outcome = Literal["win", "draw", "loss"]

UNREACHABLE = 0
NO_MOVE = 31  # the move of a finished position
WON = 31  # the score of a win in 0 plies
QUICK_LOSS = 2 - WON  # a move that scores this or less is too plainly bad to be a slip


def pack(score: Number, move: Number, slips: Number) -> Number:
    return (score + 32) << 10 | move << 5 | slips


def score_of(entry: Number) -> Number:
    return (entry >> 10) - 32


def move_of(entry: Number) -> Number:
    return entry >> 5 & 31


def slips_of(entry: Number) -> Number:
    return entry & 31


def back_up(score: Number) -> Number:
    """The score of a move, from the opponent's score after it: the reverse, one ply later."""
    return -score + (score > 0) - (score < 0)


def outcome_of(score: int) -> Outcome:
    return "win" if score > 0 else "loss" if score < 0 else "draw"


def plies_of(score: Number, empty_cells: Number) -> Number:
    """The marks still to be placed. A draw fills the board."""
    return (score == 0) * empty_cells + (score != 0) * (WON - abs(score))


def preference(blocks: Number, lines: Number, traps: Number, index: Number) -> Number:
    """The one tie-break among best moves. The highest wins; it fits in 16 bits."""
    return blocks << 15 | (lines << 10 | 31 - index) | traps << 5
