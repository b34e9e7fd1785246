"""The command-line door. Commands import NumPy and Flask only when they run."""

import click

from .._version import __version__
from .build import build
from .coach import audit, review
from .files import analyze, export
from .move import move
from .play import play
from .serve import serve


@click.group(commands=[analyze, audit, build, export, move, play, review, serve])
@click.version_option(__version__, prog_name="tictactable")
def main() -> None:
    """Perfect tic-tac-toe play, looked up in a precomputed table."""
