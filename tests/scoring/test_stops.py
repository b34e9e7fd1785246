"""A stop asks one question and offers its answers, and what shows nothing stops nothing."""

import json
from functools import partial

import pytest

from support import ROOT, advice_in, analyse, columns, endings, grade, invoke

CASES = ROOT / "tests" / "cases"
FILES = CASES / "unclear"
GAME = "4 1 0 8 6 3 2"  # which X wins
BY_AGENT = ["--by", "agent"]


def text(name):
    return (FILES / name).read_text()


def answers(result):
    """The lines of options of a stop, which must have written nothing."""
    assert (result.status, result.out) == (2, ""), result.said
    return [" ".join(options) for options, _ in advice_in(result.said)]


def saved(folder, *contents):
    paths = [folder / f"file{nth}" for nth in range(len(contents))]
    for path, each in zip(paths, contents, strict=True):
        path.write_text(each)
    return paths


@pytest.mark.parametrize("command", [analyse, grade])
@pytest.mark.parametrize(
    "path",
    [path for name in ("files", "logs", "unclear") for path in sorted((CASES / name).iterdir())],
    ids=lambda path: path.name,
)
@pytest.mark.slow
def test_every_printed_line_gives_what_it_showed(command, path):
    run = partial(command, path.read_bytes())
    for _, result in endings(run):
        assert "fits better" not in result.said
        for options, example in advice_in(result.said):  # that of the `Found` line
            pasted = run(*options)
            assert advice_in(pasted.said) == [(options, example)]
            names = (
                ["position", "outcome"] if command is analyse else ["position", "agent", "grade"]
            )
            assert columns(pasted, *names) == columns(result, *names)
            assert pasted.status == result.status


@pytest.mark.parametrize("step", [1, -1])
def test_a_file_that_counts_otherwise_is_named(step):
    result = grade(None, *[FILES / "a_from_0.csv", FILES / "b_from_1.csv"][::step], *BY_AGENT)
    assert answers(result) == []
    assert "b_from_1.csv replay only with --squares" in result.said


@pytest.mark.parametrize("others", [1, 60], ids=["half of the run", "past the sample"])
@pytest.mark.parametrize(
    ("odd", "option"), [("5 2 1 9 7 4 3", "--squares"), ("1,1 0,1 0,0 2,2", "--moves-as pairs")]
)
def test_each_file_is_replayed_by_itself(tmp_path, others, odd, option):
    paths = saved(tmp_path, *[f"moves\n{GAME}\n"] * others, f'moves\n"{odd}"\n')
    result = grade(None, *paths)
    assert (result.status, result.out) == (2, "")
    assert f"{paths[-1].name} replay only with {option}" in result.said
    assert grade(None, paths[-1]).status == 0


def test_a_file_that_fits_either_way_follows_its_run(tmp_path):
    result = grade(None, *saved(tmp_path, "moves\n4 1\n", f"moves\n{GAME}\n"))
    assert " ".join(columns(result, "played")) == f"4 1 {GAME}"


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("game", "option"), [(GAME, "--indexes"), ("5 2 1 9 7 4 3", "--squares")])
def test_one_log_does_not_settle_how_another_counts(tmp_path, step, game, option):
    log = f"moves\n{game}\n{game}\n"
    short, long, another = saved(tmp_path, "moves\n4 1\n", log, log)
    paths = [short, long][::step]
    stop = grade(None, *paths)
    assert (stop.status, stop.out) == (2, "")
    assert f"{short.name} do not show" in stop.said
    assert f"pass {option}" in stop.said
    assert columns(grade(None, *paths, option, "--by", "game"), "status")[::step][0] == "playing"
    assert grade(None, *paths, another).status == 0


@pytest.mark.parametrize(
    ("name", "heading"), [("starter_1_2.csv", "opener"), ("first_bool.csv", "o_went_first")]
)
def test_an_unread_column_of_starters(name, heading):
    stop = grade(text(name), *BY_AGENT)
    assert answers(stop) == ["--first-column none", f"--first-column {heading}"]
    assert "O moves first in 2 of 3" in advice_in(stop.said)[1][1]
    result = grade(text(name), *BY_AGENT, "--first-column", heading)
    assert columns(result, "agent", "wins") == ["ann 1", "bob 2"]


@pytest.mark.parametrize(
    ("heading", "cells", "starters"),
    [
        ("whoStarted", "1 -1", "XO"),
        ("Began", "0 1", "XO"),
        ("is_x_first", "0 1", "OX"),
        ("opening_player", "1 2", "XO"),
        ("human_first", "yes no", None),
        ("first_mover", "P1 P2", None),
    ],
)
def test_other_headings_for_starters(heading, cells, starters):
    contents = f"{heading},moves\n" + "".join(f"{cell},{GAME}\n" for cell in cells.split())
    offered = answers(grade(contents))
    assert offered == ["--first-column none", *[f"--first-column {heading}"] * bool(starters)]
    if starters:
        result = grade(contents, *offered[1].split(), "--by", "game")
        assert "".join(columns(result, "winner")) == starters


@pytest.mark.parametrize("column", ["start_time,1200", "first_mistake,4", "restarted,true"])
def test_other_values_or_words_are_no_starters(column):
    heading, cell = column.split(",")
    assert grade(f"{heading},moves\n{cell},{GAME}\n").status == 0


def test_agents_under_unlisted_headings(tmp_path):
    contents = text("agents_unlisted.csv")
    offered = answers(grade(contents, *BY_AGENT))
    pairs = ["--x-column white --o-column black", "--x-column black --o-column white"]
    assert offered == ["--agent-column none", *pairs]
    assert answers(grade(contents, "--report", tmp_path / "report.html")) == offered
    named = [columns(grade(contents, *BY_AGENT, *each.split()), "agent") for each in offered[:2]]
    assert named == [["X", "O"], ["ann", "bob", "cy"]]
    assert grade(contents).status == 0


def test_names_that_look_like_moves_are_offered_beside_other_words():
    stop = grade(f"home,away,note,moves\no1,o3,fast,{GAME}\no1,o3,slow,{GAME}\n", *BY_AGENT)
    assert answers(stop)[1] == "--x-column home --o-column away"


def test_an_unlisted_column_of_models():
    contents = "system,board,answer\nsmall,X........,b2\nlarge,X........,a2\n"
    offered = answers(grade(contents, *BY_AGENT, "--moves-column", "answer"))
    assert offered[1:] == ["--moves-column answer --agent-column system"]


@pytest.mark.parametrize(
    "cell", ["draw", "win", "true", "2026-03-01T10:00Z", "b2", "XO.......", "7"]
)
def test_what_is_no_name_keeps_x_and_o(cell):
    result = grade(f"extra,moves\n{cell},{GAME}\n", *BY_AGENT, "--board-column", "none")
    assert columns(result, "agent") == ["X", "O"]


def test_played_moves_that_may_count_from_one():
    given = "--played-column", "played"
    stop = analyse(text("played_from_1.csv"), *given)
    assert [each.split()[-1] for each in answers(stop)] == ["--indexes", "--squares"]
    assert "Their grades are 5 best." in advice_in(stop.said)[1][1]
    assert set(columns(analyse(text("played_from_1.csv"), *given, "--squares"), "grade")) == {
        "best"
    }


def test_one_move_onto_a_taken_square_does_not_hide_that_moves_count_from_one():
    stop = analyse(text("played_from_1.csv") + "X........,1\n", "--played-column", "played")
    assert [each.split()[-1] for each in answers(stop)] == ["--indexes", "--squares"]


@pytest.mark.parametrize("played", ["0", "a1"])
def test_played_moves_that_cannot_count_from_one(played):
    result = analyse(f"board,played\n....X....,{played}\n", "--played-column", "played")
    assert columns(result, "grade") == ["best"]


def test_drawings_are_not_read_line_by_line():
    assert answers(analyse(text("drawn_with_captions.txt"))) == []
    assert answers(analyse(" X |   |   \n   | X |   \n   |   | X \n" * 9 + "Turn of X\n")) == []


def test_without_a_heading_for_the_moves_the_columns_are_listed():
    stop = grade(text("one_list_per_side.jsonl"))
    assert answers(stop) == []
    assert "\n  2 'info.x_moves_so_far': '[4, 8, 9]', '[2, 4, 8]', '[3, 6]'\n" in stop.said
    assert "--moves-column" in stop.said


@pytest.mark.parametrize(("bad", "status"), [(1, 1), (2, 2)])
def test_nine_lines_in_ten_must_be_games(bad, status):
    assert grade(f"{GAME}\n" * (10 - bad) + "4 0 oops\n" * bad, "--indexes").status == status


def test_a_result_after_the_last_move():
    result = grade(text("result_at_end.json"), "--by", "game")
    assert (result.status, columns(result, "status", "plies")) == (0, ["drawn 9"])


def test_rows_without_a_move_still_speak_of_their_game():
    moves = [f"1,,,{'XO'[nth % 2]},{cell}," for nth, cell in enumerate(GAME.split())]
    lines = ["game,x,o,side,move,winner", "1,al,bo,,,", *moves[:3], "1,,,,,", *moves[3:]]
    result = grade("\n".join([*lines, "1,,,,,X", "2,cy,di,,,"]), "--by", "game")
    assert columns(result, "x", "o", "winner", "plies") == ["al bo X 7", "cy di - 0"]
    assert (result.status, "Skipped 4 moveless rows" in result.said) == (0, True)
    assert "contradict the replay" in grade("\n".join([*lines, "1,,,,,draw"])).said


@pytest.mark.parametrize(("cells", "played"), [("4,,8", ["4", "-"]), (",4,8", ["-"])])
def test_a_missing_move_is_not_skipped_if_nothing_says_who_moves(cells, played):
    rows = "".join(f"1,al,bo,{cell}\n" for cell in cells.split(","))
    result = grade(f"game,x,o,move\n{rows}", "--indexes")
    assert (result.status, columns(result, "played")) == (1, played)


def test_rows_before_and_after_the_moves_may_be_numbered_as_the_moves_are():
    moves = [f"1,{ply},{cell},," for ply, cell in enumerate(GAME.split(), 1)]
    lines = ["game,ply,cell,event,winner", "1,0,,start,", *moves, "1,8,,,X"]
    result = grade("\n".join(lines), "--by", "game")
    assert (result.status, columns(result, "winner", "plies")) == (0, ["X 7"])


def test_answers_to_boards_within_prompts_are_not_played_as_a_game():
    stop = grade(text("board_in_prompt.csv"), "--indexes")
    assert (answers(stop), "text around its board" in stop.said) == (
        ["--board-column none --indexes"],
        True,
    )
    rows = "".join(f"Board: XX..O....,{cell}\n" for cell in GAME.split())
    assert grade(f"prompt,answer\n{rows}").status == 0


@pytest.mark.parametrize(
    "contents",
    [
        "id,moves,opponent_moves\n1,4 0 8,1 2\n2,4 2 6,0 1\n",
        '{"x": {"moves": [4, 0, 8]}, "o": {"moves": [1, 2]}}',
    ],
)
def test_one_side_s_list_is_not_played_as_the_game(contents):
    stop = grade(contents)
    assert (answers(stop), "a list for each side" in stop.said) == ([], True)


def test_no_answer_is_said_to_fit_better():
    stop = analyse(text("always_x.csv"))
    assert answers(stop) == ["--turn-column player", "--moved-column player", "--turn-column none"]
    assert "better" not in stop.said


@pytest.mark.parametrize("step", [1, -1])
def test_a_column_that_counts_the_moves_names_no_agents(step):
    header, *rows = text("numbered_agents.csv").split()
    given = "--x-column", "x_id", "--o-column", "o_id", *["--newest-first"] * (step < 0)
    result = grade("\n".join([header, *rows[::step]]), *given, "--by", "game")
    assert columns(result, "x", "winner") == ["2 X", "1 X", "4 X", "7 X"][::step]


def test_games_that_are_keyed_by_id():
    result = grade(text("keyed_by_id.json"), "--by", "game")
    assert columns(result, "id") == [f"match_{nth}" for nth in range(4)]
    ((options, _),) = advice_in(result.said)
    assert grade(text("keyed_by_id.json"), "--by", "game", *options).out == result.out


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("given", ["", "--row-column row --col-column moves.col --indexes"])
@pytest.mark.parametrize("more", [{}, {"moves": None, "error": "time out", "first_try": True}])
def test_a_game_with_no_moves_is_unfinished(tmp_path, step, given, more):
    aborted = json.dumps(json.loads(text("match_aborted.json")) | more)
    paths = saved(tmp_path, text("match_played.json"), aborted)
    result = grade(None, *paths[::step], "--by", "game", *given.split())
    assert columns(result, "x", "status") == ["small won", "small playing"][::step]


def test_a_game_with_no_moves_by_itself():
    assert columns(grade(text("match_aborted.json"), "--by", "game"), "plies") == ["0"]
    assert answers(grade('{"history": [], "feld": 4}')) == []
    assert grade(text("match_aborted.json"), "--moves-column", "mvoes").status == 2


def test_many_games_with_no_moves_do_not_hide_how_the_others_count(tmp_path):
    assert grade("id,moves\n" + "1,\n" * 20 + "2,41085\n3,03142\n").status == 0
    paths = saved(tmp_path, *["id,moves\n1,\n"] * 55, f"id,moves\n2,{GAME}\n")
    result = grade(None, *paths, "--by", "game")
    assert (result.status, columns(result, "plies")) == (0, ["0"] * 55 + ["7"])


@pytest.mark.parametrize("name", ["beside_row_col", "with_board"])
def test_replies_that_were_quoted_twice(name):
    result = grade(text(f"quoted_reply_{name}.json"), *BY_AGENT)
    assert columns(result, "agent", "games", "wins", "illegal") == ["small 1 1 0", "large 1 0 0"]


def test_a_column_headed_none_is_named_by_its_number():
    assert answers(analyse(text("heading_none.csv"))) == [
        "--board-column other",
        "--board-column 2",
    ]


@pytest.mark.parametrize(
    "contents",
    [text("board_in_prompt.csv"), "prompt,answer\nThe board is XX..O.... and O moves.,2\n"],
    ids=["lines", "words"],
)
def test_a_board_within_a_prompt(contents):
    given = "--board-column", "prompt", "--moves-column", "answer", "--indexes"
    result = grade(contents, *given)
    assert (result.status, "--marks" in result.said + result.out) == (1, False)
    assert all("has text around its board" in each for each in (result.said, result.out))


@pytest.mark.parametrize(
    ("command", "contents", "given", "conventions"),
    [
        (grade, f"moves\n{GAME}\n", "", "--first X --indexes"),
        (grade, "moves\nX4 O0\n", "", "--indexes"),
        (grade, "game,move\n1,b2\n1,a1\n", "", "--first X --no-transposed --no-newest-first"),
        (grade, "board,turn,move\nX........,O,4\n", "--squares", "--no-board-after --squares"),
        (
            analyse,
            "board,at\n000010000,0\n",
            "--marks 1,2,0 --played-column at",
            "--first X --indexes",
        ),
    ],
)
def test_the_found_line_states_its_conventions(command, contents, given, conventions):
    ((options, _),) = advice_in(command(contents, *given.split()).said)
    after_columns = " ".join(options).rpartition("-column ")[2].partition(" ")[2]
    assert after_columns == conventions


def test_an_answer_that_leaves_games_of_one_move_or_illegal_moves_is_not_offered():
    assert answers(grade("game,move\n1,4\n2,5\n3,6\n")) == []
    assert answers(grade("board,move\nX........,0\n....X....,4\n", "--no-board-after")) == [
        "--no-board-after --squares"
    ]


def test_an_empty_file_is_named(tmp_path):
    (path,) = saved(tmp_path, "")
    for command, option in [("analyze", "--played-column"), ("grade", "--moves-column")]:
        assert f"{path}: The file has no rows of data." in invoke(command, path, option, 2).stderr
