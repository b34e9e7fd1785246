"""`GET /move` against the least that the same server can do, and behind nginx."""

import json
import random
import re
import socket
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import tictactable

from .baselines import Responses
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
    timed,
)
from .load import SECONDS, Run, Server, Walk, fetch, program, running, serving


def _responses(paths: list[str]) -> Responses:
    client = tictactable.create_app().test_client()
    return {path: (list(r.headers), r.text) for path in paths for r in [client.get(path)]}


def _classic_responses() -> Responses:
    return _responses([f"/move?board={board}" for board in classic_positions()])


def _ours() -> AbstractContextManager[Server]:
    return serving(*COMMAND, "serve", "--port", 0, "--workers", 1)


def _baseline(kind: str, responses: Responses) -> AbstractContextManager[Server]:
    file = scratch() / f"{kind}.json"
    file.write_text(json.dumps(responses))
    return serving(sys.executable, "-m", "benchmarks.baselines", kind, file)


def _walk(url: str, responses: Responses) -> Walk:
    return Walk(url, responses, [body for _, body in responses.values()])


def _against(work: str, ours: list[Run], theirs: list[Run], target: float) -> Line:
    rates = [(a.rate, b.rate) for a, b in zip(ours, theirs, strict=True)]
    return ratio(work, rates, "requests", target)


def _costs(game: str, server: Server, ours: list[Run], bare: list[Run]) -> Iterator[Line]:
    p99, least = (statistics.median(run.p99 for run in runs) for runs in (ours, bare))
    yield Line(f"p99 latency on {game}", f"{p99:.1f} ms", f"{least:.1f} ms for the bare function")
    memory = server.worker_memory()
    shared = f"and {memory['RssFile']:.0f} MB of files that workers share"
    yield Line(f"Memory of a worker on {game}", f"{memory['RssAnon']:.0f} MB", shared)


def get_3x3() -> Iterator[Line]:
    responses = _classic_responses()
    indexes = [f'{{"move":{index}}}\n' for index in [*range(9), "null"]]
    with _ours() as us, _baseline("bare", responses) as b, _baseline("flask", responses) as f:
        walks = _walk(us.url, responses), _walk(b.url, responses), Walk(f.url, responses, indexes)
        while walks[0].sent < len(responses):  # warms the cache
            walks[0].run()
        rounds = [[walk.run() for walk in walks] for _ in range(ROUNDS)]
        ours, bare, flask = map(list, zip(*rounds, strict=True))
        yield _against("GET /move on 3x3, against bare WSGI", ours, bare, 0.85)
        yield _against("GET /move on 3x3, against a plain Flask view", ours, flask, 1.4)
        yield from _costs("3x3", us, ours, bare)


def get_4x4() -> Iterator[Line]:
    process(*COMMAND, "build", "4x4")
    boards = random_positions("4x4", 16, 7_000 * SECONDS * ROUNDS)
    responses = _responses([f"/move?board={board}&game=4x4" for board in boards])
    with _ours() as us, _baseline("bare", responses) as baseline:
        walks = _walk(us.url, responses), _walk(baseline.url, responses)
        rounds = []
        for _ in range(ROUNDS):
            runs = [walk.run() for walk in walks]
            if walks[0].sent <= len(boards):  # past that, positions would repeat
                rounds.append(runs)
        ours, bare = map(list, zip(*rounds, strict=True))
        yield _against("GET /move on 4x4, never repeated, against bare", ours, bare, 0.35)
        yield from _costs("4x4", us, ours, bare)


def post() -> Iterator[Line]:
    boards = random.Random(1).choices(classic_positions(), k=10_000)
    moves = list(map(tictactable.best_move, boards))
    drawn = "\n---+---+---\n".join([" {} | {} | {} "] * 3)
    with _ours() as us:
        for name, items, right in (
            ("as text", boards, moves),
            ("drawn", [drawn.format(*board.replace(".", " ")) for board in boards], moves),
            ("unreadable", [f"{b},{n};" * 12 for n, b in enumerate(boards)], [None] * len(boards)),
        ):
            send = partial(fetch, us.url + "/analyze", json.dumps(items).encode())
            rates, bodies = zip(*(timed(1, send) for _ in range(ROUNDS)), strict=True)
            found = [each.get("move") for each in json.loads(bodies[-1])["results"]]
            check([move and move["index"] for move in found] == right, f"boards {name}")
            seconds = 1 / statistics.median(rates)
            work = f"POST /analyze, 10,000 boards, {name}"
            yield Line(work, f"{seconds:.2f} s, limit 2", met=seconds < 2)


def nginx() -> Iterator[Line]:
    responses = _classic_responses()
    with _ours() as first, _ours() as second, socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
        spare.close()
        places = {"8001": first.url, "8002": second.url, "8080": address}
        text = (Path(__file__).parents[1] / "docs" / "nginx.conf").read_text()
        text = re.sub(r"127.0.0.1:(\d+)", lambda at: places[at[1]].removeprefix("http://"), text)
        (scratch() / "nginx.conf").write_text(text)
        scratch().chmod(0o755)  # under root, nginx's workers are nobody
        with running(program("nginx"), "-p", scratch(), "-c", "nginx.conf", "-e", "errors.log"):
            time.sleep(1)
            walk, direct = _walk(f"http://{address}", responses), _walk(first.url, responses)
            while min(walk.sent, direct.sent) < len(responses):
                walk.run(), direct.run()
            rates = [(walk.run().rate, direct.run().rate) for _ in range(ROUNDS)]
            yield ratio("nginx, warm, against one replica", rates, "requests")

            health = Walk(walk.url, ["/health"], [_responses(["/health"])["/health"][1]])
            threading.Timer(SECONDS / 4, second.child.terminate).start()
            health.run(), health.run(), health.run()  # never cached, so each reaches a replica
            check(second.child.poll() == 0, "the replica did not stop")
            yield Line("Stopping a replica under load", "no request failed", f"of {health.sent:,}")
