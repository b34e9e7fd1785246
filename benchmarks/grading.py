"""`tictactable grade` against a script that replays the same games, and on larger files."""

import filecmp
import os
import random
import statistics
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import tictactable

from .files import tenfold
from .harness import COMMAND, ROUNDS, Finished, Line, check, process, ratio, scratch

GAMES = 100_000
WIDE = 50  # columns


@cache
def _replies(board: str) -> list[tuple[str, str]]:
    """Each legal move, with the board after it."""
    answer = tictactable.analyze(board)
    cells = [move.index for move in answer.moves]
    return [(str(at), f"{board[:at]}{answer.turn}{board[at + 1 :]}") for at in cells]


def games_file(games: int) -> Path:
    """Random games, played to their end."""
    chance = random.Random(1)
    with (path := scratch() / f"games-{games}.csv").open("w") as file:
        file.write("id,x,o,moves\n")
        for number in range(games):
            board, moves = "." * 9, []
            while replies := _replies(board):
                move, board = chance.choice(replies)
                moves.append(move)
            file.write(f"{number},p{number % 97},p{number % 89},{' '.join(moves)}\n")
    return path


def _ours(source: Path) -> Finished:
    os.sync()  # so that no run waits for what was written before it
    return process(*COMMAND, "grade", source, "--output", scratch() / "a.csv")


def grade() -> Iterator[Line]:
    export, a, b = (scratch() / f"{name}.csv" for name in ("export", "a", "b"))
    process(*COMMAND, "export", "--output", export)
    small, large = games_file(GAMES), games_file(10 * GAMES)
    rates, pairs = [], []
    for _ in range(ROUNDS):
        ours = _ours(small)
        theirs = process(sys.executable, Path(__file__).with_name("replay.py"), export, small, b)
        check(filecmp.cmp(a, b, shallow=False), "grade's rows")
        rates.append((GAMES / ours.seconds, GAMES / theirs.seconds))
        pairs.append((ours, _ours(large)))
        a.unlink()
    yield ratio("grade a CSV, against csv and a dict", rates, "games", 1)
    yield from tenfold("a million games", pairs)


def report() -> Iterator[Line]:
    """What `--report` adds to the time, and whether its memory and its page grow with the games."""
    small, large, page = games_file(GAMES), games_file(10 * GAMES), scratch() / "report.html"
    costs, pairs = [], []
    for _ in range(ROUNDS):
        plain = process(*COMMAND, "grade", small, "--by", "agent")
        few, many = (
            process(*COMMAND, "grade", each, "--by", "agent", "--report", page)
            for each in (small, large)
        )
        check(few.output == plain.output, "the agents beside a report")
        check(f"{10 * GAMES:,} graded" in page.read_text("utf-8"), "the report's count of games")
        costs.append(few.seconds / plain.seconds)
        pairs.append((few, many))
    size = f"the page for a million games is {page.stat().st_size / 1e3:.0f} KB"
    yield Line("grade --by agent, cost of --report", f"{statistics.median(costs):.2f}x", size)
    yield from tenfold("a million games with --report", pairs)


def layout() -> Iterator[Line]:
    """A short log of moves: alone, among columns of random numbers, and stopped for no header."""
    chance = random.Random(1)
    games = [line.split(",") for line in games_file(200).read_text().splitlines()[1:]]
    rows = [[number, move] for number, _, _, moves in games for move in moves.split()]
    noisy = [row + chance.choices("012345678", k=WIDE - len(row)) for row in rows]
    header = ["game", "move", *(f"noise_{'z' * nth}" for nth in range(WIDE - 2))]
    narrow, wide, bare = (scratch() / f"{name}.csv" for name in ("narrow", "wide", "bare"))
    for path, table in [(narrow, [header[:2], *rows]), (wide, [header, *noisy]), (bare, rows)]:
        path.write_text("".join(",".join(row) + "\n" for row in table))
    rounds = []
    for _ in range(ROUNDS):
        plain, found = (
            process(*COMMAND, "grade", each, "--by", "agent") for each in (narrow, wide)
        )
        check(plain.output == found.output, "the agents of the wide file")
        stop = process(*COMMAND, "grade", bare, status=2)
        rounds.append((plain.seconds, found.seconds, stop.seconds))
    for nth, name in [(1, f"{WIDE} columns against 2"), (2, "a stop against a run")]:
        times = statistics.median(each[nth] / each[0] for each in rounds)
        more, less = (statistics.median(each[at] for each in rounds) for at in (nth, 0))
        yield Line(f"grade, {name}", f"{times:.1f}x", f"{more:.2f} against {less:.2f} s")
