"""Counts what a report shows: each agent's answers by depth and by kind, and the hard positions."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from tictactable._answers.mistakes import MistakeKind, mistake_kind
from tictactable._answers.steps import Step
from tictactable._files.batch.hard_positions import AnswerLabel, HardPositions, Puzzle
from tictactable._files.batch.standings import Standing
from tictactable._memo import memoize

EVERYONE = ""  # the one agent of `Findings.all_positions`

_CACHED_ANSWERS = 50_000

AnswerKind = Literal["safe", "illegal"] | MistakeKind
WRONG_KINDS: tuple[AnswerKind, ...] = (*get_args(MistakeKind), "illegal")


class _ScoredAnswer(NamedTuple):
    """An answer in a position with a chance, turned so that symmetric answers are equal."""

    kind: AnswerKind
    puzzle: Puzzle
    label: AnswerLabel


class Findings:
    """The counts behind a report. Their size does not grow with the number of games."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[Standing, int, AnswerKind]] = Counter()  # the int is the depth
        self.own_positions = HardPositions()
        self.all_positions = HardPositions()  # apart, so that it stays exact with many agents
        self._cached_answer = memoize(_CACHED_ANSWERS, keeps=lambda _: True)(_scored_answer)

    def add(self, standing: Standing, step: Step) -> None:
        """Count an agent's answer in a position with a chance."""
        kind, puzzle, label = self._cached_answer(step)
        self.counts[standing, puzzle.depth, kind] += 1
        self.own_positions.add(standing.agent, puzzle, label)
        self.all_positions.add(EVERYONE, puzzle, label)


def _scored_answer(step: Step) -> _ScoredAnswer:
    """Return what the report counts about a move or a try in a position with a chance."""
    before, kind = step.before, _kind_of(step)
    action = None if kind in ("safe", "illegal") else step.action
    views = before.game.symmetric_views(before, action)
    position, action = min(views, key=lambda view: (view[0].board, view[0].order, view[1] or 0))
    word: AnswerLabel = "safe" if kind == "safe" else "illegal"
    puzzle = Puzzle(position, step.depth() or 0, position.as_line())
    return _ScoredAnswer(kind, puzzle, word if action is None else action)


def _kind_of(step: Step) -> AnswerKind:
    """Return the first kind that fits an answer."""
    if not step.is_legal:
        return "illegal"
    if step.assess().grade != "mistake":
        return "safe"
    return mistake_kind(step.before, step.after.position)
