"""<tic-tac-toe> when the service is slow, gone or someone else, and when it is given bad input."""

import re

import pytest
from playwright.sync_api import expect

from browsing import run, says, square

pytestmark = pytest.mark.slow

SERVICE = re.compile(r"/(move|analyze)\b")
CAUSES = """<script>
causes = [];
addEventListener("change", (event) => causes.push(event.detail.cause));
</script>"""


@pytest.fixture
def wide(embedded, built):
    """A game that needs the service, two moves in."""
    built("3x4")
    page = embedded(CAUSES + '<tic-tac-toe game="3x4" human="both" moves="0,5"></tic-tac-toe>')
    says(page, "X to move")
    yield page
    page.errors[:] = [error for error in page.errors if "Failed to load resource" not in error]


def test_someone_elses_reply_keeps_the_game_and_try_again_keeps_the_focus(wide):
    replies = [
        (503, '{"message": "Service Unavailable"}'),
        (429, '{"error": "Slow down"}'),
        (429, '{"error": {"code": "rate_limited", "message": "Slow down"}}'),
        (502, "<h1>Bad gateway</h1>"),
        (200, "null"),
    ]
    retry, held = wide.get_by_role("button", name="Try again"), []
    wide.route(SERVICE, lambda route: held.append(route))
    square(wide, 2).click()
    for status, body in replies:
        says(wide, "Waiting for the service")
        expect(wide.get_by_role("group")).to_have_attribute("aria-busy", "true")
        held.pop().fulfill(status=status, body=body, headers={"Access-Control-Allow-Origin": "*"})
        says(wide, "did not answer")
        assert run(wide, "[element.error.code, element.moves]") == ["unreachable", [0, 5]]
        retry.press("Enter")
        expect(retry).to_be_focused()
    says(wide, "Waiting for the service")
    held.pop().continue_()
    says(wide, "X played square 2")
    expect(square(wide, 2)).to_be_focused()
    assert [event["type"] for event in wide.evaluate("events")] == ["move"]
    assert wide.evaluate("causes") == ["set", *["error"] * len(replies), "move"]


def test_a_missing_engine_file_is_named_as_the_cause(embedded, client, tmp_path):
    for name in ("embed.js", "engine.js"):
        (tmp_path / name).write_bytes(client.get("/" + name).data)
    page = embedded('<tic-tac-toe game="3x3-sliding"></tic-tac-toe>', "embed.js")
    says(page, "3x3-sliding needs its engine file from a web server, or else the service")
    page.errors[:] = [error for error in page.errors if "Failed to load resource" not in error]


def test_a_setting_does_not_drop_a_list_that_could_not_be_played_yet(wide):
    wide.route(SERVICE, lambda route: route.abort())
    run(wide, "{ element.first = 'O'; element.moves = [1, 2] }")
    says(wide, "did not answer")
    wide.unroute(SERVICE)
    run(wide, "{ element.level = 'easy'; element.hints = true; element.human = 'O' }")
    run(wide, "element.retry()")
    says(wide, "Your turn, as O")
    assert run(wide, "[element.moves, element.error]") == [[1, 2], None]


def test_another_games_board_goes_at_once(wide):
    held = []
    wide.route("**/engine-*.js", lambda route: held.append(route))
    assert run(wide, "(element.game = '3x3-sliding', element.answer)") is None
    says(wide, "Waiting")
    expect(wide.locator("[part~=cell][part~=empty][aria-disabled=true]")).to_have_count(9)
    held.pop().continue_()
    says(wide, "X to move")


def test_a_list_is_replayed_in_two_requests(wide):
    requests = []
    wide.on("request", lambda request: requests.append(request.url))
    run(wide, "{ element.moves = [0, 1, 2, 3, 8, 9, 10, 11] }")
    says(wide, "O played square 12")
    assert len(requests) == 2
    run(wide, "element.undo()")
    assert run(wide, "element.answer.board") == "XOXO....XOX."


def test_a_bad_list_keeps_the_game_and_retry_goes_on_with_it(embedded):
    page = embedded('<tic-tac-toe moves="0,4"></tic-tac-toe>')
    says(page, "Your turn")
    for bad in ["[4, 4]", "'nonsense'", "{}", "Array(3000).fill(1)"]:
        run(page, f"{{ element.moves = {bad} }}")
        assert run(page, "element.moves") == [0, 4]
        assert run(page, "element.error.code") in ("bad_move", "bad_parameter", "too_large")
        page.get_by_role("button", name="Try again").click()
        says(page, "O played square 5. Your turn")


def test_a_mistyped_level_is_told_at_once_and_mending_it_keeps_the_game(embedded):
    page = embedded('<tic-tac-toe level="hrad" moves="0,4"></tic-tac-toe>')
    says(page, "level must be one of")
    run(page, "{ element.level = 'HARD'; element.human = 'Z' }")
    assert run(page, "element.error.code") == "bad_parameter"
    run(page, "{ element.human = 'X' }")
    assert run(page, "[element.moves, element.error]") == [[0, 4], None]


def test_undo_after_a_failed_move_takes_back_only_that_move(wide):
    wide.route(SERVICE, lambda route: route.abort())
    square(wide, 2).click()
    says(wide, "did not answer")
    wide.get_by_role("button", name="Undo").click()
    says(wide, "X to move")
    assert run(wide, "[element.moves, element.error]") == [[0, 5], None]


def test_an_engine_file_that_hangs_or_fails_is_asked_for_again(wide):
    held = []
    wide.clock.install()
    wide.route(SERVICE, lambda route: route.abort())
    wide.route("**/engine-*", lambda route: held.append(route))
    run(wide, "{ element.game = '3x3-sliding' }")
    says(wide, "Waiting")
    wide.clock.run_for(10_000)
    says(wide, "did not load in time")
    assert run(wide, "element.error.code") == "unreachable"
    wide.get_by_role("button", name="Try again").click()
    says(wide, "Waiting")
    held.pop().abort()
    says(wide, "did not answer")
    wide.get_by_role("button", name="Try again").click()
    says(wide, "Waiting")
    held.pop().continue_()
    says(wide, "X to move")
    held.pop().continue_()


def test_disabled_turns_try_again_off_too(embedded):
    page = embedded('<tic-tac-toe moves="4,4" disabled></tic-tac-toe>')
    expect(page.get_by_role("button", name="Try again")).to_be_disabled()
    run(page, "{ element.disabled = false }")
    expect(page.get_by_role("button", name="Try again")).to_be_enabled()


def test_undo_cancels_the_request_of_a_move_that_is_waiting(wide):
    wide.route(SERVICE, lambda route: None)  # never answered
    square(wide, 2).click()
    says(wide, "Waiting")
    assert run(wide, "element.hasPendingMove")
    with wide.expect_event("requestfailed", timeout=5_000):  # before its own deadline
        wide.get_by_role("button", name="Undo").click()
    state = run(wide, "[element.moves, element.error, element.hasPendingMove]")
    assert state == [[0, 5], None, False]


@pytest.mark.parametrize("width", ["20rem", "24rem", "32rem"])
def test_a_double_click_on_try_again_never_presses_undo(embedded, width):
    page = embedded(f'<tic-tac-toe moves="0,4" style="width: {width}"></tic-tac-toe>')
    says(page, "Your turn")
    run(page, "{ element.moves = {} }")
    page.get_by_role("button", name="Try again").dblclick(position={"x": 15, "y": 2})
    says(page, "Your turn")
    assert run(page, "element.moves") == [0, 4]
