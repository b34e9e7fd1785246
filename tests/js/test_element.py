"""<tic-tac-toe> in Chromium, in a page from a second origin."""

import pytest
from playwright.sync_api import expect

from browsing import run, says, square

pytestmark = pytest.mark.slow


def board_of(element):
    return element.evaluate("element => element.answer.board")


def test_two_boards_play_apart_by_touch(embedded):
    page = embedded(
        '<tic-tac-toe></tic-tac-toe><tic-tac-toe human="o"></tic-tac-toe>', has_touch=True
    )
    first, second = page.locator("tic-tac-toe").all()
    expect(second.get_by_role("status")).to_have_text("X played square 5. Your turn, as O.")
    square(first, 1).tap()
    expect(first.get_by_role("status")).to_have_text("O played square 5. Your turn, as X.")
    assert (board_of(first), board_of(second)) == ("X...O....", "....X....")


def test_a_whole_game_by_keyboard_with_its_events(embedded):
    page = embedded("<tic-tac-toe></tic-tac-toe>")
    status = page.get_by_role("status")
    for keys in [
        ["Tab", "Enter"],
        ["ArrowUp", "ArrowRight", "Space"],
        ["Home", "ArrowDown", "Enter"],
    ]:
        expect(status).to_contain_text("Your turn")
        for key in keys:
            page.keyboard.press(key)
        expect(status).to_contain_text("thinking")
    expect(status).to_have_text("O played square 7. O wins. The winning line is 3, 5, 7.")
    expect(square(page, 7)).to_have_accessible_name("Square 7, row 3, column 1: O, in the line")
    assert page.evaluate("events")[-2:] == [
        {"type": "move", "index": 6, "player": "O", "board": "XXOXO.O.."},
        {"type": "gameover", "status": "won", "winner": "O", "line": [2, 4, 6]},
    ]
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(status).to_have_text("Your turn, as X.")


@pytest.mark.parametrize(
    ("interruption", "board"),
    [
        ("element.shadowRoot.querySelectorAll('[part~=cell]')[8].click()", "X...O...."),
        ("element.reset()", "........."),
        ("element.undo()", "........."),
        ("element.human = 'both'", "X........"),
        ("element.level = 'ruthless'", "X...O...."),
        ("element.board = '....X...O'", "....X...O"),
    ],
)
def test_nothing_during_the_computers_turn_corrupts_the_game(embedded, interruption, board):
    page = embedded("<tic-tac-toe></tic-tac-toe>")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    element = page.locator("tic-tac-toe")
    square(page, 1).click()
    expect(page.get_by_role("status")).to_contain_text("thinking")
    element.evaluate(f"element => {{ {interruption} }}")
    page.clock.run_for(5_000)
    assert board_of(element) == board
    expect(page.get_by_role("status")).not_to_contain_text("thinking")


def test_it_plays_from_two_copied_files(embedded, client, tmp_path):
    for name in ("embed.js", "engine.js"):
        (tmp_path / name).write_bytes(client.get("/" + name).data)
    page = embedded('<tic-tac-toe board="XX..O...." human="O" hints></tic-tac-toe>', "embed.js")
    expect(square(page, 3)).to_have_accessible_name("Square 3, row 1, column 3: empty, draws, best")
    expect(square(page, 4)).to_contain_text("Loses in 1 move")
    square(page, 4).click()
    expect(page.get_by_role("status")).to_contain_text("X wins")
    page.get_by_role("button", name="Undo").click()
    assert board_of(page.locator("tic-tac-toe")) == "XX..O...."


@pytest.mark.parametrize(
    ("attributes", "tells"),
    [
        ('board="XX......."', "take turns"),
        ('human="Z"', "X, O or both"),
        ('human="O" level="x"', "level must"),
    ],
)
def test_a_bad_attribute_is_told_in_the_status(embedded, attributes, tells):
    page = embedded(f"<tic-tac-toe {attributes}></tic-tac-toe>")
    expect(page.get_by_role("status")).to_contain_text(tells)


def test_styling_dark_mode_and_reduced_motion(embedded):
    style = "<style>tic-tac-toe { --ttt-x: rgb(1, 2, 3) } ::part(o) { color: rgb(4, 5, 6) }</style>"
    style += '<meta name="color-scheme" content="light dark">'
    page = embedded(style + '<tic-tac-toe board="XO......."></tic-tac-toe>')
    frame, mark = page.locator("[part=frame]"), page.locator("svg").first
    expect(square(page, 1)).to_have_css("color", "rgb(1, 2, 3)")
    expect(square(page, 2)).to_have_css("color", "rgb(4, 5, 6)")
    expect(frame).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(mark).not_to_have_css("animation-name", "none")
    page.emulate_media(color_scheme="dark", reduced_motion="reduce")
    expect(frame).not_to_have_css("background-color", "rgb(255, 255, 255)")
    expect(mark).to_have_css("animation-name", "none")


def test_other_games_are_played_through_the_service(embedded, built):
    built("3x4")
    page = embedded(
        '<tic-tac-toe game="3x4" board="XX../OO../...." human="O"></tic-tac-toe>'
        '<tic-tac-toe game="3x3-misere" board="XX.OO...." human="both"></tic-tac-toe>'
    )
    wide, misere = page.locator("tic-tac-toe").all()
    expect(wide.get_by_role("status")).to_have_text(
        "X played square 3. X wins. The winning line is 1, 2, 3."
    )
    expect(square(wide, 12)).to_have_accessible_name("Square 12, row 3, column 4: empty")
    expect(misere.get_by_role("status")).to_contain_text("Making a line loses.")
    square(misere, 3).click()
    expect(misere.get_by_role("status")).to_have_text(
        "X played square 3. O wins. X made the line 1, 2, 3, and a line loses."
    )


def test_moves_in_any_spelling_come_back_as_indexes(embedded, built):
    built("3x4")
    page = embedded(
        '<tic-tac-toe squares="O(2,2) - X(3,3)"></tic-tac-toe>'
        '<tic-tac-toe game="3x4" board="X..........." moves="(1,3) d1" human="both"></tic-tac-toe>'
    )
    classic, wide = page.locator("tic-tac-toe").all()
    expect(classic.get_by_role("status")).to_contain_text("Your turn")  # O, who started, replied
    assert classic.evaluate("element => element.squares.slice(0, -1)") == [5, 9]
    for change, tells, moves in [
        ("", "X played square 4", [7, 3]),
        ("element.moves = [{ row: 2, col: 0 }, 'X:b1']", "X played square 2", [8, 1]),
        ("element.setAttribute('moves', '1,12')", "from 0 to 11", [8, 1]),
        ("element.moves = new Set([5])", "O played square 6", [5]),
        ("element.moves = 'X4'", "O is to move", [5]),
    ]:
        wide.evaluate(f"element => {{ {change} }}")
        expect(wide.get_by_role("status")).to_contain_text(tells)
        assert wide.evaluate("element => element.moves") == moves
    assert all("400" in error or "422" in error for error in page.errors)
    page.errors.clear()


def test_the_command_that_builds_a_table_is_for_the_console_and_not_for_visitors(embedded):
    page = embedded("<tic-tac-toe></tic-tac-toe>")
    with page.expect_console_message(lambda line: "tictactable build 6x3-k5" in line.text):
        run(page, "{ element.game = '6x3-k5' }")
    expect(page.get_by_role("status")).to_have_text("This site does not have that game.")
    assert "tictactable build 6x3-k5" in run(page, "element.error.message")
    assert all("404" in error for error in page.errors)
    page.errors.clear()


def test_the_level_may_be_a_number(embedded):
    page = embedded('<tic-tac-toe level="100"></tic-tac-toe>')
    element, status = page.locator("tic-tac-toe"), page.get_by_role("status")
    square(page, 1).click()
    expect(status).to_have_text("O played square 5. Your turn, as X.")  # the only safe reply
    element.evaluate("element => { Math.random = () => 0; element.level = 0; }")
    square(page, 7).click()
    expect(status).to_have_text("O played square 2. Your turn, as X.")  # and not the block at 4
    element.evaluate("element => { element.level = 101; }")
    expect(status).to_contain_text("from 0 to 100")


def test_only_a_game_that_the_person_played_is_theirs(embedded):
    page = embedded('<tic-tac-toe delay="0" moves="0,3,1,4,2"></tic-tac-toe>')
    says(page, "X wins.")
    run(page, "{ element.moves = [0, 3, 1, 4] }")
    square(page, 3).click()
    says(page, "X wins.")

    run(page, "element.reset()")
    for number in [1, 2, 4]:
        square(page, number).click()
    says(page, "O wins.")
    run(page, "{ element.human = 'O' }")
    says(page, "O wins.")

    run(page, "{ element.human = 'X'; element.board = 'X...O.O.X' }")
    square(page, 3).click()
    says(page, "O played")
    run(page, "{ element.moves = element.moves }")  # as a host does that keeps the moves itself
    square(page, run(page, "element.answer.move.square")).click()
    says(page, "You win as X!")
    run(page, "{ element.human = 'O' }")
    says(page, "You win as X!")
