"""`analyze_many` and `POST /analyze`."""

from itertools import product

import numpy as np
import pandas as pd
import pytest

import tictactable
from naive import CLASSIC, free
from tictactable import analyze, analyze_many

EVERY_BOARD = ["".join(cells) for cells in product("XO.", repeat=9)]
COLUMNS = ["turn", "status", "winner", "outcome", "plies", "move", "error"]


def numbers(boards, x=1, o=2, empty=0):
    return np.array([[{"X": x, "O": o, ".": empty}[cell] for cell in board] for board in boards])


def rows(result):
    return list(zip(*(result[name].tolist() for name in COLUMNS), strict=True))


def one_by_one(board, **question):
    try:
        a = analyze(board, **question)
    except tictactable.Error as error:
        return None, None, None, None, -1, -1, error.code
    return a.turn, a.status, a.winner, a.outcome, a.plies, a.move.index if a.move else -1, None


@pytest.mark.parametrize(
    "question", [{}, {"first": "O"}, {"turn": "O"}, {"first": "X", "turn": "X"}], ids=str
)
@pytest.mark.slow
def test_every_board_equals_the_single_answer(question):
    expected = [one_by_one(board, **question) for board in EVERY_BOARD]
    assert rows(analyze_many(numbers(EVERY_BOARD), **question)) == expected
    assert rows(analyze_many(EVERY_BOARD, **question)) == expected


def test_every_container_gives_the_same():
    boards = EVERY_BOARD[::97]
    expected = rows(analyze_many(boards))
    for given, marks in [
        (numbers(boards, o=-1).astype(np.int8), None),
        (numbers(boards).astype(np.uint8).reshape(-1, 3, 3), None),
        (numbers(boards, o=-1).tolist(), None),
        (numbers(boards, 2, 1), "2,1,0"),
        (numbers(boards, 1, 0, np.nan), [1, 0, None]),
        (pd.DataFrame(numbers(boards).astype(float)), None),
        (pd.DataFrame(map(list, boards)).replace(".", None), None),
        (pd.DataFrame({"board": boards}), None),
        (pd.Series(boards), None),
        (np.array(boards), None),
        (iter(boards), None),
    ]:
        assert rows(analyze_many(given, marks=marks)) == expected


def test_a_turn_for_each_board_and_bad_ones_in_place():
    boards = ["XX.OO...."] * 4 + [None, [1, 2, -1, 0, 0, 0, 0, 0, 0]]
    for turns in (["X", "o", None, "Z", "X", "X"], np.array(["X", "o", "", "Z", "X", "X"])):
        result = analyze_many(boards, turn=turns)
        assert result["move"].tolist() == [2, 5, 2, -1, -1, -1]
        assert result["error"].tolist()[2:] == [None, "bad_parameter", "bad_board", "bad_board"]
    assert (
        analyze_many(np.array([[1, 2, -1] + [0] * 6, [3] * 9]))["error"].tolist()
        == ["bad_board"] * 2
    )


def test_grades_of_every_move():
    plays = [(board, turn, i) for board, turn in CLASSIC.in_play() for i in free(board)]
    result = analyze_many([p[0] for p in plays], played=np.array([p[2] for p in plays]))
    assert result["grade"].tolist() == [
        "best" if i in CLASSIC.best(b, t) else "safe" if i in CLASSIC.safe(b, t) else "mistake"
        for b, t, i in plays
    ]


def test_absent_and_illegal_played_moves():
    boards = ["X........"] * 6 + ["XXXOO...."] * 2
    result = analyze_many(boards, played=[4.0, None, 0, 9, 4.5, 99, -1, 8])
    assert result["grade"].tolist() == ["best"] + [None] * 7
    assert result["error"].tolist() == [None, None, *["bad_move"] * 4, None, "bad_move"]


def test_the_result_is_a_data_frame_even_when_empty():
    for boards in ([], np.empty((0, 9), int), ["XX..O...."]):
        frame = pd.DataFrame(analyze_many(boards))
        assert (list(frame), len(frame)) == (COLUMNS, len(boards))


@pytest.mark.parametrize(
    ("boards", "more", "tells"),
    [
        ("XX..O....", {}, "list or array"),
        (np.zeros((2, 10), int), {}, r"\(n, 9\)"),
        (["XX..O...."], {"turn": ["X", "O"]}, "2 items"),
        (["XX..O...."], {"played": 4}, "list or array"),
    ],
)
def test_a_call_that_is_wrong_as_a_whole_raises(boards, more, tells):
    with pytest.raises(tictactable.Error, match=tells):
        analyze_many(boards, **more)


def test_post_analyze_answers_in_order_with_errors_in_place(client):
    items = ["XX.OO....", {"board": "XX.OO....", "turn": "X"}, "XOX", {"bord": ""}, None]
    results = client.post("/analyze", json={"boards": items, "turn": "O"}).json["results"]
    assert results[:2] == [analyze("XX.OO....", turn=turn).to_dict() for turn in "OX"]
    codes = [result["error"]["code"] for result in results[2:]]
    assert codes == ["bad_board", "bad_parameter", "bad_parameter"]
    assert client.post("/analyze?turn=O", json=items).json["results"] == results
    assert client.post("/analyze", json=[]).json == {"results": []}


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"boards": "XX..O...."}, 400),
        ({"board": ["XX..O...."]}, 400),
        ({"boards": [], "turn": "Z"}, 400),
        ({"boards": [], "game": "6x3-k5"}, 404),
        (["." * 9] * 10_000, 200),
        (["." * 9] * 10_001, 413),
    ],
)
def test_post_analyze_as_a_whole(client, body, status):
    assert client.post("/analyze", json=body).status_code == status
