"""The bot that is a Python function: how it is loaded and called, and how its errors are told."""

import importlib.util
import operator
import os
import sys
import sysconfig
import traceback
from collections.abc import Callable
from importlib.machinery import all_suffixes
from pathlib import Path
from types import ModuleType
from typing import Any

from tictactable._audit.bots import bot_error
from tictactable._audit.program import NoReply
from tictactable._errors import BadMove, BadParameter, Error, printable, quote
from tictactable._games import Position
from tictactable._notation.actions import legal_action
from tictactable._notation.moves import read_move

FILE_VARIABLE = "TICTACTABLE_AUDITED_BOT"  # tells a bot's child processes where its file is

_IMPORTABLE = Path(__file__).with_name("importable")
_LONGEST_MESSAGE = 500  # characters of an exception's own message
_MAIN_ADVICE = '. Put code that reads input under `if __name__ == "__main__":`.'

BotFunction = Callable[..., object]  # it takes the board, the turn and any order


class FunctionBot:
    """A bot that is a Python function of the board, the turn and, if there is one, the order."""

    def __init__(self, function: BotFunction) -> None:
        self._function = function

    def ask(self, position: Position, most: int) -> list[tuple[int, ...]]:
        order = [position.order] if position.game.keeps_order else []
        try:
            choice = self._function(position.board, position.turn, *order)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # such as SystemExit, or asyncio's CancelledError
            kind = NoReply if isinstance(error, SystemExit) else BadMove  # it is asked no more
            fault = f"the bot raised {_describe_exception(error)}"
            raise bot_error(position, fault, kind=kind) from error
        items: list[Any] = list(choice) if isinstance(choice, list | set | frozenset) else [choice]
        try:
            if not items or bool in map(type, items):
                raise TypeError
            return [tuple(map(operator.index, items))]
        except TypeError:
            advice = "Return an index, or a list or set of indexes."
            raise _bad_return_error(position, choice, advice) from None

    def read(self, position: Position, reply: tuple[int, ...]) -> list[int]:
        choice = list(reply) if len(reply) > 1 else reply[0]
        try:
            actions = [legal_action(position, read_move(index), base=0) for index in reply]
            if len(set(actions)) < len(actions):
                advice = "Return indexes, not a mask or a row and a column."
                raise BadMove(f"An index is repeated. {advice}")
        except Error as error:
            raise _bad_return_error(position, choice, error) from None
        return actions


def _bad_return_error(position: Position, choice: object, *advice: object) -> BadMove:
    """Return the error for a function that returned something other than legal moves."""
    return bot_error(position, f"the bot returned {quote(choice)}. ", *advice)


def load_function(name: str) -> BotFunction:
    """Import and return the function that `FILE.py:FUNCTION` names."""
    file, _, function = name.rpartition(":")
    if not (file.endswith(tuple(all_suffixes())) and Path(file).is_file()):
        raise BadParameter(
            f"{quote(name)} names no Python file and function. Write FILE.py:FUNCTION, and check "
            "that the file exists."
        )
    try:
        module = load_module(file)
    except BaseException as error:
        fault = f"Loading {file} raised {_describe_exception(error)}"
        raise BadParameter(fault, _MAIN_ADVICE if isinstance(error, EOFError) else "") from None
    bot: BotFunction | None = getattr(module, function, None)
    if not callable(bot):
        raise BadParameter(f"{file} has no function {quote(function)}. Check its name.")
    return bot


def load_module(file: str) -> ModuleType:
    """Run a bot's file as the module `audited_bot`, which its child processes can import too.

    The file's own name would not do, since it may be a library's, as `random.py` is.
    """
    spec = importlib.util.spec_from_file_location("audited_bot", file)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    os.environ[FILE_VARIABLE] = os.path.abspath(file)
    sys.path[:0] = [str(_IMPORTABLE), str(Path(file).resolve().parent)]  # as a script's folder is
    spec.loader.exec_module(module)
    # A child starts with this path, and must not take a bot's file for a library that it needs.
    sys.path.insert(0, sysconfig.get_path("stdlib"))
    return module


def _describe_exception(error: BaseException) -> str:
    """Return an exception's type and message, and the last line of the bot's code that it passed.

    A line inside a library, such as `random.choice`, is given only if there is no other.
    """
    message = printable(" ".join(str(error).split()))[:_LONGEST_MESSAGE]
    ours = str(Path(__file__).parents[1]) + os.sep, "<frozen"
    libraries = tuple(map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))
    lines = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    lines = [(file, line) for file, line in lines if not file.startswith(ours)]
    lines = [(file, line) for file, line in lines if not file.startswith(libraries)] or lines
    place = f" ({os.path.basename(lines[-1][0])}, line {lines[-1][1]})" if lines else ""
    return f"{type(error).__name__}: {message}".removesuffix(": ") + place
