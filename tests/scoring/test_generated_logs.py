"""`tictactable grade` on logs in many layouts: it gives the true games, or it stops with advice."""

import pytest

from game_logs import check_found_line, graded, is_right, make_log, outcome

pytestmark = pytest.mark.slow

NOT_WRONG = ("right", "stopped", "stopped, with the right answer on offer")


@pytest.mark.parametrize("seed", range(120))
def test_a_log_is_read_rightly_or_stopped_with_advice_that_works(seed):
    assert outcome(make_log(seed)) in NOT_WRONG


def is_plain(log):
    """Whether a log has 20 finished games and listed headings, and keeps every convention."""
    style = log.style
    is_in_order = style.order in ("plain", "mixed") or style.has_ply
    has_final_boards = style.has_board and not style.has_move_rows
    is_listed = style.has_header and not style.odd_share
    is_usual = is_in_order and not (has_final_boards or log.counts_two_ways)
    return log.ended >= 20 and is_listed and is_usual


def test_long_logs_with_listed_headings_need_no_options():
    logs = list(filter(is_plain, map(make_log, range(300, 800))))
    assert len(logs) > 25
    for log in logs:
        result = graded(log)
        assert is_right(result, log), result.said
        check_found_line(log, result)


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(107, id="a game's moves could be played on from its final board"),
        pytest.param(1225, id="one JSON object has a board and two pairs"),
        pytest.param(5507, id="most headings are missing"),
        pytest.param(10477, id="every board is empty"),
        pytest.param(11328, id="a reward follows a run"),
        pytest.param(12081, id="rows with boards come newest first"),
    ],
)
def test_a_log_that_fits_a_wrong_layout_is_not_misread(seed):
    assert outcome(make_log(seed)) in NOT_WRONG


@pytest.mark.parametrize("seed", [3100, 4073])
def test_mixed_rows_with_boards_need_no_options(seed):
    assert outcome(make_log(seed)) == "right"
