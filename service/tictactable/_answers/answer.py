"""The answer's types. Every outcome is for the side to move on the board that was asked about."""

from dataclasses import dataclass
from typing import Any

from tictactable._answers.reasons import Reason
from tictactable._games import Player, Status
from tictactable._table.entry import Outcome


@dataclass(frozen=True)
class MoveValue:
    """What a legal move leads to under perfect play."""

    index: int
    outcome: Outcome
    plies: int
    traps: int


@dataclass(frozen=True)
class Move:
    """The chosen move. `index`, `row` and `col` count from 0, and `square` from 1."""

    index: int
    square: int
    row: int
    col: int
    outcome: Outcome
    plies: int
    traps: int
    reason: Reason
    explanation: str


@dataclass(frozen=True)
class After:
    """The board once the chosen move is played."""

    board: str
    turn: Player | None
    status: Status
    winner: Player | None
    line: tuple[int, ...]


@dataclass(frozen=True)
class Answer:
    """All that the table knows about a position. docs/api.md describes each field."""

    game: str
    board: str
    canonical: str
    turn: Player | None
    status: Status
    winner: Player | None
    line: tuple[int, ...]
    outcome: Outcome | None = None
    plies: int = 0
    move: Move | None = None
    after: After | None = None
    best_moves: tuple[int, ...] = ()
    safe_moves: tuple[int, ...] = ()
    moves: tuple[MoveValue, ...] = ()
    continuation: tuple[int, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The answer as `GET /move` sends it."""
        return as_json(self)


def as_json(result: Any) -> dict[str, Any]:
    """A result's fields as JSON has them: dicts for dataclasses, and lists for tuples."""
    return {name: _json_value(value) for name, value in vars(result).items()}


def _json_value(value: object) -> object:
    if isinstance(value, tuple):
        return [_json_value(item) for item in value]
    return as_json(value) if hasattr(value, "__dataclass_fields__") else value
