"""Who chooses the move. Each level is a rule for which moves it may play, read from the table."""

import random
from typing import Any, Literal, TypeVar, get_args

from tictactable._games import Position
from tictactable._table.entry import WON
from tictactable._table.lookup import table_for

Level = Literal["perfect", "ruthless", "hard", "medium", "easy", "random", "danbot"]
LEVELS: tuple[Level, ...] = get_args(Level)
MAX_SEED = 2**53 - 1  # the largest integer that JavaScript holds exactly

# How many plies ahead each level sees. Whatever lies further off counts as a draw.
SIGHT = {"perfect": WON, "ruthless": WON, "hard": 4, "medium": 2, "easy": 1, "random": 0}
CENTRE, CORNERS = [4], [0, 2, 6, 8]  # of 3x3, for danbot

_Numbers = TypeVar("_Numbers", bound=Any)  # an integer, or an array of them
_WORD = 1 << 32
_CHANCE = random.SystemRandom()  # leaves the caller's `random` state alone


def is_repeatable(level: Level, seed: int | None) -> bool:
    """Whether the same question always gets the same move."""
    return seed is not None or level in ("perfect", "ruthless")


def follows_table(level: Level, is_seeded: bool) -> bool:
    """Whether the move is the one that the table stores."""
    return level == "perfect" and not is_seeded


def choose(position: Position, level: Level, seed: int | None) -> int | None:
    """The level's action, or None on a finished board."""
    stored = table_for(position.game).move(position)
    if stored is None or follows_table(level, is_seeded=seed is not None):
        return stored
    moves = candidates(position, level)
    if seed is None:
        return _CHANCE.choice(moves)
    high, low = divmod(seed, _WORD)
    return moves[seeded(low, high, position.mover, position.last) % len(moves)]


def candidates(position: Position, level: Level) -> list[int]:
    """The actions that the level picks from with equal chance, ascending.

    `arrays/choices.py` finds the same for arrays.
    """
    game = position.game
    if level == "danbot":
        return _danbots_moves(position)
    moves = table_for(game).moves(position)
    top = max(as_seen(move.score, level) for move in moves)
    best = [move for move in moves if as_seen(move.score, level) == top]
    if level == "ruthless":  # of equals, `max` takes the first
        best = [max(best, key=lambda move: (move.traps, game.liking(position, move.action)))]
    return [move.action for move in best]


def as_seen(score: _Numbers, level: Level) -> _Numbers:
    plies = WON - abs(score)
    seen: _Numbers = score * (plies <= SIGHT[level])
    return seen


def _danbots_moves(position: Position) -> list[int]:
    game = position.game
    legal = game.moves(position)
    wins, blocks = game.threats(position), game.threats(position.passed())
    for wish in (wins, blocks, CENTRE, CORNERS):
        if moves := [action for action in legal if action in wish]:
            return moves
    return legal


def seeded(*words: _Numbers) -> _Numbers:
    """Mixes 32-bit words. Seeded moves are promised never to change, so neither may this."""
    state, mask = words[0] * 0, _WORD - 1
    for word in words:
        state = (state + word + 0x9E3779B9) & mask
        state = (state ^ state >> 16) * 0x85EBCA6B & mask
        state = (state ^ state >> 13) * 0xC2B2AE35 & mask
        state ^= state >> 16
    mixed: _Numbers = state
    return mixed
