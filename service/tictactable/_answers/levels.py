"""The levels of play. Each level is a rule for which moves it may choose from."""

import random
from itertools import pairwise
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from tictactable._games import Position
from tictactable._table.entry import WON
from tictactable._table.lookup import table_for

LevelName = Literal["perfect", "ruthless", "hard", "medium", "easy", "random", "danbot"]
Level = LevelName | int  # a number is a place on the dial
LEVELS: tuple[LevelName, ...] = get_args(LevelName)
DIAL: dict[int, LevelName] = {0: "random", 20: "easy", 40: "medium", 60: "hard", 100: "perfect"}
MAX_SEED = 2**53 - 1  # the largest integer that JavaScript holds exactly

# How many plies ahead each level sees. Whatever lies further off counts as a draw.
LOOK_AHEAD = {"perfect": WON, "ruthless": WON, "hard": 4, "medium": 2, "easy": 1, "random": 0}
CENTRE, CORNERS = [4], [0, 2, 6, 8]  # of 3x3, for danbot

_Numbers = TypeVar("_Numbers", bound=Any)  # an integer, or an array of them
_WORD = 1 << 32
_RANDOM = random.SystemRandom()  # leaves the caller's `random` state alone


class Blend(NamedTuple):
    """A level as two named ones. Of every `total` moves, about `strong` are the stronger one's."""

    weaker: LevelName
    stronger: LevelName
    strong: int = 1
    total: int = 1

    def is_strong(self, draw: Any) -> Any:
        """Return whether a random number, or each in an array, lets the stronger level move."""
        return mix_words(draw) % self.total < self.strong

    def chances(self) -> dict[LevelName, float]:
        """Return each of the two levels that ever moves, with its chance of doing so."""
        share = self.strong / self.total
        chances = {self.weaker: 1 - share, self.stronger: share}
        return {name: chance for name, chance in chances.items() if chance}


def blend_of(level: Level) -> Blend:
    """Return the named levels on either side of a number. A name is a blend of itself alone."""
    if isinstance(level, str):
        return Blend(level, level)
    low, high = next((low, high) for low, high in pairwise(DIAL) if level <= high)
    return Blend(DIAL[low], DIAL[high], level - low, high - low)


def is_repeatable(level: Level, seed: int | None) -> bool:
    """Return whether the same question always gets the same move."""
    return seed is not None or level in ("perfect", "ruthless")


def follows_table(level: Level, is_seeded: bool) -> bool:
    """Return whether the level simply plays the table's move."""
    return level == "perfect" and not is_seeded


def choose(position: Position, level: Level, seed: int | None) -> int | None:
    """Return the action that the level plays, or None on a finished board."""
    table = table_for(position.game)
    if follows_table(level, is_seeded=seed is not None):
        return table.move(position)
    if position.game.ending(position).status != "playing":
        return None
    if seed is None:
        draw = _RANDOM.randrange(_WORD)
    else:
        draw = mix_words(seed % _WORD, seed // _WORD, position.mover, position.last)
    blend = blend_of(level)
    moves = candidates(position, blend.stronger if blend.is_strong(draw) else blend.weaker)
    return moves[draw % len(moves)]


def candidates(position: Position, level: LevelName) -> list[int]:
    """Return the actions that the level picks from with equal chance, in ascending order.

    `_arrays/level_moves.py` does the same for arrays.
    """
    game = position.game
    if level == "danbot":
        return _danbots_moves(position)
    table, look_ahead = table_for(game), LOOK_AHEAD[level]
    if level == "ruthless":  # of equals, `max` takes the first
        ranks = game.tie_breaks(position)
        best = max(table.moves(position), key=lambda m: (m.score, m.traps, ranks[m.action]))
        return [best.action]
    scores = table.move_scores(position)
    seen = {action: visible_score(score, look_ahead) for action, score in scores.items()}
    top = max(seen.values())
    return [action for action, score in seen.items() if score == top]


def visible_score(score: _Numbers, look_ahead: _Numbers) -> _Numbers:
    """Return the score as a level sees it: a draw, if the end lies beyond its look-ahead."""
    plies = WON - abs(score)
    seen: _Numbers = score * (plies <= look_ahead)
    return seen


def _danbots_moves(position: Position) -> list[int]:
    """Return danbot's moves: its wins, or else its blocks, the centre, the corners, or any."""
    game = position.game
    legal = game.moves(position)
    wins, blocks = game.threats(position), game.threats(position.after_pass())
    for preferred in (wins, blocks, CENTRE, CORNERS):
        if moves := [action for action in legal if action in preferred]:
            return moves
    return legal


def mix_words(*words: _Numbers) -> _Numbers:
    """Hash 32-bit words into one. Seeded moves are promised never to change, so this must not."""
    state, mask = words[0] * 0, _WORD - 1
    for word in words:
        state = (state + word + 0x9E3779B9) & mask
        state = (state ^ state >> 16) * 0x85EBCA6B & mask
        state = (state ^ state >> 13) * 0xC2B2AE35 & mask
        state ^= state >> 16
    mixed: _Numbers = state
    return mixed
