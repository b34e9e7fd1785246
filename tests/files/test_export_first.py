"""`export --first`, against the positions that independent solvers reach."""

import json

import numpy as np
import pytest

from endless import Endless
from naive import CLASSIC, Naive
from support import analyse, columns, invoke
from tictactable._games import read_game

STARTERS = {"X": "X", "o": "O", "both": "XO"}


def exported(*options):
    lines = invoke("export", "--format", "jsonl", *options).stdout.splitlines()
    return list(map(json.loads, lines))


@pytest.mark.parametrize("first", STARTERS)
def test_each_position_of_those_games_comes_once_with_its_answer(first):
    expected = []
    for board, turn in (
        each for side in STARTERS[first] for each in CLASSIC.reachable(side).items()
    ):
        state = CLASSIC.state(board, turn)
        move = CLASSIC.table_move(board, turn) if state["turn"] else None
        expected.append([board, state["turn"], state["winner"], move])
    keys = "position", "turn", "winner", "move"
    found = [[row[key] for key in keys] for row in exported("--first", first)]
    assert sorted(found, key=str) == sorted(expected, key=str)


@pytest.mark.slow
def test_a_drawn_board_that_either_side_could_have_started_comes_once():
    naive = Naive(3, 4, 3)
    both = [naive.reachable(side) for side in "XO"]
    assert any("." not in board for board in both[0].keys() & both[1].keys())
    expected = {(b, None if naive.over(b) else turn) for each in both for b, turn in each.items()}
    game = read_game("3x4")
    found = [
        (each.board, each.turn if game.ending(each).status == "playing" else None)
        for each in game.positions(["X", "O"])
    ]
    assert (len(found), set(found)) == (len(expected), expected)


def test_a_position_that_both_starters_reach_comes_once_where_marks_move():
    states = Endless("3x3-sliding").routes
    states = {*states, *(state.with_sides_swapped() for state in states)}
    expected = [(each.board, "" if CLASSIC.made(each.board) else each.turn) for each in states]
    rows = exported("--first", "both", "--game", "3x3-sliding")
    assert sorted((row["position"], row["turn"] or "") for row in rows) == sorted(expected)


@pytest.mark.parametrize("first", ["O", "both"])
@pytest.mark.parametrize("game", ["3x3", "3x3-flying"])
def test_analyze_reads_them_back(first, game):
    result = analyse(invoke("export", "--first", first, "--game", game).stdout, "--game", game)
    keys = "position", "turn", "winner", "outcome", "move"
    assert result.status == 0
    assert columns(result, *keys) == columns(result, *(f"table_{key}" for key in keys))


def test_the_arrays_of_games_that_o_starts_mirror_those_of_x(tmp_path):
    for first in "XO":
        invoke("export", "--first", first, "--output", tmp_path / f"{first}.npz")
    with np.load(tmp_path / "X.npz") as x, np.load(tmp_path / "O.npz") as o:
        assert o["valid"].sum() == 5_478
        for name in x:
            assert np.array_equal(o[name], -x[name] if name in ("boards", "turn") else x[name])


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--format", "json", "--first", "O"], "Leave out --first."), (["--first", "Z"], "'both'")],
)
def test_refusals(options, message):
    result = invoke("export", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
