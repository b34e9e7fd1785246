"""<tic-tac-toe> can be read whatever its host's language, styles and colours are."""

import pytest
from playwright.sync_api import expect

from browsing import run, says
from page_support import PLACED

pytestmark = pytest.mark.slow

GERMAN = """{ element.messages = {
  win: "Gewinnt", draw: "Unentschieden", loss: "Verliert",
  inMoves: ({ count }) => `in ${count} Zügen`,
} }"""
# The texts that reach beyond their cell, or are too small to read.
UNREADABLE = """lines => lines.filter((line) => {
  const range = document.createRange();
  range.selectNodeContents(line);
  const [text, cell] = [range, line.closest("button")].map((each) => each.getBoundingClientRect());
  const isInside = text.left >= cell.left && text.right <= cell.right
    && text.top >= cell.top && text.bottom <= cell.bottom;
  return line.innerText && !(isInside && parseFloat(getComputedStyle(line).fontSize) >= 8);
}).map((line) => line.innerText)"""


@pytest.mark.parametrize(
    "attributes",
    ['moves="1,5"', 'game="4x4" moves="0,4,1,5,2"', f'game="3x3-flying" moves="{PLACED},56,42"'],
)
def test_a_long_hint_fits_its_cell(embedded, attributes):
    page = embedded(f'<tic-tac-toe {attributes} human="both" hints></tic-tac-toe>')
    says(page, "to move")
    run(page, GERMAN)
    for width in [250, 320, 500]:
        run(page, f"{{ element.style.width = '{width}px' }}")
        lines = page.locator("[part~=cell] :is(b, small, .badge)")
        assert "Unentschieden" in lines.all_inner_texts()
        assert lines.evaluate_all(UNREADABLE) == [], width


@pytest.mark.parametrize(
    "style",
    [
        "white-space: nowrap",
        "line-height: 0",
        "line-height: 300px",
        "text-indent: -9999px",
        "letter-spacing: -.31em; word-spacing: -.43em",
        "font-size: 0",
    ],
)
def test_the_hosts_text_styles_do_not_break_the_status(embedded, style):
    tag = '<tic-tac-toe moves="0,4,1,2,3,6" style="display: block"></tic-tac-toe>'
    plain = "font-size: 13px" if style == "font-size: 0" else ""  # which is the smallest
    page = embedded(f'<div style="{plain}">{tag}</div><div style="{style}">{tag}</div>')
    statuses = page.get_by_role("status")
    expect(statuses).to_contain_text(["O wins", "O wins"])
    usual, styled = statuses.evaluate_all("""all => all.map((status) => {
      const range = document.createRange();
      range.selectNodeContents(status);
      const { x, width, height } = range.getBoundingClientRect();
      return [x, width, height, status.closest(".frame").offsetHeight];
    })""")
    assert styled == usual


def test_forced_colours_keep_the_lines_of_morris_the_highlight_and_the_targets(embedded):
    tag = f'<tic-tac-toe game="3x3-sliding" moves="{PLACED}"></tic-tac-toe>'
    page = embedded(tag, forced_colors="active", reduced_motion="reduce")
    says(page, "Choose a mark")
    cells = page.locator("[part~=cell]")
    box = cells.nth(4).bounding_box()
    left_of_centre = {"x": box["x"] - 12, "y": box["y"], "width": 4, "height": box["height"]}
    blank = {**left_of_centre, "x": 500}
    assert page.screenshot(clip=left_of_centre) != page.screenshot(clip=blank)
    plain = cells.nth(4).screenshot()
    run(page, "{ element.highlight = [4] }")
    assert cells.nth(4).screenshot() != plain
    cells.nth(5).click()
    expect(page.locator(".dot").first).to_have_css("background-color", "rgb(0, 0, 0)")


@pytest.mark.parametrize(("background", "lines"), [("#111", "100"), ("ivory", "0")])
def test_the_lines_of_morris_stand_out_from_any_background(embedded, background, lines):
    style = f"color-scheme: light dark; --ttt-background: {background}"
    page = embedded(f'<tic-tac-toe game="3x3-sliding" style="{style}"></tic-tac-toe>')
    says(page, "Your turn")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        drawn = "board => getComputedStyle(board, '::before').borderTopColor"
        assert page.locator("[part=board]").evaluate(drawn) == f"lch({lines} 0 0)"
