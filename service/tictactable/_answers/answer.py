"""The types of an answer. Every outcome is for the side to move on the board in question."""

from dataclasses import dataclass
from typing import Any, TypeVar, cast

from tictactable._answers.reasons import Reason
from tictactable._answers.steps import Grade
from tictactable._games import Game, Player, Position, Status
from tictactable._table.entry import Outcome


class Placement:
    """The base of a move. It supplies `action` and `source` in games that do not store them."""

    index: int

    @property
    def action(self) -> int:
        return self.index

    @property
    def source(self) -> int | None:
        return None


class _Unordered:
    """The base of a board's state. Only a game that keeps an order has `order` as a field."""

    @property
    def order(self) -> tuple[int, ...] | None:
        """Return the marked cells, oldest first, or None in a game where that does not matter."""
        return None


@dataclass(frozen=True)
class MoveValue(Placement):
    """What a legal move leads to under perfect play."""

    index: int
    outcome: Outcome
    plies: int
    traps: int


@dataclass(frozen=True)
class Move(Placement):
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
class After(_Unordered):
    """The board once the chosen move is played."""

    board: str
    turn: Player | None
    status: Status
    winner: Player | None
    line: tuple[int, ...]


@dataclass(frozen=True)
class Answer(_Unordered):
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

    def to_dict(self) -> dict[str, Any]:
        """Return the answer as `GET /move` sends it."""
        return as_json(self)


@dataclass(frozen=True)
class GradedMove(Placement):
    """One move of a reviewed game. Its outcomes and `best_moves` are for the player who made it."""

    player: Player
    index: int
    grade: Grade
    best_moves: tuple[int, ...]
    explanation: str
    # A review always gives these. The defaults serve programs that make their own GradedMove.
    outcome_before: Outcome = "draw"
    outcome_after: Outcome = "draw"
    chance: bool = False  # whether at least one legal move was a mistake


# The keys that only some games have. Each type above has a subclass with them.


@dataclass(frozen=True)
class _ActionFields:
    """The fields that a move gains in a game without end."""

    action: int = 0
    source: int | None = None


@dataclass(frozen=True)
class _OrderField:
    """The field that a board's state gains in a game that keeps an order."""

    order: tuple[int, ...] = ()


@dataclass(frozen=True)
class ShiftValue(_ActionFields, MoveValue):
    """A `MoveValue` in a game without end."""


@dataclass(frozen=True)
class Shift(_ActionFields, Move):
    """A `Move` in a game without end."""


@dataclass(frozen=True)
class GradedShift(_ActionFields, GradedMove):
    """A `GradedMove` in a game without end."""


@dataclass(frozen=True)
class OrderedAfter(_OrderField, After):
    """An `After` in a game that keeps an order."""


@dataclass(frozen=True)
class OrderedAnswer(_OrderField, Answer):
    """An `Answer` in a game that keeps an order."""


EXTENDED: dict[type, type] = {
    MoveValue: ShiftValue,
    Move: Shift,
    GradedMove: GradedShift,
    After: OrderedAfter,
    Answer: OrderedAnswer,
}

_Move = TypeVar("_Move", bound=Placement)
_State = TypeVar("_State", bound=_Unordered)


def with_action(move: _Move, game: Game, action: int, source: int | None) -> _Move:
    """Return the move with the fields `action` and `source` added, if its game needs them."""
    if game.fills_board:
        return move
    return cast(_Move, EXTENDED[type(move)](**vars(move), action=action, source=source))


def with_order(state: _State, position: Position) -> _State:
    """Return the state with the field `order` added, if its game keeps one."""
    if not position.game.keeps_order:
        return state
    return cast(_State, EXTENDED[type(state)](**vars(state), order=position.order))


def as_json(result: Any) -> dict[str, Any]:
    """Return a result as JSON data, with dicts for its dataclasses and lists for its tuples."""
    return {name: _json_value(value) for name, value in vars(result).items()}


def _json_value(value: object) -> object:
    """Return one field of a result as JSON data."""
    if isinstance(value, tuple):
        return [_json_value(item) for item in value]
    return as_json(value) if hasattr(value, "__dataclass_fields__") else value
