"""Every listener of <tic-tac-toe> hears its events, and none is sent for a state that has gone."""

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
        ("move", "undo()", [["move", "playing"], ["undo", "playing"]]),
        ("gameover", "undo()", [["move", "won"], ["gameover", "playing"], ["undo", "playing"]]),
        (
            "move",
            "undo() ?? element.reset()",
            [[name, "playing"] for name in ("move", "undo", "reset")],
        ),
        ("move", "reset()", [["move", "won"], ["reset", "playing"]]),
        ("move", "moves = []", [["move", "won"], ["set", "playing"]]),
        ("move", "squares = '6 9'", [["move", "won"], ["set", "playing"]]),
        ("gameover", "moves = []", [["move", "won"], ["gameover", "won"], ["set", "playing"]]),
        # The game stands if the list is the same, or is refused.
        ("move", "squares = '3'", [[name, "won"] for name in ("move", "gameover", "set")]),
        ("move", "moves = [0]", [[name, "won"] for name in ("move", "gameover", "error")]),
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


def test_it_hears_one_even_if_the_computer_has_moved_meanwhile(open_page, server, host, tmp_path):
    page = open_page("about:blank")
    slow = []
    page.route("**/slow.js", lambda route: slow.append(route))
    markup = f"""<link rel="icon" href="data:,"><script src="{server}/standalone.js"></script>
        <tic-tac-toe human="O" delay="0"></tic-tac-toe><script src="slow.js"></script>"""
    (tmp_path / "index.html").write_text(markup)
    page.goto(host, wait_until="commit")
    says(page, "X played square 5")
    slow.pop().fulfill(content_type="text/javascript", body=f"heard = []; {HEAR}")
    page.wait_for_load_state()
    assert page.evaluate("heard") == [["set", "....X...."]]
