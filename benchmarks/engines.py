"""The JavaScript engines under Node, against a search and against the last release."""

import json
import random
import statistics
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tictactable._games import CLASSIC, OTHER, WITH_ENGINE, Game, Position
from tictactable._js import engine_name
from tictactable._table import backward
from tictactable._table.entry import plies_of

from .harness import ROUNDS, Line, check, ratio, scratch

RELEASE = "d30716b"
FRAME_MS = 16
_ROOT = Path(__file__).resolve().parents[1]


def _position(game: Game, plies: int, chance: random.Random) -> Position:
    """A position in play after so many random moves."""
    while True:
        position = game.start(chance.choice(list(OTHER)))
        for _ in range(plies):
            position = game.play(position, chance.choice(game.moves(position)))
            if game.ending(position).status != "playing":
                break
        else:
            return position


def _positions(game: Game, plies: range, count: int) -> list[dict[str, object]]:
    """Seeded positions, as many after each number of moves."""
    chance = random.Random(1)
    found = [_position(game, plies[nth % len(plies)], chance) for nth in range(count)]
    return [{"board": each.board, "turn": each.turn, "order": each.order} for each in found]


def _stages(game: Game) -> dict[str, list[dict[str, object]]]:
    """Early positions have up to 3 marks. Late ones leave 3 to 6 cells, or follow 6 to 9 moves."""
    late = range(game.cells - 6, game.cells - 2) if game.fills_board else range(6, 10)
    return {"early": _positions(game, range(4), 12), "late": _positions(game, late, 200)}


def _rules(game: Game) -> dict[str, object]:
    """What the search needs to know. In a game without end, it is told the longest win."""
    plies, slides = game.cells, set[int]()
    if not game.fills_board:
        scored = list(backward.every_score(game))
        plies = max(plies_of(score) for _, score in scored)
        slides = {move for each, _ in scored for move in game.moves(each) if move >= game.cells}
    return {
        "cells": game.cells,
        "lines": game.grid.lines,
        "lineWins": game.line_wins,
        "vanishes": game.keeps_order,
        "slides": sorted(slides),
        "plies": plies,
    }


def _in_node(game: Game, **job: object) -> Any:
    """The result of time-engine.mjs, in a new process."""
    job["engine"] = (_ROOT / "data/js" / f"{engine_name(game)}.js").as_uri()
    command = ["node", str(_ROOT / "benchmarks/time-engine.mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(job), text=True))


def _against(game: Game, rival: str, target: float, **job: object) -> Iterator[Line]:
    for stage, positions in _stages(game).items():
        found = _in_node(game, positions=positions, rounds=ROUNDS, **job)
        check(found["agree"], f"{rival} chose a move of {game.name} that is not among the best")
        for name in ("bestMove", "analyze"):
            yield ratio(f"{game.name} {name}, {stage}, {rival}", found[name], "boards", target)


def _slowest(game: Game) -> Iterator[Line]:
    """The slowest `analyze` of a new process, whose first call is for the empty board."""
    positions = _positions(game, range(game.cells - 2), 5_000)
    runs = [_in_node(game, positions=positions) for _ in range(ROUNDS)]
    each_slowest = [max(run["times"]) for run in runs]
    slowest = statistics.median(each_slowest)
    first = statistics.median(run["times"][0] for run in runs)
    # A pause of the whole process seldom falls on the same board in every run.
    _, *later = [min(times) for times in zip(*[run["times"] for run in runs], strict=True)]
    usual = statistics.median(runs[0]["times"])
    loading = statistics.median(run["loadingMs"] for run in runs)
    yield Line(
        f"{game.name} analyze, the slowest",
        f"{slowest:.1f} ms, limit {FRAME_MS} ms",
        f"{min(each_slowest):.1f} to {max(each_slowest):.1f} ms; "
        f"the first {first:.1f} ms, any later board at its best {max(later):.1f} ms, "
        f"the median {usual:.3f} ms, the import {loading:.1f} ms",
        slowest <= FRAME_MS,
    )


def engines() -> Iterator[Line]:
    released = scratch() / "released.mjs"
    show = ["git", "show", f"{RELEASE}:data/js/engine.js"]
    released.write_bytes(subprocess.check_output(show, cwd=_ROOT))
    yield from _against(CLASSIC, "the last release", 1, rivalEngine=released.as_uri())
    for game in WITH_ENGINE:
        yield from _against(game, "alpha-beta", 2, rules=_rules(game))
        yield from _slowest(game)
