"""What Windows gets, as far as another system can try it: waitress, and a file that is held."""

import errno
import json
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import fetch, invoke, started
from tictactable._web import server
from traffic import connect, post, reply_on

BODY = json.dumps(["XX..O...."]).encode()
WAITRESS = """
import socket, sys
from tictactable._web import incoming, server

incoming.STALL_SECONDS = 2
server.run_waitress(socket.socket(fileno=int(sys.argv[1])))
"""


@pytest.fixture(scope="module")
def url():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        descriptor = listener.fileno()
        with started("-c", WAITRESS, descriptor, command=[sys.executable], pass_fds=[descriptor]):
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.mark.slow
def test_waitress_holds_stalled_clients_and_then_lets_them_go(url):
    with ExitStack() as stack:
        slow, *stalled = (
            stack.enter_context(connect(url, post("/analyze", len(BODY)))) for _ in range(120)
        )
        stalled.append(stack.enter_context(connect(url, b"GET /mo")))
        assert fetch(url + "/health")[0] == 200
        slow.sendall(BODY)  # it was not dropped to make room
        assert reply_on(slow)[0] == 200
        assert {connection.recv(1) for connection in stalled} == {b""}


@pytest.mark.slow
def test_waitress_limits_a_body(url):
    assert fetch(url + "/analyze", BODY.ljust(2_000_000))[0] == 200
    assert fetch(url + "/analyze", BODY.ljust(2_000_001))[1]["error"]["code"] == "too_large"
    with connect(url, post("/analyze", 4_000_000)) as connection:
        assert connection.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("option", ["--server=granian", "--access-log=-"])
def test_what_waitress_lacks_is_refused(monkeypatch, option):
    monkeypatch.setattr(server, "sys", SimpleNamespace(platform="win32"))
    result = invoke("serve", "--port=0", option)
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
