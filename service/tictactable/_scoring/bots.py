"""The kinds of bot that an audit can ask, and how often it asks them."""

import importlib.util
import operator
import sys
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from tictactable._errors import BadMove, BadParameter, Error, Parameter, describe_exception, quote
from tictactable._games import Position
from tictactable._notation.actions import legal_action
from tictactable._notation.moves import read_move, read_moves
from tictactable._scoring.program import NoReply, Program

RANDOM_TRIES = 100  # for each position, once a bot is known to choose at random

# Until then each position is asked twice. It is asked more often where that costs little.
_PROBES = 20  # a coin falls the same way so often once in 500,000 times
_PROBED_POSITIONS = 2_000
_PROBING_SECONDS = 0.25  # for one position

BotFunction = Callable[..., object]  # it takes the board, the turn and any order
Reply = TypeVar("Reply", bound=Hashable)


class Bot(Protocol[Reply]):
    """A player under audit, which is asked for its move in each position."""

    def ask(self, position: Position) -> Reply:
        """Return the bot's reply for a position. Replies repeat, so parsing is a separate step."""

    def read(self, position: Position, reply: Reply) -> list[int]:
        """Return the legal actions that a reply names, or raise `BadMove`."""


def _bot_error(position: Position, *parts: object) -> BadMove:
    """Return an error about a bot. Its message names the position, and goes on with `parts`."""
    order = f" and order {','.join(map(str, position.order))}" if position.order else ""
    return BadMove(f"On {position.board} with {position.turn} to move{order}, ", *parts)


class FunctionBot:
    """A bot that is a Python function of the board, the turn and, if there is one, the order."""

    def __init__(self, function: BotFunction) -> None:
        self._function = function

    def ask(self, position: Position) -> tuple[int, ...]:
        order = [position.order] if position.game.keeps_order else []
        try:
            choice = self._function(position.board, position.turn, *order)
        except (Exception, SystemExit) as error:
            raise _bot_error(position, f"the bot raised {describe_exception(error)}") from error
        items: list[Any] = list(choice) if isinstance(choice, list | set | frozenset) else [choice]
        try:
            if not items or bool in map(type, items):
                raise TypeError
            return tuple(map(operator.index, items))
        except TypeError:
            advice = "Return an index, or a list or set of indexes."
            raise _bad_return_error(position, choice, advice) from None

    def read(self, position: Position, reply: tuple[int, ...]) -> list[int]:
        choice = list(reply) if len(reply) > 1 else reply[0]
        try:
            actions = [legal_action(position, read_move(index), base=0) for index in reply]
            if len(set(actions)) < len(actions):
                raise BadMove("An index is repeated. Return indexes, not a mask.")
        except Error as error:
            raise _bad_return_error(position, choice, error) from None
        return actions


def _bad_return_error(position: Position, choice: object, *advice: object) -> BadMove:
    """Return the error for a function that returned something other than legal moves."""
    return _bot_error(position, f"the bot returned {quote(choice)}. ", *advice)


class RestartAudit(Exception):
    """The bot has turned out to choose at random, so earlier positions need more tries."""


class Sampler:
    """Finds the moves that a bot may play, by asking it the same position several times."""

    def __init__(self, bot: Bot[Any], tries: int | None) -> None:
        self.tries = tries  # if None, it asks often enough to notice a random choice
        self.has_varied = False  # whether one position has got different answers
        self._bot = bot
        self._probed = 0
        self._seen_before: dict[Position, set[int]] = {}  # a rare move may not come a second time

    def moves(self, position: Position) -> list[int]:
        """Return every action that the bot was seen to play here, in ascending order.

        The first time that the bot's replies vary, it raises `RestartAudit` if `tries` is None.
        """
        read: dict[Hashable, frozenset[int]] = {}
        for _ in self._probes() if self.tries is None else range(self.tries):
            reply = self._bot.ask(position)
            if reply not in read:
                read[reply] = frozenset(self._bot.read(position, reply))
        answers = set(read.values())
        seen = self._seen_before.get(position, set()).union(*answers)
        if len(answers) > 1:
            self.has_varied = True
            if self.tries is None:
                self.tries, self._seen_before[position] = RANDOM_TRIES, seen
                raise RestartAudit
        return sorted(seen)

    def _probes(self) -> Iterator[None]:
        """Yield once for each time that a position is to be asked, while no randomness is known."""
        self._probed += 1
        yield
        deadline = time.monotonic() + _PROBING_SECONDS  # not counting a bot's start-up
        for _ in range(_PROBES - 1):
            yield
            if self._probed > _PROBED_POSITIONS or time.monotonic() > deadline:
                return


class ProgramBot:
    """A bot that is a program, which replies to each line. Its cells count from `base`."""

    def __init__(self, program: Program, base: int) -> None:
        self._program, self._base = program, base

    def ask(self, position: Position) -> str:
        try:
            return self._program.ask(position.as_line())
        except NoReply as error:
            raise self._error(position, error) from None

    def read(self, position: Position, reply: str) -> list[int]:
        try:
            return _actions_in_line(position, reply, self._base)
        except Error as error:
            advice = self._base_advice(position, reply)
            advice.append(" Write one line for each position, and all else to standard error.")
            raise self._error(position, f"replied {quote(reply)}. ", error, *advice) from None

    def _base_advice(self, position: Position, reply: str) -> list[str | Parameter]:
        """Return advice about --squares if it would make the reply legal, or else nothing."""
        with suppress(Error):
            _actions_in_line(position, reply, 1 - self._base)
            change = "from 0, drop " if self._base else "from 1, add "
            return [f" If its cells count {change}", Parameter("squares"), "."]
        return []

    def _error(self, position: Position, *parts: object) -> BadMove:
        """Return an error about the program, with the end of what it wrote to standard error."""
        errors = self._program.stop_and_read_errors()
        ending = f"\nIts last words on standard error:\n{errors}" if errors else ""
        return _bot_error(position, "the program ", *parts, ending)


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


def load_function(name: str) -> BotFunction:
    """Import and return the function that `FILE.py:FUNCTION` names."""
    file, _, function = name.rpartition(":")
    spec = importlib.util.spec_from_file_location("audited_bot", file) if file else None
    if not (spec and spec.loader and Path(file).is_file()):
        raise BadParameter(
            f"{quote(name)} names no Python file and function. Write FILE.py:FUNCTION."
        )
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, str(Path(file).resolve().parent))  # as if it were run as a script
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise BadParameter(f"Loading {file} raised {describe_exception(error)}") from None
    bot: BotFunction | None = getattr(module, function, None)
    if not callable(bot):
        raise BadParameter(f"{file} has no function {quote(function)}. Check its name.")
    return bot
