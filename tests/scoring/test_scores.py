"""`score`, its interval and `--group-column`, against a plain calculation over `naive`."""

import csv
import io
import json
import random
from collections import Counter
from functools import cache, partial

import pyarrow.parquet as pq
import pytest

from naive import CLASSIC, free, other, put
from support import ROOT, columns, grade, invoke

ANSWERS = ROOT / "tests" / "cases" / "logs" / "answers.jsonl"
NAMED = ["--moves-column", "answer", "--indexes"]
SCORES = ["score", "score_low", "score_high"]


def wilson(safe, count):
    """The shares that a z-test at 95% would not reject, found by bisection."""

    def bound(inside, outside):
        for _ in range(50):
            share = (inside + outside) / 2
            is_inside = (safe / count - share) ** 2 <= 1.959964**2 * share * (1 - share) / count
            inside, outside = (share, outside) if is_inside else (inside, share)
        return inside

    return [safe / count, bound(safe / count, 0), bound(safe / count, 1)]


def check_scores(result, answers):
    """Each answer is a model, a prompt, a board, a turn and whatever was answered."""
    asked, safe = Counter(), Counter()
    for model, prompt, board, turn, answer in answers:
        if CLASSIC.safe(board, turn) != free(board):
            asked[model, prompt] += 1
            safe[model, prompt] += answer in CLASSIC.safe(board, turn)
    found = {(r["agent"], r["prompt"]): [float(r[name]) for name in SCORES] for r in result.rows}
    assert found == {key: pytest.approx(wilson(safe[key], asked[key]), abs=1e-6) for key in asked}


def as_csv(header, rows):
    text = io.StringIO()
    csv.writer(text).writerows([header.split(","), *rows])
    return text.getvalue()


def test_single_answers():
    chance = random.Random(1)
    answers = [
        (chance.choice("ab"), chance.choice(["grid", "list"]), board, turn, answer)
        for board, turn in chance.sample(CLASSIC.in_play(), 1000)
        for answer in [chance.choice([*free(board) * 2, 4, 11, "", "I resign"])]
    ]
    text = as_csv("model,prompt,board,turn,answer", answers)
    options = "--by", "agent", "--details", "--group-column", "prompt", "--indexes"
    check_scores(grade(text, *options), answers)


@cache
def tournament():
    """Games in which each side has its own prompt, and sometimes tries a taken cell."""
    chance, games = random.Random(2), []
    for _ in range(60):
        sides = {side: (chance.choice("abc"), chance.choice(["grid", "list"])) for side in "XO"}
        board, turn, moves = "." * 9, "X", []
        while not CLASSIC.over(board):
            move = chance.randrange(9) if chance.random() < 0.1 else chance.choice(free(board))
            moves.append((*sides[turn], board, turn, move))
            if board[move] == ".":
                board, turn = put(board, move, turn), other(turn)
        games.append((sides, moves, CLASSIC.winner(board)))
    return games


@pytest.mark.parametrize("layout", ["rows", "newest first", "nested"])
def test_games_whose_sides_have_their_own_prompts(layout):
    games = [moves for _, moves, _ in tournament()]
    rows = [
        (nth, model, prompt, move)
        for nth, moves in enumerate(games)
        for model, prompt, _, _, move in (moves[::-1] if layout == "newest first" else moves)
    ]
    text = as_csv("game,model,prompt,move", rows)
    if layout == "nested":
        objects = [[{"model": m[0], "prompt": m[1], "move": m[4]} for m in each] for each in games]
        text = "\n".join(json.dumps({"moves": moves}) for moves in objects)
    graded = partial(grade, text, *["--newest-first"] * (layout == "newest first"))
    result = graded("--by", "agent", "--details", "--group-column", "Prompt")
    check_scores(result, [move for moves in games for move in moves])
    wins = Counter(sides[winner] for sides, _, winner in tournament() if winner)
    assert {(r["agent"], r["prompt"]): int(r["wins"]) for r in result.rows} == wins

    by_move = graded("--group-column", "prompt")
    assert columns(by_move, "prompt") == [move[1] for moves in games for move in moves]
    by_game = graded("--group-column", "prompt", "--by", "game")
    listed = [" | ".join(dict.fromkeys([s["X"][1], s["O"][1]])) for s, _, _ in tournament()]
    assert columns(by_game, "prompt") == listed


def test_games_in_one_row_each():
    rows, answers = [], []
    for sides, moves, _ in tournament():
        (x, prompt), (o, _) = sides.values()
        rows.append((x, o, prompt, " ".join(str(move[4]) for move in moves)))
        answers += [(move[0], prompt, *move[2:]) for move in moves]
    text = as_csv("x,o,prompt,moves", rows)
    check_scores(grade(text, "--by", "agent", "--details", "--group-column", 3), answers)


def test_the_table_on_standard_error_is_ranked_and_results_keep_their_order():
    result = grade(None, ANSWERS, *NAMED, "--by", "agent", "--details")
    assert columns(result, "agent", "accuracy", *SCORES) == [
        "small 0.5 0.25 0.045587 0.699358",
        "large 1.0 0.75 0.300642 0.954413",
    ]
    for said in (result.said, grade(None, ANSWERS, *NAMED).said):
        table = [line.split() for line in said.splitlines()[3:6]]
        assert [[row[0], *row[-4:-1]] for row in table] == [
            ["agent", *SCORES],
            ["large", "0.750", "0.301", "0.954"],
            ["small", "0.250", "0.046", "0.699"],
        ]


def test_no_chance_gives_no_score_and_only_a_perfect_score_shows_as_one():
    rows = "none,.........,4\n" + "near,XX..O....,2\n" * 2500 + "near,XX..O....,3\nbad,X........,0"
    result = grade("model,board,answer\n" + rows, "--by", "agent", "--details", "--indexes")
    assert columns(result, "score", "score_low") == ["- -", "0.9996 0.997739", "0.0 0.0"]
    near, bad, none = [line.split() for line in result.said.splitlines()[4:7]]
    assert (near[0], near[-4], bad[0], none[0]) == ("near", "0.999", "bad", "none")


def test_a_rejected_try_after_the_end_is_no_chance():
    tries = "".join(f"1,{move},true\n" for move in [0, 3, 1, 4, 2]) + "1,pass,false\n"
    result = grade("game,move,valid\n" + tries, "--by", "agent", "--details")
    assert columns(result, "agent", "illegal", "chances", "score")[1] == "O 1 1 0.0"
    assert float(result.rows[1]["score_high"]) == pytest.approx(wilson(0, 1)[2], abs=1e-6)


def test_text_after_the_end_that_no_flag_rejects_is_an_error():
    moves = "".join(f"1,{'XO'[nth % 2]},{move}\n" for nth, move in enumerate([0, 3, 1, 4, 2, "gg"]))
    result = grade("game,side,move\n" + moves, "--indexes")
    assert columns(result, "played")[:5] == list("03142")
    assert "The game is over" in result.rows[5]["error"]


@pytest.mark.parametrize("written", ["[{}]", "[ {} ]", "{}"])
def test_answers_in_brackets_are_not_read_as_games(written):
    chance = random.Random(3)
    answers = [
        (chance.choice("ab"), "grid", board, turn, chance.choice([*free(board), 4, ""]))
        for board, turn in chance.sample(CLASSIC.in_play(), 200)
    ]
    rows = [(*row[:-1], written.format(row[-1])) for row in answers]
    text = as_csv("model,prompt,board,turn,answer", rows)
    options = "--by", "agent", "--details", "--group-column", "prompt"
    check_scores(grade(text, *options, "--indexes"), answers)
    named = "--board-column", "board", "--moves-column", "answer", "--indexes"
    check_scores(grade(text, *options, *named), answers)


@pytest.mark.parametrize("nonsense", ["I resign", ""])
def test_an_answer_that_is_no_move_counts_as_wrong_in_a_log_that_names_who_moves(nonsense):
    games = [
        [(*move[:4], move[4] if move[4] in free(move[2]) else nonsense) for move in moves]
        for _, moves, _ in tournament()
    ]
    rows = [(nth, *move[:2], move[4]) for nth, moves in enumerate(games) for move in moves]
    text = as_csv("game,model,prompt,move", rows)
    result = grade(text, "--by", "agent", "--details", "--group-column", "prompt")
    check_scores(result, [move for moves in games for move in moves])


def test_the_summary_and_the_report_say_when_scores_leave_moves_out(tmp_path):
    page = tmp_path / "report.html"
    for moves, is_left_out in [("4 0 8", False), ("4 0 oops 8", True)]:
        result = grade(f"x,o,moves\na,b,4 1 0\na,b,0 4\na,b,{moves}", "--report", page)
        assert ("The scores leave out each bad move" in result.said) == is_left_out
        assert ("the scores leave them out" in page.read_text()) == is_left_out


def test_a_column_of_flags_does_not_silently_make_answers_illegal():
    chance = random.Random(4)
    rows = [
        ("a", board, turn, chance.choice(free(board)), chance.random() < 0.7)
        for board, turn in chance.sample(CLASSIC.in_play(), 100)
    ]
    unheaded = grade(as_csv("model,board,turn,answer,cached", rows), *NAMED)
    assert len(unheaded.rows) == 100
    assert "illegal" not in columns(unheaded, "grade")
    headed = grade(as_csv("model,board,turn,answer,valid", rows), *NAMED)
    flagged = sum(not row[-1] for row in rows)
    assert f"The file flags {flagged} legal moves as rejected" in headed.said


def test_an_agent_column_that_cannot_be_used_gets_a_warning():
    result = grade("model,moves\na,4 0 8\nb,0 4 8 1", "--agent-column", "model")
    assert "--agent-column is not used" in result.said


def test_several_groups_in_each_format_and_an_error_row(tmp_path):
    text = 'id,depth,note,moves\n1,2,=1+1,"4 0"\n2,,"a,b","0 3 1 4 2 5"\n'
    options = "--group-column", "depth", "--group-column", "note", "--details", "--indexes"
    result = grade(text, *options)
    assert columns(result, "depth", "note") == ["2 '=1+1"] * 2 + ["- a,b"] * 6
    assert result.rows[1]["table_depth"] == "6"
    lines = grade(text, *options, "--by", "agent", "--format", "jsonl").out.splitlines()
    assert list(json.loads(lines[1]).items())[:3] == [
        ("depth", "2"),
        ("note", "=1+1"),
        ("agent", "O"),
    ]
    grade(text, *options, "--by", "agent", "--output", tmp_path / "a.parquet")
    table = pq.read_table(tmp_path / "a.parquet").to_pydict()
    assert (table["note"], table["score"][:2]) == (["=1+1"] * 2 + ["a,b"] * 2, [None, 1.0])


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--group-column", "nope"], "--group-column 'nope' names no column"),
        (["--group-column", "1-2"], "takes one column"),
        (["--group-column", "prompt"] * 21, "at most 20 times"),
        (["--order-column", "prompt"], "Leave out --order-column"),
    ],
)
def test_bad_options(options, said):
    result = grade(None, ANSWERS, *options)
    assert (result.status, result.out) == (2, "")
    assert said in result.said


@cache
def exported():
    header, *rows = invoke("export", "--details").stdout.splitlines()
    return header, random.Random(1).sample([row for row in rows if ",true," in row], 40)


@pytest.mark.parametrize("heading", ["answer", "gpt"])
def test_the_tables_own_move_is_never_graded_in_place_of_the_answers(heading):
    header, rows = exported()
    hopeless = "\n".join([f"{header},{heading}", *(f"{row},I would rather not" for row in rows)])
    assert grade(hopeless).status == 2
    named = "--moves-column", heading, "--board-column", "position", "--indexes"
    assert set(columns(grade(hopeless, *named), "grade")) == {"illegal"}

    first_free = "\n".join([f"{header},{heading}", *(f"{row},{row.index('.')}" for row in rows)])
    expected = [f"{row[:9]} {row.index('.')}" for row in rows]
    assert columns(grade(first_free, *named[:2], "--indexes"), "position", "played") == expected


def test_answers_in_vanishing_are_graded_with_their_order():
    """X's oldest mark goes as it moves, so its top row wins only if that mark is not in the row."""
    text = "board,turn,order,answer\n" + "".join(
        f"XX.OO..XO,X,{order},2\n" for order in ["7 3 0 4 1 8", "0 3 1 4 7 8", "", "0 1"]
    )
    result = grade(text, "--game", "3x3-vanishing", "--indexes", "--details")
    assert "--order-column order" in result.said
    assert columns(result, "order")[:2] == ["7 3 0 4 1 8", "0 3 1 4 7 8"]
    assert [row["reason"] == "win" for row in result.rows[:2]] == [True, False]
    assert "named with --order-column" in result.rows[2]["error"]
    assert "order must list each marked cell" in result.rows[3]["error"]


@pytest.mark.parametrize(
    "rows",
    [
        "x,o,winner,moves\n{0},b,{1},0 3 1 4 2\n{1},b,{0},0 3 1 4 2\n",
        "game,agent,move\n1,{0},4\n1,b,0\n1,{1},8\n1,b,2\n",
        "model,board,move\n{0},XX.OO....,2\n{1},XX.OO....,8\n",
    ],
    ids=["games", "moves", "answers"],
)
def test_an_accent_is_one_letter_however_unicode_spells_it(rows):
    composed, decomposed = "Jos\u00e9", "Jose\u0301"
    mixed, clean = (
        grade(rows.format(composed, name), "--indexes", "--by", "agent")
        for name in (decomposed, composed)
    )
    assert (mixed.status, mixed.rows) == (0, clean.rows)
    assert columns(mixed, "agent").count(composed) == 1
