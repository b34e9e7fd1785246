"""The Python functions against OpenSpiel's search, and the command's start-up."""

import json
import statistics
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

import tictactable

from .harness import COMMAND, ROUNDS, Line, check, process, ratio, timed

_OUTCOMES = ("draw", "win", "loss")  # by OpenSpiel's value: 0, 1 and -1


def _in_play(game: Any) -> dict[str, Any]:
    states, stack = {}, [game.new_initial_state()]
    while stack:
        state = stack.pop()
        board = str(state).replace("\n", "").upper()
        if not state.is_terminal() and board not in states:
            states[board] = state
            stack += map(state.child, state.legal_actions())
    return states


def python() -> Iterator[Line]:
    game = pyspiel.load_game("tic_tac_toe")
    states = _in_play(game)
    check(len(states) == 4_520, "the positions in play")
    picks = np.random.default_rng(1).integers(len(states), size=1_000_000)
    array = np.array([[".XO".index(cell) for cell in board] for board in states])[picks]

    first, again, many = [], [], []
    for _ in range(ROUNDS):
        theirs, searched = timed(
            len(states), lambda: [alpha_beta_search(game, s) for s in states.values()]
        )
        # A process of its own has nothing cached.
        fresh = process(sys.executable, "-m", "benchmarks.passes", *states)
        cold, warm, moves = json.loads(fresh.output)
        bulk, columns = timed(len(array), lambda: tictactable.analyze_many(array))
        first.append((cold, theirs))
        again.append((warm, theirs))
        many.append((bulk, theirs))

        values = [int(value) for value, _ in searched]
        outcomes = np.array(_OUTCOMES)[values]
        check(bool((columns["outcome"] == outcomes[picks]).all()), "analyze_many's outcomes")
        check(bool((columns["move"] == np.array(moves)[picks]).all()), "analyze_many's moves")
    for state, move, value in zip(states.values(), moves, values, strict=True):
        player, after = state.current_player(), state.child(move)
        kept, _ = alpha_beta_search(game, after, maximizing_player_id=player)
        check(kept == value, f"best_move on {state}")
    yield ratio("best_move, against alpha_beta_search", again, "positions", 50)
    yield ratio("best_move, first pass of a new process", first, "positions")
    yield ratio("analyze_many, against alpha_beta_search", many, "positions", 200)


def start_up() -> Iterator[Line]:
    runs = [
        (process(*COMMAND, "move", "XX..O...."), process(sys.executable, "-c", "pass"))
        for _ in range(4 * ROUNDS)
    ]
    check(all("(index 2)" in run.output for run, _ in runs), "tictactable move")
    ours, least = (statistics.median(r.seconds for r in each) for each in zip(*runs, strict=True))
    yield Line(
        "tictactable move, whole process",
        f"{ours * 1e3:.0f} ms",
        f"{least * 1e3:.0f} ms for Python alone",
    )
