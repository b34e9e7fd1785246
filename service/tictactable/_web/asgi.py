"""The types of ASGI, which is the interface between an asynchronous server and what it runs."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]  # a request's method, address and headers
RequestHeaders = dict[bytes, bytes]  # by their names in lower case
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
ASGIApplication = Callable[[Scope, Receive, Send], Awaitable[None]]
