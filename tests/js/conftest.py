import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support import ROOT, lacking

RECORDER = """<script>
events = [];
for (const type of ["move", "gameover"]) {
  addEventListener(type, (event) => events.push({ type, ...event.detail }));
}
</script>"""


@pytest.fixture(scope="session")
def js_tools(node):
    """The folder of the packages that service/js/package.json lists."""
    folder = ROOT / "service/js/node_modules"
    return folder if folder.exists() else lacking("esbuild", "make js-tools, which needs npm")


@pytest.fixture
def host(tmp_path):
    """The URL of a static host, which serves the test's own folder."""
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as static:
        threading.Thread(target=static.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{static.server_port}"
        static.shutdown()


@pytest.fixture
def embedded(open_page, server, host, tmp_path):
    """Opens some markup on a static host of its own."""

    def visit(markup, script=server + "/embed.js", **options):
        (tmp_path / "index.html").write_text(
            f'<!doctype html><link rel="icon" href="data:,">{RECORDER}{markup}'
            f'<script type="module" src="{script}"></script>'
        )
        return open_page(f"{host}/", **options)

    return visit


@pytest.fixture
def site(host, tmp_path):
    """The URL of a copy of data/js, in a folder of a static host."""
    shutil.copytree(ROOT / "data/js", tmp_path / "some/folder")
    return f"{host}/some/folder/"
