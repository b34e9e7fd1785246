"""Plays a list of moves, as far as they are legal."""

from collections.abc import Iterable

from tictactable._games.game import PLAYING, Position, StatedMove
from tictactable._games.lone_side import side_holding
from tictactable._games.turns import OTHER, order_of_play


def play_while_legal(position: Position, moves: Iterable[StatedMove]) -> tuple[Position, int]:
    """Play the moves before the first illegal one. Return the position and their count."""
    play = _play_lone_sides if position.game.has_independent_sides else _play_positions
    return play(position, moves)


def _play_positions(position: Position, moves: Iterable[StatedMove]) -> tuple[Position, int]:
    """Do the work of `play_while_legal` by asking the game about each move."""
    game, count = position.game, 0
    for move in moves:
        if game.ending(position) is not PLAYING or not game.allows(position, move):
            break
        position = game.play(position, move.action)
        count += 1
    return position, count


def _play_lone_sides(start: Position, moves: Iterable[StatedMove]) -> tuple[Position, int]:
    """Do the work of `play_while_legal` by looking up each move in `lone_sides`.

    One request may hold a million moves, and a `Position` for each would hold up the service.
    """
    game, turn, count = start.game, start.turn, 0
    mover, last = side_holding(start, start.mover), side_holding(start, start.last)
    for action, player, stated_source in moves:
        if last.ends_game or action not in mover.moves:
            break
        moved, source = mover.moves[action]
        if moved.cells & last.cells:
            break
        if (player and player != turn) or (stated_source is not None and stated_source != source):
            break
        mover, last, turn = last, moved, OTHER[turn]
        count += 1
    order = order_of_play(mover.position.order, last.position.order)
    return game.position_from_sets(turn, mover.cells, last.cells, order), count
