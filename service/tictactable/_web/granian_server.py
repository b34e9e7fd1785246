"""Runs the service under Granian, which speaks HTTP in Rust and calls the app on a few threads."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import quote
from wsgiref.types import WSGIApplication

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from tictactable._web import BACKLOG, GRACE_SECONDS, HEAD_SECONDS, load_app


def run(
    listener: socket.socket,
    workers: int,
    threads: int,
    connections: int,
    access_log: str | None,
    announce: Callable[[], None],
) -> None:
    """Serve at the listener's address until a signal stops the server.

    Granian cannot take over a socket, so the listener is closed and Granian binds its own.
    `announce` is called once that accepts connections.
    """
    family, (host, port, *_) = listener.family, listener.getsockname()
    listener.close()

    def announce_when_listening() -> None:
        while not _is_listening(family, host, port):
            time.sleep(0.01)
        announce()

    server = Granian(
        f"{__name__}:start_worker",
        factory=True,
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=HEAD_SECONDS * 1000),
        workers=workers,
        blocking_threads=threads,
        backlog=BACKLOG,
        backpressure=connections,
        respawn_failed_workers=True,
        respawn_interval=3,  # after SIGHUP, the seconds that a new worker has to start listening
        workers_kill_timeout=GRACE_SECONDS,
        log_level=LogLevels.error,  # its warnings are advice on these settings
        log_access=access_log is not None,
        log_dictconfig=_log_settings(access_log),
    )
    server.on_startup(threading.Thread(target=announce_when_listening, daemon=True).start)
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)  # a log that is moved reopens by itself
    server.serve()


def _is_listening(family: socket.AddressFamily, host: str, port: int) -> bool:
    """Return whether a connection to the address succeeds."""
    with socket.socket(family) as connection:
        return connection.connect_ex((host, port)) == 0


def start_worker() -> WSGIApplication:
    """Set up a new worker's signal handling, and return the application. Granian calls this."""
    # Granian installs its handler only after this returns. Until then, SIGTERM ends the worker.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # Ctrl-C reaches workers from the terminal just as SIGTERM comes from the parent. Given both at
    # once, a worker often misses them, and lingers until it is killed.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    return load_app()


def _stop_with_parent() -> None:
    """Stop this worker when its parent dies. Otherwise it would live on and keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)


def _log_settings(access_log: str | None) -> dict[str, Any]:
    """Return the logging configuration that sends the access log to the named file."""
    access: dict[str, Any] = {"class": "logging.StreamHandler", "stream": "ext://sys.stdout"}
    if access_log not in (None, "-"):
        access = {"class": "logging.handlers.WatchedFileHandler", "filename": access_log}
    return {
        "formatters": {"access": {"()": _AccessLogFormatter}},
        "handlers": {
            "console": {"class": "logging.StreamHandler"},
            "access": access | {"formatter": "access"},
        },
    }


class _AccessLogFormatter(logging.Formatter):
    """Formats an access log line with the path escaped, so that a request cannot forge lines."""

    def format(self, record: logging.LogRecord) -> str:
        parts: Any = record.args
        target = quote(parts["path"], encoding="latin-1", errors="replace")
        if parts["query_string"]:
            target += "?" + parts["query_string"]
        line = '{addr} - - [{time}] "{method} {target} {protocol}" {status}'
        return line.format(target=target, **parts)
