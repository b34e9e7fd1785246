"""Finding and asking the board in a browser."""

from playwright.sync_api import expect


def square(page, number):
    return page.get_by_role("button", name=f"Square {number},")


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def run(page, code):
    return page.locator("tic-tac-toe").evaluate(f"element => {code}")
