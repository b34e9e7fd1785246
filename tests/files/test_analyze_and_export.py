"""`tictactable analyze` and `export`: choosing columns, bad rows, grades and output."""

import csv
import gzip
import json
import os
import subprocess
from functools import partial

import pytest

from naive import CLASSIC, free
from support import COMMAND, advice_in, analyse, endings, open_terminal, refusal, run, started

GAMES = CLASSIC.reachable()
BOARDS = sorted(GAMES)[7::53]
FINISHED = [board for board in GAMES if CLASSIC.over(board)][::9]
ADDED = "position,canonical,turn,status,winner,outcome,plies,move,best_moves,safe_moves"


def numbered(boards, x, o, between=","):
    spell = {"X": x, "O": o, ".": "0"}
    return "".join(between.join(spell[cell] for cell in board) + "\n" for board in boards)


@pytest.mark.slow
def test_export_equals_the_naive_minimax_and_reads_back(tmp_path):
    exported = [json.loads(line) for line in run("export", "--format", "jsonl").stdout.splitlines()]
    assert sorted(row["position"] for row in exported) == sorted(GAMES)
    for row in exported:
        expected = CLASSIC.answer(row["position"], GAMES[row["position"]])
        expected |= {"position": expected["board"], "move": (expected["move"] or {}).get("index")}
        assert row == {key: expected[key] for key in ADDED.split(",")}

    for name in ("all.csv", "all.jsonl.gz"):
        assert run("export", "--output", tmp_path / name).returncode == 0
        result = analyse((tmp_path / name).read_bytes())
        assert (result.status, len(result.rows)) == (0, 5478)
        for key in ("position", "turn", "outcome", "move"):
            assert [row[key] for row in result.rows] == [row[f"table_{key}"] for row in result.rows]


def test_own_columns_come_first_and_keep_their_names():
    result = analyse("move,table_move,board,\n7,8,XX..O....,9\n")
    assert result.out.splitlines() == [
        "move,table_move,board,column_4," + ADDED.replace(",move", ",table_table_move") + ",error",
        "7,8,XX..O....,9,XX..O....,....O..XX,O,playing,,draw,6,2,2,2,",
    ]


def test_bad_rows_get_their_error_in_place():
    text = 'n,state\n1,XX?.O....\n2,X........\n\n3,XXX......\n4,"X........\n5,....X....\n6\n'
    result = analyse(text)
    assert [(row["n"], row["error"].partition(":")[0]) for row in result.rows] == [
        ("1", "bad_board"),
        ("2", ""),
        ("3", "impossible_board"),
        ("4", "bad_row"),
        ("5", ""),
        ("6", "bad_board"),
    ]
    assert result.status == 1
    assert "6 rows: 2 analysed, 4 bad. Skipped 1 blank row." in result.said
    assert "Bad lines: 2, 5, 6, 8." in result.said


@pytest.mark.parametrize("text", ["XX.O....\nX........\n", "1,oops\n2,X........\n"])
def test_a_bad_first_row_is_not_taken_for_a_header(text):
    result = analyse(text, "--board-column", text.count(",") // 2 + 1)
    assert [bool(row["error"]) for row in result.rows] == [True, False]


def test_a_broken_json_line_spoils_only_itself():
    result = analyse('{"board": "X..\n' + '{"board": "X........"}\n' * 2)
    assert [row["error"][:7] for row in result.rows] == ["bad_row", "", ""]
    assert result.rows[0]["board"] == '{"board": "X..'


def test_a_short_long_or_gappy_row_of_cells_is_not_guessed_at():
    good = "x,b,b,b,o,b,b,b,b\n" * 9
    result = analyse(good + "x,b,b,b,o,b,b,b\nx,b,b,b,o,b,b,b,b,x\nx,o,x,x,o,o,o,x,\n")
    assert [bool(row["error"]) for row in result.rows] == [False] * 9 + [True] * 3
    assert result.rows[10]["column_10"] == "x"


@pytest.mark.slow
def test_late_cells_and_keys_are_not_lost():
    assert (
        "kept"
        in analyse("board\tn\n" + "X........\t1\n" * 20_000 + "X........\t1\tkept").rows[-1][
            "error"
        ]
    )
    text = '{"board": "X........"}\n' * 8_000 + '{"board": "X........", "late": [1]}\n'
    assert '"late": [1]' in analyse(text).rows[-1]["error"]
    last = json.loads(analyse(text, "--format", "jsonl").out.splitlines()[-1])
    assert (last["late"], last["move"], last["error"]) == ([1], 4, None)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("X,,,,O,,,,\n,,,,,,,,\n\n", 2),
        (",,,,,,,,\nX,,,,O,,,,\n", 2),
        ("X   O    \n         \n   \n", 2),
        ("X,.,.,.,O,.,.,.,.\n,,,,,,,,\n", 1),
        ("X...O....\n         \n", 1),
    ],
)
def test_a_blank_row_is_a_board_only_where_blanks_are_empty_cells(text, count):
    result = analyse(text)
    assert (result.status, len(result.rows)) == (0, count)


def test_zero_is_decided_once_for_the_file():
    result = analyse("X000O0000\n" * 9 + "X0X0X0X0X\n")
    assert result.rows[-1]["error"].startswith("impossible_board")


def test_swapped_numbers_stop_it_and_turn_is_not_advised_for_finished_boards():
    text = numbered(FINISHED, "2", "1")
    result = analyse(text)
    assert (result.status, result.out) == (2, "")
    assert "--marks 2,1,0" in result.said
    assert "--turn" not in result.said
    winners = [row["winner"] or None for row in analyse(text, "--marks", "2,1,0").rows]
    assert winners == [CLASSIC.winner(board) for board in FINISHED]


def test_boards_from_the_movers_side_name_each_option_that_fits():
    text = "".join(
        numbered([board], *(("1", "-1") if turn == "X" else ("-1", "1")))
        for board, turn in CLASSIC.in_play()[::37]
    )
    ends = [" ".join(options) for options, _ in endings(partial(analyse, text))]
    assert {"--marks 1,-1,0 --turn X", "--marks -1,1,0"} <= set(ends)
    assert analyse(text, "--turn", "X").status == 0


def test_a_numbered_row_is_never_advised_to_swap_the_starter():
    error = analyse(numbered([*BOARDS, "O........"], "1", "2")).rows[-1]["error"]
    assert "--marks" in error
    assert "first" not in error


def test_a_tie_names_the_option_that_settles_it():
    text = "before,after\nX........,X...O....\n"
    result = analyse(text)
    assert result.status == 2
    assert [options[1] for options, _ in advice_in(result.said)] == ["before", "after"]
    for choice in ("2", "AFTER"):
        assert analyse(text, "--board-column", choice).rows[0]["position"] == "X...O...."
    assert analyse(text.replace("after", "Board")).rows[0]["position"] == "X...O...."
    assert "names no column" in analyse(text, "--board-column", "later").said


def test_columns_of_a_larger_game_are_not_read_in_part():
    boards = ["XO.X..O..X..O...", "X...O...X...O...", "..XXOO..X..O....", "XOXO........XO.."]
    result = analyse("".join(",".join(board) + "\n" for board in boards * 3))
    assert (result.status, "--game 4x4" in result.said) == (2, True)


def test_the_turn_column():
    text = "board,turn\nXX.OO....,O\nXX.OO....,x\nXX.OO....,\nXX.OO....,Z\n"
    assert [row["move"] for row in analyse(text).rows] == ["5", "2", "2", ""]
    counted = analyse("board,turn\nXX.OO....,5\n")
    assert (counted.rows[0]["move"], "not read: column 'turn'" in counted.said) == ("2", True)
    assert analyse("b,who\n110220000,2\n", "--turn-column", "who").rows[0]["move"] == "5"


def test_dropped_zeros_are_reported_and_restored_only_on_request():
    text = "id,state\n" + "".join(
        f"{n},{int(row)}\n" for n, row in enumerate(numbered(BOARDS, "1", "2", "").split())
    )
    result = analyse(text)
    assert (result.status, "--restore-zeros" in result.said) == (1, True)
    assert [row["position"] for row in result.rows] == [b * (b[0] != ".") for b in BOARDS]
    assert [row["position"] for row in analyse(text, "--restore-zeros").rows] == BOARDS


@pytest.mark.parametrize("base", [0, 1])
@pytest.mark.slow
def test_grades(base):
    plays = [(board, turn, i) for board, turn in CLASSIC.in_play()[::7] for i in free(board)]
    text = "".join(f"{board} {i + base}.0\n" for board, _, i in plays)
    result = analyse(text, "--played-column", "2", *["--squares"] * base)
    expected = [
        "best" if i in CLASSIC.best(b, t) else "safe" if i in CLASSIC.safe(b, t) else "mistake"
        for b, t, i in plays
    ]
    assert [row["grade"] for row in result.rows] == expected
    assert [int(r["move"]) - base for r in result.rows] == [
        CLASSIC.table_move(*p[:2]) for p in plays
    ]
    assert f"{expected.count('safe'):,} safe" in result.said
    assert "--squares" in analyse(text, "--played-column", "2", *["--squares"] * (1 - base)).said


def test_formulas_stay_text_while_numbers_and_boards_stay_as_they_were():
    risky = ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\tx", "-X|O!A1"]
    plain = ["-1", "-1.5e3", "+7", "-", "-X--O----", "-1,0,0,0,1,0,0,0,0", 'a"b', "a=b"]
    text = json.dumps([{"board": "----X----", "=h": cell} for cell in risky + plain])
    result = analyse(text)
    assert [row["'=h"] for row in result.rows] == ["'" + cell for cell in risky] + plain
    assert result.rows[0]["board"] == "----X----"


def test_json_lines_output_keeps_types():
    row = json.loads(analyse('[{"n": 1, "board": "XX..O...."}]', "--format", "jsonl").out)
    assert (row["n"], row["best_moves"], row["winner"]) == (1, [2], None)
    row = json.loads(analyse("a,a,board\n1,2,XX..O....\n", "--format", "jsonl").out)
    assert (row["a"], row["a_"]) == ("1", "2")


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "boards.csv"
    path.write_text("board\n" + "XX..O....\n" * 50_000)
    return path


@pytest.mark.slow
def test_output_takes_its_format_from_the_name(source):
    target = source.with_name("out.tsv.gz")
    assert run("analyze", source, "--output", target).stdout == ""
    with gzip.open(target, "rt") as file:
        assert next(csv.DictReader(file, delimiter="\t"))["move"] == "2"
    assert "--format" in refusal(run("analyze", source, "--output", source.with_name("out.xlsx")))


@pytest.mark.slow
def test_output_never_destroys_the_input(source):
    before, link = source.read_bytes(), source.with_name("link.csv")
    link.symlink_to(source)
    assert "input" in refusal(run("analyze", source, "--output", link))
    with source.open() as file:
        assert "input" in refusal(run("analyze", "-", "--output", source, stdin=file))
    assert source.read_bytes() == before


@pytest.mark.slow
def test_a_failure_late_in_the_file_leaves_the_old_output(source):
    target = source.with_name("out.csv")
    target.write_text("old")
    source.write_text(source.read_text() * 5 + "X" * 8_200_000)
    assert run("analyze", source, "--output", target).returncode == 2
    assert target.read_text() == "old"


@pytest.mark.slow
def test_a_closed_pipe_ends_it_quietly(source):
    with started("analyze", source) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(30) == 0
        assert [line[:6] for line in process.stderr] == ["Found:", "  --bo", "  The "]


@pytest.mark.slow
def test_progress_shows_on_a_terminal_only(source):
    assert "%" not in run("analyze", source).stderr
    terminal, screen = open_terminal()
    with subprocess.Popen([*COMMAND, "analyze", source], stdout=subprocess.DEVNULL, stderr=screen):
        shown = b""
        while b"50,000 analysed" not in shown:
            shown += os.read(terminal, 4096)
    os.close(terminal)
    os.close(screen)
    assert b"100%" in shown


@pytest.mark.slow
def test_late_keys_that_clash_with_added_ones_keep_their_values():
    text = '{"board": "X........"}\n' * 30_000 + '{"board": "X........", "move": 1, "move_": 2}'
    last = json.loads(analyse(text, "--format", "jsonl").out.splitlines()[-1])
    assert (last["move"], last["move_"], last["move__"]) == (4, 1, 2)


@pytest.mark.slow
@pytest.mark.parametrize("format_name", ["csv", "tsv", "jsonl"])
def test_a_terminal_gets_no_control_characters_from_a_file(tmp_path, format_name):
    note = "\x1b[2J\x9b31m\x07"
    (source := tmp_path / "in.csv").write_text(f"board,a{note}\nX........,{note}\n", "utf-8")
    arguments = ["analyze", source, "--format", format_name, "--encoding", "utf-8"]
    terminal, screen = open_terminal()
    subprocess.run([*COMMAND, *arguments], stdout=screen, stderr=subprocess.DEVNULL, check=True)
    os.close(screen)
    shown = os.read(terminal, 4096).decode()
    os.close(terminal)
    assert shown.count("\\u001b[2J\\u009b31m\\u0007") == 2
    assert "\x9b31m" in run(*arguments).stdout  # a pipe gets the cell as it was


@pytest.mark.slow
@pytest.mark.parametrize("output", [[], ["--output", "-"], ["--output", "/dev/stdout"]])
@pytest.mark.parametrize("format_name", ["npz", "parquet"])
def test_a_terminal_gets_no_binary_file(format_name, output):
    terminal, screen = open_terminal()
    command = [*COMMAND, "export", "--format", format_name, *output]
    result = subprocess.run(command, stdout=screen, stderr=subprocess.PIPE, text=True, timeout=30)
    os.close(screen)
    os.close(terminal)
    assert (result.returncode, "is not text" in result.stderr) == (2, True)
