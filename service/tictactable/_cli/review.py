"""`tictactable review`."""

import json

import click

from tictactable._answers.question import read_options
from tictactable._answers.review import review_of
from tictactable._cli import drawing
from tictactable._cli.common import Command, json_option, question_options


@click.command(cls=Command)
@click.argument("moves", nargs=-1, required=True)
@click.option("--squares", is_flag=True, help="Count the moves from 1, not from 0.")
@question_options("first", "game")
@json_option
def review(moves: tuple[str, ...], squares: bool, as_json: bool, **given: str | None) -> None:
    """Grade each of the MOVES of a game, such as 4 1 0 or 'X(1,1) O(0,1)'."""
    options = read_options(**given)
    graded = review_of(options.played(None, " ".join(moves), squares))
    if as_json:
        click.echo(json.dumps(graded.to_dict()))
    else:
        click.echo(drawing.final_board(options.game, graded) + "\n")
        click.echo(drawing.grades(options.game, graded, with_indexes=not squares))
        click.echo(drawing.result(graded.status, graded.winner))
