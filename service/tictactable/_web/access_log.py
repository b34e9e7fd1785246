"""Logs each request in Apache's combined format, whichever server runs the service."""

import logging
import sys
import time
from logging.handlers import WatchedFileHandler

from werkzeug.datastructures import Authorization

from tictactable._web.asgi import ASGIApplication, Message, Receive, Scope, Send


def with_access_log(app: ASGIApplication, path: str) -> ASGIApplication:
    """Return an application that logs what `app` answers. The path `-` is standard output.

    If the file is moved or deleted, the next line starts a new one.
    """
    logger = logging.getLogger("tictactable-access")
    logger.setLevel(logging.INFO)
    logger.propagate = False
    logger.addHandler(
        logging.StreamHandler(sys.stdout) if path == "-" else WatchedFileHandler(path)
    )

    def log(line: str) -> None:
        try:
            logger.info(line)
        except OSError as error:  # which must not cost the client its answer
            print(f"Cannot open the access log {path}: {error.strerror}. {line}", file=sys.stderr)

    async def logged(scope: Scope, receive: Receive, send: Send) -> None:
        status = 0

        async def log_and_send(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
            else:  # the front sends a body in one piece
                log(_line(scope, status, len(message["body"])))
            await send(message)

        await app(scope, receive, log_and_send)

    return logged


def _line(scope: Scope, status: int, size: int) -> str:
    """Return the line for a request whose response had this status and size of body."""
    headers = dict(scope["headers"])
    address = scope["client"][0] if scope["client"] else "-"
    login = Authorization.from_header(headers.get(b"authorization", b"").decode("ascii", "ignore"))
    user = _escaped(((login and login.username) or "-").encode())
    when = time.strftime("%d/%b/%Y:%H:%M:%S %z")
    query = scope["query_string"]
    target = _escaped(scope["raw_path"] + (query and b"?" + query))
    request = f"{scope['method']} {target} HTTP/{scope['http_version']}"
    referrer, agent = (_escaped(headers.get(name, b"-")) for name in (b"referer", b"user-agent"))
    return f'{address} - {user} [{when}] "{request}" {status} {size} "{referrer}" "{agent}"'


def _escaped(text: bytes) -> str:
    """Return a client's text as printable ASCII, so that it cannot forge a field or a line."""
    return text.decode("latin-1").encode("unicode_escape").decode().replace('"', '\\"')
