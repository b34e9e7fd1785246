"""docs/nginx.conf, in front of real replicas."""

import json
import os
import re
import shutil
import signal
import socket
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

import tictactable
from support import ROOT, fetch, lacking, linux_only, run, serving, started, until
from traffic import connect, load, post, reply_on

pytestmark = [linux_only, pytest.mark.slow]

BOARD = "XX..O...."
ANSWER = tictactable.analyze(BOARD).to_dict()
BODY = json.dumps({"board": BOARD}).encode()
GET, POST = (f"/move?board={BOARD}", None, ANSWER), ("/move", BODY, ANSWER)


@contextmanager
def nginx_before(first, second):
    """The documented configuration, on free ports."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    nginx or lacking("nginx", "apt-get install nginx-light")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        url = f"http://127.0.0.1:{spare.getsockname()[1]}"
    urls = {"8001": first, "8002": second, "8080": url}
    text = (ROOT / "docs" / "nginx.conf").read_text()

    def is_up():
        with suppress(OSError):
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


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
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

        with load(url, [GET, POST]) as tally:
            tally.more(100)
            os.killpg(second.pid, stop)
            second.wait(30)
            tally.more(100)
        assert (tally.wrong, tally.failed) == ([], [])

        first.terminate()
        first.wait(30)
        assert fetch(url + GET[0]) == (200, ANSWER)  # from the cache alone
