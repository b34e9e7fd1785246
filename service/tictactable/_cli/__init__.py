"""The command line. Commands import NumPy and Flask only when they run."""

import sys
from typing import Any

import click

from tictactable._cli.audit_command import audit
from tictactable._cli.build_command import build
from tictactable._cli.common import Command
from tictactable._cli.file_commands import analyze, export, grade
from tictactable._cli.game_commands import move, play, review
from tictactable._cli.serve import serve
from tictactable._version import __version__


class _MainGroup(Command, click.Group):
    """The `tictactable` command, which runs one of its subcommands."""

    def main(self, *args: Any, **options: Any) -> Any:
        # On Windows Click expands * and ~, as a shell would. In a board they are empty cells.
        options.setdefault("windows_expand_args", sys.argv[1:2] != ["move"])
        return super().main(*args, **options)


@click.group(
    cls=_MainGroup, commands=[analyze, audit, build, export, grade, move, play, review, serve]
)
@click.version_option(__version__, prog_name="tictactable")
def main() -> None:
    """Perfect tic-tac-toe play, looked up in a precomputed table."""
