"""Searches every game that a bot can play on one side, for its mistakes and a lost game."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tictactable._answers.json_data import as_json
from tictactable._answers.steps import grade_move
from tictactable._errors import Parameter, TooLarge
from tictactable._games import OTHER, Game, Player, Position
from tictactable._table.lookup import table_for

MAX_POSITIONS = 800_000  # that a bot can face with one mark; `hard` on 4x4-k3 just fits
MAX_QUESTIONS = 10_000_000  # those positions, times the tries

Chooser = Callable[[Position], list[int]]
Predecessors = dict[Position, tuple[Position, int] | None]  # the position and action before each


@dataclass(frozen=True)
class AuditSide:
    """The result of an audit for the games in which the bot plays one side."""

    positions: int  # the distinct unfinished positions that it can face
    mistakes: int  # in how many of them it may play a move that is not safe
    losing_game: tuple[int, ...] | None  # a shortest one
    losing_first: Player | None = None  # who starts that game

    def to_dict(self) -> dict[str, Any]:
        """Return the result as `tictactable audit --json` prints it."""
        return as_json(self)


def audit_side(
    starts: list[Position], side: Player, chooser: Chooser, tries: int, fail_fast: bool
) -> AuditSide:
    """Play every game against the bot on one side, and return its mistakes and shortest loss.

    The search is breadth first, and visits each position once, so repeating a position is no loss.
    The opponent's moves are listed as soon as the bot has moved, which shows early if there are too
    many. `tries` only lowers the limit on positions. With `fail_fast`, positions are taken in
    order of `_urgency` instead.
    """
    game, limit = starts[0].game, min(MAX_POSITIONS, MAX_QUESTIONS // tries)
    predecessors: Predecessors = dict.fromkeys(starts)
    losses: list[Position] = []

    def follow(position: Position, actions: list[int]) -> Iterator[Position]:
        """Yield the unvisited positions in play that the actions reach, and record any losses."""
        for action in actions:
            after = game.play(position, action)
            if after not in predecessors:
                predecessors[after] = position, action
                status, winner, _ = game.ending(after)
                if status == "playing":
                    yield after
                elif winner == OTHER[side]:
                    losses.append(after)

    faced: list[Position] = []
    waiting: list[tuple[tuple[int, ...], int]] = []  # a heap of (urgency, place in `faced`)

    def face(positions: Iterable[Position]) -> None:
        """Add positions to those that the bot is to be asked about."""
        for position in positions:
            urgency = _urgency(position) if fail_fast else ()
            heapq.heappush(waiting, (urgency, len(faced)))
            faced.append(position)

    face(start for start in starts if start.turn == side)
    for start in starts:
        if start.turn != side:
            face(follow(start, game.moves(start)))
    choices = {}
    while waiting and not (losses and fail_fast):
        if len(faced) > limit:
            raise _too_many_positions_error(game, side, limit, tries)
        position = faced[heapq.heappop(waiting)[1]]
        choices[position] = chooser(position)
        for after in follow(position, choices[position]):
            face(follow(after, game.moves(after)))
    mistakes = sum(
        any(grade_move(position, action) == "mistake" for action in actions)
        for position, actions in choices.items()
    )
    if not losses:
        return AuditSide(len(choices), mistakes, None)
    ways = (_moves_to(loss, predecessors) for loss in losses)
    return AuditSide(len(choices), mistakes, *min(ways, key=lambda way: len(way[0])))


def _urgency(position: Position) -> tuple[int, int]:
    """Return a sort key that puts first the positions most likely to end in the bot's loss.

    Lost positions come first, the quickest loss before the others. Fuller boards come next, since
    on a large board the early moves are seldom mistakes.
    """
    return min(table_for(position.game).score(position), 0), position.board.count(".")


def _moves_to(position: Position, predecessors: Predecessors) -> tuple[tuple[int, ...], Player]:
    """Return the actions that reach a position, and the player who makes the first of them."""
    actions = []
    while step := predecessors[position]:
        position, action = step
        actions.append(action)
    return tuple(reversed(actions)), position.turn


def _too_many_positions_error(game: Game, side: Player, limit: int, tries: int) -> TooLarge:
    """Return the error for a bot that can face more positions than an audit allows."""
    cause = f"As {side} on {game.name} the bot can face over {limit:,} positions, an audit's limit"
    advice = "a bot with fewer choices or a smaller game, or use review to grade single games."
    if limit == MAX_POSITIONS:
        return TooLarge(f"{cause}. Audit {advice}")
    return TooLarge(
        f"{cause} at {tries:,} tries each. Give a lower ", Parameter("tries"), f", audit {advice}"
    )
