"""`GET /move` against the least that a server can do, against other stacks, and behind nginx."""

import json
import random
import re
import socket
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from pathlib import Path
from typing import Any
from wsgiref.types import WSGIApplication

from werkzeug.test import EnvironBuilder

import tictactable
from tictactable._web.front import MAX_ENTRIES

from .baselines import Responses, flask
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
from .load import SECONDS, Run, Server, Walk, fetch, latency_while, program, running, serving

SERVERS = ("gunicorn", "granian")


def _responses(paths: list[str]) -> Responses:
    client = tictactable.create_app().test_client()
    return {path: (list(r.headers), r.text) for path in paths for r in [client.get(path)]}


def _classic_responses() -> Responses:
    return _responses([f"/move?board={board}" for board in classic_positions()])


def _ours(server: str = "gunicorn") -> AbstractContextManager[Server]:
    return serving(*COMMAND, "serve", "--port", 0, "--workers", 1, "--server", server)


def _baseline(kind: str, responses: Responses) -> AbstractContextManager[Server]:
    file = scratch() / f"{kind}.json"
    file.write_text(json.dumps(responses))
    if kind in ("http", "express"):
        return serving(program("node"), Path(__file__).with_name("rival.mjs"), kind, file)
    return serving(sys.executable, "-m", "benchmarks.baselines", kind, file)


def _walk(url: str, responses: Responses) -> Walk:
    return Walk(url, responses, [body for _, body in responses.values()])


def _flasks_walk(url: str, responses: Responses) -> Walk:
    return Walk(url, responses, [f'{{"move":{index}}}\n' for index in [*range(16), "null"]])


def _in_turns(walks: dict[str, Walk], connections: int = 16) -> dict[str, list[Run]]:
    rounds = [{name: walk.run(connections) for name, walk in walks.items()} for _ in range(ROUNDS)]
    return {name: [runs[name] for runs in rounds] for name in walks}


def _against(work: str, ours: list[Run], theirs: list[Run], target: float = 0) -> Line:
    rates = [(a.rate, b.rate) for a, b in zip(ours, theirs, strict=True)]
    return ratio(work, rates, "requests", target)


def _costs(game: str, server: Server, runs: dict[str, list[Run]]) -> Iterator[Line]:
    for name, each in runs.items():
        p99 = statistics.median(run.p99 for run in each)
        yield Line(f"p99 latency on {game}: {name}", f"{p99:.1f} ms")
    memory = server.worker_memory()
    shared = f"and {memory['RssFile']:.0f} MB of files that workers share"
    yield Line(f"Memory of a gunicorn worker on {game}", f"{memory['RssAnon']:.0f} MB", shared)


def get_3x3() -> Iterator[Line]:
    """Answers from the cache."""
    responses = _classic_responses()
    with ExitStack() as stack:
        servers = {name: stack.enter_context(_ours(name)) for name in SERVERS}
        for kind in ("bare", "http", "express", "fastapi"):
            servers[kind] = stack.enter_context(_baseline(kind, responses))
        walks = {name: _walk(server.url, responses) for name, server in servers.items()}
        for walk in walks.values():
            while walk.sent < len(responses):  # warms our cache, and Node's compiler
                walk.run()
        runs = _in_turns(walks)
        for ours, theirs, target in (
            ("gunicorn", "bare", 0.85),
            ("gunicorn", "http", 0),
            ("gunicorn", "express", 2.8),
            ("gunicorn", "fastapi", 2.8),
            ("granian", "http", 1),
            ("granian", "express", 5),
            ("granian", "fastapi", 5),
        ):
            yield _against(f"3x3: {ours} against {theirs}", runs[ours], runs[theirs], target)
        yield from _costs("3x3", servers["gunicorn"], runs)
        crowded = _in_turns({name: walks[name] for name in (*SERVERS, "http")}, 64)
        for ours in SERVERS:
            yield _against(
                f"3x3, 64 connections: {ours} against http", crowded[ours], crowded["http"]
            )


def busy() -> Iterator[Line]:
    """Answers from the cache, while the same worker answers one full batch after another."""
    responses = _classic_responses()
    batch = json.dumps([{"board": "." * 9, "seed": seed} for seed in range(10_000)]).encode()
    for name in SERVERS:
        with _ours(name) as server:
            walk = _walk(server.url, responses)
            while walk.sent < len(responses):
                walk.run()
            yield latency_while(
                f"{name}, full batches", walk, partial(fetch, walk.url + "/analyze", batch)
            )


def get_4x4() -> Iterator[Line]:
    """Answers that are worked out: a board comes again only long after the cache has dropped it."""
    process(*COMMAND, "build", "4x4")
    boards = random_positions("4x4", 16, 5 * MAX_ENTRIES)
    responses = _responses([f"/move?board={board}&game=4x4" for board in boards])
    with ExitStack() as stack:
        servers = {name: stack.enter_context(_ours(name)) for name in SERVERS}
        walks = {name: _walk(server.url, responses) for name, server in servers.items()}
        plain = stack.enter_context(_baseline("flask", responses))
        runs = _in_turns(walks | {"flask": _flasks_walk(plain.url, responses)})
        yield _against("4x4: gunicorn against flask", runs["gunicorn"], runs["flask"], 0.75)
        yield _against("4x4: granian against flask", runs["granian"], runs["flask"])
        yield from _costs("4x4", servers["gunicorn"], runs)


def uncached() -> Iterator[Line]:
    """The processor time of a new 4x4 board against a plain Flask view, with no server."""
    process(*COMMAND, "build", "4x4")
    boards = random_positions("4x4", 16, 5 * MAX_ENTRIES)
    responses = _responses([f"/move?board={board}&game=4x4" for board in boards])
    queries = [path.partition("?")[2] for path in responses]
    environ = EnvironBuilder("/move").get_environ()
    ours, theirs = tictactable.create_app(), flask(responses)

    def cost(app: WSGIApplication, some: list[str]) -> float:
        start_response: Any = lambda status, _: check(status == "200 OK", status)  # noqa: E731
        start = time.process_time()
        for query in some:
            b"".join(app(environ | {"QUERY_STRING": query}, start_response))
        return (time.process_time() - start) / len(some) * 1e6

    cost(ours, queries)  # reads the table, and fills the caches that a long run has full
    parts = [queries[at : at + 500] for at in range(0, len(queries), 500)]
    costs = [(cost(ours, part), cost(theirs, part)) for part in parts]
    found = statistics.median(a / b for a, b in costs)
    detail = "{:.0f} µs against {:.0f}".format(*map(statistics.median, zip(*costs, strict=True)))
    yield Line("4x4, in process: cost against flask", f"{found:.2f}x, limit 2x", detail, found <= 2)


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
