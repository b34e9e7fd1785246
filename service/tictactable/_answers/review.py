"""Reviews one game: grades each move, and says what each mistake missed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tictactable._answers.answer import GradedMove, as_json, unused_keys
from tictactable._answers.question import check_names, has_moves, read_options
from tictactable._answers.reasons import explain
from tictactable._answers.steps import Grade, PlayedGame, assess, best_and_safe
from tictactable._errors import BadParameter, pluralize
from tictactable._games import Player, Position, Status, describe_squares, read_game
from tictactable._table.entry import plies_of
from tictactable._table.lookup import table_for

_FORK_PLIES = 3  # the fork, a block, and the other line


@dataclass(frozen=True)
class Review:
    """A game's moves with their grades, and its result after the last move."""

    moves: tuple[GradedMove, ...]
    status: Status
    winner: Player | None
    game: str  # which the JSON leaves out

    def to_dict(self) -> dict[str, Any]:
        """Return the review as `GET /review` sends it."""
        return as_json(self, ["game", *unused_keys(read_game(self.game))])


def review(
    moves: object = None,
    *,
    first: str | None = None,
    game: str = "3x3",
    squares: object = False,
) -> Review:
    """Grade each move of a game that starts from the empty board.

    Moves count from 0. To count from 1, pass them as `squares`, or add `squares=True`.

    >>> [move.grade for move in review([4, 1, 0]).moves]
    ['best', 'mistake', 'best']
    """
    given = {"moves": moves, "squares": squares, "first": first, "game": game}
    return review_question(given)


def review_question(parameters: Mapping[str, object]) -> Review:
    """Return the review for a request's parameters, given by name."""
    given = check_names(parameters, ("moves", "squares", "first", "game"))
    moves, squares = given.pop("moves", None), given.pop("squares", None)
    if not has_moves(moves, squares):
        raise BadParameter("Send either moves, counted from 0, or squares, from 1: moves=4,1,0")
    return review_played(read_options(**given).play_moves(moves, squares))


def review_played(played: PlayedGame) -> Review:
    """Return the review of a game whose moves were all legal."""
    game = played.end.position.game
    table_for(game)  # a missing table is an error even for a game of no moves
    status, winner, _ = played.end.ending
    moves = [
        graded_move(step.before, step.action) for step in played.steps if step.action is not None
    ]
    return Review(tuple(moves), status, winner, game.name)


def graded_move(position: Position, action: int) -> GradedMove:
    """Return a legal move with its grade and an explanation."""
    assessment = assess(position, action)
    explanation = _explain_grade(position, action, assessment.grade, assessment.best_moves)
    index, source = position.game.target(action), position.game.source(position, action)
    facts = {"explanation": explanation, "action": action, "source": source, **assessment._asdict()}
    return GradedMove(position.turn, index, **facts)


def _explain_grade(position: Position, action: int, grade: Grade, best: tuple[int, ...]) -> str:
    """Return the sentence that explains a move's grade, and names any better moves."""
    table = table_for(position.game)
    after = position.game.play(position, action)
    better = position.game.describe_moves(best)
    if grade == "mistake":
        return f"{_describe_mistake(position, after)}; play {better} instead."
    _, effect = explain(position, action, loses=table.score(after) > 0)
    if table.score(position) < 0:
        longer = "" if grade == "best" else f", though {better} holds out longer"
        return f"The game was already lost{longer}. {effect}"
    return effect if grade == "best" else f"{effect.removesuffix('.')}, but {better} wins sooner."


def _describe_mistake(position: Position, after: Position) -> str:
    """Return what a mistake missed or allowed, given the positions before and after it."""
    game, opponent = position.game, after.turn
    table = table_for(game)
    score, reply_score = table.score(position), table.score(after)
    if not game.line_wins:
        if game.ending(after).status == "won":
            return "Makes a line and loses"
        return f"Lets {opponent} force a win" if reply_score > 0 else "Misses a forced win"
    if wins := game.threats(position):
        return f"Misses the win on the {game.grid.line_names[wins[min(wins)]]}"
    if threats := game.threats(after):
        cell = min(threats)
        fault = "Fails to block" if position.board[cell] == "." else "Opens"
        return f"{fault} {opponent}'s {game.grid.line_names[threats[cell]]}"
    # Where marks stay, every longer win ends in a fork. Where they move, having to move can lose.
    if not game.fills_board:
        if score > 0:
            return f"Misses a win in {_moves_to_win(score)}"
        return f"Lets {opponent} force a win in {_moves_to_win(reply_score)}"
    if score > 0:
        if plies_of(score) == _FORK_PLIES:
            return "Misses a fork that wins"
        return f"Misses a fork and a win in {_moves_to_win(score)}"
    if plies_of(reply_score) == _FORK_PLIES:
        forks, _ = best_and_safe(table.move_scores(after))
        return f"Lets {opponent} fork at {describe_squares(forks, 'or')}"
    return f"Lets {opponent} force a fork and win in {_moves_to_win(reply_score)}"


def _moves_to_win(score: int) -> str:
    """Return the length of a win in words, counting only the winner's moves, as people do."""
    return pluralize((plies_of(score) + 1) // 2, "move")
