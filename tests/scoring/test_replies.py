"""`grade_reply`, and the same replies in a file."""

import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from naive import CLASSIC
from support import ROOT, advice_in, analyse, columns, grade
from tictactable import BadParameter, ImpossibleBoard, analyze_many, grade_reply

BOARD = "X........"  # on which only the centre holds
NAMED = ["--board-column", "board", "--moves-column", "reply", "--squares", "--details"]
CENTRE = [
    *("5", " 5. ", "b2", "2 2", "2,2", "(2, 2)", "[5]", "O5", "O plays 5", "Move 2: 5"),
    *('"5"', "'b2'.", "“5”", "**5**", "**5**.", "`5`", "```\n5\n```", '```json\n{"move": 5}\n```'),
    *('{"row": 2, "col": 2}', "{'square': 5}", '{"why": "It\'s safe, not [1].", "move": "2,2"}'),
    *(r"So: \boxed{5}", r"$\boxed{2,2}$.", r"\[ \boxed{\text{b2}} \]", r"\boxed{(2,\,2)} Done."),
    *(r"\boxed{1}, or rather \boxed{5}", r"\boxed{5} as \[ 1 + 1 \]", r"Answer: \boxed{5}"),
    *("<answer>5</answer>", "<MOVE>\n b2\n</MOVE> ok", "<action>[5]</action>"),
    *(
        r"\boxed{1} <answer>5</answer>",
        r"<answer>1</answer> \boxed{5}",
        r"<answer>\boxed{5}</answer>",
    ),
    *("Not 1.\nAnswer: 5", "move: b2.\r\nThat holds.", "Hm.\n**Answer:** 5", "Hm.\n**Answer: 5**"),
    *("Not [1].\nBut [5]", "I choose **[2, 2]**.", "Answer: 5\nNo, wait. [1]", r"\boxed{5} [see]"),
    *("My answer: 5", "> - **My final move**: `b2`", "2. __Best Move:__ 5", "✅ Answer: **5**."),
    *("**Answer:**\n\n**5**\nNot 1.", 'Move:\n```json\n{"row": 2, "col": 2}\n```\nDone.'),
    *("Move: 5\n(Move: 3 would lose)", '{"move": 5, "answer": "5"}'),
    *("Hm.\nSquare 5\n[5]", "Hm.\nb2\n[5]"),
    *("Cell 5", "O plays square 5", r"\boxed{\text{Position 5}}", "Answer: Square **5**"),
    *("Row 2, Col 2", "Move: (row 2, column 2)", "**5** (the centre).", "(2, 2) (middle)"),
    *('{"answer": "Square 5"}', '{"Answer": {"square": 5}}', '{"answer": "Centre", "move": 5}'),
    *('{"position": "X........", "answer": 5}', r'"Hm.\nAnswer: 5"', r'"\boxed{5}"'),
    *(r'"\u003cthink\u003e\nMove: 1\u003c/think\u003e5"', "Hm.\r\n**5**\r\n", "Hm.\nSquare 5."),
    *('Not this:\n```\n1\n```\nBut:\n```json\n{\n "row": 2,\n "col": 2\n}\n```',),
    *(r"<think>\boxed{1}</think> 5", r"\boxed{5}<think>or \boxed{1}", r"or \boxed{1}?</think>5"),
]
NO_MOVE = [
    *(
        "",
        " ",
        "?",
        "I play 5",
        "The centre, 5.",
        "5 or 1",
        "1 4 2 5 3",
        "[5] is good",
    ),
    *("<think>5</think>", r"<think>\boxed{5}", r"\boxed{5} \boxed{}", r"\boxed{5} \boxed{centre}"),
    *(r"\boxed{5}, no, \boxed{1", "<answer>5", "<answer>5</move>", "Answer: 5\nAnswer: none"),
    *("Not [1], but [5]", "at board[2][2]", "Either [[1,1],[2,2]]", "Answer: 5 or 1"),
    *(
        '{"reason": "5"}',
        "5" + " " * 300 + "or 1",
        "[" * 5_000 + '"5"',
        "So [" + "a" * 300 + "]",
    ),
    *("Answer: centre\n5", "Answer: I choose [5]", "Answer:", "Answer: 5 (square 5)", "(centre)"),
    *("```\n1\n```\nloses, so the centre.", "Free:\n```\n2\n3\n5\n```", "2 square 2", "Row 2"),
    '{"move": 5, "answer": 3}',
    *("I play 5.\nFree cells:\n2\n3\n9", "Free:\n[2]\n[5]", "I play 3\n102\n000\n002"),
    json.dumps(json.dumps(json.dumps({"move": 5}))),
]
ILLEGAL = {"0": "off_board", r"\boxed{d4}": "off_board", "[1]": "not_allowed"}
EXPECTED = dict.fromkeys(CENTRE, ("best", None)) | {"<move>2</move>": ("mistake", None)}
EXPECTED |= dict.fromkeys(NO_MOVE, ("illegal", "no_move"))
EXPECTED |= {reply: ("illegal", problem) for reply, problem in ILLEGAL.items()}


@pytest.mark.parametrize("reply", EXPECTED, ids=lambda reply: repr(reply[:40]))
def test_a_reply(reply):
    graded = grade_reply(BOARD, reply, base=1)
    assert (graded.grade, graded.problem) == EXPECTED[reply]
    assert (graded.index == 4) == (reply in CENTRE)
    assert graded.explanation.endswith(".")


@pytest.mark.parametrize("line", (ROOT / "tests/cases/replies.jsonl").read_text().splitlines())
def test_a_reply_as_models_write_them_alone_and_in_a_file(line):
    reply, base, index = json.loads(line).values()
    assert grade_reply(BOARD, reply, base=base).index == index
    counting = ["--indexes", "--squares"][base]
    (row,) = grade(as_file("csv", [reply]), *NAMED[:4], counting, "--details").rows
    assert row["problem"] == "no_move" if index is None else row["played"] == str(index + base)


@pytest.mark.parametrize("reply", ['{"square": 4}', '{"index": 4}', "Square 4", {"Square": 4}])
def test_only_the_base_says_how_a_number_counts(reply):
    assert [grade_reply(BOARD, reply, base=base).index for base in (0, 1)] == [4, 3]


def test_analyze_many_has_no_base_so_its_squares_count_from_one():
    assert analyze_many([BOARD], played=[{"square": 5}])["grade"].tolist() == ["best"]


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ("Hm.\nAnswer: centre", "last marked answer, 'centre', is not one move"),
        ("<move>5 or 1</move>", "last marked answer, '5 or 1', is not one move"),
        ("<answer>5", "last marked answer, '<answer>5', is not closed"),
        ("The answer is 5", "No move was found in 'The answer is 5'"),
    ],
)
def test_the_explanation_says_what_could_not_be_read(reply, said):
    assert said in grade_reply(BOARD, reply, base=1).explanation


@pytest.mark.parametrize(
    ("pattern", "reply", "index"),
    [
        (r"play (\d)", "I could play 2, but I play 5.\nAnswer: 3", 4),
        (r"[a-c]\d", "b2 it is", 4),
        (r"\d*", "So 5 it is", 4),
        (re.compile("GO (.+)!", re.IGNORECASE), "go row 2, column 2!", 4),
        (r"play (\d)", "play 5 <think>or play 2</think>", 4),
        (r"play (\d)", "5", None),
        (r"play (\w+)", "play 5, or play safe", None),
        (r"play (\d)|resign", "play 5, or resign", None),
    ],
)
def test_a_pattern_replaces_our_rules(pattern, reply, index):
    graded = grade_reply(BOARD, reply, base=1, pattern=pattern)
    assert (graded.index, graded.problem) == (index, None if index else "no_move")


@pytest.mark.parametrize("pattern", ["(", "", "a{99999999999999999999}", "(" * 900, "a" * 1_001])
def test_a_bad_pattern_is_named(pattern):
    with pytest.raises(BadParameter, match=r"^pattern "):
        grade_reply(BOARD, "5", base=1, pattern=pattern)
    result = grade(as_file("csv", ["5"]), *NAMED, "--reply-pattern", pattern)
    assert (result.status, "--reply-pattern " in result.said) == (2, True)


@pytest.mark.parametrize("pattern", [b"5", re.compile(b"5"), 5])
def test_a_pattern_must_be_text(pattern):
    with pytest.raises(BadParameter, match="must be a regular expression"):
        grade_reply(BOARD, "5", base=1, pattern=pattern)


def test_a_pattern_in_both_commands_and_in_the_found_line():
    text, options = as_file("csv", ["I'll play 5, not 1", "I'll play 2", "5"]), ["--squares"]
    options += ["--reply-pattern", r"I'll play (\d)"]
    result = grade(text, *options)
    assert columns(result, "grade") == ["best", "mistake", "illegal"]
    assert grade(text, *advice_in(result.said)[0][0]).out == result.out
    assert columns(analyse(text, *options, "--played-column", "reply"), "grade") == [
        *("best", "mistake", "-")
    ]


def test_a_pattern_reads_the_replies_of_a_game_and_not_the_moves_beside_them():
    log = "game,row,col,response\n" + "".join(f"1,0,0,go {cell} now\n" for cell in "40821")
    result = grade(log, "--reply-pattern", r"go (\d)")
    assert columns(result, "player", "played") == ["X 4", "O 0", "X 8", "O 2", "X 1"]


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        (analyse, [], "Name them with --played-column"),
        (grade, ["--moves-as", "cells"], "Pass one of them"),
        (grade, ["--row-column", "2", "--col-column", "3"], "Pass one of them"),
        (grade, ["--moves-column", "2-3"], "takes one column"),
    ],
)
def test_a_pattern_is_never_ignored(command, options, said):
    result = command(as_file("csv", ["5"]), "--reply-pattern", r"\d", *options)
    assert (result.status, said in result.said) == (2, True)


def test_grades_agree_with_a_minimax():
    for board, turn in CLASSIC.in_play("O")[::11]:
        for index, cell in enumerate(board):
            expected = "safe" if index in CLASSIC.safe(board, turn) else "mistake"
            expected = "best" if index in CLASSIC.best(board, turn) else expected
            graded = grade_reply(board, rf"Hmm. \boxed{{{index}}}", base=0, turn=turn)
            assert (graded.grade, graded.index) == (expected if cell == "." else "illegal", index)


def test_the_keywords_name_the_position():
    assert grade_reply("110220000", "[5]", base=0, marks="120", first="O").grade == "best"
    slide = grade_reply("XOXO...XO", r"\boxed{1-5}", base=1, game="3x3-sliding", turn="X")
    assert (slide.index, slide.action) == (4, 13)
    asked = {"game": "3x3-vanishing", "turn": "X", "order": [5, 3, 0, 4, 1, 8]}
    assert grade_reply("XX.OOX..O", "c1", base=0, **asked).to_dict()["grade"] == "best"
    assert grade_reply(BOARD, "X5", base=1).problem == "not_allowed"
    assert grade_reply("XXXOO....", "9", base=1).problem == "not_allowed"


def test_the_callers_own_mistakes_are_errors():
    with pytest.raises(TypeError, match="base"):
        grade_reply(BOARD, "5")
    with pytest.raises(BadParameter, match="base must be 0 or 1"):
        grade_reply(BOARD, "5", base=2)
    with pytest.raises(ImpossibleBoard):
        grade_reply("XXX......", "5", base=1)


PIECES = [*"[](){}\"'`*,.:-\n\\ 0159xb", r"\boxed{", r"\text{", "<think>", "</think>", "<answer>"]
PIECES += [
    "</answer>",
    "Answer:",
    "```",
    '"move":',
    '"from":',
    '"row":',
    "1e999",
    "NaN",
    "٣",
    "\ud800",
]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.binary(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["move", "row", "col", "from", "player"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=1_000)
@given(
    st.lists(st.sampled_from(PIECES)).map("".join)
    | st.text()
    | VALUES
    | VALUES.map(lambda value: json.dumps(value, default=repr)),
    st.sampled_from(["3x3", "3x3-flying"]),
)
def test_no_reply_raises_an_error(reply, game):
    graded = grade_reply(BOARD, reply, base=0, game=game)
    assert (graded.grade == "illegal") == (graded.problem is not None)
    assert graded.problem or BOARD[graded.index] == "."


@pytest.mark.parametrize(
    "piece",
    [*PIECES, "[]", "1 ", "\n*", "so ", "(a", "```a", "my ", "\n#", '["', '{"a":'],
    ids=ascii,
)
def test_a_million_characters_of_anything(piece):
    filler = piece * (1_000_000 // len(piece))
    assert grade_reply(BOARD, filler, base=1).grade == "illegal"
    assert grade_reply(BOARD, f"Answer: a{filler}a", base=1).grade == "illegal"
    assert grade_reply(BOARD, filler + "</think>\n<move>5</move>", base=1).grade == "best"


def test_a_reply_past_the_limit_says_so():
    graded = grade_reply(BOARD, " " * 10_000_000 + "5", base=1)
    assert (graded.problem, "10,000,000" in graded.explanation) == ("no_move", True)


def as_file(format_name, replies):
    rows = [{"board": BOARD, "reply": reply, "model": "m"} for reply in replies]
    if format_name == "jsonl":
        return "".join(json.dumps(row) + "\n" for row in rows)
    text = io.StringIO()
    writer = csv.DictWriter(text, rows[0], delimiter={"csv": ",", "tsv": "\t"}[format_name])
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("format_name", ["csv", "tsv", "jsonl"])
def test_a_file_gives_the_same_and_counts_the_replies_with_no_move(format_name):
    result = grade(as_file(format_name, EXPECTED), *NAMED)
    assert result.status == 0
    assert [(row["grade"], row["problem"] or None) for row in result.rows] == [*EXPECTED.values()]
    assert f"{len(NO_MOVE)} replies have no move, which is illegal. The first is ''" in result.said


@pytest.mark.parametrize("format_name", ["csv", "tsv", "jsonl"])
@pytest.mark.parametrize(
    "line",
    ['Hmm, "1, 2; 3" is bad.\n', "考え; ", "X | . | .\n1,2,3\n"],
    ids=["lines", "one line", "drawn"],
)
@pytest.mark.parametrize(
    "lengths",
    [[1_000_000], [300_000, 10, 300_000], [9_000] * 60, [10] * 30 + [1_000_000] * 2],
    ids=["alone", "first", "all", "late"],
)
@pytest.mark.slow
def test_long_replies_are_read_whole(format_name, line, lengths):
    replies = [line * (length // len(line)) + r"\boxed{5}" for length in lengths]
    result = grade(as_file(format_name, replies), "--squares")
    assert (result.status, columns(result, "agent", "grade")) == (0, ["m best"] * len(lengths))


def test_in_a_log_of_moves_two_numbers_are_a_row_and_a_column():
    result = grade("game,move\n1,2 2\n1,1 2\n1,1 1\n", "--squares")
    assert columns(result, "player", "played") == ["X 5", "O 2", "X 1"]


def test_a_log_of_games_names_each_problem_and_the_line_of_the_first_reply_with_no_move():
    tries = [
        ("X", r"\boxed{4}", 1),
        ("O", "[4]", 0),
        ("O", "pass", 0),
        ("O", "[0]", 0),
        ("O", "[9]", 0),
    ]
    log = "game,player,response,valid\n" + "".join(f"1,{s},{r},{v}\n" for s, r, v in tries)
    result = grade(log, "--indexes", "--details")
    assert columns(result, "problem") == ["-", "not_allowed", "no_move", "rejected", "off_board"]
    assert "1 reply has no move, which is illegal. The first is 'pass', in - line 4." in result.said
    assert "problem" not in grade(log, "--indexes").rows[0]


def test_a_played_column_is_read_in_the_same_way():
    replies = [r"So \boxed{4}", "1 1", "I play 4"]
    result = analyse(as_file("csv", replies), "--played-column", "reply")
    assert columns(result, "grade") == ["best", "best", "-"]
    assert analyze_many([BOARD] * 3, played=replies)["grade"].tolist() == ["best", "best", None]


@pytest.mark.parametrize("heading", ["response", "model_output"])
@pytest.mark.parametrize(
    ("replies", "grades"),
    [
        (["5", "2", "5 2 3 7"], ["best", "mistake", "illegal"]),
        (["2 2", "1 2", "2 3"], ["best", "mistake", "mistake"]),
    ],
)
def test_beside_a_board_an_answer_never_plays_both_sides(heading, replies, grades):
    text = f"model,board,{heading}\n" + "".join(f"m,{BOARD},{reply}\n" for reply in replies)
    options = ["--moves-column", heading, "--squares"]
    assert columns(grade(text, *options), "agent", "grade") == [f"m {each}" for each in grades]
    assert len(grade(text, *options, "--moves-as", "cells").rows) == 6


def test_an_example_in_the_prompt_is_not_offered_as_the_move():
    result = grade(
        "board,prompt,response\n" + f"{BOARD},Reply as in [6],The centre\n" * 3, "--squares"
    )
    assert (result.status, "--moves-column prompt" in result.said) == (2, False)


@pytest.mark.parametrize("between", [10, 30_000])
def test_two_stray_quotes_do_not_make_one_long_cell(between):
    fine = f"2,{BOARD},fine\n"
    text = f'id,board,note\n{fine * 50}1,{BOARD},"oops\n{fine * between}3,{BOARD},5"\n{fine}'
    assert f"{between + 53:,} rows: {between + 52:,} analysed, 1 bad." in analyse(text).said
