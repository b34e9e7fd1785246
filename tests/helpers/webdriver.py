"""What the tests do in Firefox and in WebKit alike, with a real mouse and keys."""

import time
from abc import ABC, abstractmethod

KEYS = {  # as WebDriver spells them
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Control": "\ue009",
    "Escape": "\ue00c",
    "Space": " ",
    "Left": "\ue012",
    "Up": "\ue013",
    "Right": "\ue014",
    "Down": "\ue015",
}
SCROLL_TO_MIDDLE = """((node) => {
  node.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
})"""


class Tab(ABC):
    """One tab of a browser."""

    @abstractmethod
    def visit(self, url):
        """Loads a page, and returns this tab."""

    @abstractmethod
    def reload(self):
        """Loads the same page again."""

    @abstractmethod
    def go(self, steps):
        """Goes forward in the history, or back if `steps` is negative."""

    @abstractmethod
    def evaluate(self, expression):
        """Returns the value of some JavaScript."""

    @abstractmethod
    def act(self, source):
        """Performs the actions of one of WebDriver's input sources."""

    @abstractmethod
    def clipboard(self):
        """Returns the text that was last copied."""

    @abstractmethod
    def screenshot(self):
        """Returns a PNG of the window, in Base64."""

    @abstractmethod
    def take_errors(self):
        """Returns what pages have thrown since the last call."""

    def expect(self, expression, wanted):
        """Waits for an expression to have a value."""
        deadline = time.monotonic() + 30
        while (found := self.evaluate(expression)) != wanted:
            assert time.monotonic() < deadline, f"{expression} is {found!r}, not {wanted!r}"
            time.sleep(0.02)

    def click(self, expression, times=1):
        """Clicks with the mouse, in the middle of the node that an expression gives."""
        move = {"type": "pointerMove", **self.evaluate(f"{SCROLL_TO_MIDDLE}({expression})")}
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act({"type": "pointer", "id": "pointer", "actions": [move, *click * times]})

    def press(self, *keys):
        self.change_keys([(kind, key) for key in keys for kind in ("keyDown", "keyUp")])

    def change_keys(self, changes):
        actions = [{"type": kind, "value": KEYS.get(key, key)} for kind, key in changes]
        self.act({"type": "key", "id": "key", "actions": actions})
