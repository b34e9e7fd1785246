"""The bots that an audit asks, and how often it asks them."""

import operator
import time
from collections.abc import Callable, Hashable, Iterator
from typing import Any, Protocol, TypeVar

from tictactable._errors import BadMove, Error, described, quote
from tictactable._games import Position
from tictactable._reading.moves import read_move
from tictactable._reading.replay import action_of

RANDOM_TRIES = 100  # for each position, once a bot is known to choose at random

# Until then each position is asked twice. It is asked more often where that costs little.
_PROBES = 20  # a coin falls the same way so often once in 500,000 times
_PROBED_POSITIONS = 2_000
_PROBING_SECONDS = 0.25  # for one position

Function = Callable[..., object]  # of the board, the turn and, where the game keeps it, the order
Reply = TypeVar("Reply", bound=Hashable)


class Bot(Protocol[Reply]):
    """Something to ask. Most replies come many times, so reading one is a step of its own."""

    def ask(self, position: Position) -> Reply: ...

    def read(self, position: Position, reply: Reply) -> list[int]:
        """The legal actions that the reply names."""


def where(position: Position) -> str:
    """How a complaint about a bot begins."""
    order = f" and order {','.join(map(str, position.order))}" if position.order else ""
    return f"On {position.board} with {position.turn} to move{order},"


class FunctionBot:
    """A Python function of the board and the turn."""

    def __init__(self, function: Function) -> None:
        self._function = function

    def ask(self, position: Position) -> tuple[int, ...]:
        order = [position.order] if position.game.keeps_order else []
        try:
            choice = self._function(position.board, position.turn, *order)
        except (Exception, SystemExit) as error:
            raise BadMove(f"{where(position)} the bot raised {described(error)}") from error
        items: list[Any] = list(choice) if isinstance(choice, list | set | frozenset) else [choice]
        try:
            if not items or bool in map(type, items):
                raise TypeError
            return tuple(map(operator.index, items))
        except TypeError:
            advice = "Return an index, or a list or set of indexes."
            raise _returned(position, choice, advice) from None

    def read(self, position: Position, reply: tuple[int, ...]) -> list[int]:
        choice = list(reply) if len(reply) > 1 else reply[0]
        try:
            actions = [action_of(position, read_move(index), base=0) for index in reply]
        except Error as error:
            raise _returned(position, choice, *error.parts) from None
        if len(set(actions)) < len(actions):
            raise _returned(position, choice, "An index is repeated. Return indexes, not a mask.")
        return actions


def _returned(position: Position, choice: object, *advice: object) -> BadMove:
    return BadMove(f"{where(position)} the bot returned {quote(choice)}. ", *advice)


class AskAgain(Exception):
    """The bot has turned out to choose at random, so earlier positions were asked too seldom."""


class Sampler:
    """Finds the moves that a bot may play, by asking it the same position several times."""

    def __init__(self, bot: Bot[Any], tries: int | None) -> None:
        self.tries = tries  # None: as often as it takes to notice chance
        self.has_varied = False  # whether one position has got different answers
        self._bot = bot
        self._probed = 0
        self._evidence: dict[Position, set[int]] = {}  # a rare move may not come a second time

    def moves(self, position: Position) -> list[int]:
        """Every action seen, ascending. Raises `AskAgain` at most once in the sampler's life."""
        read: dict[Hashable, frozenset[int]] = {}
        for _ in self._probes() if self.tries is None else range(self.tries):
            reply = self._bot.ask(position)
            if reply not in read:
                read[reply] = frozenset(self._bot.read(position, reply))
        answers = set(read.values())
        seen = self._evidence.get(position, set()).union(*answers)
        if len(answers) > 1:
            self.has_varied = True
            if self.tries is None:
                self.tries, self._evidence[position] = RANDOM_TRIES, seen
                raise AskAgain
        return sorted(seen)

    def _probes(self) -> Iterator[None]:
        """Yields once for each time that the next position is to be asked."""
        self._probed += 1
        yield
        deadline = time.monotonic() + _PROBING_SECONDS  # not counting a bot's start-up
        for _ in range(_PROBES - 1):
            yield
            if self._probed > _PROBED_POSITIONS or time.monotonic() > deadline:
                return
