"""The routes that give files: the page, the element and the offline engine."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import NamedTuple

from flask import Blueprint, Response

from tictactable._js import ENGINES, bundle, engine_js, engine_types
from tictactable._web.embed import embed_js
from tictactable._web.replies import reply

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


class File(NamedTuple):
    endpoint: str
    media: str
    read: Callable[[], str]


def _static(name: str) -> Callable[[], str]:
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
# `bundle` drops every import, and these are of files that stay apart.
_PAGE_HEADER = """\
// The source is in tictactable/_web/static/page/.
import "./embed.js";
import * as classicEngine from "./engine.js";
import { $, enable, node, onPress, reveal, routeUrl, write } from "./panels.js";
"""


def _page_js() -> str:
    return _PAGE_HEADER + bundle(_static(name)() for name in _PAGE_MODULES)


_JS = "text/javascript"
FILES = {
    "/": File("getPage", "text/html", _static("index.html")),
    "/embed.js": File("getEmbed", _JS, embed_js),
    "/engine.js": File("getEngine", _JS, engine_js),
    **{
        f"/engine-{game.name}.js": File(
            f"getEngine{game.name.title().replace('-', '').replace('X', 'x')}",
            _JS,
            partial(engine_js, game),
        )
        for game in ENGINES
    },
    "/engine.d.ts": File("getEngineTypes", "text/plain", engine_types),
    "/page.js": File("getPageScript", _JS, _page_js),
    "/panels.js": File("getPagePanels", _JS, _static("panels.js")),
    "/page.css": File("getPageStyle", "text/css", _static("page.css")),
    "/icon.svg": File("getPageIcon", "image/svg+xml", _static("icon.svg")),
}


def _send(file: File) -> Response:
    response = reply(file.read().encode(), f"{file.media}; charset=utf-8", cacheable=True)
    response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


pages = Blueprint("pages", __name__)
for _path, _file in FILES.items():
    pages.add_url_rule(_path, _file.endpoint, partial(_send, _file))
