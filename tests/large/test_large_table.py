"""A large table against figures from another solver, a naive minimax, and every level's play."""

from pathlib import Path

import numpy as np
import pytest

import tictactable
from large_games import check_late_positions
from tictactable._answers.levels import LEVELS
from tictactable._games import read_game

# Reachable positions, and the longest win in plies. Both games are draws.
FIGURES = {"5x5-k4": (135_554_807_014, 19), "5x5": (158_977_021_146, 11)}
SIGNS = {"win": 1, "draw": 0, "loss": -1}


def only_for(game, *names):
    if game not in names:
        pytest.skip(f"We have these figures only for {' and '.join(names)}.")


def test_the_count_the_value_and_the_longest_win(game, build):
    only_for(game, *FIGURES)
    slowest_win = np.flatnonzero(build.counts[32:])[0] + 1
    assert (build.positions, 31 - slowest_win) == FIGURES[game]
    assert (build.score, tictactable.analyze(moves=[], game=game).outcome) == (0, "draw")


def test_the_wins_the_draws_and_the_losses(game, build):
    only_for(game, "5x5-k4")
    found = build.counts[32:].sum(), build.counts[31], build.counts[:31].sum()
    assert found == (77_388_282_569, 15_081_887_718, 43_084_636_727)


def test_every_opening_draws_and_four_replies_to_the_centre_do(game):
    only_for(game, "5x5-k4")
    assert {move.outcome for move in tictactable.analyze(moves=[], game=game).moves} == {"draw"}
    assert tictactable.analyze(moves=[12], game=game).safe_moves == (6, 8, 16, 18)


def test_every_move_that_another_solver_scored(game):
    """Each line of the file has a board, and then the score of each empty cell in order."""
    only_for(game, "5x5-k4")
    lines = Path(__file__).with_name("5x5-k4.txt").read_text("utf-8").splitlines()
    rows = [line.split() for line in lines]
    arrays = tictactable.targets([board for board, *_ in rows], game=game)
    in_arrays = arrays["values"] * (31 - arrays["plies"])
    assert len(rows) == 621
    for row, (board, *scores) in enumerate(rows):
        moves = sorted(tictactable.analyze(board, game=game).moves, key=lambda move: move.index)
        assert [str(SIGNS[move.outcome] * (31 - move.plies)) for move in moves] == scores, board
        assert in_arrays[row, arrays["legal"][row]].tolist() == list(map(int, scores)), board


def test_late_positions_against_a_naive_minimax(game):
    check_late_positions(game, count=200, empty=range(7, 11))


@pytest.mark.parametrize("side", ["X", "O"])
@pytest.mark.parametrize("level", [level for level in LEVELS if level != "danbot"])  # of 3x3 only
def test_perfect_loses_no_game_that_it_can_hold(game, level, side):
    start = tictactable.analyze(moves=[], game=game)
    if start.outcome != "draw" and (start.outcome == "win") != (side == "X"):
        pytest.skip(f"{side} loses {game} against perfect play.")
    cells = read_game(game).cells
    for seed in range(200):
        moves = []
        for ply in range(cells):
            is_ours = "XO"[ply % 2] == side
            player = {"level": "perfect" if is_ours else level, "seed": seed}
            if (move := tictactable.best_move(moves=moves, game=game, **player)) is None:
                break
            moves.append(move)
        end = tictactable.analyze(moves=moves, game=game)
        assert (end.status, end.winner) in [("drawn", None), ("won", side)], moves
