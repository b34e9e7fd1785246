"""Real processes under slow clients, signals and rebuilds. Builds' faults are in test_building."""

import json
import os
import select
import shutil
import signal
import socket
import struct
import subprocess
import time
from contextlib import ExitStack, suppress
from functools import partial
from http.client import HTTPResponse, IncompleteRead
from itertools import permutations

import psutil
import pytest

import tictactable
from support import STOP_SIGNALS, fetch, is_writing, linux_only, serving, started, until
from tictactable._atomic import atomic_write
from tictactable._games import read_game
from tictactable._table import format1, table_header
from traffic import connect, load, patched, post, reply_on, workers_of

pytestmark = [linux_only, pytest.mark.slow]

BOARD = "XX..O...."
ANSWER = tictactable.analyze(BOARD).to_dict()
BODY = json.dumps({"board": BOARD}).encode()
GET, POST = (f"/move?board={BOARD}", None, ANSWER), ("/move", BODY, ANSWER)
HALF_A_HEAD, HALF_A_BODY = b"GET /move?bo", post("/move", len(BODY)) + BODY[:5]


def is_quiet(connection):
    return not select.select([connection], [], [], 0)[0]


def test_stalled_clients_hold_nobody_up(each_server):
    with ExitStack() as stack:
        in_body = [stack.enter_context(connect(each_server, HALF_A_BODY)) for _ in range(100)]
        for _ in range(100):
            stack.enter_context(connect(each_server, HALF_A_HEAD))
        assert fetch(each_server + "/move", BODY) == (200, ANSWER)

        for connection in in_body:  # they were only slow, and none was dropped to make room
            connection.sendall(BODY[5:])
            assert reply_on(connection) == (200, ANSWER)


def test_a_stalled_head_is_let_go(each_server):
    with connect(each_server, HALF_A_HEAD) as connection:
        connection.settimeout(10)
        assert connection.recv(1) == b""


@pytest.fixture(scope="module")
def impatient(server_name):
    with serving("--server", server_name, command=patched("limits.STALL_SECONDS = 1")) as server:
        yield server
        server.terminate()
        assert server.communicate(timeout=60)[1] == ""


def test_a_stalled_body_is_let_go(impatient):
    with connect(impatient.url, HALF_A_BODY) as connection:
        status, found = reply_on(connection)
        assert (status, found["error"]["code"]) == (400, "bad_parameter")
        assert "broke off" in found["error"]["message"]
        assert connection.recv(1) == b""


def test_a_slow_body_is_waited_for(impatient):
    with connect(impatient.url, post("/move", len(BODY))) as connection:
        for at in range(0, len(BODY), 2):  # for longer than the wait for headers
            time.sleep(0.25)
            connection.sendall(BODY[at : at + 2])
        assert reply_on(connection) == (200, ANSWER)


def test_a_client_that_never_reads_is_let_go_and_a_slow_reader_is_not(impatient):
    def is_served(connection):
        sockets = psutil.Process(*workers_of(impatient)).net_connections()
        return connection.getsockname() in [each.raddr for each in sockets]

    body = json.dumps(["." * 9] * 10_000).encode()
    request = post("/analyze", len(body)) + body
    with connect(impatient.url, request) as deaf, connect(impatient.url, request) as slow:
        with HTTPResponse(slow) as response:
            response.begin()
            assert is_served(slow)
            start = [time.sleep(0.05) or response.read(20_000) for _ in range(50)]
            assert len(json.loads(b"".join(start) + response.read())["results"]) == 10_000
        until(lambda: not is_served(deaf))
        with pytest.raises((ConnectionError, IncompleteRead)):
            reply_on(deaf)


def test_clients_that_leave_in_mid_body_free_their_places(each_server):
    for _ in range(100):
        connect(each_server, HALF_A_BODY).close()
    assert fetch(each_server + "/move", BODY) == (200, ANSWER)


def test_more_batches_than_threads_take_turns_with_other_requests(server_name):
    body = json.dumps([{"board": "." * 9, "seed": n} for n in range(4_000)]).encode()
    request = post("/analyze", len(body)) + body
    with (
        serving("--server", server_name, "--threads", 1) as server,
        connect(server.url, request) as first,
        connect(server.url, request) as second,
    ):
        for _ in range(10):  # the first might overtake the batches' bodies
            assert fetch(server.url + "/move", BODY) == (200, ANSWER)
        assert fetch(server.url + GET[0]) == (200, ANSWER)
        assert is_quiet(first)
        assert is_quiet(second)
        assert [len(reply_on(each)[1]["results"]) for each in (first, second)] == [4_000] * 2


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def test_batches_whose_clients_have_left_are_not_worked_out(server_name):
    def seconds_of_work():
        assert fetch(server.url + "/analyze", b"[]".ljust(2_000))[0] == 200  # it queues behind them
        return psutil.Process(*workers_of(server)).cpu_times().user

    body = json.dumps([{"board": "." * 9, "seed": n} for n in range(5_000)]).encode()
    with serving("--server", server_name, "--threads", 1) as server:
        start = seconds_of_work()
        assert fetch(server.url + "/analyze", body)[0] == 200
        one = seconds_of_work() - start
        clients = [connect(server.url, post("/analyze", len(body)) + body) for _ in range(30)]
        assert fetch(server.url + "/health")[0] == 200
        for client in clients:
            reset(client)
        assert seconds_of_work() - start < 15 * one


def test_a_request_keeps_its_place_after_its_client_has_left():
    slow = "import time, tictactable._web.routes as r; r.check_tables = lambda _: time.sleep(0.3)"
    command = patched(f"limits.fitting_connections = lambda: 1; {slow}")
    with serving("--access-log", "-", command=command) as server:
        connection = connect(server.url, b"GET /health?left HTTP/1.1\r\n\r\n")
        time.sleep(0.1)
        reset(connection)
        assert fetch(server.url + GET[0]) == (200, ANSWER)
        server.terminate()
        assert GET[0] in server.stdout.readlines()[-1]


def test_a_client_that_never_pauses_takes_turns_too(tmp_path, server_name):
    log = tmp_path / "access.log"
    eager = b"GET /health?eager HTTP/1.1\r\nHost: test\r\n\r\n" * 1_000
    with (
        serving("--server", server_name, "--access-log", log) as server,
        connect(server.url, eager + b"GET /no HTTP/1.0\r\n\r\n") as connection,
        connect(server.url, b"GET /health?other HTTP/1.0\r\n\r\n") as other,
        connection.makefile("rb") as replies,
    ):
        assert replies.read().count(b" 200 OK") == 1_000
        assert reply_on(other)[0] == 200
    assert "?eager" in log.read_text().partition("?other")[2]


def test_a_worker_killed_under_load_is_replaced(server_name):
    with serving("--server", server_name) as server, load(server.url, [GET, POST]) as tally:
        tally.more(50)
        [worker] = workers_of(server)
        os.kill(worker, signal.SIGKILL)
        until(lambda: workers_of(server) - {worker})
        tally.more(50)
    assert tally.wrong == []
    if server_name == "gunicorn":  # Granian also refuses connections until the new worker listens
        assert len(tally.failed) <= 4  # those that the worker held


def is_closed(url):
    with suppress(ConnectionError), connect(url):
        return False
    return True


def test_workers_do_not_outlive_a_killed_server(server_name):
    with serving("--server", server_name, workers=2) as server:
        server.kill()
        until(lambda: is_closed(server.url))


def test_sigterm_finishes_the_requests_in_flight(server_name):
    body = json.dumps([BOARD] * 2_000).encode()
    with (
        serving("--server", server_name) as server,
        connect(server.url, post("/analyze", len(body))) as connection,
    ):
        assert fetch(server.url + "/health")[0] == 200  # so the worker has taken the first one up
        server.terminate()
        until(lambda: is_closed(server.url))
        connection.sendall(body)
        assert reply_on(connection) == (200, {"results": [ANSWER] * 2_000})
        assert server.wait(30) == 0


@pytest.mark.parametrize(("game", "cells"), [("3x4", 12), ("4x4", 16)], ids=["small", "large"])
def test_a_table_rebuilt_while_serving_gives_no_wrong_answer(
    built, tmp_path, server_name, game, cells
):
    shutil.copy(built(game), tmp_path)
    questions = []
    for x, o in permutations(range(cells), 2):
        board = "".join({x: "X", o: "O"}.get(at, ".") for at in range(cells))
        answer = tictactable.analyze(board, game=game).to_dict()
        questions.append(("/move", json.dumps({"board": board, "game": game}).encode(), answer))
    with (
        serving("--server", server_name, data=tmp_path) as server,
        load(server.url, questions, clients=2) as tally,
    ):
        tally.more(5)
        with started("build", game, data=tmp_path) as build:
            server.send_signal(signal.SIGHUP)  # a new worker opens the table during the build
            assert build.wait(120) == 0
        tally.more(len(questions))
    assert tally.wrong == []
    # Granian's old worker closes a connection that has yet to send its request.
    assert len(tally.failed) <= {"gunicorn": 0, "granian": 2}[server_name]


def test_sighup_opens_a_table_that_differs(built, tmp_path, server_name):
    def best_moves():
        return fetch(f"{server.url}/move?game=3x4&board={board}")[1]["best_moves"]

    board, game = "XX..OO......", read_game("3x4")
    old, new = built("3x4"), built("3x4-misere")
    before, after = (
        tictactable.analyze(board, game=name).to_dict()["best_moves"]
        for name in ("3x4", "3x4-misere")
    )
    assert before != after
    slots = new.read_bytes()[table_header.HEADER_BYTES : format1.slots_end(game)]
    shutil.copy(old, tmp_path)
    with serving("--server", server_name, data=tmp_path) as server:
        assert best_moves() == before
        # This writes a sound file that has the other game's values.
        with atomic_write(tmp_path / old.name) as file:
            file.writelines(format1.encode(game, [slots]))
        assert best_moves() == before
        workers = workers_of(server)
        server.send_signal(signal.SIGHUP)
        until(lambda: not workers & workers_of(server))
        assert best_moves() == after


@pytest.mark.parametrize("stop", STOP_SIGNALS)
def test_a_killed_batch_leaves_the_old_output_and_nothing_else(tmp_path, stop):
    (output := tmp_path / "out.csv").write_text("old")
    with started("analyze", "-", "--output", output, stdin=subprocess.PIPE) as batch:
        batch.stdin.write(f"{BOARD}\n" * 150_000)  # and the pipe stays open
        batch.stdin.flush()
        until(lambda: is_writing(batch, tmp_path))
        batch.send_signal(stop)
        assert batch.wait(30) in (128 + stop, -stop)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_clients_past_the_limit_on_connections_wait_their_turn(server_name):
    with serving(
        "--server", server_name, command=patched("limits.fitting_connections = lambda: 40")
    ) as server:
        with ExitStack() as stack:
            first, *_ = [stack.enter_context(connect(server.url, HALF_A_BODY)) for _ in range(40)]
            waiting = connect(server.url, HALF_A_BODY + BODY[5:])
            first.sendall(BODY[5:])
            assert reply_on(first) == (200, ANSWER)
            time.sleep(0.3)
            assert is_quiet(waiting)
        with waiting:
            assert reply_on(waiting) == (200, ANSWER)


def test_sigterm_answers_a_request_that_has_yet_to_arrive():
    with serving() as server, connect(server.url) as connection:
        assert fetch(server.url + "/health")[0] == 200  # so the worker has taken the first one up
        server.terminate()
        until(lambda: is_closed(server.url))
        connection.sendall(HALF_A_BODY + BODY[5:])
        assert reply_on(connection) == (200, ANSWER)
        assert server.wait(30) == 0


@pytest.mark.parametrize("hard_limit", [256, 2_000], ids=["fixed", "may be raised"])
def test_more_clients_than_open_files_are_all_answered(server_name, hard_limit):
    import resource

    limit = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (256, hard_limit))
    request = f"GET {GET[0]} HTTP/1.1\r\nHost: test\r\n".encode()
    with serving("--server", server_name, preexec_fn=limit) as server, ExitStack() as stack:
        clients = [stack.enter_context(connect(server.url, request)) for _ in range(400)]
        if hard_limit > 400:  # then all are held at once, and one more need not wait
            assert fetch(server.url + GET[0]) == (200, ANSWER)
        for client in clients:
            client.sendall(b"Connection: close\r\n\r\n")
        for client in clients:
            with client:
                assert reply_on(client) == (200, ANSWER)
        server.terminate()
        assert server.communicate(timeout=60)[1] == ""
