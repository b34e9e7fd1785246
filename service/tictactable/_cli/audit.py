"""`tictactable audit`."""

import json
import sys
from contextlib import redirect_stdout

import click

from tictactable._answers.question import read_player
from tictactable._answers.review import review
from tictactable._cli import drawing
from tictactable._cli.common import Command, json_option, progress, report, shared_options
from tictactable._errors import BadParameter, join_words, pluralize
from tictactable._games import CLASSIC, OTHER, Game, Player
from tictactable._scoring.audit import (
    Audit,
    AuditPlan,
    AuditSide,
    audit_bot,
    audit_level,
    read_plan,
)
from tictactable._scoring.bots import RANDOM_TRIES, FunctionBot, ProgramBot, load_function
from tictactable._scoring.program import run_program

TIMEOUT = 10  # seconds
MAX_TIMEOUT = 86_400


@click.command(cls=Command)
@click.argument("bot", metavar="[LEVEL|FILE.py:FUNCTION]", required=False)
@click.option("--command", metavar="TEXT", help="A program to audit, such as 'node bot.js'.")
@click.option("--as", "side", metavar="X|O", help="Audit one side. The default is both.")
@click.option("--first", metavar="X|O|both", help="Who starts the games. The default is X.")
@click.option("--tries", type=int, metavar="N", help="Ask each position N times.")
@click.option(
    "--timeout",
    type=float,
    metavar="SECONDS",
    help=f"How long a program may take over a reply. The default is {TIMEOUT}.",
)
@click.option("--squares", is_flag=True, help="The program counts cells from 1, not from 0.")
@shared_options("game")
@json_option
def audit(
    bot: str | None,
    command: str | None,
    side: str | None,
    first: str | None,
    tries: int | None,
    timeout: float | None,
    squares: bool,
    game: str | None,
    as_json: bool,
) -> None:
    """Play every possible game against a bot. The status is 1 if it can lose.

    FUNCTION(board, turn) returns an index, or a list or set of all that it might choose.

    A program reads lines such as "XX..O.... O". It replies to each with one line: its move, or
    every move that it might choose, separated by spaces. In 3x3-vanishing both get the marks'
    order too.
    """
    if (bot is None) == (command is None):
        raise BadParameter("Name one bot: a level, FILE.py:FUNCTION, or --command 'node bot.js'.")
    if command is None and (squares or timeout is not None):
        raise BadParameter("--squares and --timeout are for a program. Use them with --command.")
    if timeout is not None and not 0 < timeout <= MAX_TIMEOUT:
        raise BadParameter(f"--timeout must be above 0 and at most {MAX_TIMEOUT:,} seconds.")
    plan = read_plan(game, read_player("--as", side), first, tries)
    is_function = bot is not None and (":" in bot or bot.endswith(".py"))
    is_long = command is not None or plan.game.cells > CLASSIC.cells
    with (
        redirect_stdout(sys.stderr),  # what a bot prints is not our result
        progress("Positions", None, show=is_long, every=100) as advance,
    ):
        if bot is None:
            with run_program(command or "", timeout or TIMEOUT) as program:
                result = audit_bot(ProgramBot(program, base=int(squares)), plan, advance)
        elif is_function:
            result = audit_bot(FunctionBot(load_function(bot)), plan, advance)
        else:
            result = audit_level(bot or repr(bot), plan, advance)
    if as_json:
        report(json.dumps(result.to_dict()))
    else:
        _report_side(plan.game, "X", result.X, result.sampled)
        _report_side(plan.game, "O", result.O, result.sampled)
        report("\n".join(_conclusion(result, plan, is_level=not is_function and bot is not None)))
    sys.exit(0 if result.unbeatable else 1)


def _report_side(game: Game, player: Player, side: AuditSide | None, sampled: bool) -> None:
    """Print the result for one side and, if the bot can lose, the game that it loses."""
    if side is None:
        return
    counts = f"{pluralize(side.positions, 'position')}, {side.mistakes:,} with a mistake"
    if side.losing_game is None:
        report(f"As {player}: {counts}. {'No loss was found' if sampled else 'It never loses'}.")
        return
    graded = review(side.losing_game, first=side.losing_first, game=game.name)
    # The opponent may hand an earlier mistake back, so it is the last one that loses.
    mistakes = [m for m in graded.moves if m.player == player and m.grade == "mistake"]
    losing = mistakes[-1] if mistakes else None
    loss = f"It can lose in {len(graded.moves)} plies when {side.losing_first} starts"
    report(f"As {player}: {counts}. {loss}:\n")
    report(drawing.final_board(game, graded, [losing.index] if losing else []) + "\n")
    report(drawing.graded_moves(game, graded, with_indexes=True, losing=losing))
    if not mistakes:
        report(f"It made no mistake here: {game.name} is lost for {player} from the start.")
    report()


def _conclusion(result: Audit, plan: AuditPlan, is_level: bool) -> list[str]:
    """Return the closing lines: how sure the audit is, which games it left out, and its verdict."""
    lines = []
    if result.sampled:
        lines.append(
            f"It chooses at random. Each position was asked {plan.tries or RANDOM_TRIES:,} times, "
            "so a rare move may have been missed."
        )
    elif result.unbeatable and not is_level:
        asked = "Each position was asked once" if plan.tries == 1 else "Its replies never varied"
        lines.append(f"{asked}. The verdict holds if it has no other moves than those it gave.")
    if plan.first != "both":
        lines.append(f"Games that {OTHER[plan.first]} starts were left out: add --first both.")
    starter = "either side" if plan.first == "both" else plan.first
    games = f"{join_words(f'as {side}' for side in plan.sides)}, in games that {starter} starts"
    if not result.unbeatable:
        return [*lines, f"It can be beaten. The audit played it {games}."]
    return [*lines, f"{'No loss was found' if result.sampled else 'It is unbeatable'} {games}."]
