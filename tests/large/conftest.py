"""Tests of one large table, which take minutes. `make test-large GAME=5x5` names the game."""

import os

import pytest

from tictactable import NoTable
from tictactable._games import read_game
from tictactable._table import folders
from tictactable._table.build import build_for


@pytest.fixture(scope="session", autouse=True)
def own_folders():
    """Unlike the other tests, these use the user's own tables, so that each is built only once."""


@pytest.fixture(scope="session")
def game():
    return read_game(os.environ.get("GAME", "5x5-k4")).name


@pytest.fixture(scope="session", autouse=True)
def build(game):
    """A fresh solve, which is written as the table if that is missing, or else must equal it."""
    run = build_for(read_game(game))
    try:
        path = folders.find_table(run.game)
    except NoTable:
        run.write(folders.table_path(folders.build_folder(), run.game), lambda _: None)
    else:
        assert run.matches(path, lambda _: None), f"{path} differs from a fresh build."
    return run
