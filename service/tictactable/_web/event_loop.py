"""The event loop under uvicorn, which holds a limited number of connections while others wait.

uvicorn's own limit would answer the others with a 503, and uvloop would drop them once the process
has run out of files.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

from tictactable._web.connection import Connection
from tictactable._web.limits import fitting_connections

if sys.platform == "win32":
    from asyncio import SelectorEventLoop as BaseLoop
else:
    from uvloop import Loop as BaseLoop

_RETRY_SECONDS = 0.1
# How much of a reply the system takes in advance. Given megabytes, it would take no more for so
# long that a client who reads slowly would seem to have stopped.
_UNSENT_BYTES = 32_768


class Acceptor:
    """Accepts connections while there is room. The others stay in the system's backlog."""

    def __init__(self, listener: socket.socket, make_connection: Callable[[], Connection]) -> None:
        self._listener, self._make_connection = listener, make_connection
        self._loop = asyncio.get_running_loop()
        self._limit = fitting_connections()
        self._open: set[asyncio.Task[None]] = set()
        self._is_closed = False
        listener.setblocking(False)
        self._listen()

    def close(self) -> None:
        """Accept no more connections."""
        self._is_closed = True
        self._loop.remove_reader(self._listener.fileno())

    async def wait_closed(self) -> None:
        """Wait until every connection has ended."""
        await asyncio.gather(*self._open)

    def _listen(self) -> None:
        """Have the loop call `_accept` whenever a connection is waiting."""
        if not self._is_closed:
            self._loop.add_reader(self._listener.fileno(), self._accept)

    def _accept(self) -> None:
        """Take every waiting connection that there is room for."""
        while len(self._open) < self._limit:
            try:
                client, _ = self._listener.accept()
            except (BlockingIOError, ConnectionError):
                return
            except OSError:  # the system is short of files or memory
                self._loop.call_later(_RETRY_SECONDS, self._listen)
                break
            task = self._loop.create_task(self._serve(client))
            self._open.add(task)
            task.add_done_callback(self._make_room)
        self._loop.remove_reader(self._listener.fileno())

    async def _serve(self, client: socket.socket) -> None:
        """Hand a client to uvicorn, and wait until its connection ends."""
        with client, suppress(OSError):  # it may have left already
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            if hasattr(socket, "TCP_NOTSENT_LOWAT"):
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _UNSENT_BYTES)
            _, connection = await self._loop.connect_accepted_socket(self._make_connection, client)
            await connection.wait_closed()

    def _make_room(self, ended: asyncio.Task[None]) -> None:
        """Give the place of a connection that has ended to the next."""
        if len(self._open) == self._limit:
            self._listen()
        self._open.remove(ended)


class EventLoop(BaseLoop):
    """An event loop whose servers are `Acceptor`s."""

    async def create_server(  # type: ignore[override]
        self, protocol_factory: Callable[[], Connection], *, sock: socket.socket, **_: object
    ) -> Acceptor:
        """Start to accept connections on a socket that is listening."""
        return Acceptor(sock, protocol_factory)
