"""One client's connection under uvicorn, with the deadlines and size limits that uvicorn lacks.

The methods that begin with `on_` are called by the parser, or by uvicorn when a response is sent.
"""

import asyncio
from collections import deque
from http import HTTPStatus
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from tictactable._errors import BadParameter, Error, TooLarge
from tictactable._web.incoming import BROKE_OFF
from tictactable._web.limits import HEAD_SECONDS, STALL_SECONDS
from tictactable._web.responses import error_reply

MAX_URL_BYTES = 4_094  # of the path and the query
MAX_HEADERS = 100
MAX_HEADER_BYTES = 8_190  # of each
MAX_BYTES_AHEAD = 4_000_000  # that a client may send while its earlier requests are unanswered
_MAX_HEAD_BYTES = 1_000_000  # more than the limits above allow, for a header that never ends
_PIECE_BYTES = 4_096  # that are parsed at a time, so that few requests are in memory at once
_TICK_SECONDS = 0.5


class Connection(HttpToolsProtocol):
    """uvicorn's HTTP protocol, made safe against clients that stall or send too much."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._service, self.app = self.app, self._start_request
        self._latest_task: asyncio.Task[None] | None = None
        self._is_lost = asyncio.Event()
        self.url, self.headers = b"", []
        self._unparsed = bytearray()
        self._unanswered: deque[RequestResponseCycle] = deque()
        self._head_bytes = 0  # parsed since the end of a head or the last piece of a body
        self._unsent_bytes = 0  # at the last tick
        self._idle_seconds = self._unread_seconds = 0.0
        self._refusal = b""  # which is sent once the requests before it are answered
        self._client_has_finished = self._server_is_stopping = False

    def _start_request(self, *arguments: Any) -> Any:
        """Call the service, as uvicorn does for each request, and note the task that runs it."""
        self._latest_task = asyncio.current_task()
        return self._service(*arguments)

    async def wait_closed(self) -> None:
        """Wait until the connection has ended, and so has the work on its last request."""
        await self._is_lost.wait()
        if self._latest_task:
            await asyncio.wait([self._latest_task])

    # Deadlines

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Start the clock."""
        super().connection_made(transport)
        self._timer = self.loop.call_later(_TICK_SECONDS, self._tick)

    def connection_lost(self, exc: Exception | None) -> None:
        """Stop the clock, and tell each request in progress. uvicorn tells only the latest."""
        self._timer.cancel()
        for request in self._unanswered:
            request.disconnected = True
            request.message_event.set()
        super().connection_lost(exc)
        self._unparsed.clear()
        self._is_lost.set()

    def _tick(self) -> None:
        """Drop a client that has stopped reading its reply, or is late with its next headers."""
        self._timer = self.loop.call_later(_TICK_SECONDS, self._tick)
        unsent = self.transport.get_write_buffer_size()
        is_stuck = unsent > 0 and unsent == self._unsent_bytes
        is_idle = unsent == 0 and not self._unanswered
        self._unsent_bytes = unsent
        self._unread_seconds = self._unread_seconds + _TICK_SECONDS if is_stuck else 0
        self._idle_seconds = self._idle_seconds + _TICK_SECONDS if is_idle else 0
        if self._unread_seconds > STALL_SECONDS or self._idle_seconds > HEAD_SECONDS:
            self.transport.abort()

    def shutdown(self) -> None:
        """Close after the next response. uvicorn would drop a request that is still on its way."""
        self._server_is_stopping = True
        if self._unanswered:
            super().shutdown()

    # Reading requests

    def data_received(self, data: bytes) -> None:
        """Take more of what the client sends."""
        self._unparsed += data
        if len(self._unparsed) > MAX_BYTES_AHEAD:
            self.transport.abort()
        self._proceed()

    def eof_received(self) -> bool:  # type: ignore[override]
        """Stay open, since a client that has finished sending may still wait for its answers."""
        self._client_has_finished = True
        self._proceed()
        return True

    def on_headers_complete(self) -> None:
        """Start to answer the request, if its head is within the limits."""
        self._check_head()
        self._head_bytes = 0
        if self._refusal or self.parser.should_upgrade():
            return
        super().on_headers_complete()
        self._unanswered.append(self.cycle)
        if self._server_is_stopping:
            super().shutdown()

    def on_body(self, body: bytes) -> None:
        """Pass on a piece of the body."""
        self._head_bytes = 0
        if not self._refusal:
            super().on_body(body)

    def on_message_complete(self) -> None:
        """Pass on that the body is whole."""
        if not (self._refusal or self.parser.should_upgrade()):
            super().on_message_complete()

    def on_response_complete(self) -> None:
        """Go on to the next request. If there is none yet, `_tick` limits the wait for it."""
        self._unanswered.popleft()
        self._idle_seconds = 0
        if self._unanswered:
            super().on_response_complete()
        elif not self.transport.is_closing():
            self.flow.resume_reading()
        self._proceed()

    def _proceed(self) -> None:
        """Parse until a request has to wait its turn, and close if no more can be answered."""
        if self.transport.is_closing():
            return
        while self._unparsed and len(self._unanswered) <= 1 and not self._refusal:
            piece = self._unparsed[:_PIECE_BYTES]
            del self._unparsed[:_PIECE_BYTES]
            self._parse(piece)
        if self._unparsed:
            self.flow.pause_reading()

        if self._refusal or self._client_has_finished:
            self._close_once_answered()

    def _close_once_answered(self) -> None:
        """Send any refusal and close, unless a whole request still waits for its answer."""
        if self._unanswered:
            has_whole_body = not self._unanswered[0].more_body
            if has_whole_body:
                return
            self._refuse(HTTPStatus.BAD_REQUEST, BadParameter(BROKE_OFF))
        if self._refusal:
            self.transport.write(self._refusal)
        self.transport.close()

    def _parse(self, piece: bytearray) -> None:
        """Give the parser a piece of what the client sent."""
        self._head_bytes += len(piece)
        try:
            self.parser.feed_data(piece)
        except httptools.HttpParserUpgrade as upgrade:
            self._decline_upgrade(rest=piece[upgrade.args[0] :])
        except httptools.HttpParserError:
            self._refuse_as_invalid()
        if self._head_bytes:
            self._check_head()

    def _decline_upgrade(self, rest: bytearray) -> None:
        """Parse the request again without its offer of another protocol.

        Java's client offers HTTP/2 by default, and the parser would skip that request's body.
        """
        headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        if len(headers) == len(self.headers):  # the method is CONNECT
            self._refuse_as_invalid()
            return
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        request_line = b"%b %b HTTP/%b" % (method, self.url, version)
        self._unparsed[:0] = b"\r\n".join([request_line, *headers, b"", rest])
        self.parser = httptools.HttpRequestParser(self)

    # Refusals

    def _check_head(self) -> None:
        """Refuse the request if its URL or its headers are past a limit."""
        if len(self.url) > MAX_URL_BYTES:
            message = f"The URL is over {MAX_URL_BYTES:,} bytes. Use POST, with a body."
            self._refuse(HTTPStatus.REQUEST_URI_TOO_LONG, TooLarge(message))
        elif self._has_too_much_in_headers():
            message = f"Send at most {MAX_HEADERS} headers, of {MAX_HEADER_BYTES:,} bytes each."
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, TooLarge(message))

    def _has_too_much_in_headers(self) -> bool:
        """Return whether the headers so far are too many, or one is too long."""
        for name, value in self.headers:
            if len(name) + len(value) > MAX_HEADER_BYTES:
                return True
        return len(self.headers) > MAX_HEADERS or self._head_bytes > _MAX_HEAD_BYTES

    def _refuse_as_invalid(self) -> None:
        """Refuse what the parser could not read."""
        message = "The request is not valid HTTP. Check its chunks, and percent-encode its URL."
        self._refuse(HTTPStatus.BAD_REQUEST, BadParameter(message))

    def _refuse(self, status: HTTPStatus, error: Error) -> None:
        """Make this error the connection's last response, unless it has one already."""
        response = error_reply(error)
        headers = [f"{name}: {value}" for name, value in response.headers]
        lines = [f"HTTP/1.1 {status.value} {status.phrase}", *headers, "Connection: close", "", ""]
        self._refusal = self._refusal or "\r\n".join(lines).encode() + response.get_data()
