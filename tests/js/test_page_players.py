"""The page knows who made each move: in its result, score, history, lessons and links."""

import pytest
from playwright.sync_api import expect

from browsing import run
from page_support import button, play, result, says, score, send, shows

pytestmark = pytest.mark.slow

O_WINS = "level=perfect&moves=8,4,7,6,5,2"


def test_the_score_runs_through_rematches_and_reloads(open_page, site):
    page = open_page(f"{site}?level=perfect")
    page.evaluate("Math.random = () => 0")  # the level random then takes the first empty square
    play(page, 1, 2, 4)
    result(page, "The computer wins")
    score(page, "You 0 Draws 0 Computer 1")
    page.get_by_label("Opponent").select_option("random")
    button(page, "Rematch").click()
    says(page, "O played square 1")  # the other side starts
    result(page, "")
    play(page, 5, 3, 7)
    result(page, "You win!")
    page.get_by_label("Opponent").select_option("perfect")
    expect(page.locator("#title")).to_have_text("Classic against Random")
    for revisit in [page.reload, page.go_back, page.go_forward]:
        revisit()
        score(page, "You 1 Draws 0 Computer 1")
    result(page, "You win!")
    button(page, "Reset the score").click()
    score(page, "You 0 Draws 0 Computer 0")


def test_a_game_that_is_taken_back_counts_once_and_each_game_has_its_score(open_page, site):
    page = open_page(f"{site}?human=both")
    play(page, 1, 4, 2, 5, 3)
    result(page, "X wins")
    score(page, "X 1 Draws 0 O 0")
    button(page, "Undo").click()
    play(page, 9, 6)
    score(page, "X 0 Draws 0 O 1")
    page.evaluate("history.go(-3)")  # to the result that was taken back
    result(page, "X wins")
    expect(page.get_by_text("This game is not scored")).to_be_visible()
    button(page, "New game").click()
    play(page, 1, 2, 3, 5, 4, 6, 8, 7, 9)
    result(page, "It is a draw")
    score(page, "X 0 Draws 1 O 1")
    page.get_by_role("combobox", name="Game").select_option("3x3-misere")
    score(page, "X 0 Draws 0 O 0")


@pytest.mark.parametrize(
    ("query", "squares"),
    [(O_WINS, []), (f"{O_WINS}&human=O", []), ("level=perfect&human=O&moves=8,4,7,6,5", [3])],
)
def test_a_game_that_came_in_a_link_is_not_yours(open_page, site, query, squares):
    page = open_page(f"{site}?{query}")
    play(page, *squares)
    page.get_by_label("You play").select_option("O")
    result(page, "O wins")
    says(page, "O wins.")
    score(page, "")
    button(page, "New game").click()
    score(page, "You 0 Draws 0 Computer 0")


def test_changing_sides_does_not_make_the_computers_win_yours(open_page, site):
    page = open_page(f"{site}?level=perfect")
    play(page, 1, 2, 4)
    result(page, "The computer wins")
    page.get_by_label("You play").select_option("O")
    result(page, "The computer wins")
    says(page, "O wins.")

    page.get_by_label("You play").select_option("X")
    button(page, "New game").click()
    play(page, 1, 2)
    says(page, "O played square 3")
    button(page, "Step back").click()
    play(page, 9)  # for the computer, which would have blocked
    play(page, 3)
    result(page, "X wins")
    score(page, "")


def test_back_shows_earlier_positions_and_the_computer_waits(open_page, site):
    page = open_page(f"{site}?human=both")
    page.clock.install()
    play(page, 5, 1, 9, 3)
    page.get_by_label("Opponent").select_option("medium")
    boards = ["....X....", "O...X....", "O...X...X", "O.O.X...X"]
    for go, count in [(page.go_back, n) for n in (3, 2, 1)] + [
        (page.go_forward, n) for n in (2, 3, 4)
    ]:
        go()
        shows(page, boards[count - 1])
        page.clock.run_for(5_000)
        assert run(page, "element.moves") == [4, 0, 8, 2][:count]
        expect(page.get_by_text("The computer waits")).to_be_visible(visible=count % 2 == 1)
    page.go_back()
    button(page, "Let the computer move").click()
    says(page, "Your turn")
    page.go_back()
    shows(page, boards[2])


def test_the_lesson_grades_a_move_that_the_person_made_for_the_computer(open_page, site):
    page = open_page(f"{site}?analysis=1&moves=4,0,8,2&step=1")
    play(page, 2)
    expect(page.locator("#lesson-title")).to_have_text("O on 2 is a mistake: it loses.")
    page.reload()
    expect(page.locator("#lesson-title")).to_have_text("O on 2 is a mistake: it loses.")
    expect(page.locator("#lesson")).not_to_contain_text("reply")


@pytest.mark.parametrize("name", ["Undo", "Take it back"])
def test_a_move_that_the_person_made_for_the_computer_is_taken_back(open_page, site, name):
    start = f"{site}?board=XX..O....&turn=O&analysis=1&step=0"
    page = open_page(start)
    play(page, 9)
    button(page, name).click()
    says(page, "Took back O's move to square 9. O to move.")
    expect(page).to_have_url(start)


def test_two_people_play_by_link_with_a_result_a_rematch_and_a_score(open_page, site):
    mover, waiter = open_page(site), open_page("about:blank")
    mover.get_by_label("Opponent").select_option("link")
    for number, player in zip([1, 4, 2, 5, 3], "XOXOX", strict=True):
        expect(mover.locator("#share")).to_contain_text(f"If you play {player}, make your move")
        play(mover, number)
        expect(mover.get_by_role("button", name="Square 9,")).to_be_disabled()
        mover, waiter = send(mover, waiter), mover
    winner, loser = waiter, mover
    result(winner, "You win!")
    score(winner, "You (X) 1 Draws 0 O 0")
    result(loser, "X wins")
    score(loser, "X 1 Draws 0 You (O) 0")
    button(loser, "Rematch").click()
    play(loser, 5)
    winner = send(loser, winner)
    says(winner, "O played square 5. X to move.")
    score(winner, "X 1 Draws 0 O 0")


def test_your_own_link_does_not_make_you_the_other_player(open_page, site):
    page = open_page(f"{site}?human=link")
    play(page, 5)
    tab = send(page, page)
    expect(tab.locator("#share")).to_contain_text("Send this link to O")
    expect(tab.get_by_role("button", name="Square 1,")).to_be_disabled()
    button(tab, "Play O's move here").click()
    play(tab, 1)
    expect(tab.locator("#share")).to_contain_text("Send this link to X")

    friend = open_page(f"{site}?human=link")  # who begins another game with the same move
    play(friend, 5)
    expect(send(friend, page).locator("#share")).to_contain_text("If you play O")


@pytest.mark.parametrize("steps", [["Rematch"], ["Step back", "New game"]])
def test_the_next_game_by_link_keeps_the_score_and_the_marks(open_page, site, steps):
    page = open_page(f"{site}?human=link&match=begunElsewhere&score=2-0-0&moves=0,3,1,4,8")
    play(page, 6)
    for name in steps:
        button(page, name).click()
    play(page, 5)
    score(page, "X 2 Draws 0 You (O) 1")


def test_choosing_to_start_as_o_gives_an_empty_board(open_page, site):
    page = open_page(site)
    page.get_by_label("Who starts").select_option("O")
    says(page, "O played")
    page.get_by_label("You play").select_option("O")
    expect(page.get_by_role("status")).to_have_text("Your turn, as O.")
    score(page, "You 0 Draws 0 Computer 0")
