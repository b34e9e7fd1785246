"""The types of an answer. Every outcome is for the side to move on the board in question."""

from dataclasses import dataclass
from typing import Any

from tictactable._answers.json_data import as_json, unused_keys
from tictactable._answers.mistakes import MistakeKind
from tictactable._answers.pictures import (
    Picture,
    describe_result,
    index_name,
    square_name,
    vanishing_marks,
)
from tictactable._answers.reasons import Reason
from tictactable._answers.steps import Grade
from tictactable._errors import pluralize
from tictactable._games import Player, Status, read_game
from tictactable._table.entry import Outcome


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

    def __str__(self) -> str:
        """Return what `tictactable move` prints."""
        return answer_picture(self).as_text()

    def _repr_html_(self) -> str:
        """Return the board and the move to play as HTML, which a notebook draws."""
        return answer_picture(self).as_html()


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
    kind: MistakeKind | None  # None unless this move is a mistake
    action: int
    source: int | None


def answer_picture(answer: Answer) -> Picture:
    """Return the board with each move's outcome, and sentences that say what to play.

    Slides are listed below the board, since several of them may reach one cell.
    """
    game, chosen, above = read_game(answer.game), answer.move, []
    if played := answer.played:
        name = square_name(game, played.action)
        above.append(f"{played.player} plays {name} ({played.grade}). {played.explanation}")
    if chosen is None:
        result = describe_result(answer.status, answer.winner)
        return Picture(game, answer.board, marked=answer.line, above=above, below=[result])

    outcomes = {
        each.action: "draw" if each.outcome == "draw" else f"{each.outcome} {each.plies}"
        for each in answer.moves
    }
    position = game.position(answer.board, None, answer.turn, answer.order or None)
    name, number = square_name(game, chosen.action), index_name(game, chosen.action)
    advice = f"Play {name} ({number}). {chosen.explanation}"
    below = [*vanishing_marks(position), describe_outcome(answer), advice]
    if game.slide_source(chosen.action) is None:
        return Picture(game, answer.board, outcomes, [chosen.index], above, below)
    slides = [f"{game.format_move(action, base=1)}  {text}" for action, text in outcomes.items()]
    return Picture(game, answer.board, {}, [chosen.index], above, [*slides, "", *below])


def describe_outcome(answer: Answer) -> str:
    """Return a sentence such as `X to move wins in 3 plies with perfect play.`"""
    plies = pluralize(answer.plies, "ply", "plies")
    fate = {"win": f"wins in {plies}", "draw": "draws", "loss": f"loses in {plies}"}
    return f"{answer.turn} to move {fate[answer.outcome or 'draw']} with perfect play."
