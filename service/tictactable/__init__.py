"""Perfect tic-tac-toe play, looked up in a precomputed table.

The names in `__all__` are the public interface. Modules that start with `_` are private.
Importing the package loads neither Flask, NumPy nor a table.
"""

from typing import TYPE_CHECKING

from ._answers.analysis import analyze, best_move
from ._answers.answer import After, Answer, Move, MoveValue
from ._rules.errors import (
    BadBoard,
    BadMove,
    BadParameter,
    BadTable,
    Error,
    ImpossibleBoard,
    NoTable,
    TooLarge,
)
from ._version import __version__

if TYPE_CHECKING:
    from flask import Flask

__all__ = [
    "After",
    "Answer",
    "BadBoard",
    "BadMove",
    "BadParameter",
    "BadTable",
    "Error",
    "ImpossibleBoard",
    "Move",
    "MoveValue",
    "NoTable",
    "TooLarge",
    "__version__",
    "analyze",
    "best_move",
    "create_app",
]


def create_app() -> "Flask":
    """The service, as a WSGI application: `gunicorn 'tictactable:create_app()'`."""
    from ._web.app import make_app

    return make_app()
