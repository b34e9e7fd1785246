"""Perfect tic-tac-toe play, looked up in a precomputed table.

The names in `__all__` are the public interface. Modules that start with `_` are private.
Importing the package loads neither Flask, NumPy nor a table.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from tictactable._answers.analysis import analyze, best_move
from tictactable._answers.answer import After, Answer, GradedMove, Move, MoveValue
from tictactable._answers.audit import Audit, AuditSide, audit
from tictactable._answers.question import read_options
from tictactable._answers.review import Review, review
from tictactable._errors import (
    BadBoard,
    BadMove,
    BadParameter,
    BadTable,
    Error,
    ImpossibleBoard,
    NoTable,
    TooLarge,
)
from tictactable._version import __version__

if TYPE_CHECKING:
    from flask import Flask
    from numpy.typing import NDArray

__all__ = [
    "After",
    "Answer",
    "Audit",
    "AuditSide",
    "BadBoard",
    "BadMove",
    "BadParameter",
    "BadTable",
    "Error",
    "GradedMove",
    "ImpossibleBoard",
    "Move",
    "MoveValue",
    "NoTable",
    "Review",
    "TooLarge",
    "__version__",
    "analyze",
    "analyze_many",
    "audit",
    "best_move",
    "create_app",
    "review",
    "review_many",
    "targets",
]


def analyze_many(
    boards: object,
    *,
    first: str | None = None,
    turn: object = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str = "perfect",
    seed: object = None,
    played: object = None,
    order: object = None,
    planes: str | None = None,
) -> "dict[str, NDArray[Any]]":
    """Columns of answers for a sequence of boards, an array or tensor, or a data frame of cells.

    The columns are `turn`, `status`, `winner`, `outcome`, `plies`, `move` and `error`. `played`,
    a move for each board, adds `grade`. `turn` and `seed` are one value, or one for each board.
    `order`, where the game keeps one, has a text or list for each board, or is an array padded
    with -1. Absent is None for text and -1 for numbers. A bad board gets its error's code and
    stops no other.
    Without `marks`, numbers are read as 1 for X, 2 or -1 for O, and 0 for empty. With `planes`,
    a board is two planes of 1 and 0: X's first for "XO", and the mover's first for "mover".
    """
    from tictactable._answers.arrays.batch import read_question
    from tictactable._answers.arrays.columns import analyze_many

    shared = {"first": first, "marks": marks, "game": game, "level": level}
    return analyze_many(read_question(boards, planes, turn, order, seed, played, **shared))


def targets(
    boards: object,
    *,
    first: str | None = None,
    turn: object = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str = "perfect",
    seed: object = None,
    played: object = None,
    order: object = None,
    planes: str | None = None,
) -> "dict[str, NDArray[Any]]":
    """Arrays to train on, from the mover's side. It takes what `analyze_many` takes.

    For each board: `valid`, and `value` (1, 0 or -1). For each board and action: the masks
    `legal`, `safe` and `best`, and each legal move's `values` and `plies`. All else is 0 or false.
    `level`, `seed` and `played` change none of them.
    """
    from tictactable._answers.arrays.batch import read_question
    from tictactable._answers.arrays.targets import targets

    shared = {"first": first, "marks": marks, "game": game, "level": level}
    return targets(read_question(boards, planes, turn, order, seed, played, **shared))


def review_many(
    games: object, *, first: str | None = None, game: str = "3x3", squares: bool = False
) -> "dict[str, NDArray[Any]]":
    """Columns with a row for each move of each game. A game is what `review` takes as its moves.

    The columns are `id` (the game's place in the list, from 0), `ply`, `player`, `position`,
    `played`, `grade`, `outcome_before`, `outcome_after`, `chance`, `best_moves` and `error`.
    Absent is None for text and -1 for numbers. A move onto a taken or missing cell is graded
    `illegal`. A game that cannot be followed ends in a row with its error's code, and stops no
    other. With `squares`, cells count from 1 in the games and in the columns, where a slide is
    then text such as `4-5`. A game that keeps an order adds `order`, always from 0.
    """
    from tictactable._answers import reviews
    from tictactable._answers.arrays.texts import with_texts

    options = read_options(first=first, game=game)
    return with_texts(reviews.review_many(games, options, int(bool(squares))))


def create_app() -> "Flask":
    """The service, as a WSGI application: `gunicorn 'tictactable:create_app()'`."""
    from tictactable._web.app import make_app

    return make_app()
