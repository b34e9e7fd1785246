"""`tictactable audit`."""

import glob
import json
import math
import os
import sys
from typing import Literal, NamedTuple

import click

from tictactable._answers.question import read_player
from tictactable._audit.audit import Audit, AuditPlan, audit_bot, audit_level, read_plan
from tictactable._audit.bots import ProgramBot
from tictactable._audit.program import run_program
from tictactable._audit.worker import run_worker
from tictactable._cli import audit_text
from tictactable._cli.common import Command, json_option, progress, report, shared_options
from tictactable._errors import BadParameter, Error, TooLarge, printable
from tictactable._games import CLASSIC

TIMEOUT = 10  # seconds, for a program
FUNCTION_TIMEOUT = 60  # seconds, for a Python bot among several
MAX_TIMEOUT = 86_400
MAX_BOTS = 10_000


class _NamedBot(NamedTuple):
    """A bot as the command line names it."""

    kind: Literal["level", "function", "program"]
    name: str


@click.command(cls=Command)
@click.argument("bots", metavar="[LEVEL|FILE.py:FUNCTION]...", nargs=-1)
@click.option(
    "--command",
    "commands",
    metavar="TEXT",
    multiple=True,
    help="A program to audit, such as 'node bot.js'. It may be repeated.",
)
@click.option("--as", "side", metavar="X|O", help="Audit one side. The default is both.")
@click.option("--first", metavar="X|O|both", help="Who starts the games. The default is X.")
@click.option("--tries", type=int, metavar="N", help="Ask each position N times.")
@click.option("--score", is_flag=True, help="Add the share of safe answers, over all positions.")
@click.option("--fail-fast", is_flag=True, help="Stop at a bot's first lost game.")
@click.option(
    "--timeout",
    type=float,
    metavar="SECONDS",
    help=f"How long a bot may take over a reply. The default is {TIMEOUT} for a program, "
    f"{FUNCTION_TIMEOUT} for a function among several bots, and no limit for a function alone.",
)
@click.option("--squares", is_flag=True, help="The program counts cells from 1, not from 0.")
@shared_options("game")
@json_option
def audit(
    bots: tuple[str, ...],
    commands: tuple[str, ...],
    side: str | None,
    first: str | None,
    tries: int | None,
    score: bool,
    fail_fast: bool,
    timeout: float | None,
    squares: bool,
    game: str | None,
    as_json: bool,
) -> None:
    """Play every possible game against each bot. The status is 1 if one can lose.

    FUNCTION(board, turn) returns an index, or a list or set of all that it might choose. FILE may
    be a pattern, as in 'bots/*.py:choose'. Several bots get a table with a row for each.

    A program reads lines such as "XX..O.... O". It replies to each with one line: its move, or
    every move that it might choose, separated by spaces. In 3x3-vanishing both get the marks'
    order too.
    """
    named = [each for text in bots for each in _bots_named(text)]
    named += [_NamedBot("program", command) for command in commands]
    if not named:
        raise BadParameter(
            "Name one bot or more: a level, FILE.py:FUNCTION, or --command 'node bot.js'."
        )
    if len(named) > MAX_BOTS:
        raise TooLarge(f"One audit takes up to {MAX_BOTS:,} bots. Name fewer.")
    if squares and not commands:
        raise BadParameter("--squares is for a program. Use it with --command.")
    if timeout is not None and not 0 < timeout <= MAX_TIMEOUT:
        raise BadParameter(f"--timeout must be above 0 and at most {MAX_TIMEOUT:,} seconds.")
    plan = read_plan(game, read_player("--as", side), first, tries, score, fail_fast)

    # A pattern gets the table however many files it matches, so that scripts can rely on it.
    is_pattern = named[0].name not in bots + commands
    if len(named) > 1 or is_pattern:
        sys.exit(_audit_several(named, plan, timeout, squares, as_json))
    try:
        result = _audit_one(named[0], plan, timeout, squares, is_alone=True)
    except Error as error:
        audit_text.add_score(error)
        raise
    if as_json:
        report(json.dumps(result.to_dict()))
    else:
        audit_text.report_bot(result, plan)
    sys.exit(_status(result))


def _bots_named(text: str) -> list[_NamedBot]:
    """Return the bot that an argument names, or one for each file if it is a pattern."""
    if ":" not in text and not text.endswith(".py"):
        return [_NamedBot("level", text)]
    file, _, function = text.rpartition(":")
    matches = [] if os.path.exists(file) else sorted(glob.glob(file))
    names = [f"{match}:{function}" for match in matches] or [text]
    return [_NamedBot("function", name) for name in names]


def _audit_one(
    bot: _NamedBot, plan: AuditPlan, timeout: float | None, squares: bool, is_alone: bool
) -> Audit:
    """Audit a bot. A function that is alone and has no timeout may print, and may take any time."""
    is_long = bot.kind == "program" or plan.game.cells > CLASSIC.cells or not is_alone
    label = "Positions" if is_alone else printable(bot.name)
    with progress(label, None, show=is_long, every=100) as advance:
        if bot.kind == "level":
            return audit_level(bot.name, plan, advance)
        if bot.kind == "program":
            with run_program(bot.name, timeout or TIMEOUT, echoes=False) as program:
                return audit_bot(ProgramBot(program, base=int(squares)), plan, advance)
        is_untimed = is_alone and timeout is None
        seconds = math.inf if is_untimed else timeout or FUNCTION_TIMEOUT
        with run_worker(bot.name, plan.game, seconds, echoes=is_untimed) as worker:
            return audit_bot(worker, plan, advance)


def _audit_several(
    bots: list[_NamedBot], plan: AuditPlan, timeout: float | None, squares: bool, as_json: bool
) -> int:
    """Audit each bot, even after one has failed, print the results, and return the worst status."""
    results: list[tuple[str, Audit | Error]] = []
    try:
        for bot in bots:
            result: Audit | Error
            try:
                result = _audit_one(bot, plan, timeout, squares, is_alone=False)
            except Error as error:
                result = error.with_traceback(None)
            results.append((bot.name, result))
            if as_json:
                report(json.dumps({"bot": bot.name, **_json_keys(result, plan)}))
    finally:  # after Ctrl-C, the table has the bots that were finished
        if results and not as_json:
            audit_text.report_bots(results, plan)
    return max(_status(result) for _, result in results)


def _json_keys(result: Audit | Error, plan: AuditPlan) -> dict[str, object]:
    """Return the keys that describe one bot's result or error."""
    if not isinstance(result, Error):
        return result.to_dict()
    score = {"score": audit_text.score_of(result)} if plan.score else {}
    return {"error": result.with_code(), **score}


def _status(result: Audit | Error) -> int:
    """Return the exit status for one bot: 0 if no loss was found, 1 if one was, 2 for an error."""
    if isinstance(result, Error):
        return 2
    return 0 if result.unbeatable else 1
