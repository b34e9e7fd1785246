"""`play` and `play_square`."""

import json

import pytest

import tictactable
from naive import CLASSIC, free, other, put
from support import invoke
from tictactable import BadMove, BadParameter, analyze, best_move, review


def test_every_move_is_graded_as_a_minimax_grades_it_and_then_answered():
    for board, turn in CLASSIC.in_play("O")[::7]:
        for index in free(board):
            answer = analyze(board, turn=turn, play=index)
            grade = "safe" if index in CLASSIC.safe(board, turn) else "mistake"
            grade = "best" if index in CLASSIC.best(board, turn) else grade
            assert (answer.played.player, answer.played.grade) == (turn, grade)
            after = analyze(put(board, index, turn), turn=other(turn))
            assert answer.to_dict() == after.to_dict() | {"played": answer.to_dict()["played"]}
            move = best_move(board, turn=turn, play_square=index + 1)
            assert move == (after.move and after.move.index)


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("3x3", [4, 1]),
        ("3x3-vanishing", [0, 1, 2, 4, 3, 5, 7]),
        ("3x3-sliding", [0, 1, 2, 3, 7, 8, 13]),
    ],
)
def test_it_comes_after_any_moves_and_is_as_a_review_gives_it(client, game, moves):
    reviewed = client.post("/review", json={"game": game, "moves": moves}).json["moves"][-1]
    question = {"game": game, "moves": ",".join(map(str, moves[:-1])), "play": moves[-1]}
    answer = client.get("/move", query_string=question).json
    assert answer == client.post("/move", json={"game": game, "moves": moves}).json | {
        "played": reviewed
    }
    assert client.post("/move", json=question).json == answer
    assert client.post("/analyze", json=[question]).json["results"] == [answer]
    options = [part for name, value in question.items() for part in (f"--{name}", value)]
    assert json.loads(invoke("move", *options, "--json").stdout) == answer
    assert analyze(**question).played == review(moves, game=game).moves[-1]


@pytest.mark.parametrize(
    "typed",
    [
        3,
        "3",
        " 3. ",
        "1 3",
        "1,3",
        "(1,3)",
        "[1, 3]",
        "[[1,3]]",
        "[3]",
        "c1",
        "X 1 3",
        "１ ３",
        [1, 3],
        [3],
        {"row": 1, "col": 3},
        '{"move": "1 3"}',
    ],
    ids=repr,
)
def test_only_one_move_can_be_meant(typed):
    assert analyze("." * 9, play_square=typed).board == "..X......"


@pytest.mark.parametrize(
    ("board", "typed", "message"),
    [
        ("X...O....", "5", "Square 5 is taken."),
        ("X...O....", "1 1", "Row 1, column 1 is taken."),
        ("X...O....", "0", "That is not a cell. Give its square, from 1 to 9."),
        ("X...O....", "23", "That is not a cell. Give its square, from 1 to 9."),
        (".........", "1 4 2 5 3", "That is not one move. Write a cell such as 4, (1,1) or b2."),
        (".........", "", "That is not one move. Write a cell such as 4, (1,1) or b2."),
        (".........", "O5", "That move is O's, but X is to move. The players take turns."),
        ("XXXOO....", "9", "The game is over."),
    ],
)
def test_a_refusal_is_for_the_player(client, board, typed, message):
    response = client.get("/move", query_string={"board": board, "play_square": typed})
    assert response.json["error"]["message"] == message


def test_a_refused_slide_is_for_the_player():
    with pytest.raises(BadMove, match=r"^X must move a mark\. Write from where and to where"):
        analyze(game="3x3-sliding", moves=[0, 1, 2, 3, 7, 8], play_square=5)


@pytest.mark.parametrize(
    ("question", "has_hint"),
    [
        ({"play": 9}, False),
        ({"board": "....X....", "play": 4}, False),
        ({"board": "....X....", "moves": 4}, False),
        ({"board": "....X....", "moves": 9}, True),
        ({"moves": [5, 1, 9], "play": 2}, True),
    ],
)
def test_the_hint_about_counting_comes_only_where_it_is_in_doubt(question, has_hint):
    with pytest.raises(BadMove) as raised:
        analyze(**question)
    assert ("count from 1" in str(raised.value)) == has_hint


def test_one_of_the_two_is_taken_and_an_answer_without_one_has_no_such_key():
    with pytest.raises(BadParameter, match="either play, counted from 0, or play_square"):
        analyze(play=4, play_square=5)
    assert "--play-square, from 1" in invoke("move", "--play", 4, "--play-square", 5).stderr
    assert analyze(play="", play_square=5) == analyze(play=4)
    assert "played" not in tictactable.analyze(moves=[4]).to_dict()


def test_a_batch_tells_apart_moves_that_reach_the_same_position(client):
    items = [{"moves": [0, 4], "play": 8}, {"moves": [8, 4], "play": 0}, "X...O...X"]
    results = client.post("/analyze", json=items).json["results"]
    assert [each.get("played", {}).get("index") for each in results] == [8, 0, None]


def test_the_commands_show_the_grade_and_take_a_row_and_a_column():
    shown = invoke("move", "X........", "--play-square", "1 2").stdout
    assert shown.startswith("O plays square 2 (mistake). Lets X force a fork")
    assert "X to move wins in 5 plies" in shown
    assert "Square 3 is taken.\n" in invoke("play", "--human", "both", typed="1 3\n3\nq\n").stdout
