"""`tictactable grade` on one log of each kind that people write."""

import json
from collections import Counter

import pytest

from support import ROOT, advice_in, columns, grade
from tictactable._files.batch.replay import game_rows as grouping

LOGS = ROOT / "tests" / "cases" / "logs"
FOUR_GAMES = ["4 1 0 8 6 3 2", "0 4 8 2 6 3 7", "4 0 8 2 1 7 6 3 5", "0 3 1 4 8 5"]
RESULTS = ["agent", "games", "wins", "draws", "losses"]


def log(name, *options):
    return grade(None, LOGS / name, *options)


def answered(text, option):
    """The result of pasting the line of a stop that has this option."""
    stop = grade(text)
    assert (stop.status, stop.out) == (2, "")
    return grade(text, *next(options for options, _ in advice_in(stop.said) if option in options))


def games_in(result):
    """The moves of each game, as one text."""
    moves = {}
    for row in result.rows:
        moves.setdefault((row["file"], row["id"]), []).append(row["played"])
    return [" ".join(each) for each in moves.values()]


def move_rows(row, games=FOUR_GAMES):
    return [
        row.format(id=number, ply=ply, cell=cell)
        for number, game in enumerate(games, 1)
        for ply, cell in enumerate(game.split(), 1)
    ]


def game_rows(header="id,x,o,moves"):
    return [header, *(f"{number},al,bo,{game}" for number, game in enumerate(FOUR_GAMES, 1))]


@pytest.mark.parametrize(
    "name",
    [
        *("starter_column.csv", "pairs_without_brackets.csv", "digits.csv", "interleaved.csv"),
        *("move_number.json", "count_and_log.csv", "total_row.csv", "signed_players.csv"),
        *("square_from_zero.json", "nested_names.json"),
    ],
)
def test_the_four_games(name):
    result = log(name)
    assert (result.status, games_in(result)) == (0, FOUR_GAMES)
    ((options, example),) = advice_in(result.said)
    assert "which gives 'XOXOX.X.O' (won by X)" in example
    assert columns(log(name, *options), "position") == columns(result, "position")


def test_a_column_says_who_started():
    assert columns(log("starter_column.csv", "--by", "game"), "winner") == ["X", "O", "-", "X"]
    assert "random 3 2 0 1" in columns(log("starter_column.csv", "--by", "agent"), *RESULTS)


def test_the_starter_may_be_named_by_its_agent():
    result = grade("x,o,first,moves\nal,bo,bo,4 0 8\nal,bo,al,4 0\n")
    assert columns(result, "agent") == ["bo", "al", "bo", "al", "bo"]


def test_one_is_x_and_minus_one_is_o():
    assert columns(log("signed_players.csv", "--by", "game"), "winner") == ["X", "X", "-", "O"]


@pytest.mark.parametrize("name", ["nested_names.json", "interleaved.csv"])
def test_agents(name):
    found = columns(log(name, "--by", "agent"), *RESULTS)
    assert found == ["greedy 3 1 1 1", "random 3 2 0 1", "deep 2 0 1 1"]


@pytest.mark.parametrize("name", ["results_only.csv", "one_hot.csv", "episode.json"])
def test_no_option_is_advised_where_none_gives_the_games(name):
    result = log(name)
    assert (result.status, result.out, advice_in(result.said)) == (2, "", [])
    assert "The file has columns" in result.said


def test_a_rejected_try_is_illegal_even_on_an_empty_cell():
    found = columns(log("rejected_try.json"), "agent", "played", "grade")
    assert found.pop(1) == "large 1 illegal"
    assert [each.split()[1] for each in found] == ["4", "0", "8", "2", "1"]
    assert not any(each.endswith(("mistake", "illegal")) for each in found)


@pytest.mark.parametrize("step", [1, -1])
def test_files_with_the_same_columns_have_one_layout(step):
    assert log("folder_2.json").status == 2
    result = grade(None, *[LOGS / "folder_1.json", LOGS / "folder_2.json"][::step])
    assert games_in(result) == ["4 0 8", "4 1"][::step]


def test_one_sides_moves_are_graded_on_their_own_boards():
    cells = [line.split(",") for line in (LOGS / "one_side.csv").read_text().split()[1:]]
    named = "--moves-column", "action", "--indexes"
    found = columns(log("one_side.csv", *named), "player", "position", "played")
    assert found == [f"X {state} {action}" for _, _, state, action, _ in cells]
    assert columns(log("one_side.csv", *named, "--by", "agent"), "agent", "games", "moves") == [
        "X 0 16"
    ]


def test_a_board_in_nine_columns():
    result = log("cells_and_move.csv", "--moves-column", "target", "--indexes")
    assert Counter(columns(result, "grade")) == {"best": 6, "mistake": 1}


def test_boards_that_already_show_their_moves():
    given = "--moves-column", "cell_pos", "--marks", "-1,1,0", "--indexes"
    assert log("board_after_move.csv", *given).status == 2
    grades = columns(log("board_after_move.csv", *given, "--board-after"), "grade")
    assert (len(grades), grades.count("mistake"), grades.count("illegal")) == (14, 2, 0)


def test_an_answer_that_is_no_move_is_illegal():
    result = log("answers.jsonl", "--by", "agent", "--moves-column", "answer", "--indexes")
    assert result.status == 0
    assert columns(result, "agent", "games", "illegal", "mistakes") == [
        "small 0 2 1",
        "large 0 1 0",
    ]


def test_rows_may_come_newest_first():
    text = "\n".join(["game,ply,cell", *move_rows("{id},{ply},{cell}")[::-1]])
    assert games_in(grade(text)) == FOUR_GAMES[::-1]
    text = "\n".join(["game,cell", *move_rows("{id},{cell}")[::-1]])
    assert games_in(answered(text, "--newest-first")) == FOUR_GAMES[::-1]


def test_rows_are_not_read_backwards_because_nobody_played_index_0():
    game = "3 6 1 7 2 8"  # backwards and counted from 1, this is a win for X
    moves = [f"1,{'XO'[ply % 2]},{cell}" for ply, cell in enumerate(game.split())]
    assert games_in(grade("\n".join(["game,side,move", *moves]))) == [game]


@pytest.mark.parametrize(
    ("place", "extra", "said"),
    [
        (5, "Total,,,4", "1 total (- line 6)"),
        (5, ",,,4", "1 total (- line 6)"),
        (5, "Average,,,7.25", "1 total (- line 6)"),
        (1, "(number),(name),(name),(cells)", "1 units row (- line 2)"),
        (0, "Club night", "1 title (- line 1)"),
        (3, "id,x,o,moves", "1 repeated header (- line 4)"),
        (3, ",,,", "1 blank row"),
    ],
)
def test_a_row_that_holds_no_game_is_skipped_and_named(place, extra, said):
    lines = game_rows()
    lines.insert(place, extra)
    result = grade("\n".join(lines))
    assert (result.status, games_in(result)) == (0, FOUR_GAMES)
    assert f"4 games: 4 graded, 0 bad. Skipped {said}." in result.said


def test_a_row_of_dashes_below_the_header_is_no_move():
    lines = ["game,ply,side,agent,move,valid", "-,-,,,-,-", *move_rows("{id},{ply},,,{cell},yes")]
    result = grade("\n".join(lines))
    assert (games_in(result), "Skipped 1 units row" in result.said) == (FOUR_GAMES, True)


def test_a_first_row_that_is_bad_is_not_taken_for_a_title():
    result = grade("\n".join(game_rows("0,al,bo,4 oops")), "--moves-column", "4")
    assert "5 games: 4 graded, 1 bad." in result.said


def test_a_winner_column_that_contradicts_the_replay():
    text = "moves,winner\n" + "".join(f"{game},draw\n" for game in FOUR_GAMES)
    result = grade(text)
    assert (result.status, "'winner' contradict the replay" in result.said) == (2, True)
    result = grade(text, "--winner-column", "winner", "--indexes")
    assert (result.status, games_in(result)) == (0, FOUR_GAMES)
    assert "winner column contradicts the replay in 3 games" in result.said


def test_too_many_games_mixed_at_once(monkeypatch):
    monkeypatch.setattr(grouping, "MAX_OPEN_GAMES", 4)
    mixed = [f"{number},{cell}" for cell in FOUR_GAMES[0].split() for number in range(101, 106)]
    result = grade("\n".join(["game,cell", *mixed]), "--mixed", "--id-column", "game", "--indexes")
    assert (result.status, "over 4 games are mixed at once" in result.said) == (2, True)


def test_moves_are_found_among_many_columns():
    noise = ",".join(["3"] * 200)
    header = ",".join(f"setting_{chr(97 + n % 26) * (1 + n // 26)}" for n in range(200))
    text = "\n".join([f"{header},game,cell", *move_rows(noise + ",{id},{cell}")])
    assert games_in(grade(text)) == FOUR_GAMES


def first_movers(result):
    return "".join(row["player"] for row in result.rows if row["ply"] == "1")


@pytest.mark.parametrize("heading", ["next_player", "opponent"])
def test_a_column_may_name_the_side_that_waits(heading):
    lines = [
        f"{number},{cell},{waiting[ply % 2]}"
        for number, waiting in enumerate(["OX", "XO", "OX", "OX"])
        for ply, cell in enumerate(FOUR_GAMES[number].split())
    ]
    result = grade("\n".join([f"game,move,{heading}", *lines]), "--turn-column", heading)
    assert (games_in(result), first_movers(result)) == (FOUR_GAMES, "XOXX")


@pytest.mark.parametrize(
    ("heading", "cells", "movers"),
    [
        ("x_starts", "True False True False", "XOXO"),
        ("o_first", "1 0 0 1", "OXXO"),
        ("first_player", "1 2 2 1", "XOOX"),
        ("starter", "0 1 1 0", "XOOX"),
    ],
)
def test_who_starts_by_a_column_beside_the_moves(heading, cells, movers):
    lines = map(",".join, zip(cells.split(), FOUR_GAMES, strict=True))
    assert first_movers(grade("\n".join([f"{heading},moves", *lines]))) == movers


def test_winners_that_fit_only_if_o_starts():
    lines = map(",".join, zip(FOUR_GAMES, ["O", "O", "draw", "X"], strict=True))
    text = "\n".join(["moves,winner", *lines])
    assert first_movers(answered(text, "O")) == "OOOO"


@pytest.mark.parametrize("starters", ["O,O,O,O", "O,,,", ",,,O", "X,O,X,O"])
def test_the_starter_is_in_the_earliest_move_that_names_one(starters):
    moves = zip([4, 3, 2, 1], [2, 8, 0, 4], starters.split(","), strict=True)
    lines = [f"1,{ply},{move},{starter}" for ply, move, starter in moves]
    options = "--ply-column", "ply", "--first-column", "first", "--indexes"
    result = grade("\n".join(["game,ply,move,first", *lines]), *options)
    assert columns(result, "player", "played") == ["O 4", "X 0", "O 8", "X 2"]


def test_a_starter_beside_a_list_of_games_is_not_ignored():
    text = json.dumps({"first": "O", "games": [{"moves": game} for game in FOUR_GAMES]})
    assert first_movers(grade(text)) == "OOOO"
    about = {"match": "final", "meta": {"starter": "O", "x": "al", "o": "bo"}}
    result = grade(json.dumps(about | {"games": FOUR_GAMES}), "--by", "game")
    assert columns(result, "id", "x", "winner") == ["1 al O", "2 al O", "3 al -", "4 al X"]


@pytest.mark.parametrize("separator", [" ", ",", ", "])
@pytest.mark.parametrize(("label", "results"), [("Game 7: ", [[]] * 4), ("", ["X", "X", "D", "O"])])
def test_a_line_may_start_with_a_label_or_end_with_the_result(separator, label, results):
    lines = [
        label + separator.join([*game.split(), *result])
        for game, result in zip(FOUR_GAMES, results, strict=True)
    ]
    assert games_in(grade("\n".join(lines))) == FOUR_GAMES


def test_one_game_with_a_label_is_not_a_header():
    assert games_in(grade("Game 1: " + FOUR_GAMES[0])) == FOUR_GAMES[:1]


def test_a_false_result_after_the_moves_is_an_error():
    result = grade("0,3,1,4,2,O", "--moves-column", "1-6", "--indexes", "--first", "X")
    assert (result.status, "do not give the result 'O'" in result.out) == (1, True)


def test_a_first_move_is_not_dropped_with_an_unknown_label():
    lines = [f"Partie {nth}: {game.replace(' ', ',')}" for nth, game in enumerate(FOUR_GAMES)]
    assert grade("\n".join(lines)).status == 2


@pytest.mark.parametrize("headings", ["action,opponent_action", "human_move,ai_move"])
def test_one_side_s_moves_are_not_played_as_the_game(headings):
    lines = [
        f"{number},{own},{reply}"
        for number, game in enumerate(map(str.split, FOUR_GAMES))
        for own, reply in zip(game[::2], [*game[1::2], ""], strict=False)
    ]
    result = grade("\n".join([f"game,{headings}", *lines]))
    assert (result.status, result.out) == (2, "")


@pytest.mark.parametrize("footer", [",,X wins,2", "Games played,,,4"])
def test_a_figure_below_the_games_is_a_total(footer):
    result = grade("\n".join([*game_rows(), "", footer]))
    assert "4 games: 4 graded, 0 bad. Skipped 1 blank row and 1 total (- line 7)." in result.said


@pytest.mark.parametrize(
    ("heading", "good", "bad"), [("valid", "✓", "✗"), ("status", "ok", "retry")]
)
def test_other_flags_for_a_rejected_try(heading, good, bad):
    lines = move_rows("{id},{cell}," + good)
    lines.insert(1, f"1,2,{bad}")
    text = "\n".join([f"game,move,{heading}", *lines])
    result = answered(text, "status") if heading == "status" else grade(text)
    assert columns(result, "played", "grade")[1] == "2 illegal"


def test_a_count_of_earlier_tries_is_no_flag():
    games = [
        {"moves": [{"move": cell, "invalid": ply % 3} for ply, cell in enumerate(game.split())]}
        for game in FOUR_GAMES
    ]
    assert "illegal" not in columns(result := grade(json.dumps(games)), "grade")
    assert games_in(result) == FOUR_GAMES


def test_digits_that_were_saved_as_floats():
    digits = ["".join(str(int(cell) + 1) for cell in game.split()) for game in FOUR_GAMES]
    result = grade("id,moves\n" + "".join(f"{nth},{each}.0\n" for nth, each in enumerate(digits)))
    assert (result.status, games_in(result)) == (0, FOUR_GAMES)
