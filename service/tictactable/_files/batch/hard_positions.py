"""Counts the answers in each position, to find where each agent goes wrong most often."""

import heapq
from collections import Counter, defaultdict
from operator import itemgetter
from typing import Literal, NamedTuple

from tictactable._games import Position

MAX_COUNTED_POSITIONS = 50_000  # a position counts once for each agent; 3x3 has 431

# A mistake counts under its action, and any other answer under a word.
AnswerLabel = int | Literal["safe", "illegal"]
AnswerCounts = Counter[AnswerLabel]


class Puzzle(NamedTuple):
    """A position with a chance of a mistake, and its depth."""

    position: Position
    depth: int
    line: str  # the position as text, which is a much quicker key


class Tally(NamedTuple):
    """One agent's answers in one position."""

    puzzle: Puzzle
    answers: AnswerCounts

    @property
    def wrong(self) -> int:
        """Return how many of the answers were mistakes or illegal."""
        return self.answers.total() - self.answers["safe"]


class HardPositions:
    """Each agent's answers in each position, in a limited amount of memory."""

    def __init__(self) -> None:
        self.has_dropped_positions = False
        self._by_agent: dict[str, dict[str, Tally]] = defaultdict(dict)  # then by `Puzzle.line`
        self._size = 0

    def add(self, agent: str, puzzle: Puzzle, label: AnswerLabel) -> None:
        """Count an agent's answer."""
        tallies = self._by_agent[agent]
        tally = tallies.get(puzzle.line)
        if tally is None:
            tally = tallies[puzzle.line] = Tally(puzzle, Counter())
            self._size += 1
        tally.answers[label] += 1
        if self._size > MAX_COUNTED_POSITIONS:
            self._drop_half()

    def worst(self, agent: str, count: int) -> list[Tally]:
        """Return the positions in which an agent was wrong most often, with its answers there."""
        missed = [tally for tally in self._by_agent.get(agent, {}).values() if tally.wrong]
        return heapq.nlargest(count, missed, key=_badness)

    def _drop_half(self) -> None:
        """Keep every agent's worst position, then every agent's second worst, until half full."""
        ranked = [
            (rank, agent, tally)
            for agent, tallies in self._by_agent.items()
            for rank, tally in enumerate(self.worst(agent, len(tallies)))
        ]
        kept = sorted(ranked, key=itemgetter(0))[: MAX_COUNTED_POSITIONS // 2]
        self._by_agent, self._size = defaultdict(dict), len(kept)
        for _rank, agent, tally in kept:
            self._by_agent[agent][tally.puzzle.line] = tally
        self.has_dropped_positions = True


def _badness(tally: Tally) -> tuple[int, int, int]:
    """Return a key that is highest for the most wrong answers, the fewest safe, the least depth."""
    return tally.wrong, -tally.answers["safe"], -tally.puzzle.depth
