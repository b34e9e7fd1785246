"""`analyze_many` and `review_many` in the games without end, against the single answers."""

import random
from itertools import product

import numpy as np
import pandas as pd
import pytest

import tictactable
from endless import NAMES
from tictactable import analyze, analyze_many, review, review_many
from tictactable._arrays.batch_lookup import position_array
from tictactable._games import read_game
from tictactable._table.lookup import table_for

VANISHING = "3x3-vanishing"
GAMES = [
    pytest.param(name, marks=[pytest.mark.slow] if name == VANISHING else []) for name in NAMES
]
BOARDS = ["".join(cells) for cells in product("XO.", repeat=9)]
COLUMNS = ["turn", "status", "winner", "outcome", "plies", "move", "error"]


def rows(result, names=COLUMNS):
    return list(zip(*(result[name].tolist() for name in names), strict=True))


def single(board, **question):
    try:
        a = analyze(board, **question)
    except tictactable.Error as error:
        return None, None, None, None, -1, -1, error.code
    return a.turn, a.status, a.winner, a.outcome, a.plies, a.move.action if a.move else -1, None


def wander(name, seed, length):
    """The positions and actions of a random game, which puts off its end if it can."""
    game, chance = read_game(name), random.Random(seed)
    positions, actions = [game.start()], []
    while len(actions) < length and game.ending(positions[-1]).status == "playing":
        legal = game.moves(positions[-1])
        quiet = [a for a in legal if not game.ending(game.play(positions[-1], a)).winner]
        actions.append(chance.choice(quiet if seed % 2 and quiet else legal))
        positions.append(game.play(positions[-1], actions[-1]))
    return positions, actions


def some_positions(name):
    return [position for seed in range(20) for position in wander(name, seed, 20)[0]]


def some_order(board, chance):
    """Mostly right; else missing, short, long or unreadable."""
    marked = [index for index, cell in enumerate(board) if cell != "."]
    chance.shuffle(marked)
    return chance.choice([marked] * 8 + [[], marked[1:], [*marked, 4][-9:], [9]])


@pytest.mark.slow
@pytest.mark.parametrize("game", [*GAMES, "3x3"])
@pytest.mark.parametrize("first", [None, "O"])
def test_any_board_turn_and_order_gets_the_single_answer_or_its_error(game, first):
    chance = random.Random(1)
    boards = BOARDS[::7] + [b for b in BOARDS if max(b.count("X"), b.count("O")) <= 3]
    turns = [chance.choice(["X", "O", None]) for _ in boards]
    share = 1 if game == VANISHING else 0.1
    orders = [some_order(board, chance) if chance.random() < share else [] for board in boards]
    expected = [
        single(board, game=game, first=first, turn=turn, order=order)
        for board, turn, order in zip(boards, turns, orders, strict=True)
    ]
    assert {row[-1] for row in expected} == {None, "bad_parameter", "impossible_board"}
    padded = np.array([order + [-1] * (9 - len(order)) for order in orders])
    texts = [",".join(map(str, order)) for order in orders]
    for given in [orders, texts, padded, padded.tolist(), pd.DataFrame(padded).replace(-1, np.nan)]:
        found = analyze_many(boards, game=game, first=first, turn=turns, order=given)
        assert rows(found) == expected


@pytest.mark.parametrize("game", GAMES)
def test_levels_and_played_actions(game):
    chance, rules, positions = random.Random(2), read_game(game), some_positions(game)
    played = [chance.choice([*rules.moves(p), chance.randrange(99), -1]) for p in positions]
    shared = {"game": game, "level": "easy", "seed": 7}
    found = analyze_many(
        [p.board for p in positions],
        turn=[p.turn for p in positions],
        order=[p.order for p in positions],
        played=played,
        **shared,
    )
    for p, action, row in zip(
        positions, played, rows(found, ["move", "grade", "error"]), strict=True
    ):
        answer = analyze(p.board, turn=p.turn, order=p.order, **shared)
        grades = dict.fromkeys([move.action for move in answer.moves], "mistake")
        grades |= dict.fromkeys(answer.safe_moves, "safe") | dict.fromkeys(
            answer.best_moves, "best"
        )
        error = None if action == -1 or action in grades else "bad_move"
        assert row == (answer.move.action if answer.move else -1, grades.get(action), error)


@pytest.mark.parametrize("name", [*GAMES, "3x3"])
def test_the_scores_of_every_action_come_at_once(name):
    game, positions = read_game(name), some_positions(name)
    mover, last = np.array([(p.mover, p.last) for p in positions]).T
    order = np.array([p.order + (-1,) * (6 - len(p.order)) for p in positions])
    table = table_for(game)
    found = position_array(table, mover, last, order)
    assert found.scores.tolist() == list(map(table.score, positions))
    is_legal, scores = found.after(np.arange(game.actions)[None])
    for row, position in enumerate(positions):
        legal = game.moves(position) if game.ending(position).status == "playing" else []
        assert np.flatnonzero(is_legal[row]).tolist() == legal
        assert scores[row, legal].tolist() == [table.move_scores(position)[a] for a in legal]


def test_no_boards_and_orders_of_the_wrong_shape():
    assert rows(analyze_many([], game="3x3-sliding", order=[], played=[])) == []
    for order in ["0", [[0], [1]], np.zeros((1, 10))]:
        with pytest.raises(tictactable.BadParameter, match="order"):
            analyze_many(["X........"], game=VANISHING, order=order)


@pytest.mark.parametrize("game", NAMES)
def test_many_reviews_equal_the_single_ones(game):
    rules = read_game(game)
    games = [wander(game, seed, 60) for seed in range(10)]
    found = review_many([actions for _, actions in games], game=game)
    graded = [move for _, actions in games for move in review(actions, game=game).moves]
    assert rows(found, ["played", "grade", "best_moves", "chance", "error"]) == [
        (move.action, move.grade, move.best_moves, move.chance, None) for move in graded
    ]
    orders = [position.order for positions, _ in games for position in positions[:-1]]
    assert list(found.get("order", [])) == (orders if game == VANISHING else [])

    spelled = [[rules.format_move(action, 1) for action in actions] for _, actions in games]
    from_one = review_many(spelled, game=game, squares=True)
    assert list(map(str, from_one["played"])) == [move for moves in spelled for move in moves]
    assert from_one["grade"].tolist() == found["grade"].tolist()
