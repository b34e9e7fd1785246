"""The types of an answer. Every outcome is for the side to move on the board in question."""

from collections.abc import Collection
from dataclasses import dataclass, is_dataclass
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from tictactable._answers.reasons import Reason
from tictactable._answers.steps import Grade
from tictactable._games import Game, Player, Status, read_game
from tictactable._table.entry import Outcome

OPTIONAL_KEYS = ("action", "source", "order")  # that the JSON of only some games has


@dataclass(frozen=True)
class MoveValue:
    """What a legal move leads to under perfect play."""

    index: int
    outcome: Outcome
    plies: int
    traps: int
    action: int
    source: int | None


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
    action: int
    source: int | None


@dataclass(frozen=True)
class After:
    """The board once the chosen move is played."""

    board: str
    turn: Player | None
    status: Status
    winner: Player | None
    line: tuple[int, ...]
    order: tuple[int, ...] | None  # None in a game where the age of marks does not matter


@dataclass(frozen=True)
class Answer:
    """All that the table knows about a position. docs/reference/api.md describes each field."""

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
    order: tuple[int, ...] | None = None
    played: "GradedMove | None" = None  # the move that `play` or `play_square` gave

    def to_dict(self) -> dict[str, Any]:
        """Return the answer as `GET /move` sends it."""
        left_out = unused_keys(read_game(self.game))
        return as_json(self, left_out if self.played else [*left_out, "played"])


@dataclass(frozen=True)
class GradedMove:
    """One move of a reviewed game. Its outcomes and `best_moves` are for the player who made it."""

    player: Player
    index: int
    grade: Grade
    best_moves: tuple[int, ...]
    explanation: str
    outcome_before: Outcome
    outcome_after: Outcome
    chance: bool  # whether at least one legal move was a mistake
    action: int
    source: int | None


def unused_keys(game: Game) -> Collection[str]:
    """Return those of `OPTIONAL_KEYS` that a game's JSON leaves out."""
    if game.fills_board:
        return OPTIONAL_KEYS
    return () if game.keeps_order else ("order",)


def as_json(result: Any, left_out: Collection[str] = ()) -> dict[str, Any]:
    """Return a result as JSON data, with dicts for its dataclasses and lists for its tuples."""
    data: dict[str, Any] = vars(result).copy()
    for name in left_out:
        data.pop(name, None)
    result_class: type = type(result)
    for name in _nested_fields(result_class):
        value = data.get(name)
        if isinstance(value, tuple):
            data[name] = [each if type(each) is int else as_json(each, left_out) for each in value]
        elif value is not None:
            data[name] = as_json(value, left_out)
    return data


@cache
def _nested_fields(result_class: type) -> list[str]:
    """Return the names of the fields that may hold a tuple or another result."""

    def is_nested(kind: object) -> bool:
        return (
            get_origin(kind) is tuple or is_dataclass(kind) or any(map(is_nested, get_args(kind)))
        )

    return [name for name, kind in get_type_hints(result_class).items() if is_nested(kind)]
