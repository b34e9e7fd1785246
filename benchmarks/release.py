"""This checkout against the release, in processor time, with the same answers from both."""

import json
import os
import random
import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .files import rows_file
from .harness import (
    COMMAND,
    ROUNDS,
    Line,
    check,
    classic_positions,
    process,
    random_positions,
    ratio,
    scratch,
)

RELEASE = "5392b01"
ROOT = Path(__file__).resolve().parents[1]
BOARDS = 1_000  # of each game
CSV_ROWS = 200_000
POSITIONS_4X4 = 9_722_011

# Each job's unit, and the least share of the release's rate that it must reach.
JOBS = {
    "GET /move from the cache": ("requests", 0.9),
    "GET /move on 3x3, uncached": ("requests", 1.0),
    "GET /move on 4x4, uncached": ("requests", 1.0),
    "analyze": ("boards", 1.0),
    "analyze_many": ("boards", 0.9),
    "analyze a CSV": ("rows", 0.9),
    "build 4x4": ("positions", 0.9),
}


class _Result(NamedTuple):
    rate: float
    answers: object


class _Side(NamedTuple):
    """A copy of the source, and a folder for the tables that it builds."""

    checkout: Path
    tables: Path

    def python(self, *arguments: str | Path) -> tuple[float, str]:
        """The processor seconds and the output of a whole process."""
        paths = {"PYTHONPATH": str(self.checkout / "service"), "TICTACTABLE_DATA": str(self.tables)}
        before = _children_seconds()
        done = subprocess.run(
            [sys.executable, *arguments], env=os.environ | paths, capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(f"{arguments} failed in {self.checkout}: {done.stderr}")
        return _children_seconds() - before, done.stdout

    def run_jobs(self, boards: Path, rows: Path) -> dict[str, _Result]:
        build_seconds, built = self.python("-m", "tictactable", "build", "4x4")
        csv_seconds, analyzed = self.python("-m", "tictactable", "analyze", rows)
        _, report = self.python(Path(__file__).with_name("jobs.py"), boards)
        check(f"{POSITIONS_4X4:,} positions, a draw" in built, "4x4")
        return {
            "build 4x4": _Result(POSITIONS_4X4 / build_seconds, None),
            "analyze a CSV": _Result(CSV_ROWS / csv_seconds, analyzed),
            **{job: _Result(*result) for job, result in json.loads(report).items()},
        }


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _side(checkout: Path, name: str) -> _Side:
    side = _Side(checkout, scratch() / f"tables-{name}")
    side.tables.mkdir()
    _, imported = side.python("-c", "import tictactable; print(tictactable.__file__)")
    check(imported.startswith(str(checkout)), f"{imported} was imported, not {checkout}")
    return side


def _unpack_release() -> Path:
    archive, folder = scratch() / "release.tar", scratch() / "release"
    folder.mkdir()
    if subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT).returncode:
        sys.exit(f"This benchmark needs a git clone that has commit {RELEASE}.")
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    return folder


def _boards_file() -> Path:
    process(*COMMAND, "build", "4x4")
    boards = {
        "3x3": random.Random(1).sample(classic_positions(), BOARDS),
        "4x4": random_positions("4x4", cells=16, count=BOARDS),
    }
    path = scratch() / "boards.json"
    path.write_text(json.dumps(boards))
    return path


def release() -> Iterator[Line]:
    current, released = _side(ROOT, "current"), _side(_unpack_release(), "released")
    boards, rows = _boards_file(), rows_file(CSV_ROWS)
    rates: dict[str, list[tuple[float, float]]] = {job: [] for job in JOBS}
    for _ in range(ROUNDS):
        ours, theirs = current.run_jobs(boards, rows), released.run_jobs(boards, rows)
        for job in JOBS:
            check(ours[job].answers == theirs[job].answers, job)
            rates[job].append((ours[job].rate, theirs[job].rate))
    for job, (unit, target) in JOBS.items():
        yield ratio(f"{job}, against {RELEASE}", rates[job], unit, target)
