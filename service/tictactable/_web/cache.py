"""A bounded memory of finished responses, in front of Flask. It also answers If-None-Match.

Only responses with an ETag are kept. Kept or not, a GET or HEAD leaves by the same few lines, so
a remembered response cannot differ from a fresh one.
"""

from collections import OrderedDict
from collections.abc import Iterable
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.http import parse_etags

MAX_ENTRIES = 12_000  # every 3x3 position, with either side to move
MAX_ENTRY_BYTES = 2_048  # of query and body together
_BODY_HEADERS = ("Content-Type", "Content-Length")


class _Finished(NamedTuple):
    status: str
    headers: list[tuple[str, str]]
    body: bytes
    etag: str | None


class ResponseCache:
    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._kept: OrderedDict[tuple[str, str], _Finished] = OrderedDict()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        method = environ["REQUEST_METHOD"]
        if method not in ("GET", "HEAD"):
            return self._app(environ, start_response)
        key = environ.get("PATH_INFO", ""), environ.get("QUERY_STRING", "")
        status, headers, body, etag = self._kept.get(key) or self._fetch(key, environ)
        held = environ.get("HTTP_IF_NONE_MATCH")
        if held and etag and parse_etags(held).contains_weak(etag.strip('"')):
            headers = [(name, value) for name, value in headers if name not in _BODY_HEADERS]
            start_response("304 NOT MODIFIED", headers)
            return []
        start_response(status, headers.copy())
        return [body] if method == "GET" else []

    def _fetch(self, key: tuple[str, str], environ: WSGIEnvironment) -> _Finished:
        started: list[tuple[str, list[tuple[str, str]]]] = []

        def record(status: str, headers: list[tuple[str, str]], *_: object) -> None:
            started.append((status, headers))

        chunks = self._app({**environ, "REQUEST_METHOD": "GET"}, record)  # type: ignore[arg-type]
        try:
            body = b"".join(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        status, headers = started[-1]
        finished = _Finished(status, headers, body, dict(headers).get("ETag"))
        _path, query = key
        if finished.etag and len(query) + len(body) <= MAX_ENTRY_BYTES:
            self._kept[key] = finished
            if len(self._kept) > MAX_ENTRIES:
                self._kept.popitem(last=False)
        return finished
