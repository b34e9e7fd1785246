"""<tic-tac-toe> behaves as a browser's own elements do: events, properties, life and looks."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from browsing import css_examples, run, says, square

pytestmark = pytest.mark.slow

LIGHT, DARK = "rgb(240, 238, 233)", "rgb(42, 47, 56)"  # of a cell


def test_events_follow_the_drawing_and_name_their_cause(embedded):
    page = embedded('<tic-tac-toe board="XX.OO...."></tic-tac-toe>')
    says(page, "Your turn")
    run(
        page,
        """{
        heard = [];
        const marks = () => element.shadowRoot.querySelectorAll("svg").length;
        for (const type of ["move", "gameover", "change"]) {
          const hear = ({ detail }) => heard.push(`${type} ${detail.cause ?? marks()}`);
          element.addEventListener(type, hear);
        }}""",
    )
    square(page, 3).click()
    page.get_by_role("button", name="Undo").click()
    says(page, "Took back X's move to square 3. Your turn")
    for code in ["element.hints = true", "element.moves = [0]", "element.reset()"]:
        run(page, code)
    causes = [f"change {cause}" for cause in ["move", "undo", "set", "error", "reset"]]
    assert page.evaluate("heard") == ["move 5", "gameover 5", *causes]


def test_disabled_stops_the_buttons_and_properties_take_loose_values(embedded):
    page = embedded('<tic-tac-toe moves="0,4" disabled></tic-tac-toe>')
    says(page, "O played")
    for name in ["Undo", "New game"]:
        expect(page.get_by_role("button", name=name)).to_be_disabled()
        page.get_by_role("button", name=name).click(force=True)
    assert run(page, "element.moves") == [0, 4]
    values = "[0, 1, NaN, '', undefined, true, 'false']"
    read = run(page, f"{values}.map((value) => (element.disabled = value, element.disabled))")
    assert read == [False, True, False, True, False, True, False]
    run(page, "{ element.moves = undefined }")
    assert run(page, "[element.moves, element.error]") == [[], None]


def test_highlights_are_shown_and_named_and_no_losing_move_is_best(embedded):
    page = embedded('<tic-tac-toe moves="0,1,4" human="both" hints></tic-tac-toe>')
    expect(square(page, 9)).to_have_accessible_name(re.compile("empty, loses in 2 moves$"))
    expect(page.locator("[part~=best]")).to_have_count(0)
    run(page, "{ element.highlight = [0, 8] }")
    expect(page.locator("[part~=highlight]")).to_have_count(2)
    expect(square(page, 1)).to_have_accessible_name(re.compile("X, highlighted$"))
    expect(square(page, 1)).not_to_have_css("box-shadow", "none")
    run(page, "{ element.highlight = null; element.moves = [0, 1] }")
    expect(square(page, 5)).to_have_accessible_name(re.compile("empty, wins in 3 moves"))
    expect(page.locator("[part~=highlight]")).to_have_count(0)


def test_any_spelling_of_a_game_picks_its_engine(embedded, client, tmp_path):
    for name in ("embed.js", "engine.js", "engine-3x3-misere.js"):
        (tmp_path / name).write_bytes(client.get("/" + name).data)
    games = ["3×3", "3X3", " 3x3-K3", "3×3_Misère"]
    start = 'board="X../.../..." moves="4"'
    markup = "".join(f'<tic-tac-toe game="{game}" {start}></tic-tac-toe>' for game in games)
    statuses = embedded('<meta charset="utf-8">' + markup, "embed.js").get_by_role("status")
    expect(statuses).to_have_text(["O played square 5. Your turn, as X."] * len(games))


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
def test_node_can_import_it(client, tmp_path):
    for name in ("embed.js", "engine.js"):
        (tmp_path / name).write_bytes(client.get("/" + name).data)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    code = "import('./embed.js').then((module) => console.log(typeof module.TicTacToe))"
    assert subprocess.check_output(["node", "-e", code], cwd=tmp_path, text=True) == "function\n"


def test_it_pauses_when_removed_and_goes_on_in_an_iframe_with_its_styles(embedded):
    page = embedded('<tic-tac-toe></tic-tac-toe><iframe height="500"></iframe>')
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    square(page, 1).click()
    run(page, "{ kept = element; element.remove() }")
    page.clock.run_for(5_000)
    assert page.evaluate("kept.moves") == [0]
    page.evaluate("frames[0].document.body.append(kept)")
    page.clock.resume()
    frame = page.frame_locator("iframe")
    says(frame, "O played square 5")
    expect(square(frame, 9)).to_have_css("background-color", LIGHT)


def test_it_takes_the_pages_scheme_and_is_light_where_there_is_none(embedded):
    page = embedded("<tic-tac-toe></tic-tac-toe>")
    inks = {LIGHT: "rgb(31, 35, 40)", DARK: "rgb(236, 238, 241)"}
    for preference, style, cell in [
        ("light", "color-scheme: dark", DARK),
        ("light", "color-scheme: light dark", LIGHT),
        ("dark", "color-scheme: light dark", DARK),
        ("dark", "color-scheme: light", LIGHT),
        ("dark", "", LIGHT),
        ("dark", "color-scheme: dark; --ttt-x: navy", DARK),
    ]:
        page.emulate_media(color_scheme=preference)
        page.evaluate("style => { document.documentElement.style = style }", style)
        expect(square(page, 1), style).to_have_css("background-color", cell)
        expect(page.get_by_role("status"), style).to_have_css("color", inks[cell])


def test_it_fits_ten_rem_and_arrows_go_their_way_in_a_right_to_left_page(embedded):
    page = embedded('<p dir="rtl"><tic-tac-toe style="width: 10rem" level="x"></tic-tac-toe>')
    says(page, "level must")
    frame = page.locator("[part=frame]").bounding_box()
    for button in page.get_by_role("button").all():
        box = button.bounding_box()
        assert frame["x"] < box["x"] < box["x"] + box["width"] < frame["x"] + frame["width"]
    square(page, 5).press("ArrowRight")
    assert page.locator("button:focus").bounding_box()["x"] > square(page, 5).bounding_box()["x"]


def test_the_css_in_the_docs_leaves_try_again(embedded):
    page = embedded(f'<style>{css_examples()[0]}</style><tic-tac-toe moves="4,4"></tic-tac-toe>')
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_hidden()


def test_it_plays_without_the_styling_functions_that_jsdom_lacks(embedded):
    removals = "delete ShadowRoot.prototype.adoptedStyleSheets; window.matchMedia = undefined"
    page = embedded(f'<script>{removals}</script><tic-tac-toe moves="0"></tic-tac-toe>')
    says(page, "O played square 5.")


def test_the_order_of_properties_that_are_set_together_does_not_matter(embedded):
    page = embedded('<tic-tac-toe human="both"></tic-tac-toe>')
    says(page, "X to move")
    run(page, "{ element.moves = [4]; element.game = '3x3-misere'; element.first = 'O' }")
    says(page, "O played square 5. X to move")
    run(page, "{ element.game = '3x3' }")
    expect(page.get_by_role("status")).to_have_text("O to move.")


def test_a_disabled_board_invites_no_move_and_shows_the_squares_that_it_cites(embedded):
    page = embedded('<tic-tac-toe moves="0,4" disabled></tic-tac-toe>')
    expect(page.get_by_role("status")).to_have_text("O played square 5. X to move.")
    expect(page.locator("[part~=last] [data-number]")).to_have_attribute("data-number", "5")
    expect(page.locator("[data-number]")).to_have_count(9)


def test_morris_has_its_lines_and_a_blocked_mark_says_why(embedded):
    page = embedded('<tic-tac-toe game="3x3-sliding" board="XO.OX..XO" turn="X"></tic-tac-toe>')
    says(page, "Choose a mark")
    drawn = "board => getComputedStyle(board, '::before').backgroundImage"
    assert page.locator("[part=board]").evaluate(drawn).count("linear-gradient") == 4
    square(page, 1).click(force=True)
    says(page, "The X on square 1 is blocked")
    square(page, 5).click()
    says(page, "Move square 5 to")


def test_a_square_that_cannot_be_picked_says_why(embedded):
    page = embedded('<tic-tac-toe game="3x3-sliding" moves="0,1,5,3,7,8"></tic-tac-toe>')
    says(page, "Choose a mark")
    for number, told in [
        (3, "X has no more marks to place. Your turn, as X. Choose a mark to move."),
        (2, "Square 2 is taken. Your turn"),
        (6, "Move square 6 to 3 or 5."),
        (7, "Square 7 is not one step away along a line. Move square 6 to 3 or 5."),
        (9, "Square 9 is taken. Move square 6 to 3 or 5."),
        (3, "X moved from square 6 to 3."),
    ]:
        square(page, number).click(force=True)
        says(page, told)


def test_escape_is_named_only_to_someone_at_a_keyboard(embedded):
    markup = '<tic-tac-toe game="3x3-sliding" moves="0,1,5,3,7,8"></tic-tac-toe>'
    page = embedded(markup, has_touch=True)
    says(page, "Choose a mark")
    square(page, 8).press("Enter")
    says(page, "choose it again or press Escape.")
    square(page, 6).tap()
    says(page, "to 3 or 5. To cancel, choose it again.")


@pytest.mark.parametrize("display", ["", "display: block", "display: inline-block"])
def test_width_auto_fills_the_container(embedded, display):
    tag = f'<tic-tac-toe style="width: auto; {display}"></tic-tac-toe>'
    grid = "display: grid; grid-template-columns: 1fr 1fr"
    page = embedded(
        f'<div style="width: 500px">{tag}</div><div style="width: 500px; {grid}">{tag * 2}</div>'
        "<tic-tac-toe></tic-tac-toe>"
    )
    expect(page.get_by_role("status")).to_have_count(4)
    widths = [frame.bounding_box()["width"] for frame in page.locator("[part=frame]").all()]
    assert widths == [500, 250, 250, 320]


def test_a_background_that_is_no_colour_leaves_the_text_to_the_scheme(embedded):
    style = "color-scheme: dark; --ttt-background: linear-gradient(navy, black)"
    page = embedded(f'<tic-tac-toe style="{style}"></tic-tac-toe>')
    expect(page.get_by_role("status")).to_have_css("color", "rgb(236, 238, 241)")


def test_the_status_and_the_buttons_take_a_colour_given_to_the_frame(embedded):
    page = embedded("<style>::part(frame) { color: teal }</style><tic-tac-toe></tic-tac-toe>")
    for part in ["status", "undo"]:
        expect(page.locator(f"[part~={part}]")).to_have_css("color", "rgb(0, 128, 128)")


def test_the_computer_waits_for_its_delay(embedded):
    page = embedded('<tic-tac-toe delay="2000"></tic-tac-toe>')
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    square(page, 1).click()
    page.clock.run_for(1999)
    assert run(page, "element.moves") == [0]
    page.clock.run_for(1)
    says(page, "O played square 5")
    run(page, "{ element.delay = 0 }")
    square(page, 2).click()
    page.clock.run_for(1)
    says(page, "O played square 3")
    for bad in ["'2s'", "-1", "60001"]:
        run(page, f"{{ element.delay = {bad} }}")
        says(page, "delay must be a number of milliseconds from 0 to 60000.")
        run(page, "{ element.delay = null }")
        says(page, "Your turn")
