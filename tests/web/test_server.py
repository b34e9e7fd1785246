"""The real server, over a socket."""

import os
import re
import signal
import socket
import sys
from contextlib import closing, suppress
from datetime import datetime
from http.client import HTTPConnection
from pathlib import Path

import pytest

from support import fetch, refusal, run, serving, started, until
from tictactable._web.limits import GRACE_SECONDS
from traffic import connect, post, reply_on

pytestmark = pytest.mark.slow

MOVE = "/move?board=XX..O...."


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_answers_and_stops_cleanly(stop, server_name):
    with serving("--server", server_name, start_new_session=True) as server:
        assert fetch(server.url + MOVE)[1]["move"]["index"] == 2
        os.killpg(server.pid, stop)  # a terminal signals the workers too
        assert server.communicate(timeout=GRACE_SECONDS - 1) == ("", "")
        assert server.returncode == 0


@pytest.mark.parametrize("signal_to", [os.kill, os.killpg], ids=["master", "terminal"])
def test_ctrl_c_does_not_wait_for_a_stalled_client(signal_to):
    with serving(start_new_session=True) as server, connect(server.url, post("/move", 9)):
        assert fetch(server.url + MOVE)[0] == 200
        signal_to(server.pid, signal.SIGINT)
        assert server.communicate(timeout=GRACE_SECONDS - 1) == ("", "")
        assert server.returncode == 0


def test_a_port_in_use_is_one_line(each_server, server_name):
    port = each_server.rpartition(":")[2]
    assert "in use" in refusal(run("serve", "--server", server_name, "--port", port))


def test_granian_without_its_extra_is_one_line():
    hidden = "import sys; sys.modules['granian'] = None; import tictactable._cli as c; c.main()"
    result = run("serve", "--server", "granian", command=[sys.executable, "-c", hidden])
    assert "tictactable[fast]" in refusal(result)


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("GET", MOVE, None),
        ("HEAD", MOVE, None),
        ("OPTIONS", "/move", None),
        ("GET", "/move?board=%E2%9D%8C%E2%AD%95.......", None),
        ("GET", "/move?board=XOX", None),
        ("GET", "/caf%C3%A9", None),
        ("GET", "/", None),
        ("PUT", "/move", b"{}"),
        ("POST", "/move", b""),
        ("POST", "/analyze", b'["XX..O....", "XOX"]'),
    ],
)
def test_a_server_passes_on_what_the_app_says(each_server, client, method, path, body):
    etag = client.get(path).headers.get("ETag")
    for headers in [{}, {"If-None-Match": etag or "*"}]:
        # Granian may close a connection whose body the app did not read.
        with closing(HTTPConnection(each_server.removeprefix("http://"), timeout=60)) as connection:
            expected = client.open(path, method=method, data=body, headers=headers)
            connection.request(method, path, body, headers)
            found = connection.getresponse()
            assert (found.status, found.read()) == (expected.status_code, expected.data)
            for name, value in expected.headers:
                assert set(found.headers[name].split(", ")) == set(value.split(", "))


def test_the_app_runs_under_a_gunicorn_of_ones_own():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        options = ["--no-control-socket", f"--bind=fd://{listener.fileno()}"]
        command = [sys.executable, "-m", "gunicorn", *options]
        with started("tictactable:create_app()", command=command, pass_fds=[listener.fileno()]):
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            assert fetch(url + MOVE)[1]["move"]["index"] == 2


def test_the_service_keeps_to_its_openapi_document(server, tmp_path):
    (tmp_path / "schemathesis.toml").write_text(
        "[checks.negative_data_rejection]\nexpected-statuses = [400, 404, 405, 413]\n"
    )
    result = run(
        "run",
        server + "/openapi.json",
        "--seed=1",
        "--max-examples=25",
        "--phases=examples,coverage,fuzzing",
        "--checks=all",
        # No schema can say which strings are boards that a game reaches.
        "--exclude-checks=positive_data_acceptance",
        command=[Path(sys.executable).with_name("schemathesis")],
        cwd=tmp_path,
    )
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_access_log_has_a_line_for_each_request(server_name, client):
    with serving("--server", server_name, "--access-log", "-") as server:
        headers = 'Referer: here\r\nUser-Agent: a "b"\r\nAuthorization: Basic bQplOnNlY3JldA=='
        for _ in range(2):  # the second comes from the cache
            with connect(server.url, f"GET {MOVE} HTTP/1.1\r\n{headers}\r\n\r\n".encode()) as sent:
                assert reply_on(sent)[0] == 200
        fetch(server.url + "/two%0Alines%22")
        _health, *moves, missing = [server.stdout.readline() for _ in range(4)]
        server.terminate()
        assert server.stdout.read() == ""
    size = len(client.get(MOVE).data)
    for line in moves:
        who, when, what = re.split(r" \[|\] ", line)
        assert who == r"127.0.0.1 - m\ne"
        assert datetime.strptime(when, "%d/%b/%Y:%H:%M:%S %z")
        assert what == f'"GET {MOVE} HTTP/1.1" 200 {size} "here" "a \\"b\\""\n'
    assert '"GET /two%0Alines%22 HTTP/1.1" 404' in missing


def test_the_access_log_can_be_rotated(tmp_path, server_name):
    def is_logged():
        assert fetch(server.url + MOVE)[0] == 200
        return log.exists() and MOVE in log.read_text()

    log = tmp_path / "access.log"
    with serving("--server", server_name, "--access-log", log) as server:
        log.rename(tmp_path / "old.log")
        server.send_signal(signal.SIGUSR1)
        until(is_logged)
        assert server.poll() is None


def test_trouble_with_the_access_log_costs_no_answer_and_no_line(tmp_path):
    (folder := tmp_path / "logs").mkdir()
    with serving("--access-log", folder / "log") as server:
        folder.rename(tmp_path / "moved")
        assert fetch(server.url + MOVE)[0] == 200
        assert f'"GET {MOVE} HTTP/1.1" 200' in server.stderr.readline()
        folder.mkdir()
        request = f"GET {MOVE} HTTP/1.1\r\nAuthorization: Basic é\r\n\r\n".encode()
        with connect(server.url, request) as connection:
            assert reply_on(connection)[0] == 200
    assert (folder / "log").read_text().count(MOVE) == 1


def test_an_access_log_that_cannot_be_written_is_one_line(tmp_path):
    assert "No such file" in refusal(run("serve", "--access-log", tmp_path / "no" / "log"))


def is_free(address):
    with suppress(OSError), socket.create_server(address):
        return True
    return False


def test_port_in_the_environment_opens_no_other_socket(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = spare.getsockname()
    monkeypatch.setenv("PORT", str(address[1]))  # gunicorn's default is to listen there
    with serving():
        assert is_free(address)
