"""What `grade` works out about a move, for its row of results and for its agent's counts."""

from dataclasses import dataclass

from tictactable._answers.steps import Problem, Step, safe_share
from tictactable._games import Player


@dataclass(slots=True, eq=False)
class MoveResult:
    """A move's values for `move_columns`, with the facts that count towards a `Standing`."""

    values: tuple[object, ...]
    player: Player = "X"
    grade: object = None
    chance: bool = False
    problem: Problem | None = None
    safe_share: float = 0.0  # of the legal moves, if there was a chance of a mistake


def move_result(step: Step, values: tuple[object, ...], grade: object) -> MoveResult:
    """Return the result of a move or a try that has these values and this grade."""
    chance = bool(step.depth())
    share = safe_share(step.before) if chance else 0.0
    return MoveResult(values, step.before.turn, grade, chance, step.problem, share)
