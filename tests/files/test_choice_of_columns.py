"""`tictactable analyze` reads only named or unmistakable columns, and its advice works."""

from functools import partial

import pytest

from naive import CLASSIC
from support import ROOT, advice_in, analyse, endings

BOARDS = sorted(CLASSIC.reachable())[40::131]
IMPOSSIBLE = "XXXX....."


def case(name):
    return (ROOT / "tests" / "cases" / "files" / name).read_text()


def column(result, name):
    return [row[name] for row in result.rows]


def stopped(text, *options):
    result = analyse(text, *options)
    assert (result.status, result.out) == (2, ""), result.said
    return result.said


def advised(text):
    """The options at the end of each way to answer a file's stops."""
    stopped(text)
    ends = endings(partial(analyse, text))
    return [" ".join(options) for options, result in ends if result.status != 2]


def spelled(boards, symbols, between=","):
    spell = dict(zip("XO.", symbols, strict=True))
    return "".join(between.join(spell[cell] for cell in board) + "\n" for board in boards)


def planes(board, sides="XO"):
    return ",".join(str(int(cell == side)) for side in sides for cell in board)


def test_two_columns_of_boards_are_both_named():
    text = case("transitions.csv")
    unlisted = text.replace("state", "before", 1)
    assert advised(unlisted) == ["--board-column before", "--board-column next_state"]
    listed = text.replace("next_state", "board")
    assert advised(listed) == ["--board-column state", "--board-column board"]
    result = analyse(text, "--played-column", "action")
    assert column(result, "grade") == ["best", "mistake", "best", "best"]


def test_one_bad_row_does_not_decide_between_two_columns():
    text = "a,b\n" + "".join(f"{board},{board}\n" for board in BOARDS) + "oops,X........\n"
    assert sorted(advised(text)) == ["--board-column a", "--board-column b"]


def test_a_larger_board_is_told_its_game():
    assert "For a board of that size, pass --game 4x4" in stopped("XO..............\n")


def test_minus_one_for_empty():
    text = case("empty_is_minus_one.csv")
    assert advised(text)[0] == "--marks 1,0,-1"
    result = analyse(text, "--marks", "1,0,-1")
    assert (result.status, result.rows[0]["position"]) == (0, "XO..X...O")


def test_planes_are_one_board_and_a_mask_is_none():
    result = analyse(case("planes.csv"))
    assert (result.status, result.rows[0]["position"]) == (0, "XO..X...O")
    assert analyse(case("planes.csv"), "--board-column", "1-18").out == result.out
    masks = "".join(",".join(line.split(",")[18:]) + "\n" for line in case("planes.csv").split())
    assert advised(masks) == []


@pytest.mark.parametrize(("sides", "is_headed"), [("XO", True), ("OX", True), ("XO", False)])
def test_planes_follow_their_headings(sides, is_headed):
    header = ",".join(f"{side}_{nth}" for side in sides for nth in range(9))
    text = "\n".join([header] * is_headed + [planes(board, sides) for board in BOARDS])
    assert column(analyse(text), "position") == BOARDS


def test_a_cell_in_both_planes_is_a_bad_row():
    text = "\n".join([*map(planes, BOARDS), planes("X........", "XX")])
    assert analyse(text).rows[-1]["error"].startswith("bad_board")


@pytest.mark.parametrize("name", ["counters.csv", "retry_counts.csv"])
def test_counts_are_not_boards(name):
    said = stopped(case(name))
    assert (advice_in(said), "The file has columns" in said) == ([], True)


@pytest.mark.parametrize("name", ["padded.csv", "pairs.txt", "match.json", "tries.csv"])
def test_games_are_sent_to_grade(name):
    said = stopped(case(name))
    assert ("tictactable grade" in said, advice_in(said)) == (True, [])


@pytest.mark.parametrize(
    "text", ["408\n4081\n012\n", "game,position\n1,4\n1,0\n1,8\n2,0\n2,4\n", '{"moves": [4, 0, 8]}']
)
def test_moves_are_not_told_to_restore_zeros(text):
    assert "--restore-zeros" not in stopped(text)


def test_a_run_does_not_reach_into_another_kind_of_heading():
    full = [board for board in CLASSIC.reachable() if board[0] == "X"][::40]
    header = ",".join(row + col for row in "ABC" for col in "123") + ",player\n"
    text = header + spelled([board + "X" for board in full], "XO.")
    assert column(analyse(text, "--turn-column", "none"), "position") == full


@pytest.mark.parametrize(("bad", "status"), [(4, 1), (5, 2)])
def test_nine_rows_in_ten(bad, status):
    boards = BOARDS[: 40 - bad] + ["oops"] * bad
    text = "id,cells\n" + "".join(f"{nth},{board}\n" for nth, board in enumerate(boards))
    assert analyse(text).status == status
    assert analyse("\n".join(boards)).status == status
    assert analyse(text, "--board-column", "2").status == 1


def test_letters_are_boards_even_if_no_game_reaches_them():
    assert column(analyse(f"{IMPOSSIBLE}\nX........\n"), "status") == ["", "playing"]


@pytest.mark.parametrize("heading", ["board", "position", "state", "Game Board"])
def test_a_heading_vouches_for_a_small_file_with_bad_rows(heading):
    result = analyse(f"id,{heading}\n1,{IMPOSSIBLE}\n2,oops\n3,X........\n")
    assert column(result, "status") == ["", "", "playing"]


def test_games_that_either_side_starts_are_found():
    boards = BOARDS + [board.translate(str.maketrans("XO", "OX")) for board in BOARDS]
    turns = ["O" if board.count("X") > board.count("O") else "X" for board in boards]
    text = "b,turn\n" + "".join(f"{b},{turn}\n" for b, turn in zip(boards, turns, strict=True))
    assert column(analyse(text), "position") == boards


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (spelled(BOARDS, "AB.", ""), "--marks A,B,."),
        (spelled(BOARDS, ["red", "blue", "free"]), "--marks red,blue,free"),
        (
            "".join(f"{n};{int(b)}\n" for n, b in enumerate(spelled(BOARDS, "120", "").split())),
            "--restore-zeros",
        ),
    ],
    ids=["letters", "words", "zeros"],
)
def test_other_symbols_are_never_guessed_but_their_option_is_named(text, options):
    assert (advised(text), options.split()[0] in stopped(text)) == ([], True)
    assert column(analyse(text, *options.split()), "position") == BOARDS


def test_turns_as_numbers():
    result = analyse(case("turn_numbers.csv"), "--turn-column", "to_move")
    assert (result.status, column(result, "move")) == (0, ["6", "2", "0", ""])


@pytest.mark.parametrize("o", ["2", "-1"])
def test_a_column_headed_turn_may_hold_numbers(o):
    result = analyse(f"board,turn\nXX.OO....,1\nXX.OO....,{o}\n")
    assert column(result, "move") == ["2", "5"]


def test_numbers_that_disagree_with_the_boards_are_a_stop():
    text = "board,turn\nX........,1\nX...O....,2\n"
    assert advised(text) == ["--turn-column turn", "--moved-column turn", "--turn-column none"]
    result = analyse(text, "--turn-column", "none")
    assert (result.status, column(result, "table_turn")) == (0, ["O", "X"])


def test_a_finished_boards_turn_is_not_read():
    result = analyse("board,turn\nXXXOO....,over\nXX.OO....,over\nX........,O\n.........,X\n")
    assert [bool(error) for error in column(result, "error")] == [False, True, False, False]


@pytest.mark.parametrize(
    ("text", "options", "says"),
    [
        ("XX.OO....\n", [], True),
        ("XX.OO....\n", ["--turn", "X"], False),
        ("XX.OO....\n", ["--first", "X"], False),
        ("X........\nXX.OOOX..\n", [], False),
        ("board,turn\nXX.OO....,X\n", [], False),
        ("board,turn\nXX.OO....,X\nX...O....,\n", [], True),
    ],
)
def test_the_summary_says_when_x_was_given_the_turn(text, options, says):
    assert ("X was taken to move" in analyse(text, *options).said) == says


def test_a_few_rows_of_numbers_with_a_bad_one_must_be_named():
    text = spelled([*BOARDS[:4], IMPOSSIBLE], "120")
    assert "--board-column" in stopped(text)
    assert analyse(text, "--board-column", "1-9").status == 1


@pytest.mark.parametrize("skipped_lines", [0, 1], ids=["header", "no header"])
def test_byte_literals_lose_no_row(skipped_lines):
    result = analyse("\n".join(case("byte_literals.csv").splitlines()[skipped_lines:]))
    assert (result.status, sorted(column(result, "winner"))) == (0, [""] * 2 + ["X"] * 6)


def test_minus_one_may_be_x():
    text, options = (
        case("minus_one_is_x.csv"),
        "--marks -1,1,0 --moved-column who",
    )
    assert options in advised(text)
    result = analyse(text, *options.split())
    assert (result.status, column(result, "position")[:2]) == (0, ["....X....", ".O..X...."])


def test_a_title_that_is_left_out_is_named():
    result = analyse("Endgames of 2026\nid,board\n1,X........\n")
    assert (len(result.rows), "a title on line 1" in result.said) == (1, True)
