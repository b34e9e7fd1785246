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
        return {
            **vars(self),
            "line": list(self.line),
            "move": self.move and {**vars(self.move)},
            "after": self.after and {**vars(self.after), "line": list(self.after.line)},
            "best_moves": list(self.best_moves),
            "safe_moves": list(self.safe_moves),
            "moves": [{**vars(move)} for move in self.moves],
            "continuation": list(self.continuation),
        }
