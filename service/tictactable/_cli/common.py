"""What all commands share: failures as one line, the question's options, and progress."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, TypeVar

import click

from tictactable._answers.levels import LEVELS
from tictactable._cli.streams import discard_output, guard_streams
from tictactable._errors import Error, listed

Callback = TypeVar("Callback", bound=Callable[..., Any])

_OPTIONS = {
    "first": ("X|O", "Who started the game. X is assumed, unless --turn is given."),
    "turn": ("X|O", "Who moves now. By default it follows from the counts."),
    "marks": ("X,O,EMPTY", "The symbols for X, O and empty, such as 1,2,0."),
    "game": ("GAME", "Such as 4x4-k3, 3x3-misere or 3x3-vanishing. The default is 3x3."),
    "level": ("LEVEL", f"Who chooses the move: {listed(LEVELS, 'or')}. The default is perfect."),
    "moves": ("LIST", "Moves to play first, counted from 0, such as 4,0,8 or 'b2 a1 c3'."),
    "squares": ("LIST", "The same, counted from 1."),
    "order": ("LIST", "In 3x3-vanishing: the board's marked cells, oldest first, from 0."),
    "seed": ("N", "Makes a level's random choice repeatable."),
}

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def question_options(*names: str) -> Callable[[Callback], Callback]:
    """Adds these parameters of the question as options. `read_options` checks their values."""

    def decorate(function: Callback) -> Callback:
        for name in reversed(names):
            metavar, help_text = _OPTIONS[name]
            function = click.option(f"--{name}", metavar=metavar, help=help_text)(function)
        return function

    return decorate


class Failure(click.ClickException):
    """The work could not be done."""

    exit_code = 2


class Command(click.Command):
    """A command that ends in one line, or quietly, and never in a traceback."""

    def main(self, *args: Any, **options: Any) -> Any:
        guard_streams()
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> Any:
        # Unwinding on SIGTERM lets half-written files be removed.
        previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        try:
            try:
                return super().invoke(ctx)
            finally:
                signal.signal(signal.SIGTERM, previous)
                sys.stdout.flush()
        except Error as error:
            raise Failure(error.with_options()) from None
        except BrokenPipeError:  # of standard output: any other pipe reports its own
            discard_output()
            ctx.exit(0)
        except OSError as error:
            discard_output()
            where = f"{error.filename}: " if error.filename else ""
            raise Failure(f"{where}{error.strerror}." if error.strerror else str(error)) from None
        except MemoryError:
            raise Failure("There is not enough memory for this.") from None
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)


def note(message: str) -> None:
    """Says something that is not a result."""
    click.echo(message, err=True)


@contextmanager
def progress(
    label: str, total: int | None, show: bool = True, every: int = 1
) -> Iterator[Callable[[int], None]]:
    """A function that advances a bar, which only a terminal shows. With no total, it counts."""
    with click.progressbar(
        count() if total is None else range(total),
        label=label,
        file=sys.stderr,
        hidden=not (show and sys.stderr.isatty()),
        show_pos=total is None,
        update_min_steps=every,
    ) as bar:
        yield bar.update
