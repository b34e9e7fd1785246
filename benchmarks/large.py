"""5x5-k4: what its table costs to build, and its answers against a search and against 4x4's."""

import csv
import json
import random
import statistics
import sys
from collections.abc import Iterator
from functools import partial

import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

import tictactable
from tictactable._games import marks_of, read_game
from tictactable._table import lookup

from .harness import COMMAND, ROUNDS, Line, check, process, ratio, scratch, timed
from .load import Walk, fetch, latency_while, serving

GAME, CELLS = "5x5-k4", 25
_ROWS = 20_000  # in each round of a timing
_FILE_ROWS = 100_000  # which fill the cache of `analyze`
_SEARCHED = 15  # boards, each of which takes OpenSpiel several seconds
_EARLIER = 100  # other boards that are asked about before those

# Prints the memory that `analyze_many` adds at its peak, less that of the arrays that it returns.
_WORKING_MEMORY = f"""
import resource, sys, tictactable
boards = [line.strip() for line in open(sys.argv[1])][1:]
tictactable.analyze_many(boards[:1], game="{GAME}")
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
found = tictactable.analyze_many(boards, game="{GAME}")
added = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - before
print((added - sum(each.nbytes for each in found.values())) / 1e6)
"""


def large() -> Iterator[Line]:
    yield from _build()
    yield from answers()


def answers() -> Iterator[Line]:
    """All but the build. The table may be in your data folder."""
    process(*COMMAND, "build", "4x4")
    yield from _against_a_search()
    yield from _openings()
    boards = _boards_in_play(10 * _FILE_ROWS)
    yield from _batches(boards)
    yield from _memory_of_batches(boards)
    yield from _worker(boards)
    yield _beside_openings()


def _build() -> Iterator[Line]:
    smaller = process(*COMMAND, "build", "4x5")
    (scratch() / "4x5.table").unlink()
    built = process(*COMMAND, "build", GAME)
    check("135,554,807,014 positions, a draw" in built.output, GAME)
    times = built.seconds / smaller.seconds
    detail = f"{built.seconds:.0f} s against {smaller.seconds:.0f}"
    yield Line(f"build {GAME}, against build 4x5", f"{times:.1f}x, limit 12", detail, times <= 12)
    yield _megabytes("Its peak memory", built.megabytes, 8_000)
    yield _megabytes("Its file", (scratch() / f"{GAME}.table").stat().st_size / 1e6, 450)


def _megabytes(work: str, size: float, limit: int, detail: str = "") -> Line:
    return Line(work, f"{size:,.0f} MB, limit {limit:,}", detail, size <= limit)


def _forget_answers(game: str) -> None:
    """Opens the game's table anew, so that nothing is in its caches."""
    lookup._open.clear()
    lookup.table_for(read_game(game))


def _shuffled(cells: int, marks: int, chance: random.Random) -> str:
    return "".join(chance.sample(("XO" * cells)[:marks].ljust(cells, "."), cells))


def _answers_for(boards: list[str], game: str) -> list[tictactable.Answer]:
    return [tictactable.analyze(board, game=game) for board in boards]


def _moves_for(boards: list[str]) -> list[int | None]:
    return [tictactable.best_move(board, game=GAME) for board in boards]


def _boards_in_play(count: int) -> list[str]:
    """Distinct boards with no line, each of a number of marks drawn evenly, seeded."""
    grid, chance = read_game(GAME).grid, random.Random(1)
    found: dict[str, None] = {}
    while len(found) < count:
        board = _shuffled(CELLS, chance.randrange(CELLS), chance)
        if not any(map(grid.completed_lines, marks_of(board))):
            found[board] = None
    return chance.sample(list(found), count)


def _quiet_draws(count: int) -> list[str]:
    """Drawn boards with 12 empty cells, on which neither side has a threat."""
    game, chance = read_game(GAME), random.Random(1)
    boards = [_shuffled(CELLS, 13, chance) for _ in range(100 * count)]
    outcomes = tictactable.analyze_many(boards, game=GAME)["outcome"]
    drawn = [
        game.position(board, "X", None)
        for board, outcome in zip(boards, outcomes, strict=True)
        if outcome == "draw"
    ]
    return [p.board for p in drawn if not (game.threats(p) or game.threats(p.after_pass()))][:count]


def _against_a_search() -> Iterator[Line]:
    """Each board is looked up in a table that is in use, and in one that has just been opened."""
    theirs = pyspiel.load_game("mnk(m=5,n=5,k=4)")
    boards = _quiet_draws(_SEARCHED + _EARLIER)
    check(len(boards) == _SEARCHED + _EARLIER, "the number of boards to search")
    _forget_answers(GAME)
    _moves_for(boards[_SEARCHED:])
    found = {board: timed(1, partial(_moves_for, [board])) for board in boards[:_SEARCHED]}
    in_use, just_opened = [], []
    for board, (lookups, [move]) in found.items():
        state = theirs.new_initial_state()
        cells = {mark: [at for at, cell in enumerate(board) if cell == mark] for mark in "XO"}
        for ply in range(13):
            state.apply_action(cells["XO"[ply % 2]].pop())
        searches, (value, _) = timed(1, partial(alpha_beta_search, theirs, state))
        _forget_answers(GAME)
        # `best_move` remembers its move for a text, but not for a list.
        first_lookups, _ = timed(1, partial(tictactable.best_move, list(board), game=GAME))
        in_use.append((lookups, searches))
        just_opened.append((first_lookups, searches))
        check(value == 0 == alpha_beta_search(theirs, state.child(move))[0], board)
    yield _against_searches("best_move, against alpha_beta_search", in_use, 3_000)
    yield _against_searches("The same, as a table's first answer", just_opened)


def _against_searches(work: str, rates: list[tuple[float, float]], target: int = 0) -> Line:
    line = ratio(work, rates, "positions", target)
    ours, searches = (1 / statistics.median(each) for each in zip(*rates, strict=True))
    spread = line.detail.partition("; ")[2]
    return line._replace(detail=f"{ours * 1e3:.2f} ms against {searches:.1f} s; {spread}")


def _openings() -> Iterator[Line]:
    """Whole answers for boards with two marks. No 5x5 board is asked about twice."""
    chance, seconds = random.Random(1), {}
    boards = {
        game: list(dict.fromkeys(_shuffled(cells, 2, chance) for _ in range(2_000)))
        for game, cells in ((GAME, CELLS), ("4x4", 16))
    }
    _answers_for(boards["4x4"], "4x4")  # which keeps no answers, but copies the blocks it reads
    rounds = []
    for start in range(0, 40 * ROUNDS, 40):
        for game, each in boards.items():
            if game == GAME:
                _forget_answers(GAME)
            tictactable.analyze(each[-1], game=game)  # so that opening the table is not timed
            rate, _ = timed(40, partial(_answers_for, each[start : start + 40], game))
            seconds[game] = 1 / rate
        rounds.append((seconds[GAME] / seconds["4x4"], seconds[GAME], seconds["4x4"]))
    times, ours, small = map(statistics.median, zip(*rounds, strict=True))
    detail = f"{ours * 1e3:.1f} ms against {small * 1e3:.2f}"
    result = f"{times:.0f}x, limit 150"
    yield Line("analyze in the opening, against 4x4", result, detail, times <= 150)


def _batches(boards: list[str]) -> Iterator[Line]:
    source, output = scratch() / "boards.csv", scratch() / "answers.csv"
    command = [*COMMAND, "analyze", source, "--game", GAME, "--output", output]
    arrays, files = [], []
    for start in range(0, ROUNDS * _ROWS, _ROWS):
        part = boards[start : start + _ROWS]
        source.write_text("\n".join(["board", *part]))
        _forget_answers(GAME)
        loop, moves = timed(_ROWS, partial(_moves_for, part))
        _forget_answers(GAME)
        many, found = timed(_ROWS, partial(tictactable.analyze_many, part, game=GAME))
        analyzed = process(*command)
        with output.open(newline="") as file:
            written = [int(row["move"]) for row in csv.DictReader(file)]
        check(moves == found["move"].tolist() == written, "the moves of a batch")
        arrays.append((many, loop))
        files.append((_ROWS / analyzed.seconds, loop))
    yield ratio("analyze_many, against a loop over best_move", arrays, "boards", 1)
    yield ratio("analyze, against the same", files, "boards", 1)


def _memory_of_batches(boards: list[str]) -> Iterator[Line]:
    source, output = scratch() / "boards.csv", scratch() / "answers.csv"
    in_arrays, in_files = [], []
    for count in (_FILE_ROWS, 10 * _FILE_ROWS):
        source.write_text("\n".join(["board", *boards[:count]]))
        in_arrays.append(float(process(sys.executable, "-c", _WORKING_MEMORY, source).output))
        analyzed = process(*COMMAND, "analyze", source, "--game", GAME, "--output", output)
        in_files.append(analyzed.megabytes)
    sizes = {"analyze_many's working memory": in_arrays, "analyze's memory": in_files}
    for work, (less, more) in sizes.items():
        detail = f"{more:.0f} MB against {less:.0f}"
        growth = more / less
        yield Line(f"{work}, 10x the rows", f"{growth:.2f}x, limit 1.25", detail, growth <= 1.25)


def _worker(boards: list[str]) -> Iterator[Line]:
    """Fills the caches of responses, of positions, of blocks and of graded moves."""
    late = [board for board in boards if board.count(".") <= 12][:13_000]
    with serving(*COMMAND, "serve", "--port", 0, "--workers", 1) as server:
        for board in late:
            fetch(f"{server.url}/move?game={GAME}&board={board}")
        for start in range(0, 10_000, 200):
            part = boards[start : start + 200]
            items = [{"board": board, "play": board.index(".")} for board in part]
            reply = fetch(f"{server.url}/analyze?game={GAME}", json.dumps(items).encode())
            check(all("played" in each for each in json.loads(reply)["results"]), "a batch")
            fetch(f"{server.url}/health")
        memory = server.worker_memory()
    detail = f"at its peak; {memory['RssAnon']:.0f} MB is its own at the end"
    yield _megabytes(f"Memory of a gunicorn worker on {GAME}", memory["VmHWM"], 200, detail)


def _beside_openings() -> Line:
    """A cached 3x3 answer, while the same worker answers one new opening after another."""
    chance, path = random.Random(1), "/move?board=X........"
    with serving(*COMMAND, "serve", "--port", 0, "--workers", 1) as server:

        def ask_about_an_opening() -> None:
            moves = ",".join(map(str, chance.sample(range(CELLS), 4)))
            fetch(f"{server.url}/move?game={GAME}&moves={moves}")

        walk = Walk(server.url, [path], [fetch(server.url + path).decode()])
        return latency_while(f"{GAME} openings", walk, ask_about_an_opening)
