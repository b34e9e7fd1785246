"""Clients for real servers: a steady load that checks its answers, and requests sent by hand."""

import json
import socket
import sys
import threading
from contextlib import contextmanager
from http.client import HTTPException, HTTPResponse
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

from support import fetch, until


@contextmanager
def load(url, questions, clients=4):
    """Asks each `(path, body, answer)` in turn until the block ends. `more(n)` waits for n more."""
    tally = SimpleNamespace(right=[], wrong=[], failed=[])
    over, turns = threading.Event(), cycle(questions)

    def ask():
        while not over.is_set():
            path, body, answer = next(turns)
            try:
                found = fetch(url + path, body)
            except (OSError, HTTPException, ValueError) as error:
                tally.failed.append(error)
            else:
                (tally.right if found == (200, answer) else tally.wrong).append(found[0])

    def more(count):
        goal = len(tally.right) + count
        until(lambda: len(tally.right) >= goal or tally.wrong)

    tally.more = more
    threads = [threading.Thread(target=ask) for _ in range(clients)]
    for thread in threads:
        thread.start()
    try:
        yield tally
    finally:
        over.set()
        for thread in threads:
            thread.join()


def patched(change):
    """The command, run after a line of Python has changed the module `limits`."""
    code = f"from tictactable._web import limits; {change}; import tictactable._cli as c; c.main()"
    return [sys.executable, "-c", code]


def connect(url, sent=b""):
    connection = socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2])), timeout=60)
    connection.sendall(sent)
    return connection


def post(path, length):
    """The head of a request. Without a length, its body is chunked."""
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    return f"POST {path} HTTP/1.1\r\nHost: test\r\n{framing}\r\n\r\n".encode()


def reply_on(connection):
    """The status and the JSON of the next response."""
    with HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.load(response)


def workers_of(server):
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text()
    return set(map(int, children.split()))
