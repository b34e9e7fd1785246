"""Runs the service: gunicorn with gevent workers, or waitress where gunicorn cannot run."""

import errno
import os
import signal
import socket
import sys
import time
from collections.abc import Callable
from wsgiref.types import WSGIApplication

GRACE_SECONDS = 10  # how long requests in flight may take after SIGTERM


def listen(host: str, port: int) -> socket.socket:
    """Binds here, so that a failure is one line and not five retries in gunicorn's log."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fault = f"Port {port} on {host} is in use. Stop what uses it, or pass another --port."
        else:
            fault = f"Cannot listen on {host} port {port}: {error}. Check --host and --port."
        raise OSError(fault) from None


def _load() -> WSGIApplication:
    """Runs in the worker, so Flask is imported once gevent has patched the standard library."""
    from tictactable._web.app import make_app

    return make_app()


def run_waitress(listener: socket.socket) -> None:
    import waitress

    waitress.serve(_load(), sockets=[listener], threads=8)


def run(
    listener: socket.socket,
    workers: int | None,
    access_log: str | None = None,
    load: Callable[[], WSGIApplication] = _load,
) -> None:
    if sys.platform == "win32":
        if access_log:
            raise OSError("On Windows there is no --access-log. Use the log of a proxy in front.")
        run_waitress(listener)
        return
    from gunicorn.app.base import BaseApplication

    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers or min(os.cpu_count() or 1, 4),
        "worker_class": "gevent",
        "graceful_timeout": GRACE_SECONDS,
        "control_socket_disable": True,
        "accesslog": access_log,
        "loglevel": "warning",
        # Without this, a client whose next request is always ready keeps the worker to itself.
        "post_request": lambda _worker, _request: time.sleep(0),
        # Ctrl-C reaches workers from the terminal and again from the master; the second would
        # interrupt their exit with a traceback.
        "post_worker_init": lambda _: signal.signal(signal.SIGINT, signal.SIG_IGN),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return load()

    Server().run()
