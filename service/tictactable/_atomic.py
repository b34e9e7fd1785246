"""Writes a file so that readers see either the old file or the whole new one."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_OPEN_FILES = "/proc/self/fd"
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_HELD_OPEN = (5, 32, 1224)  # Windows: access denied, sharing violation, mapped file


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Yield a new file, which replaces `path` if the block succeeds and is deleted if not."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be renamed over
        try:
            with path.open("wb") as stream:
                yield stream
        except BrokenPipeError:
            raise OSError(f"{path} was closed before all was written to it.") from None
        return
    path = path.resolve()
    draft = path.with_name(f".tictactable-{os.urandom(8).hex()}.tmp")
    nameless = _open_unnamed_file(path.parent)
    try:
        with nameless or draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if nameless:
                # Naming a directory descriptor makes Python call linkat, which follows the link.
                os.link(f"{_OPEN_FILES}/{file.fileno()}", draft, src_dir_fd=file.fileno())
        with suppress(FileNotFoundError):  # a new file has no permissions to keep
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        if error.errno in _NO_ROOM or error.filename == str(draft):
            raise _write_error(path, error) from None
        raise
    finally:
        draft.unlink(missing_ok=True)


def _write_error(path: Path, error: OSError) -> OSError:
    """Return the error with advice added, naming the user's file instead of the temporary one."""
    fix = "Make room, or use another folder" if error.errno in _NO_ROOM else "Use another folder"
    if error.filename2 and getattr(error, "winerror", None) in _HELD_OPEN:
        fix = (
            "Windows cannot replace a file that is open or read-only. "
            "Stop what uses it, such as tictactable serve or a spreadsheet, and try again"
        )
    return OSError(error.errno, f"{error.strerror}, so nothing was written. {fix}", str(path))


def _open_unnamed_file(folder: Path) -> BinaryIO | None:
    """Open a file that has no name yet, or return None if the system cannot.

    Only Linux can. Even SIGKILL leaves nothing of such a file behind.
    """
    if hasattr(os, "O_TMPFILE") and os.path.isdir(_OPEN_FILES):
        with suppress(OSError):  # not every file system has them
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
    return None
