"""Runs a Python bot in a process of its own, where it can be timed and cannot disturb the audit.

`WorkerBot` is the audit's end, and `serve` is the process's. Each sends one line of JSON at a time.
A reply is a list of the bot's answers, or else an object that describes an error.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tictactable._audit.bots import bot_error
from tictactable._audit.functions import FunctionBot, load_function
from tictactable._audit.program import LateReply, NoReply, Program, run_program
from tictactable._errors import BadMove, BadParameter, Error, Parameter
from tictactable._games import Game, Position, read_game

_START_SECONDS = 60  # for Python itself to start, which is not the bot's time
# A quick bot answers many times in one reply, since a line costs more than such an answer.
_REPLY_SECONDS = 0.002
_MOST_ANSWERS = 40  # in one reply, which keeps its line within the limit on its length
_LONGEST_ERROR = 900  # characters, for the same reason


class WorkerBot:
    """A bot that is a Python function in another process, which also checks its answers."""

    def __init__(self, program: Program) -> None:
        self._program = program

    def ask(self, position: Position, most: int) -> list[tuple[int, ...]]:
        question = position.board, position.turn, position.order or None, most
        try:
            reply = json.loads(self._program.ask(json.dumps(question)))
        except NoReply as error:
            raise bot_error(position, "the bot ", *_advised(error), kind=NoReply) from None
        if isinstance(reply, dict):
            raise (NoReply if reply["has_ended"] else BadMove)(reply["message"])
        return list(map(tuple, reply))

    def read(self, position: Position, reply: tuple[int, ...]) -> list[int]:
        return list(reply)


@contextmanager
def run_worker(name: str, game: Game, timeout: float, echoes: bool) -> Iterator[WorkerBot]:
    """Load `FILE.py:FUNCTION` in a new process, which ends with the block, and yield the bot."""
    # -P keeps a bot's file, such as random.py, from being imported in place of a library.
    command = [sys.executable, "-P", "-u", "-m", __name__]
    # On Windows a pipe would get the system's code page, in which a bot could not print most text.
    environment = os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"}
    with run_program(command, _START_SECONDS, echoes, environment) as program:
        try:
            program.ask(game.name)
            program.timeout = timeout
            reply = json.loads(program.ask(json.dumps(name)))
        except NoReply as error:
            raise BadMove(f"While it was loaded, {name} ", *_advised(error)) from None
        if isinstance(reply, dict):
            raise BadParameter(reply["message"])
        try:
            yield WorkerBot(program)
        except BadMove:  # a pool of processes that is killed leaves its semaphores behind
            program.end_input()
            program.wait_for_exit()
            raise


def _advised(error: NoReply) -> list[object]:
    """Return the parts of a message that says what a process did, with advice for a function."""
    what_it_did = error.parts[0]
    if isinstance(error, LateReply):
        return [what_it_did, " Look for an endless loop, or raise ", Parameter("timeout"), "."]
    return [what_it_did, " It must return a move, and not end its process."]


def serve() -> None:
    """Read a game's name and a bot's, and then answer questions until the input ends."""
    with open(os.dup(0), "rb") as questions, open(os.dup(1), "wb", buffering=0) as replies:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # the bot's own input is empty,
        os.dup2(2, 1)  # and what it prints goes to standard error

        def send(reply: object) -> None:
            if isinstance(reply, Error):
                message, has_ended = str(reply)[:_LONGEST_ERROR], isinstance(reply, NoReply)
                reply = {"message": message, "has_ended": has_ended}
            replies.write(json.dumps(reply, ensure_ascii=False).encode(errors="replace") + b"\n")

        game = read_game(questions.readline().decode())
        send([])
        try:
            bot = FunctionBot(load_function(json.loads(questions.readline())))
        except Error as error:
            send(error)
            return
        send([])
        for board, turn, order, most in map(json.loads, questions):
            try:
                send(_answers(bot, game.position(board, None, turn, order), most))
            except Error as error:
                send(error)


def _answers(bot: FunctionBot, position: Position, most: int) -> list[tuple[int, ...]]:
    """Ask the bot from one to `most` times, while it is quick, and return its legal answers."""
    deadline = time.monotonic() + _REPLY_SECONDS
    answers = bot.ask(position, 1)
    while len(answers) < min(most, _MOST_ANSWERS) and time.monotonic() < deadline:
        answers += bot.ask(position, 1)
    actions = {answer: tuple(bot.read(position, answer)) for answer in dict.fromkeys(answers)}
    return [actions[answer] for answer in answers]


if __name__ == "__main__":
    serve()
