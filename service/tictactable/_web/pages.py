"""The routes that serve files: the page, the element and the offline engines."""

from functools import partial
from pathlib import PurePath

from flask import Blueprint, Response

from tictactable._games import COMMITTED
from tictactable._js import engine_name, read_built
from tictactable._web.replies import reply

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
# For each route: its endpoint, and the built file that it sends.
_ROUTES = {
    "/": ("getPage", "index.html"),
    "/embed.js": ("getEmbed", "embed.js"),
    "/standalone.js": ("getStandalone", "standalone.js"),
    "/engine.js": ("getEngine", "engine.js"),
    **{
        f"/engine-{game.name}.js": (
            f"getEngine{game.name.title().replace('-', '').replace('X', 'x')}",
            f"{engine_name(game)}.js",
        )
        for game in COMMITTED
    },
    "/engine.d.ts": ("getEngineTypes", "engine.d.ts"),
    "/page.js": ("getPageScript", "page.js"),
    "/panels.js": ("getPagePanels", "panels.js"),
    "/page.css": ("getPageStyle", "page.css"),
    "/icon.svg": ("getPageIcon", "icon.svg"),
}


def _send(name: str) -> Response:
    """Return the response for a built file."""
    media_type = _MEDIA_TYPES[PurePath(name).suffix]
    response = reply(read_built(name), f"{media_type}; charset=utf-8", cacheable=True)
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


pages = Blueprint("pages", __name__)
for _path, (_endpoint, _name) in _ROUTES.items():
    pages.add_url_rule(_path, _endpoint, partial(_send, _name))
