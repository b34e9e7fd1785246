"""data/js as plain files in a folder of a static host. A request that fails is a logged error."""

import re

import pytest
from playwright.sync_api import expect

from page_support import button, play, says
from support import ROOT
from tictactable._games import READY

pytestmark = pytest.mark.slow

NAMES = [ready.title for ready in READY]
SCREENS = [(1366, 650), (360, 640), (640, 360)]


def test_every_game_is_played_analysed_and_reviewed_from_its_files_alone(open_page, site):
    page, asked = open_page("about:blank"), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}index.html?analysis=1")
    games = page.get_by_role("combobox", name="Game")
    expect(games.locator("option")).to_have_text(NAMES)
    for game, name, _ in READY:
        games.select_option(label=name)
        expect(page.locator("#rule")).to_have_text(game.rule)
        play(page, 5)
        says(page, "O played square")
        expect(page.locator("#lesson")).to_contain_text("X on 5")
        button(page, "Review so far").click()
        expect(page.get_by_role("listitem")).to_have_count(2)
        assert "3x3" not in page.locator("#play").inner_text() + page.locator(".side").inner_text()
    page.get_by_role("link", name="Practice").click()
    button(page, "Show the answer").click()
    says(page, "is right")
    files = {url.removeprefix(site).partition("?")[0] for url in asked}
    assert all(re.fullmatch(r"[\w-]+\.(html|css|js|svg)", name) for name in files), files


def test_the_page_asks_for_every_script_and_style_by_its_build(open_page, site):
    page, asked = open_page("about:blank"), []
    page.on("request", lambda request: asked.append(request.url.removeprefix(site)))
    page.goto(f"{site}?game=4x4")
    says(page, "Your turn")
    [build] = set(re.findall(r"\?v=[0-9a-f]{10}", (ROOT / "data/js/index.html").read_text()))
    files = {name for name in asked if re.search(r"\.(js|css)", name)}
    assert files == {name + build for name in ("page.js", "page.css", "engine-4x4.js")}


def test_a_4x4_position_is_set_up_and_solved_from_its_files_alone(open_page, site):
    page = open_page(f"{site}?game=4X4_k4&human=both&analysis=1")
    button(page, "Set up a position").click()
    page.get_by_label("Or paste").fill("x x . .\n. o . x\no . . x\no o . .")
    button(page, "Use this position").click()
    says(page, "X to move")
    expect(page.locator("#verdict")).to_contain_text("wins in 2 moves")  # a fork on square 4


def test_only_a_service_offers_its_api_and_that_is_below_the_game(open_page, site, server):
    for url, has_api in [(site, False), (server, True)]:
        page = open_page(url)
        says(page, "Your turn")
        expect(page.get_by_role("link", name="OpenAPI")).to_be_visible(visible=has_api)
        expect(page.locator("#curl")).to_be_visible(visible=has_api)
        game, snippets = page.locator("#play"), page.locator("#developers")
        assert snippets.bounding_box()["y"] > sum(game.bounding_box()[k] for k in ("y", "height"))


def test_its_embed_snippet_works_on_another_origin(open_page, site, host, tmp_path):
    page = open_page(f"{site}?level=perfect&human=O")
    says(page, "Your turn")
    snippet = page.locator("#embed").text_content()
    (tmp_path / "other.html").write_text(f'<link rel="icon" href="data:,">{snippet}')
    says(open_page(host.replace("127.0.0.1", "localhost") + "/other.html"), "Your turn, as O")


@pytest.mark.parametrize("game", ["3x4", "3x3-k2", "3x3-nonsense"])
def test_a_link_to_a_game_that_needs_the_service_says_so(open_page, site, game):
    page = open_page(f"{site}?game={game}&moves=5")
    expect(page.get_by_role("alert").first).to_contain_text("does not have that link's game")
    play(page, 5)
    says(page, "O played")


def test_it_plays_and_keeps_score_where_storage_is_blocked(open_page, site):
    page = open_page("about:blank")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })"
    )
    page.goto(f"{site}?human=both")
    play(page, 1, 4, 2, 5, 3)
    expect(page.locator("#score")).to_have_text("X 1 Draws 0 O 0")


@pytest.mark.parametrize(("width", "height"), SCREENS)
@pytest.mark.parametrize(
    ("query", "squares", "at_the_end"),
    [
        ("level=perfect&analysis=1", [1, 2, 4], ["#result"]),
        ("human=link", [5], ["#score", "#share"]),
        ("human=link&score=12-10-11&moves=0,3,1,4", [3], ["#result", "#share"]),
        ("game=3x3-vanishing&human=both&moves=" + "0,1,5,3,7,8,2," * 6 + "0", [2, 6], []),
        ("game=3x3-sliding&moves=0,1,5,3,7,8", [6, 3], []),
        ("game=4x3&human=both", [1], []),
    ],
    ids=["computer", "link", "link ends", "long status", "morris", "tall board"],
)
def test_the_game_is_in_view_and_nothing_moves_the_board(
    open_page, server, built, width, height, query, squares, at_the_end
):
    built("4x3")
    page = open_page(f"{server}/?{query}", viewport={"width": width, "height": height})
    expect(page.get_by_role("status")).to_contain_text(re.compile("Your turn|to move"))
    board = page.locator("[part=board]")
    place = board.bounding_box()
    assert max(place["width"], place["height"]) > 250
    for number in squares:
        play(page, number)
        expect(page.get_by_role("status")).not_to_contain_text(re.compile("thinking|Loading"))
        for part in ["[part=board]", "[part=status]", "#new"]:
            expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
        assert board.bounding_box() == place
    for part in at_the_end:
        expect(page.locator(part)).to_be_in_viewport(ratio=0.999)
    assert page.locator("[part=status]").evaluate("p => p.scrollHeight <= p.clientHeight")
    button(page, "New game").click()
    assert board.bounding_box() == place
    assert page.evaluate("document.documentElement.scrollWidth") == width
