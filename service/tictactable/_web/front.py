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
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tictactable._errors import BadParameter, Error, TooLarge
from tictactable._web.access_log import with_access_log
from tictactable._web.app import make_app
from tictactable._web.asgi import ASGIApplication, Receive, Scope, Send
from tictactable._web.incoming import BROKE_OFF, check_body_size
from tictactable._web.limits import STALL_SECONDS
from tictactable._web.responses import error_reply

MAX_ENTRIES = 12_000  # every 3x3 position, with either side to move
MAX_ENTRY_BYTES = 2_048  # of a request's key and its response's body together
SMALL_BODY_BYTES = 1_000  # a larger body may take seconds to answer
_PAUSE_SECONDS = 0.5  # in a refused body, after which we stop waiting for the rest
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
            if response is None:
                return
            if response.is_public() and sum(map(len, [*key, response.body])) <= MAX_ENTRY_BYTES:
                self._cache[key] = response
                if len(self._cache) > MAX_ENTRIES:
                    self._cache.popitem(last=False)
        status, response_headers, body = response
        await send({"type": "http.response.start", "status": status, "headers": response_headers})
        await send({"type": "http.response.body", "body": body})

    async def _work_out(
        self, scope: Scope, headers: _Headers, receive: Receive
    ) -> _WholeResponse | None:
        """Read the body, and return the response to send, or None if the client has left."""
        try:
            body = await _receive_body(headers, receive)
        except Error as error:
            if isinstance(error, TooLarge) and b"expect" not in headers:
                await _discard_body(receive)
            refusal = error_reply(error)
            refusal.headers["Connection"] = "close"
            return _call(refusal, _environ(scope, headers, b""))
        work = partial(_call, self._app, _environ(scope, headers, body))
        if len(body) <= SMALL_BODY_BYTES:
            return await asyncio.wrap_future(self._threads_for_small.submit(work))
        with self._short_turns():
            answer = asyncio.wrap_future(self._threads_for_large.submit(work))
            return await _unless_client_leaves(answer, receive)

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


async def _discard_body(receive: Receive) -> None:
    """Discard the rest of a body while it keeps coming, for a limited time.

    Many clients send all of it before they read, so a closed connection would hide our refusal.
    """
    with suppress(TimeoutError):
        async with asyncio.timeout(STALL_SECONDS):
            while (await asyncio.wait_for(receive(), _PAUSE_SECONDS)).get("more_body"):
                pass


async def _unless_client_leaves(
    answer: asyncio.Future[_WholeResponse], receive: Receive
) -> _WholeResponse | None:
    """Return the response, or None if the client leaves first, which cancels any queued work."""
    leaving = asyncio.ensure_future(receive())  # after the body, only a disconnection can come
    both: list[asyncio.Future[Any]] = [answer, leaving]
    await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
    for each in both:
        each.cancel()  # which does nothing to one that is done
    return None if answer.cancelled() else answer.result()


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
        if b"_" not in name:  # or If_None_Match would pass for a header that is in the cache's key
            key = name.decode("latin-1").upper().replace("-", "_")
            environ[f"HTTP_{key}"] = value.decode("latin-1")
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
