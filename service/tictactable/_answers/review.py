"""Grades each move of a game, and says what a mistake missed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tictactable._answers.answer import GradedMove, as_json, with_action
from tictactable._answers.grades import Grade, best_and_safe, judge
from tictactable._answers.question import has_moves, known, read_options
from tictactable._answers.reasons import explain
from tictactable._errors import BadParameter, counted
from tictactable._games import Player, Position, Status, squares
from tictactable._reading.replay import Replay
from tictactable._table.entry import plies_of
from tictactable._table.lookup import table_for

_FORK_PLIES = 3  # the fork, a block, and the other line


@dataclass(frozen=True)
class Review:
    """A game's moves with their grades, and how it stands after the last."""

    moves: tuple[GradedMove, ...]
    status: Status
    winner: Player | None

    def to_dict(self) -> dict[str, Any]:
        """The review as `GET /review` sends it."""
        return as_json(self)


def review(
    moves: object = None,
    *,
    first: str | None = None,
    game: str = "3x3",
    squares: object = False,
) -> Review:
    """Grades a game from the empty board.

    Moves count from 0. To count from 1, pass them as `squares`, or add `squares=True`.
    """
    given = {"moves": moves, "squares": squares, "first": first, "game": game}
    return review_question(given)


def review_question(parameters: Mapping[str, object]) -> Review:
    """The review that was asked for by names and values."""
    given = known(parameters, ("moves", "squares", "first", "game"))
    moves, squares = given.pop("moves", None), given.pop("squares", None)
    if not has_moves(moves, squares):
        raise BadParameter("Send either moves, counted from 0, or squares, from 1: moves=4,1,0")
    return review_of(read_options(**given).played(None, moves, squares))


def review_of(played: Replay) -> Review:
    end = played.positions[-1]
    table_for(end.game)  # a missing table is an error even for a game of no moves
    status, winner, _ = end.game.ending(end)
    return Review(tuple(map(graded, played.positions, played.actions)), status, winner)


def graded(position: Position, action: int) -> GradedMove:
    """The verdict on a legal move."""
    judged = judge(position, action)
    explanation = _comment(position, action, judged.grade, judged.best_moves)
    index = position.game.target(action)
    move = GradedMove(position.turn, index, explanation=explanation, **judged._asdict())
    return with_action(move, position, action)


def _comment(position: Position, action: int, grade: Grade, best: tuple[int, ...]) -> str:
    table = table_for(position.game)
    after = position.game.play(position, action)
    better = position.game.choices(best)
    if grade == "mistake":
        return f"{_fault(position, after)}; play {better} instead."
    _, does = explain(position, action, loses=table.score(after) > 0)
    if table.score(position) < 0:
        longer = "" if grade == "best" else f", though {better} holds out longer"
        return f"The game was already lost{longer}. {does}"
    return does if grade == "best" else f"{does.removesuffix('.')}, but {better} wins sooner."


def _fault(position: Position, after: Position) -> str:
    """What a mistake missed or allowed."""
    game, rival = position.game, after.turn
    table = table_for(game)
    score, reply_score = table.score(position), table.score(after)
    if not game.line_wins:
        if game.ending(after).status == "won":
            return "Makes a line and loses"
        return f"Lets {rival} force a win" if reply_score > 0 else "Misses a forced win"
    if wins := game.threats(position):
        return f"Misses the win on the {game.grid.line_name(wins[min(wins)])}"
    if threats := game.threats(after):
        cell = min(threats)
        fault = "Fails to block" if position.board[cell] == "." else "Opens"
        return f"{fault} {rival}'s {game.grid.line_name(threats[cell])}"
    # Where marks stay, every longer win ends in a fork. Where they move, having to move can lose.
    if not game.fills_board:
        if score > 0:
            return f"Misses a win in {_moves_to_win(score)}"
        return f"Lets {rival} force a win in {_moves_to_win(reply_score)}"
    if score > 0:
        if plies_of(score) == _FORK_PLIES:
            return "Misses a fork that wins"
        return f"Misses a fork and a win in {_moves_to_win(score)}"
    if plies_of(reply_score) == _FORK_PLIES:
        forks, _ = best_and_safe(table.moves(after))
        return f"Lets {rival} fork at {squares(forks, 'or')}"
    return f"Lets {rival} force a fork and win in {_moves_to_win(reply_score)}"


def _moves_to_win(score: int) -> str:
    """People count only the winner's own moves."""
    return counted((plies_of(score) + 1) // 2, "move")
