"""A bounded memory of our finished responses, in front of Flask. It also answers If-None-Match.

It steps aside for the host's own routes, and remembers nothing while the host's code is watching.
Kept or not, our responses leave by the same few lines, so the two cannot differ.
"""

import re
from collections import OrderedDict
from collections.abc import Iterable
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_etags

from tictactable._web.hosting import Hosting

MAX_ENTRIES = 12_000  # every 3x3 position, with either side to move
MAX_ENTRY_BYTES = 2_048  # of address and body together
_BODY_HEADERS = ("Content-Type", "Content-Length")
_NOT_FOR_ALL = re.compile("private|no-cache|no-store", re.IGNORECASE)

_Address = tuple[str, str, str]  # the prefix, the path and the query


class _Finished(NamedTuple):
    status: str
    headers: list[tuple[str, str]]
    body: bytes
    etag: str | None
    is_for_all: bool  # whether anyone who asks the same may be given it


class ResponseCache:
    def __init__(self, app: WSGIApplication, hosting: Hosting) -> None:
        self._app, self._hosting = app, hosting
        self._kept: OrderedDict[_Address, _Finished] = OrderedDict()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")
        endpoint = self._hosting.endpoints.get(path)
        if endpoint is None or method not in ("GET", "HEAD"):
            return self._app(environ, start_response)
        if self._hosting.watches(endpoint):
            finished = self._fetch(environ)
        else:
            address = environ.get("SCRIPT_NAME", ""), path, environ.get("QUERY_STRING", "")
            finished = self._kept.get(address) or self._fetch_and_keep(address, environ)

        status, headers, body, etag, _ = finished
        held = environ.get("HTTP_IF_NONE_MATCH")
        if held and etag and parse_etags(held).contains_weak(etag.removeprefix("W/").strip('"')):
            headers = [(name, value) for name, value in headers if name not in _BODY_HEADERS]
            start_response("304 NOT MODIFIED", headers)
            return []
        start_response(status, headers.copy())
        return [body] if method == "GET" else []

    def _fetch_and_keep(self, address: _Address, environ: WSGIEnvironment) -> _Finished:
        finished = self._fetch(environ)
        is_small = len("".join(address)) + len(finished.body) <= MAX_ENTRY_BYTES
        if finished.is_for_all and is_small and environ["REQUEST_METHOD"] == "GET":
            self._kept[address] = finished
            if len(self._kept) > MAX_ENTRIES:
                self._kept.popitem(last=False)
        return finished

    def _fetch(self, environ: WSGIEnvironment) -> _Finished:
        started: list[tuple[str, list[tuple[str, str]]]] = []

        def record(status: str, headers: list[tuple[str, str]], *_: object) -> None:
            started.append((status, headers))

        chunks = self._app(environ, record)  # type: ignore[arg-type]
        try:
            body = b"".join(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        status, headers = started[-1]
        etag, is_personal = None, False
        for name, value in headers:
            name = name.lower()
            if name == "etag" and status.startswith("200"):
                etag = value
            elif name == "cache-control":
                is_personal = is_personal or bool(_NOT_FOR_ALL.search(value))
            elif name in ("set-cookie", "vary"):
                is_personal = True
        return _Finished(status, headers, body, etag, is_for_all=bool(etag) and not is_personal)
