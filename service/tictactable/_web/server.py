"""Chooses the server and starts it: gunicorn, Granian if asked, or uvicorn alone on Windows."""

import errno
import os
import socket
import sys
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec

from tictactable._web.front import load_service
from tictactable._web.limits import BACKLOG


def listen(host: str, port: int) -> socket.socket:
    """Return a listening socket. Binding it here makes a failure one line, with no retries."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fault = f"Port {port} on {host} is in use. Stop what uses it, or pass another --port."
        else:
            fault = f"Cannot listen on {host} port {port}: {error}. Check --host and --port."
        raise OSError(fault) from None


def check_server(name: str) -> None:
    """Raise an error if the named server cannot run on this system, before anything listens."""
    if name == "granian" and sys.platform == "win32":
        raise OSError("On Windows the server is uvicorn. Leave out --server, or use WSL.")
    if name == "granian" and not find_spec("granian"):
        raise OSError(
            "--server granian needs the fast extra, tictactable[fast]. "
            "Run: pip install 'granian>=2.8.2,<3'"
        )


def run(
    listener: socket.socket,
    name: str,
    workers: int | None,
    threads: int,
    access_log: str | None,
    announce: Callable[[], None],
) -> None:
    """Serve with the named server until a signal stops it. Call `announce` once it listens."""
    workers = workers or min(os.cpu_count() or 1, 4)
    load = partial(load_service, threads, access_log)
    if name == "granian":
        from tictactable._web import granian_server

        granian_server.run(listener, workers, load, announce)
    elif sys.platform == "win32":
        from tictactable._web import uvicorn_server

        announce()
        uvicorn_server.run(listener, load())
    else:
        from tictactable._web import gunicorn_server

        announce()
        gunicorn_server.run(listener, workers, load)
