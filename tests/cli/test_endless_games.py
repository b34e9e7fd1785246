"""The games without end, through the commands and the service."""

import json
import re
import sys

import pytest

import tictactable
from endless import NAMES
from support import invoke
from tictactable import analyze, audit, best_move, review

VANISHING, SLIDING, FLYING = GAMES = NAMES
PLACED = [4, 0, 8, 2, 1, 7]  # OXO .X. .OX, with X to move


@pytest.mark.parametrize("game", GAMES)
def test_every_door_gives_the_same_answer(client, game):
    expected = analyze(moves=PLACED, game=game).to_dict()
    question = {"board": "OXO.X..OX", "turn": "X", "game": game}
    if game == VANISHING:
        question["order"] = "4,8,1,0,2,7"
    options = [f"--{name}={value}" for name, value in question.items() if name != "board"]
    assert analyze(**question).to_dict() == expected
    assert best_move(**question) == expected["move"]["action"]
    assert client.get("/move", query_string=question).json == expected
    assert client.post("/analyze", json=[question]).json["results"] == [expected]
    assert json.loads(invoke("move", "OXO.X..OX", *options, "--json").stdout) == expected
    moves = [*PLACED, expected["move"]["action"]]
    graded = client.post("/review", json={"moves": moves, "game": game}).json
    assert graded == review(moves, game=game).to_dict()
    for key in ["index", "action", "source"]:
        assert graded["moves"][-1][key] == expected["move"][key]


def test_an_answers_own_move_and_order_can_be_sent_back(client):
    for game in GAMES:
        found = client.post("/move", json={"moves": PLACED, "game": game}).json
        again = {key: found.get(key) for key in ["game", "board", "turn", "order"]}
        for move in (found["move"], found["moves"][0]):
            after = client.post("/move", json={**again, "moves": [move]}).json
            assert after.items() >= found["after"].items()


def test_order_as_a_repeated_parameter(client):
    found = client.get(f"/move?game={VANISHING}&board=XX..O....&order=1&order=0&order=4").json
    assert found["order"] == [1, 4, 0]


def test_the_service_lists_them(client):
    games = {each["game"]: each for each in client.get("/games").json["games"]}
    values = [(games[game]["outcome"], games[game]["plies"]) for game in GAMES]
    assert values == [("win", 13), ("win", 9), ("draw", 0)]


@pytest.mark.parametrize(
    "slide", ["4-3", "b2-a2", "X4-3", 48, {"source": 4, "index": 3}, {"from": [1, 1], "to": "a2"}]
)
def test_the_spellings_of_a_slide(slide):
    assert analyze(moves=[*PLACED, slide], game=SLIDING).board == "OXOX...OX"


@pytest.mark.parametrize(
    ("game", "moves", "tells"),
    [
        (SLIDING, [*PLACED, 3], "X must move a mark"),
        (SLIDING, [*PLACED, "1-3"], "out of that mark's reach"),
        (FLYING, [*PLACED, "0-3"], "Index 0 holds no X"),
        (FLYING, [*PLACED, "4-0"], "Index 0 is taken"),
        (FLYING, [*PLACED, "4-9"], "goes off the board"),
        (FLYING, [*PLACED, 90], "not a cell"),
        (FLYING, [4, 0, "4-3"], "does not choose a mark"),
        (VANISHING, [*PLACED, "c3-a2"], "does not choose a mark"),
        (VANISHING, [*PLACED, 4], "Index 4 is taken"),
        ("3x3", [4, 0, "b2-a2"], "does not choose a mark"),
        (SLIDING, "5 1 9 3 2 8 5-4", "legal if cells count from 1"),
    ],
)
def test_an_illegal_move_is_told_why(game, moves, tells):
    with pytest.raises(tictactable.BadMove, match=tells):
        analyze(moves=moves, game=game)


@pytest.mark.parametrize(
    ("name", "ours"),
    [
        ("infinite", VANISHING),
        ("3x3-Disappearing", VANISHING),
        ("morris", SLIDING),
        ("three men's morris", SLIDING),
        ("terni-lapilli", FLYING),
    ],
)
def test_a_name_that_people_try_is_told_ours(name, ours):
    assert f"--game {ours}" in invoke("move", "--moves=", "--game", name).stderr


def test_the_terminal_names_slides_and_vanishing_marks():
    slides = invoke("move", "--game", SLIDING, "--moves", "4,0,8,2,1,7").stdout
    assert "5-4  draw\n5-6  loss 4\n9-6  loss 4\n" in slides
    assert "Play squares 5-7 (action 51)." in slides
    vanishing = invoke("move", "--game", VANISHING, "--moves", "4,0,8,2,1,7").stdout
    assert "X's mark on square 5 goes next.\nO's mark on square 1 goes next.\n" in vanishing


def test_playing_slides_until_a_position_keeps_coming_back():
    typed = "5 1 9 3 2 8 4 " + "5-4 8-7 4-5 7-8 " * 2 + "h q"
    shown = invoke("play", "--game", SLIDING, "--human", "both", typed=typed.replace(" ", "\n"))
    assert "X must move a mark" in shown.stdout
    assert shown.stdout.count("has come up 3 times") == 1
    assert "Play 5-7." in shown.stdout
    assert re.search(r"The game is not over\..*14\. O squares 7-8 ", shown.stdout, re.S)


def test_an_audit_counts_a_repetition_as_a_draw():
    assert audit("perfect", game=FLYING, first="both").unbeatable
    beaten = audit("medium", game=FLYING, side="O").O
    assert review(beaten.losing_game, game=FLYING).winner == "X"


def test_a_function_is_given_the_order():
    def choose(board, turn, order):
        return best_move(board, turn=turn, order=order, game=VANISHING)

    report = audit(choose, game=VANISHING, tries=1)
    assert (report.X.losing_game, len(report.O.losing_game), report.O.mistakes) == (None, 13, 0)


@pytest.mark.parametrize("game", [VANISHING, SLIDING])
def test_a_program_is_given_the_order_and_may_slide(tmp_path, game):
    (tmp_path / "bot.py").write_text(
        "import sys, tictactable\n"
        "for line in sys.stdin:\n"
        "    board, turn, *order = line.split()\n"
        f"    print(tictactable.best_move(board, turn=turn, order=''.join(order), game={game!r}))\n"
    )
    command = f"'{sys.executable}' -u '{tmp_path / 'bot.py'}'"
    result = invoke("audit", "--command", command, "--game", game, "--tries", 1)
    assert re.search(r"As X: .* No loss was found.*\nAs O: .* It can lose", result.stdout)
    assert f"{game} is lost for O from the start" in result.stdout
