"""`python -m tictactable` is the `tictactable` command."""

from ._cli import main

main(prog_name="tictactable")
