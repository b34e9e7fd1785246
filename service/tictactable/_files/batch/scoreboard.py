"""Counts a tournament's moves and results, with a `Standing` for each agent in each group."""

import heapq
from collections import Counter

from tictactable._answers.steps import Problem
from tictactable._errors import TooLarge
from tictactable._files.batch.findings import Findings
from tictactable._files.batch.grouping import Group
from tictactable._files.batch.move_results import MoveResult
from tictactable._files.batch.replay.records import GameRecord
from tictactable._files.batch.standings import Standing, ranking_key
from tictactable._games import Player

MAX_AGENTS = 500_000  # an agent counts once in each of its groups


class Scoreboard:
    """The standings of one tournament. It passes each scored answer to `findings`, if given."""

    def __init__(self, findings: Findings | None) -> None:
        self.standings: dict[tuple[str, Group], Standing] = {}  # by agent and group
        self.problems: Counter[Problem | None] = Counter()  # of the illegal tries
        self._findings = findings

    def add(self, record: GameRecord, moves: list[MoveResult], groups: list[Group]) -> None:
        """Add a record's moves to the counts of its agents, and its result too if it is a game.

        A move counts in its own group, and a result in the group of the side's first move.
        """
        findings = self._findings
        standings = {
            side: self._standing(agent, _first_group(side, moves, groups) if groups else ())
            for side, agent in record.agents.items()
        }
        for nth, move in enumerate(moves):
            standing = standings[move.player]
            if groups:
                standing = self._standing(standing.agent, groups[nth])
            if move.problem:
                standing.illegal += 1
                self.problems[move.problem] += 1
            else:
                standing.moves += 1
            if move.chance:
                standing.random_safe += move.safe_share
                if move.problem:
                    standing.illegal_chances += 1
                else:
                    standing.chances += 1
                    if move.grade == "mistake":
                        standing.mistakes += 1
                if findings:
                    findings.add(standing, record.played.steps[nth])
        if not record.stands_alone:
            _count_result(record, standings)

    def best(self, count: int) -> list[Standing]:
        """Return the standings with the highest scores, the best first."""
        return heapq.nlargest(count, self.standings.values(), key=ranking_key)

    def _standing(self, agent: str, group: Group) -> Standing:
        """Return an agent's counts in a group, which start at zero."""
        standing = self.standings.get((agent, group))
        if standing is None:
            if len(self.standings) >= MAX_AGENTS:
                raise TooLarge(
                    f"Over {MAX_AGENTS:,} agents came, counting each once in each of its groups. "
                    "Check the columns that name them."
                )
            standing = self.standings[agent, group] = Standing(agent, group)
        return standing


def _count_result(game: GameRecord, standings: dict[Player, Standing]) -> None:
    """Add a game and its result to the standings of its two sides."""
    status, winner, _ = game.played.end.ending
    for side, standing in standings.items():
        standing.games += 1
        if winner == side:
            standing.wins += 1
        elif winner:
            standing.losses += 1
        elif status == "drawn":
            standing.draws += 1


def _first_group(side: Player, moves: list[MoveResult], groups: list[Group]) -> Group:
    """Return the group of a side's first move, or that of the game's end if it made none."""
    own = (group for move, group in zip(moves, groups, strict=False) if move.player == side)
    return next(own, groups[-1])
