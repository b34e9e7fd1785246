"""The command line. Commands import NumPy and Flask only when they run."""

import sys
from typing import Any

import click

from tictactable._cli.audit import audit
from tictactable._cli.build import build
from tictactable._cli.files import analyze, export
from tictactable._cli.grade import grade
from tictactable._cli.move import move
from tictactable._cli.play import play
from tictactable._cli.review import review
from tictactable._cli.serve import serve
from tictactable._cli.streams import guard_streams
from tictactable._version import __version__


class _Group(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        guard_streams()
        # On Windows Click expands * and ~, as a shell would. In a board they are empty cells.
        options.setdefault("windows_expand_args", sys.argv[1:2] != ["move"])
        return super().main(*args, **options)


@click.group(cls=_Group, commands=[analyze, audit, build, export, grade, move, play, review, serve])
@click.version_option(__version__, prog_name="tictactable")
def main() -> None:
    """Perfect tic-tac-toe play, looked up in a precomputed table."""
