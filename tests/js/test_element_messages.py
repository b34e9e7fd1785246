"""<tic-tac-toe> in a site's own words."""

import re

import pytest
from playwright.sync_api import expect

from browsing import run, says, square
from page_support import PLACED
from support import ROOT

pytestmark = pytest.mark.slow

TYPES = (ROOT / "service/js/types/element.d.ts").read_text("utf-8")
# Each key, and the names of the facts that its type promises.
FACTS = {
    key: set(re.findall(r"(\w+):", facts))
    | ({"player", "square"} if "PlayerAnd" in facts else set())
    for key, facts in re.findall(r"^  (\w+): Message(.*);", TYPES, re.M)
}
SLIDES = ",56,42,32,66"

# Boards that between them say everything, with the squares to pick on each.
SCENES = [
    ('moves="0,4,1,2,3,6"', []),
    ('moves="0,1,2,4,3,5,7,6,8"', []),
    ('board="XX.OO...." hints', [1, 3]),
    ('human="O" delay="60000"', []),
    ('game="3x3-misere"', []),
    ('game="3x3-misere" moves="0,3,1,4,2"', []),
    (f'game="3x3-vanishing" human="both" moves="{PLACED}"', [5]),
    (f'game="3x3-sliding" human="both" hints moves="{PLACED}{SLIDES * 2}"', [3, 6, 7, 3]),
    ('game="3x3-sliding" board="XO.OX..XO" turn="X"', [1]),
    ('moves="4,4"', []),
]
# Each text of this translation is one Cyrillic word, and each call notes the facts that it got.
TRANSLATE = """(boards, keys) => {
  window.used = {};
  const message = (key) => (facts) => { used[key] = Object.keys(facts); return "слово"; };
  const messages = Object.fromEntries(keys.map((key) => [key, message(key)]));
  for (const board of boards) Object.assign(board, { messages, highlight: [0] });
}"""
ALL_TEXT = """boards => boards.flatMap(({ shadowRoot }) => [
  shadowRoot.textContent,
  ...[...shadowRoot.querySelectorAll("*")].flatMap((node) => [node.ariaLabel, node.title]),
]).join(" ")"""


def test_a_complete_translation_leaves_no_english_and_gets_the_facts_in_the_types(embedded):
    page = embedded("".join(f"<tic-tac-toe {tag}></tic-tac-toe>" for tag, _ in SCENES))
    boards = page.locator("tic-tac-toe")
    expect(page.get_by_role("status").filter(has_text="Loading")).to_have_count(0)
    boards.evaluate_all(TRANSLATE, list(FACTS))
    texts = [boards.evaluate_all(ALL_TEXT)]
    for board, (_, squares) in zip(boards.all(), SCENES, strict=True):
        for number in squares:
            board.locator("[part~=cell]").nth(number - 1).click(force=True)
            texts.append(boards.evaluate_all(ALL_TEXT))
    boards.nth(7).evaluate("board => board.undo()")
    boards.nth(7).locator("[part~=cell]").nth(5).press("Enter")
    page.route("**/move?*", lambda route: None)  # never answered
    boards.first.evaluate("board => { board.game = '3x4' }")
    page.wait_for_function("used.waiting")
    texts.append(boards.evaluate_all(ALL_TEXT))

    assert re.findall("[A-Za-z]+", " ".join(texts)) == []
    assert {key: set(facts) for key, facts in page.evaluate("used").items()} == FACTS


def test_a_message_stays_text_and_the_rest_stays_english(embedded):
    markup = "<img src=x onerror=alert(1)>"
    early = f"""<script>document.querySelector("tic-tac-toe").messages = {{
      yourTurn: ({{ player }}) => `{markup}${{player}}`, undo: "{markup}", draw: "{markup}",
    }}</script>"""
    page = embedded(f"<tic-tac-toe hints></tic-tac-toe>{early}")
    expect(page.get_by_role("status")).to_have_text(f"{markup}X")
    expect(page.locator("[part~=controls] button:visible")).to_have_text(["New game", markup])
    expect(square(page, 1)).to_have_text(markup)
    expect(page.locator("img")).to_have_count(0)
    run(page, "{ element.messages = null }")
    says(page, "Your turn, as X.")
    expect(square(page, 1)).to_have_text("Draws")


def test_with_messages_it_has_the_pages_language_and_direction(embedded):
    page = embedded('<div lang="ar" dir="rtl"><tic-tac-toe></tic-tac-toe></div>')
    status = page.get_by_role("status")
    for messages, language, direction in [("{}", "en", "ltr"), ("{ undo: 'x' }", "ar", "rtl")]:
        run(page, f"{{ element.messages = {messages} }}")
        assert status.evaluate(f"status => status.matches(':lang({language})')")
        expect(status).to_have_css("direction", direction)
        assert square(page, 1).bounding_box()["x"] < square(page, 2).bounding_box()["x"]


def test_a_faulty_message_is_reported_and_the_game_goes_on(embedded):
    page = embedded("<tic-tac-toe></tic-tac-toe>")
    with page.expect_console_message(lambda line: "no message called newgame" in line.text):
        run(page, "{ element.messages = { newgame: 'x', played: ({ no }) => no.such } }")
    square(page, 1).click()
    says(page, "O played square 5. Your turn")
    assert "such" in page.errors[0]
    page.errors.clear()
