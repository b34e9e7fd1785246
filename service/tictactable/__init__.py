"""Perfect tic-tac-toe play, looked up in a precomputed table.

The names in `__all__` are the public interface. Modules that start with `_` are private.
Importing the package loads neither Flask, NumPy nor a table.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from tictactable._answers.analysis import analyze, best_move
from tictactable._answers.answer import After, Answer, GradedMove, Move, MoveValue
from tictactable._answers.question import read_options
from tictactable._answers.reply_grading import GradedReply, grade_reply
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

    from tictactable._audit.audit import Audit, audit
    from tictactable._audit.audit_search import AuditSide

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
    "GradedReply",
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
    "grade_reply",
    "review",
    "review_many",
    "targets",
]


if not TYPE_CHECKING:  # a type checker would take any misspelt name for valid

    def __getattr__(name: str) -> object:
        """Load the audit on its first use, so that `create_app()` does not load it."""
        if name in ("Audit", "AuditSide", "audit"):
            return getattr(import_module("tictactable._audit.audit"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        """List the module's names, including those that are not loaded yet."""
        return sorted({*globals(), *__all__})


def analyze_many(
    boards: object,
    *,
    first: str | None = None,
    turn: object = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str | int = "perfect",
    seed: object = None,
    played: object = None,
    order: object = None,
    planes: str | None = None,
    details: bool = False,
) -> "dict[str, NDArray[Any]]":
    """Return columns of answers for a list of boards, an array, a tensor or a data frame.

    The columns are `turn`, `status`, `winner`, `outcome`, `plies`, `move` and `error`. `played`,
    a move for each board, adds `grade`. `turn` and `seed` are one value, or one for each board.
    `order`, where the game keeps one, has a text or list for each board, or is an array padded
    with -1. A missing value is None for text and -1 for numbers. A bad board gets its error's
    code, and the others are still answered.
    Without `marks`, numbers are read as 1 for X, 2 or -1 for O, and 0 for empty. With `planes`,
    a board is two planes of 1 and 0: X's first for "XO", and the mover's first for "mover".
    `details` adds the move's `reason`, and the position's `chance` and `depth`.

    >>> found = analyze_many(["XX..O....", "XXX......"])
    >>> found["move"].tolist(), found["error"].tolist()
    ([2, -1], [None, 'impossible_board'])
    """
    from tictactable._arrays.batch_lookup import look_up, read_batch_question
    from tictactable._arrays.results import answer_columns

    shared = {"first": first, "marks": marks, "game": game, "level": level}
    question = read_batch_question(boards, planes, turn, order, seed, played, **shared)
    return answer_columns(question, look_up(question), details)


def targets(
    boards: object,
    *,
    first: str | None = None,
    turn: object = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str | int = "perfect",
    seed: object = None,
    played: object = None,
    order: object = None,
    planes: str | None = None,
) -> "dict[str, NDArray[Any]]":
    """Return arrays to train a model on, from the side of the player to move.

    It takes the arguments of `analyze_many` other than `details`, though `level`, `seed` and
    `played` have no effect. For each board it gives `valid` and `value` (1, 0 or -1). For each
    board and action it gives the masks `legal`, `safe` and `best`, and each legal move's `values`
    and `plies`. Everything else is 0 or false.

    >>> targets(["X........"])["safe"].astype(int).tolist()
    [[0, 0, 0, 0, 1, 0, 0, 0, 0]]
    """
    from tictactable._arrays.batch_lookup import read_batch_question
    from tictactable._arrays.results import batch_targets

    shared = {"first": first, "marks": marks, "game": game, "level": level}
    return batch_targets(read_batch_question(boards, planes, turn, order, seed, played, **shared))


def review_many(
    games: object,
    *,
    first: object = None,
    game: str = "3x3",
    squares: bool = False,
    details: bool = False,
) -> "dict[str, NDArray[Any]]":
    """Grade many games, each given as `review` takes it, and return a row for each move.

    The columns are `id` (the game's place in the list, from 0), `ply`, `player`, `position`,
    `played`, `grade`, `outcome_before`, `outcome_after`, `chance`, `best_moves` and `error`.
    A missing value is None for text and -1 for numbers. A move onto a taken or missing cell is
    graded `illegal`. A game that cannot be replayed ends in a row with its error's code, and the
    others are still graded. With `squares`, cells count from 1 in the games and in the columns,
    where a slide is text such as `4-5`. A game that keeps an order adds `order`, always from 0.
    `first` is one side for all the games, or one for each.
    `details` adds the `reason` of the table's move and the position's `depth`.

    >>> graded = review_many([[4, 1], "a1 b2"])
    >>> graded["id"].tolist(), graded["grade"].tolist()
    ([0, 0, 1, 1], ['best', 'mistake', 'best', 'best'])
    """
    from tictactable._arrays.results import review_games

    return review_games(games, first, read_options(game=game), int(bool(squares)), details)


def create_app() -> "Flask":
    """Return the service as a WSGI application, as in `gunicorn 'tictactable:create_app()'`.

    >>> client = create_app().test_client()
    >>> client.get("/move?board=X........").json["move"]["index"]
    4
    """
    from tictactable._web.app import make_app

    return make_app()
