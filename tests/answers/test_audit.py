"""The audit of a bot."""

import json
import re

import numpy as np
import pytest

import tictactable
from naive import CLASSIC, free
from support import refusal, run
from tictactable import audit, review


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


@pytest.mark.slow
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
