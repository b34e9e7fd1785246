"""What all commands share: options, one-line errors, progress, and care of the standard streams."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any, TextIO, TypeVar

import click

from tictactable._answers.levels import LEVELS
from tictactable._errors import Error, escape_controls

Callback = TypeVar("Callback", bound=Callable[..., Any])

_OPTIONS = {
    "first": ("X|O", "Who started the game. The default is X."),
    "turn": ("X|O", "Who moves now. By default it follows from the counts and --first."),
    "marks": ("X,O,EMPTY", "The symbols for X, O and empty, such as 1,2,0."),
    "game": ("GAME", "Such as 4x4-k3, 3x3-misere or 3x3-vanishing. The default is 3x3."),
    "level": (
        "LEVEL",
        f"Who chooses the move: {', '.join(LEVELS)}, or 0 to 100. The default is perfect.",
    ),
    "moves": ("LIST", "Moves to play first, counted from 0, such as 4,0,8 or 'b2 a1 c3'."),
    "squares": ("LIST", "The same, counted from 1."),
    "play": ("MOVE", "Exactly one move to play after those, counted from 0. It is graded."),
    "play-square": ("MOVE", "The same, counted from 1."),
    "order": ("LIST", "In 3x3-vanishing: the board's marked cells, oldest first, from 0."),
    "encoding": ("NAME", "Of a text file, such as utf-8 or cp1251. By default it is detected."),
    "seed": ("N", "Makes a level's random choice repeatable."),
}

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def shared_options(*names: str) -> Callable[[Callback], Callback]:
    """Return a decorator that adds the named options. It does not check their values."""

    def decorate(function: Callback) -> Callback:
        for name in reversed(names):
            metavar, help_text = _OPTIONS[name]
            function = click.option(f"--{name}", metavar=metavar, help=help_text)(function)
        return function

    return decorate


class CommandError(click.ClickException):
    """A command could not do its work."""

    exit_code = 2

    def format_message(self) -> str:
        return escape_controls(self.message)


class Command(click.Command):
    """A command that reports any failure in one line, and never with a traceback."""

    def main(self, *args: Any, **options: Any) -> Any:
        guard_streams()
        return super().main(*args, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _plain_failures(ctx):  # --help and --version print from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        # Unwinding on SIGTERM lets half-written files be removed.
        previous = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        try:
            with _plain_failures(ctx):
                return super().invoke(ctx)
        finally:
            signal.signal(signal.SIGTERM, previous)


@contextmanager
def _plain_failures(ctx: click.Context) -> Iterator[None]:
    """Turn any failure into an exit, or into an error that Click prints as plain text."""
    try:
        yield
    except click.UsageError as error:  # which may repeat an argument
        message = escape_controls(error.format_message())
        if message == error.format_message():
            raise
        raise click.UsageError(message, error.ctx) from None
    except Error as error:
        raise CommandError(error.with_options()) from None
    except BrokenPipeError:  # of standard output: any other pipe reports its own
        ctx.exit(0)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        raise CommandError(f"{where}{error.strerror}." if error.strerror else str(error)) from None
    except MemoryError:
        raise CommandError("There is not enough memory for this.") from None
    except KeyboardInterrupt:
        ctx.exit(128 + signal.SIGINT)


def note(message: str) -> None:
    """Print a message to standard error, as plain text."""
    click.echo(escape_controls(message), err=True)


def report(message: str = "") -> None:
    """Print a message to standard output, as plain text."""
    report_drawing(escape_controls(message))


def report_drawing(drawing: str) -> None:
    """Print text with its colours to standard output, and carry on if nobody is reading it."""
    with suppress(BrokenPipeError):
        click.echo(drawing)


@contextmanager
def progress(
    label: str, total: int | None, show: bool = True, every: int = 1
) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances a progress bar, which is shown only on a terminal.

    With no `total`, it shows a count instead of a bar.
    """
    with click.progressbar(
        count() if total is None else range(total),
        label=escape_controls(label),
        file=sys.stderr,
        hidden=not (show and sys.stderr.isatty()),
        show_pos=total is None,
        update_min_steps=every,
    ) as bar:
        yield bar.update


class StandardStream(io.RawIOBase):
    """Standard output or error. After its first failure, all that is written to it is dropped."""

    def __init__(self, text: TextIO, ignored: tuple[type[OSError], ...]) -> None:
        """Wrap a stream. A failure raises its error, unless that is of an `ignored` kind."""
        self._text, self._ignored = text, ignored

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._text.fileno()

    def isatty(self) -> bool:
        return self._text.isatty()

    def write(self, data: Any) -> int:
        with suppress(*self._ignored):
            try:
                # If Python is unbuffered, a write may take only some of the bytes. And Click tests
                # a stream by writing nothing, and would hide the failure of such a write.
                left = memoryview(data)
                while left:
                    left = left[self._text.buffer.write(left) :]
                self._text.buffer.flush()
            except OSError as error:
                os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
                error.filename = "Standard output"  # errors of the other stream are ignored
                # On Windows a closed pipe gives EINVAL.
                raise BrokenPipeError() if error.errno == errno.EINVAL else error from None
        return len(data)


def guard_streams() -> None:
    """Make sure that no text, and no closed standard error, can end a command in a traceback."""
    for name, ignored in (("stdout", ()), ("stderr", (OSError,))):
        text = getattr(sys, name) or open(os.devnull, "w")  # noqa: SIM115 - None if it was closed
        if isinstance(text, io.TextIOWrapper) and not text.isatty():
            raw = StandardStream(text, ignored)
            text = io.TextIOWrapper(raw, text.encoding, "backslashreplace", write_through=True)
        setattr(sys, name, text)
