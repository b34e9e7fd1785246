"""Which moves are best, which are safe, and which are mistakes."""

from typing import Literal

from .._table.entry import Number
from .._table.lookup import Scored

Grade = Literal["best", "safe", "mistake"]


def is_safe(score: Number, best: Number) -> Number:
    """Whether a move of this score keeps the outcome of the best one."""
    return (score > 0) | (score == best) | (best < 0)


def best_and_safe(moves: list[Scored]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The indexes that keep the outcome and the plies, and those that keep the outcome."""
    best = max([score for _, score, _ in moves])
    return (
        tuple([index for index, score, _ in moves if score == best]),
        tuple([index for index, score, _ in moves if is_safe(score, best)]),
    )
