"""Audits a bot by playing every possible game against it, to find out whether it can lose."""

from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any, Literal, NamedTuple

from tictactable._answers.json_data import as_json
from tictactable._answers.levels import blend_of, candidates, follows_table
from tictactable._answers.question import is_absent, read_options, read_player
from tictactable._audit.audit_search import AuditSide, Chooser, audit_side
from tictactable._audit.bot_score import MAX_SCORED_CELLS, BotScore, WeightedChooser, score_bot
from tictactable._audit.bots import Bot, RestartAudit, Sampler
from tictactable._audit.functions import BotFunction, FunctionBot
from tictactable._audit.program import NoReply
from tictactable._errors import BadMove, BadParameter, Parameter, TooLarge, quote
from tictactable._games import OTHER, Game, Player, Position
from tictactable._table.lookup import table_for

MAX_AUDIT_CELLS = 16
MAX_TRIES = 10_000

First = Literal["X", "O", "both"]


@dataclass(frozen=True)
class Audit:
    """The result of an audit. It is truthy only if no loss was found in the games covered."""

    unbeatable: bool
    X: AuditSide | None  # None for a side that was left out
    O: AuditSide | None  # noqa: E741
    sampled: bool = False  # the bot chooses at random, so it may have moves that were never seen
    first: First = "X"  # who starts the games that are covered
    tries: int | None = None  # the fewest times that a position was asked, or None for a level
    # These are None unless a score was asked for.
    score: float | None = None  # the share of safe answers, in all the positions with a chance
    illegal: int | None = None  # how many of those positions got no legal answer
    first_illegal: str | None = None  # what went wrong in the first of them

    def __bool__(self) -> bool:
        return self.unbeatable

    def to_dict(self) -> dict[str, Any]:
        """Return the audit as `tictactable audit --json` prints it."""
        was_scored = self.illegal is not None  # the score itself may be None even so
        return as_json(self, ["tries", *(() if was_scored else BotScore._fields)])


class UnfinishedAudit(BadMove):
    """The bot gave no legal move in one of its own games, so it has a score but no verdict."""

    def __init__(self, error: BadMove, score: float | None) -> None:
        super().__init__(error)
        self.score = score


class AuditPlan(NamedTuple):
    """Which games an audit covers, and how many times it asks about each position."""

    game: Game
    sides: tuple[Player, ...]
    first: First
    tries: int | None
    score: bool
    fail_fast: bool

    def starts(self) -> list[Position]:
        """Return the empty board, once for each side that may start."""
        return [self.game.start(player) for player in OTHER if self.first in (player, "both")]


def audit(
    bot: BotFunction | str | int,
    *,
    game: str = "3x3",
    side: str | None = None,
    first: str | None = None,
    tries: int | None = None,
    score: bool = False,
    fail_fast: bool = False,
) -> Audit:
    """Find out whether a bot, or a level given by its name or number, can be beaten.

    `bot(board, turn)` returns an index, or a list or set of every index that it might choose.
    In 3x3-vanishing it is `bot(board, turn, order)`, and where marks slide it returns actions.
    It plays `side`, or each side, in games that `first` starts: `X` (the default), `O` or `both`.
    A function is asked `tries` times in each position, or else often enough to notice randomness.
    `score` also asks once about every position in which a mistake is possible, and adds the share
    of safe answers. `fail_fast` stops at the first lost game, which need not be the shortest.

    >>> audit(lambda board, turn: board.index(".")).unbeatable
    False
    >>> audit("perfect").unbeatable
    True
    """
    plan = read_plan(game, side, first, tries, score, fail_fast)
    if callable(bot):
        return audit_bot(FunctionBot(bot), plan, lambda _: None)
    return audit_level(bot, plan, lambda _: None)


def read_plan(
    game: object, side: object, first: object, tries: object, score: bool, fail_fast: bool
) -> AuditPlan:
    """Check an audit's options, and that the game's table exists, and return the plan."""
    chosen, player = read_options(game=game).game, read_player("side", side)
    sides = (player,) if player else tuple(OTHER)
    plan = AuditPlan(chosen, sides, _read_first(first), _read_tries(tries), score, fail_fast)
    if chosen.cells > MAX_AUDIT_CELLS:
        raise BadParameter(
            f"An audit of {chosen.name} would not finish: the limit is {MAX_AUDIT_CELLS} cells. "
            "Use review to grade single games."
        )
    if score and chosen.cells > MAX_SCORED_CELLS:
        raise TooLarge(
            f"{chosen.name} has too many positions to ask about each: the limit for a score is "
            f"{MAX_SCORED_CELLS} cells. Leave out ",
            Parameter("score"),
            ", or grade the bot's answers to a sample of positions.",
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


def audit_level(given: object, plan: AuditPlan, advance: Callable[[int], None]) -> Audit:
    """Audit a built-in level. All the moves that it may choose are known, so none is sampled."""
    named = repr(given) if is_absent(given) else given  # a blank must not mean the default level
    level = read_options(game=plan.game.name, level=named).level
    chances = blend_of(level).chances()

    def weighted_moves(position: Position) -> dict[int, float]:
        advance(1)
        if follows_table(level, is_seeded=False):
            stored = table_for(plan.game).move(position)
            return {} if stored is None else {stored: 1}
        weights: dict[int, float] = defaultdict(float)
        for name, chance in chances.items():
            for action in (moves := candidates(position, name)):
                weights[action] += chance / len(moves)
        return weights

    result = _audit_sides(plan, lambda position: sorted(weighted_moves(position)), tries=1)
    return _with_score(result, plan, weighted_moves)


def audit_bot(bot: Bot[Any], plan: AuditPlan, advance: Callable[[int], None]) -> Audit:
    """Audit a bot, and call `advance` with 1 for each position that it faces.

    If the bot turns out to choose at random, the audit starts again with more tries.
    """
    sampler = Sampler(bot, plan.tries)

    def chooser(position: Position) -> list[int]:
        advance(1)
        return sampler.moves(position)

    def ask_once(position: Position) -> Counter[int]:
        advance(1)
        [reply] = bot.ask(position, 1)
        return Counter(bot.read(position, reply))

    def play_games() -> Audit:
        with suppress(RestartAudit):
            return _audit_sides(plan, chooser, sampler.tries or 1)
        return _audit_sides(plan, chooser, sampler.tries or 1)  # with the sampler's new tries

    try:
        result = play_games()
    except BadMove as error:
        if not plan.score or isinstance(error, NoReply):
            raise
        score = score_bot(ask_once, plan.starts(), plan.sides).score
        raise UnfinishedAudit(error, score) from error
    result = replace(result, sampled=sampler.has_varied, tries=sampler.fewest_tries)
    return _with_score(result, plan, ask_once)


def _with_score(result: Audit, plan: AuditPlan, chooser: WeightedChooser) -> Audit:
    """Return the audit with the bot's score added, if the plan asks for one."""
    if not plan.score:
        return result
    return replace(result, **score_bot(chooser, plan.starts(), plan.sides)._asdict())


def _audit_sides(plan: AuditPlan, chooser: Chooser, tries: int) -> Audit:
    """Audit each side of the plan in turn. With `fail_fast`, none comes after a side that loses."""
    sides: dict[Player, AuditSide] = {}
    can_lose = False
    for side in plan.sides:
        if not (can_lose and plan.fail_fast):
            sides[side] = audit_side(plan.starts(), side, chooser, tries, plan.fail_fast)
            can_lose |= sides[side].losing_game is not None
    return Audit(not can_lose, sides.get("X"), sides.get("O"), first=plan.first)
