"""`export`, `analyze` and `grade` in the games without end, against the single answers."""

import csv
import io
import json
import random
from functools import cache

import pytest

from endless import NAMES
from support import analyse, invoke
from tictactable import analyze, review

VANISHING, SLIDING = ("--game", "3x3-vanishing"), ("--game", "3x3-sliding")
SIX = "OXO.X..OX"  # after the moves of OPENING
OPENING = [4, 0, 1, 7, 8, 2]


@cache
def exported(game, format_name):
    return invoke("export", "--game", game, "--format", format_name).stdout


def as_rows(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.mark.slow
@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("format_name", ["csv", "tsv", "jsonl"])
def test_an_export_reads_back(game, format_name):
    lines = exported(game, format_name).splitlines(keepends=True)
    expected = as_rows(exported(game, "csv"))
    step = len(expected) // 3_000  # the head stays whole, for it chooses the columns
    start = len(lines) - len(expected)
    result = analyse("".join(lines[: start + 1000] + lines[start + 1000 :: step]), "--game", game)
    assert result.status == 0, result.said
    assert ("order" in expected[0]) == (game == "3x3-vanishing")
    found = [{name: row[f"table_{name}"] for name in expected[0]} for row in result.rows]
    assert found == expected[:1000] + expected[1000::step]

    for row in random.Random(0).sample(expected, 100):
        answer = analyze(row["position"], turn=row["turn"], order=row.get("order"), game=game)
        assert (row["outcome"], row["plies"], row["move"], row["safe_moves"]) == (
            answer.outcome or "",
            str(answer.plies),
            str(answer.move.action) if answer.move else "",
            " ".join(map(str, answer.safe_moves)),
        )


def test_boards_are_found_without_their_turn_and_order_and_the_advice_names_columns():
    result = analyse(f"id,state\n1,{SIX}\n2,{SIX}\n3,XX.OO....\n4,X........\n", *VANISHING)
    assert result.status == 1
    no_turn, _, no_order, sound = (row["error"] for row in result.rows)
    assert no_turn.startswith("bad_parameter: ")
    assert "--turn-column" in no_turn
    assert "--order-column" in no_order
    assert not sound
    assert "Many boards do not show who moves" in result.said
    assert "--moves" not in result.out + result.said


def test_an_order_column_may_be_named_and_is_checked():
    text = "state,age\nXX.OO....,1 0 3 4\nXX.OO....,1 0 3\nXX.OO....,old\n"
    good, short, word = analyse(text, *VANISHING, "--order-column", "age").rows
    assert (good["order"], good["error"]) == ("1 3 0 4", "")
    assert short["error"].startswith("bad_parameter: order must list each marked cell")
    assert word["error"].startswith("bad_parameter: order must list cells")


def test_in_other_games_order_is_the_users_own():
    text = "board,order\nXX.OO....,first\n"
    [row] = analyse(text, *SLIDING).rows
    assert (row["order"], row["move"], row["error"]) == ("first", "2", "")
    assert "table_order" not in row
    refused = analyse(text, *SLIDING, "--order-column", "order")
    assert refused.status == 2
    assert "Leave out --order-column" in refused.said


def test_a_played_slide_in_each_spelling():
    grade = review([*OPENING, "8-5"], game="3x3-sliding").moves[-1].grade
    text = "board,turn,played\n" + "".join(
        f"{SIX},X,{move}\n" for move in ["8-5", "c3-c2", 86, "8-3", 5]
    )
    rows = analyse(text, *SLIDING, "--played-column", "played").rows
    assert [row["grade"] or row["error"][:8] for row in rows] == [grade] * 3 + ["bad_move"] * 2

    text = f"board,turn,played\n{SIX},X,9-6\n"
    [row] = analyse(text, *SLIDING, "--played-column", "played", "--squares").rows
    move = analyze(SIX, turn="X", game="3x3-sliding").move
    assert (row["grade"], row["move"]) == (grade, f"{move.source + 1}-{move.square}")


SLIDES = [(8, 5), (7, 6), (5, 8), (6, 7)] * 50
PAIRS = [(None, index) for index in OPENING] + SLIDES
ACTIONS = OPENING + [9 * (source + 1) + index for source, index in SLIDES]


def spelled(base):
    return ["-".join(str(cell + base) for cell in pair if cell is not None) for pair in PAIRS]


def a_move_a_row(headings):
    cells = ("" if source is None else source for source, _ in PAIRS)
    rows = (f"7,{source},{index}" for source, (_, index) in zip(cells, PAIRS, strict=True))
    return "\n".join([headings, *rows])


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (" ".join(spelled(0)), []),
        (" ".join(spelled(1)), []),
        (",".join(spelled(1)), []),
        ("id,moves\n7," + " ".join(map(str, ACTIONS)), []),
        ("game,move\n" + "".join(f"7,{move}\n" for move in spelled(1)), []),
        (a_move_a_row("game,from,to"), []),
        (a_move_a_row("game,start,cell"), ["--source-column", "start"]),
        (json.dumps([ACTIONS]), []),
        (json.dumps({"moves": [{"source": s, "index": i} for s, i in PAIRS]}), []),
        (json.dumps([{"from": s, "to": i} for s, i in PAIRS]), []),
        (
            json.dumps({"moves": [{"was": s, "to": i} for s, i in PAIRS]}),
            ["--source-column", "was"],
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_long_game_of_slides_in_each_layout(text, options):
    result = invoke("grade", "-", *SLIDING, *options, typed=text)
    assert result.exit_code == 0, result.stderr
    assert [(row["played"], row["grade"]) for row in as_rows(result.stdout)] == [
        (str(move.action), move.grade) for move in review(ACTIONS, game="3x3-sliding").moves
    ]


def test_a_slide_alone_shows_the_base_and_an_illegal_one_is_a_try():
    for text, base in [("5 1 2 8 6 3 5-2 6-9", 1), ("4 1 2 6 7 3 4-1 4-0", 0)]:
        result = invoke("grade", "-", *SLIDING, typed=text)
        assert ("--squares" if base else "--indexes") in result.stderr
        *_, tried, slid = as_rows(result.stdout)
        assert (tried["grade"], tried["ply"], slid["ply"]) == ("illegal", "7", "7")
        assert slid["grade"] != "illegal"


@pytest.mark.parametrize("format_name", ["csv", "jsonl"])
def test_rows_by_move_have_the_order(format_name):
    text = json.dumps([[*OPENING, 3, 3, "oops"]])
    out = invoke("grade", "-", *VANISHING, "--indexes", "--format", format_name, typed=text).stdout
    if format_name == "csv":
        rows = [row | {"order": list(map(int, row["order"].split()))} for row in as_rows(out)]
    else:
        rows = list(map(json.loads, out.splitlines()))
    assert [row["order"] for row in rows[5:]] == [OPENING[:5], OPENING, *[[*OPENING[1:], 3]] * 2]
    assert rows[-2]["grade"] == "illegal"
    assert rows[-1]["error"].startswith("bad_move")
