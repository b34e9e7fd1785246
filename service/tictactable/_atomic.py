"""Writes a file so that readers see either the old file or the whole new one.

It also makes the temporary files in which a writer keeps its unfinished work.
"""

import errno
import io
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

_OPEN_FILES = "/proc/self/fd"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_HELD_OPEN = (5, 32, 1224)  # Windows: access denied, sharing violation, mapped file


class _NamedOutput(io.FileIO):
    """A file whose errors name the user's path, even while other files are being written."""

    def __init__(self, file: int | Path, path: Path) -> None:
        self._path = path
        super().__init__(file, "w")

    def write(self, data: Any) -> int:
        with _naming(self._path):
            return super().write(data)


class TemporaryFileError(OSError):
    """A temporary file could not be written. Its `filename` may name the file that needed it."""


class _TemporaryOutput(io.FileIO):
    """A temporary file whose errors say that it is one."""

    def write(self, data: Any) -> int:
        with _as_temporary_file_error():
            return super().write(data)


@contextmanager
def temporary_file() -> Iterator[BinaryIO]:
    """Yield a file to write and read back, which is deleted at the end of the block."""
    with _as_temporary_file_error():
        file = tempfile.TemporaryFile()  # noqa: SIM115
    with file, io.BufferedRandom(_TemporaryOutput(file.fileno(), "r+", closefd=False)) as stream:
        yield stream


@contextmanager
def _as_temporary_file_error() -> Iterator[None]:
    """Make an error say that it is about a temporary file, which may be on another disk."""
    try:
        yield
    except OSError as error:
        fault = f"{error.strerror}, so a temporary file that is needed was not written"
        fix = "Make room in the temporary folder, or set TMPDIR to a folder on another disk"
        raise TemporaryFileError(error.errno, f"{fault}. {fix}") from None


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Yield a new file, which replaces `path` if the block succeeds and is deleted if not."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be renamed over
        with io.BufferedWriter(_NamedOutput(path, path)) as stream:
            yield stream
        return
    path = path.resolve()
    draft = path.with_name(f".tictactable-{os.urandom(8).hex()}.tmp")
    nameless = _open_unnamed_file(path.parent)
    with _naming(path):
        file = io.BufferedWriter(_NamedOutput(draft if nameless is None else nameless, path))
    try:
        with file:
            yield file
            file.flush()
            with _naming(path):
                os.fsync(file.fileno())
                if nameless is not None:
                    # Naming a directory descriptor makes Python call linkat, which follows links.
                    os.link(f"{_OPEN_FILES}/{nameless}", draft, src_dir_fd=nameless)
        with _naming(path):
            with suppress(FileNotFoundError):  # a new file has no permissions to keep
                shutil.copymode(path, draft)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    """Make an error name the user's file instead of the temporary one, and add advice."""
    try:
        yield
    except BrokenPipeError:
        raise OSError(f"{path} was closed before all was written to it.") from None
    except OSError as error:
        fix = "Make room, or use another disk" if error.errno in _NO_ROOM else "Use another folder"
        if error.filename2 and getattr(error, "winerror", None) in _HELD_OPEN:
            fix = (
                "Windows cannot replace a file that is open or read-only. "
                "Stop what uses it, such as tictactable serve or a spreadsheet, and try again"
            )
        fault = f"{error.strerror}, so this file was not written. {fix}"
        raise OSError(error.errno, fault, str(path)) from None


def _open_unnamed_file(folder: Path) -> int | None:
    """Return the descriptor of a file that has no name yet, or None if the system cannot make one.

    Only Linux can. Even SIGKILL leaves nothing of such a file behind.
    """
    if hasattr(os, "O_TMPFILE") and os.path.isdir(_OPEN_FILES):
        with suppress(OSError):  # not every file system has them
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None
