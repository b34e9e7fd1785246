"""Which moves are best, which are safe, and which are mistakes."""

from typing import Literal, NamedTuple, get_args

from tictactable._games import Position
from tictactable._table.entry import WON, Outcome, back_up, outcome_of
from tictactable._table.lookup import ScoredMove, table_for

Grade = Literal["best", "safe", "mistake"]
GRADES: tuple[Grade, ...] = get_args(Grade)

_LOWEST_SCORE = {"win": 1, "draw": 0, "loss": -WON}


def grade_of(score: int, best: int) -> Grade:
    """The grade of a move of this score, where the best move scores `best`."""
    if score == best:
        return "best"
    if outcome_of(score) == outcome_of(best):
        return "safe"
    return "mistake"


def grade_move(position: Position, action: int) -> Grade:
    table = table_for(position.game)
    reply = table.score(position.game.play(position, action))
    return grade_of(back_up(reply), best=table.score(position))


def best_and_safe(moves: list[ScoredMove]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The actions that keep the outcome and the plies, and those that keep the outcome."""
    best = max([move.score for move in moves])
    best_moves = [move.action for move in moves if move.score == best]
    floor = _LOWEST_SCORE[outcome_of(best)]
    safe_moves = [move.action for move in moves if move.score >= floor]
    return tuple(best_moves), tuple(safe_moves)


class Judgement(NamedTuple):
    """Outcomes are those of the move's own player."""

    grade: Grade
    best_moves: tuple[int, ...]
    outcome_before: Outcome
    outcome_after: Outcome
    chance: bool  # whether any legal move would have been a mistake


def judge(position: Position, action: int) -> Judgement:
    """All that the table says of a legal move."""
    moves = table_for(position.game).moves(position)
    scores = {move.action: move.score for move in moves}
    score, best = scores[action], max(scores.values())
    best_moves, safe_moves = best_and_safe(moves)
    chance = len(safe_moves) < len(moves)
    return Judgement(grade_of(score, best), best_moves, outcome_of(best), outcome_of(score), chance)
