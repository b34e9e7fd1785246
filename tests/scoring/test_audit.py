"""The audit of a bot."""

import json
import random
import re
import time
from collections import Counter
from functools import cache

import numpy as np
import pytest

import tictactable
from naive import CLASSIC, free
from support import invoke, refusal, run
from tictactable import audit, review
from tictactable._answers.levels import candidates
from tictactable._answers.question import read_options
from tictactable._audit import audit_search

safe = cache(CLASSIC.safe)


@cache
def danbots(board, turn):
    return candidates(read_options(turn=turn).position(board), "danbot")


def test_the_table_passes_its_audit_and_danbot_does_not():
    for level in ("perfect", "ruthless", lambda board, turn: set(safe(board, turn))):
        report = audit(level)
        assert (report.unbeatable, report.X.mistakes, report.O.losing_game) == (True, 0, None)
    report = audit("danbot")
    assert not report
    assert len(report.O.losing_game) == 7
    assert review(report.O.losing_game).winner == "X"


def test_the_counts_of_a_bot_that_may_play_anything():
    report = audit(lambda board, turn: free(board), tries=1).to_dict()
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


def only_good_when_x_starts(board, turn):
    x_started = board.count("X") - board.count("O") == (turn == "O")
    return safe(board, turn)[0] if x_started else board.index(".")


def test_the_side_and_who_starts():
    assert audit(only_good_when_x_starts).unbeatable
    x, o, both = (audit(only_good_when_x_starts, first=first) for first in ("X", "o", "both"))
    assert (o.unbeatable, o.first, both.unbeatable, both.first) == (False, "O", False, "both")
    assert both.X.positions == x.X.positions + o.X.positions
    assert review(both.X.losing_game, first=both.X.losing_first).winner == "O"
    alone = audit("danbot", side="X")
    assert (alone.unbeatable, alone.O, alone.X) == (True, None, audit("danbot").X)
    assert audit("perfect", first="both").unbeatable


@pytest.mark.slow
def test_a_beatable_bot_that_picks_at_random_is_caught_every_time():
    for seed in range(20):
        pick = random.Random(seed).choice
        report = audit(lambda board, turn, pick=pick: pick(danbots(board, turn)), side="O")
        assert (report.unbeatable, report.sampled) == (False, True)
        assert report.O == audit("danbot", side="O").O


@pytest.mark.slow
def test_one_coin_toss_in_one_position_is_caught_every_time():
    for seed in range(20):
        pick = random.Random(seed).choice

        def bot(board, turn, pick=pick):
            return pick([4, 1]) if board == "X........" else safe(board, turn)[0]

        report = audit(bot, side="O")
        assert (report.sampled, report.O.losing_game[:2]) == (True, (0, 1))


def test_a_move_seen_once_is_followed_and_tries_are_counted():
    asked = Counter()

    def bot(board, turn):
        asked[board] += 1
        return 1 if board == "X........" and asked[board] == 2 else safe(board, turn)[0]

    assert audit(bot, side="O").O.losing_game[:2] == (0, 1)
    assert min(asked.values()) == 100
    for tries, varies in ((1, False), (7, True)):
        asked.clear()
        report = audit(bot, side="O", tries=tries)
        assert (report.sampled, not report, set(asked.values())) == (varies, varies, {tries})


def test_a_slow_reply_is_asked_for_only_twice():
    asked = Counter()

    def bot(board, turn):
        asked[board] += 1
        if "X" not in board:
            time.sleep(0.3)
        return board.index(".")

    audit(bot, side="X")
    assert (asked["........."], max(asked.values())) == (2, 20)


def test_the_same_moves_in_another_order_are_no_chance():
    shuffled = random.Random(0).sample
    assert not audit(lambda b, t: shuffled(danbots(b, t), len(danbots(b, t))), side="X").sampled


def test_too_many_positions_are_refused(monkeypatch):
    monkeypatch.setattr(audit_search, "MAX_QUESTIONS", 3_000)
    with pytest.raises(tictactable.TooLarge, match=r"over 1,000 positions.* lower tries"):
        audit(lambda board, turn: free(board), tries=3)
    monkeypatch.undo()
    faced = audit("random", side="X").X.positions
    monkeypatch.setattr(audit_search, "MAX_POSITIONS", faced)
    assert audit("random", side="X").X.positions == faced
    with pytest.raises(tictactable.TooLarge, match=f"As X on 3x3 .* over {faced:,} positions"):
        audit("random", side="X", first="both")


@pytest.mark.parametrize(
    "option", [{"tries": 0}, {"tries": True}, {"tries": 10_001}, {"side": "both"}, {"first": 1}]
)
def test_bad_options(option):
    with pytest.raises(tictactable.BadParameter, match=f"{next(iter(option))} must be"):
        audit("easy", **option)


def test_the_words_say_what_was_covered_and_never_overstate(tmp_path):
    said = invoke("audit", "perfect").stdout
    assert said.endswith("It is unbeatable as X and as O, in games that X starts.\n")
    assert "Games that O starts were left out" in said
    said = invoke("audit", "perfect", "--as", "O", "--first", "both").stdout
    assert said.endswith("It is unbeatable as O, in games that either side starts.\n")
    assert not re.search("left out|As X", said)
    said = invoke("audit", "danbot", "--first", "O").stdout
    assert re.search(r"As X: .* when O starts:.* 1\. O .* in games that O starts", said, re.S)
    (tmp_path / "bot.py").write_text(
        "import functools, random, tictactable\n"
        "best = functools.cache(tictactable.best_move)\n"
        "def bot(board, turn): return best(board) if 'X' in board else random.choice([0, 4])\n"
    )
    result = invoke("audit", f"{tmp_path / 'bot.py'}:bot", "--as", "X")
    assert result.exit_code == 0
    assert result.stdout.endswith("No loss was found as X, in games that X starts.\n")
    assert not re.search("unbeatable|never", result.stdout)
