import os
import shutil
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import settings

import tictactable
from support import invoke, lacking, serving
from tictactable._games import COMMITTED

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

SLOW_FIXTURES = {"server", "server_name", "browser"}


def pytest_itemcollected(item):
    """Marks what needs a server or a browser."""
    if SLOW_FIXTURES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """Keeps the tests away from the user's own tables."""
    os.environ["TICTACTABLE_DATA"] = str(tmp_path_factory.mktemp("tables"))
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(scope="session")
def built():
    """Builds a game's table, once, where this process and the servers look. Gives its path."""

    @cache
    def build(game):
        result = invoke("build", game)
        assert result.exit_code == 0, result.output
        return Path(result.stdout.partition("Wrote ")[2].strip())

    return build


@pytest.fixture
def game(request, built):
    """The game that a test is parametrized with, whose table is built if it is not committed."""
    if request.param not in COMMITTED:
        built(request.param.name)
    return request.param


@pytest.fixture
def client():
    return tictactable.create_app().test_client()


@pytest.fixture(scope="session")
def server():
    with serving() as process:
        yield process.url


@pytest.fixture(scope="session", params=["gunicorn", "granian"])
def server_name(request):
    """Runs a test once for each choice of `serve --server`."""
    return request.param


@pytest.fixture(scope="session")
def each_server(server_name):
    with serving("--server", server_name) as process:
        yield process.url


@pytest.fixture(scope="session")
def node():
    return shutil.which("node") or lacking("Node.js", "apt-get install nodejs, or see nodejs.org")


@pytest.fixture(scope="module")
def browser():
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    path or lacking("Chromium", "apt-get install chromium, or put chromium on PATH")
    find_spec("playwright") or lacking("Playwright", "pip install playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens a URL as a new visitor. Errors left in `page.errors` fail the test."""
    pages = []

    def visit(url, **options):
        page = browser.new_context(**options).new_page()
        page.set_default_timeout(10_000)
        page.errors = []
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        pages.append(page)
        page.goto(url)
        return page

    yield visit
    for page in pages:
        page.context.close()
    assert [error for page in pages for error in page.errors] == []
