"""axe-core on the page, the element and the report, in light and dark, in their main states."""

import re

import pytest
from playwright.sync_api import expect

from browsing import css_examples
from page_support import play
from support import ROOT, grade, lacking

pytestmark = pytest.mark.slow

AXE = ROOT / ".venv/node_modules/axe-core/axe.min.js"
PLACED = "0,1,5,3,7,8"  # three marks each, and no line

# A state's parameters, which are the element's attributes too, and a part that shows it is reached.
STATES = {
    "fresh": ({}, "empty"),
    "hints": ({"moves": "0,1,3,4", "hints": "1"}, "best"),
    "finished": ({"moves": "0,4,1,2,3,6", "hints": "1"}, "line"),
    "vanishing": ({"game": "3x3-vanishing", "moves": PLACED, "hints": "1"}, "fading"),
    "sliding": ({"game": "3x3-sliding", "moves": PLACED, "hints": "1"}, "movable"),
}


@pytest.fixture(scope="module")
def axe():
    AXE.exists() or lacking("axe-core", "make axe, which needs npm")
    return AXE.read_text("utf-8")


def violations(page, axe):
    """A line for each node that breaks a rule, in either scheme. WCAG 2.2 AA and best practice."""
    page.evaluate(axe)  # unlike a <script>, this needs no hole in the Content-Security-Policy
    found = []
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = page.evaluate(
            """axe.run({ preload: false, resultTypes: ["violations"],
                         rules: { "target-size": { enabled: true } } })"""
        )
        found += [
            f"{scheme}: {rule['id']}: {node['html']}: {node['failureSummary']}"
            for rule in results["violations"]
            for node in rule["nodes"]
        ]
    return found


def check(page, axe):
    found = violations(page, axe)
    assert not found, "\n".join(found)


def reach(page, part):
    """Waits for a cell that is `part`. If that is a mark that can move, chooses it."""
    cell = page.locator(f"[part~=cell][part~={part}]").first
    expect(cell).to_be_visible(timeout=30_000)  # a new server has the engine file to make
    expect(page.locator("[part~=status]")).not_to_contain_text("Loading")
    if part == "movable":
        cell.click()
        expect(page.locator("[part~=chosen]")).to_be_visible()


@pytest.fixture
def element(embedded):
    """Opens the element in a host page that breaks no rule itself."""

    def visit(attributes, css=""):
        written = " ".join(f'{name}="{value}"' for name, value in attributes.items())
        return embedded(
            f'<html lang="en"><title>Host</title><style>:root {{ color-scheme: light dark }} {css}'
            f"</style><main><h1>Host</h1><tic-tac-toe {written}></tic-tac-toe></main>"
        )

    return visit


@pytest.mark.parametrize("state", STATES)
def test_the_element(axe, element, state):
    attributes, part = STATES[state]
    page = element(attributes)
    reach(page, part)
    check(page, axe)


def test_the_element_with_an_error(axe, element):
    page = element({"board": "XX......."})
    page.wait_for_function("document.querySelector('tic-tac-toe').error")
    check(page, axe)


@pytest.mark.parametrize("state", STATES)
def test_the_page(axe, open_page, server, state):
    parameters, part = STATES[state]
    query = "&".join(f"{name}={value}" for name, value in parameters.items())
    page = open_page(f"{server}/?{query.replace('hints', 'analysis')}")
    reach(page, part)
    if state == "finished":
        review = page.get_by_role("list", name=re.compile("review", re.IGNORECASE))
        expect(review.get_by_role("listitem").first).to_be_visible()
    check(page, axe)


def test_practice_and_setting_up(axe, open_page, server):
    page = open_page(f"{server}/?practice=defend&board=X...O...X&turn=O")
    page.get_by_role("button", name="Square 3,").click()
    expect(page.locator("[part~=highlight]").first).to_be_visible()
    check(page, axe)
    page.goto(f"{server}/?game=3x3-vanishing&moves=0,1")
    page.get_by_role("button", name="Set up a position").click()
    check(page, axe)


def test_the_page_with_an_error(axe, open_page, server):
    page = open_page(f"{server}/?moves=4,4")
    expect(page.get_by_role("alert").filter(has_text=re.compile(r"\w")).first).to_be_visible()
    check(page, axe)


def test_the_check_sees_faults_inside_the_element_in_each_scheme(axe, element):
    dim = "::part(status) { color: #333; background: #222 }"
    page = element({}, css=f"@media (prefers-color-scheme: dark) {{ {dim} }}")
    reach(page, "empty")
    page.locator("[part~=cell]").first.evaluate("cell => cell.removeAttribute('aria-label')")
    assert {tuple(line.split(": ")[:2]) for line in violations(page, axe)} == {
        ("light", "button-name"),
        ("dark", "button-name"),
        ("dark", "color-contrast"),
    }


def test_the_report_needs_nothing_and_keeps_names_as_text(open_page, axe, tmp_path):
    name = "<img src=x onerror=alert(1)></th><script>alert(1)</script>{{7*7}}"
    text = f"x,o,<i>note</i>,moves\n{name},bob,&amp;,4 1 0 8 6 3 2\nbob,{name},,0 4 4 8 2\n"
    grade(text, "--group-column", 3, "--report", tmp_path / "r.html")
    page = open_page((tmp_path / "r.html").as_uri(), viewport={"width": 360, "height": 700})
    expect(page.get_by_role("rowheader", name=name, exact=True)).to_have_count(6)
    expect(page.get_by_role("columnheader", name="<i>note</i>")).to_have_count(3)
    expect(page.get_by_role("cell", name="&amp;", exact=True)).to_have_count(6)
    expect(page.locator("script, img, i, [src], [href]:not([href^=data])")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(page, axe) == []


@pytest.mark.parametrize(
    ("query", "squares", "shown"),
    [
        ("level=perfect", [1, 2, 4], "The computer wins"),
        ("human=link", [5], "Send this link"),
        ("moves=4&step=1", [], "The computer waits"),
    ],
)
def test_the_banner_and_the_prompts(axe, open_page, site, query, squares, shown):
    page = open_page(f"{site}?{query}", viewport={"width": 360, "height": 640})
    play(page, *squares)
    expect(page.get_by_text(shown)).to_be_visible()
    check(page, axe)


COLOURS = ["white", "#222", "transparent", "#fff2"]
SURFACES = [f"tic-tac-toe {{ --ttt-background: {colour} }}" for colour in [*COLOURS, "#0002"]]
SURFACES += [f"tic-tac-toe {{ --ttt-cell: {colour} }}" for colour in COLOURS]
# axe judges neither a drawing nor a square that is taken. This paints each part's colour and the
# backgrounds behind it on a canvas, and gives the lowest contrast by WCAG's formula.
LOWEST_CONTRAST = """parts => {
  const canvas = document.createElement("canvas").getContext("2d");
  const luminance = (layers) => {
    for (const colour of layers) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
    const linear = (v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) => linear(v / 255));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  return Math.min(...parts.map((part) => {
    const behind = [document.body, part.closest(".frame"), part.closest("[part]")];
    const layers = behind.map((node) => getComputedStyle(node).backgroundColor);
    const [back, front] = [layers, [...layers, getComputedStyle(part).color]].map(luminance);
    return (Math.max(back, front) + 0.05) / (Math.min(back, front) + 0.05);
  }));
}"""


@pytest.mark.parametrize("css", css_examples() + SURFACES)
def test_each_style_in_the_docs_and_any_surface_is_readable_in_each_scheme(element, css):
    page = element({"moves": "0,1,3,4", "hints": "1"}, "body { background: Canvas } " + css)
    reach(page, "best")
    parts = page.locator("[part~=cell], .number, [part~=status], [part~=button]")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert parts.evaluate_all(LOWEST_CONTRAST) > 4, scheme
