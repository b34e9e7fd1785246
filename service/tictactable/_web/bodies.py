"""The JSON bodies that only the service sends. openapi.py describes them from these classes."""

from dataclasses import dataclass

from tictactable._answers.answer import Answer
from tictactable._errors import Error
from tictactable._table.entry import Outcome


@dataclass(frozen=True)
class Problem:
    code: str
    message: str


@dataclass(frozen=True)
class Failure:
    error: Problem


def failure(error: Error) -> Failure:
    # A message may repeat a lone surrogate from the input or a path, and UTF-8 cannot hold one.
    message = str(error).encode(errors="backslashreplace").decode()
    return Failure(Problem(error.code, message))


@dataclass(frozen=True)
class Results:
    results: list[Answer | Failure]


@dataclass(frozen=True)
class BuiltGame:
    """A game that has a table, the value of its empty board, and its rule in words."""

    game: str
    outcome: Outcome
    plies: int
    rule: str


@dataclass(frozen=True)
class Games:
    games: list[BuiltGame]


@dataclass(frozen=True)
class Health:
    status: str
    version: str
