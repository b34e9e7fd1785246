"""The main tests of <tic-tac-toe> and the page again, in Firefox and in WebKit.

Each test leaves a screenshot in pytest's temporary folder, which `--basetemp` can name.
"""

from base64 import b64decode

import pytest

from firefox import running_firefox
from webkit import running_webkit

pytestmark = pytest.mark.slow

ELEMENT = "document.querySelector('tic-tac-toe')"
BOARD = f"{ELEMENT}.answer?.board"


@pytest.fixture(scope="module", params=[running_firefox, running_webkit], ids=["firefox", "webkit"])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def open_page(tab, tmp_path):
    """Takes the place of Chromium's, so that `embedded` opens its markup in the other browser."""
    yield tab.visit
    tab.evaluate(f"{ELEMENT}?.shadowRoot.getAnimations().forEach((each) => each.finish())")
    (tmp_path / "screenshot.png").write_bytes(b64decode(tab.screenshot()))
    tab.visit("about:blank")
    assert tab.take_errors() == []


def parts(name):
    return f"[...{ELEMENT}.shadowRoot.querySelectorAll('[part~={name}]')]"


def cell(index):
    return f"{parts('cell')}[{index}]"


def cells_that_are(name):
    return f"{parts(name)}.map((node) => {parts('cell')}.indexOf(node))"


def style(node, name):
    return f"getComputedStyle({node}).getPropertyValue('{name}')"


def play(page, *indexes):
    for index in indexes:
        page.expect(f"{cell(index)}?.ariaDisabled", "false")
        page.click(cell(index))


def test_a_game_by_clicks_with_its_events(embedded):
    page = embedded("<tic-tac-toe></tic-tac-toe>")
    play(page, 0, 1, 3)
    page.expect("events.map((event) => event.type)", ["move"] * 6 + ["gameover"])
    *moves, end = page.evaluate("events")
    assert [move["index"] for move in moves] == [0, 4, 1, 2, 3, 6]
    assert (moves[-1]["player"], moves[-1]["board"]) == ("O", "XXOXO.O..")
    assert (end["status"], end["winner"], end["line"]) == ("won", "O", [2, 4, 6])
    page.expect(cells_that_are("line"), [2, 4, 6])
    assert "O wins" in page.evaluate(f"{parts('status')}[0].textContent")


def test_a_game_by_keyboard(embedded):
    page = embedded('<tic-tac-toe human="both"></tic-tac-toe>')
    page.expect(BOARD, ".........")
    for keys, board in [
        (["Tab", "Enter"], "X........"),
        (["Down", "Space"], "X..O....."),
        (["Right", "Up", "Enter"], "XX.O....."),
        (["Right", "Down", "Left", "Space"], "XX.OO...."),
        (["Up", "Right", "Enter"], "XXXOO...."),
    ]:
        page.press(*keys)
        page.expect(BOARD, board)
    page.expect("events.at(-1).winner", "X")


def test_undo_takes_back_the_reply_too_and_new_game_clears(embedded):
    page = embedded('<tic-tac-toe moves="0,4,1,2"></tic-tac-toe>')
    page.expect(BOARD, "XXO.O....")
    page.click(f"{parts('undo')}[0]")
    page.expect(f"{ELEMENT}.moves", [0, 4])
    page.expect(cells_that_are("o"), [4])
    page.click(f"{parts('reset')}[0]")
    page.expect(cells_that_are("empty"), list(range(9)))


def test_its_own_styles_and_the_hosts_apply(embedded):
    css = "tic-tac-toe { --ttt-x: rgb(1, 2, 3) } ::part(o) { color: rgb(4, 5, 6) }"
    page = embedded(f'<style>{css}</style><tic-tac-toe board="XO......."></tic-tac-toe>')
    page.expect(style(cell(0), "color"), "rgb(1, 2, 3)")
    page.expect(style(cell(1), "color"), "rgb(4, 5, 6)")
    boxes = page.evaluate(f"{parts('cell')}.map((node) => node.getBoundingClientRect())")
    assert len({box["x"] for box in boxes}) == len({box["y"] for box in boxes}) == 3
    assert all(44 < box["width"] == pytest.approx(box["height"], abs=1) for box in boxes)


@pytest.fixture
def offline(embedded, client, tmp_path):
    """Opens an element from copied files, on a host that has no service."""

    def visit(attributes, *engines):
        for name in ["embed.js", "engine.js", *engines]:
            (tmp_path / name).write_bytes(client.get("/" + name).data)
        return embedded(f"<tic-tac-toe {attributes}></tic-tac-toe>", "embed.js")

    return visit


def test_the_offline_engine_hints_and_replies(offline):
    page = offline('board="XX..O...." human="O" hints')
    page.expect(cells_that_are("best"), [2])
    page.expect(cells_that_are("loss"), [3, 5, 6, 7, 8])
    play(page, 3)
    page.expect(BOARD, "XXXOO....")


def test_the_oldest_mark_fades_and_vanishes(offline):
    page = offline('game="3x3-vanishing" human="both" moves="0,1,5,3,7"', "engine-3x3-vanishing.js")
    play(page, 8)
    page.expect(cells_that_are("fading"), [0])
    play(page, 4)
    page.expect(BOARD, ".O.OXX.XO")


def test_a_mark_is_chosen_put_down_and_slid(offline):
    page = offline('game="3x3-sliding" human="both" moves="0,1,5,3,7,8"', "engine-3x3-sliding.js")
    play(page, 5)
    page.expect(cells_that_are("chosen"), [5])
    page.press("Escape")
    page.expect(cells_that_are("chosen"), [])
    play(page, 5, 2)
    page.expect(BOARD, "XOXO...XO")


def test_a_larger_game_asks_the_service_on_another_origin(embedded, built):
    built("3x4")
    page = embedded('<tic-tac-toe game="3x4" board="X.......OO.X"></tic-tac-toe>')
    play(page, 3)
    page.expect(BOARD, "X..X....OOOX")
    page.expect("events.at(-1).winner", "O")


def test_width_auto_fills_and_the_status_suits_the_background(embedded):
    css = "width: auto; color-scheme: dark; --ttt-background: white"
    page = embedded(f'<div style="width: 500px"><tic-tac-toe style="{css}"></tic-tac-toe></div>')
    page.expect(f"{parts('frame')}[0].offsetWidth", 500)
    page.expect(style(f"{parts('status')}[0]", "color"), "lch(0 0 0)")


def test_what_is_drawn_on_a_dark_cell_is_light(embedded):
    tag = '<tic-tac-toe game="3x3-sliding" moves="0,1,5,3" hints style="--ttt-cell: #223">'
    page = embedded(tag + "</tic-tac-toe>")
    page.expect(BOARD, "XO.O.X...")
    for part in ["x", "o", "empty", "undo"]:
        colour = page.evaluate(style(f"{parts(part)}[0]", "color"))  # such as color(srgb 1 0.6 0.4)
        assert sum(map(float, colour.strip(")").split()[1:])) > 1.5, part


def by_id(name):
    return f"document.getElementById('{name}')"


def test_history_on_the_page_never_makes_a_move(open_page, site):
    page = open_page(f"{site}?human=both")
    play(page, 4, 0, 8, 2)
    opponent = by_id("opponent")
    page.evaluate(f"({opponent}.value = 'medium', {opponent}.dispatchEvent(new Event('change')))")
    for steps, count in [(-1, 3), (-1, 2), (-1, 1), (1, 2), (1, 3), (1, 4)]:
        page.go(steps)
        page.expect(f"{ELEMENT}.moves", [4, 0, 8, 2][:count])
        page.expect(f"{by_id('step')}.textContent", "The computer waits." if count % 2 else "")


def test_back_takes_back_a_reply_and_a_reload_keeps_who_played(open_page, site):
    page = open_page(f"{site}?level=perfect")
    play(page, 0, 1, 3)
    page.expect(f"{by_id('result-title')}.textContent", "The computer wins")
    page.go(-1)
    page.expect(f"{ELEMENT}.moves", [0, 4, 1, 2])
    page.go(1)
    page.expect(f"{ELEMENT}.moves.length", 6)
    page.reload()
    page.expect(f"{by_id('result-title')}.textContent", "The computer wins")


def test_a_link_is_copied_and_its_sender_is_known(open_page, site):
    page = open_page(f"{site}?human=link")
    play(page, 4)
    page.click(by_id("send"))
    page.expect(f"{by_id('send')}.textContent", "Copied")
    link = page.clipboard()
    assert link == page.evaluate("location.href")
    page.visit("about:blank").visit(link)
    page.expect(BOARD, "....X....")
    page.expect(f"{by_id('share-text')}.textContent.startsWith('Send this link to O')", True)


def test_a_position_is_set_up_in_the_dialog(open_page, site):
    page = open_page(f"{site}?game=3x3-vanishing&human=both")
    page.expect(BOARD, ".........")
    page.click(by_id("set-up"))
    page.click(f"{by_id('setup-cells')}.children[4]", times=2)
    page.click(f"{by_id('setup-cells')}.children[0]")
    page.expect(f"{by_id('setup-outlook')}.textContent", "O will move.")
    page.click(by_id("setup-use"))
    page.expect(BOARD, "X...O....")
    page.click(by_id("set-up"))
    page.expect(f"{by_id('setup')}.open", True)


def test_a_key_that_is_held_on_the_dial_loses_nothing(open_page, site):
    page = open_page(f"{site}?level=0&human=X&moves=4,0")
    page.expect(BOARD, "O...X....")
    page.evaluate(f"{by_id('dial')}.focus()")
    page.press(*["Right"] * 100, *["Left"] * 20)  # WebKit takes 100 changes of address in 10 s
    page.expect(f"{ELEMENT}.level", "80")
    page.expect("location.search", "?level=80&moves=4,0")


def test_an_error_on_a_page_is_seen_by_these_tests(embedded):
    page = embedded('<button onclick="missing()">Throw</button>')
    page.click("document.querySelector('button')")
    page.evaluate("0")  # Firefox tells of errors only between its answers
    assert ["missing" in error for error in page.take_errors()] == [True]
