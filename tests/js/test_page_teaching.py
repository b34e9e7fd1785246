"""The page as a teacher: grades, setting up, stepping and rules, in each kind of game."""

import pytest
from playwright.sync_api import expect

from page_support import GAMES, PLACED, SERVED, button, forget_failed_requests, play, says, shows
from support import fetch
from tictactable._games import read_game

pytestmark = pytest.mark.slow


def highlighted(page):
    return page.locator("#board").evaluate("board => board.highlight.sort((a, b) => a - b)")


def test_a_blunder_shows_its_fork_and_can_be_taken_back(open_page, server):
    start = f"{server}/?level=perfect&human=O&analysis=1&moves=0,4,8"
    page = open_page(start)
    play(page, 3)
    says(page, "X played square 7")
    expect(page.locator("#lesson")).to_contain_text("O on 3 is a mistake: it loses.")
    expect(page.locator("#lesson")).to_contain_text("lets X fork at square 7")
    assert highlighted(page) == [0, 3, 6, 7, 8]  # the left column and the bottom row
    button(page, "Take it back").click()
    expect(page).to_have_url(start)
    expect(page.locator("[part~=highlight]")).to_have_count(0)
    play(page, 2)
    expect(page.locator("#lesson")).to_contain_text("O on 2 is a best move")
    expect(button(page, "Take it back")).to_be_hidden()


@pytest.mark.parametrize(
    ("query", "squares", "lesson", "cells"),
    [
        ("moves=0,4,1", [9], "lets X complete the line 1, 2, 3", [0, 1, 2]),
        ("board=XX.OO....", [6], "X on 6 is a mistake: it gives up the win", []),
        ("moves=4,1,0", [9], "O on 9 comes too late", []),
        ("game=3x3-misere&moves=0,3,1,4", [3], "makes the line 1, 2, 3", [0, 1, 2]),
        ("game=3x3-misere", [1], "lets O force X to make a line", None),
        ("game=4x4&moves=0,4,1,5,2", [16], "lets X complete the line 1, 2, 3, 4", [0, 1, 2, 3]),
        ("game=3x4&moves=0,4,1,5", [12], "lets O complete the line 5, 6, 7", [4, 5, 6]),
        ("game=3x3-vanishing&moves=0,3,1,4", [9], "complete the line 4, 5, 6", [3, 4, 5]),
        ("game=3x3-sliding&board=XX.OOX.O.&turn=X", [6, 9], "But moving 6 to 3 wins sooner", []),
        ("game=3x3-flying&board=XX.OOX..O&turn=X", [6, 7], "complete the line 4, 5, 6", [3, 4, 5]),
    ],
)
def test_a_move_is_graded_at_once(open_page, server, built, query, squares, lesson, cells):
    built(SERVED)
    page = open_page(f"{server}/?human=both&analysis=1&{query}")
    play(page, *squares)
    expect(page.locator("#lesson")).to_contain_text(lesson)
    assert cells is None or highlighted(page) == cells


def test_the_panel_the_review_and_the_board_count_alike_in_moves(open_page, server):
    page = open_page(f"{server}/?human=both&analysis=1&moves=4,1")
    button(page, "Review so far").click()
    for place in ["#verdict", "#review", "[part~=best]"]:
        expect(page.locator(place)).to_contain_text("in 3 moves")
    expect(page.locator("main")).not_to_contain_text("plies")


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_rule_its_starter_and_its_steps(open_page, server, built, game):
    built(SERVED)
    page = open_page(f"{server}/?game={game}&first=O&moves=0,1,5,3,7")
    expect(page.locator("#rule")).to_have_text(read_game(game).rule)
    says(page, "O played square 8")
    whole = page.url
    button(page, "Step back").click()
    says(page, "X played square 4. O to move")  # and the computer waits
    page.reload()
    says(page, "X played square 4. O to move")
    button(page, "Go to the start").click()
    expect(button(page, "Step back")).to_be_disabled()
    button(page, "Step forward").click()
    says(page, "O played square 1")
    button(page, "Go to the last move").click()
    expect(page).to_have_url(whole)

    button(page, "New game").click()
    says(page, "O played square")
    expect(page.get_by_label("Who starts")).to_have_value("O")
    page.get_by_label("Who starts").select_option("X")
    says(page, "Your turn")
    assert "first" not in page.url
    assert "moves" not in page.url


def test_a_move_from_an_earlier_step_goes_on_and_back_has_the_old_game(open_page, server):
    page = open_page(f"{server}/?level=perfect&moves=0,4,1,2,3,6&analysis=1")
    page.get_by_role("listitem").nth(3).click()
    says(page, "O played square 3")
    play(page, 7)
    expect(page).to_have_url(f"{server}/?level=perfect&analysis=1&moves=0,4,1,2,6,3")
    page.go_back()
    expect(page).to_have_url(f"{server}/?level=perfect&analysis=1&moves=0,4,1,2,3,6&step=4")


@pytest.mark.parametrize("game", GAMES)
def test_a_position_is_set_up_by_clicks(open_page, server, built, game):
    built(SERVED)
    page = open_page(f"{server}/?game={game}&human=both")
    button(page, "Set up a position").click()
    for number in [6, 2, 2, 1, 4, 4, 8]:
        page.get_by_role("button", name=f"Set square {number}:").click()
    button(page, "Use this position").click()
    says(page, "O to move")
    page.reload()
    shows(page, "XO.O.X.X.".ljust(read_game(game).cells, "."))
    if game == "3x3-vanishing":
        play(page, 9)
        says(page, "The X on square 6 vanishes next")
    forget_failed_requests(page)  # the service refuses a board that is half set up


def paste(page, text, kind=None, **fields):
    button(page, "Set up a position").click()
    page.get_by_label("Or paste").fill(text)
    if kind:
        page.get_by_label("The text is").select_option(kind)
    for label, value in fields.items():
        page.get_by_role("textbox", name=label).fill(value)
    button(page, "Use this position").click()


@pytest.mark.parametrize(
    ("game", "text", "kind", "fields", "address"),
    [
        ("3x3", "x x _\n_ o _\n_ _ _", None, {}, "board=XX..O....&turn=O"),
        ("3x3", "[0,0,0,0,2,0,0,0,0]", None, {"Marks": "1,2,0"}, "board=....O....&turn=X"),
        ("3x3", " X | O | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | 9", None, {}, "=O"),
        ("3x3", "O(2,2) - X(3,3)", None, {}, "first=O&moves=4,8"),
        ("3x3", "(0, 1) > (1, 0)", None, {}, "moves=1,3"),
        ("3x3", "5 1", "squares", {}, "moves=4,0"),
        ("3x3", "5 1", "moves", {}, "moves=5,1"),
        ("3x3-misere", "b2 a1", None, {}, "moves=4,0"),
        ("4x4", "X.../..../..../...O", None, {}, "board=X..............O&turn=X"),
        ("3x4", "X.../..../...O", None, {}, "board=X..........O&turn=X"),
        ("3x4", "12 > 1", None, {}, "moves=11,0"),
        ("4x4", "16 > 1", None, {}, "moves=15,0"),
        ("3x3-vanishing", "XO.O.X...", None, {"Order": "5 3 0 1"}, "turn=X&order=5,3,0,1"),
        ("3x3-sliding", "1 2 6 4 8 9 6-3", None, {}, f"moves={PLACED},56"),
        ("3x3-flying", "XO.O.X.X.", None, {}, "board=XO.O.X.X.&turn=O"),
        ("3x3", "b2, a1.", None, {}, "moves=4,0"),
        ("3x3", "X on 5, O on 1, X on 9.", None, {}, "moves=4,0,8"),
        ("3x3", "X played square 9. O played square 1.", None, {}, "moves=8,0"),
        ("3x3-sliding", "1 2 6 4 8 9 6 to 5.", None, {}, f"moves={PLACED},58"),
        ("3x3-flying", "1 2 6 4 8 9 X moved from square 6 to 3", None, {}, f"{PLACED},56"),
    ],
)
def test_a_board_or_moves_are_pasted(open_page, server, built, game, text, kind, fields, address):
    built(SERVED)
    page = open_page(f"{server}/?game={game}&human=both")
    paste(page, text, kind, **fields)
    expect(page.get_by_role("dialog")).to_be_hidden()
    says(page, "to move")
    assert page.url.endswith(address)
    forget_failed_requests(page)  # the service refuses the readings that do not fit


def test_a_finished_board_that_o_started_is_set_up_and_its_curl_line_works(open_page, server):
    page = open_page(server)
    paste(page, "OOOXX....")
    says(page, "O wins")
    assert fetch(page.locator("#curl").inner_text().split("'")[1])[1]["winner"] == "O"


def test_a_bad_paste_says_why_and_keeps_the_text_and_the_game(open_page, server):
    page = open_page(f"{server}/?moves=4,0")
    paste(page, "XXX......")
    expect(page.locator("#setup-problem")).to_contain_text("take turns")
    expect(page.get_by_label("Or paste")).to_have_value("XXX......")
    button(page, "Cancel").click()
    shows(page, "O...X....")
    assert page.url == f"{server}/?moves=4,0"


def test_copy_link_gives_the_address(open_page, server):
    page = open_page(f"{server}/?moves=4,0", permissions=["clipboard-read", "clipboard-write"])
    button(page, "Step back").click()
    button(page, "Copy link").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{server}/?moves=4,0&step=1"


def test_on_a_phone_the_words_for_play_by_link_and_the_board_are_in_view(open_page, server):
    page = open_page(f"{server}/?human=link&analysis=0", viewport={"width": 360, "height": 640})
    expect(page.get_by_text("make your move, then send the link")).to_be_in_viewport(ratio=1)
    expect(page.locator("[part~=board]")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("switch")).not_to_be_checked()


def test_only_the_tables_line_is_called_best_play(open_page, server, client):
    page = open_page(f"{server}/?game=3x3-vanishing&analysis=1&moves=5,1,7,0")
    line = client.get("/move?game=3x3-vanishing&moves=5,1,7").json["continuation"]
    assert line[0] != 0
    expect(page.locator("#lesson")).to_contain_text(f"Best play goes O on {line[0] + 1},")
    expect(page.locator("#lesson")).to_contain_text("The reply, O on 1,")


def test_a_long_review_has_move_numbers_and_follows_the_board(open_page, server, client):
    moves = []
    for _ in range(30):
        question = {"game": "3x3-vanishing", "moves": ",".join(map(str, [4, 0, *moves]))}
        moves.append(client.get("/move", query_string=question).json["move"]["index"])
    played = ",".join(map(str, [4, 0, *moves]))
    page = open_page(f"{server}/?game=3x3-vanishing&human=both&analysis=1&moves={played}")
    button(page, "Review so far").click()
    for name, number in [("Step back", 31), ("Go to the start", None), ("Step forward", 1)]:
        button(page, name).click()
        if number:
            row = page.locator("#review [aria-current]")
            expect(row.locator("span").first).to_have_text(f"{number}.")
            page.locator("#review").scroll_into_view_if_needed()
            expect(row).to_be_in_viewport(ratio=0.9)


def test_a_game_by_link_gives_only_instructions_that_can_be_followed(open_page, server):
    page = open_page(f"{server}/?human=link&moves=4,0")
    says(page, "X to move")
    expect(button(page, "Copy to send")).to_be_hidden()
    play(page, 9)
    expect(button(page, "Copy to send")).to_be_visible()
    button(page, "Step back").click()
    expect(page.locator("#step")).to_have_text("Move 2 of 3.")


def test_a_lesson_tells_two_lines_apart(open_page, server):
    page = open_page(f"{server}/?human=both&analysis=1&moves=1,4,2,5,3,7,6")
    play(page, 9)
    expect(page.locator("#lesson")).to_contain_text("complete the lines 1, 2, 3 and 1, 4, 7")


def test_a_lesson_names_a_move_that_wins_now(open_page, site):
    page = open_page(f"{site}?human=both&analysis=1&squares=2,6")
    expect(page.locator("#lesson")).to_contain_text("lets X force a fork, starting with square 5.")
    assert highlighted(page) == [4]
    expect(page.locator("#reason")).to_have_text("Best is square 5. Takes the centre.")


def test_the_review_says_that_a_move_from_a_win_to_a_loss_loses(open_page, site):
    page = open_page(f"{site}?game=3x3-vanishing&analysis=1&moves=1,6,2,0,3,8,4,5,1,2")
    expect(page.get_by_role("listitem").nth(2)).to_contain_text("moves, and loses; play")
