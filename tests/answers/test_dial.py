"""Levels that are numbers."""

import json
import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

import tictactable
from naive import CLASSIC, other, put
from ready_games import each_of
from support import analyse, columns, invoke
from tictactable import BadParameter, analyze_many, best_move
from tictactable._answers.levels import blend_of, candidates
from tictactable._answers.question import read_options
from tictactable._games import COMMITTED

NAMED = {0: "random", 20: "easy", 40: "medium", 60: "hard", 100: "perfect"}
NUMBERS = [0, 20, 30, 40, 50, 60, 70, 80, 90, 100]
IN_PLAY = CLASSIC.in_play()


@cache
def choices(board, turn, name):
    return candidates(read_options(turn=turn).position(board), name)


def chances(board, turn, level):
    found = Counter()
    for name, chance in blend_of(level).chances().items():
        for move in choices(board, turn, name):
            found[move] += chance / len(choices(board, turn, name))
    return found


@pytest.mark.parametrize(
    ("side", "opponent", "losses"),
    [
        ("O", "medium", [89.2, 88.6, 67.3, 31.1, 25.0, 18.0, 13.3, 8.7, 4.3, 0]),
        ("O", "ruthless", [99.0, 99.0, 96.1, 91.7, 89.6, 87.5, 65.6, 43.8, 21.9, 0]),
        ("X", "medium", [68.9, 65.6, 44.1, 17.4, 13.8, 10.3, 7.7, 5.2, 2.6, 0]),
    ],
)
def test_exact_chances_of_losing(side, opponent, losses):
    """The figures come from a program that shares nothing with this one."""

    @cache
    def loses(board, turn, level):
        if CLASSIC.over(board):
            return CLASSIC.winner(board) == other(side)
        moves = chances(board, turn, level if turn == side else opponent)
        return sum(p * loses(put(board, at, turn), other(turn), level) for at, p in moves.items())

    found = [100 * loses("." * 9, "X", level) for level in NUMBERS]
    assert found == pytest.approx(losses, abs=0.0501)


@pytest.mark.parametrize("level", [0, 7, 30, 45, 61, 80, 99, 100])
@pytest.mark.parametrize("board", ["X........", "XX.OO....", "XX..O....", "X...O...X"])
def test_moves_come_as_often_as_their_chances_say(board, level):
    count, turn = 40_000, CLASSIC.reachable()[board]
    expected = [chances(board, turn, level)[index] for index in range(9)]
    for seed in (np.arange(count), None):
        moves = analyze_many([board] * count, level=level, seed=seed)["move"]
        shares = np.bincount(moves, minlength=9) / count
        assert shares.tolist() == pytest.approx(expected, abs=0.02)  # eight standard errors
        assert all(expected[move] for move in set(moves.tolist()))


def test_one_move_without_a_seed_may_be_either_levels():
    assert {best_move("X........", level=70) for _ in range(1_000)} == set(range(1, 9))
    assert len({best_move("." * 9, level="100") for _ in range(100)}) > 1


@pytest.mark.parametrize("number", NAMED)
def test_a_named_place_gives_the_named_levels_move(number):
    for seed, (board, _) in enumerate(IN_PLAY):
        expected = best_move(board, level=NAMED[number], seed=seed)
        assert best_move(board, level=number, seed=seed) == expected


def test_from_40_it_never_misses_a_win_or_a_block():
    for seed, (board, turn) in enumerate(IN_PLAY):
        wins, blocks = (CLASSIC.completing(board, side) for side in (turn, other(turn)))
        if wins or len(blocks) == 1:
            assert best_move(board, level=40 + seed % 61, seed=seed) in (wins or blocks)


@each_of([game for game in COMMITTED if not game.keeps_order])
def test_arrays_give_the_same_move_for_a_seed(game):
    chance = random.Random(1)
    playing = [each for each in game.positions() if game.ending(each).status == "playing"]
    for level in range(101):
        some, seeds = chance.sample(playing, 20), chance.sample(range(2**53), 20)
        asked = {"game": game.name, "level": level}
        boards, turns = [each.board for each in some], [each.turn for each in some]
        orders = [each.order for each in some]
        found = analyze_many(boards, turn=turns, order=orders, seed=seeds, **asked)["move"]
        assert found.tolist() == [
            best_move(each.board, turn=each.turn, order=each.order, seed=seed, **asked)
            for each, seed in zip(some, seeds, strict=True)
        ]


@pytest.mark.parametrize("level", [0, 35, 100])
def test_everything_that_takes_a_level_takes_a_number(client, level):
    for seed in range(8):
        question = {"board": "X........", "level": level, "seed": seed}
        options = ["--level", level, "--seed", seed]
        command = json.loads(invoke("move", "X........", *options, "--json").stdout)
        answers = [client.get("/move", query_string=question).json, command]
        answers += client.post(
            "/analyze", json={"boards": [{"board": "X........", "seed": seed}], "level": level}
        ).json["results"]
        moves = [answer["move"]["index"] for answer in answers]
        moves += map(int, columns(analyse("board\nX........\n", *options), "move"))
        assert moves == [best_move(**question | {"level": np.int64(level)})] * 4


def test_an_unseeded_number_is_never_cached(client):
    assert "ETag" not in client.get("/move?moves=&level=100").headers
    assert "ETag" in client.get("/move?moves=&level=100&seed=1").headers


@pytest.mark.parametrize("level", [101, -1, 2.5, True, False, "50%", [50], float("nan")], ids=repr)
def test_other_numbers_are_refused(level):
    with pytest.raises(BadParameter, match="danbot, or a whole number from 0 to 100"):
        best_move("X........", level=level)


def test_an_audit_follows_every_move_and_its_score_weighs_them():
    audits = {level: tictactable.audit(level, score=True) for level in (0, "random", 60, 90, 100)}
    assert audits[0] == audits["random"]
    assert audits[0].score == pytest.approx(0.4046, abs=5e-5)
    assert (audits[90].unbeatable, audits[100].unbeatable) == (False, True)
    assert audits[90].to_dict()["O"] == audits[60].to_dict()["O"]
    assert audits[90].score == pytest.approx(0.25 * audits[60].score + 0.75, abs=2e-6)
    assert [invoke("audit", level).exit_code for level in (0, 99, 100, 101)] == [1, 1, 0, 2]
