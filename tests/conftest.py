import os

import pytest
from hypothesis import settings

import tictactable
from support import serving

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_folders(tmp_path_factory):
    """Keeps the tests away from the user's own tables."""
    os.environ["TICTACTABLE_DATA"] = str(tmp_path_factory.mktemp("tables"))
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def client():
    return tictactable.create_app().test_client()


@pytest.fixture(scope="session")
def server():
    with serving() as process:
        yield process.url
