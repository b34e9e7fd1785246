"""Counts what a report shows: each agent's answers by depth and by kind, and the hard positions."""

from collections import Counter
from typing import Literal, NamedTuple, get_args

from tictactable._answers.steps import Step, best_and_safe
from tictactable._files.batch.hard_positions import AnswerLabel, HardPositions, Puzzle
from tictactable._files.batch.standings import Standing
from tictactable._games import Position
from tictactable._memo import memoize
from tictactable._table.entry import WIN_IN_1, WIN_IN_3
from tictactable._table.lookup import table_for

EVERYONE = ""  # the one agent of `Findings.all_positions`

_CACHED_ANSWERS = 50_000

AnswerKind = Literal[
    "safe", "missed win", "missed block", "missed fork", "allowed fork", "other", "illegal"
]
WRONG_KINDS: tuple[AnswerKind, ...] = get_args(AnswerKind)[1:]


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
    before, after = step.before, step.after.position
    table = table_for(before.game)
    if table.score(before) == WIN_IN_1:
        return "missed win"
    if table.score(after) == WIN_IN_1:
        return "missed block"
    if _wins_by_fork(before):
        return "missed fork"
    return "allowed fork" if _wins_by_fork(after) else "other"


def _wins_by_fork(position: Position) -> bool:
    """Return whether the side to move has a move that makes two threats and wins in 3 plies."""
    game, table = position.game, table_for(position.game)
    if not game.line_wins or table.score(position) != WIN_IN_3:
        return False
    best_moves, _ = best_and_safe(table.move_scores(position))
    return any(len(game.threats(game.play(position, each).after_pass())) > 1 for each in best_moves)
