"""`tictactable grade` on logs in many layouts: it gives the true games, or it stops with advice."""

import pytest

from game_logs import graded, is_right, make_log, outcome
from support import advice_in

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("seed", range(300))
def test_a_log_is_read_rightly_or_stopped_with_advice_that_works(seed):
    assert outcome(make_log(seed)) in ("right", "stopped", "stopped, with the right advice")


def is_plain(log):
    """Whether a log has 20 finished games and listed headings, and keeps every convention."""
    style = log.style
    is_in_order = style.order in ("plain", "mixed") or style.has_ply
    has_final_boards = style.has_board and not style.has_move_rows
    is_listed = style.has_header and not style.odd_share
    return log.ended >= 20 and is_listed and is_in_order and not has_final_boards


def test_long_logs_with_listed_headings_need_no_options():
    logs = list(filter(is_plain, map(make_log, range(300, 1100))))
    assert len(logs) > 40
    for log in logs:
        result = graded(log)
        assert is_right(result, log), result.said
        options, _ = advice_in(result.said)[0]  # the layout that it found
        assert is_right(graded(log, *options), log), result.said
