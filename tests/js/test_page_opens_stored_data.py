"""What the page of release d30716b kept in a browser still opens.

The record is that browser's storage after five games, one move by link and two exercises.
"""

import json

import pytest
from playwright.sync_api import expect

from page_support import play, result, says, score
from support import ROOT

RECORD = json.loads((ROOT / "tests/release/d30716b-browser.json").read_text("utf-8"))


@pytest.fixture
def page(open_page, site):
    """A visitor who last came to that release."""
    page = open_page(site)
    page.evaluate("stored => Object.assign(localStorage, stored)", RECORD["localStorage"])
    return page


def test_each_score_is_shown_and_runs_on(page, site):
    page.goto(f"{site}?human=both")
    score(page, "X 0 Draws 1 O 0")
    page.goto(f"{site}?human=both&game=3x3-misere")
    score(page, "X 0 Draws 0 O 1")
    page.goto(f"{site}?level=perfect")
    score(page, "You 1 Draws 0 Computer 2")
    play(page, 1, 2, 4)
    result(page, "The computer wins")
    score(page, "You 1 Draws 0 Computer 3")


def test_practice_goes_on_and_a_solved_exercise_is_no_second_try(page, site):
    page.goto(f"{site}?practice=defend&board=X...O...X&turn=O")
    play(page, 2)
    says(page, "is right")
    expect(page.locator("#streak")).to_have_text("Streak: 2")
    expect(page.locator("#course-step")).to_have_text("Step 3 of 10")


def test_the_sender_of_a_link_is_still_known(page, site):
    page.goto(f"{site}?{RECORD['link']}")
    expect(page.locator("#share")).to_contain_text("Send this link to O")
