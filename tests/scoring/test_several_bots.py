"""`tictactable audit` with several bots, `--score`, `--fail-fast` and `--timeout`."""

import json
import random
import shlex
import sys
from pathlib import Path
from statistics import fmean

import pytest

from naive import CLASSIC, free, other
from support import invoke, is_gone, linux_only, refusal, run, until
from tictactable import BadMove, audit, review

FIRST_FREE = "def choose(board, turn):\n    return board.index('.')\n"
NOISY = """
import os
print("hello")
def choose(board, turn):
    os.write(1, b"4\\n")
    return board.index(".")
"""
VANISHING = """
import random
def choose(board, turn, order):
    assert sorted(order) == [i for i in range(9) if board[i] != "."]
    return random.choice([i for i in range(9) if board[i] == "."])
"""
FAULTY_PROGRAM = """
import sys
for line in sys.stdin:
    print({} if line[0] == "." and line[7:9] == "XO" else line.index("."), flush=True)
"""
BROKEN = {  # each bot's code, and what its row must say
    "asks": ("\nname = input()", "EOFError: EOF when reading a line (asks.py, line 2). Put code"),
    "crashes": ("import os\ndef choose(b, t): os.kill(os.getpid(), 9)", "ended on signal 9"),
    "exits": ("import sys\ndef choose(b, t): sys.exit(3)", "SystemExit: 3 (exits.py, line 2)"),
    "illegal": ("def choose(b, t): return 4", "the bot returned 4. Index 4 is taken"),
    "lacks": ("import no_such", "No module named 'no_such' (lacks.py, line 1)"),
    "misnamed": ("def move(b, t): pass", "has no function 'choose'"),
    "raises": ("import random\ndef choose(b, t):\n  random.choice([])", "(raises.py, line 3)"),
    "syntax": ("def choose(:", "(syntax.py, line 1)"),
    "wordy": ("def choose(b, t): raise Exception('\\x1b😀' * 9999)", "(wordy.py, line 1)"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, code):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(code, "utf-8")


def audited(*arguments):
    result = invoke("audit", *arguments, "--json")
    return result.exit_code, list(map(json.loads, result.stdout.splitlines()))


def first_free(board, turn):
    return board.index(".")


def test_each_broken_bot_gets_its_row_and_the_others_go_on():
    for name, (code, _) in BROKEN.items():
        write(f"{name}.py", code)
    write("z.py", NOISY)
    status, rows = audited("*.py:choose", "nope", "--command", "./none", "--tries", 2)
    *broken, noisy, level, program = rows
    assert status == 2
    for row, (name, (_, said)) in zip(broken, BROKEN.items(), strict=True):
        assert (list(row), row["bot"]) == (["bot", "error"], f"{name}.py:choose")
        assert said in row["error"]
    assert noisy == {"bot": "z.py:choose", **audit(first_free).to_dict()}
    assert level["error"].startswith("bad_parameter: level must be")
    assert "could not be started" in program["error"]


def test_modules_of_one_name_do_not_mix():
    for name, find in [("a", "index"), ("b", "rindex")]:
        write(f"{name}/bot.py", "from helper import choose")
        write(f"{name}/helper.py", FIRST_FREE.replace("index", find))
    write("json.py", "raise SystemExit('A file in the current folder is not a library.')")
    status, rows = audited("*/bot.py:choose", "perfect", "--as", "X", "--tries", 1)
    assert status == 1
    assert [(row["X"]["losing_game"] or [None])[0] for row in rows] == [0, 8, None]


@linux_only
def test_a_bot_that_hangs_is_ended_with_its_children():
    start = "import os, subprocess\nchild = subprocess.Popen(['sleep', '100'])\n"
    start += "print(os.getpid(), child.pid, file=open('pids', 'a'), flush=True)\n"
    write("loads.py", start + "while True: pass")
    write("moves.py", start + "def choose(b, t):\n  print('thinking')\n  return 9 ** 9 ** 9")
    write("works.py", start + FIRST_FREE)
    result = invoke("audit", "*.py:choose", "--timeout", 1, "--fail-fast")
    _, loads, moves, works, *below = result.stdout.splitlines()
    assert "While it was loaded, loads.py:choose gave no reply in 1 s" in loads
    assert "On ......... with X to move, the bot gave no reply in 1 s. Look for an endless" in moves
    assert works.split()[:3] == ["works.py:choose", "can", "lose"]
    assert below[-2:] == ["moves.py:choose: Its last words on standard error:", "thinking"]
    pids = Path("pids").read_text().split()
    assert (result.exit_code, len(pids)) == (2, 6)
    until(lambda: all(map(is_gone, pids)))


def test_one_bot_gives_the_same_output_with_a_timeout_and_a_pattern_gives_a_table():
    write("bot.py", FIRST_FREE)
    alone = run("audit", "bot.py:choose", "--as", "O")
    assert invoke("audit", "bot.py:choose", "--as", "O", "--timeout", 60).stdout == alone.stdout
    assert audited("b*.py:choose", "--fail-fast")[1][0]["bot"] == "bot.py:choose"
    assert "names no Python file" in refusal(run("audit", "c*.py:choose"))


def test_a_function_in_another_process_gets_the_order_and_is_sampled():
    write("bot.py", VANISHING)
    options = "--game", "3x3-vanishing", "--first", "O", "--fail-fast", "--timeout", 60
    status, [row] = audited("bot.py:choose", *options)
    assert (status, row["sampled"], row["X"]["losing_first"]) == (1, True, "O")


def test_the_table_shows_the_shorter_of_the_two_sides_losses():
    write("bot.py", FIRST_FREE)
    found = audit(first_free)
    assert (len(found.X.losing_game), len(found.O.losing_game)) == (6, 5)
    moves = " ".join(map(str, found.O.losing_game))
    assert f"It loses as O when X starts: {moves}." in invoke("audit", "b*.py:choose").stdout


def test_the_status_is_the_highest():
    assert audited("perfect", "ruthless")[0] == 0
    assert audited("easy", "perfect", "--fail-fast")[0] == 1


def plain_score(choose, sides="XO", firsts="X"):
    return fmean(
        fmean(move in CLASSIC.safe(board, turn) for move in choose(board))
        for first in firsts
        for board, turn in CLASSIC.in_play(first)
        if turn in sides and CLASSIC.safe(board, turn) != free(board)
    )


def test_scores_match_the_published_figures():
    assert round(audit(first_free, score=True, fail_fast=True).score, 4) == 0.4143
    assert round(audit("random", score=True, fail_fast=True).score, 4) == 0.4046
    assert audit("perfect", score=True).score == 1
    assert audit("perfect").score is None


@pytest.mark.parametrize(("side", "first"), [("O", "X"), ("O", "O"), ("X", "both")])
def test_a_score_covers_the_chosen_games_and_shares_out_several_moves(side, first):
    found = audit(lambda b, _: free(b)[:2], side=side, first=first, score=True, fail_fast=True)
    expected = plain_score(lambda b: free(b)[:2], side, first.replace("both", "XO"))
    assert found.score == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("fault", [lambda: 4, lambda: {}["X"]], ids=["illegal", "raises"])
def test_a_fault_in_a_position_that_its_own_games_avoid_scores_0(fault):
    """As O it answers the centre with a corner, so its games never begin with an edge there."""

    def is_unseen(board):
        return board[4] == "X" and board.count("O") == 1 and board[1] == "O"

    def bot(board, turn):
        return fault() if is_unseen(board) else CLASSIC.table_move(board, turn)

    found = audit(bot, side="O", score=True, tries=1)
    expected = plain_score(lambda b: [4 if is_unseen(b) else CLASSIC.table_move(b, "O")], "O")
    assert (found.unbeatable, found.score) == (True, pytest.approx(expected, abs=1e-6))
    assert found.illegal > 0
    assert found.first_illegal.startswith("On .O..X..X. with O to move, the bot r")


def test_a_bot_that_fails_in_its_own_games_has_an_error_and_a_score():
    write("bot.py", "def choose(board, turn):\n    return 4")
    expected = plain_score(lambda _: [4])
    status, [row] = audited("b*.py:choose", "--score")
    assert (status, row["score"]) == (2, pytest.approx(expected, abs=1e-6))
    assert "Index 4 is taken" in row["error"]
    assert f"Its score is {expected:.4f}." in run("audit", "bot.py:choose", "--score").stderr


def test_a_program_is_asked_on_after_an_illegal_reply_but_not_after_it_ends():
    commands = []
    for name, fault in [("a.py", "'pass'"), ("b.py", "sys.exit()")]:
        write(name, FAULTY_PROGRAM.format(fault))
        commands += ["--command", shlex.join([sys.executable, "-S", name])]
    _, (illegal, ended) = audited(*commands, "--as", "X", "--score", "--fail-fast")
    expected = plain_score(lambda b: [-1 if b[0] == "." and b[7:] == "XO" else b.index(".")], "X")
    assert illegal["score"] == pytest.approx(expected, abs=1e-6)
    assert "the program ended with status 0" in ended["error"]


def test_a_function_that_exits_is_not_scored():
    with pytest.raises(BadMove, match=r"raised SystemExit \(test_several_bots.py, line \d+\)"):
        audit(lambda b, _: sys.exit() if b[0] == "O" else b.index("."), side="X", score=True)


@pytest.mark.parametrize("game", ["3x3", "3x3-misere", "3x3-sliding"])
@pytest.mark.parametrize("level", ["perfect", "hard", "easy"])
def test_fail_fast_gives_the_same_verdict_with_a_game_that_is_really_lost(game, level):
    for side in "XO":
        full = audit(level, game=game, side=side)
        fast = audit(level, game=game, side=side, fail_fast=True)
        if full.unbeatable:
            assert fast == full
        else:
            assert review(getattr(fast, side).losing_game, game=game).winner == other(side)


@pytest.mark.parametrize(
    ("game", "limit"), [("3x3", 10), pytest.param("4x4", 20, marks=pytest.mark.slow)]
)
def test_fail_fast_asks_a_random_bot_about_few_positions(game, limit, built):
    if game == "4x4":
        built(game)
    chance, asked = random.Random(1), set()

    def bot(board, turn):
        asked.add(board)
        return chance.choice(free(board))

    found = audit(bot, game=game, fail_fast=True)
    assert (found.unbeatable, found.sampled, found.O) == (False, True, None)
    assert found.X.positions == len(asked) < limit
