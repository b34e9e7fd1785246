"""The ASGI front, which every server runs before the Flask application.

It answers repeated requests from memory. For any other, it reads the whole body and then calls
Flask on a thread, so a slow client never holds a thread. It knows nothing of the routes.
"""

import asyncio
import gc
import sys
from collections import OrderedDict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication

from tictactable._errors import Error, TooLarge
from tictactable._web.access_log import with_access_log
from tictactable._web.app import make_app
from tictactable._web.asgi import ASGIApplication, Receive, RequestHeaders, Scope, Send
from tictactable._web.request_bodies import discard_body, receive_body
from tictactable._web.responses import error_reply
from tictactable._web.wsgi_calls import WholeResponse, call_wsgi, make_environ

MAX_ENTRIES = 12_000  # every 3x3 position, with either side to move
MAX_ENTRY_BYTES = 2_048  # of a request's key and its response's body together
SMALL_BODY_BYTES = 1_000  # a larger body may take seconds to answer
# How long a thread may hold Python's lock while another waits for it. Short turns keep a large
# request from delaying the others, but would slow a stream of small ones by a fifth.
_USUAL_TURN_SECONDS, _SHORT_TURN_SECONDS = sys.getswitchinterval(), 0.0002


def load_service(threads: int, access_log: str | None) -> ASGIApplication:
    """Return the whole service. A worker process calls this once, when it starts."""
    front = Front(make_app(), threads)
    gc.freeze()  # the collector need never look through the modules again
    return with_access_log(front, access_log) if access_log else front


class Front:
    """An ASGI application that runs a WSGI one, and remembers its public responses."""

    def __init__(self, app: WSGIApplication, threads: int) -> None:
        self._app = app
        self._cache: OrderedDict[tuple[str | bytes, ...], WholeResponse] = OrderedDict()
        # Large requests have threads of their own, so that small ones never queue behind them.
        self._threads_for_small = ThreadPoolExecutor(threads)
        self._threads_for_large = ThreadPoolExecutor(threads)
        self._large_requests = 0  # that are being answered

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer one request."""
        headers: RequestHeaders = dict(scope["headers"])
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
        self, scope: Scope, headers: RequestHeaders, receive: Receive
    ) -> WholeResponse | None:
        """Read the body, and return the response to send, or None if the client has left."""
        try:
            body = await receive_body(headers, receive)
        except Error as error:
            if isinstance(error, TooLarge) and b"expect" not in headers:
                await discard_body(receive)
            refusal = error_reply(error)
            refusal.headers["Connection"] = "close"
            return call_wsgi(refusal, make_environ(scope, headers, b""))
        work = partial(call_wsgi, self._app, make_environ(scope, headers, body))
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


async def _unless_client_leaves(
    answer: asyncio.Future[WholeResponse], receive: Receive
) -> WholeResponse | None:
    """Return the response, or None if the client leaves first, which cancels any queued work."""
    leaving = asyncio.ensure_future(receive())  # after the body, only a disconnection can come
    both: list[asyncio.Future[Any]] = [answer, leaving]
    await asyncio.wait(both, return_when=asyncio.FIRST_COMPLETED)
    for each in both:
        each.cancel()  # which does nothing to one that is done
    return None if answer.cancelled() else answer.result()
