"""`tictactable audit`."""

import importlib.util
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from tictactable._answers.audit import AuditSide, Bot, run_audit
from tictactable._answers.question import read_options
from tictactable._answers.review import review
from tictactable._cli import drawing
from tictactable._cli.common import Command, json_option, progress, question_options
from tictactable._errors import BadParameter, counted, described, quote
from tictactable._games import CLASSIC, Game, Player


@click.command(cls=Command)
@click.argument("bot", metavar="LEVEL|FILE.py:FUNCTION")
@question_options("game")
@json_option
def audit(bot: str, game: str | None, as_json: bool) -> None:
    """Play every line against a bot, as X and as O. The status is 1 if it can lose.

    FUNCTION(board, turn) returns an index, or a list or set of all that it might choose.
    """
    rules = read_options(game=game).game
    with (
        redirect_stdout(sys.stderr),  # what a bot prints is not our result
        progress("Positions", None, show=rules.cells > CLASSIC.cells, every=1_000) as advance,
    ):
        is_file = ":" in bot or bot.endswith(".py")
        report = run_audit(_load(bot) if is_file else bot, rules.name, advance)
    if as_json:
        click.echo(json.dumps(report.to_dict()))
    else:
        _describe(rules, "X", report.X)
        _describe(rules, "O", report.O)
        click.echo("It is unbeatable." if report.unbeatable else "It can be beaten.")
    sys.exit(0 if report.unbeatable else 1)


def _load(name: str) -> Bot:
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
    bot: Bot | None = getattr(module, function, None)
    if not callable(bot):
        raise BadParameter(f"{file} has no function {quote(function)}. Check its name.")
    return bot


def _describe(game: Game, player: Player, side: AuditSide) -> None:
    counts = f"{counted(side.positions, 'position')}, {side.mistakes:,} with a mistake"
    if side.losing_game is None:
        click.echo(f"As {player}: {counts}. It never loses.")
        return
    graded = review(side.losing_game, game=game.name)
    # The opponent may hand an earlier mistake back, so it is the last one that loses.
    mistakes = [m.index for m in graded.moves if m.player == player and m.grade == "mistake"]
    click.echo(f"As {player}: {counts}. It can lose in {len(graded.moves)} plies:\n")
    click.echo(drawing.final_board(game, graded, mistakes[-1:]) + "\n")
    click.echo(drawing.grades(graded, with_indexes=True, losing=mistakes[-1:]))
    if not mistakes:
        click.echo(f"It made no mistake here: {game.name} is lost for {player} from the start.")
    click.echo()
