"""`tictactable grade` on logs in many layouts: it gives the true games, or it stops with advice."""

import re

import pytest

from game_logs import graded, is_right, make_log, outcome
from support import advice_in

pytestmark = pytest.mark.slow


def promised_moves(example, options):
    """The sides and the cells, counted from 0, of an example's moves before any names no cell."""
    moves = re.findall(r"([XO])(\d)\b", re.split(r", which| on |\?", example)[0])
    return [(side, str(int(cell) - ("--squares" in options))) for side, cell in moves]


@pytest.mark.parametrize("seed", range(300))
def test_a_log_is_read_rightly_or_refused_with_advice_that_works(seed):
    log = make_log(seed)
    result = graded(log.text)
    if result.status != 2:
        assert is_right(result, log), result.said
        ((options, _),) = advice_in(result.said)  # the layout that it found
        assert is_right(graded(log.text, *options), log), result.said
        return
    assert result.out == ""
    advice = advice_in(result.said)
    assert len(advice) <= 3
    for options, example in advice:
        pasted = graded(log.text, *options)
        assert (pasted.status in (0, 1), example in pasted.said) == (True, True), pasted.said
        played = " ".join(side + cell for game in pasted.games for side, _, cell, _ in game)
        assert " ".join(map("".join, promised_moves(example, options))) in played


def test_long_logs_with_usual_headings_need_no_options():
    logs = [log for log in map(make_log, range(300, 700)) if log.ended >= 20]
    outcomes = [outcome(log) for log in logs if log.style.headings == "usual"]
    assert outcomes.count("right") >= 0.9 * len(outcomes) > 30
