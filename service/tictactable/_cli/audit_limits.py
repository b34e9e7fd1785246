"""The limits of `tictactable audit`, which its help states and its runs apply."""

TIMEOUT = 10  # seconds, for a program
FUNCTION_TIMEOUT = 60  # seconds, for a Python bot among several
MAX_TIMEOUT = 86_400
MAX_BOTS = 10_000
