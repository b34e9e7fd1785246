"""`tictactable move`."""

import json
import re

import click

from tictactable._answers.analysis import answer
from tictactable._answers.answer import Answer, Move
from tictactable._answers.question import Options, read_question
from tictactable._cli import drawing
from tictactable._cli.common import Command, json_option, question_options
from tictactable._games import Position


# A board such as ----X---- looks like an option. Short options would claim its letters.
@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("board", nargs=-1)
@question_options(*Options._fields, "moves", "squares")
@json_option
def move(board: tuple[str, ...], as_json: bool, **parameters: str | None) -> None:
    """Show the move to play on BOARD, such as XX..O...., and each move's outcome.

    With --moves or --squares and no BOARD, the game starts from the empty board.
    """
    for word in board:
        if re.match(r"--[a-z]*[acdf-mp-wyz]", word):  # letters that no board has
            raise click.NoSuchOption(word)
    position, options = read_question({"board": board or None, **parameters})
    found = answer(position, options)
    if as_json:
        click.echo(json.dumps(found.to_dict()))
    elif found.move is None:
        click.echo(drawing.grid(options.game, found.board, marked=found.line))
        click.echo("\n" + drawing.result(found.status, found.winner))
    else:
        _show_moves(position, found, found.move)


def _show_moves(position: Position, found: Answer, chosen: Move) -> None:
    """Each outcome stands in its cell. Several slides may reach one cell, so they are listed."""
    game = position.game
    outcomes = {
        each.action: "draw" if each.outcome == "draw" else f"{each.outcome} {each.plies}"
        for each in found.moves
    }
    if game.slid_from(chosen.action) is None:
        click.echo(drawing.grid(game, found.board, outcomes, [chosen.index]) + "\n")
    else:
        click.echo(drawing.grid(game, found.board, marked=[chosen.index]) + "\n")
        for action, outcome in outcomes.items():
            click.echo(f"{game.spelled(action, base=1)}  {outcome}")
        click.echo()
    for line in [*drawing.vanishing_marks(position), drawing.outlook(found)]:
        click.echo(line)
    name, number = drawing.named(game, chosen.action), drawing.numbered(game, chosen.action)
    click.echo(f"Play {name} ({number}). {chosen.explanation}")
