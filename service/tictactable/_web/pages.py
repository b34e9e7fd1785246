"""The routes that serve files: the page, the element and the offline engines."""

from functools import partial
from pathlib import PurePath

from flask import Blueprint, Response

from tictactable._games import WITH_ENGINE
from tictactable._js import engine_name, read_built
from tictactable._web.responses import REVALIDATE, reply

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".js": "text/javascript",
    ".ts": "text/plain",
}
_FILES = [
    *("embed.js", "standalone.js", "engine.d.ts"),
    *[f"{engine_name(game)}.js" for game in WITH_ENGINE],
    *("page.js", "page.css", "icon.svg"),
]


def _send(name: str) -> Response:
    """Return the response for a built file."""
    body = read_built(name)
    if name == "index.html":  # the page asks for larger games only if it came from the service
        body = body.replace(b'content="static-host"', b'content="service"')
    media_type = _MEDIA_TYPES[PurePath(name).suffix]
    response = reply(body, f"{media_type}; charset=utf-8", REVALIDATE)
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


pages = Blueprint("pages", __name__)
pages.add_url_rule("/", "page", partial(_send, "index.html"))
for _name in _FILES:
    pages.add_url_rule(f"/{_name}", _name.replace(".", "_"), partial(_send, _name))
