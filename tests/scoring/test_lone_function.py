"""`tictactable audit` on one function, which can neither disturb the audit nor be proved."""

import json

import pytest

from support import ROOT, invoke, run

pytestmark = pytest.mark.slow

BOTS = ROOT / "tests/cases/bots"
RARELY_WRONG = """
import itertools, tictactable
calls = itertools.count(1)
def choose(board, turn):
    return board.index(".") if next(calls) % 500 == 0 else tictactable.best_move(board, turn=turn)
"""


@pytest.mark.parametrize(
    ("name", "cause"), [("exits", "ended with status 0"), ("cancelled", "raised CancelledError")]
)
def test_a_bot_that_stops_short_is_an_error(name, cause):
    result = run("audit", f"{BOTS / name}.py:choose", "--json")
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize(("name", "printed"), [("child_prints", "hello\n"), ("leaves_thread", "")])
def test_what_a_bot_leaves_running_or_prints_does_not_touch_the_result(name, printed):
    result = run("audit", f"{BOTS / name}.py:choose", "--json")
    assert (result.returncode, json.loads(result.stdout)["unbeatable"]) == (1, False)
    assert result.stderr == printed


def test_only_a_level_is_called_unbeatable(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rare.py").write_text(RARELY_WRONG)
    audit = "audit", "rare.py:choose", "--tries", 1
    _, function, level, *_ = invoke(*audit, "perfect").stdout.splitlines()
    assert ("no loss found" in function, "unbeatable" in level) == (True, True)
    assert "at least 1 try" in function

    alone = invoke(*audit).stdout
    assert ("No loss was found" in alone, "at least 1 try" in alone) == (True, True)
    assert ("unbeatable" in alone, "never loses" in alone) == (False, False)
    assert list(json.loads(invoke(*audit, "--json").stdout)) == list(
        json.loads(invoke("audit", "perfect", "--json").stdout)
    )
