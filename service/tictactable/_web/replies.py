"""Responses: their fixed headers, and the one map from error to status."""

from collections.abc import Iterable
from hashlib import blake2b
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response

from tictactable._errors import Error
from tictactable._web.bodies import failure

_Headers = list[tuple[str, str]]

STATUS = {
    "bad_parameter": 400,
    "bad_board": 400,
    "impossible_board": 400,
    "bad_move": 400,
    "no_table": 404,
    "not_found": 404,
    "method_not_allowed": 405,
    "too_large": 413,
    "internal_error": 500,
    "bad_table": 503,
}

JSON = "application/json"
EVERY_RESPONSE = [("Access-Control-Allow-Origin", "*"), ("X-Content-Type-Options", "nosniff")]
PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, HEAD, POST, OPTIONS"),
    ("Access-Control-Allow-Headers", "*, Authorization, Content-Type"),
    ("Access-Control-Max-Age", "86400"),
]


class _Reply(Response):
    """Skips Werkzeug's last pass over the headers, a sixth of the work of an uncached answer.

    They are final already, unless there must be no body or the host awaits the end of it.
    """

    def get_wsgi_response(self, environ: WSGIEnvironment) -> tuple[Iterable[bytes], str, _Headers]:
        if environ["REQUEST_METHOD"] == "HEAD" or self.status_code != 200 or self._on_close:
            return super().get_wsgi_response(environ)
        return [self.get_data()], self.status, self.headers.to_wsgi_list()


def reply(body: bytes, content_type: str, *, cacheable: bool, status: int = 200) -> Response:
    if cacheable:
        etag = f'"{blake2b(body, digest_size=10).hexdigest()}"'
        caching = [("Cache-Control", "public, max-age=3600"), ("ETag", etag)]
        caching.append(("Access-Control-Expose-Headers", "ETag"))
    else:
        caching = [("Cache-Control", "no-store")]
    about_body = [("Content-Type", content_type), ("Content-Length", str(len(body)))]
    return _Reply([body], status, EVERY_RESPONSE + caching + about_body)


def json_reply(value: object, *, cacheable: bool, status: int = 200) -> Response:
    """A dataclass is sent with every field of its own class, in their order."""
    return reply(msgspec.json.encode(value) + b"\n", JSON, cacheable=cacheable, status=status)


def error_reply(error: Error) -> Response:
    return json_reply(failure(error), cacheable=False, status=STATUS[error.code])


class NotFound(Error):
    code = "not_found"


class MethodNotAllowed(Error):
    code = "method_not_allowed"


class InternalError(Error):
    code = "internal_error"
