"""Every listener of <tic-tac-toe> hears its events, and no event describes a state that is gone."""

import pytest

from browsing import run, says, square

pytestmark = pytest.mark.slow

LISTEN = """heard = [];
for (const type of ["move", "gameover", "change"]) {
  addEventListener(type, ({ detail, target }) => {
    heard.push([detail.cause ?? type, target.answer?.status]);
  });
}"""


@pytest.mark.parametrize(
    ("event", "action", "heard"),
    [
        ("move", "undo()", [["move", "won"], ["undo", "playing"]]),
        ("gameover", "undo()", [["move", "won"], ["gameover", "won"], ["undo", "playing"]]),
        ("move", "board = '.........'", [["move", None], ["set", "playing"]]),
        (
            "move",
            "hints = true",
            [["set", "won"], *[[name, "won"] for name in ("move", "gameover", "move")]],
        ),
    ],
)
def test_a_listener_may_change_the_game(embedded, event, action, heard):
    page = embedded('<tic-tac-toe board="XX.OO...."></tic-tac-toe>')
    says(page, "Your turn")
    run(page, f"{{ element.addEventListener('{event}', () => element.{action}); {LISTEN} }}")
    square(page, 3).click()
    assert page.evaluate("heard") == heard


HEAR = """document.querySelector("tic-tac-toe").addEventListener("change", ({ detail, target }) => {
  heard.push([detail.cause, target.answer?.board ?? target.error.code]);
});"""


@pytest.mark.parametrize(
    "listener",
    [
        f"<script>{HEAR}</script>",
        f'<script type="module">{HEAR}</script>',
        f'<script>document.addEventListener("DOMContentLoaded", () => {{ {HEAR} }})</script>',
    ],
    ids=["classic", "module", "when loaded"],
)
@pytest.mark.parametrize(
    "script",
    ['src="{}/standalone.js"', 'type="module" src="{}/embed.js"'],
    ids=["standalone", "embed"],
)
def test_a_listener_added_after_the_tag_hears_the_first_change(embedded, server, script, listener):
    for moves, first in [("4,0", ["set", "O...X...."]), ("4,4", ["error", "bad_move"])]:
        page = embedded(
            f"<script>heard = []</script><script {script.format(server)}></script>"
            f'<tic-tac-toe moves="{moves}"></tic-tac-toe>{listener}'
        )
        assert page.evaluate("heard") == [first]
