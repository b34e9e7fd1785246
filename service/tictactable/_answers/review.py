"""Grades each move of a game, and says what a mistake missed."""

import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from itertools import islice
from typing import Any

from tictactable._answers.answer import as_json
from tictactable._answers.grades import Grade, best_and_safe, grade_move
from tictactable._answers.question import Options, known, read_options
from tictactable._answers.reasons import explain
from tictactable._errors import BadMove, BadParameter, counted, quote
from tictactable._games import MAX_CELLS, Player, Position, Status, squares
from tictactable._reading.moves import read_move
from tictactable._table.entry import plies_of
from tictactable._table.lookup import table_for

_FORK_PLIES = 3  # the fork, a block, and the other line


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
        return as_json(self)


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
    position = options.game.start(options.first or "X")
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
        position = options.game.play(position, index)
    status, winner, _ = options.game.ending(position)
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


def _comment(position: Position, action: int, grade: Grade, best: tuple[int, ...]) -> str:
    table = table_for(position.game)
    after = position.game.play(position, action)
    _, does = explain(position, action, loses=table.score(after) > 0)
    better = squares(best, "or")
    if grade == "best":
        return does
    if grade == "safe":
        gain = "wins sooner" if table.score(position) > 0 else "holds out longer"
        return f"{does.removesuffix('.')}, but {better} {gain}."
    return f"{_fault(position, after)}; play {better} instead."


def _fault(position: Position, after: Position) -> str:
    """What a mistake missed or allowed. Where a line wins, every longer win ends in a fork."""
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
        return f"Fails to block {rival}'s {game.grid.line_name(threats[min(threats)])}"
    if score > 0:
        plies = plies_of(score)
        if plies == _FORK_PLIES:
            return "Misses a fork that wins"
        return f"Misses a fork and a win in {plies} plies"
    plies = plies_of(reply_score)
    if plies == _FORK_PLIES:
        forks, _ = best_and_safe(table.moves(after))
        return f"Lets {rival} fork at {squares(forks, 'or')}"
    return f"Lets {rival} force a fork and win in {counted(plies, 'ply', 'plies')}"
