"""`python -m tictactable` is the `tictactable` command."""

from tictactable._cli import main

main(prog_name="tictactable")
