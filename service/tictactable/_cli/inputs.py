"""The files that a command reads: none may be its output, and one bar follows them all."""

import gc
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from tictactable._cli.common import note, progress
from tictactable._errors import BadParameter
from tictactable._files.bytes import CHUNK_SIZE

_CLEAR_LINE = "\r\x1b[K"
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class Inputs:
    """Make it before the output is opened. The name `-` is standard input."""

    def __init__(self, names: Sequence[str], output: Path | None) -> None:
        files = [file for name in names if (file := _plain_file(name))]
        _refuse_overwriting(files, output)
        self._output = output
        self._size = sum(file.st_size for file in files) if len(files) == len(names) else None
        self._bytes_read = 0
        self._advance: Callable[[int], None] | None = None
        # Rows make millions of lists and no cycles. Looking for cycles less often saves a seventh.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    def chunks(self, name: str) -> Iterator[bytes]:
        """The bytes of one of the files."""
        with click.open_file(name, "rb") as stream:
            while chunk := stream.read(CHUNK_SIZE):
                self._bytes_read += len(chunk)
                if self._advance:
                    self._advance(len(chunk))
                yield chunk

    @contextmanager
    def progress(self) -> Iterator[None]:
        """Shows a bar, which starts at what has been read already."""
        with progress("Bytes read", self._size, shows_progress(self._output)) as advance:
            advance(self._bytes_read)
            self._advance = advance
            yield

    def note(self, message: str) -> None:
        """Says something over the bar, which is drawn again below."""
        has_bar = shows_progress(self._output) and sys.stderr.isatty()
        note(_CLEAR_LINE + message if has_bar else message)


def shows_progress(output: Path | None) -> bool:
    """A bar would garble rows that go to the same terminal."""
    return output is not None or not sys.stdout.isatty()


def _plain_file(name: str) -> os.stat_result | None:
    """The input's status, unless it is a pipe or the like."""
    try:
        status = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
    except ValueError:  # a stream with no file behind it
        return None
    return status if stat.S_ISREG(status.st_mode) else None


def _refuse_overwriting(files: list[os.stat_result], output: Path | None) -> None:
    targets = [output.stat()] if output and output.exists() else []
    with suppress(ValueError):  # a stream with no file behind it
        targets.append(os.fstat(sys.stdout.fileno()))
    if any(os.path.samestat(file, target) for file in files for target in targets):
        raise BadParameter("The output is the input file, which would be lost. Name another.")
