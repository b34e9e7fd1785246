"""The commands for one position or one game: `move`, `review` and `play`."""

import json
import re
import sys
from collections import Counter

import click

from tictactable._answers.analysis import build_answer
from tictactable._answers.answer import answer_picture, describe_outcome
from tictactable._answers.pictures import Picture, describe_result, vanishing_marks
from tictactable._answers.question import Options, read_options, read_question
from tictactable._answers.review import graded_lines, last_board, review_picture, review_played
from tictactable._cli.common import Command, json_option, shared_options
from tictactable._cli.drawing import coloured
from tictactable._errors import BadMove
from tictactable._games import Position
from tictactable._notation.actions import legal_action
from tictactable._notation.one_move import read_one_move
from tictactable._table.lookup import table_for

_REPETITIONS = 3  # of one position, before they are pointed out


# A board such as ----X---- looks like an option. Short options would claim its letters.
@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("board", nargs=-1)
@shared_options(*Options._fields, "moves", "squares", "play", "play-square")
@json_option
def move(board: tuple[str, ...], as_json: bool, **parameters: str | None) -> None:
    """Show the move to play on BOARD, such as XX..O...., and each move's outcome.

    With --moves or --squares and no BOARD, the game starts from the empty board.
    """
    for word in board:
        if re.match(r"--[a-z]*[acdf-mp-wyz]", word):  # letters that no board has
            raise click.NoSuchOption(word)
    found = build_answer(*read_question({"board": board or None, **parameters}))
    if as_json:
        click.echo(json.dumps(found.to_dict()))
    else:
        click.echo(answer_picture(found).as_text(coloured))


@click.command(cls=Command)
@click.argument("moves", nargs=-1, required=True)
@click.option("--squares", is_flag=True, help="Count the moves from 1, not from 0.")
@shared_options("first", "game")
@json_option
def review(moves: tuple[str, ...], squares: bool, as_json: bool, **given: str | None) -> None:
    """Grade each of the MOVES of a game, such as 4 1 0 or 'X(1,1) O(0,1)'."""
    options = read_options(**given)
    graded = review_played(options.play_moves(" ".join(moves), squares))
    if as_json:
        click.echo(json.dumps(graded.to_dict()))
    else:
        click.echo(review_picture(graded, not squares, coloured).as_text(coloured))


@click.command(cls=Command)
@click.option(
    "--human",
    type=click.Choice(["X", "O", "both"], case_sensitive=False),
    default="X",
    help="The mark that you play, or both for two people. The default is X.",
)
@shared_options("level", "first", "game", "seed")
def play(human: str, **given: str | None) -> None:
    """Play in the terminal, and see the game reviewed."""
    options = read_options(**given)
    table_for(options.game)
    try:
        _play(options, human)
    except (KeyboardInterrupt, EOFError):
        click.echo()


def _play(options: Options, human: str) -> None:
    """Play one game with the person, and print its review."""
    game, actions = options.game, []
    position = game.start(options.first or "X")
    seen = Counter([position])
    click.echo(game.rule)
    while move := build_answer(position, options).move:
        action: int | None = move.action
        if human in (position.turn, "both"):
            click.echo("\n" + Picture(game, position.board).as_text(coloured) + "\n")
            for line in vanishing_marks(position):
                click.echo(line)
            if seen[position] >= _REPETITIONS:
                click.echo(f"This position has come up {seen[position]} times. Play on, or quit.")
            action = _ask_for_move(position)
        else:
            name = game.format_move(move.action, base=1)
            click.echo(f"{position.turn} plays {name}. {move.explanation}")
        if action is None:
            break
        position = game.play(position, action)
        actions.append(str(action))
        seen[position] += 1
    if actions:
        graded = review_played(options.replayer(base=0).play(actions))
        click.echo("\n" + last_board(graded).as_text(coloured) + "\n")
        click.echo(describe_result(graded.status, graded.winner) + "\n")
        click.echo("\n".join(graded_lines(graded, with_indexes=False, style=coloured)))


def _ask_for_move(position: Position) -> int | None:
    """Prompt until the person gives a legal move, and return it, or None if they quit."""
    game = position.game
    example = game.moves(position)[0]
    wanted = "square"
    if game.slide_source(example) is not None:
        wanted = f"move, such as {game.format_move(example, base=1)}"
    while True:
        click.echo(f"{position.turn}, your {wanted} (h for a hint, q to quit): ", nl=False)
        line = sys.stdin.buffer.readline(1000).decode(errors="replace")
        word = line.strip().lower()
        if not line:
            raise EOFError
        if word in ("q", "quit", "exit"):
            return None
        if word in ("h", "hint", "?", "help"):
            found = build_answer(position, Options(game=game))
            assert found.move
            name = game.format_move(found.move.action, base=1)
            click.echo(f"Play {name}. {found.move.explanation} {describe_outcome(found)}")
            continue
        try:
            return legal_action(position, read_one_move(word), base=1)
        except BadMove as error:
            click.echo(error.for_player())
