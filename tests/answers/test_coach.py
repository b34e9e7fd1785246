"""Review, audit and the terminal game."""

import json
import os
import pty
import re
import signal
import subprocess

import numpy as np
import pytest

import tictactable
from naive import CLASSIC, free, other, put
from reasoning import forks, line_in, squares_in
from support import COMMAND, environment, invoke, refusal, run, started
from tictactable import audit, review


@pytest.mark.parametrize(
    ("moves", "best"),
    [
        *(([4, edge], [0, 2, 6, 8]) for edge in (1, 3, 5, 7)),
        *(([0, reply], [4]) for reply in (1, 2, 3, 5, 6, 7, 8)),
        ([0, 4, 8, 2], [1, 3, 5, 7]),
        ([1, 4, 3, 8], [0, 2, 6]),
    ],
)
def test_the_classic_beginners_losses(moves, best):
    *sound, last = review(moves).moves
    assert {move.grade for move in sound} == {"best"}
    assert (last.player, last.grade, list(last.best_moves)) == ("O", "mistake", best)
    assert "fork" in last.explanation


def test_every_move_is_graded_and_every_mistake_truly_explained():
    paths = {"." * 9: []}
    for board, turn in sorted(CLASSIC.in_play(), key=lambda each: -each[0].count(".")):
        for index in free(board):
            after = put(board, index, turn)
            paths[after] = [*paths[board], index]
            move = review(paths[after]).moves[-1]
            best, safe = CLASSIC.best(board, turn), CLASSIC.safe(board, turn)
            assert move.grade == (
                "best" if index in best else "safe" if index in safe else "mistake"
            )
            if move.grade != "mistake":
                continue
            missed, instead = move.explanation.split("; ")
            assert squares_in(instead) == best == list(move.best_moves)
            if CLASSIC.completing(board, turn):
                assert missed.startswith("Misses the win")
                assert line_in(CLASSIC, missed) in CLASSIC.made(put(board, best[0], turn))
            elif CLASSIC.completing(after, other(turn)):
                assert missed.startswith("Fails to block")
                assert "".join(
                    sorted(after[i] for i in line_in(CLASSIC, missed))
                ) == "." + 2 * other(turn)
            elif missed.startswith("Misses a fork"):
                assert CLASSIC.value(board, turn) == (
                    "win",
                    int(re.search(r"\d|$", missed)[0] or 3),
                )
            elif "fork at" in missed:
                assert all(forks(CLASSIC, after, other(turn), i) for i in squares_in(missed))
            else:
                assert CLASSIC.value(after, other(turn)) == (
                    "win",
                    int(re.search(r"\d", missed)[0]),
                )


def test_every_door_gives_the_same_review(client):
    expected = review(np.array([4, 1, 0, 2, 8]), first="O").to_dict()
    assert (expected["status"], expected["winner"]) == ("won", "O")
    assert client.get("/review?moves=4,1,0,2,8&first=o").json == expected
    assert client.get("/review?squares=5,2,1,3,9&first=O").json == expected
    command = invoke("review", "5,2", 1, 3, 9, "--squares", "--first", "O", "--json")
    assert json.loads(command.stdout) == expected
    assert client.get("/review?moves=").json == {"moves": [], "status": "playing", "winner": None}


@pytest.mark.parametrize(
    ("query", "code", "tells"),
    [
        ("moves=4,4", "bad_move", "Move 2: Index 4 is taken"),
        ("moves=9", "bad_move", "0 to 8"),
        ("squares=0", "bad_move", "1 to 9"),
        ("moves=0,3,1,4,2,5", "bad_move", "over"),
        ("moves=4,,1", "bad_parameter", "not a move"),
        ("moves=4&squares=5", "bad_parameter", "either"),
        ("", "bad_parameter", "moves=4,1,0"),
        ("moves=4&level=easy", "bad_parameter", "valid names"),
    ],
)
def test_bad_reviews(client, query, code, tells):
    error = client.get("/review?" + query).json["error"]
    assert (error["code"], tells in error["message"]) == (code, True)


def test_the_table_passes_its_audit_and_danbot_does_not():
    for level in ("perfect", "ruthless", lambda board, turn: set(CLASSIC.safe(board, turn))):
        report = audit(level)
        assert (report.unbeatable, report.X.mistakes, report.O.losing_game) == (True, 0, None)
    report = audit("danbot")
    assert not report
    assert len(report.O.losing_game) == 7
    assert review(report.O.losing_game).winner == "X"


def test_the_counts_of_a_bot_that_may_play_anything():
    report = audit(lambda board, turn: free(board)).to_dict()
    for side, plies in (("X", 6), ("O", 5)):
        faced = [board for board, turn in CLASSIC.in_play() if turn == side]
        assert report[side]["positions"] == len(faced)
        assert report[side]["mistakes"] == sum(CLASSIC.safe(b, side) != free(b) for b in faced)
        assert len(report[side]["losing_game"]) == plies
    assert audit(lambda board, turn: np.int64(board.index("."))).O.mistakes > 0


@pytest.mark.parametrize(
    "choice",
    [(1, 1), True, 4.0, [1, 1], [], None, "4", 9, -1, [np.True_], np.ones(9, int)],
    ids=repr,
)
def test_a_bot_that_returns_no_legal_index(choice):
    with pytest.raises(tictactable.BadMove, match=r"On \.{9} with X to move, the bot returned"):
        audit(lambda board, turn: choice)


def test_the_audit_command(tmp_path):
    (tmp_path / "helper.py").write_text("from tictactable import best_move")
    (tmp_path / "bot.py").write_text(
        "from helper import best_move\n"
        "def good(board, turn): print('thinking'); return best_move(board)\n"
        "def broken(board, turn): return 1 / 0\n"
        "def stubborn(board, turn): return 4\n"
    )
    bot = tmp_path / "bot.py"
    result = run("audit", f"{bot}:good", "--json")
    assert (result.returncode, json.loads(result.stdout)) == (0, audit("perfect").to_dict())
    assert "......... with X to move, the bot raised Zero" in refusal(run("audit", f"{bot}:broken"))
    assert "Index 4 is taken" in refusal(run("audit", f"{bot}:stubborn"))
    assert "no function" in refusal(run("audit", f"{bot}:absent"))
    assert "FILE.py:FUNCTION" in refusal(run("audit", bot))
    beaten = run("audit", "danbot")
    assert beaten.returncode == 1
    assert re.search(r"4\. O .* mistake .* the losing move", beaten.stdout)


def test_a_game_asks_again_after_bad_input_and_ends_with_the_review():
    result = invoke("play", typed=b"\n0\nfive\n\xff\n1\n5\n2\nh\n4\n")
    assert result.stdout.count("from 1 to 9") == 4
    assert "Square 5 is taken" in result.stdout
    assert "Play 7. Blocks O's diagonal from the top right." in result.stdout
    assert re.search(r"O won\.\n.*5\. X square 4 +mistake", result.stdout, re.S)
    assert (result.exit_code, "\x1b" in result.stdout) == (0, False)


def test_playing_as_o_and_as_two_people():
    assert "X plays 5" in invoke("play", "--human", "o", typed="q\n").stdout
    result = invoke("play", "--human", "both", "--first", "O", typed="1\n4\n2\n5\n3\n")
    assert ("O won." in result.stdout, " plays " in result.stdout) == (True, False)


@pytest.mark.parametrize("how", ["ctrl-c", "end of input"])
def test_leaving_a_game_is_quiet(how):
    with started("play", stdin=subprocess.PIPE) as game:
        while game.stdout.read(1) != ":":
            assert game.poll() is None
        if how == "ctrl-c":
            game.send_signal(signal.SIGINT)
        assert (game.communicate(timeout=30)[1], game.returncode) == ("", 0)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal_honours_no_color(no_color):
    terminal, screen = pty.openpty()
    subprocess.run(
        [*COMMAND, "move", "XX..O...."], stdout=screen, env=environment(NO_COLOR=no_color)
    )
    assert (b"\x1b[" in os.read(terminal, 4096)) == (not no_color)
    os.close(terminal)
    os.close(screen)
