"""What Windows gets, as far as another system can try it: uvicorn alone, and a held file."""

import errno
import json
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import fetch, invoke, serving
from tictactable._web import server
from traffic import connect, post, reply_on

BODY = json.dumps(["XX..O...."]).encode()
AS_ON_WINDOWS = """
import asyncio, sys, types
sys.modules.update(gunicorn=None, uvloop=types.SimpleNamespace(Loop=asyncio.SelectorEventLoop))
from tictactable import _cli
from tictactable._web import limits, server

limits.sys = server.sys = types.SimpleNamespace(platform="win32")
_cli.main()
"""


@pytest.mark.slow
def test_uvicorn_alone_holds_slow_clients_logs_and_stops_cleanly():
    with serving("--access-log", "-", command=[sys.executable, "-c", AS_ON_WINDOWS]) as process:
        url = process.url
        with ExitStack() as stack:
            slow = [
                stack.enter_context(connect(url, post("/analyze", len(BODY)))) for _ in range(99)
            ]
            stalled = stack.enter_context(connect(url, b"GET /mo"))
            assert fetch(url + "/analyze", BODY.ljust(2_000_000))[0] == 200
            assert fetch(url + "/analyze", BODY.ljust(2_000_001))[1]["error"]["code"] == "too_large"
            assert stalled.recv(1) == b""
            for connection in slow:
                connection.sendall(BODY)
                assert reply_on(connection)[0] == 200
        process.send_signal(signal.SIGINT)
        log, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (0, "")
    assert log.count('"POST /analyze HTTP/1.1" 200') == 100


def test_granian_is_refused(monkeypatch):
    monkeypatch.setattr(server, "sys", SimpleNamespace(platform="win32"))
    result = invoke("serve", "--port=0", "--server=granian")
    assert result.exit_code == 2
    assert result.stderr.startswith("Error: On Windows")


@pytest.mark.parametrize("code", [5, 32, 1224])
def test_a_build_that_cannot_replace_an_open_table_says_what_to_stop(monkeypatch, tmp_path, code):
    def refuse(draft, path):
        error = PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(path))
        error.winerror = code
        raise error

    (table := tmp_path / "3x3.table").write_text("old")
    monkeypatch.setenv("TICTACTABLE_DATA", str(tmp_path))
    monkeypatch.setattr(Path, "replace", refuse)
    result = invoke("build", "3x3")
    assert result.exit_code == 2
    assert str(table) in result.stderr
    assert "Stop what uses it, such as tictactable serve" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
