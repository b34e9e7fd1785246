"""Boards of up to 25 cells in the element and on the page, on a phone."""

import pytest
from playwright.sync_api import expect

from browsing import square
from large_games import GAME, install_25_cells
from page_support import button, says, shows

pytestmark = pytest.mark.slow

PHONE = {"width": 320, "height": 640}
# For each line of a hint: the text on show, its size, and whether it is one line within its cell.
HINT_LINES = """lines => lines.map((line) => {
  const range = document.createRange();
  range.selectNodeContents(line);
  const [text, cell] = [range, line.closest("button")].map((each) => each.getBoundingClientRect());
  const size = parseFloat(getComputedStyle(line).fontSize);
  const isInside = text.left >= cell.left && text.right <= cell.right
    && text.top >= cell.top && text.bottom <= cell.bottom;
  return { text: line.innerText, size, fits: isInside && text.height < 1.5 * size };
})"""


@pytest.fixture(autouse=True)
def table():
    install_25_cells()


def hints(page):
    """The texts of the first cell's hint, after checking that every hint can be read."""
    expect(page.locator("[part~=best]")).to_be_visible()
    lines = page.locator("[part~=cell] :is(b, small)").evaluate_all(HINT_LINES)
    assert [line for line in lines if line["size"] < 10.5 or not line["fits"]] == []
    return [line["text"] for line in lines[:2]]


def test_a_hint_is_shortened_to_fit_its_cell_and_stays_readable(embedded):
    page = embedded(f'<tic-tac-toe game="{GAME}" human="both" hints></tic-tac-toe>')
    # At 195 pixels, the cells are as narrow as those of 3x8 on the smallest phone.
    forms = {520: ["Wins", "in 6 moves"], 304: ["Wins", "in 6"], 195: ["W", "in 6"]}
    for width, form in forms.items():
        page.locator("tic-tac-toe").evaluate(f"element => element.style.width = '{width}px'")
        assert hints(page) == form
    expect(square(page, 1)).to_have_accessible_name(
        "Square 1, row 1, column 1: empty, wins in 6 moves"
    )


def test_a_game_is_played_by_keyboard_and_reviewed_on_a_phone(open_page, server):
    page = open_page(f"{server}/?game={GAME}&human=both&analysis=1&moves=12,24", viewport=PHONE)
    assert hints(page)[0] == "Wins"
    expect(page.locator("#title-game")).to_have_text("5 by 5, 3 in a row")
    expect(button(page, "Step back")).to_be_in_viewport(ratio=1)
    square(page, 1).focus()
    turns = [
        ("End ArrowDown ArrowDown ArrowLeft", "X played square 14."),
        ("ArrowDown ArrowDown ArrowDown Home", "O played square 21."),
        ("ArrowUp ArrowUp ArrowRight", "X wins. The winning line is 12, 13, 14."),
    ]
    for keys, status in turns:
        for key in [*keys.split(), "Enter"]:
            page.keyboard.press(key)
        says(page, status)
    explanation = page.locator("#review").get_by_text("Completes the line on squares 12, 13 and 14")
    assert explanation.bounding_box()["width"] > PHONE["width"] / 2
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_position_is_set_up_by_clicks_or_pasted_on_a_phone(open_page, server):
    page = open_page(f"{server}/?game={GAME}&human=both&squares=25", viewport=PHONE)
    shows(page, "." * 24 + "X")
    button(page, "Set up a position").click()
    cell = page.get_by_role("button", name="Set square 10:")
    assert min(cell.bounding_box()[side] for side in ("width", "height")) >= 44
    cell.dblclick()
    button(page, "Use this position").click()
    shows(page, "." * 9 + "O" + "." * 14 + "X")

    pasted = {
        "e5 a4": (24, 15),
        "25 11": (24, 10),
        "4,4 0,4": (24, 4),
        "X" + "." * 23 + "O": (0, 24),
    }
    for text, (x, o) in pasted.items():
        button(page, "Set up a position").click()
        page.get_by_label("Or paste").fill(text)
        button(page, "Use this position").click()
        shows(page, "".join({x: "X", o: "O"}.get(index, ".") for index in range(25)))

    button(page, "Set up a position").click()
    page.get_by_label("Or paste").fill("XX./.O./...")
    button(page, "Use this position").click()
    expect(page.locator("#setup-problem")).to_contain_text("such as XX.../.O.../...../...../.....,")
    page.errors.clear()  # the browser logs each reading that the service refuses


@pytest.mark.parametrize(
    ("game", "title", "narrowest"),
    [
        ("8x3", "8 by 3, 3 in a row", 40),
        ("3x8", "3 by 8, 3 in a row", 32),
        ("5x5", "5 by 5, 5 in a row", 50),
    ],
)
def test_each_shape_has_a_name_and_squares_for_a_finger(open_page, server, game, title, narrowest):
    page = open_page(f"{server}/?game={game}", viewport=PHONE)
    expect(page.locator("#title-game")).to_have_text(title)
    expect(page.locator("#unavailable")).to_be_visible()  # with no table, it is laid out but hidden
    boxes = page.locator("[part~=cell]").evaluate_all(
        "cells => cells.map((cell) => cell.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) >= 24
    assert all(box["width"] >= narrowest and box["height"] >= 44 for box in boxes)
    assert boxes[-1]["right"] <= PHONE["width"]
    assert boxes[-1]["bottom"] <= PHONE["height"]
    page.errors.clear()
