"""`tictactable analyze` against a script that joins the same columns on, and on a larger file."""

import filecmp
import os
import random
import statistics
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


def rows_file(rows: int) -> Path:
    boards, chance = classic_positions(), random.Random(1)
    with (path := scratch() / f"{rows}.csv").open("w") as file:
        file.write("id,board,player\n")
        file.writelines(f"{n},{chance.choice(boards)},p{n % 997}\n" for n in range(rows))
    return path


def _both(source: Path) -> tuple[Finished, Finished]:
    """Our run and the script's, which must write the same bytes."""
    export, a, b = (scratch() / f"{name}.csv" for name in ("export", "a", "b"))
    os.sync()  # so that no run waits for what was written before it
    ours = process(*COMMAND, "analyze", source, "--output", a)
    theirs = process(sys.executable, Path(__file__).with_name("join.py"), export, source, b)
    check(filecmp.cmp(a, b, shallow=False), "analyze's rows")
    a.unlink()
    b.unlink()
    return ours, theirs


def csv() -> Iterator[Line]:
    process(*COMMAND, "export", "--output", scratch() / "export.csv")
    sources = rows_file(MILLION), rows_file(10 * MILLION)
    rounds = [[_both(source) for source in sources] for _ in range(ROUNDS)]
    rates = [(MILLION / a.seconds, MILLION / b.seconds) for (a, b), _ in rounds]
    yield ratio("analyze a CSV, against csv and a dict", rates, "rows", 1)

    yield from tenfold("ten million rows", [(small, large) for (small, _), (large, _) in rounds])


def tenfold(size: str, pairs: list[tuple[Finished, Finished]]) -> Iterator[Line]:
    """Time and memory, from each round's runs on a file and on one ten times as large."""
    times = [large.seconds / small.seconds for small, large in pairs]
    time, spread = statistics.median(times), f"{min(times):.1f}x to {max(times):.1f}x"
    yield Line(f"Time at {size}", f"{time:.1f}x, limit 10x", spread, time <= 10)
    less, more = (max(run.megabytes for run in runs) for runs in zip(*pairs, strict=True))
    sizes, memory = f"{more:.0f} against {less:.0f} MB", more / less
    yield Line(f"Memory at {size}", f"{memory:.2f}x, limit 1.1x", sizes, memory <= 1.1)
