"""The review of a game: its grades, and the truth of what it says."""

import json
import re

import numpy as np
import pytest

from naive import CLASSIC, free, other, put
from reasoning import forks, line_in, squares_in, true_reasons
from support import invoke
from tictactable import review


@pytest.mark.parametrize(
    ("moves", "best"),
    [
        *(([4, edge], [0, 2, 6, 8]) for edge in (1, 3, 5, 7)),
        *(([0, reply], [4]) for reply in (1, 2, 3, 5, 6, 7, 8)),
        ([0, 4, 8, 2], [1, 3, 5, 7]),
        ([1, 4, 3, 8], [0, 2, 6]),
    ],
)
def test_the_classic_beginners_losses(moves, best):
    *sound, last = review(moves).moves
    assert {move.grade for move in sound} == {"best"}
    assert (last.player, last.grade, list(last.best_moves)) == ("O", "mistake", best)
    assert "fork" in last.explanation


@pytest.mark.slow
def test_every_move_is_graded_and_every_mistake_truly_explained():
    paths = {"." * 9: []}
    for board, turn in sorted(CLASSIC.in_play(), key=lambda each: -each[0].count(".")):
        for index in free(board):
            after = put(board, index, turn)
            paths[after] = [*paths[board], index]
            move = review(paths[after]).moves[-1]
            best, safe = CLASSIC.best(board, turn), CLASSIC.safe(board, turn)
            assert move.grade == (
                "best" if index in best else "safe" if index in safe else "mistake"
            )
            if move.grade != "mistake":
                continue
            missed, instead = move.explanation.split("; ")
            assert squares_in(instead) == best == list(move.best_moves)
            outcomes = CLASSIC.value(board, turn)[0], CLASSIC.value(after, other(turn))[0]
            assert missed.endswith(", and loses") == (outcomes == ("win", "win"))
            if CLASSIC.completing(board, turn):
                assert missed.startswith("Misses the win")
                assert line_in(CLASSIC, missed) in CLASSIC.made(put(board, best[0], turn))
            elif CLASSIC.completing(after, other(turn)):
                assert missed.startswith("Fails to block")
                assert "".join(
                    sorted(after[i] for i in line_in(CLASSIC, missed))
                ) == "." + 2 * other(turn)
            elif missed.startswith("Misses a fork"):
                assert CLASSIC.value(board, turn) == (
                    "win",
                    2 * int(re.search(r"\d|$", missed)[0] or 2) - 1,
                )
            elif "fork at" in missed:
                assert all(forks(CLASSIC, after, other(turn), i) for i in squares_in(missed))
            else:
                assert CLASSIC.value(after, other(turn)) == (
                    "win",
                    2 * int(re.search(r"\d", missed)[0]) - 1,
                )


def test_every_door_gives_the_same_review(client):
    expected = review(np.array([4, 1, 0, 2, 8]), first="O").to_dict()
    assert (expected["status"], expected["winner"]) == ("won", "O")
    assert client.get("/review?moves=4,1,0,2,8&first=o").json == expected
    assert client.get("/review?squares=5,2,1,3,9&first=O").json == expected
    command = invoke("review", "5,2", 1, 3, 9, "--squares", "--first", "O", "--json")
    assert json.loads(command.stdout) == expected
    assert client.get("/review?moves=").json == {"moves": [], "status": "playing", "winner": None}


@pytest.mark.parametrize(
    ("query", "code", "tells"),
    [
        ("moves=4,4", "bad_move", "Move 2: Index 4 is taken"),
        ("moves=9", "bad_move", "0 to 8"),
        ("squares=0", "bad_move", "1 to 9"),
        ("moves=0,3,1,4,2,5", "bad_move", "over"),
        ("moves=4,,1", "bad_parameter", "not a move"),
        ("moves=4&squares=5", "bad_parameter", "either"),
        ("", "bad_parameter", "moves=4,1,0"),
        ("moves=4&level=easy", "bad_parameter", "valid names"),
    ],
)
def test_bad_reviews(client, query, code, tells):
    error = client.get("/review?" + query).json["error"]
    assert (error["code"], tells in error["message"]) == (code, True)


def test_outcomes_chances_and_words_for_every_move():
    paths = {"." * 9: []}
    for board, turn in sorted(CLASSIC.in_play(), key=lambda each: -each[0].count(".")):
        for index in free(board):
            paths[put(board, index, turn)] = [*paths[board], index]
        if CLASSIC.canonical(board) != board:
            continue
        for index in free(board):
            move = review([*paths[board], index]).moves[-1]
            assert move.outcome_before == CLASSIC.value(board, turn)[0]
            assert move.outcome_after == CLASSIC.move_value(board, turn, index)[0]
            assert move.chance == (CLASSIC.safe(board, turn) != free(board))
            assert ("already lost" in move.explanation) == (move.outcome_before == "loss")
            if move.grade != "mistake":
                guards = true_reasons(CLASSIC, board, turn, index)[0] == "block_fork"
                assert ("Guards against" in move.explanation) == guards


def test_a_lost_players_moves_are_not_praised_at_the_terminal():
    lines = invoke("review", 4, 1, 0, 2).stdout.splitlines()
    assert re.search(r"4\. O .* lost +The game was already lost, though square 9 holds", lines[-2])


def test_post_and_repeated_parameters(client):
    expected = review([4, 1, 0], first="O").to_dict()
    assert client.get("/review?moves=4&moves=1&moves=0&first=O").json == expected
    assert client.post("/review", json={"squares": [5, 2, 1], "first": "O"}).json == expected
    assert review(squares="O(2,2) - X(1,2) - O(1,1)").to_dict() == expected
    assert client.post("/review", json=[4]).status_code == 400
