"""Counts what a report shows: each agent's answers by depth and by kind, and the hard positions."""

import heapq
from collections import Counter, defaultdict
from typing import Literal, NamedTuple, get_args

from tictactable._answers.steps import Step, best_and_safe
from tictactable._batch.standings import Standing
from tictactable._games import Position
from tictactable._memo import memoize
from tictactable._table.entry import WON
from tictactable._table.lookup import table_for

MAX_COUNTED_POSITIONS = 50_000  # 3x3 has 431 with a chance, up to symmetry
_CACHED_ANSWERS = 50_000
_WINS_AT_ONCE, _WINS_IN_3_PLIES = WON - 1, WON - 3  # as scores of the table

AnswerKind = Literal[
    "safe", "missed win", "missed block", "missed fork", "allowed fork", "other", "illegal"
]
WRONG_KINDS: tuple[AnswerKind, ...] = get_args(AnswerKind)[1:]
# A position's answers. Each mistake counts under its action, and any other answer under its kind.
AnswerCounts = Counter[int | AnswerKind]


class _ScoredAnswer(NamedTuple):
    """An answer in a position with a chance, turned so that symmetric answers are equal."""

    depth: int
    kind: AnswerKind
    position: Position
    label: int | AnswerKind  # its key in `AnswerCounts`


class Findings:
    """The counts behind a report. Their size does not grow with the number of games."""

    def __init__(self) -> None:
        self.counts: Counter[tuple[Standing, int, AnswerKind]] = Counter()  # the int is the depth
        self.has_dropped_positions = False
        self._positions: dict[Position, AnswerCounts] = defaultdict(Counter)
        self._cached_answer = memoize(_CACHED_ANSWERS, keeps=lambda _: True)(_scored_answer)

    def add(self, standing: Standing, step: Step) -> None:
        """Count an agent's answer in a position with a chance."""
        depth, kind, position, label = self._cached_answer(step)
        self.counts[standing, depth, kind] += 1
        self._positions[position][label] += 1
        if len(self._positions) > MAX_COUNTED_POSITIONS:
            self._positions = defaultdict(Counter, self.most_missed(MAX_COUNTED_POSITIONS // 2))
            self.has_dropped_positions = True

    def most_missed(self, count: int) -> list[tuple[Position, AnswerCounts]]:
        """Return the positions with the most wrong answers, each with all its answers."""
        return heapq.nlargest(count, self._positions.items(), key=lambda item: wrong_in(item[1]))


def wrong_in(answers: AnswerCounts) -> int:
    """Return how many of a position's answers were mistakes or illegal."""
    return answers.total() - answers["safe"]


def _scored_answer(step: Step) -> _ScoredAnswer:
    """Return what the report counts about a move or a try in a position with a chance."""
    before, kind = step.before, _kind_of(step)
    action = None if kind in ("safe", "illegal") else step.action
    views = before.game.symmetric_views(before, action)
    position, action = min(views, key=lambda view: (view[0].board, view[0].order, view[1] or 0))
    return _ScoredAnswer(step.depth() or 0, kind, position, kind if action is None else action)


def _kind_of(step: Step) -> AnswerKind:
    """Return the first kind that fits an answer."""
    if not step.is_legal:
        return "illegal"
    if step.assess().grade != "mistake":
        return "safe"
    before, after = step.before, step.after.position
    table = table_for(before.game)
    if table.score(before) == _WINS_AT_ONCE:
        return "missed win"
    if table.score(after) == _WINS_AT_ONCE:
        return "missed block"
    if _wins_by_fork(before):
        return "missed fork"
    return "allowed fork" if _wins_by_fork(after) else "other"


def _wins_by_fork(position: Position) -> bool:
    """Return whether the side to move has a move that makes two threats and wins in 3 plies."""
    game, table = position.game, table_for(position.game)
    if not game.line_wins or table.score(position) != _WINS_IN_3_PLIES:
        return False
    best_moves, _ = best_and_safe(table.moves(position))
    return any(len(game.threats(game.play(position, each).after_pass())) > 1 for each in best_moves)
