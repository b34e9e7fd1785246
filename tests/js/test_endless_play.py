"""The games without end in Chromium: the element, with and without its engine, and the page."""

import pytest
from playwright.sync_api import expect

from browsing import says, square
from support import fetch

pytestmark = pytest.mark.slow

# X on squares 1, 6 and 8, O on 2, 4 and 9, and X to move.
PLACED = [0, 1, 5, 3, 7, 8]
# From there X slides 6-3, O 4-7, and both slide back.
THERE_AND_BACK = [56, 42, 32, 66]
# Seven cells, filled round and round, with no line on the way.
CAROUSEL = [0, 1, 5, 3, 7, 8, 2]


def listed(moves):
    return ",".join(map(str, moves))


def squares_that_are(page, part):
    labels = page.locator(f"[part~=cell][part~={part}]").evaluate_all(
        "cells => cells.map((cell) => cell.ariaLabel)"
    )
    return [int(label.split()[1].strip(",")) for label in labels]


def member(page, name):
    return page.locator("tic-tac-toe").evaluate(f"element => element.{name}")


@pytest.fixture(params=["engine", "service"])
def board(request, embedded, client, server, tmp_path):
    """Opens a game from copied files: with its engine and no service, or the other way round."""
    pages = []

    def visit(game, attributes="", **options):
        has_engine = request.param == "engine"
        for name in ["embed.js", "engine.js", *[f"engine-{game}.js"] * has_engine]:
            (tmp_path / name).write_bytes(client.get("/" + name).data)
        attributes += "" if has_engine else f' server="{server}"'
        markup = f'<tic-tac-toe game="{game}" {attributes}></tic-tac-toe>'
        pages.append(embedded(markup, "embed.js", **options))
        return pages[-1]

    yield visit
    for page in pages:  # the browser logs the missing file, and each refusal
        page.errors[:] = [error for error in page.errors if "status of 4" not in error]


def test_the_oldest_mark_is_faded_named_and_goes(board):
    page = board("3x3-vanishing", 'human="both" moves="0,1,5,3,7"')
    says(page, "O to move")
    assert squares_that_are(page, "fading") == []
    square(page, 9).click()
    says(page, "X to move. The X on square 1 vanishes next.")
    expect(square(page, 1)).to_have_accessible_name("Square 1, row 1, column 1: X, vanishes next")
    expect(square(page, 1).locator("svg")).to_have_css("opacity", "0.35")
    expect(square(page, 1)).to_be_disabled()
    square(page, 5).click()  # on the diagonal, but that has lost square 1
    says(page, "X played square 5, and left square 1. O to move. The O on square 2 vanishes next.")
    assert page.evaluate("events.at(-1)") == {
        "type": "move",
        "index": 4,
        "player": "X",
        "board": ".O.OXX.XO",
        "action": 4,
        "source": 0,
    }
    page.get_by_role("button", name="Undo").click()
    assert squares_that_are(page, "fading") == [1]


@pytest.mark.parametrize(("game", "targets"), [("3x3-sliding", [3, 5]), ("3x3-flying", [3, 5, 7])])
def test_a_slide_by_touch_and_the_reply(board, game, targets):
    page = board(game, f'moves="{listed(PLACED)}"', has_touch=True)
    says(page, "Your turn, as X. Choose a mark to move.")
    expect(square(page, 3)).to_be_disabled()
    square(page, 8).tap()
    square(page, 6).tap()
    expect(square(page, 6)).to_have_attribute("aria-pressed", "true")
    assert squares_that_are(page, "target") == targets
    square(page, 6).tap()
    assert squares_that_are(page, "target") == []
    square(page, 6).tap()
    square(page, 3).tap()
    says(page, "O moved from square")
    assert (member(page, "moves")[6], member(page, "squares")[6]) == (56, "6-3")
    page.get_by_role("button", name="Undo").tap()
    assert member(page, "moves") == PLACED


def test_a_win_by_keyboard_with_hints_and_escape(board):
    page = board("3x3-sliding", 'board="XX.OOX.O." turn="X" hints')
    expect(square(page, 6)).to_have_accessible_name(
        "Square 6, row 2, column 3: X, can move, wins in 1 move, best"
    )
    for key in ["Tab", "ArrowDown", "End", "Enter"]:
        page.keyboard.press(key)
    says(page, "Move square 6 to 3 or 9.")
    expect(square(page, 3)).to_contain_text("Wins in 1 move")
    page.keyboard.press("Escape")
    says(page, "Choose a mark to move.")
    for key in ["Space", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    says(page, "X moved from square 6 to 3. You win as X!")
    assert [event["type"] for event in page.evaluate("events")] == ["move", "gameover"]


@pytest.mark.parametrize(
    "spelling",
    [
        'moves="0 1 5 3 7 8 5-2"',
        'squares="1,2,6,4,8,9,6-3"',
        'board="XO.O.X.XO" moves="Xc2-c1"',
        'board="XO.O.X.XO" turn="X" moves="56"',
    ],
)
def test_a_slide_in_any_spelling_comes_back_as_its_action(board, spelling):
    page = board("3x3-sliding", f'human="both" {spelling}')
    says(page, "X moved from square 6 to 3.")
    assert member(page, "moves")[-1] == 56


def test_a_board_with_its_order(board):
    page = board("3x3-vanishing", 'board="XO.O.X.XO" turn="O" human="O"')
    says(page, "order")
    page.locator("tic-tac-toe").evaluate("element => { element.order = [3, 1, 8, 0, 5, 7] }")
    says(page, "The O on square 4 vanishes next.")


def test_misere_plays_too(board):
    page = board("3x3-misere", 'board="XX.OO...." human="both"')
    square(page, 3).click()
    says(page, "X played square 3. O wins.")


def test_a_word_on_the_third_time_round_and_play_goes_on(board):
    moves = PLACED + THERE_AND_BACK + THERE_AND_BACK[:3]
    page = board("3x3-sliding", f'human="both" moves="{listed(moves)}"')
    says(page, "O to move")
    expect(page.get_by_role("status")).not_to_contain_text("come up")
    square(page, 7).click()
    square(page, 4).click()
    says(page, "This position has come up 3 times.")
    expect(square(page, 6)).to_be_enabled()


def test_a_list_too_long_for_a_url_is_played_or_refused_with_its_reason(board):
    page = board("3x3-sliding", 'human="both"')
    element = page.locator("tic-tac-toe")
    slides = [{"source": action // 9 - 1, "index": action % 9} for action in THERE_AND_BACK * 30]
    for extra, tells in [([], "come up 31 times"), ([42], "Move 127")]:
        moves = PLACED + slides + extra
        element.evaluate("(element, moves) => { element.moves = moves }", moves)
        expect(page.get_by_role("status")).to_contain_text(tells, timeout=20_000)


def test_the_page_slides_with_links_back_and_a_review(open_page, server):
    page = open_page(f"{server}/?game=3x3-sliding&human=both&squares=1,2,6,4,8,9,6-3&analysis=1")
    start = f"{server}/?game=3x3-sliding&human=both&analysis=1&moves={listed(PLACED)},56"
    expect(page).to_have_url(start)
    square(page, 4).click()
    square(page, 7).click()
    expect(page).to_have_url(start + ",42")
    page.get_by_role("button", name="Review so far").click()
    expect(page.get_by_role("listitem").last).to_contain_text("O 4 to 7")
    page.go_back()
    says(page, "X moved from square 6 to 3.")


def test_the_page_reviews_a_long_game_and_its_curl_line_works(open_page, server):
    page = open_page(
        f"{server}/?game=3x3-vanishing&human=both&analysis=1&moves={listed(CAROUSEL * 150)}"
    )
    page.get_by_role("button", name="Review so far").click()
    expect(page.get_by_role("listitem")).to_have_count(1050)
    assert fetch(page.locator("#curl").inner_text().split("'")[1])[1] == member(page, "answer")


def test_a_link_that_grows_too_long_starts_from_the_position(open_page, server):
    moves = listed(PLACED + THERE_AND_BACK * 299)
    page = open_page(f"{server}/?game=3x3-sliding&human=both&moves={moves}")
    square(page, 6).click()
    square(page, 3).click()
    expect(page.locator("#notice")).to_contain_text("outgrown a link")
    expect(page).to_have_url(f"{server}/?game=3x3-sliding&human=both&board=XOXO...XO&turn=O")
    page.reload()
    says(page, "O to move. Choose a mark")
    page.go_back()
    says(page, "come up 300 times")
