"""`tictactable play`."""

import sys
from collections import Counter

import click

from tictactable._answers.analysis import answer
from tictactable._answers.question import Options, read_options
from tictactable._answers.review import review_of
from tictactable._cli import drawing
from tictactable._cli.common import Command, question_options
from tictactable._errors import BadMove
from tictactable._games import Position
from tictactable._reading.moves import read_move
from tictactable._reading.replay import Replay, action_of
from tictactable._table.lookup import table_for

_REPETITIONS = 3  # of one position, before they are pointed out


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
    position = game.start(options.first or "X")
    played, seen = Replay([position], []), Counter([position])
    click.echo(game.rule)
    while move := answer(position, options).move:
        action: int | None = move.action
        if human in (position.turn, "both"):
            click.echo("\n" + drawing.grid(game, position.board) + "\n")
            for line in drawing.vanishing_marks(position):
                click.echo(line)
            if seen[position] >= _REPETITIONS:
                click.echo(f"This position has come up {seen[position]} times. Play on, or quit.")
            action = _ask(position)
        else:
            name = game.spelled(move.action, base=1)
            click.echo(f"{position.turn} plays {name}. {move.explanation}")
        if action is None:
            break
        position = game.play(position, action)
        played.actions.append(action)
        played.positions.append(position)
        seen[position] += 1
    if played.actions:
        graded = review_of(played)
        click.echo("\n" + drawing.final_board(game, graded) + "\n")
        click.echo(drawing.result(graded.status, graded.winner) + "\n")
        click.echo(drawing.grades(game, graded, with_indexes=False))


def _ask(position: Position) -> int | None:
    """The person's action, or None if they quit."""
    game = position.game
    example = game.moves(position)[0]
    wanted = "square"
    if game.slid_from(example) is not None:
        wanted = f"move, such as {game.spelled(example, base=1)}"
    while True:
        click.echo(f"{position.turn}, your {wanted} (h for a hint, q to quit): ", nl=False)
        line = sys.stdin.buffer.readline(1000).decode(errors="replace")
        word = line.strip().lower()
        if not line:
            raise EOFError
        if word in ("q", "quit", "exit"):
            return None
        if word in ("h", "hint", "?", "help"):
            found = answer(position, Options(game=game))
            assert found.move
            name = game.spelled(found.move.action, base=1)
            click.echo(f"Play {name}. {found.move.explanation} {drawing.outlook(found)}")
            continue
        try:
            return action_of(position, read_move(word), base=1)
        except BadMove as error:
            click.echo(error)
