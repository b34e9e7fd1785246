"""What follows from the scores of a position's moves: its traps, and the move that a table plays.

`layers` and `_arrays` apply the same rules to arrays.
"""

from collections.abc import Callable, Collection

from tictactable._games import Position
from tictactable._table.entry import LOSS_IN_2, lowest_alike


def count_traps(scores: Collection[int]) -> int:
    """Return how many of a position's moves worsen its outcome without losing within 2 plies."""
    lowest_safe = lowest_alike(max(scores, default=0))
    return len([score for score in scores if LOSS_IN_2 < score < lowest_safe])


def choose_move(position: Position, scores: dict[int, int], traps: Callable[[int], int]) -> int:
    """Return the table's action, given each action's score and a function that gives its traps.

    Among the best moves `tie_breaks` decides, then the most traps, and then the lowest action.
    """
    best = max(scores.values())
    actions = [action for action, score in scores.items() if score == best]
    if len(actions) > 1:
        ranks = position.game.tie_breaks(position)
        highest = max([ranks[action] for action in actions])
        actions = [action for action in actions if ranks[action] == highest]
    return max(actions, key=traps) if len(actions) > 1 else actions[0]
