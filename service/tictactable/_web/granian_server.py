"""Runs the service under Granian, which speaks HTTP in Rust and calls the app on a few threads."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote
from wsgiref.types import WSGIApplication

from granian._granian import SocketHolder
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import MPServer

from tictactable._web import BACKLOG, CONNECTIONS, GRACE_SECONDS, HEAD_SECONDS

_PROBES = {"TCP_KEEPIDLE": 10, "TCP_KEEPINTVL": 2, "TCP_KEEPCNT": 5}  # seconds, seconds, times


class _BoundServer(MPServer):
    """A Granian server on a socket that is already bound, for which Granian has no setting.

    By itself it binds in each worker, and so refuses connections while a worker is replaced.
    """

    listener: socket.socket

    def _init_shared_socket(self) -> None:
        self._sso = self.listener
        self._shd = SocketHolder(self.listener.fileno(), False, BACKLOG)  # type: ignore


def run(
    listener: socket.socket,
    workers: int,
    threads: int,
    access_log: str | None,
    load: Callable[[], WSGIApplication],
) -> None:
    """Serve on the listening socket until a signal stops the server."""
    server = _BoundServer(
        "tictactable",
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=HEAD_SECONDS * 1000),
        workers=workers,
        blocking_threads=threads,
        backpressure=CONNECTIONS,
        respawn_failed_workers=True,
        respawn_interval=1,  # after SIGHUP, how long a new worker has before the old one stops
        workers_kill_timeout=GRACE_SECONDS,
        log_level=LogLevels.error,  # its warnings are advice on these settings
        log_access=access_log is not None,
        log_dictconfig=_log_settings(access_log),
    )
    listener.setblocking(False)
    _drop_vanished_clients(listener)
    server.listener = listener
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)  # a log that is moved reopens by itself
    server.serve(target_loader=partial(_start_worker, load), wrap_loader=False)


def _drop_vanished_clients(listener: socket.socket) -> None:
    """Have the system probe silent connections, since Granian waits for a body for ever."""
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _PROBES.items():
        if hasattr(socket, name):
            listener.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def _start_worker(load: Callable[[], WSGIApplication]) -> WSGIApplication:
    """Set up a new worker's signal handling, and return the application."""
    # Ctrl-C reaches workers from the terminal just as SIGTERM comes from the parent. Given both at
    # once, a worker often misses them, and lingers until it is killed.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    signal.signal(signal.SIGALRM, lambda *_: None)
    threading.Thread(target=_keep_waking, daemon=True).start()
    return load()


def _keep_waking() -> None:
    """Wake the main thread every second, since it can sleep through an early SIGTERM."""
    main = threading.main_thread()
    while main.ident and main.is_alive():
        signal.pthread_kill(main.ident, signal.SIGALRM)
        time.sleep(1)


def _stop_with_parent() -> None:
    """Stop this worker when its parent dies. Otherwise it would live on and keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        for _ in range(GRACE_SECONDS):  # a worker that is still starting does not hear it
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(1)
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
