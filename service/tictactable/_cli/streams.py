"""Opens the inputs and outputs of the commands that work on files, and shows their progress."""

import atexit
import gc
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

import click

from tictactable._cli.common import StandardStream, note, progress
from tictactable._errors import BadParameter
from tictactable._files.rows.data_set import parts_in
from tictactable._files.rows.source import BadFile, Source

if TYPE_CHECKING:
    from tictactable._files.rows.writers import OutputSchema, Writer

_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_ERASE_LINE = "\r\x1b[K"


@contextmanager
def open_writer(
    path: Path | None, format_name: str, schema: "OutputSchema", must_finish: bool = False
) -> Iterator["Writer"]:
    """Yield a writer for the format, and finish its output if the block succeeds.

    With `must_finish`, the work goes on even if standard output is closed early, as `head` does.
    """
    from tictactable._files.rows.writers import TEXT_WRITERS, open_output

    with open_output(path) as stream, ExitStack() as cleanup:
        if must_finish and path is None:
            stream = cast(IO[bytes], StandardStream(sys.stdout, ignored=(BrokenPipeError,)))
        writer: Writer
        if format_name == "parquet":
            from tictactable._files.rows.parquet_writer import ParquetWriter  # which needs PyArrow

            writer = ParquetWriter(stream, schema, cleanup)
        else:
            writer = TEXT_WRITERS[format_name](stream, schema)
        yield writer
        writer.finish()
    sys.stdout.flush()


@contextmanager
def open_input(name: str, encoding: str | None) -> Iterator[Source]:
    """Yield the named file or Parquet data set, or standard input for `-`.

    At the end, print a note if the encoding proved not to be the one first reported.
    """
    parts = []
    if name != "-" and Path(name).is_dir():
        if not (parts := parts_in(Path(name))):
            raise BadFile("The folder holds no files. Name a file, or a Parquet data set.")
        name = os.path.abspath(parts[0])
    # Rows make millions of lists and no cycles. Looking for cycles less often saves a seventh.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # nor is it of use to look for them among the modules at the end
    with click.open_file(name, "rb") as file, ExitStack() as cleanup:
        source = Source(file, parts, encoding, cleanup)
        yield source
        if source.named_encoding not in (None, actual := source.encoding_name()):
            note_over_progress(f"Found further on: {actual}, not {source.named_encoding}.")


def input_progress(
    names: Sequence[str], output: Path | None, report: Path | None = None
) -> AbstractContextManager[Callable[[int], None]]:
    """Check that no input is also an output, and return one progress bar for all the inputs."""
    paths = [path for path in (output, report) if path]
    inputs, outputs = [], [path.stat() for path in paths if path.exists()]
    with suppress(ValueError):  # a stream may have no file behind it
        outputs.append(os.fstat(sys.stdout.fileno()))
    for name in names:
        with suppress(ValueError):
            inputs.append(os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name))
    files = [each for each in inputs if stat.S_ISREG(each.st_mode)]
    if any(os.path.samestat(file, target) for file in files for target in outputs):
        raise BadParameter("The output is the input file, which would be lost. Name another.")
    folders = [Path(name).resolve() for name in names if os.path.isdir(name)]
    if any(folder in path.resolve().parents for folder in folders for path in paths):
        raise BadParameter("The output would join the input folder's data. Put it elsewhere.")
    size = sum(file.st_size for file in files) if len(files) == len(names) else None
    return progress("Bytes read", size, shows_progress(output) and not folders)


def shows_progress(output: Path | None) -> bool:
    """Return whether to show a progress bar. It would garble rows that go to the same terminal."""
    return output is not None or not sys.stdout.isatty()


def note_over_progress(message: str) -> None:
    """Print a message in place of any progress bar, which is then drawn again below it."""
    if sys.stderr.isatty():
        click.echo(_ERASE_LINE, err=True, nl=False)
    note(message)
