import json

import tictactable
from support import refusal, run


def test_json_is_the_answer():
    result = run("move", "XX.OO....", "--turn", "o", "--json")
    assert json.loads(result.stdout) == tictactable.analyze("XX.OO....", turn="O").to_dict()


def test_a_finished_board_shows_its_line():
    result = run("move", "XXXOO....")
    assert result.stdout.startswith("[X]|[X]|[X]\n")
    assert result.stdout.endswith("X won.\n")


def test_advice_is_worded_as_an_option():
    assert "pass --first O" in refusal(run("move", "O........"))
