"""A bounded cache of our responses, in front of Flask. It also answers If-None-Match.

It leaves the host's own routes alone, and caches nothing while the host has hooks installed.
Cached and fresh responses are sent by the same code, so the two cannot differ.
"""

from collections import OrderedDict
from collections.abc import Iterable
from types import MethodType
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import flask.app
from flask import Flask, signals
from werkzeug.datastructures import Headers
from werkzeug.http import parse_etags

from tictactable._web.responses import is_shareable

_REQUEST_SIGNALS = (
    signals.appcontext_pushed,
    signals.request_started,
    signals.request_finished,
    signals.request_tearing_down,
    signals.appcontext_tearing_down,
    signals.appcontext_popped,
)
# The methods that Flask calls for each request, which tracing libraries wrap.
_REQUEST_METHODS = (
    "full_dispatch_request",
    "preprocess_request",
    "dispatch_request",
    "finalize_request",
    "process_response",
    "do_teardown_request",
)

MAX_ENTRIES = 12_000  # every 3x3 position, with either side to move
MAX_ENTRY_BYTES = 2_048  # of address and body together
_BODY_HEADERS = ("Content-Type", "Content-Length")

_Address = tuple[str, str, str]  # the prefix, the path and the query


def _is_wrapped(method: object) -> bool:
    """Return whether a method of the application is anything but the one that Flask defines."""
    if type(method) is not MethodType:
        return True
    # A wrapper may copy a function's name and module, but it cannot copy its globals.
    return getattr(method.__func__, "__globals__", None) is not vars(flask.app)


class HostHooks:
    """Detects code that the caller of `create_app()` has added, and that must see every request.

    Create it after our own routes are registered. We have no hooks or signal receivers ourselves.
    """

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._views = dict(app.view_functions)
        self._is_traced = _is_wrapped(app.wsgi_app)  # a later wrapper goes around the cache
        self.endpoints = {  # by path, for our own GET routes
            rule.rule: rule.endpoint
            for rule in app.url_map.iter_rules()
            if "GET" in (rule.methods or ())
        }

    def is_watching(self, endpoint: str) -> bool:
        """Return whether the host has a hook for this endpoint. One may be added at any time."""
        app = self._app
        for signal in _REQUEST_SIGNALS:
            if signal.receivers and any(signal.receivers_for(app)):
                return True
        for name in _REQUEST_METHODS:
            if _is_wrapped(getattr(app, name)):
                return True
        return bool(
            self._is_traced
            or app.before_request_funcs
            or app.after_request_funcs
            or app.teardown_request_funcs
            or app.teardown_appcontext_funcs
            or app.url_value_preprocessors
            or app.config["TRUSTED_HOSTS"] is not None
            or app.view_functions[endpoint] is not self._views[endpoint]
        )


class _StoredResponse(NamedTuple):
    """A complete response, ready to be sent again."""

    status: str
    headers: list[tuple[str, str]]
    body: bytes

    def matches(self, if_none_match: str) -> bool:
        """Return whether the client holds this response already, going by its ETag."""
        etag = Headers(self.headers).get("ETag") if self.status.startswith("200") else None
        tag = etag and etag.removeprefix("W/").strip('"')
        return bool(tag and parse_etags(if_none_match).contains_weak(tag))


class ResponseCache:
    """WSGI middleware that serves repeated GET requests from memory."""

    def __init__(self, app: WSGIApplication, hooks: HostHooks) -> None:
        self._app, self._hooks = app, hooks
        self._kept: OrderedDict[_Address, _StoredResponse] = OrderedDict()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        method, path = environ["REQUEST_METHOD"], environ.get("PATH_INFO", "")
        endpoint = self._hooks.endpoints.get(path)
        if endpoint is None or method not in ("GET", "HEAD"):
            return self._app(environ, start_response)
        if self._hooks.is_watching(endpoint):
            response = self._fetch(environ)
        else:
            address = environ.get("SCRIPT_NAME", ""), path, environ.get("QUERY_STRING", "")
            response = self._kept.get(address) or self._fetch_and_keep(address, environ)

        status, headers, body = response
        if (held := environ.get("HTTP_IF_NONE_MATCH")) and response.matches(held):
            headers = [(name, value) for name, value in headers if name not in _BODY_HEADERS]
            start_response("304 NOT MODIFIED", headers)
            return []
        start_response(status, headers.copy())
        return [body] if method == "GET" else []

    def _fetch_and_keep(self, address: _Address, environ: WSGIEnvironment) -> _StoredResponse:
        """Get the response from the application, and cache it if it is small and may be shared."""
        response = self._fetch(environ)
        is_small = len("".join(address)) + len(response.body) <= MAX_ENTRY_BYTES
        if is_small and environ["REQUEST_METHOD"] == "GET" and is_shareable(response.headers):
            self._kept[address] = response
            if len(self._kept) > MAX_ENTRIES:
                self._kept.popitem(last=False)
        return response

    def _fetch(self, environ: WSGIEnvironment) -> _StoredResponse:
        """Call the application and return its whole response."""
        started: list[tuple[str, list[tuple[str, str]]]] = []

        def record(status: str, headers: list[tuple[str, str]], *_: object) -> None:
            started.append((status, headers))

        chunks = self._app(environ, record)  # type: ignore[arg-type]
        try:
            body = b"".join(chunks)
        finally:
            if hasattr(chunks, "close"):
                chunks.close()
        return _StoredResponse(*started[-1], body)
