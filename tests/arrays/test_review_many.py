"""`review_many`, against `review`."""

import random

import numpy as np
import pandas as pd
import polars as pl
import pytest

from naive import CLASSIC, free, other, put
from tictactable import BadParameter, review, review_many


def random_game(chance):
    board, turn, moves = "." * 9, "O", []
    while not CLASSIC.over(board):
        moves.append(chance.choice(free(board)))
        board, turn = put(board, moves[-1], turn), other(turn)
    return moves


def test_lists_texts_and_padded_arrays_agree_with_review():
    chance = random.Random(1)
    games = [random_game(chance) for _ in range(100)]
    moves = [move for game in games for move in review(game, first="O").moves]
    array = np.array([(game + [-1] * 9)[:9] for game in games])
    for given in games, map(str, games), array, np.where(array < 0, np.nan, array):
        found = review_many(given, first="O")
        assert found["id"].tolist() == [nth for nth, game in enumerate(games) for _ in game]
        assert found["played"].tolist() == [move.index for move in moves]
        for name in ["player", "grade", "outcome_before", "outcome_after", "chance", "best_moves"]:
            assert found[name].tolist() == [getattr(move, name) for move in moves]


def test_tries_and_bad_games():
    found = review_many([[4, 4, 12, 0], None, [0, "what"], {"moves": ["O4"]}, [0] * 2001])
    assert found["ply"].tolist() == [1, 2, 2, 2, 1, 1, 2, 1, 1]
    assert found["played"].tolist() == [4, 4, -1, 0, -1, 0, -1, 4, -1]
    assert found["grade"].tolist()[:5] == ["best", "illegal", "illegal", "best", None]
    assert [code for code in found["error"] if code] == ["bad_parameter", "bad_move", "too_large"]
    assert found["player"][7] == "O"


def test_squares_and_no_games():
    assert review_many([[5, 2]], squares=True)["best_moves"][1] == (1, 3, 7, 9)
    assert [len(column) for column in review_many([]).values()] == [0] * 11


@pytest.mark.parametrize("games", ["4 0 8", None, 4, {"a": [4]}, np.array(4)])
def test_games_come_as_a_list(games):
    with pytest.raises(BadParameter, match="list of games"):
        review_many(games)


@pytest.mark.parametrize("column", [list, np.array, pd.Series, pl.Series])
def test_each_game_may_have_its_own_starter(column):
    games = [[4, 1], [4, 1], [4, 1], "O4 X1", "O4 X1", [4]]
    found = review_many(games, first=column(["X", "o", "", "", "X", "nobody"]))
    assert found["player"].tolist() == [*"XOOXXOOX", None, None]
    assert found["grade"].tolist() == ["best", "mistake"] * 4 + [None, None]
    assert found["error"].tolist() == [None] * 8 + ["bad_move", "bad_parameter"]


def test_starters_as_numbers_and_of_the_wrong_count():
    assert review_many([[4]] * 3, first=[1, -1, None])["player"].tolist() == ["X", "O", "X"]
    with pytest.raises(BadParameter, match="first has 1 items, but there are 2 games"):
        review_many([[4], [0]], first=["O"])
    with pytest.raises(BadParameter, match="first must be X or O"):
        review_many([], first="nobody")
