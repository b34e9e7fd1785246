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


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(1643, id="the next boards show a counter's numbers by chance"),
        pytest.param(2328, id="a column that is mostly blank stands beside the final boards"),
        pytest.param(3453, id="counts follow a run of pairs"),
        pytest.param(3768, id="no game is longer than two plies"),
        pytest.param(3986, id="one column of a run holds pairs"),
        pytest.param(4133, id="counts follow a marked move"),
        pytest.param(4417, id="two games are legal without their first moves"),
        pytest.param(4532, id="a pair is the one move of its row"),
        pytest.param(6874, id="flags divide one game's rows as ids would"),
        pytest.param(7594, id="a move, a count and a reward stand side by side"),
        pytest.param(9533, id="X and O start with the same moves"),
        pytest.param(10568, id="the last columns are a count, a reward and a depth"),
        pytest.param(10740, id="a bare pair could be a decimal number"),
        pytest.param(18223, id="the few rejected tries come late"),
        pytest.param(23257, id="the first row of a shuffled game is not the starter's"),
        pytest.param(30741, id="the winners could be ids"),
        pytest.param(33077, id="the last mover's side could be the winner"),
    ],
)
def test_a_log_that_fits_a_wrong_layout_is_not_misread(seed):
    assert outcome(make_log(seed)) != "wrong"
