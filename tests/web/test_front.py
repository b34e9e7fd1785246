"""The front's cache saves work, and changes no response."""

import asyncio
import sys

import pytest

import tictactable
from tictactable._web import front

BOARD = "board=XX..O...."


@pytest.fixture
def worked():
    """Grows by one for each request that reaches Flask."""
    return []


@pytest.fixture
def ask(worked):
    app = tictactable.create_app()
    app.before_request(lambda: worked.append(sys.getswitchinterval()))
    service = front.Front(app, threads=1)

    def ask(query=BOARD, path="/move", method="GET", held=None, body=b"", more=()):
        headers = [(b"content-length", b"%d" % len(body)), (b"if-none-match", held or b""), *more]
        scope = {"method": method, "path": path, "query_string": query.encode(), "headers": headers}
        scope |= {"server": ("test", 80), "http_version": "1.1", "scheme": "http"}
        sent = {}

        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body})

        async def send(message):
            sent.update(message)

        asyncio.run(service(scope, incoming.get, send))
        return sent["status"], dict(sent["headers"]), sent["body"]

    return ask


def test_a_remembered_response_equals_a_fresh_one(ask, worked, client):
    assert ask() == ask()
    assert ask()[2] == client.get(f"/move?{BOARD}").data
    assert len(worked) == 1


def test_the_memory_is_bounded(ask, worked, monkeypatch):
    monkeypatch.setattr(front, "MAX_ENTRIES", 2)
    for query in [BOARD, f"{BOARD}&_=1", f"{BOARD}&_=2", BOARD]:
        ask(query)
    assert len(worked) == 4


def test_head_and_a_held_etag_never_empty_the_response_of_another(ask):
    assert ask(method="HEAD")[::2] == (200, b"")
    status, headers, body = ask()
    assert (status, bool(body)) == (200, True)
    for _ in range(2):
        assert ask(held=headers[b"etag"])[::2] == (304, b"")
        assert ask(held=b'"another"') == ask() == (status, headers, body)


def test_a_header_that_wsgi_would_take_for_another_changes_no_response(ask):
    assert ask(more=[(b"if_none_match", b"*")])[0] == ask()[0] == 200


@pytest.mark.parametrize(
    "request_",
    [
        {"query": f"{BOARD}&level=random"},
        {"query": "board=XOX"},
        {"query": f"{BOARD}&_={'0' * 2_000}"},
        {"query": "", "path": "/health"},
        {"query": "", "path": "/icon.svg"},
        {"method": "POST", "body": b"{}"},
    ],
    ids=["random", "error", "long", "health", "file", "post"],
)
def test_what_is_never_remembered(ask, worked, request_):
    ask(**request_), ask(**request_)
    assert len(worked) == 2


def test_threads_take_short_turns_only_during_a_large_request(ask, worked):
    for size in (2, 5_000, 2):
        assert ask(method="POST", body=b"{}".ljust(size))[0] == 200
    before, during, after = worked
    assert during < before == after
