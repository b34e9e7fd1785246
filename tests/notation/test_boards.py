"""The board parser: real spellings, generated ones, and any text at all."""

import json
import random
import re
from collections import Counter
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tictactable
from naive import CLASSIC
from support import cases, refusal, run
from tictactable import analyze

BOARD = "X...O...X"
REACHABLE = sorted(CLASSIC.reachable())

# What each mistake's message must contain.
TELLS = {
    "no board": ["required", "XX..O...."],
    "an array joined, its nulls lost": ["3 cells came and 9", "Empty cells"],
    "nulls dropped by the HTTP client": ["3 cells came and 9", "Empty cells"],
    "a list whose slot 0 is unused": ["10 cells came and 9"],
    "a 4x4 board with no game": ["game=4x4"],
    "an unknown symbol": ["'Q'", "index 4"],
    "numbers, with no marks": ["marks=1,2,0", "marks=2,1,0", "marks=1,-1,0", "marks=-1,1,0"],
    "two symbols for empty": ["'.'", "'B'", "marks"],
    "nine cells in the wrong shape": ["4, 4 and 1", "3 rows of 3"],
    "two whole boards": ["one board", "/analyze"],
    "one side moved twice": ["X has 2 marks and O has 0"],
    "both have a line": ["both have a line"],
    "play went on after a win": ["X moved after O had won"],
    "O is ahead, with no first": ["first=O"],
    "not that side's turn": ["O is to move"],
    "a misnamed parameter": ["board, first, turn, marks"],
}


@pytest.mark.parametrize("case", cases("spellings"), ids=lambda case: case["what"])
def test_queries_as_clients_send_them(client, case):
    answer = client.get("/move?" + case["query"]).json
    if "error" in case:
        assert answer["error"]["code"] == case["error"]
        for words in TELLS[case["what"]]:
            assert words in answer["error"]["message"]
    else:
        assert (answer["board"], answer["turn"]) == (case["board"], case["turn"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("board[0]=X&board[4]=O&board[8]=X", BOARD),
        ("board[0]=1&board[4]=2&board[8]=1&marks=1,2,0", BOARD),
        ("board[0]=X&board[1]=O&board[2]=X", "XOX......"),
        ("board[2]=..X&board[0]=X..&board[1]=.O.", BOARD),
        ("board[0]=X++&board[1]=+++&board[2]=+++", "X........"),
        ("&".join(f"board[{i // 3}][]={cell}" for i, cell in enumerate(BOARD)), BOARD),
        ("board[9]=X", "bad_board"),
        ("board[0][3]=X", "bad_board"),
        ("board[0]=X&board[0]=O", "bad_parameter"),
        ("board[0]=X&board=.........", "bad_parameter"),
    ],
)
def test_boards_spread_over_parameters(client, query, expected):
    answer = client.get("/move?" + query).json
    assert (answer.get("board") or answer["error"]["code"]) == expected


@pytest.mark.parametrize(
    "spelling",
    [
        "┌───┬───┬───┐\n│ X │   │   │\n├───┼───┼───┤\n│   │ O │   │\n├───┼───┼───┤\n"
        "│   │   │ X │\n└───┴───┴───┘",
        "| X |   |   |\n|---|---|---|\n|   | O |   |\n|   |   | X |",
        "+---+\n|X  |\n| O |\n|  X|\n+---+",
        "---------\n| X _ _ |\n| _ O _ |\n| _ _ X |\n---------",
        "_X_|___|___\n___|_O_|___\n   |   | X ",
        "   |   |\n X |   |\n___|___|___\n   |   |\n   | O |\n___|___|___\n   |   |\n   |   | X",
        "  a b c\n1 X . .\n2 . O .\n3 . . X",
        "[X][ ][ ]\n[ ][O][ ]\n[ ][ ][X]",
        "['X', ' ', ' ']\n[' ', 'O', ' ']\n[' ', ' ', 'X']",
        "{{'X',' ',' '},{' ','O',' '},{' ',' ','X'}}",
        "[X, , , , O, , , , X]",
        "[X . .; . O .; . . X]",
        "X,.,.,\n.,O,.,\n.,.,X",
        "X\n.\n.\n.\nO\n.\n.\n.\nX\n",
        "\n    X..\n    .O.\n    ..X\n    ",
        "'x..\\n.o.\\n..x'",
        "X…O…X",
        "Ｘ．．．Ｏ．．．Ｘ",
        "“X−−−O−−−X”",
        "❌2️⃣3️⃣\n4️⃣⭕6️⃣\n7️⃣8️⃣❌",
        "✖️⬜️⬜️⬜️⭕️⬜️⬜️⬜️✖️",
        "\x1b[31mX\x1b[0m...O...X",
        b"X...O...X",
        ("X..", ".O.", "..X"),
        ["X", None, "", " ", "o", float("nan"), None, None, "x"],
        [np.array(list(row)) for row in ("X..", ".O.", "..X")],
        np.array(list(BOARD)).reshape(9, 1),
        np.array(list(BOARD), dtype="S1").reshape(1, 3, 3),
        pd.DataFrame([["X", None, None], [None, "O", None], [None, None, "X"]]),
    ],
    ids=lambda spelling: ascii(spelling)[:30],
)
def test_other_spellings(spelling):
    assert analyze(spelling).board == BOARD


@pytest.mark.parametrize(
    ("spelling", "marks"),
    [
        ("1000-10001", "1,-1,0"),
        ("+1 0 -0 0.0 -1.00 0 0 0 1.000e+00", "1 -1 0"),
        (100020001, "120"),
        ([True, None, None, None, False, None, None, None, True], "true,false,null"),
        ("P1---P2---P1", "p1,p2,-"),
        ("A234B678A", "A,B,."),
        ("O...X...O", "O,X,."),
        (str([np.int64(n) for n in (1, 0, 0, 0, 2, 0, 0, 0, 1)]), (1, 2, 0)),
    ],
)
def test_own_marks(spelling, marks):
    assert analyze(spelling, marks=marks).board == BOARD


@pytest.mark.parametrize(
    ("spelling", "tells"),
    [
        ("X,O,X,O,X", "5 cells"),
        ("X\tO\tX\tO\tX", "5 cells"),
        (",X,,,,,,,,", "10 cells"),
        ("X--\n---\n-O-\n--X", "game=4x3"),
        ("X . . .\nO . . .\nX", "4, 4 and 1"),
        ("X235O678X", "own place"),
        ("[X...O...X", "'['"),
        ("X..Q.O.Q..X", "'Q'"),
        ("10002", "leading zeros"),
        ("", "0 cells"),
        ([], "9 cells"),
        ([[[[[[["X"]]]]]]], "over 4 lists"),
        ({"0": "X"}, "not a board"),
        (True, "not a board"),
        ("." * 2001, "2,000 characters"),
        ([BOARD] * 3, "one board is taken"),
        ([BOARD] * 100, "one board is taken"),
        ([10**5000] * 9, "huge"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_mistakes(spelling, tells):
    with pytest.raises(tictactable.BadBoard) as refused:
        analyze(spelling)
    assert tells in str(refused.value)


def test_two_legal_readings_are_refused():
    """These bars may be a frame, or may stand between cells."""
    with pytest.raises(tictactable.BadBoard, match=r"can be read as .* marks"):
        analyze(" |X  | \n | O | \n |  X| ")


@pytest.mark.parametrize("marks", ["1,2", "X,x,.", ",O,.", "1,2,0,3", 120, ["X", "O"]])
def test_bad_marks(marks):
    with pytest.raises(tictactable.BadParameter, match="three different"):
        analyze(BOARD, marks=marks)


@pytest.mark.parametrize("empty", [" ", "0", "-"])
@pytest.mark.parametrize("between", ["", " ", "|"])
@pytest.mark.parametrize("row_end", [None, "\n", "/"])
@pytest.mark.slow
def test_every_position_where_a_symbol_has_two_jobs(empty, between, row_end):
    for board in REACHABLE:
        rows = [between.join(board[i : i + 3]).replace(".", empty) for i in (0, 3, 6)]
        assert analyze((row_end or between).join(rows)).board == board


@st.composite
def symbols(draw):
    """A board, its cells in some alphabet, and the `marks` that they need."""
    board = draw(st.sampled_from(REACHABLE))
    if draw(st.booleans()):
        x, o, empty = draw(st.permutations(draw(st.sampled_from(["120", ["1", "-1", "0"], "AB#"]))))
        form = draw(st.sampled_from(["{}", "{}.0"])) if x not in "AB#" else "{}"
        cells = [form.format({"X": x, "O": o, ".": empty}[cell]) for cell in board]
        return board, cells, f"{x},{o},{empty}"
    x, o = draw(st.sampled_from("XxХ×❌")), draw(st.sampled_from("OoОο⭕"))
    empty = draw(st.sampled_from([*"._- *bE0⬜·", "", "null", "None", 0, 1]))
    empties = [str(i + empty) for i in range(9)] if isinstance(empty, int) else [empty] * 9
    return board, [{"X": x, "O": o}.get(cell, empties[i]) for i, cell in enumerate(board)], None


@st.composite
def spellings(draw):
    board, cells, marks = draw(symbols())
    rows = [cells[i : i + 3] for i in (0, 3, 6)]
    style = draw(st.sampled_from(["value", "printed", "joined", "drawn"]))
    if style in ("value", "printed"):
        value = draw(st.sampled_from([list, tuple, np.array]))(draw(st.sampled_from([cells, rows])))
        printers = [
            str,
            repr,
            lambda v: json.dumps(np.array(v).tolist(), ensure_ascii=False, indent=1),
        ]
        return board, value if style == "value" else draw(st.sampled_from(printers))(value), marks
    line_end = draw(st.sampled_from(["\n", "\r\n"]))
    if style == "drawn":
        bar, rule = draw(
            st.sampled_from([("|", "---+---+---"), ("│", "───┼───┼───"), ("|", "=" * 9)])
        )
        edge = draw(st.sampled_from(["", bar]))
        lines = [edge + bar.join(f" {cell} " for cell in row) + edge for row in rows]
        text = (line_end + rule + line_end).join(lines)
        return board, line_end.join([rule, text, rule]) if edge else text, marks
    tight = ["", " "] if {len(cell) for cell in cells} == {1} else []
    between = draw(st.sampled_from([",", ", ", ";", "|", " | ", "\t", *tight]))
    text = draw(st.sampled_from([between, line_end, "/"])).join(map(between.join, rows))
    return board, draw(st.sampled_from(["{}", "[{}]", '"{}"', "{}\n"])).format(text), marks


@settings(max_examples=1500)
@given(spellings())
@pytest.mark.slow
def test_any_spelling_reads_back_as_itself(case):
    board, spelling, marks = case
    assert analyze(spelling, marks=marks).board == board


@given(
    st.sampled_from(REACHABLE), st.sampled_from([int, float, np.int8]), st.sampled_from([9, (3, 3)])
)
def test_printed_numpy_arrays(board, dtype, shape):
    array = np.array([{"X": 1, "O": -1, ".": 0}[cell] for cell in board], dtype).reshape(shape)
    for spelling in (array, str(array), repr(array)):
        assert analyze(spelling, marks="1,-1,0").board == board


@given(spellings(), st.data())
def test_an_unknown_symbol_is_never_skipped(case, data):
    _, spelling, marks = case
    text = spelling if isinstance(spelling, str) else str(spelling)
    at = data.draw(st.integers(0, len(text.partition("dtype")[0].rstrip(", "))))
    with pytest.raises(tictactable.BadBoard):
        analyze(text[:at] + "Q" + text[at:], marks=marks)


TEXT = st.text() | st.text("XO.0 1-,|/\n[]'\"", max_size=30)


@given(st.recursive(TEXT | st.none() | st.integers() | st.floats(), st.lists, max_leaves=12))
def test_junk_gives_nothing_worse_than_one_of_our_errors(value):
    with suppress(tictactable.BadBoard, tictactable.ImpossibleBoard):
        assert analyze(value).board in REACHABLE


def test_a_mistyped_board_is_refused_or_keeps_every_mark_in_order():
    chance = random.Random(0)
    outcomes = Counter()
    for board in chance.sample(REACHABLE, 1500):
        between = chance.choice(["", " ", ",", "|"])
        rows = [between.join(board[i : i + 3]) for i in (0, 3, 6)]
        text = chance.choice([between, "\n", "/"]).join(rows)
        at = chance.randrange(len(text))
        typo = chance.choice(["", *"XO. -,|/\n[]'"])
        text = text[:at] + typo + text[at + chance.choice([0, 1]) :]
        try:
            read = analyze(text).board
        except tictactable.Error as error:
            outcomes[error.code] += 1
        else:
            outcomes["read"] += 1
            assert re.findall("[XO]", read) == re.findall("[XO]", text), text
    assert set(outcomes) == {"read", "bad_board", "impossible_board"}
    assert outcomes["read"] > 100


@pytest.mark.slow
def test_the_command_takes_boards_that_look_like_options():
    for words in (["----X----"], ["---", "-X-", "---"], ["    x    "]):
        assert json.loads(run("move", *words, "--json").stdout)["board"] == "....X...."
    assert "--marks 1,2,0" in refusal(run("move", "100020000"))
    assert "No such option" in run("move", BOARD, "--jsn").stderr
