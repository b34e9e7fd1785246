"""Who chooses the move. Each level is a rule for which moves it may play, read from the table."""

from typing import Literal, get_args

from tictactable._games import Position, indexes
from tictactable._table.entry import WON, preference
from tictactable._table.lookup import table_for

Level = Literal["perfect", "ruthless", "hard", "medium", "easy", "random", "danbot"]
LEVELS: tuple[Level, ...] = get_args(Level)
MAX_SEED = 2**53 - 1  # the largest integer that JavaScript holds exactly

_SIGHT = {"perfect": WON, "ruthless": WON, "hard": 4, "medium": 2, "easy": 1, "random": 0}  # plies
_CENTRE, _CORNERS = 0b000_010_000, 0b101_000_101
_WORD = 0xFFFFFFFF


def is_repeatable(level: Level, seed: int | None) -> bool:
    """Whether the same question always gets the same move."""
    return seed is not None or level in ("perfect", "ruthless")


def follows_table(level: Level, is_seeded: bool) -> bool:
    """Whether the move is the one that the table stores."""
    return level == "perfect" and not is_seeded


def choose(position: Position, level: Level, seed: int | None, stored: int | None = None) -> int:
    """The level's move in a position in play. `stored` is the table's move, if already read."""
    if stored is not None and follows_table(level, seed is not None):
        return stored
    moves = candidates(position, level, is_seeded=seed is not None)
    if len(moves) == 1:
        return moves[0]
    if seed is None:
        from secrets import choice  # leaves the caller's `random` state alone

        return choice(moves)
    return moves[_hash(seed & _WORD, seed >> 32, position.mover, position.last) % len(moves)]


def candidates(position: Position, level: Level, is_seeded: bool = False) -> list[int]:
    """The moves that the level picks from with equal chance, ascending."""
    game, _, _, mover, last = position
    table, empty = table_for(game), position.empty
    if follows_table(level, is_seeded):
        move = table.move(position)
        return [] if move is None else [move]
    if level == "danbot":
        wins, blocks = game.threats(mover, empty), game.threats(last, empty)
        return indexes(wins or blocks or empty & _CENTRE or empty & _CORNERS or empty)

    scored = table.moves(position)
    seen = [score if WON - abs(score) <= _SIGHT[level] else 0 for _, score, _ in scored]
    top = max(seen)
    best = [move for move, score in zip(scored, seen, strict=True) if score == top]
    if level == "ruthless":
        blocks = game.threats(last, empty)
        ranked = [
            (
                traps,
                preference(blocks >> index & 1, len(game.lines_through[index]), 0, index),
                index,
            )
            for index, _, traps in best
        ]
        return [max(ranked)[-1]]
    return [index for index, _, _ in best]


def _hash(*words: int) -> int:
    """Mixes 32-bit words. Seeded moves are promised never to change, so neither may this."""
    state = 0
    for word in words:
        state = (state + word + 0x9E3779B9) & _WORD
        state = (state ^ state >> 16) * 0x85EBCA6B & _WORD
        state = (state ^ state >> 13) * 0xC2B2AE35 & _WORD
        state ^= state >> 16
    return state
