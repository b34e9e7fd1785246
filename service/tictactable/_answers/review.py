"""Grades each move of a game, and says what a mistake missed."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import islice
from typing import Any

from tictactable._answers.grades import Grade, best_and_safe, grade_move
from tictactable._answers.question import Options, known, read_move, read_options
from tictactable._answers.reasons import explain, line_through, squares
from tictactable._errors import BadMove, BadParameter, counted, quote
from tictactable._games import MAX_CELLS, OTHER, Player, Position, Status, indexes
from tictactable._table.entry import plies_of
from tictactable._table.lookup import table_for


@dataclass(frozen=True)
class GradedMove:
    """One move of a game. `best_moves` are those of the position it was played in."""

    player: Player
    index: int
    grade: Grade
    best_moves: tuple[int, ...]
    explanation: str


@dataclass(frozen=True)
class Review:
    """A game's moves with their grades, and how it stands after the last."""

    moves: tuple[GradedMove, ...]
    status: Status
    winner: Player | None

    def to_dict(self) -> dict[str, Any]:
        """The review as `GET /review` sends it."""
        moves = [{**vars(move), "best_moves": list(move.best_moves)} for move in self.moves]
        return {"moves": moves, "status": self.status, "winner": self.winner}


def review(
    moves: Iterable[int] | str,
    *,
    first: str | None = None,
    game: str = "3x3",
    squares: bool = False,
) -> Review:
    """Grades a game from the empty board. Moves count from 0, or from 1 with `squares`."""
    return review_moves(moves, read_options(first=first, game=game), int(squares))


def review_query(parameters: Mapping[str, object]) -> Review:
    """The review that was asked for by names and values."""
    given = known(parameters, ("moves", "squares", "first", "game"))
    if ("moves" in given) == ("squares" in given):
        raise BadParameter("Send either moves, counted from 0, or squares, from 1: moves=4,1,0")
    base = int("squares" in given)
    moves = given.pop("squares" if base else "moves")
    return review_moves(moves, read_options(**given), base)


def review_moves(moves: object, options: Options, base: int) -> Review:
    position = Position.start(options.game, options.first or "X")
    table = table_for(options.game)
    graded = []
    for number, move in enumerate(_read_moves(moves), 1):
        try:
            index = read_move(position, move, base)
        except BadMove as error:
            raise BadMove(f"Move {number}: {error}") from None
        grade, best = grade_move(position, index), best_and_safe(table.moves(position))[0]
        graded.append(
            GradedMove(position.turn, index, grade, best, _comment(position, index, grade, best))
        )
        position = position.play(index)
    status, winner, _ = position.result()
    return Review(tuple(graded), status, winner)


def _read_moves(moves: object) -> list[object]:
    """No more than one past the longest game."""
    if isinstance(moves, str):
        text = moves.strip().strip("[]()").strip()
        words = re.split(r"\s*[,;]\s*|\s+", text, maxsplit=MAX_CELLS + 1) if text else []
        for word in words[: MAX_CELLS + 1]:
            if not re.fullmatch(r"[-+]?\d+(\.\d*)?", word):
                raise BadParameter(f"{quote(word)} is not a move. List numbers, such as 4,1,0.")
        return list(words)
    if isinstance(moves, Iterable) and not isinstance(moves, Mapping | Set | bytes):
        return list(islice(moves, MAX_CELLS + 1))
    raise BadParameter(f"moves must be a list such as [4, 1, 0], not {quote(moves)}.")


def _comment(position: Position, index: int, grade: Grade, best: tuple[int, ...]) -> str:
    table = table_for(position.game)
    score = table.score(position)
    reply_score = table.score(position.play(index))
    _, does = explain(position, index, loses=reply_score > 0)
    if grade == "best":
        return does
    better = squares(sum(1 << each for each in best), "or")
    if grade == "safe":
        return f"{does[:-1]}, but {better} {'wins sooner' if score > 0 else 'holds out longer'}."
    return f"{_missed(position, index, best[0], score, reply_score)}; play {better} instead."


def _missed(position: Position, index: int, best: int, score: int, reply_score: int) -> str:
    """Outside misère, every forced win of more than one ply ends in a fork."""
    game, rival = position.game, OTHER[position.turn]
    after = position.play(index)
    if game.misere:
        if game.completed(after.last):
            return "Makes a line and loses"
        return f"Lets {rival} force a win" if reply_score > 0 else "Misses a forced win"
    if line := line_through(game, position.mover, best):
        return f"Misses the win on the {line}"
    if threats := indexes(game.threats(position.last, after.empty)):
        return f"Fails to block {rival}'s {line_through(game, position.last, threats[0])}"
    if score > 0:
        plies = plies_of(score, 0)
        return (
            "Misses a fork that wins" if plies == 3 else f"Misses a fork and a win in {plies} plies"
        )
    plies = plies_of(reply_score, 0)
    if plies == 3:
        forks = best_and_safe(table_for(game).moves(after))[0]
        return f"Lets {rival} fork at {squares(sum(1 << each for each in forks), 'or')}"
    return f"Lets {rival} force a fork and win in {counted(plies, 'ply', 'plies')}"
