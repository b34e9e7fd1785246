"""Two passes of `best_move` over the boards in the arguments: their rates, and the moves."""

import json
import sys

from tictactable import best_move

from .harness import check, timed

boards = sys.argv[1:]
(cold, moves), (warm, again) = (
    timed(len(boards), lambda: [best_move(board) for board in boards]) for _ in range(2)
)
check(moves == again, "best_move's second pass")
print(json.dumps([cold, warm, moves]))
