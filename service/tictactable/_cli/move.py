"""`tictactable move`."""

import json
import re

import click

from tictactable._answers.analysis import answer
from tictactable._answers.question import Options, read_question
from tictactable._cli import drawing
from tictactable._cli.common import Command, json_option, question_options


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
        labels = {
            each.index: "draw" if each.outcome == "draw" else f"{each.outcome} {each.plies}"
            for each in found.moves
        }
        click.echo(drawing.grid(options.game, found.board, labels, [found.move.index]))
        click.echo("\n" + drawing.outlook(found))
        click.echo(
            f"Play square {found.move.square} (index {found.move.index}). {found.move.explanation}"
        )
