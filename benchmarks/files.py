"""`tictactable analyze` against a script that joins the same columns on, and on a larger file."""

import filecmp
import json
import os
import random
import statistics
import sys
from collections.abc import Iterator
from csv import DictReader
from itertools import islice
from pathlib import Path

import polars as pl

import tictactable

from .harness import (
    COMMAND,
    ROUNDS,
    Finished,
    Line,
    check,
    classic_positions,
    process,
    random_positions,
    ratio,
    scratch,
)

MILLION = 1_000_000


def _file_of(name: str, boards: list[str]) -> Path:
    with (path := scratch() / name).open("w") as file:
        file.write("id,board,player\n")
        file.writelines(f"{n},{board},p{n % 997}\n" for n, board in enumerate(boards))
    return path


def rows_file(rows: int) -> Path:
    return _file_of(f"{rows}.csv", random.Random(1).choices(classic_positions(), k=rows))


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
    rates = [_against_polars(sources[0]) for _ in range(3 * ROUNDS)]
    yield ratio("analyze a CSV, against a Polars join", rates, "rows", 0.6)


def jsonl() -> Iterator[Line]:
    """JSON Lines whose boards are lists of cells, against the same rows as a CSV of text."""
    text, lists, target = rows_file(MILLION), scratch() / "lists.jsonl", scratch() / "out.csv"
    with text.open() as source, lists.open("w") as file:
        for row in DictReader(source):
            cells = [None if cell == "." else cell for cell in row["board"]]
            print(json.dumps(row | {"id": int(row["id"]), "board": cells}), file=file)
    rates = []
    for _ in range(ROUNDS):
        seconds, results = [], []
        for path in (lists, text):
            os.sync()
            seconds.append(process(*COMMAND, "analyze", path, "--output", target).seconds)
            results.append(pl.read_csv(target).drop("board"))
        check(results[0].equals(results[1]), "analyze's rows from JSON Lines")
        rates.append((MILLION / seconds[0], MILLION / seconds[1]))
    yield ratio("analyze JSON Lines of lists, against a CSV", rates, "rows", 0.4)


def _against_polars(source: Path) -> tuple[float, float]:
    """Return our rate on a million rows, and that of a Polars join, which must give the same."""
    export, a, b = (scratch() / f"{name}{source.suffix}" for name in ("export", "a", "b"))
    os.sync()
    ours = process(*COMMAND, "analyze", source, "--output", a)
    theirs = process(sys.executable, Path(__file__).with_name("polars_join.py"), export, source, b)
    read = pl.read_csv if source.suffix == ".csv" else pl.read_parquet
    check(read(a).equals(read(b)), f"analyze's rows in {source.suffix}")
    a.unlink()
    b.unlink()
    return MILLION / ours.seconds, MILLION / theirs.seconds


def _parquet_file(rows: int) -> Path:
    """Return a Parquet file with the same rows as `rows_file`."""
    source = rows_file(rows)
    pl.scan_csv(source).sink_parquet(path := source.with_suffix(".parquet"))
    source.unlink()
    return path


def parquet() -> Iterator[Line]:
    """Compare Parquet to Parquet with a Polars join, which must give the same table."""
    process(*COMMAND, "export", "--output", scratch() / "export.parquet")
    sources = _parquet_file(MILLION), _parquet_file(10 * MILLION)
    rates = [_against_polars(sources[0]) for _ in range(3 * ROUNDS)]
    yield ratio("analyze Parquet, against a Polars join", rates, "rows", 0.45)
    command = [*COMMAND, "analyze", "--output", scratch() / "out.parquet"]
    pairs = [(process(*command, sources[0]), process(*command, sources[1])) for _ in range(ROUNDS)]
    yield from tenfold("ten million Parquet rows", pairs)


def _played_file(name: str, is_careful: bool) -> Path:
    """A careless player picks any cell, so that about two thirds of its moves are illegal."""
    boards = [board for board in classic_positions() if tictactable.best_move(board) is not None]
    chance = random.Random(1)
    with (path := scratch() / name).open("w") as file:
        file.write("id,board,played\n")
        for n, board in enumerate(chance.choices(boards, k=MILLION)):
            cells = [index for index, cell in enumerate(board) if cell == "." or not is_careful]
            file.write(f"{n},{board},{chance.choice(cells)}\n")
    return path


def cliffs() -> Iterator[Line]:
    """Files whose rows are mostly bad, or never repeat."""
    target = scratch() / "out.csv"
    command = [*COMMAND, "analyze", "--output", target]
    legal, illegal = _played_file("legal.csv", True), _played_file("illegal.csv", False)
    rates = []
    for _ in range(ROUNDS):
        weak = process(*command, illegal, "--played-column", "played", status=1)
        sound = process(*command, legal, "--played-column", "played")
        rates.append((MILLION / weak.seconds, MILLION / sound.seconds))
    yield ratio("analyze, most moves illegal, against all legal", rates, "rows", 0.5)

    process(*COMMAND, "build", "4x4")
    boards = random_positions("4x4", 16, MILLION)
    classic, large = rows_file(MILLION), _file_of("large.csv", boards)
    less = process(*command, _file_of("small.csv", boards[: MILLION // 4]), "--game", "4x4")
    rates, runs = [], []
    for _ in range(2 * ROUNDS):
        repeated = process(*command, classic)
        runs.append(process(*command, large, "--game", "4x4"))
        rates.append((MILLION / runs[-1].seconds, MILLION / repeated.seconds))
    with target.open() as file:
        for row in islice(DictReader(file), 0, None, 1_000):
            found = tictactable.analyze(row["board"], game="4x4")
            check(row["safe_moves"].split() == list(map(str, found.safe_moves)), "a row of 4x4")
    yield ratio("analyze, distinct 4x4 boards, against 3x3", rates, "rows", 0.25)
    more = max(run.megabytes for run in runs)
    memory, sizes = more / less.megabytes, f"{more:.0f} against {less.megabytes:.0f} MB"
    yield Line(
        "Memory at four times those rows", f"{memory:.2f}x, limit 1.1x", sizes, memory <= 1.1
    )


def tenfold(size: str, pairs: list[tuple[Finished, Finished]]) -> Iterator[Line]:
    """Time and memory, from each round's runs on a file and on one ten times as large."""
    times = [large.seconds / small.seconds for small, large in pairs]
    time, spread = statistics.median(times), f"{min(times):.1f}x to {max(times):.1f}x"
    yield Line(f"Time at {size}", f"{time:.1f}x, limit 10x", spread, time <= 10)
    less, more = (max(run.megabytes for run in runs) for runs in zip(*pairs, strict=True))
    sizes, memory = f"{more:.0f} against {less:.0f} MB", more / less
    yield Line(f"Memory at {size}", f"{memory:.2f}x, limit 1.1x", sizes, memory <= 1.1)
