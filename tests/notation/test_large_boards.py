"""Spellings on boards of 21 to 25 cells, and the advice for such a board without its game."""

import csv
import io
import json
import re

import numpy as np
import openpyxl
import pytest

import tictactable
from large_games import GAME, install_25_cells
from support import analyse, grade, invoke
from tictactable._games import read_game
from tictactable._notation.boards import read_board
from tictactable._notation.symbols import read_marks

BOARD = "XO.......X..O.........O.X"
BOTH = "pass game=5x5 or game=5x5-k4."
TO_DIGITS = str.maketrans("XO.", "120")


@pytest.fixture(autouse=True)
def table():
    install_25_cells()


def spellings(board, cols):
    """Some ways to write a board, by name. Each has the marks that it needs, if any."""

    def rows(cells):
        return [cells[start : start + cols] for start in range(0, len(cells), cols)]

    numbered = [str(square) if cell == "." else cell for square, cell in enumerate(board, 1)]
    numbers = np.array([{"X": 1, "O": -1, ".": 0}[cell] for cell in board])
    lines = [" | ".join(cell.rjust(2) for cell in row) for row in rows(numbered)]
    labelled = [f"{number} {' '.join(row)}" for number, row in enumerate(rows(board), 1)]
    return {
        "flat": (board.lower(), None),
        "spaces for empty cells": (board.replace(".", " "), None),
        "rows": ("/".join(rows(board)), None),
        "nested lists": (rows(list(board)), None),
        "numbered list": (numbered, None),
        "numbered rows": ("\n".join(map(" ".join, rows(numbered))), None),
        "drawn": (f"\n{'-' * 5 * cols}\n".join(lines), None),
        "coordinates": ("\n".join(["  " + " ".join("abcdefgh"[:cols]), *labelled]), None),
        "one number": (int(board.translate(TO_DIGITS)), "1,2,0"),
        "printed by NumPy on two lines": (repr(numbers), "1,-1,0"),
    }


@pytest.mark.parametrize("name", ["5x5", "3x8", "8x3", "7x3"])
def test_each_spelling_is_read_with_its_game_and_names_that_game_without(name):
    game = read_game(name)
    board = BOARD[: game.cells - 1] + "X"
    for spelling, (written, marks) in spellings(board, game.cols).items():
        assert read_board(written, game, marks and read_marks(marks)) == board, spelling
        with pytest.raises(tictactable.BadBoard) as refused:
            tictactable.analyze(written, marks=marks)
        assert name in re.findall(r"game=([\w-]+)", str(refused.value)), spelling


@pytest.mark.parametrize(
    ("board", "game", "advice"),
    [
        (BOARD, None, BOTH),
        ([list(BOARD[:5])] * 5, "4x4", BOTH),
        (BOARD, "4x4-k3", "pass game=5x5-k3."),
        ("." * 24, None, "pass game=3x8, game=4x6, game=6x4 or game=8x3."),
        ("." * 16, None, "pass game=4x4."),
        (BOARD, "3x3-misere", "Send only the cells."),  # misère has no board of that size
        (" X  O  X\n O. X  X\n 7  8  O", None, "needs 3 rows of 3."),  # a typo, and not 3x8
    ],
)
def test_the_advice_names_the_games_that_would_read_the_board(board, game, advice):
    with pytest.raises(tictactable.BadBoard) as refused:
        tictactable.analyze(board, game=game)
    assert str(refused.value).endswith(advice)


def as_csv(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


CELLS = [f"c{index}" for index in range(25)]
FILES = {
    "one column": as_csv(["board", "move"], [BOARD, "c1"]),
    "a column for each cell": as_csv([*CELLS, "move"], [*BOARD, "c1"]),
    "two planes": as_csv(
        [f"{side}_{cell}" for side in "xo" for cell in CELLS] + ["move"],
        [int(cell == side) for side in "XO" for cell in BOARD] + ["c1"],
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_with_its_game_and_stops_without(name):
    assert [row["position"] for row in analyse(FILES[name], "--game", GAME).rows] == [BOARD]
    for command in (analyse, grade):
        stopped = command(FILES[name])
        assert (stopped.status, stopped.out) == (2, "")
        assert "pass --game 5x5 or --game 5x5-k4." in stopped.said


def test_columns_that_only_resemble_a_larger_board_do_not_stop_a_game_of_3x3():
    rows = as_csv(["moves", "first", *[""] * 11], ["4 0 8", "X", *[""] * 11])
    assert grade(rows).status == 0
    assert grade(FILES["one column"], "--board-column", "none").status == 0


def test_the_service_and_the_command_give_the_same_advice(client):
    assert client.get(f"/move?board={BOARD}").json["error"]["message"].endswith(BOTH)
    assert "pass --game 5x5 or --game 5x5-k4." in invoke("move", BOARD).stderr


@pytest.mark.parametrize("moves", ["e5 a3", "24 10", "(4,4) (2,0)", "4,4 2,0", "1. Xe5 Oa3"])
def test_moves_reach_the_last_cell(client, moves):
    answer = client.get("/move", query_string={"game": GAME, "moves": moves}).json
    assert answer["board"] == "." * 10 + "O" + "." * 13 + "X"


@pytest.mark.parametrize("move", ["h3", "c8"])  # the last cells of 3x8 and of 8x3
def test_a_first_row_that_names_a_far_cell_is_no_header(move):
    graded = grade(f"{move}\na1\nb2\n", "--game", GAME, "--moves-column", "1")
    assert [row["played"] for row in graded.rows] == [move, "0", "6"]


def test_a_board_that_a_float_has_rounded_is_refused(tmp_path):
    board = "XO" + "." * 21 + "OX"  # without its end, it is legal too
    number = float(board.translate(TO_DIGITS))
    with pytest.raises(tictactable.BadBoard, match="rounded number"):
        tictactable.analyze(number, game=GAME, marks="1,2,0")
    book = openpyxl.Workbook()
    book.active.append(["board"])
    book.active.append([number])
    book.save(tmp_path / "boards.xlsx")
    texts = [f"board\n{number:.5E}\n", json.dumps([{"board": number}])]
    for contents in [*texts, (tmp_path / "boards.xlsx").read_bytes()]:
        stopped = analyse(contents, "--game", GAME)
        assert (stopped.status, "rounded number" in stopped.said) == (2, True)


def test_numbers_that_all_end_in_zeros_stop_a_file_only_if_some_board_is_impossible():
    boards = [("1" + "0" * gap + "2").ljust(25, "0") for gap in range(5)]
    assert analyse("\n".join(["board", *boards]), "--game", GAME).status == 0
    stopped = analyse("\n".join(["board", *boards, "101".ljust(25, "0")]), "--game", GAME)
    assert (stopped.status, "seem to have been rounded" in stopped.said) == (2, True)


@pytest.mark.parametrize(
    ("shape", "planes"),
    [
        ((2, 25), None),
        ((2, 5, 5), None),
        ((3, 2, 5, 5), None),
        ((3, 2, 5, 5), "XO"),
        ((3, 5, 5, 2), "mover"),
    ],
)
def test_an_array_of_25_cells_gets_the_same_advice(shape, planes):
    with pytest.raises(tictactable.BadBoard, match=BOTH):
        tictactable.analyze_many(np.zeros(shape), planes=planes)
