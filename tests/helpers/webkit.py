"""Drives WebKitGTK by WebDriver, on a screen of its own. It is Safari's engine, but not Safari."""

import json
import shutil
import socket
import urllib.request
from contextlib import contextmanager, suppress

from support import OPENER, lacking, started, until
from webdriver import Tab

CAPABILITIES = {"proxy": {"proxyType": "direct"}}  # a proxy would not reach the tests' hosts
# This driver has no log, so each page gathers its own errors once it has loaded.
GATHER_ERRORS = """["error", "unhandledrejection"].forEach((type) => addEventListener(
  type, ({ message, reason }) => (window.errors ??= []).push(message ?? String(reason))
))"""
ADD_FIELD = "document.body.appendChild(document.createElement('textarea')).focus()"


@contextmanager
def running_webkit(home):
    """WebKit with all its files in `home`."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        lacking("WebKit", "apt-get install webkit2gtk-driver xvfb")
    port = free_port()
    screen = ["-displayfd", 1, "-screen", 0, "1280x900x24"]  # Xvfb prints a free display's number
    with started(*screen, command=["Xvfb"], stderr=None) as xvfb:
        settings = [f"HOME={home}", f"DISPLAY=:{xvfb.stdout.readline().strip()}", "NO_AT_BRIDGE=1"]
        command = ["env", *settings, "WebKitWebDriver", f"--port={port}"]
        with started(command=command, stdout=None, stderr=None) as driver:
            until(lambda: is_listening(driver, port))
            webkit = WebKit(f"http://127.0.0.1:{port}/session")
            try:
                yield webkit
            finally:
                webkit.send("", method="DELETE")  # which closes the browser


def free_port():
    """The driver does not say which port it took if it is given 0."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(driver, port):
    assert driver.poll() is None, "WebKitWebDriver did not start"
    with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
        return True


class WebKit(Tab):
    def __init__(self, url):
        self.url, self.errors = url, []
        self.url += "/" + self.send("", capabilities={"alwaysMatch": CAPABILITIES})["sessionId"]

    def send(self, path, method="POST", **parameters):
        body = json.dumps(parameters).encode() if method == "POST" else None
        request = urllib.request.Request(self.url + path, body, method=method)
        try:
            with OPENER.open(request, timeout=60) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            with error:
                raise AssertionError(f"{path}: {json.load(error)['value']}") from None

    def visit(self, url):
        self._load("/url", url=url)
        return self

    def reload(self):
        self._load("/refresh")

    def _load(self, path, **parameters):
        self.errors = self.take_errors()
        self.evaluate("window.isBeingLeft = true")
        self.send(path, **parameters)  # which may return before the page's modules have run
        self.expect("!window.isBeingLeft && document.readyState", "complete")
        self.evaluate(GATHER_ERRORS)

    def go(self, steps):
        for _ in range(abs(steps)):
            self.send("/back" if steps < 0 else "/forward")

    def evaluate(self, expression):
        script = f"return JSON.stringify(({expression}) ?? null)"
        return json.loads(self.send("/execute/sync", script=script, args=[]))

    def act(self, source):
        self.send("/actions", actions=[source])

    def clipboard(self):
        """A page may not read the clipboard, so this pastes into a field."""
        self.evaluate(ADD_FIELD)
        keys = ["Control", "v"]
        self.change_keys([(kind, key) for kind in ("keyDown", "keyUp") for key in keys])
        return until(lambda: self.evaluate("document.activeElement.value"))

    def screenshot(self):
        return self.send("/screenshot", method="GET")

    def take_errors(self):
        errors, self.errors = self.errors, []
        return errors + self.evaluate("window.errors?.splice(0) ?? []")
