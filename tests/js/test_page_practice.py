"""Practice on the page, as a learner uses it."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from browsing import square
from naive import CLASSIC
from page_support import button, play, says, shows

pytestmark = pytest.mark.slow

CORNER_TRAP = "practice=defend&board=X...O...X&turn=O"


def test_a_wrong_move_is_refuted_on_the_board_and_may_be_tried_again(open_page, server):
    page = open_page(f"{server}/?{CORNER_TRAP}", viewport={"width": 360, "height": 640})
    says(page, "O to move.Prevent a fork.")
    play(page, 3)
    says(page, "It lets X fork at square 7")
    shows(page, "X.O.O.X.X")
    expect(page.locator("[part~=highlight]")).to_have_count(5)
    expect(page.get_by_role("status")).to_be_in_viewport(ratio=1)
    button(page, "Try again").click()
    play(page, 2)
    says(page, "O on 2 is right.Guards against X's fork")
    expect(page.locator("#streak")).to_have_text("Streak: 0")


def test_a_streak_is_played_by_keyboard_without_the_service(open_page, server):
    page = open_page(server)
    page.get_by_role("link", name="Practice").click()
    page.get_by_label("Theme").select_option("win")
    page.context.set_offline(True)
    for streak in (1, 2, 3):
        address = dict(parse_qsl(urlsplit(page.url).query))
        shows(page, address["board"])
        square(page, CLASSIC.completing(address["board"], address["turn"])[0] + 1).press("Enter")
        says(page, "Completes the")
        expect(page.locator("#streak")).to_have_text(f"Streak: {streak}")
        expect(button(page, "Next position")).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator("[part~=cell]:focus")).to_have_count(1)
    button(page, "Show the answer").click()
    says(page, "is right")
    expect(page.locator("#streak")).to_have_text("Streak: 0")


def test_a_bad_link_says_why_and_gives_another_exercise(open_page, server):
    page = open_page("about:blank")
    for query, cause in [
        ("practice=pin", "one of win, block, fork, defend, mixed"),
        ("practice=win&board=XXXX.....", "not an exercise"),
        ("practice=win&board=.........", "no win, block or fork changes"),
        ("practice=win&board=X...O...X", "practice=defend"),
    ]:
        page.goto(f"{server}/?{query}")
        expect(page.locator("#notice")).to_contain_text(cause)
        says(page, "to move")


def test_the_streak_and_the_step_are_kept_and_a_reload_is_no_second_try(open_page, server):
    page = open_page(f"{server}/?{CORNER_TRAP}")
    for _ in range(2):
        play(page, 2)
        says(page, "is right")
        page.reload()
        expect(page.locator("#streak")).to_have_text("Streak: 1")
        expect(page.locator("#course-step")).to_have_text("Step 2 of 10")


def test_a_double_tap_or_a_held_key_never_skips_feedback(open_page, server):
    page = open_page("about:blank")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.goto(f"{server}/?{CORNER_TRAP}")
    address = page.url

    square(page, 3).press("Enter")
    page.keyboard.press("Enter")
    says(page, "O on 3 loses")
    page.clock.run_for(500)
    button(page, "Try again").dblclick()  # "Show the answer" comes under the second tap
    says(page, "O to move")

    square(page, 3).focus()
    page.keyboard.down("Enter")
    says(page, "O on 3 loses")
    page.clock.run_for(500)
    page.keyboard.down("Enter")  # the key repeats
    page.keyboard.up("Enter")
    says(page, "O on 3 loses")

    button(page, "Try again").click()
    page.clock.run_for(500)
    button(page, "Show the answer").dblclick()
    says(page, "is right")
    assert page.url == address


def test_an_exercise_has_a_link_to_copy(open_page, server):
    page = open_page(f"{server}/?practice=fork", permissions=["clipboard-read", "clipboard-write"])
    button(page, "Copy link").click()
    expect(button(page, "Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    board = page.locator("#board").evaluate("board => board.answer.board")
    shows(open_page(link), board)


def test_an_older_tab_does_not_undo_the_streak_of_another(open_page, server):
    older = open_page(f"{server}/?practice=win")
    newer = older.context.new_page()
    newer.goto(f"{server}/?{CORNER_TRAP}")
    play(newer, 2)
    says(newer, "is right")
    older.wait_for_function("JSON.parse(localStorage['tictactable.practice']).streak === 1")
    older.get_by_label("Theme").select_option("block")
    expect(older.locator("#streak")).to_have_text("Streak: 1")
