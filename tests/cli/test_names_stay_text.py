"""No message lets a name give orders to the terminal."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from support import linux_only
from tictactable._cli import main

pytestmark = linux_only  # Windows allows no such names

CODES = "\x1b[2J\x1b]0;title\x07\x9b31m\r"
NAME = f"a{CODES}z"


def on_a_terminal(*arguments):
    """All that a command prints when Click strips no colours, as on a terminal."""
    return CliRunner().invoke(main, arguments, color=True, catch_exceptions=False).output


@pytest.mark.parametrize(
    "command",
    [
        "analyze {}.missing",
        "analyze {}.csv --output {}/missing/out.csv",
        "analyze {}.csv --output out.{}",
        "analyze {}.csv {}.csv",
        "analyze --{}",
        "analyze {}",
        "grade {}.csv --output {}.tsv --report {}.html",
        "grade {}.csv --moves-column missing --output out.csv",
        "export --output {}/missing/o.npz",
        "audit {}.py:missing",
        "audit {}.py:missing perfect",
        "build 3x3",
        "serve --port 0 --access-log {}/missing/log",
        "{}",
    ],
)
def test_a_name_with_escape_codes(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TICTACTABLE_DATA", NAME)
    Path(NAME).mkdir()
    Path(NAME, "notes.txt").touch()
    Path(f"{NAME}.csv").write_text("board,move\nX........,4\n.X.......,0\n")
    Path(f"{NAME}.py").touch()
    shown = on_a_terminal(*[word.replace("{}", NAME) for word in command.split()])
    assert "0;title" in shown
    assert set(shown).isdisjoint("\x1b\x07\x9b\r")


def test_a_board_keeps_its_colours(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    shown = on_a_terminal("audit", "danbot")
    assert ("\x1b[36m" in shown, "\\u001b" in shown) == (True, False)
