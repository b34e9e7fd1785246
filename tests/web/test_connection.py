"""What the default server adds to uvicorn's handling of a connection, tried with raw requests."""

import json
import socket
from contextlib import suppress

import pytest

import tictactable
from support import fetch, serving
from traffic import connect, post, reply_on

pytestmark = pytest.mark.slow

ANSWER = tictactable.analyze("XX..O....").to_dict()
BODY = b'{"board": "XX..O...."}'
GET = b"GET /move?board=XX..O.... HTTP/1.1\r\n"
POST = post("/move", len(BODY)) + BODY


@pytest.fixture(scope="module")
def url():
    with serving() as server:
        yield server.url
        assert fetch(server.url + "/health")[0] == 200
        server.terminate()
        assert server.communicate(timeout=60)[1] == ""  # no request left a traceback


def replies_until_closed(connection):
    with connection.makefile("rb") as stream:
        replies = stream.read().split(b"HTTP/1.1 ")[1:]
    return [(int(each[:3]), json.loads(each.partition(b"\r\n\r\n")[2])) for each in replies]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ([b"A: " + b"a" * 8_189] * 100, 200),
        ([b"A: " + b"a" * 8_190], 431),
        ([b"A: a"] * 101, 431),
    ],
    ids=["at both limits", "too long", "too many"],
)
def test_the_limits_on_headers(url, headers, status):
    with connect(url, GET + b"\r\n".join([*headers, b"", b""])) as connection:
        assert reply_on(connection)[0] == status


@pytest.mark.parametrize(
    ("start", "more", "status"),
    [(b"GET /", b"a", 414), (GET + b"A: ", b"a", 431), (GET, b"A:\r\n", 431)],
    ids=["URL", "header", "headers"],
)
def test_a_head_without_end_is_refused_before_it_ends(url, start, more, status):
    with connect(url, start) as connection:
        with suppress(ConnectionError):
            connection.sendall(more * 1_100_000)
        found, body = reply_on(connection)
    assert (found, body["error"]["code"]) == (status, "too_large")


@pytest.mark.parametrize(
    "request_",
    [b"hello\r\n\r\n", "GET /❌ HTTP/1.1\r\n\r\n".encode(), b"CONNECT /a HTTP/1.1\r\n\r\n"],
)
def test_what_is_not_http_is_refused_after_the_requests_before_it(url, request_):
    with connect(url, POST + request_ + POST) as connection:
        first, (status, body) = replies_until_closed(connection)
    assert (first, status) == ((200, ANSWER), 400)
    assert "not valid HTTP" in body["error"]["message"]


def test_requests_sent_ahead_are_answered_in_order_after_the_client_has_finished(url):
    with connect(url, (POST + GET + b"\r\n" + b"GET /no HTTP/1.1\r\n\r\n") * 200) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert [status for status, _ in replies_until_closed(connection)] == [200, 200, 404] * 200


def test_a_client_may_leave_with_requests_unanswered(url):
    for _ in range(5):
        connect(url, POST * 50).close()
    assert fetch(url + "/move", BODY) == (200, ANSWER)


def test_a_client_that_sends_far_ahead_of_its_answers_is_dropped(url):
    with connect(url) as connection, pytest.raises(ConnectionError):
        connection.sendall(POST * 400_000)


def test_an_offer_of_http_2_is_declined_and_the_body_is_kept(url):
    offer = b"\r\nConnection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: \r\n\r\n"
    head = post("/move", len(BODY)).removesuffix(b"\r\n\r\n") + offer
    with connect(url) as connection:
        for pieces in ([head + BODY], [head[:70], head[70:], BODY], [POST]):
            for piece in pieces:
                connection.sendall(piece)
            assert reply_on(connection) == (200, ANSWER)


def test_a_client_that_asks_before_it_sends_its_body_is_told_to_go_on(url):
    head = post("/move", len(BODY)).replace(b"Host: test", b"Expect: 100-continue")
    with connect(url, head) as connection:
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(BODY)
        assert reply_on(connection) == (200, ANSWER)
