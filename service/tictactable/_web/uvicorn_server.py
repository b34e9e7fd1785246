"""uvicorn's settings, and the service under uvicorn alone, as it runs on Windows."""

import socket
from contextlib import suppress
from typing import Any

import uvicorn

from tictactable._web.asgi import ASGIApplication
from tictactable._web.connection import Connection
from tictactable._web.limits import GRACE_SECONDS

SETTINGS: dict[str, Any] = {
    "http": Connection,
    "loop": "tictactable._web.event_loop:EventLoop",
    "interface": "asgi3",
    "ws": "none",
    "lifespan": "off",
    "proxy_headers": False,
    "server_header": False,
    "access_log": False,  # the service has its own
    "log_level": "warning",
    "timeout_graceful_shutdown": GRACE_SECONDS,
}


def run(listener: socket.socket, app: ASGIApplication) -> None:
    """Serve in this process until a signal stops the server."""
    with suppress(KeyboardInterrupt):  # which uvicorn raises again once it has stopped
        uvicorn.Server(uvicorn.Config(app, workers=1, **SETTINGS)).run([listener])
