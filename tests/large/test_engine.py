"""A JavaScript engine against the Python table, on every board. The two have different solvers."""

import subprocess
from itertools import combinations

import numpy as np
import pytest

import tictactable
from support import engine_js
from tictactable._games import read_game

POSITIONS = {"4x4": 9_722_011, "4x4-k3": 6_036_001}
KINDS = ["win", "draw", "loss", None]  # the last is a finished board, or an impossible one

# It reads boards with nothing between them, and writes four bytes for each.
DRIVER = """
import { readFileSync, writeFileSync } from "node:fs";
import { analyze } from "./engine.mjs";
Error.stackTraceLimit = 0;
const [text, cells] = [readFileSync("boards", "latin1"), Number(process.argv[2])];
const found = new Int8Array((4 * text.length) / cells);
for (let nth = 0; nth < text.length / cells; nth++) {
  try {
    const { outcome, plies, move } = analyze(text.slice(nth * cells, (nth + 1) * cells));
    const kind = ["win", "draw", "loss", null].indexOf(outcome);
    found.set([1, kind, plies, move?.index ?? -1], 4 * nth);
  } catch (error) {
    if (error.code !== "impossible_board") throw error;
    found.set([0, 3, -1, -1], 4 * nth);
  }
}
writeFileSync("found", found);
"""


def boards_with(marks, cells):
    """Every board with this many marks, of which X has half or one more, as 1 for X and 2 for O."""
    occupied = np.array(list(combinations(range(cells), marks)), int)
    parts = []
    for xs in combinations(range(marks), (marks + 1) // 2):
        boards = np.zeros((len(occupied), cells), np.int8)
        np.put_along_axis(boards, occupied, [1 if nth in xs else 2 for nth in range(marks)], 1)
        parts.append(boards)
    return np.concatenate(parts)


def test_the_outcome_the_plies_and_the_move_of_every_position(game, node, tmp_path):
    if game not in POSITIONS:
        pytest.skip(f"This test is for the engines of {' and '.join(POSITIONS)}.")
    (tmp_path / "engine.mjs").write_text(engine_js(game))
    (tmp_path / "driver.mjs").write_text(DRIVER)
    cells, positions = read_game(game).cells, 0
    for marks in range(cells + 1):
        boards = boards_with(marks, cells)
        np.frombuffer(b".XO", np.uint8)[boards].tofile(tmp_path / "boards")
        subprocess.run([node, "driver.mjs", str(cells)], cwd=tmp_path, check=True)
        is_possible, kind, plies, move = np.fromfile(tmp_path / "found", np.int8).reshape(-1, 4).T
        expected = tictactable.analyze_many(boards, game=game)
        assert np.array_equal(np.array(KINDS)[kind], expected["outcome"])
        assert np.array_equal(plies, expected["plies"])
        assert np.array_equal(move, expected["move"])
        positions += int(is_possible.sum())
    assert positions == POSITIONS[game]
