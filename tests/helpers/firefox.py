"""Drives an installed Firefox by WebDriver BiDi. Playwright supports only its own build of it."""

import json
import shutil
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

from support import lacking, started, until
from webdriver import Tab

# With no names resolved and no proxy, Firefox reaches only the addresses that a test gives it.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.events.testing.asyncClipboard": True,  # the clipboard is read with no prompt
}


@contextmanager
def running_firefox(home):
    """Firefox with a new profile in `home`, where it leaves all its files."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    program or lacking("Firefox", "apt-get install firefox-esr, or put firefox on PATH")
    try:
        from websockets.sync.client import connect
    except ImportError:
        lacking("websockets", "pip install '.[dev]'")
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    command = ["env", f"HOME={home}", program, "--headless", "--no-remote", "--profile", home]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": None}  # pytest shows stderr on a failure
    with started("--remote-debugging-port=0", command=command, **quiet) as process:
        address = until(lambda: address_of(process, home))
        with connect(address, proxy=None) as socket:
            firefox = Firefox(socket)
            yield firefox
            firefox.send("browser.close")
        process.wait(30)


def address_of(process, profile):
    """Where Firefox listens, or None until it does."""
    assert process.poll() is None, "Firefox did not start"
    with suppress(FileNotFoundError, json.JSONDecodeError):
        found = json.loads((profile / "WebDriverBiDiServer.json").read_text())
        return f"ws://{found['ws_host']}:{found['ws_port']}/session"


class Firefox(Tab):
    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(1), []
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("session.subscribe", events=["log.entryAdded"], contexts=[self.tab])

    def send(self, method, **params):
        number = next(self.ids)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(timeout=60))).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def visit(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")
        return self

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def go(self, steps):
        self.send("browsingContext.traverseHistory", context=self.tab, delta=steps)

    def take_errors(self):
        errors, self.errors = self.errors, []
        return errors

    def screenshot(self):
        return self.send("browsingContext.captureScreenshot", context=self.tab)["data"]

    def _run(self, expression):
        target = {"context": self.tab}
        ran = self.send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert ran["type"] == "success", ran["exceptionDetails"]["text"]
        return ran["result"]

    def evaluate(self, expression):
        return json.loads(self._run(f"JSON.stringify(({expression}) ?? null)")["value"])

    def clipboard(self):
        return self._run("navigator.clipboard.readText()")["value"]

    def act(self, source):
        self.send("input.performActions", context=self.tab, actions=[source])
