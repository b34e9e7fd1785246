"""The service's responses: their bodies, their headers, and the status of each error."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Literal
from wsgiref.types import WSGIEnvironment

import msgspec
from flask import Response, request
from msgspec import UNSET, UnsetType
from werkzeug.datastructures import Headers
from werkzeug.http import parse_etags

from tictactable._answers.answer import Answer
from tictactable._errors import Error
from tictactable._table.entry import Outcome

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

# The values of Cache-Control.
NEVER_KEEP = "no-store"
KEEP_FOR_AN_HOUR = "public, max-age=3600"
REVALIDATE = "no-cache"  # a client may keep it, but must ask each time whether it has changed


@dataclass(frozen=True)
class ErrorDetail:
    """An error's stable code and its message. JSON has the other keys only with some codes."""

    code: str
    message: str
    problem: str | UnsetType = UNSET
    index: int | UnsetType | None = UNSET


@dataclass(frozen=True)
class ErrorBody:
    """The body of an error response."""

    error: ErrorDetail


def error_body(error: Error) -> ErrorBody:
    """Return the body that reports an error."""
    # A message may repeat a lone surrogate from the input or a path, and UTF-8 cannot hold one.
    message = str(error).encode(errors="backslashreplace").decode()
    return ErrorBody(ErrorDetail(error.code, message, **error.details()))


@dataclass(frozen=True)
class BatchResults:
    """The body of the response to `POST /analyze`."""

    results: list[Answer | ErrorBody]


@dataclass(frozen=True)
class BuiltGame:
    """A game that has a table, the value of its empty board, and its rule in words."""

    game: str
    outcome: Outcome
    plies: int
    rule: str


@dataclass(frozen=True)
class GameList:
    """The body of the response to `GET /games`."""

    games: list[BuiltGame]


@dataclass(frozen=True)
class Health:
    """The body of the response to `GET /health`."""

    status: Literal["ok", "checking"]
    version: str


class _Reply(Response):
    """A response that skips Werkzeug's last pass over the headers, since ours are final already.

    That pass is a sixth of the work of an uncached answer. It is still made if there must be no
    body, or if the host wants to be called when the response closes.
    """

    _has_close_callback = False

    def call_on_close(self, func: Callable[[], Any]) -> Callable[[], Any]:
        """Register a function to call when the response closes, and note that there is one."""
        self._has_close_callback = True
        return super().call_on_close(func)

    def get_wsgi_response(self, environ: WSGIEnvironment) -> tuple[Iterable[bytes], str, _Headers]:
        """Return the body, status and headers for the WSGI server."""
        is_plain = environ["REQUEST_METHOD"] != "HEAD" and self.status_code == 200
        if is_plain and not self._has_close_callback:
            return [self.get_data()], self.status, self.headers.to_wsgi_list()
        return super().get_wsgi_response(environ)


def reply(body: bytes, content_type: str, cache_control: str, status: int = 200) -> Response:
    """Return a response with our usual headers.

    One that a client may keep has an ETag, and becomes a 304 if the client holds it already.
    """
    headers = Headers()
    headers.add("Content-Type", content_type)
    headers.add("Content-Length", str(len(body)))
    for name, value in EVERY_RESPONSE:
        headers.add(name, value)
    headers.add("Cache-Control", cache_control)
    if cache_control != NEVER_KEEP:
        etag = blake2b(body, digest_size=10).hexdigest()
        headers.add("Access-Control-Expose-Headers", "ETag")
        headers.add("ETag", f'"{etag}"')
        held = request.environ.get("HTTP_IF_NONE_MATCH")
        if held and parse_etags(held).contains_weak(etag):
            status = 304
    return _Reply([body], status, headers)


def json_reply(value: object, *, cacheable: bool, status: int = 200) -> Response:
    """Return a JSON response. A dataclass is sent with every field of its class, in order."""
    cache_control = KEEP_FOR_AN_HOUR if cacheable else NEVER_KEEP
    return reply(msgspec.json.encode(value) + b"\n", JSON, cache_control, status)


def error_reply(error: Error) -> Response:
    """Return the response for an error, with the status that its code has."""
    return json_reply(error_body(error), cacheable=False, status=STATUS[error.code])
