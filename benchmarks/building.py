"""The solver against OpenSpiel's, and what the largest table costs."""

import json
import os
import re
import time
from collections.abc import Iterator

from open_spiel.python.algorithms.minimax_solver import MinimaxSolver

import tictactable

from .harness import COMMAND, Line, check, process, random_positions, ratio, scratch, timed

_BUILT = re.compile(r"([\d,]+) positions, (.*), ([\d,]+) bytes")


def build() -> Iterator[Line]:
    process(*COMMAND, "build", "3x4")
    rates = []
    for _ in range(3):
        ours = process(*COMMAND, "build", "4x4")
        check("9,722,011 positions, a draw" in ours.output, "4x4")
        # It stores only positions in play, but is credited with the finished ones too.
        theirs, solved = timed(111_973, MinimaxSolver("mnk(m=4,n=3,k=3)").solve)
        rates.append((9_722_011 / ours.seconds, theirs))
    outcomes = tictactable.analyze_many(list(solved), game="3x4")["outcome"].tolist()
    check(outcomes == [("draw", "win", "loss")[int(e.value)] for e in solved.values()], "3x4")
    yield ratio("build 4x4, against MinimaxSolver on 3x4", rates, "positions", 50)


def largest() -> Iterator[Line]:
    built = process(*COMMAND, "build", "4x5")
    check("a draw" in built.output, "4x5")
    path = scratch() / "4x5.table"
    yield Line(
        "build 4x5, peak memory",
        f"{built.megabytes:,.0f} MB, limit 3,000",
        f"{built.seconds:.0f} s, {path.stat().st_size:,} bytes",
        built.megabytes <= 3_000,
    )
    with path.open("rb") as file:  # out of the page cache, so that the answer reads the disk
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    first = process(*COMMAND, "move", "." * 20, "--game", "4x5", "--json")
    check(json.loads(first.output)["outcome"] == "draw", "the first answer on 4x5")
    yield Line(
        "First answer on 4x5, whole process",
        f"{first.seconds:.2f} s, limit 1",
        "the table not in the page cache",
        first.seconds < 1,
    )

    process(*COMMAND, "build", "4x4")
    costs = {}
    for game, cells in (("4x4", 16), ("4x5", 20)):
        boards = random_positions(game, cells, 100_000)  # which checks their blocks
        start = time.perf_counter()
        moves = [tictactable.best_move(board, game=game) for board in boards]
        costs[game] = (time.perf_counter() - start) / len(boards) * 1e6
        check(moves == tictactable.analyze_many(boards, game=game)["move"].tolist(), game)
    yield Line(
        "best_move's cost on 4x5, against 4x4",
        f"{costs['4x5'] / costs['4x4']:.2f}x",
        f"{costs['4x5']:.1f} against {costs['4x4']:.1f} µs, from a table 73 times as large",
    )
    path.unlink()


def games() -> Iterator[Line]:
    """Every game with no more rows than columns."""
    for rows, cols in ((3, 3), (3, 4), (3, 5), (4, 4), (3, 6), (4, 5)):
        for name in (f"{rows}x{cols}-k{k}{m}" for k in range(3, cols + 1) for m in ("", "-misere")):
            built = process(*COMMAND, "build", name)
            game, _, rest = built.output.partition(": ")
            (scratch() / f"{game}.table").unlink()
            positions, value, size = _BUILT.findall(rest)[0]
            yield Line(game, value, f"{positions} positions, {size} bytes, {built.seconds:.1f} s")
