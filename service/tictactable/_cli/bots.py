"""The bots that only the command line can name: a program, and a function in a file."""

import importlib.util
import sys
from contextlib import suppress
from pathlib import Path

from tictactable._answers.bots import Function, where
from tictactable._cli.program import NoReply, Program
from tictactable._errors import BadMove, BadParameter, Error, Setting, described, quote
from tictactable._games import Position
from tictactable._reading.moves import Written, read_moves
from tictactable._reading.replay import action_of


def line_for(position: Position) -> str:
    """What a program is asked: `XX..O.... O`, or with the marks' order, `XX..O.... O 0,4,1`."""
    line = f"{position.board} {position.turn}"
    return f"{line} {','.join(map(str, position.order))}" if position.game.keeps_order else line


class ProgramBot:
    """A program that replies to each line with its moves. `base` is what its cells count from."""

    def __init__(self, program: Program, base: int) -> None:
        self._program, self._base = program, base

    def ask(self, position: Position) -> str:
        try:
            return self._program.ask(line_for(position))
        except NoReply as error:
            raise self._failure(position, *error.args) from None

    def read(self, position: Position, reply: str) -> list[int]:
        moves: list[Written] = []
        try:
            moves = read_moves(reply)
            actions = [action_of(position, move, self._base) for move in moves]
            if not actions:
                raise BadMove("That names no move.")
            if len(set(actions)) < len(actions):
                raise BadMove("A move is repeated. Write a row and a column as 1-2.")
        except Error as error:
            raise self._failure(
                position,
                f"replied {quote(reply)}. ",
                *error.parts,
                *self._other_base(position, moves),
                " Write one line for each position, and all else to standard error.",
            ) from None
        return actions

    def _other_base(self, position: Position, moves: list[Written]) -> list[str | Setting]:
        """Advice, if the reply would do with cells counted from the other number."""
        with suppress(BadMove):
            if len({action_of(position, move, 1 - self._base) for move in moves}) == len(moves) > 0:
                change = "from 0, drop " if self._base else "from 1, add "
                return [f" If its cells count {change}", Setting("squares"), "."]
        return []

    def _failure(self, position: Position, *parts: object) -> BadMove:
        words = self._program.last_words()
        ending = f"\nIts last words on standard error:\n{words}" if words else ""
        return BadMove(f"{where(position)} the program ", *parts, ending)


def load_function(name: str) -> Function:
    """The function that FILE.py:FUNCTION names."""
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
        raise BadParameter(f"Loading {file} raised {described(error)}") from None
    bot: Function | None = getattr(module, function, None)
    if not callable(bot):
        raise BadParameter(f"{file} has no function {quote(function)}. Check its name.")
    return bot
