"""`tictactable play`."""

import sys

import click

from tictactable._answers.analysis import answer
from tictactable._answers.question import Options, read_options
from tictactable._answers.review import review_of
from tictactable._cli import drawing
from tictactable._cli.common import Command, question_options
from tictactable._errors import BadMove
from tictactable._games import Position
from tictactable._reading.moves import read_move
from tictactable._reading.replay import action_of
from tictactable._table.lookup import table_for


@click.command(cls=Command)
@click.option(
    "--human",
    type=click.Choice(["X", "O", "both"], case_sensitive=False),
    default="X",
    help="The mark that you play, or both for two people. The default is X.",
)
@question_options("level", "first", "game", "seed")
def play(human: str, **given: str | None) -> None:
    """Play in the terminal, and see the game reviewed."""
    options = read_options(**given)
    table_for(options.game)
    try:
        _play(options, human)
    except (KeyboardInterrupt, EOFError):
        click.echo()


def _play(options: Options, human: str) -> None:
    game = options.game
    position, played = game.start(options.first or "X"), []
    click.echo(game.rule)
    while move := answer(position, options).move:
        if human in (position.turn, "both"):
            click.echo("\n" + drawing.grid(game, position.board) + "\n")
            index = _ask(position)
        else:
            index = move.index
            click.echo(f"{position.turn} plays {move.square}. {move.explanation}")
        played.append(index)
        position = game.play(position, index)
    graded = review_of(options.played(None, played, None))
    click.echo("\n" + drawing.final_board(game, graded) + "\n")
    click.echo(drawing.result(graded.status, graded.winner) + "\n")
    click.echo(drawing.grades(graded, with_indexes=False))


def _ask(position: Position) -> int:
    while True:
        click.echo(f"{position.turn}, your square (h for a hint, q to quit): ", nl=False)
        line = sys.stdin.buffer.readline(1000).decode(errors="replace")
        word = line.strip().lower()
        if not line or word in ("q", "quit", "exit"):
            raise EOFError
        if word in ("h", "hint", "?", "help"):
            found = answer(position, Options(game=position.game))
            assert found.move
            click.echo(
                f"Play {found.move.square}. {found.move.explanation} {drawing.outlook(found)}"
            )
            continue
        try:
            return action_of(position, read_move(word), base=1)
        except BadMove as error:
            click.echo(error)
