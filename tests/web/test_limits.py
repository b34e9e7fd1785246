"""The service's limits in docs/reference/limits.md, tried with little memory and processor time."""

import gzip
import json
import socket
import zlib
from contextlib import suppress

import pytest

from capping import capped
from support import COMMAND, fetch, linux_only, serving
from traffic import connect, post, reply_on

pytestmark = [linux_only, pytest.mark.slow]

BOARD = "XX..O...."


@pytest.fixture(scope="module")
def url(server_name):
    # The cap counts addresses, and glibc would reserve 64 MB of them for each thread.
    command = ["env", "MALLOC_ARENA_MAX=1", *COMMAND]
    with serving("--server", server_name, command=command, preexec_fn=capped) as server:
        yield server.url


@pytest.mark.parametrize(
    ("at", "past", "code", "tells"),
    [
        ({"board": BOARD + " " * 1_991}, {"board": BOARD + " " * 1_992}, "bad_board", "2,000"),
        ({"board": [[[[BOARD]]]]}, {"board": [[[[[BOARD]]]]]}, "bad_board", "4 lists"),
        ({"board": f"[[[[{BOARD}]]]]"}, {"board": f"[[[[[{BOARD}]]]]]"}, "bad_board", "is not X"),
        ({"board": list(BOARD)}, {"board": [0] * 600_000}, "bad_board", "600,000 items"),
        ({"seed": 2**53 - 1}, {"seed": 2**53}, "bad_parameter", "9007199254740991"),
        ({"marks": "X,O,."}, {"marks": "X,O," + "." * 1_900_000}, "bad_parameter", "200 char"),
        ({"seed": "1".rjust(200)}, {"seed": "1".rjust(201)}, "bad_parameter", "200 char"),
    ],
    ids=["length", "lists", "brackets", "items", "seed", "marks", "padding"],
)
def test_a_question(url, at, past, code, tells):
    def ask(question):
        return fetch(url + "/move", json.dumps({"board": BOARD, **question}).encode())[1]

    assert ask(at)["board"] == BOARD
    error = ask(past)["error"]
    assert error["code"] == code
    assert tells in error["message"]
    assert len(error["message"]) < 300


def test_brackets_far_past_the_limit_are_a_bad_board(url):
    status, found = fetch(url + "/move?board=" + "[" * 900 + BOARD + "]" * 900)
    assert (status, found["error"]["code"]) == (400, "bad_board")


@pytest.mark.parametrize(
    ("game", "code", "tells"),
    [
        ("5x5-k5", "no_table", "build 5x5"),  # 25 cells: a game, though not a built one
        ("3x9", "bad_parameter", "at most 25 cells"),
        ("3x7-misere", "bad_parameter", "at most 20 cells"),
        ("999999999x999999999", "bad_parameter", "at most 25 cells"),
    ],
)
def test_the_size_of_a_game(url, game, code, tells):
    error = fetch(f"{url}/move?game={game}&board={'.' * 25}")[1]["error"]
    assert error["code"] == code
    assert tells in error["message"]


def test_boards_in_a_batch(url):
    status, found = fetch(url + "/analyze", json.dumps(["........."] * 10_000).encode())
    assert (status, len(found["results"])) == (200, 10_000)
    status, found = fetch(url + "/analyze", json.dumps([BOARD] * 10_001).encode())
    assert (status, "at most 10,000" in found["error"]["message"]) == (413, True)


def test_only_the_first_bad_boards_of_a_batch_are_diagnosed(url):
    boards = [f"XOX{n}" for n in range(201)] + ["XXX......", "x x . / . o . / . . ."]
    *bad, impossible, good = fetch(url + "/analyze", json.dumps(boards).encode())[1]["results"]
    assert bad[:200] == [fetch(f"{url}/move?board={board}")[1] for board in boards[:200]]
    assert bad[200]["error"]["code"] == "bad_board"
    assert "alone" in bad[200]["error"]["message"]
    assert (impossible["error"]["code"], good["board"]) == ("impossible_board", BOARD)


def test_a_body_that_is_announced_as_huge_is_refused_unread(url):
    with connect(url, post("/analyze", 10**12)) as connection:
        assert reply_on(connection)[1]["error"]["code"] == "too_large"


def test_a_client_that_sends_all_of_a_huge_body_before_it_reads_gets_the_error(url):
    assert fetch(url + "/analyze", b" " * 30_000_000)[1]["error"]["code"] == "too_large"


@pytest.mark.parametrize(("size", "status"), [(2_000_000, 200), (2_000_001, 413)])
def test_a_chunked_body(url, size, status):
    body = json.dumps([BOARD]).encode().ljust(size)
    with connect(url, post("/analyze", None) + b"%x\r\n%b\r\n0\r\n\r\n" % (size, body)) as sent:
        assert reply_on(sent)[0] == status


@pytest.mark.parametrize("start", [b"fffffffff\r\n", b"1;", b"0\r\nTrailer: ", b"zz\r\n"], ids=str)
def test_a_chunked_body_without_end(url, start):
    with connect(url, post("/analyze", None) + start) as connection:
        with suppress(ConnectionError):  # the refusal may come first
            connection.sendall(b"1" * 3_000_000)
        assert reply_on(connection)[1]["error"]["code"] in ("too_large", "bad_parameter")


def test_a_body_that_ends_early_is_refused_though_it_is_json(url):
    body = json.dumps([BOARD]).encode()
    with connect(url, post("/analyze", len(body) + 1) + body) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert "broke off" in reply_on(connection)[1]["error"]["message"]


def test_the_request_line(url, server_name):
    def status(length):
        target = "/move?board=XX..O....&_=".ljust(length, "0")
        with connect(url, f"GET {target} HTTP/1.1\r\nHost: test\r\n\r\n".encode()) as connection:
            return int(connection.recv(12).split()[1])

    limit = {"gunicorn": 4_094, "granian": 65_534}[server_name]
    assert status(limit) == 200
    assert status(limit + 1) == 414


def test_a_length_with_thousands_of_leading_zeros(url):
    with connect(url, post("/analyze", "0" * 5_000 + "2") + b"[]") as connection:
        assert reply_on(connection) == (200, {"results": []})


@pytest.mark.parametrize(
    ("compress", "headers"),
    [
        (gzip.compress, {}),
        (gzip.compress, {"Content-Encoding": "gzip"}),
        (zlib.compress, {"Content-Encoding": "Deflate"}),
    ],
)
def test_a_compressed_body_is_told_so(client, compress, headers):
    body = json.dumps([BOARD]).encode()
    error = client.post("/analyze", data=compress(body), headers=headers).json["error"]
    assert (error["code"], "is compressed" in error["message"]) == ("bad_parameter", True)
    assert client.post("/analyze", data=body, headers=headers).status_code == 200


def test_a_batch_chooses_afresh_for_each_unseeded_board(url):
    found = fetch(url + "/analyze?level=random", json.dumps(["." * 9] * 40).encode())[1]
    assert len({each["move"]["index"] for each in found["results"]}) > 1
