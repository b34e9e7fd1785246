"""Holds every quick or second copy of a game's rules to its plain ones, on seeded games.

The plain rules are the game's `moves`, `source` and `ending`, and the methods of `Game` that follow
from them. A game that joins `READY` is tested here with no new code.
"""

import random
from itertools import cycle

import pytest

import tictactable
from ready_games import asking, compare_engine, each_ready_game, random_game
from tictactable._games import Game, StatedMove, play_while_legal

pytestmark = each_ready_game


@pytest.fixture
def games(game):
    chance = random.Random(1)
    return [random_game(game, chance, longest=40) for _ in range(120)]


@pytest.fixture
def steps(games):
    """Each position in play that the games pass through, with the action that follows."""
    return list(dict.fromkeys(step for played, _ in games for step in played))


@pytest.fixture
def boards(game):
    """Marks of both sides on any cells, with any turn and order, whether play reaches it or not."""
    chance, found = random.Random(3), {}
    for _ in range(1_000):
        cells = chance.sample(range(game.cells), chance.randrange(game.cells + 1))
        marks = dict(zip(cells, cycle(chance.choice(["XO", "OX"]))))
        board = "".join(marks.get(index, ".") for index in range(game.cells))
        found[board, chance.choice("XO"), tuple(cells) if game.keeps_order else ()] = None
    return list(found)


def test_the_games_own_methods(game, steps):
    for position, action in steps:
        assert game.play(position, action) == Game.play(game, position, action)
        assert game.slots_after(position) == Game.slots_after(game, position)
        assert game.threats(position) == Game.threats(game, position)
        assert game.threats(position) or game.forks(position) == Game.forks(game, position)
        assert (
            game.position(position.board, None, position.turn, position.order or None) == position
        )


def test_the_replay_of_whole_games(game, games):
    chance = random.Random(2)
    for played, end in [each for each in games if each[0]]:
        start = played[0][0]
        moves = [
            StatedMove(
                action,
                chance.choice([None, position.turn]),
                chance.choice([None, game.source(position, action)]),
            )
            for position, action in played
        ]
        assert play_while_legal(start, moves) == (end, len(moves))
        if game.ending(end).status != "playing":
            assert {play_while_legal(end, [StatedMove(n)]) for n in range(game.actions)} == {
                (end, 0)
            }

        at = chance.randrange(len(moves))
        position, action = played[at]
        others = [cell for cell in range(game.cells) if cell != game.source(position, action)]
        for wrong in (
            StatedMove(action, player=position.after_pass().turn),
            StatedMove(action, source=chance.choice(others)),
        ):
            spoiled = [*moves[:at], wrong, *moves[at + 1 :]]
            assert play_while_legal(start, spoiled) == (position, at)


def test_the_replay_of_every_action(game, steps):
    for position, _ in steps:
        legal = game.moves(position)
        for action in range(-1, game.actions + 1):
            expected = (game.play(position, action), 1) if action in legal else (position, 0)
            assert play_while_legal(position, [StatedMove(action)]) == expected


def test_the_table_and_the_arrays(game, steps):
    positions, actions = zip(*steps, strict=True)
    boards = [each.board for each in positions]
    asked = {
        "game": game.name,
        "turn": [each.turn for each in positions],
        "order": [each.order for each in positions],
    }
    found = tictactable.analyze_many(boards, played=actions, details=True, **asked)
    legal = tictactable.targets(boards, **asked)["legal"]
    for row, (position, action) in enumerate(steps):
        answer = tictactable.analyze(game=game.name, **asking(position))
        after = tictactable.analyze(game=game.name, play=action, **asking(position))
        assert legal[row].nonzero()[0].tolist() == game.moves(position)
        assert sorted(move.action for move in answer.moves) == game.moves(position)
        assert after.board == game.play(position, action).board
        assert [found[name][row] for name in ("outcome", "plies", "move", "reason", "grade")] == [
            answer.outcome,
            answer.plies,
            answer.move.action,
            answer.move.reason,
            after.played.grade,
        ]


def test_a_board_is_accepted_only_if_play_reaches_it(game, boards):
    """The arrays learn from the table which positions are reached."""

    def is_accepted(board, turn, order):
        try:
            return bool(game.position(board, None, turn, order or None))
        except tictactable.Error:
            return False

    given, turns, orders = zip(*boards, strict=True)
    found = tictactable.analyze_many(given, turn=turns, order=orders, game=game.name)
    assert [error is None for error in found["error"]] == [is_accepted(*each) for each in boards]


def test_the_javascript_engine(game, games, steps, boards, node, tmp_path):
    questions = [{**asking(position), "play": action} for position, action in steps]
    for played, end in games:
        first, moves = (played[0][0] if played else end).turn, [action for _, action in played]
        questions += [{"moves": moves, "first": first}, {"reviewed": moves, "first": first}]
    for position, _ in steps[::10]:
        questions += [{**asking(position), "play": action} for action in range(game.actions)]
    questions += [{"board": board, "turn": turn, "order": order} for board, turn, order in boards]
    codes = compare_engine(node, tmp_path, game, questions)
    assert codes == {None, "bad_move", "impossible_board"}
