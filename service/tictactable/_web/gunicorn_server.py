"""Runs the service under gunicorn, with uvicorn in each worker."""

import os
import signal
import socket
from collections.abc import Callable

from gunicorn.app.base import BaseApplication
from uvicorn_worker import UvicornWorker

from tictactable._web.asgi import ASGIApplication
from tictactable._web.limits import GRACE_SECONDS
from tictactable._web.uvicorn_server import SETTINGS


class Worker(UvicornWorker):  # type: ignore[misc]
    """uvicorn's worker, made to stop when gunicorn's own workers would."""

    CONFIG_KWARGS = SETTINGS | {"timeout_notify": 0}  # so `notify` is called every second

    def init_signals(self) -> None:
        """Leave Ctrl-C to the master, which passes it on as SIGQUIT."""
        super().init_signals()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGQUIT, self.handle_exit)

    def handle_exit(self, *_: object) -> None:
        """Exit at once, without waiting for any thread. uvicorn's worker calls this on SIGQUIT."""
        os._exit(0)

    def notify(self) -> None:
        """Tell the master that this worker is alive, and stop if the master has died."""
        super().notify()
        if os.getppid() != self.ppid:
            signal.raise_signal(signal.SIGTERM)


def run(listener: socket.socket, workers: int, load: Callable[[], ASGIApplication]) -> None:
    """Serve until a signal stops the server. Each worker calls `load` for its application."""
    settings = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        "graceful_timeout": GRACE_SECONDS,
        "control_socket_disable": True,
        "loglevel": "warning",
    }

    class GunicornApplication(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in settings.items():
                self.cfg.set(name, value)

        def load(self) -> ASGIApplication:
            return load()

    GunicornApplication().run()
