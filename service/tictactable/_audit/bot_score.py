"""Scores a bot by asking it once about every position in which a mistake is possible."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from tictactable._answers.steps import best_and_safe
from tictactable._audit.program import NoReply
from tictactable._errors import BadMove
from tictactable._files.batch.standings import DIGITS
from tictactable._games import Player, Position
from tictactable._table.lookup import table_for

MAX_SCORED_CELLS = 12  # 3x4 has 111,973 positions, and the next size has millions

WeightedChooser = Callable[[Position], Mapping[int, float]]  # how often each action is played


class BotScore(NamedTuple):
    """The fields that a score fills in an `Audit`."""

    score: float | None
    illegal: int
    first_illegal: str | None


def score_bot(
    chooser: WeightedChooser, starts: list[Position], sides: Collection[Player]
) -> BotScore:
    """Return a bot's score as these sides, in the games that begin with `starts`.

    Each position counts for the share of its moves, by weight, that are safe. An illegal reply or
    an exception counts for 0. A bot that has hung or ended can be asked no more, which is an error.
    """
    game = starts[0].game
    shares: list[float] = []
    illegal, first_illegal = 0, None
    for position in game.reachable(starts):
        if position.turn not in sides or game.ending(position).status != "playing":
            continue
        scores = table_for(game).move_scores(position)
        _, safe_moves = best_and_safe(scores)
        if len(safe_moves) == len(scores):  # no move is a mistake
            continue
        try:
            weights = chooser(position)
            shares.append(sum(weights.get(each, 0) for each in safe_moves) / sum(weights.values()))
        except NoReply:
            raise
        except BadMove as error:
            shares.append(0)
            illegal += 1
            first_illegal = first_illegal or error.with_options()
    return BotScore(
        round(sum(shares) / len(shares), DIGITS) if shares else None, illegal, first_illegal
    )
