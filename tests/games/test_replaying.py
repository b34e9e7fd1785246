"""The quick ways through a game agree with playing it one move at a time."""

import random
from itertools import islice

import pytest

from tictactable._games import Game, StatedMove, read_game

GAMES = ["3x3", "3x3-misere", "3x4", "3x3-vanishing", "3x3-sliding", "3x3-flying"]


@pytest.mark.parametrize("name", ["3x3", "3x4", "4x4", "4x5"])
def test_slots_after_placing_are_those_of_the_positions_reached(name):
    game = read_game(name)
    for position in islice(game.reachable([game.start("X"), game.start("O")]), 11_000):
        assert game.slots_after(position) == Game.slots_after(game, position)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["3x3-vanishing", "3x3-sliding", "3x3-flying"])
def test_every_action_in_every_position_is_played_or_refused_as_by_the_plain_loop(name):
    game = read_game(name)
    moves = [[StatedMove(action)] for action in range(-1, game.actions)]
    for position in {game.slot(each): each for each in game.positions()}.values():
        for move in moves:
            expected = Game.play_while_legal(game, position, move)
            assert game.play_while_legal(position, move) == expected


@pytest.mark.parametrize("name", GAMES)
def test_a_game_stops_at_the_first_move_that_states_something_false(name):
    game, chance = read_game(name), random.Random(1)
    for _ in range(300):
        start = position = game.start(chance.choice("XO"))
        moves, reached = [], [position]
        while game.ending(position).status == "playing" and len(moves) < 40:
            action = chance.choice(game.moves(position))
            player = chance.choice([None, position.turn])
            source = chance.choice([None, game.source(position, action)])
            moves.append(StatedMove(action, player, source))
            reached.append(position := game.play(position, action))
        assert game.play_while_legal(start, moves) == (position, len(moves))

        at = chance.randrange(len(moves))
        move = moves[at]
        for wrong in (
            move._replace(player=reached[at + 1].turn),
            move._replace(source=game.target(move.action)),
            move._replace(action=-1),
        ):
            spoiled = [*moves[:at], wrong, *moves[at + 1 :]]
            assert game.play_while_legal(start, spoiled) == (reached[at], at)
