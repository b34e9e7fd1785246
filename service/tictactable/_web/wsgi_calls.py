"""Puts an ASGI request to a WSGI application, and collects its response."""

import io
import sys
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tictactable._web.asgi import RequestHeaders, Scope


class WholeResponse(NamedTuple):
    """A complete response, which can be sent any number of times."""

    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    def is_public(self) -> bool:
        """Return whether the application lets any cache keep this response."""
        return dict(self.headers).get(b"cache-control", b"").startswith(b"public")


def make_environ(scope: Scope, headers: RequestHeaders, body: bytes) -> WSGIEnvironment:
    """Return a request in the form that WSGI gives it."""
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_LENGTH": str(len(body)),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.input_terminated": True,
        "wsgi.errors": sys.stderr,
    }
    for name, value in headers.items():
        if b"_" not in name:  # or If_None_Match would pass for a header that is in the cache's key
            key = name.decode("latin-1").upper().replace("-", "_")
            environ[f"HTTP_{key}"] = value.decode("latin-1")
    return environ


def call_wsgi(app: WSGIApplication, environ: WSGIEnvironment) -> WholeResponse:
    """Call a WSGI application, and return its whole response."""
    started = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
        started.append((status, headers))

    chunks = app(environ, start_response)
    try:
        body = b"".join(chunks)
    finally:
        if hasattr(chunks, "close"):
            chunks.close()
    status, headers = started[-1]
    encoded = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
    return WholeResponse(int(status[:3]), encoded, body)
