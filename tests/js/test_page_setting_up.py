"""Setting up a position on the page: what is kept, what is asked and what is in view."""

import re

import pytest
from playwright.sync_api import expect

from page_support import PLACED, button, play, says, shows

pytestmark = pytest.mark.slow


def click_squares(page, *squares):
    for number in squares:
        page.get_by_role("button", name=f"Set square {number}:").click()


def set_up(page, *squares, text=None):
    button(page, "Set up a position").click()
    expect(page.get_by_label("Or paste")).to_have_value("")
    click_squares(page, *squares)
    if text:
        page.get_by_label("Or paste").fill(text)
    button(page, "Use this position").click()


def test_a_position_with_the_computer_to_move_stays_until_the_person_plays_on(open_page, server):
    page = open_page(server)
    set_up(page, 1, 2, 5, 5)
    says(page, "O to move")
    page.reload()
    says(page, "O to move")
    expect(page.locator("#reason")).to_contain_text("Best is square 3")
    button(page, "Let the computer move").click()
    says(page, "O played square 3. Your turn")
    expect(page.locator("[part~=best]")).to_have_count(0)

    set_up(page, text="a1 b2 b1")
    says(page, "X played square 2. O to move")
    button(page, "Step back").click()
    button(page, "Step forward").click()
    says(page, "X played square 2. O to move")
    play(page, 9)
    says(page, "O played square 9. Your turn")


def test_a_text_that_fits_two_readings_is_asked_about(open_page, server):
    page = open_page(f"{server}/?human=both")
    set_up(page, text="5 1")
    expect(page.locator("#setup-problem")).to_contain_text("more than one way")
    expect(page.get_by_label("The text is")).to_be_focused()
    page.get_by_label("Or paste").fill("5 1 9")
    expect(page.get_by_label("The text is")).to_be_hidden()
    page.get_by_label("Or paste").fill("5 5")
    button(page, "Use this position").click()
    expect(page.locator("#setup-problem")).to_have_text(
        "Move 2, to square 5, is not allowed. A move names one empty square."
    )


def test_the_turn_and_the_marks_are_kept(open_page, server):
    page = open_page(f"{server}/?game=3x3-flying&human=both&moves={PLACED},58")
    says(page, "O to move")
    board = page.locator("#board").evaluate("board => board.answer.board")
    set_up(page)
    expect(page).to_have_url(f"{server}/?game=3x3-flying&human=both&board={board}&turn=O")
    for starter in "OX":
        page.get_by_label("Who starts").select_option(starter)
        says(page, f"{starter} to move")
        shows(page, board)


def test_the_order_of_vanishing_marks_and_an_error_are_in_view(open_page, server):
    page = open_page(f"{server}/?game=3x3-vanishing")
    set_up(page, 9, 1)
    expect(page.get_by_text("The order of your clicks is the marks' age")).to_be_visible()
    expect(button(page, "Set square 1: X, number 2 in the order")).to_have_attribute(
        "data-place", "2"
    )
    for width, height in [(360, 640), (1366, 650)]:
        page.set_viewport_size({"width": width, "height": height})
        problem = page.locator("#setup-problem")
        expect(problem).to_be_in_viewport(ratio=1)
        problem.click()  # which fails if something covers it


def test_a_pasted_board_does_not_take_the_order_of_the_game_before_it(open_page, server):
    page = open_page(f"{server}/?game=3x3-vanishing&human=both&moves=0,1")
    says(page, "X to move")
    set_up(page, text="....X...O")
    shows(page, "....X...O")


@pytest.mark.parametrize("text", ["5 5", "XX", "5 1", ""], ids=["bad", "half", "ambiguous", "none"])
def test_the_preview_never_shows_what_the_text_does_not_say(open_page, server, text):
    page = open_page(f"{server}/?moves=2,3")
    button(page, "Set up a position").click()
    cells = page.locator("#setup-cells button")
    page.get_by_label("Or paste").fill("5 1 9")
    expect(cells).to_have_text(list("O234X678X"))
    page.get_by_label("Or paste").fill(text)
    expect(cells).to_have_text(list("123456789"))
    expect(page.get_by_text("does not give one position")).to_be_visible(visible=bool(text))


@pytest.mark.parametrize(
    ("game", "text", "told"),
    [
        ("3x3", "hello", "neither a whole board"),
        ("3x3", "1 to 3", "neither a whole board"),
        ("3x3", "b2 b2.", "Move 2, to square 5, is not allowed."),
        ("3x3", "120000000", "list them under Marks"),
        ("3x3", "XXXOOO...", "X and O both have a line"),
        ("3x3", "5 12", "Move 2 is off the board."),
        ("3x3", "X5 X1", "Move 2, to square 1, is out of turn."),
        ("3x3", "a1 a2 b1 b2 c1 c2", "Move 6 comes after the end"),
        ("3x3", "1 4 2 5 3 6", "fit only if squares count from 0"),
        ("3x3-vanishing", "XXO.O.X.O", "Give the order of all the marked cells"),
    ],
)
def test_a_text_that_does_not_fit_is_explained_to_a_player(open_page, server, game, text, told):
    page = open_page(f"{server}/?game={game}")
    set_up(page, text=text)
    expect(page.locator("#setup-problem")).to_contain_text(told)


def test_on_a_phone_the_new_position_and_the_grade_of_a_move_are_in_view(open_page, server):
    page = open_page(f"{server}/?human=both&analysis=1", viewport={"width": 360, "height": 640})
    set_up(page, 5)
    expect(page.locator("[part=board]")).to_be_in_viewport(ratio=0.999)
    play(page, 2)
    expect(page.locator("#grade")).to_have_text("O on 2 is a mistake: it loses.")
    expect(page.locator("#grade")).to_be_in_viewport(ratio=0.999)


@pytest.mark.parametrize(
    ("squares", "turn", "order"),
    [
        ([5, 5, 1, 2, 2, 3, 9, 9, 8], "O", "4,0,1,2,8,7"),
        ([1, 5, 5, 3, 2, 2, 8, 9, 9], "X", "0,4,2,1,7,8"),
        ([5, 5, 1], "O", "4,0"),
    ],
)
def test_the_side_that_did_not_place_last_moves(open_page, site, squares, turn, order):
    page = open_page(f"{site}?game=3x3-vanishing&human=both")
    button(page, "Set up a position").click()
    click_squares(page, *squares)
    expect(page.get_by_text(f"{turn} will move.")).to_be_visible()
    button(page, "Use this position").click()
    expect(page).to_have_url(re.compile(f"&turn={turn}&order={order}$"))
    says(page, f"{turn} to move")


@pytest.mark.parametrize(
    ("squares", "text"), [([1, 2, 2, 6, 4, 4, 8, 9, 9], None), ([], "XO.O.X.XO")]
)
def test_where_the_marks_cannot_say_who_moves_the_dialog_asks(open_page, site, squares, text):
    page = open_page(f"{site}?game=3x3-sliding&human=both")
    set_up(page, *squares, text=text)
    expect(page.locator("#setup-problem")).to_contain_text("do not say who moves")
    expect(page.get_by_label("To move")).to_be_focused()
    page.get_by_label("To move").select_option("O")
    expect(page.get_by_text("O will move.")).to_be_visible()
    button(page, "Use this position").click()
    says(page, "O to move")


def test_a_position_with_the_person_to_move_shows_its_best_move_until_they_do(open_page, site):
    page = open_page(site)
    set_up(page, 1, 5, 5)
    for _ in range(2):
        expect(page.locator("#reason")).to_contain_text("Best is square")
        expect(page.locator("[part~=best]")).to_be_visible()
        page.reload()
    play(page, 9)
    says(page, "O played")
    expect(page.locator("[part~=best]")).to_have_count(0)
