"""Finding and asking the board in a browser."""

import re

from playwright.sync_api import expect

from support import ROOT


def square(page, number):
    return page.get_by_role("button", name=f"Square {number},")


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def run(page, code):
    return page.locator("tic-tac-toe").evaluate(f"element => {code}")


def css_examples():
    """Every block of CSS in the docs."""
    pages = [page.read_text("utf-8") for page in sorted((ROOT / "docs").rglob("*.md"))]
    return [css for text in pages for css in re.findall(r"^```css\n(.*?)^```", text, re.M | re.S)]
