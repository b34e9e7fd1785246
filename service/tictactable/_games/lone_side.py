"""Lists the moves of one side as if it were alone on the board, by following the game's rules.

A game `has_independent_sides` if the opponent matters to a move only by holding its target cell,
and the game ends only through the marks of the side that has just moved. The few hundred
arrangements of one side's marks then stand for all of the game's positions.
"""

from dataclasses import dataclass, field
from functools import cache

from tictactable._games.game import PLAYING, Game, Position


@dataclass(eq=False, slots=True)
class LoneSide:
    """One arrangement of a side's marks."""

    position: Position  # which has only these marks, and their side to move
    cells: int
    ends_game: bool
    # For each action, the arrangement that it leads to and the cell that it empties.
    moves: dict[int, tuple["LoneSide", int | None]] = field(default_factory=dict)


@cache
def lone_sides(game: Game) -> dict[tuple[int, tuple[int, ...]], LoneSide]:
    """Return every arrangement by its cells and their order. The first has no marks."""
    found = [_lone_side(game.start())]
    sides = {(0, game.start().order): found[0]}
    for side in found:  # which grows as we go
        for action in game.moves(side.position):
            after = game.play(side.position, action).after_pass()
            if (key := (after.mover, after.order)) not in sides:
                sides[key] = _lone_side(after)
                found.append(sides[key])
            side.moves[action] = sides[key], game.source(side.position, action)
    return sides


def side_holding(position: Position, cells: int) -> LoneSide:
    """Return the arrangement of the side that holds these cells in a position."""
    order = tuple([index for index in position.order if cells >> index & 1])
    return lone_sides(position.game)[cells, order]


def _lone_side(position: Position) -> LoneSide:
    """Return the arrangement of the side to move, with no moves listed yet."""
    ends_game = position.game.ending(position.after_pass()) is not PLAYING
    return LoneSide(position, position.mover, ends_game)
