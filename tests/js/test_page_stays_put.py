"""What matters on the page is in view, and a second tap lands where the first one did."""

import pytest
from playwright.sync_api import expect

from page_support import PLACED, SERVED, button, forget_failed_requests, play, says, shows

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 640}
SCREENS = [PHONE, {"width": 640, "height": 360}, {"width": 1366, "height": 650}]
on_each_screen = pytest.mark.parametrize("screen", SCREENS, ids=["phone", "sideways", "laptop"])


def in_view(page, selector):
    expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


@on_each_screen
def test_the_review_stays_where_it_is_when_a_row_is_tapped(open_page, site, screen):
    page = open_page(f"{site}?analysis=1&moves=4,1,0,8,6,3,2", viewport=screen, has_touch=True)
    rows = page.locator("#review button")
    expect(rows).to_have_count(7)
    top = "list => list.getBoundingClientRect().top + scrollY"
    place = page.locator("#review").evaluate(top)
    for number in [2, 1, 3, 7, 4]:
        rows.nth(number - 1).tap()
        expect(page.locator("#lesson-title")).to_contain_text(f"on {'5219743'[number - 1]} ")
        assert page.locator("#review").evaluate(top) == place


@on_each_screen
@pytest.mark.parametrize("text", ["5 1 9", "5 1", "5 5"], ids=["moves", "ambiguous", "bad"])
def test_the_squares_of_the_dialog_stay_where_they_are(open_page, site, screen, text):
    page = open_page(site, viewport=screen)
    button(page, "Set up a position").click()
    page.get_by_label("Or paste").fill(text)
    if text != "5 1 9":
        button(page, "Use this position").click()
    cell = page.get_by_role("button", name="Set square 8:")
    cell.hover()
    place = cell.bounding_box()
    for mark in "XO":
        cell.click()
        expect(cell).to_have_text(mark)
        assert cell.bounding_box() == place


def test_a_second_tap_does_not_go_through_a_button_that_has_gone(open_page, site):
    page = open_page(f"{site}?human=both&moves=4,0", viewport=PHONE)
    button(page, "New game").click()
    button(page, "Close").dblclick()  # the link to the practice is beneath it
    expect(page.locator("#notice")).to_be_hidden()
    play(page, 5)
    expect(page).to_have_url(f"{site}?human=both&moves=4")


def test_the_dial_stays_in_hand_while_the_computer_replies(open_page, site):
    page = open_page(site)
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    play(page, 1)
    dial = page.get_by_role("slider")
    dial.hover()
    page.mouse.down()
    held = dial.input_value()
    page.clock.resume()
    says(page, "O played")
    assert dial.input_value() == held != "40"
    page.mouse.up()
    expect(page.locator("#title-opponent")).to_have_text(f"against level {held}")


@pytest.mark.parametrize("game", ["3x3-misere", "3x3-vanishing", "3x3-sliding", "3x3-flying"])
def test_a_friend_on_a_phone_sees_the_rule(open_page, site, game):
    page = open_page(f"{site}?game={game}&human=link&score=0-0-0&moves=4", viewport=PHONE)
    expect(page.locator("#rule")).to_contain_text("3 in a row")
    in_view(page, "#rule")
    play(page, 1)
    for selector in ["[part=board]", "#send", "#rule"]:
        in_view(page, selector)


@pytest.mark.parametrize(
    ("query", "squares"),
    [
        ("level=perfect", [1, 2, 4]),
        ("human=link&moves=1", [6]),
        (f"game=3x3-flying&human=both&moves={PLACED}", [1, 5]),
    ],
)
def test_the_reason_for_a_mistake_is_in_view_on_a_phone(open_page, site, query, squares):
    page = open_page(f"{site}?analysis=1&{query}", viewport=PHONE)
    play(page, *squares)
    expect(page.locator("#why")).to_contain_text("Better was")
    in_view(page, "#why")


@pytest.mark.parametrize("width", [320, 360, 640, 1366])
def test_no_notice_covers_the_board(open_page, server, built, width):
    built(SERVED)
    page = open_page(f"{server}/?moves=4,4", viewport={"width": width, "height": 640})

    def check(told):
        expect(page.locator("#notice")).to_contain_text(told)
        notice, board = [page.locator(each).bounding_box() for each in ["#notice", "#board"]]
        assert notice["y"] + notice["height"] <= board["y"]

    check("not a game")
    page.goto(f"{server}/?game={SERVED}&moves=0,5")
    shows(page, "X....O......")
    page.route("**/move?*", lambda route: route.abort())
    play(page, 3)
    check("cannot be reached")
    forget_failed_requests(page)


def test_a_long_review_opens_at_the_move_that_lost(open_page, site):
    page = open_page(f"{site}?game=3x3-vanishing&analysis=1&moves=1,6,2,0,3,8,4,5,1,2")
    losing = page.locator("#review li:has(.mistake)").last
    expect(losing).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#review li").last).not_to_be_in_viewport()
    page.get_by_label("Opponent").select_option("hard")
    expect(losing).to_be_in_viewport(ratio=0.99)


def test_after_a_rematch_the_keys_play_at_once(open_page, site):
    page = open_page(f"{site}?human=both&moves=0,3,1,4,2")
    button(page, "Rematch").press("Enter")
    says(page, "O to move")
    for key in ["ArrowDown", "Enter"]:
        page.keyboard.press(key)
    shows(page, "...O.....")


def test_no_choice_is_cut_off_in_its_list(open_page, site):
    page = open_page(site)
    says(page, "Your turn")
    too_narrow = """lists => lists.filter((list) => {
      const copy = document.body.appendChild(list.cloneNode(true));
      copy.style.padding = getComputedStyle(list).padding;
      const needed = copy.offsetWidth;
      copy.remove();
      return list.offsetWidth < needed;
    }).map((list) => list.id)"""
    for width in range(320, 1400, 40):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.locator("main select").evaluate_all(too_narrow) == [], width


def test_a_held_key_repeats_only_the_button_that_it_pressed(open_page, site):
    page = open_page(f"{site}?human=both&moves=0,3,1,4,2")
    for name, board in [("Step back", "X..O....."), ("Rematch", ".........")]:
        button(page, name).focus()
        for _ in range(3):
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        shows(page, board)
        page.goto(f"{site}?human=both&moves=0,3,1,4,2")


def test_a_double_click_on_practice_does_not_come_back(open_page, site):
    page = open_page(site)
    page.get_by_role("link", name="Practice").click()
    page.get_by_role("link", name="Play").hover()
    expect(page.locator("#streak")).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_label("Theme").select_option("fork")
    assert "practice=fork" in page.url
