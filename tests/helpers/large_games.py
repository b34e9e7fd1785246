"""Helpers for the tests of format 2, and of boards of more than 20 cells."""

import os
import random
import shutil
from pathlib import Path

import naive
import tictactable
from support import ROOT, bare
from tictactable._games import read_game
from tictactable._table import lookup
from tictactable._table.build import ScoreBuild

RELEASED = ROOT / "tests" / "release" / "format-2"
GAME = "5x5-k3"  # its table is committed, since it is tiny but takes minutes to build


def write_format_2(name, folder):
    """Builds a game of any size in format 2. Gives the finished build."""
    build = ScoreBuild(read_game(name))
    build.write(folder / f"{name}.table", lambda _: None)
    return build


def use_released(name, folder, monkeypatch):
    """Makes this process open a copy of a committed table of format 2. Gives the copy's path."""
    monkeypatch.setenv("TICTACTABLE_DATA", str(folder))
    monkeypatch.setattr(lookup, "_open", {})
    return shutil.copy(RELEASED / f"{name}.table", folder / f"{name}.table")


def install_25_cells():
    """Puts the table of `GAME` where this process and the servers look."""
    target = Path(os.environ["TICTACTABLE_DATA"], f"{GAME}.table")
    if not target.exists():
        shutil.copy(RELEASED / target.name, target)


def minimax_for(name):
    grid = read_game(name).grid
    return naive.Naive(grid.rows, grid.cols, grid.k)


def calm_position(minimax, empty, chance):
    """A board in play and its turn, after random moves that leave as few threats as they can.

    Most random boards are settled by the rules alone, and so would not test what a table stores.
    """

    def threats_after(index):
        after = naive.put(board, index, turn)
        lines = [sorted(after[i] for i in line) for line in minimax.lines]
        return sum(cells[0] == "." and cells[1] == cells[-1] != "." for cells in lines)

    while True:
        board, turn = "." * (minimax.rows * minimax.cols), chance.choice("XO")
        while board.count(".") > empty and not minimax.over(board):
            cells = naive.free(board)
            index = min(chance.sample(cells, len(cells)), key=threats_after)
            board, turn = naive.put(board, index, turn), naive.other(turn)
        if not minimax.over(board):
            return board, turn


def check_late_positions(name, count, empty):
    """Holds whole answers to the naive minimax.

    Each position is the one out of several that has the slowest win or loss among its moves.
    """

    def slowest_end(position):
        moves = tictactable.analyze(position[0], turn=position[1], game=name).moves
        return max(move.plies * (move.outcome != "draw") for move in moves)

    chance = random.Random(name)
    for _ in range(count):
        minimax = minimax_for(name)  # a new one each time, as its memory grows
        several = [calm_position(minimax, chance.choice(empty), chance) for _ in range(5)]
        board, turn = max(several, key=slowest_end)
        answer = tictactable.analyze(board, turn=turn, game=name)
        assert bare(answer) == minimax.answer(board, turn)
        found = tictactable.analyze_many([board], turn=turn, game=name)
        assert (found["move"][0], found["plies"][0]) == (answer.move.index, answer.plies)
