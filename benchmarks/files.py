"""`tictactable analyze` against a script that joins the same columns on, and on a larger file."""

import filecmp
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from .harness import (
    COMMAND,
    ROUNDS,
    Finished,
    Line,
    check,
    classic_positions,
    process,
    ratio,
    scratch,
)

MILLION = 1_000_000


def _write(rows: int) -> None:
    process(*COMMAND, "export", "--output", scratch() / "export.csv")
    boards, chance = classic_positions(), random.Random(1)
    with (scratch() / "in.csv").open("w") as file:
        file.write("id,board,player\n")
        file.writelines(f"{n},{chance.choice(boards)},p{n % 997}\n" for n in range(rows))


def _both() -> tuple[Finished, Finished]:
    """Our run and the script's, which must write the same bytes."""
    export, source, a, b = (scratch() / f"{name}.csv" for name in ("export", "in", "a", "b"))
    ours = process(*COMMAND, "analyze", source, "--output", a)
    theirs = process(sys.executable, Path(__file__).with_name("join.py"), export, source, b)
    check(filecmp.cmp(a, b, shallow=False), "analyze's rows")
    a.unlink()
    b.unlink()
    return ours, theirs


def csv() -> Iterator[Line]:
    _write(MILLION)
    runs = [_both() for _ in range(ROUNDS)]
    rates = [(MILLION / ours.seconds, MILLION / theirs.seconds) for ours, theirs in runs]
    yield ratio("analyze a CSV, against csv and a dict", rates, "rows", 1)

    small = sorted((ours for ours, _ in runs), key=lambda run: run.seconds)[ROUNDS // 2]
    _write(10 * MILLION)
    large, _ = _both()
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    seconds = f"{large.seconds:.1f} against {small.seconds:.1f} s"
    yield Line("Time at ten million rows", f"{time:.1f}x, limit 10x", seconds, time <= 10)
    sizes = f"{large.megabytes:.0f} against {small.megabytes:.0f} MB"
    yield Line("Memory at ten million rows", f"{memory:.2f}x, limit 1.1x", sizes, memory <= 1.1)
