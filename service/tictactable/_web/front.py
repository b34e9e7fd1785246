"""The ASGI front, which every server runs before the Flask application.

It answers repeated requests from memory. For any other, it reads the whole body and then calls
Flask on a thread, so a slow client never holds a thread. It knows nothing of the routes.
"""

import asyncio
import gc
import io
import sys
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tictactable._errors import BadParameter, Error
from tictactable._web.access_log import with_access_log
from tictactable._web.app import make_app
from tictactable._web.asgi import ASGIApplication, Receive, Scope, Send
from tictactable._web.incoming import BROKE_OFF, check_body_size
from tictactable._web.limits import STALL_SECONDS
from tictactable._web.responses import error_reply

MAX_ENTRIES = 12_000  # every 3x3 position, with either side to move
MAX_ENTRY_BYTES = 2_048  # of a request's key and its response's body together
SMALL_BODY_BYTES = 1_000  # a larger body may take seconds to answer
# How long a thread may hold Python's lock while another waits for it. Short turns keep a large
# request from delaying the others, but would slow a stream of small ones by a fifth.
_USUAL_TURN_SECONDS, _SHORT_TURN_SECONDS = sys.getswitchinterval(), 0.0002

_Headers = dict[bytes, bytes]


class _WholeResponse(NamedTuple):
    """A complete response, which can be sent any number of times."""

    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    def is_public(self) -> bool:
        """Return whether the application lets any cache keep this response."""
        return dict(self.headers).get(b"cache-control", b"").startswith(b"public")


def load_service(threads: int, access_log: str | None) -> ASGIApplication:
    """Return the whole service. A worker process calls this once, when it starts."""
    front = Front(make_app(), threads)
    gc.freeze()  # the collector need never look through the modules again
    return with_access_log(front, access_log) if access_log else front


class Front:
    """An ASGI application that runs a WSGI one, and remembers its public responses."""

    def __init__(self, app: WSGIApplication, threads: int) -> None:
        self._app = app
        self._cache: OrderedDict[tuple[str | bytes, ...], _WholeResponse] = OrderedDict()
        # Large requests have threads of their own, so that small ones never queue behind them.
        self._threads_for_small = ThreadPoolExecutor(threads)
        self._threads_for_large = ThreadPoolExecutor(threads)
        self._large_requests = 0  # that are being answered

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer one request."""
        headers: _Headers = dict(scope["headers"])
        held = headers.get(b"if-none-match", b"")
        key = scope["method"], scope["path"], scope["query_string"], held
        response = self._cache.get(key)
        if response is None:
            response = await self._work_out(scope, headers, receive)
            if response.is_public() and sum(map(len, [*key, response.body])) <= MAX_ENTRY_BYTES:
                self._cache[key] = response
                if len(self._cache) > MAX_ENTRIES:
                    self._cache.popitem(last=False)
        status, response_headers, body = response
        await send({"type": "http.response.start", "status": status, "headers": response_headers})
        await send({"type": "http.response.body", "body": body})

    async def _work_out(self, scope: Scope, headers: _Headers, receive: Receive) -> _WholeResponse:
        """Read the request's body, and return the application's response or the body's refusal."""
        try:
            body = await _receive_body(headers, receive)
        except Error as error:
            return _call(error_reply(error), _environ(scope, headers, b""))
        loop = asyncio.get_running_loop()
        work = partial(_call, self._app, _environ(scope, headers, body))
        if len(body) <= SMALL_BODY_BYTES:
            return await loop.run_in_executor(self._threads_for_small, work)
        with self._short_turns():
            return await loop.run_in_executor(self._threads_for_large, work)

    @contextmanager
    def _short_turns(self) -> Iterator[None]:
        """Have the threads take short turns, until no large request is left."""
        self._large_requests += 1
        sys.setswitchinterval(_SHORT_TURN_SECONDS)
        try:
            yield
        finally:
            self._large_requests -= 1
            if not self._large_requests:
                sys.setswitchinterval(_USUAL_TURN_SECONDS)


async def _receive_body(headers: _Headers, receive: Receive) -> bytes:
    """Return a request's body, or raise an error if it is too large, stalls or breaks off."""
    announced = int(headers.get(b"content-length", b"").lstrip(b"0") or 0)
    check_body_size(announced)
    body = bytearray()
    has_more = announced > 0 or b"transfer-encoding" in headers
    while has_more:
        try:
            async with asyncio.timeout(STALL_SECONDS):
                message = await receive()
        except TimeoutError:
            raise BadParameter(BROKE_OFF) from None
        if message["type"] == "http.disconnect":
            raise BadParameter(BROKE_OFF)
        body += message.get("body", b"")
        check_body_size(len(body))
        has_more = message.get("more_body", False)
    return bytes(body)


def _environ(scope: Scope, headers: _Headers, body: bytes) -> WSGIEnvironment:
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
        environ["HTTP_" + name.decode("latin-1").upper().replace("-", "_")] = value.decode(
            "latin-1"
        )
    return environ


def _call(app: WSGIApplication, environ: WSGIEnvironment) -> _WholeResponse:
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
    return _WholeResponse(int(status[:3]), encoded, body)
