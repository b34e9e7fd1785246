"""Standard output and standard error, when nobody is reading them."""

import io
import os
import sys
from typing import Any

import click


class _Heedless(io.FileIO):
    """What cannot be written is dropped."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


def guard_streams() -> None:
    """Keeps a closed standard error from changing a command's work or its status."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed before we started
            setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
    plain = sys.__stderr__
    if plain and plain is sys.stderr and not plain.isatty():
        raw = _Heedless(plain.fileno(), "w", closefd=False)
        sys.stderr = io.TextIOWrapper(raw, plain.encoding, plain.errors, write_through=True)


def discard_output() -> None:
    """Keeps Python from failing again, aloud, when it flushes standard output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def report(message: str = "") -> None:
    """Prints a line about work that must go on to its true status, be the line read or not."""
    try:
        click.echo(message)
    except BrokenPipeError:
        discard_output()
