"""Runs the service under Granian, which speaks HTTP in Rust."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import psutil
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels

from tictactable._web.asgi import ASGIApplication
from tictactable._web.limits import (
    BACKLOG,
    GRACE_SECONDS,
    HEAD_SECONDS,
    STALL_SECONDS,
    fitting_connections,
)


def run(
    listener: socket.socket,
    workers: int,
    load: Callable[[], ASGIApplication],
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
        "tictactable",  # only a name, since `target_loader` gives the application
        address=host,
        port=port,
        interface=Interfaces.ASGINL,
        websockets=False,
        http=HTTPModes.http1,
        http1_settings=HTTP1Settings(header_read_timeout=HEAD_SECONDS * 1000),
        workers=workers,
        backlog=BACKLOG,
        backpressure=fitting_connections(),
        respawn_failed_workers=True,
        respawn_interval=3,  # after SIGHUP, the seconds that a new worker has to start listening
        workers_kill_timeout=GRACE_SECONDS,
        log_level=LogLevels.error,  # its warnings are advice on these settings
        log_dictconfig={
            "handlers": {name: {"class": "logging.StreamHandler"} for name in ("console", "access")}
        },
    )
    server.on_startup(threading.Thread(target=announce_when_listening, daemon=True).start)
    signal.signal(signal.SIGUSR1, signal.SIG_IGN)  # a log that is moved reopens by itself
    server.serve(target_loader=partial(_start_worker, load), wrap_loader=False)


def _is_listening(family: socket.AddressFamily, host: str, port: int) -> bool:
    """Return whether a connection to the address succeeds."""
    with socket.socket(family) as connection:
        return connection.connect_ex((host, port)) == 0


def _start_worker(load: Callable[[], ASGIApplication]) -> ASGIApplication:
    """Set up a new worker's signal handling, and return the application. Granian calls this."""
    # Granian installs its handler only after this returns. Until then, SIGTERM ends the worker.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # Ctrl-C reaches workers from the terminal just as SIGTERM comes from the parent. Given both at
    # once, a worker often misses them, and lingers until it is killed.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    if sys.platform == "linux":
        threading.Thread(target=_limit_unread_replies, daemon=True).start()
    return load()


def _limit_unread_replies() -> None:
    """Have Linux drop a client that stops reading, since Granian has no such deadline.

    Connections inherit the option from the listening socket, which the worker has yet to open.
    """
    worker = psutil.Process()
    with suppress(OSError, psutil.Error):  # the worker may be stopping already
        while not (found := [c for c in worker.net_connections("tcp") if c.status == "LISTEN"]):
            time.sleep(0.05)
        with socket.fromfd(found[0].fd, found[0].family, found[0].type) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALL_SECONDS * 1000)


def _stop_with_parent() -> None:
    """Stop this worker when its parent dies. Otherwise it would live on and keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)
