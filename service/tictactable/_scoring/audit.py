"""Audits a bot by playing every possible game against it, to find out whether it can lose."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, NamedTuple

from tictactable._answers.answer import as_json
from tictactable._answers.levels import candidates, follows_table
from tictactable._answers.question import read_options, read_player
from tictactable._answers.steps import grade_move
from tictactable._errors import BadParameter, Parameter, TooLarge, quote
from tictactable._games import OTHER, Game, Player, Position
from tictactable._scoring.bots import Bot, BotFunction, FunctionBot, RestartAudit, Sampler
from tictactable._table.lookup import table_for

MAX_AUDIT_CELLS = 16
MAX_POSITIONS = 800_000  # that a bot can face with one mark; `hard` on 4x4-k3 just fits
MAX_QUESTIONS = 10_000_000  # those positions, times the tries
MAX_TRIES = 10_000

First = Literal["X", "O", "both"]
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


@dataclass(frozen=True)
class Audit:
    """The result of an audit. It is truthy only if no loss was found in the games covered."""

    unbeatable: bool
    X: AuditSide | None  # None for a side that was left out
    O: AuditSide | None  # noqa: E741
    sampled: bool = False  # the bot chooses at random, so it may have moves that were never seen
    first: First = "X"  # who starts the games that are covered

    def __bool__(self) -> bool:
        return self.unbeatable

    def to_dict(self) -> dict[str, Any]:
        """Return the audit as `tictactable audit --json` prints it."""
        return as_json(self)


class AuditPlan(NamedTuple):
    """Which games an audit covers, and how many times it asks about each position."""

    game: Game
    sides: tuple[Player, ...]
    first: First
    tries: int | None

    def starts(self) -> list[Position]:
        """Return the empty board, once for each side that may start."""
        return [self.game.start(player) for player in OTHER if self.first in (player, "both")]


def audit(
    bot: BotFunction | str,
    *,
    game: str = "3x3",
    side: str | None = None,
    first: str | None = None,
    tries: int | None = None,
) -> Audit:
    """Find out whether a bot, or a level given by its name, can be beaten.

    `bot(board, turn)` returns an index, or a list or set of every index that it might choose.
    In 3x3-vanishing it is `bot(board, turn, order)`, and where marks slide it returns actions.
    It plays `side`, or each side, in games that `first` starts: `X` (the default), `O` or `both`.
    A function is asked `tries` times in each position, or else often enough to notice randomness.
    """
    plan = read_plan(game, side, first, tries)
    if callable(bot):
        return audit_bot(FunctionBot(bot), plan, lambda _: None)
    return audit_level(bot or repr(bot), plan, lambda _: None)


def read_plan(game: object, side: object, first: object, tries: object) -> AuditPlan:
    """Check an audit's options, and that the game's table exists, and return the plan."""
    chosen, player = read_options(game=game).game, read_player("side", side)
    sides = (player,) if player else tuple(OTHER)
    plan = AuditPlan(chosen, sides, _read_first(first), _read_tries(tries))
    if chosen.cells > MAX_AUDIT_CELLS:
        raise BadParameter(
            f"An audit of {chosen.name} would not finish: the limit is {MAX_AUDIT_CELLS} cells. "
            "Use review to grade single games."
        )
    table_for(chosen)
    return plan


def _read_first(value: object) -> First:
    """Parse the `first` option, which is X, O or both."""
    if isinstance(value, str) and value.strip().lower() == "both":
        return "both"
    try:
        return read_player("first", value) or "X"
    except BadParameter:
        fault = f" must be X, O or both, not {quote(value)}."
        raise BadParameter(Parameter("first"), fault) from None


def _read_tries(value: object) -> int | None:
    """Check the `tries` option."""
    if value is None:
        return None
    if isinstance(value, Integral) and not isinstance(value, bool) and 1 <= int(value) <= MAX_TRIES:
        return int(value)
    raise BadParameter(
        Parameter("tries"), f" must be a whole number from 1 to {MAX_TRIES:,}, not {quote(value)}."
    )


def audit_level(name: str, plan: AuditPlan, advance: Callable[[int], None]) -> Audit:
    """Audit a built-in level. All the moves that it may choose are known, so none is sampled."""
    level = read_options(game=plan.game.name, level=name).level

    def chooser(position: Position) -> list[int]:
        advance(1)
        if follows_table(level, is_seeded=False):
            stored = table_for(plan.game).move(position)
            return [] if stored is None else [stored]
        return candidates(position, level)

    sides = {side: _audit_side(plan, side, chooser, tries=1) for side in plan.sides}
    return _combine_sides(plan, sides, sampled=False)


def audit_bot(bot: Bot[Any], plan: AuditPlan, advance: Callable[[int], None]) -> Audit:
    """Audit a bot, and call `advance` with 1 for each position that it faces.

    If the bot turns out to choose at random, the audit starts again with more tries.
    """
    sampler = Sampler(bot, plan.tries)

    def chooser(position: Position) -> list[int]:
        advance(1)
        return sampler.moves(position)

    def explore() -> dict[Player, AuditSide]:
        return {side: _audit_side(plan, side, chooser, sampler.tries or 1) for side in plan.sides}

    try:
        sides = explore()
    except RestartAudit:
        sides = explore()
    return _combine_sides(plan, sides, sampler.has_varied)


def _combine_sides(plan: AuditPlan, sides: dict[Player, AuditSide], sampled: bool) -> Audit:
    """Return the audit that these results for each side add up to."""
    unbeatable = all(side.losing_game is None for side in sides.values())
    return Audit(unbeatable, sides.get("X"), sides.get("O"), sampled, plan.first)


def _audit_side(plan: AuditPlan, side: Player, chooser: Chooser, tries: int) -> AuditSide:
    """Play every game against the bot on one side, and return its mistakes and shortest loss.

    The search is breadth first, and visits each position once, so repeating a position is no loss.
    The opponent's moves are listed as soon as the bot has moved, which shows early if there are too
    many. `tries` only lowers the limit on positions.
    """
    game, limit = plan.game, min(MAX_POSITIONS, MAX_QUESTIONS // tries)
    predecessors: Predecessors = dict.fromkeys(plan.starts())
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

    faced = [start for start in plan.starts() if start.turn == side]
    for start in plan.starts():
        if start.turn != side:
            faced += follow(start, game.moves(start))
    choices = []
    for position in faced:  # which grows as we go
        choices.append(chooser(position))
        for after in follow(position, choices[-1]):
            faced += follow(after, game.moves(after))
        if len(faced) > limit:
            raise _too_many_positions_error(game, side, limit, tries)
    mistakes = sum(
        any(grade_move(position, action) == "mistake" for action in actions)
        for position, actions in zip(faced, choices, strict=True)
    )
    if not losses:
        return AuditSide(len(faced), mistakes, None)
    ways = (_moves_to(loss, predecessors) for loss in losses)
    return AuditSide(len(faced), mistakes, *min(ways, key=lambda way: len(way[0])))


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
