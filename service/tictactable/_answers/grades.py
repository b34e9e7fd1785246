"""Which moves are best, which are safe, and which are mistakes."""

from typing import Literal, get_args

from tictactable._games import Position
from tictactable._table.entry import Number, back_up
from tictactable._table.lookup import Scored, table_for

Grade = Literal["best", "safe", "mistake"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def is_safe(score: Number, best: Number) -> Number:
    """Whether a move of this score keeps the outcome of the best one."""
    return (score > 0) | (score == best) | (best < 0)


def grade_number(score: Number, best: Number) -> Number:
    """The place in `GRADES` of a move of this score."""
    return (score != best) * (2 - is_safe(score, best))


def grade_move(position: Position, index: int) -> Grade:
    table = table_for(position.game)
    number: int = grade_number(back_up(table.score(position.play(index))), table.score(position))
    return GRADES[number]


def best_and_safe(moves: list[Scored]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The indexes that keep the outcome and the plies, and those that keep the outcome."""
    best = max([score for _, score, _ in moves])
    return (
        tuple([index for index, score, _ in moves if score == best]),
        tuple([index for index, score, _ in moves if is_safe(score, best)]),
    )
