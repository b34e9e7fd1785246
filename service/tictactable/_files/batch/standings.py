"""An agent's counts in a tournament, and the score that follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from tictactable._files.batch.grouping import Group, group_order

_Z = 1.959963985  # 95% of a normal distribution lies within this many deviations
DIGITS = 6  # of a share, in a file of results

_COUNT_COLUMNS = ("games", "wins", "draws", "losses", "moves", "illegal", "chances", "mistakes")


def agent_columns(details: bool) -> list[str]:
    """Return the names of the columns that describe an agent. `Standing` has each of them."""
    scores = ["score", "score_low", "score_high", "random_score"] if details else []
    return ["agent", *_COUNT_COLUMNS, "accuracy", *scores]


@dataclass(slots=True, eq=False)
class Standing:
    """An agent's counts within one group. An agent that plays itself has played two games."""

    agent: str
    group: Group
    games: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    moves: int = 0
    illegal: int = 0
    chances: int = 0
    mistakes: int = 0
    illegal_chances: int = 0  # the illegal tries in positions with a chance
    random_safe: float = 0.0  # how many of the `answers` a random legal mover expects to get right

    @property
    def accuracy(self) -> float | None:
        """Return `1 - mistakes / chances`, or None if there was no chance of a mistake."""
        return round(1 - self.mistakes / self.chances, DIGITS) if self.chances else None

    @property
    def answers(self) -> int:
        """Return how many answers the score counts: those in positions with a chance."""
        return self.chances + self.illegal_chances

    @property
    def _safe(self) -> int:
        """Return how many of those answers were safe."""
        return self.chances - self.mistakes

    @property
    def score(self) -> float | None:
        """Return the share of the answers that were safe, or None if there were none."""
        return round(self._safe / self.answers, DIGITS) if self.answers else None

    @property
    def score_low(self) -> float | None:
        """Return the lower end of the score's 95% interval."""
        return self._wilson_bound(-_Z)

    @property
    def score_high(self) -> float | None:
        """Return the upper end of the score's 95% interval."""
        return self._wilson_bound(_Z)

    @property
    def random_score(self) -> float | None:
        """Return the score that a player who picks any legal move expects in the same positions."""
        return round(self.random_safe / self.answers, DIGITS) if self.answers else None

    def _wilson_bound(self, z: float) -> float | None:
        """Return the end of the Wilson interval that lies `z` deviations above the score."""
        answers, safe = self.answers, self._safe
        if not answers:
            return None
        spread = sqrt(safe * (answers - safe) / answers + z * z / 4)
        return round((safe + z * z / 2 + z * spread) / (answers + z * z), DIGITS)


def ranking_key(standing: Standing) -> tuple[float, float]:
    """Return a key that is highest for the best agent. Of equal scores, the surer one is better."""
    return (-1, -1) if standing.score is None else (standing.score, standing.score_low or 0)


def in_group_order(standings: Iterable[Standing]) -> list[Standing]:
    """Sort standings by those of their groups that are numbers, and otherwise keep their order."""
    return sorted(standings, key=lambda standing: group_order(standing.group))


def round_share(share: float, digits: int) -> float:
    """Round a share for display, but never to 0 or 1, so that only a perfect score looks it."""
    least = 10.0**-digits
    return min(max(round(share, digits), least), 1 - least) if 0 < share < 1 else share
