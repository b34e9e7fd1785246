"""The page's score: which games count, whose it is, and that nothing drops it."""

import pytest
from playwright.sync_api import expect

from page_support import SERVED, button, forget_failed_requests, play, result, says, score, send

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: button(page, "Go to the start").click(),
        lambda page: [button(page, "Undo").click() for _ in range(5)],
        lambda page: page.evaluate("history.go(-5)"),
    ],
    ids=["step", "undo", "back"],
)
def test_another_game_from_the_start_counts_too(open_page, site, leave):
    page = open_page(f"{site}?human=both")
    play(page, 1, 4, 2, 5, 3)
    score(page, "X 1 Draws 0 O 0")
    leave(page)
    expect(page.locator("[part~=empty]")).to_have_count(9)
    play(page, 9, 1, 8, 2, 4, 3)
    score(page, "X 1 Draws 0 O 1")


def test_a_reset_can_be_undone_even_after_a_reload(open_page, site):
    page = open_page(f"{site}?human=both")
    play(page, 1, 4, 2, 5, 3)
    button(page, "Reset the score").dblclick()
    score(page, "X 0 Draws 0 O 0")
    page.reload()
    button(page, "Undo the reset").press("Enter")
    score(page, "X 1 Draws 0 O 0")
    page.keyboard.press("Enter")
    score(page, "X 0 Draws 0 O 0")
    expect(button(page, "Undo the reset")).to_be_focused()


def test_practice_and_play_each_go_on_where_they_were_left(open_page, site):
    page = open_page(f"{site}?level=perfect")
    play(page, 1, 2)
    says(page, "O played square 3")
    game = page.url
    page.get_by_role("link", name="Practice").click()
    page.get_by_label("Theme").select_option("fork")
    exercise = page.url
    for name, address in [("Play", game), ("Practice", exercise), ("Play", game)]:
        page.get_by_role("link", name=name).click()
        expect(page).to_have_url(address)
    play(page, 4)
    score(page, "You 0 Draws 0 Computer 1")


@pytest.mark.parametrize("down", ["**/*", "**/{move,analyze}*"], ids=["site", "answers"])
def test_a_game_still_counts_after_a_reload_that_failed(open_page, server, built, down):
    built(SERVED)
    page = open_page(f"{server}/?game={SERVED}&human=both")
    play(page, 1, 5, 2, 6)
    says(page, "O played square 6")
    page.route(down, lambda route: route.abort())
    with page.expect_event("requestfailed"), page.expect_event("load"):
        page.evaluate("setTimeout(() => location.reload())")
    page.unroute(down)
    page.reload()
    play(page, 3)
    score(page, "X 1 Draws 0 O 0")
    forget_failed_requests(page)


@pytest.fixture
def rematch(open_page, site):
    """The page of O, who has won a game by link and pressed Rematch."""
    page = open_page(f"{site}?human=link&match=begunElsewhere&score=0-0-1&moves=0,3,1,4,8")
    play(page, 6)
    button(page, "Rematch").click()
    score(page, "X 0 Draws 0 You (O) 2")
    return page


def test_a_rematch_that_is_sent_without_a_move_leaves_each_their_mark(open_page, rematch):
    friend = open_page(rematch.url)
    score(friend, "You (X) 0 Draws 0 O 2")
    own = rematch.context.new_page()
    for link in [rematch.url, friend.url]:  # the friend may send it back without a move too
        own.goto(link)
        score(own, "X 0 Draws 0 You (O) 2")
        says(own, "O to move")
    friend.reload()
    play(friend, 5)
    score(friend, "You (X) 0 Draws 0 O 2")
    says(send(friend, rematch), "X played square 5. O to move")


def test_a_first_move_that_is_taken_back_leaves_each_their_mark(open_page, rematch):
    play(rematch, 5)
    button(rematch, "Undo").click()
    score(rematch, "X 0 Draws 0 You (O) 2")
    score(open_page(rematch.url), "You (X) 0 Draws 0 O 2")


def test_the_score_stays_when_the_friend_is_to_start(open_page, rematch):
    rematch.get_by_label("Who starts").select_option("X")
    score(rematch, "X 0 Draws 0 You (O) 2")
    expect(rematch.get_by_role("button", name="Square 5,")).to_be_disabled()
    expect(button(rematch, "Undo")).to_be_disabled()
    friend = send(rematch, open_page("about:blank"))
    play(friend, 5)
    score(friend, "You (X) 0 Draws 0 O 2")


def test_the_score_is_that_of_the_game_on_show(rematch):
    opponent = rematch.get_by_label("Opponent")
    opponent.select_option("easy")
    score(rematch, "You 0 Draws 0 Computer 0")
    says(rematch, "O played")
    expect(rematch.get_by_text("Back button restores its score")).to_be_visible()
    rematch.go_back()
    opponent.select_option("link")
    score(rematch, "X 0 Draws 0 You (O) 2")
    play(rematch, 5)
    opponent.select_option("both")
    expect(rematch.get_by_text("This game is not scored")).to_be_visible()


def test_a_finished_game_keeps_its_opponent(rematch):
    rematch.go_back()
    rematch.get_by_label("Opponent").select_option("both")
    result(rematch, "O wins")
    expect(rematch.locator("#title-opponent")).to_have_text("for two by link")


def test_opening_a_rematch_for_the_friend_does_not_swap_the_marks(rematch):
    rematch.get_by_label("Who starts").select_option("X")
    button(rematch, "Play X's move here").click()
    play(rematch, 5, 1)
    score(rematch, "X 0 Draws 0 You (O) 2")


def test_a_move_by_link_on_a_board_that_was_set_up_is_played_again(open_page, site):
    start = f"{site}?human=link&board=X........&turn=O"
    page = open_page(start)
    play(page, 2)
    button(page, "Undo").click()
    says(open_page(page.url), "O to move")
    play(page, 5)
    says(page, "O played square 5")
