"""Plays and grades moves, one `Step` at a time, for a question, a review or a tournament."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, get_args

from tictactable._answers.reasons import explain
from tictactable._errors import BadMove, BadParameter, Error, Parameter, alternatives, quote
from tictactable._games import Ending, Game, Player, Position
from tictactable._memo import is_short_text
from tictactable._notation.actions import IllegalTry, check_turn, legal_action, transpose
from tictactable._notation.moves import (
    LoggedMove,
    ParsedMove,
    RejectedTry,
    parse_logged_move,
    side_of,
)
from tictactable._table.entry import WON, Outcome, back_up, lowest_alike, outcome_of
from tictactable._table.lookup import table_for

Grade = Literal["best", "safe", "mistake"]
GRADES: tuple[Grade, ...] = get_args(Grade)
Problem = Literal["no_move", "off_board", "not_allowed", "rejected"]  # with an illegal try
# The columns of a result that has a row for each move. Outcomes are for the move's own player.
_MOVE_COLUMNS = (
    *("player", "position", "order", "played", "grade"),
    *("outcome_before", "outcome_after", "chance", "best_moves"),
)

_CACHED_STEPS = 50_000  # 3x3 has 16,167 legal moves for each side that starts
_CACHED_POSITIONS = 8_192  # 3x3 has 4,520 in play


def move_columns(game: Game, details: bool) -> list[str]:
    """Return the names of the columns that describe a graded move."""
    more = ["reason", "depth", "problem"] if details else []
    return game.result_columns([*_MOVE_COLUMNS, *more, "error"])


def _grade_score(score: int, best: int) -> Grade:
    """Return the grade of a move with this score, where the best move scores `best`."""
    if score == best:
        return "best"
    return "safe" if outcome_of(score) == outcome_of(best) else "mistake"


def grade_move(position: Position, action: int) -> Grade:
    """Return the grade of a legal move, which takes only two lookups."""
    table = table_for(position.game)
    reply = table.score(position.game.play(position, action))
    return _grade_score(back_up(reply), best=table.score(position))


def best_and_safe(scores: dict[int, int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the actions that keep the outcome and the plies, and those that keep the outcome."""
    best = max(scores.values())
    best_moves = [action for action, score in scores.items() if score == best]
    lowest_safe = lowest_alike(best)
    safe_moves = [action for action, score in scores.items() if score >= lowest_safe]
    return tuple(best_moves), tuple(safe_moves)


class Assessment(NamedTuple):
    """What the table says about a legal move. Outcomes are for the player who makes it."""

    grade: Grade
    outcome_before: Outcome
    outcome_after: Outcome
    chance: bool  # whether at least one legal move was a mistake
    best_moves: tuple[int, ...]


@lru_cache(_CACHED_POSITIONS)
def _score_moves(position: Position) -> tuple[dict[int, int], tuple[int, ...], int]:
    """Return each legal action's score, the best actions, and the position's depth."""
    scores = table_for(position.game).move_scores(position)
    best_moves, safe_moves = best_and_safe(scores)
    best_mistake = max([scores[each] for each in scores if each not in safe_moves], default=-WON)
    # A player is safe once it sees either its own win, or the loss behind the best mistake.
    return scores, best_moves, WON - max(abs(scores[best_moves[0]]), abs(best_mistake))


def assess(position: Position, action: int) -> Assessment:
    """Return what the table says about a legal move."""
    scores, best_moves, depth = _score_moves(position)
    score, best = scores[action], scores[best_moves[0]]
    grade = _grade_score(score, best)
    return Assessment(grade, outcome_of(best), outcome_of(score), depth > 0, best_moves)


def problem_of(error: BadMove) -> Problem:
    """Return the `problem` for an illegal try. One after the game's end is `not_allowed`."""
    return error.problem if error.problem in ("no_move", "off_board") else "not_allowed"


def depth_of(position: Position) -> int:
    """Return the fewest plies of look-ahead at which every move that looks best is safe.

    The position must be in play. Its depth is 0 exactly when no legal move is a mistake.
    """
    _scores, _best_moves, depth = _score_moves(position)
    return depth


def safe_share(position: Position) -> float:
    """Return the share of the legal moves that are safe. The position must be in play."""
    scores, best_moves, _depth = _score_moves(position)
    outcomes = list(map(outcome_of, scores.values()))
    return outcomes.count(outcome_of(scores[best_moves[0]])) / len(outcomes)


class GameState:
    """A position, with the steps that have been played from it so far."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.steps: dict[LoggedMove, Step] = {}

    @cached_property
    def ending(self) -> Ending:
        """Return whether the game is in play, won or drawn."""
        return self.position.game.ending(self.position)

    def columns(self) -> dict[str, object]:
        """Return those of `move_columns` that describe the position."""
        return {"position": self.position.board, "order": self.position.order}


@dataclass(slots=True, eq=False)
class Step:
    """One move from a position. After an illegal try, the position stays as it was."""

    before: Position
    action: int | None  # None for a try that names no cell
    text: str  # the move as it was written
    problem: Problem | None  # it is `rejected` only if the log's flag is the try's one fault
    after: GameState
    is_rejected: bool = False  # the log itself says that the try was refused

    @property
    def is_legal(self) -> bool:
        """Return whether the move was played."""
        return self.problem is None

    def assess(self) -> Assessment:
        """Return what the table says about this move, which must be legal."""
        assert self.action is not None
        return assess(self.before, self.action)

    def depth(self) -> int | None:
        """Return the depth of the position, or None for a try that came after the game's end."""
        is_in_play = self.is_legal or self.after.ending.status == "playing"
        return depth_of(self.before) if is_in_play else None

    def columns(self, base: int, details: bool) -> dict[str, object]:
        """Return the move's values for `move_columns`, with cells counted from `base`."""
        position, game = self.before, self.before.game
        played = self.text if self.action is None else game.result_move(self.action, base)
        row: dict[str, object] = {"player": position.turn, "played": played, "grade": "illegal"}
        if self.is_legal:
            assessment = self.assess()
            best_moves = tuple([game.result_move(each, base) for each in assessment.best_moves])
            row |= assessment._asdict() | {"best_moves": best_moves}
        table = table_for(game)
        if details and (stored := table.move(position)) is not None:
            reason, _ = explain(position, stored, loses=table.score(position) < 0)
            row |= {"reason": reason, "depth": self.depth()}
        return row | {"position": position.board, "order": position.order, "problem": self.problem}


class PlayedGame(NamedTuple):
    """A game's steps, as far as they could be played."""

    steps: list[Step]
    end: GameState
    error: Error | None  # why the remaining moves could not be played

    def ply_numbers(self) -> list[int]:
        """Return the ply of each step, and then of any error. A try does not use up a ply."""
        plies, ply = [], 1
        for step in self.steps:
            plies.append(ply)
            if step.is_legal:
                ply += 1
        return [*plies, ply] if self.error else plies


class Replayer:
    """Plays lists of moves. It remembers each step, so a move is checked only once.

    `start` returns the first position, given the side that the first move names, if it names one.
    Cells count from `base`. If that is None, only moves such as `b2` can be played.
    With `allow_tries`, an illegal try is a step, and the same player moves again. See `transpose`
    for `transposed`.
    """

    def __init__(
        self,
        start: Callable[[Player | None], Position],
        base: int | None,
        allow_tries: bool,
        transposed: bool,
    ) -> None:
        self._start, self._base, self._allow_tries = start, base, allow_tries
        self._transposed = transposed
        self._states: dict[Position, GameState] = {}
        self._first_states: dict[Player | None, GameState] = {}  # by the side named first
        self._step_count = 0

    def play(self, moves: Sequence[LoggedMove], start: GameState | None = None) -> PlayedGame:
        """Play the moves in turn, and stop with an error at the first that cannot be played."""
        if self._step_count > _CACHED_STEPS:
            for state in self._states.values():
                state.steps.clear()  # breaks their cycles, so that they are freed at once
            self._states, self._first_states, self._step_count = {}, {}, 0
        state = start or self.first_state(side_of(moves[0]) if moves else None)
        steps: list[Step] = []
        try:
            for move in moves:
                step = state.steps.get(move) or self._new_step(state, move)
                steps.append(step)
                state = step.after
        except (BadMove, BadParameter) as error:
            return PlayedGame(steps, state, type(error)(f"Move {len(steps) + 1}: ", error))
        return PlayedGame(steps, state, None)

    def first_state(self, side: Player | None) -> GameState:
        """Return the state in which a game starts, given the side that is said to move first."""
        if side not in self._first_states:
            self._first_states[side] = self.state(self._start(side))
        return self._first_states[side]

    def state(self, position: Position) -> GameState:
        """Return the one `GameState` for a position."""
        state = self._states.get(position)
        if state is None:
            state = self._states[position] = GameState(position)
        return state

    def _new_step(self, state: GameState, logged: LoggedMove) -> Step:
        """Check a move that has not been played from this state yet, and remember its step."""
        is_rejected = isinstance(logged, RejectedTry)
        written = logged.move if isinstance(logged, RejectedTry) else logged
        if isinstance(logged, RejectedTry) and isinstance(written, str):  # it is not a move
            if logged.is_assumed or state.ending.status == "playing":
                check_turn(state.position, written, logged.player)
            step = Step(state.position, None, written, "no_move", state, True)
        else:
            step = self._step(state, parse_logged_move(written), is_rejected)
        self._step_count += 1
        if is_short_text(written if isinstance(written, str) else written.text):
            state.steps[logged] = step
        return step

    def _step(self, state: GameState, move: ParsedMove, is_rejected: bool) -> Step:
        """Return the step for a move, or raise an error if the game cannot go on with it."""
        position = state.position
        if self._base is None and move.needs_base():
            advice = "Pass ", *alternatives([Parameter("indexes"), Parameter("squares")]), "."
            raise BadParameter(f"{quote(move.text)} may count from 0 or from 1. ", *advice)
        move = transpose(move, position.game) if self._transposed else move
        try:
            action = legal_action(position, move, self._base or 0)
        except IllegalTry as error:
            if not self._allow_tries:
                raise
            return Step(position, error.action, move.text, problem_of(error), state, is_rejected)
        after = state if is_rejected else self.state(position.game.play(position, action))
        return Step(
            position, action, move.text, "rejected" if is_rejected else None, after, is_rejected
        )
