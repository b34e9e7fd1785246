"""The Python functions against OpenSpiel's search, and the command's start-up."""

import json
import random
import statistics
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray
from open_spiel.python.algorithms.minimax import alpha_beta_search

import tictactable
from tictactable._answers.levels import LEVELS
from tictactable._games import read_game

from .harness import COMMAND, ROUNDS, Line, check, process, ratio, timed

_OUTCOMES = ("draw", "win", "loss")  # by OpenSpiel's value: 0, 1 and -1
_MOST_COST = 5  # of a level with seeds, or of details, in plain lookups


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
    yield from _levels()


def _levels() -> Iterator[Line]:
    """Each level with a seed for each board, `details` and `targets`, against the plain lookup."""
    process(*COMMAND, "build", "4x4")
    for game in ("3x3", "4x4", "3x3-flying"):
        yield from _levels_of(game)


def _levels_of(game: str) -> Iterator[Line]:
    boards = _random_play(game, 500_000)
    seeds = np.random.default_rng(2).integers(2**53, size=len(boards))
    asked: dict[str, Any] = {"game": game, "turn": "X" if game == "3x3-flying" else None}
    levels = [level for level in LEVELS if level != "danbot" or game == "3x3"]
    works: dict[str, Any] = {
        level: partial(tictactable.analyze_many, level=level, seed=seeds) for level in levels
    }
    works["level 80"] = partial(tictactable.analyze_many, level=80, seed=seeds)
    works["details"] = partial(tictactable.analyze_many, details=True)
    works["targets"] = partial(tictactable.targets)
    for name, work in works.items():
        costs = []
        for _ in range(ROUNDS):
            plain, _ = timed(len(boards), partial(tictactable.analyze_many, boards, **asked))
            rate, found = timed(len(boards), partial(work, boards, **asked))
            costs.append(plain / rate)
        for row in range(0, len(boards), 500):
            one = partial(tictactable.analyze, boards[row], marks="1,-1,0", **asked)
            if name == "targets":
                is_right = tuple(np.flatnonzero(found["best"][row])) == one().best_moves
            elif name == "details":
                answer = one()
                expected = (
                    answer.move and answer.move.reason,
                    len(answer.safe_moves) < len(answer.moves),
                )
                is_right = (found["reason"][row], found["chance"][row]) == expected
            else:
                move = one(level=work.keywords["level"], seed=int(seeds[row])).move
                is_right = found["move"][row] == (move.action if move else -1)
            check(bool(is_right), f"{name} on {boards[row]}")
        cost, has_target = statistics.median(costs), name != "targets"
        yield Line(
            f"{name} on an array of {game}, cost against the plain lookup",
            f"{cost:.2f}x" + (f", target at most {_MOST_COST}x" if has_target else ""),
            f"{rate:,.0f} against {plain:,.0f} positions/s",
            cost <= _MOST_COST if has_target else None,
        )


def _random_play(game: str, count: int) -> NDArray[np.int8]:
    """Boards from random games, as 1, -1 and 0. In a game without end, X moves in each."""
    rules, chance = read_game(game), random.Random(1)
    boards: list[str] = []
    position = rules.start()
    while len(boards) < count:
        if rules.fills_board or position.turn == "X":
            boards.append(position.board)
        if rules.ending(position).status == "playing":
            position = rules.play(position, chance.choice(rules.moves(position)))
        else:
            position = rules.start()
    letters = np.frombuffer("".join(boards).encode(), "S1").reshape(count, -1)
    numbers: NDArray[np.int8] = (letters == b"X").astype(np.int8) - (letters == b"O")
    return numbers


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
