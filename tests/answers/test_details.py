"""`reason`, `chance` and `depth`, in arrays and in files, against `naive`."""

import csv
import io
import json
import random
from collections import Counter

import numpy as np
import pyarrow.parquet as pq
import pytest

from naive import CLASSIC, Naive, free, other, put
from reasoning import true_reasons
from support import analyse, columns, grade, invoke
from tictactable import analyze, analyze_many, review_many
from tictactable._games import COMMITTED, read_game


def details(naive, board, turn, move):
    if naive.over(board):
        return None, False, -1
    has_chance = naive.safe(board, turn) != free(board)
    return true_reasons(naive, board, turn, move)[0], has_chance, naive.depth(board, turn)


def check_array(naive, positions, **options):
    boards, turns = zip(*positions, strict=True)
    found = analyze_many(boards, turn=turns, details=True, **options)
    expected = [details(naive, *each) for each in zip(boards, turns, found["move"], strict=True)]
    assert list(zip(found["reason"], found["chance"], found["depth"], strict=True)) == expected
    return found


def test_every_position_and_the_figures():
    found = check_array(CLASSIC, CLASSIC.reachable().items())
    assert np.bincount(found["depth"] + 1).tolist() == [958, 1329, 1904, 820, 192, 162, 68, 45]


def test_the_reason_is_that_of_the_levels_move():
    found = check_array(CLASSIC, CLASSIC.in_play("O"), level="random", seed=1)
    assert len(set(found["reason"])) == 8


def test_every_misere_position():
    naive = Naive(misere=True)
    check_array(naive, naive.reachable().items(), game="3x3-misere")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "naive"), [("3x4", Naive(3, 4, 3)), ("4x4", Naive(4, 4, 4))])
def test_late_positions_of_larger_boards(built, name, naive):
    built(name)
    chance, positions = random.Random(1), []
    for _ in range(60):
        board, turn = "." * naive.rows * naive.cols, "X"
        while not naive.over(board):
            board, turn = put(board, chance.choice(free(board)), turn), other(turn)
            positions += [(board, turn)] * (len(free(board)) <= 6)
    check_array(naive, positions, game=name, level="random", seed=2)


@pytest.mark.parametrize("name", [game.name for game in COMMITTED if game.has_slides])
@pytest.mark.parametrize("opts_in", [True, False])
def test_any_move_has_the_reason_of_the_single_answer_where_marks_move(name, opts_in, monkeypatch):
    if not opts_in:
        monkeypatch.setattr("tictactable._arrays.details._side_rules", lambda game: None)
    positions = list(read_game(name).positions())[::7]
    boards, turns = [each.board for each in positions], [each.turn for each in positions]
    asked = {"game": name, "level": "random", "seed": 3}
    moves = [analyze(each.board, turn=each.turn, **asked).move for each in positions]
    found = analyze_many(boards, turn=turns, details=True, **asked)
    assert found["reason"].tolist() == [move and move.reason for move in moves]


@pytest.mark.parametrize("game", ["3x3", "3x3-sliding"])
def test_bad_boards_and_no_boards(game):
    found = analyze_many(["XXXX.....", "nonsense"], game=game, details=True)
    assert [found[name].tolist() for name in ("reason", "chance", "depth")] == [
        [None, None],
        [False, False],
        [-1, -1],
    ]
    assert analyze_many([], game=game, details=True)["depth"].tolist() == []
    assert "depth" not in analyze_many([], game=game)


def test_export_is_a_test_set():
    rows = list(csv.DictReader(io.StringIO(invoke("export", "--details").stdout)))
    assert list(rows[0])[-4:] == ["safe_moves", "reason", "chance", "depth"]
    depths = Counter({row["canonical"]: row["depth"] for row in rows}.values())
    assert [depths[str(depth)] for depth in range(7)] == [196, 252, 111, 26, 24, 10, 8]
    finished = {(r["reason"], r["chance"], r["depth"]) for r in rows if r["status"] != "playing"}
    assert finished == {("", "false", "")}


@pytest.mark.parametrize("format_name", ["npz", "json", "js"])
def test_export_refuses_details_where_there_are_no_columns(format_name):
    result = invoke("export", "--details", "--format", format_name)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--details adds columns" in result.stderr


def test_analyze_adds_them_before_the_grade(tmp_path):
    text = "board,depth,played\nXX..O....,a,2\nX...O...X,b,4\nXXXOO....,c,\nXXX......,d,1\n"
    options = "--details", "--played-column", "played", "--indexes"
    result = analyse(text, *options)
    assert list(result.rows[0])[-5:] == ["reason", "chance", "table_depth", "grade", "error"]
    assert columns(result, "depth", "reason", "chance", "table_depth", "grade") == [
        "a block true 2 best",
        "b block_fork true 4 -",
        "c - false - -",
        "d - - - -",
    ]
    assert "`tictactable grade` scores it as wrong" in result.said
    lines = analyse(text, *options, "--format", "jsonl").out.splitlines()
    assert [json.loads(line)["table_depth"] for line in lines] == [2, 4, None, None]
    analyse(text, *options, "--output", tmp_path / "a.parquet")
    assert pq.read_table(tmp_path / "a.parquet")["table_depth"].to_pylist() == [2, 4, None, None]


def test_a_graded_move_has_the_tables_reason_even_if_it_is_illegal():
    """O tries a taken cell and fails to block, X wins, and O moves after the end."""
    moves = [0, 4, 1, 1, 8, 2, 3]
    result = grade(f"{moves}\n", "--details", "--indexes", "--moves-column", 1)
    assert columns(result, "reason", "depth")[3:] == ["block 2", "block 2", "win 1", "- -"]
    found = review_many([moves], details=True)
    assert found["reason"].tolist()[3:] == ["block", "block", "win", None]
    assert found["depth"].tolist()[3:] == [2, 2, 1, -1]


@pytest.mark.parametrize("game", [game.name for game in COMMITTED if not game.keeps_order])
def test_graded_moves_and_arrays_agree(game):
    chance, rules = random.Random(1), read_game(game)
    games = [[] for _ in range(100)]
    for moves in games:
        position = rules.start()
        while len(moves) < 20 and rules.ending(position).status == "playing":
            moves.append(chance.choice(rules.moves(position)))
            position = rules.play(position, moves[-1])
    graded = review_many(games, game=game, details=True)
    found = analyze_many(graded["position"], turn=graded["player"], game=game, details=True)
    for name in ("reason", "chance", "depth"):
        assert graded[name].tolist() == found[name].tolist()
