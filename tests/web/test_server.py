"""The real server, over a socket."""

import os
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from support import fetch, refusal, run, serving, started

pytestmark = pytest.mark.slow

MOVE = "/move?board=XX..O...."


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_serve_answers_and_stops_cleanly(stop):
    with serving(start_new_session=True) as server:
        assert fetch(server.url + MOVE)[1]["move"]["index"] == 2
        os.killpg(server.pid, stop)  # a terminal signals the workers too
        assert server.communicate(timeout=30) == ("", "")
        assert server.returncode == 0


def test_a_port_in_use_is_one_line(server):
    assert "in use" in refusal(run("serve", "--port", server.rpartition(":")[2]))


@pytest.mark.parametrize(
    "launch",
    [
        ["-m", "gunicorn", "--no-control-socket", "--bind=fd://{}", "tictactable:create_app()"],
        [
            "-c",
            "import socket; from tictactable._web.server import run_waitress;"
            "run_waitress(socket.socket(fileno={}))",
        ],
    ],
    ids=["gunicorn", "waitress"],
)
def test_other_ways_to_serve(launch):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        arguments = [word.format(listener.fileno()) for word in launch]
        with started(*arguments, command=[sys.executable], pass_fds=[listener.fileno()]):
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


def test_the_access_log_goes_where_it_is_sent(tmp_path):
    with serving("--access-log", "-") as server:
        fetch(server.url + MOVE)
        server.terminate()
        assert f'"GET {MOVE} HTTP/1.1" 200' in server.communicate(timeout=30)[0]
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
