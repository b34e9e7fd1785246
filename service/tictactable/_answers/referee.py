"""Follows many games, illegal tries included, and grades each move of each position once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tictactable._answers.grades import judge
from tictactable._answers.shown import Shown, shown_move, shown_moves
from tictactable._errors import BadMove, BadParameter, Error, Setting, quote
from tictactable._games import Ending, Game, Player, Position
from tictactable._memo import is_short_text
from tictactable._reading.moves import Logged, Written, as_written
from tictactable._reading.replay import IllegalTry, action_of
from tictactable._table.entry import Outcome

_REMEMBERED_STEPS = 50_000  # 3x3 has 16,167 legal moves for each side that starts


class Verdict(NamedTuple):
    """The columns for a move or a try. Outcomes are its own player's."""

    player: Player | None = None
    position: str | None = None
    order: tuple[int, ...] | None = None
    played: Shown | None = None  # a try that names no cell is given as it was written
    grade: str | None = None
    outcome_before: Outcome | None = None
    outcome_after: Outcome | None = None
    chance: bool | None = None
    best_moves: tuple[Shown, ...] | None = None


def unplayed(position: Position) -> Verdict:
    """The columns where a game could be followed no further."""
    return Verdict(position=position.board, order=position.order)


class Stand(NamedTuple):
    """A position, and what has been played from it so far."""

    position: Position
    ending: Ending
    steps: dict[Logged, "Step"]


@dataclass(slots=True)
class Step:
    player: Player
    verdict: Verdict
    is_legal: bool
    is_chance: bool
    is_mistake: bool
    after: Stand
    text: str = ""  # where a writer keeps the verdict, once it has encoded it


class Followed(NamedTuple):
    steps: list[Step]
    end: Position
    ending: Ending
    error: Error | None  # why it could be followed no further


class Referee:
    """Moves count from `base`, which is None if nobody knows. Verdicts count from `shown_base`."""

    def __init__(self, game: Game, first: Player | None, base: int | None, shown_base: int) -> None:
        self._game, self._first = game, first
        self._base, self._shown_base = base, shown_base
        self._stands: dict[Position, Stand] = {}
        self._starts: dict[Logged, Stand] = {}  # by the first move, whose mark may say who starts
        self._steps_made = 0

    def follow(self, moves: Sequence[Logged]) -> Followed:
        if self._steps_made > _REMEMBERED_STEPS:
            self._forget()
        opening = moves[0] if moves else ""
        stand = self._starts.get(opening) or self._start(opening)
        steps: list[Step] = []
        try:
            for move in moves:
                step = stand.steps.get(move) or self._step(stand, move)
                steps.append(step)
                stand = step.after
        except (BadMove, BadParameter) as error:
            fault = type(error)(f"Move {len(steps) + 1}: ", *error.parts)
            return Followed(steps, stand.position, stand.ending, fault)
        return Followed(steps, stand.position, stand.ending, None)

    def _forget(self) -> None:
        for stand in self._stands.values():
            stand.steps.clear()  # they refer to each other, and would wait for the collector
        self._stands.clear()
        self._starts.clear()
        self._steps_made = 0

    def _stand(self, position: Position) -> Stand:
        if position not in self._stands:
            self._stands[position] = Stand(position, self._game.ending(position), {})
        return self._stands[position]

    def _start(self, opening: Logged) -> Stand:
        try:
            marked = as_written(opening).player
        except BadMove:  # `follow` will report it
            return self._stand(self._game.start(self._first or "X"))
        stand = self._stand(self._game.start(self._first or marked or "X"))
        if _is_short(opening):
            self._starts[opening] = stand
            self._steps_made += 1
        return stand

    def _step(self, stand: Stand, move: Logged) -> Step:
        position, written = stand.position, as_written(move)
        if self._base is None and needs_base(written):
            raise BadParameter(
                f"{quote(written.text)} may count from 0 or from 1. Pass ",
                *(Setting("indexes"), " or ", Setting("squares"), "."),
            )
        try:
            action = action_of(position, written, self._base or 0)
        except IllegalTry as error:
            tried, base = error.action, self._shown_base
            played = written.text if tried is None else shown_move(self._game, tried, base)
            verdict = Verdict(position.turn, position.board, position.order, played, "illegal")
            step = Step(position.turn, verdict, False, False, False, after=stand)
        else:
            verdict = self._verdict(position, action)
            after = self._stand(self._game.play(position, action))
            is_mistake = verdict.grade == "mistake"
            step = Step(position.turn, verdict, True, bool(verdict.chance), is_mistake, after)
        self._steps_made += 1
        if _is_short(move):
            stand.steps[move] = step
        return step

    def _verdict(self, position: Position, action: int) -> Verdict:
        judged = judge(position, action)
        return Verdict(
            position.turn,
            position.board,
            position.order,
            shown_move(self._game, action, self._shown_base),
            judged.grade,
            judged.outcome_before,
            judged.outcome_after,
            judged.chance,
            shown_moves(self._game, judged.best_moves, self._shown_base),
        )


def needs_base(move: Written) -> bool:
    """Whether the move has a number whose spelling does not say what it counts from."""
    return any(cell and cell.base is None for cell in (move.cell, move.source))


def _is_short(move: Logged) -> bool:
    return is_short_text(move.text if isinstance(move, Written) else move)
