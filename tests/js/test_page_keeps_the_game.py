"""The page never loses a game: not to the network, a setting, or the browser's history."""

import re

import pytest
from playwright.sync_api import expect

from page_support import GAMES, SERVED, button, forget_failed_requests, play, says, shows

pytestmark = pytest.mark.slow

QUESTIONS = re.compile(r"/(move|analyze|review|games)(\?|$)")


@pytest.fixture
def cut_off(open_page):
    """Opens a page. `page.is_cut` says whether its questions fail."""
    pages = []

    def visit(url, fail=lambda route: route.abort()):
        page = open_page("about:blank")
        page.is_cut = True
        page.route(QUESTIONS, lambda route: fail(route) if page.is_cut else route.continue_())
        page.goto(url)
        pages.append(page)
        return page

    yield visit
    for page in pages:
        forget_failed_requests(page)


@pytest.mark.parametrize(
    "fail",
    [lambda route: route.abort(), lambda route: route.fulfill(status=503, json={"error": "busy"})],
    ids=["refused", "proxy"],
)
def test_a_served_game_outlasts_the_service(cut_off, server, built, fail):
    built("3x4")
    link = f"{server}/?game=3x4&moves=5,0"
    page = cut_off(link, fail)
    expect(page.locator("#notice")).to_contain_text("The site cannot be reached")
    assert page.url == link
    expect(page.get_by_role("combobox", name="Game")).to_have_value("3x4")
    page.get_by_label("Opponent").select_option("both")
    assert page.url == f"{server}/?game=3x4&human=both&moves=5,0"
    button(page, "Try again").press("Enter")
    expect(page.locator("#notice")).to_contain_text("did not answer")
    expect(button(page, "Try again")).to_be_focused()
    page.is_cut = False
    page.keyboard.press("Enter")
    shows(page, "O....X......")
    expect(page.locator("#notice")).to_be_hidden()
    expect(page.locator("[part~=cell]").first).to_be_focused()
    expect(page.locator("#rule")).to_have_text("3 in a row wins.")

    page.is_cut = True
    play(page, 12)
    expect(page.locator("#notice")).to_contain_text("cannot be reached")
    page.get_by_role("switch").check()
    shows(page, "O....X......")
    page.is_cut = False
    button(page, "Try again").click()
    expect(page).to_have_url(f"{server}/?game=3x4&human=both&analysis=1&moves=5,0,11")


def test_a_game_that_is_not_built_keeps_its_link(open_page, server):
    page = open_page(f"{server}/?game=5x4&moves=1")
    expect(page.locator("#notice")).to_contain_text("tictactable build 5x4")
    assert page.url == f"{server}/?game=5x4&moves=1"
    forget_failed_requests(page)


def test_the_review_of_a_larger_game_is_tried_again(cut_off, server, built):
    built("3x4")
    page = cut_off("about:blank")
    page.is_cut = False
    page.goto(f"{server}/?game=3x4&human=both&moves=0,4,1,5,3&analysis=1")
    expect(page.locator("#lesson")).to_contain_text("X on 4")
    page.is_cut = True
    button(page, "Review so far").click()
    expect(page.locator("#review-problem")).to_contain_text("did not load")
    page.is_cut = False
    button(page, "Try the review again").press("Enter")
    expect(page.get_by_role("listitem")).to_have_count(5)
    expect(page.locator("#review")).to_be_focused()


@pytest.mark.parametrize("game", GAMES)
def test_settings_and_the_game_are_separate(open_page, server, built, game):
    built(SERVED)
    page = open_page(f"{server}/?game={game}&human=both")
    for number in [1, 2, 6, 4]:
        play(page, number)
        says(page, f"played square {number}")
    opponent = page.get_by_label("Opponent")
    opponent.select_option("link")
    expect(page.locator("#share")).to_contain_text("If you play X")
    assert page.url.endswith("human=link&moves=0,1,5,3")
    opponent.select_option("both")
    page.go_back()
    says(page, "X played square 6")
    opponent.select_option("link")
    page.go_back()
    says(page, "O played square 2")
    expect(opponent).to_have_value("link")
    opponent.select_option("hard")
    button(page, "Undo").click()
    expect(page).to_have_url(re.compile("level=hard&moves=0&step=1$"))  # O's move was a person's
    expect(opponent).to_have_value("hard")


def test_a_link_shows_its_own_game_before_the_games_are_listed(open_page, server):
    page = open_page("about:blank")
    page.route("**/games", lambda route: None)  # never answered
    page.goto(f"{server}/?game=3x3-vanishing&moves=4,0,8,2,1,7&analysis=1")
    assert page.get_by_role("combobox", name="Game").input_value() == "3x3-vanishing"
    assert page.get_by_role("switch").is_checked()
    says(page, "The X on square 5 vanishes next")


def test_no_settings_show_before_the_script_has_run(open_page, server):
    page = open_page("about:blank")
    page.route("**/page.js?*", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto(f"{server}/?game=3x3-vanishing")
    expect(page.locator("#opponent")).to_be_hidden()


def test_the_page_works_under_a_prefix(open_page, server):
    page, asked = open_page("about:blank"), []

    def mount(route):
        asked.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace("/ttt/", "/")))

    page.route("**/*", mount)
    page.goto(f"{server}/ttt/?game=3x3-misere&moves=0,3,1,4,2&analysis=1")
    expect(page.get_by_role("listitem")).to_have_count(5)
    for place, path in [("#curl", "move?"), ("#embed", "embed.js"), ("#address", "?game")]:
        expect(page.locator(place)).to_contain_text(f"{server}/ttt/{path}")
    page.unroute_all(behavior="wait")
    assert all(url.startswith(f"{server}/ttt/") for url in asked)


@pytest.mark.parametrize(
    ("steps", "query", "board"),
    [
        (["Step back"], "&moves=0,5&step=1", "X..........."),
        (["New game"], "", "............"),
        (["New game", "Back"], "&moves=0,5", "X....O......"),
    ],
)
def test_a_position_that_did_not_load_is_unavailable(cut_off, server, built, steps, query, board):
    built("3x4")
    page = cut_off("about:blank")
    page.is_cut = False
    page.goto(f"{server}/?game=3x4&moves=0,5")
    says(page, "Your turn")
    page.is_cut = True
    for step in steps:
        page.go_back() if step == "Back" else button(page, step).click()
        expect(page.get_by_text("This position is unavailable")).to_be_visible()
    expect(page).to_have_url(f"{server}/?game=3x4{query}")
    expect(page.locator("#board [part~=cell]:visible")).to_have_count(0)
    page.is_cut = False
    button(page, "Try again").click()
    expect(page.locator("#board [part~=cell]:visible")).to_have_count(12)
    shows(page, board)


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: page.get_by_role("combobox", name="Game").select_option("3x3-misere"),
        lambda page: [page.get_by_role("combobox", name="Game").press("ArrowDown") for _ in "12"],
        lambda page: page.get_by_label("Who starts").select_option("O"),
        lambda page: button(page, "New game").click(),
        lambda page: [
            button(page, name).click() for name in ("Set up a position", "Use this position")
        ],
        lambda page: [button(page, "Go to the start").click(), play(page, 9)],
    ],
    ids=["game", "two games", "starter", "new game", "set-up", "earlier step"],
)
def test_the_page_says_that_back_restores_a_game_that_is_left(open_page, server, leave):
    page = open_page(f"{server}/?human=both&moves=4,0", viewport={"width": 360, "height": 640})
    says(page, "X to move")
    leave(page)
    expect(page.get_by_text("Back button restores")).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(page).to_have_url(re.compile("moves=4,0"))
    expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize("query", ["human=both", "human=O", "moves=0,4,1,2,3,6"])
def test_leaving_a_game_that_is_over_or_not_begun_needs_no_word(open_page, server, query):
    page = open_page(f"{server}/?{query}")
    expect(page.get_by_role("status")).to_contain_text(re.compile("to move|Your turn|wins"))
    button(page, "New game").click()
    expect(page.locator("#notice")).to_be_hidden()


def test_undo_after_a_failed_move_at_an_earlier_step_keeps_the_game(cut_off, server, built):
    built("3x4")
    address = f"{server}/?game=3x4&moves=0,5,1,6&step=1"
    page = cut_off("about:blank")
    page.is_cut = False
    page.goto(address)
    says(page, "X played square 1")
    page.is_cut = True
    play(page, 12)
    says(page, "cannot go on")
    button(page, "Undo").click()
    says(page, "X played square 1")
    assert page.url == address


@pytest.mark.parametrize(
    ("moves", "board"),
    [("", "............"), ("&moves=0,5", "X....O......")],
    ids=["first", "later"],
)
def test_undo_cancels_only_a_move_that_is_waiting(open_page, server, built, moves, board):
    built(SERVED)
    address = f"{server}/?game={SERVED}{moves}"
    page = open_page(address)
    says(page, "Your turn")
    page.route(QUESTIONS, lambda route: None)  # never answered
    with page.expect_request(QUESTIONS):
        play(page, 12)
    with page.expect_event("requestfailed", timeout=5_000):  # before its own deadline
        button(page, "Undo").click()
    says(page, "Your turn")
    shows(page, board)
    assert page.url == address


@pytest.mark.parametrize(
    ("code", "told"), [("busy", "cannot be reached"), ("bad_table", "out of order")]
)
def test_the_dialog_and_the_notice_blame_the_service(cut_off, server, built, code, told):
    built(SERVED)
    reply = {"error": {"code": code, "message": "Run: tictactable build"}}
    page = cut_off("about:blank", lambda route: route.fulfill(status=503, json=reply))
    page.is_cut = False
    page.goto(f"{server}/?game={SERVED}")
    says(page, "Your turn")
    page.is_cut = True
    play(page, 1)
    expect(page.locator("#notice-text")).to_contain_text(told)
    button(page, "Set up a position").click()
    expect(page.locator("#setup-outlook")).to_contain_text(told)
