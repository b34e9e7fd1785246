"""The routes that serve files: the page, the element and the offline engines."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import NamedTuple

from flask import Blueprint, Response

from tictactable._js import ENGINES, bundle, engine_js, engine_types
from tictactable._web.replies import reply

# Each comes after those that it imports.
_ELEMENT_MODULES = (
    "service.js",
    "oracle.js",
    "record.js",
    "choices.js",
    "words.js",
    "cells.js",
    "palette.js",
    "style.js",
    "view.js",
    "input.js",
    "element.js",
)
# `bundle` drops every import, so the header imports what is served separately.
_ELEMENT_HEADER = """\
// <tic-tac-toe>: a board and an opponent. engine.js must stand beside this file. Any other game is
// played from its engine-GAME.js if that does too, and else asks the service.
// The source is in tictactable/_web/static/element/.
import * as classicEngine from "./engine.js";
"""

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


def _embed_js() -> str:
    """Return /embed.js, which is the element's modules joined into one file."""
    folder = files("tictactable._web") / "static" / "element"
    return _ELEMENT_HEADER + bundle((folder / name).read_text("utf-8") for name in _ELEMENT_MODULES)


class _ServedFile(NamedTuple):
    """A file that the service sends, with the function that returns its text."""

    endpoint: str
    media: str
    read: Callable[[], str]


def _static(name: str) -> Callable[[], str]:
    """Return a function that reads one file of the `static` folder."""
    return lambda: (files("tictactable._web") / "static" / name).read_text("utf-8")


# The modules of /page.js. Each comes after those that it imports.
_PAGE_MODULES = (
    "element/service.js",
    "element/oracle.js",
    "element/record.js",
    "element/choices.js",
    "element/words.js",
    "page/address.js",
    "page/session.js",
    "page/routes.js",
    "page/phrases.js",
    "page/lesson.js",
    "page/review.js",
    "page/analysis.js",
    "page/sharing.js",
    "page/setup.js",
    "page/controls.js",
    "page/main.js",
)
# `bundle` drops every import, so the header imports what is served separately.
_PAGE_HEADER = """\
// The source is in tictactable/_web/static/page/.
import "./embed.js";
import * as classicEngine from "./engine.js";
import { $, enable, node, onPress, reveal, routeUrl, write } from "./panels.js";
"""


def _page_js() -> str:
    """Return /page.js, which is the page's modules joined into one file."""
    return _PAGE_HEADER + bundle(_static(name)() for name in _PAGE_MODULES)


_JS = "text/javascript"
FILES = {
    "/": _ServedFile("getPage", "text/html", _static("index.html")),
    "/embed.js": _ServedFile("getEmbed", _JS, _embed_js),
    "/engine.js": _ServedFile("getEngine", _JS, engine_js),
    **{
        f"/engine-{game.name}.js": _ServedFile(
            f"getEngine{game.name.title().replace('-', '').replace('X', 'x')}",
            _JS,
            partial(engine_js, game),
        )
        for game in ENGINES
    },
    "/engine.d.ts": _ServedFile("getEngineTypes", "text/plain", engine_types),
    "/page.js": _ServedFile("getPageScript", _JS, _page_js),
    "/panels.js": _ServedFile("getPagePanels", _JS, _static("panels.js")),
    "/page.css": _ServedFile("getPageStyle", "text/css", _static("page.css")),
    "/icon.svg": _ServedFile("getPageIcon", "image/svg+xml", _static("icon.svg")),
}


def _send(file: _ServedFile) -> Response:
    """Return the response for a file."""
    response = reply(file.read().encode(), f"{file.media}; charset=utf-8", cacheable=True)
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


pages = Blueprint("pages", __name__)
for _path, _file in FILES.items():
    pages.add_url_rule(_path, _file.endpoint, partial(_send, _file))
