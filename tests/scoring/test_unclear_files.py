"""Files that could be misread: each is read as it says, or stops with the option that reads it."""

import json
from collections import Counter
from functools import partial

import pytest

from support import ROOT, advice_in, analyse, columns, endings, grade, invoke

FILES = ROOT / "tests" / "cases" / "unclear"
ANSWERS = ["--board-column", "board", "--moves-column", "answer", "--indexes"]
GAME = "4 1 0 8 6 3 2"


def text(name):
    return (FILES / name).read_text()


def advice(result):
    """The lines of options of a stop, which must have written nothing."""
    assert (result.status, result.out) == (2, ""), result.said
    return [options for options, _ in advice_in(result.said)]


def pasted(command, contents, option, *given):
    """The result of the first way to answer a file's stops that has this option."""
    assert advice(command(contents, *given))
    ends = endings(partial(command, contents), *given)
    return next(result for options, result in ends if option in " ".join(options))


def test_an_answer_never_takes_its_side_from_its_neighbours():
    assert columns(grade(text("no_turn.csv"), *ANSWERS), "player") == ["X"] * 3
    scores = grade(text("no_turn.csv"), *ANSWERS, "--by", "agent", "--details")
    assert columns(scores, "score") == ["0.5"]


@pytest.mark.parametrize(("column", "word"), [("answer", "best"), ("predicted", "mistake")])
@pytest.mark.parametrize("given", [[], ["--indexes"]])
def test_an_answer_key_is_not_taken_for_the_answers(column, word, given):
    result = pasted(grade, text("answer_key.csv"), f"--moves-column {column}", *given)
    assert columns(result, "grade") == [word]


def test_one_overlap_between_games():
    result = pasted(grade, text("one_overlap.csv"), "--mixed")
    assert " ".join(row["played"] for row in result.rows if row["id"] == "1") == GAME
    assert len({row["id"] for row in result.rows}) == 2


def test_flags_hold_for_every_file_of_a_run():
    result = grade(None, *sorted(FILES.glob("rejected_*.json")), "--by", "agent")
    counts = columns(result, "agent", "games", "moves", "illegal", "mistakes")
    assert (result.status, counts[1]) == (0, "small 3 2 33 0")


def test_an_unread_column_of_agents_may_name_the_starter():
    result = pasted(grade, text("opener.csv"), "--first-column opener_is")
    assert [row["agent"] for row in result.rows if row["ply"] == "1"] == ["b", "a", "b"]


@pytest.mark.parametrize("given", [[], ["--moves-column", "moves", "--indexes"]])
def test_numbered_winners_are_checked(given):
    result = grade(text("winner_number.csv"), *given)
    assert ("contradict the replay" in result.said, len(advice(result))) == (True, 1)


def test_a_file_of_another_game():
    result = pasted(grade, text("other_game.csv"), "--game 3x3-misere")
    assert columns(result, "outcome_after")[-1] == "loss"


def test_a_later_row_of_another_game_is_a_bad_row():
    result = analyse("game,board\n" + "3x3,X........\n" * 12_000 + "3x3-misere,X........\n")
    assert (result.status, "'3x3-misere', but --game" in result.rows[-1]["error"]) == (1, True)


def test_a_letter_may_be_a_row():
    grades = Counter(columns(pasted(grade, text("letter_is_row.csv"), "--transposed"), "grade"))
    assert (grades["illegal"], grades["mistake"]) == (0, 4)
    kept = pasted(grade, text("letter_is_row.csv"), "--no-transposed")
    assert columns(kept, "grade").count("illegal") == 7


def test_transposed_pairs_in_both_commands():
    assert columns(grade("moves\n(0,1) (2,0)\n", "--indexes", "--transposed"), "played") == [
        "3",
        "2",
    ]
    result = analyse("board,at\nXX..O....,a3\n", "--played-column", "at", "--transposed")
    assert columns(result, "grade") == ["best"]


def test_llm_names_the_agent():
    assert columns(grade(text("llm.csv"), "--indexes"), "agent") == ["gpt", "llama"]


def test_a_model_named_average_is_no_total():
    result = grade(text("named_average.csv"), "--indexes", "--by", "agent")
    assert columns(result, "agent", "illegal") == ["m 0", "average 1"]


def test_the_ids_of_questions_make_no_games():
    boards = [line.split(",")[2] for line in text("question_ids.csv").split()[1:]]
    assert columns(grade(text("question_ids.csv"), *ANSWERS), "position") == boards


def test_a_specification_is_not_a_list_of_games():
    assert advice(grade(text("replay_with_spec.json"))) == []


def test_to_move_says_who_moves():
    assert columns(analyse(text("to_move.csv")), "turn") == ["O", "O"]


def test_squares_must_say_how_they_count():
    result = pasted(analyse, text("square.csv"), "--squares", "--played-column", "square")
    assert columns(result, "grade") == ["best", "best"]


def test_minus_one_is_not_taken_for_o():
    result = pasted(analyse, text("moved_minus_one.csv"), "--marks -1,1,0 --moved-column Vez")
    assert columns(result, "position", "turn")[:2] == ["X........ O", "X.O...... X"]


def test_a_line_of_a_drawing_is_no_board():
    assert advice(analyse(text("drawn_boards.txt"))) == []


def test_positions_skip_a_repeated_header_and_a_total():
    result = analyse(text("total_in_positions.csv"))
    assert (result.status, columns(result, "position")) == (0, ["XX..O....", "X........"])
    assert "Skipped 1 repeated header (line 3) and 1 total (line 5)." in result.said


@pytest.mark.parametrize(
    ("command", "side", "options"), [("analyze", "table_turn", []), ("grade", "player", ANSWERS)]
)
def test_a_key_that_first_appears_late(tmp_path, command, side, options):
    row = {"board": "XX.OO....", "answer": 2}
    lines = [json.dumps(row)] * 7_000 + [json.dumps(row | {"turn": "O"})]
    output = tmp_path / "out.jsonl"
    arguments = command, "-", *options, "--output", output
    stopped = invoke(*arguments, typed="\n".join(lines))
    assert (stopped.exit_code, output.exists()) == (2, False)
    assert "line 7,001" in stopped.stderr
    assert "--turn-column turn" in stopped.stderr
    assert invoke(*arguments, "--turn-column", "turn", typed="\n".join(lines)).exit_code == 0
    sides = [json.loads(line)[side] for line in output.read_text().splitlines()]
    assert sides == ["X"] * 7_000 + ["O"]


def test_an_id_that_returns_late(tmp_path):
    rows = [f"{number},{cell}" for number in range(4_000) for cell in GAME.split()]
    contents = "\n".join(["game,move", *rows, "a,4", "b,0", "a,8"])
    stopped = grade(contents, "--output", tmp_path / "out.csv")
    assert (stopped.status, list(tmp_path.iterdir())) == (2, [])
    assert "On line 28,004 the id 'a' returns" in stopped.said
    for option, plies in [("--mixed", ["2", "1"]), ("--no-mixed", ["1", "1", "1"])]:
        assert columns(grade(contents, option, "--by", "game"), "plies")[4_000:] == plies


def test_an_id_that_returns_with_its_first_ply_is_a_new_game():
    rows = [f"{number % 2},{ply},{cell}" for number in range(4) for ply, cell in [(1, 4), (2, 0)]]
    result = grade("\n".join(["game,ply,move", *rows]), "--by", "game")
    assert (result.status, columns(result, "id", "plies")) == (0, ["0 2", "1 2"] * 2)


def test_two_headings_for_one_role_stop_only_if_they_differ():
    assert grade(f"moves,history\n{GAME},{GAME}\n").status == 0
    offered = advice(grade(f"moves,history\n{GAME},0 4 8\n"))
    assert [options[1] for options in offered] == ["moves", "history"]


def test_the_found_line_names_the_unread_columns():
    result = grade(f"who,moves,note\nal,{GAME},\n")
    assert (
        "; not read: column 'who'. The layout is\n  --moves-column moves --first X --indexes\n"
        in result.said
    )


def test_none_settles_a_role_in_analyze():
    contents = "board,colour\nXX.OO....,O\n"
    assert advice(analyse(contents))[0] == ["--turn-column", "none"]
    assert columns(analyse(contents, "--turn-column", "none"), "turn") == ["X"]


@pytest.mark.parametrize(
    ("command", "contents"),
    [
        (grade, f"first,moves\nplayer1,{GAME}\nplayer2,{GAME}\n"),
        (analyse, "board,turn\nXX.OO....,crosses\nXX.OO....,noughts\n"),
        (grade, "board,next_player,answer\nXX.OO....,O,c1\nX...O....,O,b1\n"),
    ],
)
def test_sides_that_cannot_be_read_are_not_passed_over(command, contents):
    result = command(contents)
    assert (len(advice(result)) > 0, "may say who moves" in result.said) == (True, True)


def test_the_agent_of_the_first_move_shows_who_starts():
    result = grade("game,x,o,player,move\n1,al,bo,bo,4\n1,al,bo,al,0\n")
    assert columns(result, "agent", "player") == ["bo O", "al X"]


def test_a_last_game_by_an_agent_named_total_is_kept():
    result = grade("x,o,moves\nal,bo,4 0 8\ntotal,bo,4\n", "--by", "game")
    assert columns(result, "x") == ["al", "total"]


def test_a_stop_names_the_first_game_that_fails():
    said = grade("game,agent,move\n1,al,4\n1,bo,0\n1,Al,8\n").said
    assert "as in the game on line 2. Move 3 is by 'Al'" in said


def test_one_json_object_with_an_answer_is_one_row():
    row = {"obs": "XX..O....", "gold": "0,2", "said": "2,0"}
    assert advice(grade(json.dumps(row))) == []
    result = grade(json.dumps(row), "--moves-column", "said", "--indexes")
    assert columns(result, "position") == [row["obs"]]


@pytest.mark.parametrize(
    ("other", "offered"), [("4 1 2", ["--indexes", "--squares"]), ("9 1 2", ["--squares"])]
)
def test_an_answer_must_suit_every_file_of_the_run(tmp_path, other, offered):
    (first := tmp_path / "a.csv").write_text("moves\n4 1 2\n")
    (second := tmp_path / "b.csv").write_text(f"log\n{other}\n")
    result = grade(None, first, second)
    assert (advice(result), "other columns" in result.said) == ([[each] for each in offered], True)
    assert grade(None, first, second, offered[0]).status == 0


@pytest.mark.parametrize("heading", ["first", "opener"])
@pytest.mark.parametrize("starters", ["bo al n/a", "Bo Al Bo"])
@pytest.mark.parametrize("given", [[], ["--turn-column", "none"]])
def test_an_odd_value_does_not_hide_a_column_of_starters(heading, starters, given):
    rows = "".join(f"al,bo,{starter},{GAME}\n" for starter in starters.split())
    result = grade(f"x,o,{heading},moves\n{rows}", *given)
    assert (result.status, result.out) == (2, "")


def test_agents_may_be_numbered_1_and_2():
    result = grade(f"player1,player2,moves\n1,2,{GAME}\n2,1,{GAME}\n", "--by", "agent")
    assert columns(result, "agent", "wins") == ["1 1", "2 1"]


def test_turn_only_fills_the_blanks_of_a_turn_column():
    contents = "board,turn,answer\nXX.OO....,O,5\nXX.OO....,,2\n"
    result = grade(contents, "--indexes", "--turn", "X")
    assert columns(result, "player") == ["O", "X"]
    assert grade(contents, *advice_in(result.said)[0][0]).out == result.out


def test_a_game_by_its_common_name():
    assert "--game 3x3-misere" in " ".join(advice(grade(f"game,moves\nMisere,{GAME}\n"))[0])


def test_none_rules_out_a_column_of_moves_or_agents():
    assert grade(f"moves\n{GAME}\n", "--moves-column", "none").status == 2
    result = grade("row,col,move\n0,0,4\n1,1,2\n", "--moves-column", "none", "--indexes")
    assert columns(result, "played") == ["0", "4"]
    unnamed = grade(f"x,o,moves\nal,bo,{GAME}\n", "--x-column", "none", "--o-column", "none")
    assert set(columns(unnamed, "agent")) == {"X", "O"}


def test_moves_that_count_up_are_moves_unless_others_stand_beside_them():
    rows = list(enumerate(GAME.split()))
    alone = grade("move\n" + "".join(f"{nth}\n" for nth, _ in rows))
    assert columns(alone, "played") == list("0123456")
    beside = "".join(f"{nth},{cell}\n" for nth, cell in rows)
    assert columns(grade("move,cell\n" + beside), "played") == GAME.split()
    assert grade("move,feld\n" + beside).status == 2


def test_another_list_of_objects_does_not_hide_the_moves():
    game = {"players": [{"name": "a"}], "moves": [{"row": 0, "col": 0}, {"row": 1, "col": 1}]}
    assert columns(grade(json.dumps(game)), "played") == ["0", "4"]


def test_the_winners_of_finished_boards_are_not_sides():
    assert analyse("board,label\nXXXOO....,X\nOOOXX.X..,O\n").status == 0
