"""What the benchmarks share: timing, whole processes, positions, and the report's lines."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import tictactable

COMMAND = [str(Path(sys.executable).with_name("tictactable"))]
ROUNDS = 5

_Result = TypeVar("_Result")

# A child's peak memory starts at its parent's, so a small process stands between.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Line(NamedTuple):
    """One line of the report. `met` is None for a figure that has no target."""

    work: str
    result: str
    detail: str = ""
    met: bool | None = None


def ratio(work: str, rates: Sequence[tuple[float, float]], unit: str, target: float = 0) -> Line:
    """The median of each round's ratio of our rate to theirs."""
    ratios = [ours / theirs for ours, theirs in rates]
    ours, theirs = map(statistics.median, zip(*rates, strict=True))
    found = statistics.median(ratios)
    return Line(
        work,
        f"{found:,.2f}x, target {target}x" if target else f"{found:,.2f}x",
        f"{ours:,.0f} against {theirs:,.0f} {unit}/s; {min(ratios):,.2f}x to {max(ratios):,.2f}x",
        found >= target if target else None,
    )


def check(is_right: bool, what: str) -> None:
    if not is_right:
        sys.exit(f"Wrong answer: {what}")


def timed(count: int, work: Callable[[], _Result]) -> tuple[float, _Result]:
    """How many of its `count` items the work does in a second, and its result."""
    start = time.perf_counter()
    result = work()
    return count / (time.perf_counter() - start), result


class Finished(NamedTuple):
    output: str
    seconds: float
    megabytes: float  # peak resident memory


def process(*arguments: object, status: int = 0) -> Finished:
    """Runs a whole process, which must end with this status."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != status:
        sys.exit(f"{arguments} failed: {result.stderr}")
    *output, figures = result.stdout.splitlines()
    return Finished("\n".join(output), *map(float, figures.split()))


def scratch() -> Path:
    """The run's temporary folder, which holds its tables too."""
    return Path(os.environ["TICTACTABLE_DATA"])


def classic_positions() -> list[str]:
    rows = process(*COMMAND, "export").output.splitlines()[1:]
    return [row.partition(",")[0] for row in rows]


def random_positions(game: str, cells: int, count: int) -> list[str]:
    """Distinct boards in play, each of a number of marks drawn evenly, seeded."""
    chance = random.Random(1)
    found: dict[str, None] = {}
    while len(found) < count:
        boards = []
        for marks in chance.choices(range(cells), k=count):
            board = list(("XO" * cells)[:marks].ljust(cells, "."))
            chance.shuffle(board)
            boards.append("".join(board))
        statuses = tictactable.analyze_many(boards, game=game)["status"]
        found |= {b: None for b, s in zip(boards, statuses, strict=True) if s == "playing"}
    return chance.sample(list(found), count)
