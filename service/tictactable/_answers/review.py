"""Reviews one game: grades each move, and says what each mistake missed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tictactable._answers.answer import GradedMove
from tictactable._answers.json_data import as_json, unused_keys
from tictactable._answers.mistakes import describe_mistake, mistake_kind
from tictactable._answers.pictures import (
    Picture,
    Style,
    describe_result,
    index_name,
    plain,
    square_name,
)
from tictactable._answers.question import check_names, has_moves, read_options
from tictactable._answers.reasons import explain
from tictactable._answers.steps import Grade, PlayedGame, assess
from tictactable._errors import BadParameter
from tictactable._games import Player, Position, Status, read_game
from tictactable._table.lookup import table_for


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

    def __str__(self) -> str:
        """Return what `tictactable review` prints."""
        return review_picture(self).as_text()

    def _repr_html_(self) -> str:
        """Return the last board and the graded moves as HTML, which a notebook draws."""
        return review_picture(self).as_html()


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
    is_mistake = assessment.grade == "mistake"
    kind = mistake_kind(position, position.game.play(position, action)) if is_mistake else None
    facts = {"explanation": explanation, "action": action, "source": source, **assessment._asdict()}
    return GradedMove(position.turn, index, kind=kind, **facts)


def _explain_grade(position: Position, action: int, grade: Grade, best: tuple[int, ...]) -> str:
    """Return the sentence that explains a move's grade, and names any better moves."""
    table = table_for(position.game)
    after = position.game.play(position, action)
    better = position.game.describe_moves(best)
    if grade == "mistake":
        return f"{describe_mistake(position, after)}; play {better} instead."
    _, effect = explain(position, action, loses=table.score(after) > 0)
    if table.score(position) < 0:
        longer = "" if grade == "best" else f", though {better} holds out longer"
        return f"The game was already lost{longer}. {effect}"
    return effect if grade == "best" else f"{effect.removesuffix('.')}, but {better} wins sooner."


def review_picture(review: Review, with_indexes: bool = True, style: Style = plain) -> Picture:
    """Return the last board of a reviewed game, with a line for each move and the result."""
    lines = graded_lines(review, with_indexes, style)
    return replace(
        last_board(review), below=[*lines, describe_result(review.status, review.winner)]
    )


def last_board(review: Review) -> Picture:
    """Return the board after a reviewed game's last move, with any winning line marked."""
    game = read_game(review.game)
    position = game.start(review.moves[0].player if review.moves else "X")
    for move in review.moves:
        position = game.play(position, move.action)
    return Picture(game, position.board, marked=game.ending(position).line)


def graded_lines(
    review: Review, with_indexes: bool, style: Style, losing: GradedMove | None = None
) -> list[str]:
    """Return a line for each move of a review, with a pointer at the `losing` move."""
    game = read_game(review.game)
    names = [square_name(game, move.action) for move in review.moves]
    if with_indexes:
        names = [
            f"{index_name(game, m.action)} ({square_name(game, m.action)})" for m in review.moves
        ]
    width = max([20 if with_indexes else 9, *map(len, names)])
    lines = []
    for number, (move, name) in enumerate(zip(review.moves, names, strict=True), 1):
        word = "lost" if move.outcome_before == "loss" else move.grade  # "best" would mislead
        grade = style(word.ljust(7), False)
        flag = "  <-- the losing move" if move is losing else ""
        lines.append(f"{number:2}. {move.player} {name:{width}} {grade} {move.explanation}{flag}")
    return lines
