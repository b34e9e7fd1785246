import json
import os
import subprocess

import pytest

import tictactable
from support import COMMAND, environment, invoke, open_terminal, refusal, run


def test_json_is_the_answer():
    result = run("move", "XX.OO....", "--turn", "o", "--json")
    assert json.loads(result.stdout) == tictactable.analyze("XX.OO....", turn="O").to_dict()


def test_a_finished_board_shows_its_line():
    result = run("move", "XXXOO....")
    assert result.stdout.startswith("[X]|[X]|[X]\n")
    assert result.stdout.endswith("X won.\n")


def test_advice_is_worded_as_an_option():
    assert "pass --first O" in refusal(run("move", "O........"))


@pytest.mark.parametrize(
    ("board", "advice"),
    [
        ("100020000", "--marks 1,2,0, --marks 2,1,0, --marks 1,-1,0 or --marks -1,1,0."),
        ("X...........", "pass --game 3x4 or --game 4x3."),
    ],
)
def test_each_of_several_choices_is_worded_as_an_option(board, advice):
    assert advice in invoke("move", board).stderr


def test_an_error_quotes_the_users_text_unchanged():
    assert "'seed=1'" in refusal(run("move", "XX..O....", "--level", "seed=1"))


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal_honours_no_color(no_color):
    terminal, screen = open_terminal()
    subprocess.run(
        [*COMMAND, "move", "XX..O...."], stdout=screen, env=environment(NO_COLOR=no_color)
    )
    assert (b"\x1b[" in os.read(terminal, 4096)) == (not no_color)
    os.close(terminal)
    os.close(screen)
