"""docs/nginx.conf, in front of real replicas."""

import json
import os
import re
import shutil
import signal
import socket
import tempfile
import time
from contextlib import contextmanager, suppress
from http.client import IncompleteRead
from pathlib import Path

import pytest

import tictactable
from support import OPENER, ROOT, fetch, flipped, lacking, linux_only, run, serving, started, until
from traffic import connect, load, post, reply_on

pytestmark = [linux_only, pytest.mark.slow]

CLIENTS = 4
BOARD = "XX..O...."
ANSWER = tictactable.analyze(BOARD).to_dict()
BODY = json.dumps({"board": BOARD}).encode()
GET, POST = (f"/move?board={BOARD}", None, ANSWER), ("/move", BODY, ANSWER)


@contextmanager
def nginx_before(first, second, timeouts=()):
    """The documented configuration, on free ports. `timeouts` pairs old ones with shorter ones."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    nginx or lacking("nginx", "apt-get install nginx-light")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        url = f"http://127.0.0.1:{spare.getsockname()[1]}"
    urls = {"8001": first, "8002": second, "8080": url}
    text = (ROOT / "docs" / "nginx.conf").read_text()
    for old, new in timeouts:
        assert f"_timeout {old};" in text
        text = text.replace(f"_timeout {old};", f"_timeout {new};")

    def is_up():
        with suppress(OSError, ValueError):
            return fetch(url + "/health")

    with tempfile.TemporaryDirectory() as prefix:
        Path(prefix).chmod(0o755)  # under root, nginx's workers are nobody
        Path(prefix, "nginx.conf").write_text(
            re.sub(r"127.0.0.1:(\d+)", lambda at: urls[at[1]].removeprefix("http://"), text)
        )
        options = ["-p", prefix, "-c", "nginx.conf", "-e", "errors.log"]
        assert run("-t", *options, command=[nginx]).returncode == 0
        with started(*options, command=[nginx]):
            until(is_up)
            yield url


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_nginx_hides_a_stopped_replica_and_keeps_only_what_it_may(stop):
    unseeded = "/move?board=.........&level=random"
    with (
        serving() as first,
        serving(start_new_session=True) as second,
        nginx_before(first.url, second.url) as url,
    ):
        assert len({fetch(url + unseeded)[1]["move"]["index"] for _ in range(30)}) > 1
        too_large = post("/move", 2_000_001)
        with connect(url, too_large) as proxied, connect(first.url, too_large) as direct:
            assert reply_on(proxied) == reply_on(direct)

        with load(url, [GET, POST], CLIENTS) as tally:
            tally.more(100)
            os.killpg(second.pid, signal.Signals[stop])
            second.wait(30)
            tally.more(100)
        # nginx cannot try again once it has passed on a head, and a kill may come just after one.
        cut_short = [error for error in tally.failed if isinstance(error, IncompleteRead)]
        assert (tally.wrong, tally.failed) == ([], cut_short)
        assert len(cut_short) <= (CLIENTS if stop == "SIGKILL" else 0)

        first.terminate()
        first.wait(30)
        assert fetch(url + GET[0]) == (200, ANSWER)  # from the cache alone
        with OPENER.open(url + GET[0], timeout=10) as cached:
            assert cached.headers["X-Cache"] == "HIT"


@pytest.fixture(scope="module")
def replicas():
    with serving(start_new_session=True) as first, serving(start_new_session=True) as second:
        yield first, second


@contextmanager
def hanging(replica):
    os.killpg(replica.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.killpg(replica.pid, signal.SIGCONT)


def longest_wait(url, body, answer):
    """Of two requests in a row, so that each replica is tried first by one."""
    waits = []
    for _ in range(2):
        began = time.monotonic()
        assert fetch(url, body) == (200, answer)
        waits.append(time.monotonic() - began)
    return max(waits)


def test_nginx_hides_a_damaged_table_while_one_replica_has_it_whole(built, server, tmp_path):
    table = built("3x4")
    question = {"game": "3x4", "moves": [5]}
    answer = tictactable.analyze(**question).to_dict()
    body = json.dumps(question).encode()
    with serving(data=tmp_path) as damaged:  # with the damage there, it would not start
        (tmp_path / table.name).write_bytes(flipped(table.read_bytes(), 20))
        status, refusal = fetch(damaged.url + "/move", body)
        assert (status, refusal["error"]["code"]) == (503, "bad_table")
        with nginx_before(damaged.url, server) as url:
            for path, sent, expected in [
                ("/move?game=3x4&moves=5&_={}", None, answer),
                ("/move", body, answer),
                ("/analyze?game=3x4", b"[%s]" % body, {"results": [answer]}),
            ]:
                for turn in range(4):
                    assert fetch(url + path.format(turn), sent) == (200, expected)
        with nginx_before(damaged.url, damaged.url) as url:
            assert fetch(url + "/move", body) == (503, refusal)


def test_nginx_gives_up_on_a_replica_that_hangs(replicas):
    first, second = replicas
    with nginx_before(first.url, second.url) as url, hanging(second):
        assert 4 < longest_wait(url + "/move", BODY, ANSWER) < 20


def test_nginx_takes_a_full_body_from_a_replica_that_hangs_to_the_other(replicas):
    first, second = replicas
    body = json.dumps([BOARD]).encode().ljust(2_000_000)
    with nginx_before(first.url, second.url, [("5s", "2s"), ("30s", "2s")]) as url, hanging(second):
        assert 1 < longest_wait(url + "/analyze", body, {"results": [ANSWER]}) < 20


def test_nginx_gives_a_full_batch_more_time_than_a_move(replicas):
    first, second = replicas
    body = json.dumps([BOARD] * 10_000).encode()
    with nginx_before(first.url, second.url, [("5s", "500ms")]) as url, connect(url) as batch:
        with hanging(first), hanging(second):
            batch.sendall(post("/analyze", len(body)) + body)
            with connect(url, post("/move", len(BODY)) + BODY) as move:
                assert b" 504 " in move.recv(100)
            time.sleep(0.2)
        assert reply_on(batch) == (200, {"results": [ANSWER] * 10_000})
