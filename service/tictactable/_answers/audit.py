"""Plays every line against a bot, to settle whether it can lose."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, NamedTuple

from tictactable._answers.answer import as_json
from tictactable._answers.bots import AskAgain, Bot, Function, FunctionBot, Sampler
from tictactable._answers.grades import grade_move
from tictactable._answers.levels import candidates, follows_table
from tictactable._answers.question import read_options, read_player
from tictactable._errors import BadParameter, Setting, TooLarge, quote
from tictactable._games import OTHER, Game, Player, Position
from tictactable._table.lookup import table_for

MAX_AUDIT_CELLS = 16
MAX_POSITIONS = 800_000  # that a bot can face with one mark; `hard` on 4x4-k3 just fits
MAX_QUESTIONS = 10_000_000  # those positions, times the tries
MAX_TRIES = 10_000

First = Literal["X", "O", "both"]
Chooser = Callable[[Position], list[int]]
Trail = dict[Position, tuple[Position, int] | None]  # the position and action before each one


@dataclass(frozen=True)
class AuditSide:
    """How a bot fares with one mark."""

    positions: int  # the distinct unfinished positions that it can face
    mistakes: int  # in how many of them it may play a move that is not safe
    losing_game: tuple[int, ...] | None  # a shortest one
    losing_first: Player | None = None  # who starts that game

    def to_dict(self) -> dict[str, Any]:
        return as_json(self)


@dataclass(frozen=True)
class Audit:
    """The verdict on a bot. It is truthy only if no loss was found in the games that it covers."""

    unbeatable: bool
    X: AuditSide | None  # None for a side that was left out
    O: AuditSide | None  # noqa: E741
    sampled: bool = False  # the bot chooses at random, so it may have moves that were never seen
    first: First = "X"  # who starts the games that are covered

    def __bool__(self) -> bool:
        return self.unbeatable

    def to_dict(self) -> dict[str, Any]:
        """The audit as `tictactable audit --json` prints it."""
        return as_json(self)


class Plan(NamedTuple):
    """Which games an audit covers, and how often it asks."""

    game: Game
    sides: tuple[Player, ...]
    first: First
    tries: int | None

    def starts(self) -> list[Position]:
        return [self.game.start(player) for player in OTHER if self.first in (player, "both")]


def audit(
    bot: Function | str,
    *,
    game: str = "3x3",
    side: str | None = None,
    first: str | None = None,
    tries: int | None = None,
) -> Audit:
    """Settles whether a bot, or a level by name, can be beaten.

    `bot(board, turn)` returns an index, or a list or set of every index that it might choose.
    In 3x3-vanishing it is `bot(board, turn, order)`, and where marks slide it returns actions.
    It plays `side`, or each side, in games that `first` starts: `X` (the default), `O` or `both`.
    Each position is asked `tries` times, or else often enough to notice a random choice.
    """
    plan = read_plan(game, side, first, tries)
    if callable(bot):
        return audit_bot(FunctionBot(bot), plan, lambda _: None)
    return audit_level(bot or repr(bot), plan, lambda _: None)


def read_plan(game: object, side: object, first: object, tries: object) -> Plan:
    """Checks the options, and that the game's table is there."""
    rules, player = read_options(game=game).game, read_player("side", side)
    plan = Plan(rules, (player,) if player else ("X", "O"), _read_first(first), _read_tries(tries))
    if rules.cells > MAX_AUDIT_CELLS:
        raise BadParameter(
            f"An audit of {rules.name} would not finish: the limit is {MAX_AUDIT_CELLS} cells. "
            "Use review to grade single games."
        )
    table_for(rules)
    return plan


def _read_first(value: object) -> First:
    if isinstance(value, str) and value.strip().lower() == "both":
        return "both"
    try:
        return read_player("first", value) or "X"
    except BadParameter:
        raise BadParameter(
            Setting("first"), f" must be X, O or both, not {quote(value)}."
        ) from None


def _read_tries(value: object) -> int | None:
    if value is None:
        return None
    if isinstance(value, Integral) and not isinstance(value, bool) and 1 <= int(value) <= MAX_TRIES:
        return int(value)
    raise BadParameter(
        Setting("tries"), f" must be a whole number from 1 to {MAX_TRIES:,}, not {quote(value)}."
    )


def audit_level(name: str, plan: Plan, advance: Callable[[int], None]) -> Audit:
    """A level names every move that it might choose, so nothing is sampled."""
    level = read_options(game=plan.game.name, level=name).level

    def chooser(position: Position) -> list[int]:
        advance(1)
        if follows_table(level, is_seeded=False):
            stored = table_for(plan.game).move(position)
            return [] if stored is None else [stored]
        return candidates(position, level)

    return _verdict(plan, {side: _explore(plan, side, chooser, 1) for side in plan.sides}, False)


def audit_bot(bot: Bot[Any], plan: Plan, advance: Callable[[int], None]) -> Audit:
    """`advance` hears how many more positions the bot has faced."""
    sampler = Sampler(bot, plan.tries)

    def chooser(position: Position) -> list[int]:
        advance(1)
        return sampler.moves(position)

    def explore() -> dict[Player, AuditSide]:
        return {side: _explore(plan, side, chooser, sampler.tries or 1) for side in plan.sides}

    try:
        sides = explore()
    except AskAgain:
        sides = explore()
    return _verdict(plan, sides, sampler.has_varied)


def _verdict(plan: Plan, sides: dict[Player, AuditSide], sampled: bool) -> Audit:
    unbeatable = all(side.losing_game is None for side in sides.values())
    return Audit(unbeatable, sides.get("X"), sides.get("O"), sampled, plan.first)


def _explore(plan: Plan, side: Player, chooser: Chooser, tries: int) -> AuditSide:
    """Breadth first, so that the way to each position is a shortest one.

    A position is followed only once, so play that comes back to one is no loss. Each of the
    bot's moves is answered at once, so that too many positions show long before they are asked.
    """
    game, limit = plan.game, min(MAX_POSITIONS, MAX_QUESTIONS // tries)
    trail: Trail = dict.fromkeys(plan.starts())
    losses: list[Position] = []

    def follow(position: Position, actions: list[int]) -> Iterator[Position]:
        """The new positions, still in play, that these actions reach."""
        for action in actions:
            after = game.play(position, action)
            if after not in trail:
                trail[after] = position, action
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
            raise _too_many(game, side, limit, tries)
    mistakes = sum(
        any(grade_move(position, action) == "mistake" for action in actions)
        for position, actions in zip(faced, choices, strict=True)
    )
    if not losses:
        return AuditSide(len(faced), mistakes, None)
    ways = (_way_to(loss, trail) for loss in losses)
    return AuditSide(len(faced), mistakes, *min(ways, key=lambda way: len(way[0])))


def _way_to(position: Position, trail: Trail) -> tuple[tuple[int, ...], Player]:
    """The actions that reach a position, and who plays the first of them."""
    actions = []
    while step := trail[position]:
        position, action = step
        actions.append(action)
    return tuple(reversed(actions)), position.turn


def _too_many(game: Game, side: Player, limit: int, tries: int) -> TooLarge:
    cause = f"As {side} on {game.name} the bot can face over {limit:,} positions, an audit's limit"
    advice = "a bot with fewer choices or a smaller game, or use review to grade single games."
    if limit == MAX_POSITIONS:
        return TooLarge(f"{cause}. Audit {advice}")
    return TooLarge(
        f"{cause} at {tries:,} tries each. Give a lower ", Setting("tries"), f", audit {advice}"
    )
