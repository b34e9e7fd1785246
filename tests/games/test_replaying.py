"""The quick ways through a game agree with playing it one move at a time."""

from itertools import islice

import pytest

from ready_games import each_of
from tictactable._games import COMMITTED, Game, StatedMove, play_while_legal, read_game


@pytest.mark.parametrize("name", ["3x3", "3x4", "4x4", "4x5"])
def test_slots_after_placing_are_those_of_the_positions_reached(name):
    game = read_game(name)
    for position in islice(game.reachable([game.start("X"), game.start("O")]), 11_000):
        assert game.slots_after(position) == Game.slots_after(game, position)


@pytest.mark.slow
@each_of([game for game in COMMITTED if game.has_independent_sides])
def test_every_action_in_every_position_is_played_or_refused_as_the_rules_say(game):
    moves = {action: [StatedMove(action)] for action in range(-1, game.actions)}
    for position in {game.slot(each): each for each in game.positions()}.values():
        legal = game.moves(position) if game.ending(position).status == "playing" else []
        for action, move in moves.items():
            expected = (game.play(position, action), 1) if action in legal else (position, 0)
            assert play_while_legal(position, move) == expected
