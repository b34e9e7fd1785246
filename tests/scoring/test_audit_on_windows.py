"""An audit on Windows, as far as another system can simulate its code page and its `taskkill`."""

import sys
from types import SimpleNamespace

import pytest

from support import invoke, is_gone, linux_only, until
from tictactable._audit import program

PRINTS = "def choose(board, turn):\n    print('❌')\n    raise ValueError('no move')\n"
IGNORES_ITS_INPUT = """
import os, time
print(os.getpid(), flush=True)
time.sleep(20)
open("late", "w")
"""


def test_a_bot_prints_what_the_code_page_lacks(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252:strict")
    (bot := tmp_path / "bot.py").write_text(PRINTS, "utf-8")
    result = invoke("audit", f"{bot}:choose", "--timeout", 60)
    assert "raised ValueError: no move" in result.stderr
    assert result.stderr.endswith("standard error:\n❌\n")


@linux_only
@pytest.mark.parametrize(
    "taskkill", ["exit 1", "exec /bin/sleep 30", None], ids=["fails", "hangs", "is missing"]
)
def test_a_program_is_killed_even_if_taskkill(tmp_path, monkeypatch, taskkill):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    if taskkill:
        (tmp_path / "taskkill").write_text(f"#!/bin/sh\n{taskkill}\n")
        (tmp_path / "taskkill").chmod(0o755)
    with program.run_program([sys.executable, "-S", "-c", IGNORES_ITS_INPUT], 60, False) as bot:
        pid = bot.ask("")
        monkeypatch.setattr(program, "sys", SimpleNamespace(platform="win32"))
        monkeypatch.setattr(program, "_EXIT_SECONDS", 0.01)
        monkeypatch.setattr(program, "_KILL_SECONDS", 0.5)
    until(lambda: is_gone(pid))
    assert not (tmp_path / "late").exists()
