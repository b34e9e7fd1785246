"""`tictactable audit`. It imports the audit only when it runs, so other commands start sooner."""

import sys

import click

from tictactable._answers.question import read_player
from tictactable._cli.audit_limits import FUNCTION_TIMEOUT, MAX_BOTS, MAX_TIMEOUT, TIMEOUT
from tictactable._cli.common import Command, json_option, shared_options
from tictactable._errors import BadParameter, TooLarge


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
    from tictactable._audit.audit import read_plan
    from tictactable._cli.audit_runs import NamedBot, audit_alone, audit_several, bots_named

    named = [each for text in bots for each in bots_named(text)]
    named += [NamedBot("program", command) for command in commands]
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
        sys.exit(audit_several(named, plan, timeout, squares, as_json))
    sys.exit(audit_alone(named[0], plan, timeout, squares, as_json))
