import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

RECORDER = """<script>
events = [];
for (const type of ["move", "gameover"]) {
  addEventListener(type, (event) => events.push({ type, ...event.detail }));
}
</script>"""


@pytest.fixture
def embedded(open_page, server, tmp_path):
    """Opens some markup on a static host of its own."""
    host = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    )
    threading.Thread(target=host.serve_forever, args=[0.01]).start()

    def visit(markup, script=server + "/embed.js", **options):
        (tmp_path / "index.html").write_text(
            f'<!doctype html><link rel="icon" href="data:,">{RECORDER}{markup}'
            f'<script type="module" src="{script}"></script>'
        )
        return open_page(f"http://127.0.0.1:{host.server_port}/", **options)

    yield visit
    host.shutdown()
    host.server_close()
