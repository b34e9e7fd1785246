"""Boards as lists of cells are read together, and give what each would give alone."""

import random

import numpy as np
import pandas as pd
import polars as pl
import pytest

import tictactable
from naive import CLASSIC
from tictactable import analyze, analyze_many
from tictactable._arrays import board_arrays

BOARDS = list(CLASSIC.reachable())


def cells(board, marks=("X", "O", None)):
    return [marks["XO.".index(cell)] for cell in board]


def rows(board):
    return [board[:3], board[3:6], board[6:]]


FORMS = {
    "None": lambda boards: list(map(cells, boards)),
    "tuples with spaces": lambda boards: [tuple(cells(each, "xo ")) for each in boards],
    "rows": lambda boards: [rows(cells(each)) for each in boards],
    "rows of text": lambda boards: [rows(each.replace(".", "-")) for each in boards],
    "digits": lambda boards: [cells(each, "120") for each in boards],
    "arrays": lambda boards: [np.array(rows(list(each))) for each in boards],
    "NumPy": lambda boards: np.array(list(map(list, boards))),
    "pandas": lambda boards: pd.DataFrame(list(map(cells, boards))),
    "Polars": lambda boards: pl.DataFrame(np.array(list(map(list, boards)))),
}


def as_lists(found):
    return {name: column.tolist() for name, column in found.items()}


@pytest.mark.parametrize("form", FORMS)
def test_every_board_gives_what_its_text_gives_without_the_parser_for_one(monkeypatch, form):
    monkeypatch.setattr(board_arrays, "read_board", None)
    assert as_lists(analyze_many(FORMS[form](BOARDS))) == as_lists(analyze_many(BOARDS))


def alone(board, marks):
    try:
        return analyze(board, marks=marks).status
    except tictactable.Error as error:
        return error.code


@pytest.mark.parametrize(
    ("usual", "marks"),
    [
        (("X", "O", None), None),
        (("X", "O", 0), None),
        (("X", "0", "."), None),
        ((True, False, None), "true,false,null"),
        ((1, "O", 0.0), "1,O,0"),
    ],
)
@pytest.mark.parametrize("shape", [list, rows], ids=["flat", "rows"])
def test_odd_cells_and_odd_boards_among_the_others(usual, marks, shape):
    odd_cells = [
        True,
        1,
        1.0,
        False,
        0,
        "",
        "-",
        "?!",
        b"X",
        ["X"],
        {},
        5,
        "X".ljust(3_000),
        np.nan,
    ]
    chance, boards = random.Random(1), []
    for text in chance.sample(BOARDS, 400):
        board = cells(text, usual)
        board[chance.randrange(9)] = chance.choice([*odd_cells, *usual * 5])
        boards.append(chance.choice([*[shape(board)] * 20, board, board[:8], text, None, []]))
    boards.insert(0, shape(cells("X...O....", usual)))
    found = analyze_many(boards, marks=marks)
    expected = [alone([] if board is None else board, marks) for board in boards]
    assert [a or b for a, b in zip(found["error"], found["status"], strict=True)] == expected
    assert {"playing", "won", "bad_board"} <= set(expected)


def test_true_is_never_taken_for_1():
    boards = [[mark, *"........"] for mark in (1, True, 1.0, np.True_, np.int8(1))]
    assert analyze_many(boards, marks="1,2,.")["error"].tolist() == [None, "bad_board"] * 2 + [None]
    found = analyze_many(["X........"] * 4, played=[1, True, (1, 1), (True, True)])
    assert found["grade"].tolist() == ["mistake", None, "best", None]


def test_a_row_of_numbers_that_is_all_missing_is_not_the_empty_board():
    boards = [[1, *[0] * 8], [None] * 9]
    for given in (boards, pd.DataFrame(boards, dtype="Int8"), np.array(boards, object)):
        assert analyze_many(given)["error"].tolist() == [None, "bad_board"]


@pytest.mark.parametrize("game", ["3x3", "3x3-vanishing", "3x3-sliding"])
def test_each_spelling_of_a_played_move_is_graded_as_play_grades_it(game):
    spellings = ["b2", "a2", "d1", "(1,0)", "2,0", "0,0", (1, 0), "X4", "O4", "0-3", "a1-a2", "4-5"]
    spellings += [{"square": 4}, {"from": 0, "to": 3}, {"from": 4, "to": 3}, 12, 9, "4.0"]
    games = [[], [4], [0, 1, 4, 2, 7, 8]]
    asked = [(analyze(moves=moves, game=game), each) for moves in games for each in spellings]

    def grade(answer, move):
        given = {"turn": answer.turn, "order": answer.order, "game": game}
        try:
            return analyze(answer.board, play=move, **given).played.grade
        except tictactable.BadMove:
            return None

    found = analyze_many(
        [answer.board for answer, _ in asked],
        turn=[answer.turn for answer, _ in asked],
        order=[answer.order for answer, _ in asked] if game == "3x3-vanishing" else None,
        played=[move for _, move in asked],
        game=game,
    )
    assert found["grade"].tolist() == [grade(*each) for each in asked]
    assert (found["error"] == "bad_move").tolist() == [each is None for each in found["grade"]]
