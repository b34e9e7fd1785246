"""Runs the service: gunicorn with gevent workers, Granian if asked, or waitress on Windows."""

import errno
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from wsgiref.types import WSGIApplication

from tictactable._web import BACKLOG, CONNECTIONS, GRACE_SECONDS, HEAD_SECONDS, load_app

# Under Granian each request holds a thread, even while its body is arriving. More threads tolerate
# more slow clients, but they contend for Python's lock, and every answer pays for that.
GRANIAN_THREADS = 4
_OTHER_FILES = 128  # that a worker may hold open besides its connections: tables, logs and pipes


def fitting_connections() -> int:
    """Raise the limit on open files as far as needed and allowed, and return what then fits."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    limit = CONNECTIONS + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < limit:
        limit = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
    return max(limit - _OTHER_FILES, limit // 4)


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


def run_waitress(listener: socket.socket) -> None:
    """Serve with waitress, which is the server on Windows."""
    import waitress

    from tictactable._web.incoming import MAX_BODY_BYTES, STALL_SECONDS

    waitress.serve(
        load_app(),
        sockets=[listener],
        threads=8,
        backlog=BACKLOG,
        connection_limit=500,  # on Windows, select() fails past 512 sockets
        channel_timeout=STALL_SECONDS,  # it has one wait for headers and bodies alike
        cleanup_interval=1,
        # It stores a whole body before the app sees it, and its own refusal is not JSON.
        max_request_body_size=2 * MAX_BODY_BYTES,
    )


def check_options(name: str, threads: int | None, access_log: str | None) -> None:
    """Raise an error if the options cannot work on this system, before anything listens."""
    if threads and name != "granian":
        raise OSError("--threads is for Granian. Add --server granian, or leave it out.")
    if sys.platform == "win32":
        if name == "granian":
            raise OSError("On Windows the server is waitress. Leave out --server, or use WSL.")
        if access_log:
            raise OSError("On Windows there is no --access-log. Use the log of a proxy in front.")
    if name == "granian" and not find_spec("granian"):
        raise OSError(
            "--server granian needs the fast extra, tictactable[fast]. "
            "Run: pip install 'granian>=2.8.2,<3'"
        )


def run(
    listener: socket.socket,
    name: str,
    workers: int | None,
    threads: int | None,
    access_log: str | None,
    announce: Callable[[], None],
) -> None:
    """Serve with the named server until a signal stops it. Call `announce` once it listens."""
    workers = workers or min(os.cpu_count() or 1, 4)
    if name == "granian":
        from tictactable._web import granian_server

        threads = threads or GRANIAN_THREADS
        granian_server.run(listener, workers, threads, fitting_connections(), access_log, announce)
        return
    announce()
    if sys.platform == "win32":
        run_waitress(listener)
    else:
        run_gunicorn(listener, workers, access_log)


def run_gunicorn(
    listener: socket.socket,
    workers: int,
    access_log: str | None = None,
    load: Callable[[], WSGIApplication] = load_app,
) -> None:
    """Serve with gunicorn and gevent workers."""
    from gunicorn.app.base import BaseApplication

    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gevent",
        "worker_connections": fitting_connections(),
        "keepalive": HEAD_SECONDS,
        "graceful_timeout": GRACE_SECONDS,
        "control_socket_disable": True,
        "accesslog": access_log,
        "loglevel": "warning",
        # Without this, a client whose next request is always ready keeps the worker to itself.
        "post_request": lambda _worker, _request: time.sleep(0),
        # A worker that knows of others takes one new connection for each round of its open ones,
        # so under load the last of a crowd waits for seconds. Alone, it takes all that wait.
        "post_fork": lambda _master, worker: worker.cfg.set("workers", 1),
        # Ctrl-C reaches workers from the terminal and again from the master; the second would
        # interrupt their exit with a traceback.
        "post_worker_init": lambda _: signal.signal(signal.SIGINT, signal.SIG_IGN),
    }

    class GunicornApplication(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return load()

    GunicornApplication().run()
