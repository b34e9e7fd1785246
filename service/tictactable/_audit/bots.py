"""What an audit needs of a bot, how often it asks one, and the bot that is a program."""

import time
from collections.abc import Hashable, Iterator
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from tictactable._audit.program import NoReply, Program
from tictactable._errors import BadMove, Error, Parameter, quote
from tictactable._games import Position
from tictactable._notation.actions import legal_action
from tictactable._notation.moves import read_moves

RANDOM_TRIES = 100  # for each position, once a bot is known to choose at random

# Until then each position is asked twice. It is asked more often where that costs little.
_PROBES = 20  # a coin falls the same way so often once in 500,000 times
_PROBED_POSITIONS = 2_000
_PROBING_SECONDS = 0.25  # for one position

Reply = TypeVar("Reply", bound=Hashable)


class Bot(Protocol[Reply]):
    """A player under audit, which is asked for its move in each position."""

    def ask(self, position: Position, most: int) -> list[Reply]:
        """Ask the bot about a position from one to `most` times, and return its replies.

        Replies repeat, so parsing is a separate step.
        """

    def read(self, position: Position, reply: Reply) -> list[int]:
        """Return the legal actions that a reply names, or raise `BadMove`."""


def bot_error(position: Position, *parts: object, kind: type[BadMove] = BadMove) -> BadMove:
    """Return an error about a bot. Its message names the position, and goes on with `parts`."""
    order = f" and order {','.join(map(str, position.order))}" if position.order else ""
    return kind(f"On {position.board} with {position.turn} to move{order}, ", *parts)


class RestartAudit(Exception):
    """The bot has turned out to choose at random, so earlier positions need more tries."""


class Sampler:
    """Finds the moves that a bot may play, by asking it the same position several times."""

    def __init__(self, bot: Bot[Any], tries: int | None) -> None:
        self.tries = tries  # if None, it asks often enough to notice a random choice
        self.has_varied = False  # whether one position has got different answers
        self.fewest_tries: int | None = None  # that a position has had, since any restart
        self._bot = bot
        self._probed = 0
        self._seen_before: dict[Position, set[int]] = {}  # a rare move may not come a second time

    def moves(self, position: Position) -> list[int]:
        """Return every action that the bot was seen to play here, in ascending order.

        The first time that the bot's replies vary, it raises `RestartAudit` if `tries` is None.
        """
        read: dict[Hashable, frozenset[int]] = {}
        count = 0
        for reply in self._replies(position):
            count += 1
            if reply not in read:
                read[reply] = frozenset(self._bot.read(position, reply))
        answers = set(read.values())
        seen = self._seen_before.get(position, set()).union(*answers)
        if len(answers) > 1:
            self.has_varied = True
            if self.tries is None:
                self.tries, self._seen_before[position] = RANDOM_TRIES, seen
                self.fewest_tries = None
                raise RestartAudit
        self.fewest_tries = min(count, self.fewest_tries or count)
        return sorted(seen)

    def _replies(self, position: Position) -> Iterator[Hashable]:
        """Yield the bot's replies for a position: one for each try, or else for each probe."""
        self._probed += 1
        left = self.tries or (_PROBES if self._probed <= _PROBED_POSITIONS else 2)
        deadline = None
        while left:
            replies = self._bot.ask(position, left)
            yield from replies
            left -= len(replies)
            if deadline is None:  # so that a bot's start-up does not count
                deadline = time.monotonic() + _PROBING_SECONDS
            elif self.tries is None and time.monotonic() > deadline:
                return


class ProgramBot:
    """A bot that is a program, which replies to each line. Its cells count from `base`."""

    def __init__(self, program: Program, base: int) -> None:
        self._program, self._base = program, base

    def ask(self, position: Position, most: int) -> list[str]:
        try:
            return [self._program.ask(position.as_line())]
        except NoReply as error:
            raise bot_error(position, "the program ", error, kind=NoReply) from None

    def read(self, position: Position, reply: str) -> list[int]:
        try:
            return _actions_in_line(position, reply, self._base)
        except Error as error:
            advice = self._base_advice(position, reply)
            advice.append(" Write one line for each position, and all else to standard error.")
            raise bot_error(
                position, f"the program replied {quote(reply)}. ", error, *advice
            ) from None

    def _base_advice(self, position: Position, reply: str) -> list[str | Parameter]:
        """Return advice about --squares if it would make the reply legal, or else nothing."""
        with suppress(Error):
            _actions_in_line(position, reply, 1 - self._base)
            change = "from 0, drop " if self._base else "from 1, add "
            return [f" If its cells count {change}", Parameter("squares"), "."]
        return []


def _actions_in_line(position: Position, line: str, base: int) -> list[int]:
    """Return the actions that a program's reply names, or raise an error if any is illegal."""
    actions = [
        legal_action(position, move, base) for move in read_moves(line, position.game, "cells")
    ]
    if not actions:
        raise BadMove("That names no move.")
    if len(set(actions)) < len(actions):
        raise BadMove("A move is repeated. Write a row and a column as 1-2.")
    return actions
