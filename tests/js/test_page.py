"""The page at / in Chromium."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from page_support import forget_failed_requests, play, says
from support import fetch, serving
from tictactable._games import WITH_ENGINE

pytestmark = pytest.mark.slow


def test_a_whole_game_by_mouse_and_its_review(open_page, server):
    page = open_page(server)
    page.get_by_label("Opponent").select_option("perfect")
    play(page, 1, 2, 4)
    says(page, "O wins")
    assert page.url == server + "/?level=perfect&moves=0,4,1,2,3,6"
    page.get_by_role("button", name="Review this game").click()
    expect(page.get_by_role("listitem")).to_have_count(6)
    expect(page.get_by_role("listitem").nth(4)).to_contain_text(
        "mistakeFails to block O's diagonal"
    )


def test_the_review_never_praises_a_move_in_a_lost_game(open_page, server):
    page = open_page(server + "/?moves=4,1,0,8,6,3,2&analysis=1")
    expect(page.locator("#review b")).to_have_text(
        ["best", "mistake", "best", "lost", "best", "lost", "best"]
    )


@pytest.mark.parametrize(
    ("query", "rewritten"),
    [
        ("moves=b2+a1", "human=both&moves=4,0"),
        ("moves=4&moves=(0,0)", "human=both&moves=4,0"),
        ("squares=O(2,2)+-+X(3,3)", "human=both&first=O&moves=4,8"),
        ("game=3x4&squares=(2,4)>12", "game=3x4&human=both&moves=7,11"),
    ],
)
def test_a_link_may_spell_its_moves_in_any_way(open_page, server, built, query, rewritten):
    built("3x4")
    expect(open_page(f"{server}/?human=both&{query}")).to_have_url(f"{server}/?{rewritten}")


def test_back_and_undo_take_back_a_move_with_its_reply(open_page, server):
    page = open_page(server + "/?level=perfect")
    play(page, 1, 2)
    says(page, "O played square 3")
    page.go_back()
    says(page, "O played square 5. Your turn")
    page.go_forward()
    says(page, "O played square 3")
    page.reload()
    page.get_by_role("button", name="Undo").click()
    expect(page).to_have_url(server + "/?level=perfect&moves=0,4")

    page = open_page(server + "/?level=perfect&human=O&moves=4,0,8")
    page.get_by_role("button", name="Undo").click()
    expect(page).to_have_url(server + "/?level=perfect&human=O&moves=4")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_two_people_at_one_screen(open_page, server):
    page = open_page(server)
    page.get_by_label("Opponent").select_option("both")
    play(page, 1, 4, 2, 5, 3)
    says(page, "X wins")
    page.go_back()
    says(page, "X to move")


def test_analysis_and_what_is_ready_to_copy(open_page, server):
    page = open_page(
        server + "/?board=XX.OO....&first=O&human=both",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page.get_by_role("switch").check()
    expect(page.locator("#reason")).to_have_text("Best is square 6. Completes the middle row.")
    expect(page.get_by_role("button", name="Square 6,")).to_contain_text("Wins in 1 move")
    page.get_by_role("button", name="Copy the curl line").click()
    expect(page.get_by_role("button", name="Copy the curl line")).to_have_text("Copied")
    url = page.evaluate("navigator.clipboard.readText()").split("'")[1]
    assert fetch(url)[1]["move"]["square"] == 6
    expect(page.locator("#embed")).to_contain_text(f'src="{server}/embed.js"')


def test_play_goes_on_with_the_server_stopped(open_page):
    with serving() as server:
        page = open_page(server.url + "/?level=perfect")
        page.wait_for_load_state("networkidle")
    play(page, 1, 2, 4)
    says(page, "O wins")
    page.get_by_role("switch").check()
    expect(page.get_by_role("listitem")).to_have_count(6)
    expect(page.locator("#lesson")).to_contain_text("X on 4 is a mistake")


MARKUP = quote("<img src=x onerror=alert(1)>")


@pytest.mark.parametrize(
    "query",
    ["moves=4,4", "moves=99", "moves=0,3,1,4,2,5", "board=XXXX.....", "board=%ff"]
    + ["squares=0", "moves=4&squares=5", "step=last", "score=1-2", "match=" + "a" * 21]
    + [f"{name}={MARKUP}" for name in ("moves", "board", "level", "human", "game", "first")],
)
def test_a_bad_url_is_told_as_text_and_a_new_game_starts(open_page, server, query):
    page = open_page(f"{server}/?{query}")
    expect(page.locator("#notice")).to_contain_text("This link is not a game")
    expect(page.locator("main img")).to_have_count(0)
    forget_failed_requests(page)
    play(page, 5)
    says(page, "O played")


@pytest.mark.parametrize("width", [320, 768, 1280])
def test_nothing_overflows(open_page, server, width):
    page = open_page(
        server + "/?moves=4,1,0,8,6,3,2&analysis=1", viewport={"width": width, "height": 700}
    )
    expect(page.get_by_role("listitem")).to_have_count(7)
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_content_security_policy_is_strict(client):
    policy = client.get("/?fbclid=1").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_the_page_offers_the_built_games(open_page, server, built):
    built("4x3")
    page = open_page(server + "/?level=perfect")
    games = page.get_by_role("combobox", name="Game")
    listed = {each["game"] for each in fetch(server + "/games")[1]["games"]}
    listed |= {game.name for game in WITH_ENGINE}
    expect(games.locator("option")).to_have_count(len(listed))
    options = games.locator("option").evaluate_all("all => all.map((o) => [o.value, o.text])")
    assert dict(options).keys() == listed
    assert dict(options)["4x3"] == "4 by 3, 3 in a row"
    games.select_option("4x3")
    play(page, 12)
    says(page, "O played square")
    assert "game=4x3" in page.url
    page.reload()
    expect(page.get_by_role("button", name="Square 12, row 4, column 3: X")).to_be_visible()


def test_a_link_may_give_the_level_as_a_number(open_page, server):
    page = open_page(server + "/?level=100")
    expect(page.locator("#opponent option:checked")).to_have_text("Level 100 of 100")
    play(page, 1)
    says(page, "O played square 5")
    assert page.url == server + "/?level=100&moves=0,4"


def test_the_dial_and_the_names_set_the_same_opponent(open_page, server):
    page = open_page(server)
    dial, opponent = page.get_by_role("slider", name="Strength"), page.get_by_label("Opponent")
    expect(dial).to_have_attribute("aria-valuetext", "40, Medium")
    dial.press("ArrowRight")
    expect(page).to_have_url(server + "/?level=41")
    expect(opponent.locator("option:checked")).to_have_text("Level 41 of 100")
    assert page.locator("#board").get_attribute("level") == "41"
    opponent.select_option("hard")
    expect(dial).to_have_value("60")
    opponent.select_option("danbot")
    expect(dial).to_have_attribute("aria-valuetext", "not on the dial")
    opponent.select_option("both")
    expect(dial).to_be_hidden()


@pytest.mark.parametrize(
    ("query", "told"),
    [
        ("moves=1,4,2,5,3,7,6,8,0", "The winning lines are 1, 2, 3 and 1, 4, 7."),
        ("moves=0,1,2,3,6,5,8,7,4", "The winning lines are 1, 5, 9 and 3, 5, 7."),
        ("game=3x3-misere&moves=1,4,2,5,3,7,6,8,0", "X made the lines 1, 2, 3 and 1, 4, 7, and"),
        ("game=3x4&moves=0,4,1,5,3,11,2", "The winning line is 1, 2, 3, 4."),
        ("game=3x4&moves=1,0,2,4,7,9,11,10,3", "The winning lines are 2, 3, 4 and 4, 8, 12."),
    ],
)
def test_each_line_is_told_apart(open_page, server, built, query, told):
    built("3x4")
    says(open_page(f"{server}/?human=both&{query}"), told)
