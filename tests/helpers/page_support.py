"""What the page's tests do and look for."""

from playwright.sync_api import expect

from tictactable._games import WITH_ENGINE

SERVED = "3x4"  # it has no engine, so the page asks the service
GAMES = [*[game.name for game in WITH_ENGINE], SERVED]
PLACED = "0,1,5,3,7,8"  # three marks each, and no line


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def play(page, *squares):
    for number in squares:
        cell = page.locator("#board").get_by_role("button", name=f"Square {number},")
        expect(cell).to_be_enabled(timeout=10_000)  # a click that has to wait scrolls the page
        cell.click()


def says(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)


def shows(page, board):
    page.wait_for_function(
        "board => document.getElementById('board').answer?.board === board", arg=board
    )


def forget_failed_requests(page):
    """The browser logs each one, and a logged error fails the test."""
    page.errors[:] = [error for error in page.errors if "Failed to load resource" not in error]


def score(page, text):
    expect(page.locator("#score")).to_have_text(text)


def result(page, text):
    expect(page.locator("#result-title")).to_have_text(text)


def send(sender, receiver):
    """Opens the sender's link in a new tab of the receiver's browser."""
    expect(sender.locator("#share")).to_contain_text("Send this link")
    tab = receiver.context.new_page()
    tab.on("pageerror", lambda error: receiver.errors.append(str(error)))
    tab.goto(sender.locator("#link").text_content())
    tab.errors = receiver.errors
    return tab
