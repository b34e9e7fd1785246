"""Receives a request's body from an ASGI server, under its limit and its deadline."""

import asyncio
from contextlib import suppress

from tictactable._errors import BadParameter
from tictactable._web.asgi import Receive, RequestHeaders
from tictactable._web.incoming import BROKE_OFF, check_body_size
from tictactable._web.limits import STALL_SECONDS

_PAUSE_SECONDS = 0.5  # in a refused body, after which we stop waiting for the rest


async def receive_body(headers: RequestHeaders, receive: Receive) -> bytes:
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


async def discard_body(receive: Receive) -> None:
    """Discard the rest of a body while it keeps coming, for a limited time.

    Many clients send all of it before they read, so a closed connection would hide our refusal.
    """
    with suppress(TimeoutError):
        async with asyncio.timeout(STALL_SECONDS):
            while (await asyncio.wait_for(receive(), _PAUSE_SECONDS)).get("more_body"):
                pass
