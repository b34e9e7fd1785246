"""A bot that starts processes is audited like any other, however Python starts them."""

import json
from pathlib import Path

import pytest

from support import ROOT, invoke, is_gone, linux_only, until
from tictactable import audit

pytestmark = [pytest.mark.slow, linux_only]

BOT = (ROOT / "tests/cases/bots/uses_processes.py").read_text("utf-8")
PREAMBLE = """
import multiprocessing, os
import code  # the file beside the bot, and not the library
multiprocessing.set_start_method("{}", force=True)
print(os.getpid(), file=open(code.PIDS, "a"), flush=True)
os.chdir("/")
"""


def same_moves(board, turn):
    return next(cell for cell in [4, 0, 2, 6, 8, 1, 3, 5, 7] if board[cell] == ".")


@pytest.mark.parametrize(
    ("method", "name"),
    [("forkserver", "uses_processes.py"), ("spawn", "random.py"), ("spawn", "my-bot v1.2.py")],
)
def test_a_bot_with_a_pool_of_processes(tmp_path, monkeypatch, method, name):
    monkeypatch.chdir(tmp_path)
    pids = tmp_path / "pids"
    Path("code.py").write_text(f"PIDS = {str(pids)!r}")
    Path(name).write_text(PREAMBLE.format(method) + BOT)
    result = invoke("audit", f"{name}:choose", "--tries", 1, "--json")
    assert result.stderr == ""
    assert json.loads(result.stdout) == audit(same_moves, tries=1).to_dict()
    assert len(pids.read_text().split()) == 2
    until(lambda: all(map(is_gone, pids.read_text().split())))


def test_a_bot_that_fails_may_still_clean_up(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = "import atexit\natexit.register(open, 'cleaned', 'w')\ndef choose(board, turn): return 4"
    Path("bot.py").write_text(code)
    assert "Index 4 is taken" in invoke("audit", "bot.py:choose").stderr
    assert Path("cleaned").exists()
