"""Status 0 means that the work was done, whichever stream is closed."""

import os
import subprocess
import sys
from types import SimpleNamespace

import click.core
import pytest

from support import BUILD, COMMAND, environment, linux_only, started
from tictactable._cli import main

pytestmark = pytest.mark.slow


def status(stream, how, *arguments, command=COMMAND, data=None):
    """The exit status, with the stream a pipe that nobody reads, or closed from the start."""
    reader, writer = os.pipe()
    os.close(reader)
    close = (lambda: os.close({"stdout": 1, "stderr": 2}[stream])) if how == "closed" else None
    arguments = [*command, *map(str, arguments)]
    with open(writer) as pipe:
        options = {stream: pipe, "preexec_fn": close, "env": environment(data)}
        return subprocess.run(arguments, timeout=120, **options).returncode


@linux_only
@pytest.mark.parametrize("how", ["unread", "closed"])
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_closed_stream_changes_neither_the_work_nor_the_status(tmp_path, stream, how):
    source, target = tmp_path / "in.csv", tmp_path / "out.csv"
    source.write_text("board\n" + "X........\n" * 20 + "XXX......\n")
    assert status(stream, how, "analyze", source, "--output", target) == 1
    assert len(target.read_text().splitlines()) == 22
    assert status(stream, how, "analyze", tmp_path / "missing.csv") == 2
    assert status(stream, how, "analyze", "--no-such-option") == 2
    assert status(stream, how, "audit", "danbot") == 1
    assert status(stream, how, "--game", "3x3", command=BUILD, data=tmp_path) == 0
    assert status(stream, how, "--check", "--game", "3x4", command=BUILD, data=tmp_path) == 1


@linux_only
def test_an_output_pipe_that_is_closed_early_is_a_failure(tmp_path):
    os.mkfifo(pipe := tmp_path / "rows.csv")
    with started("export", "--output", pipe) as process:
        with pipe.open("rb") as rows:
            rows.readline()
        assert "closed before all was written" in process.communicate(timeout=60)[1]
        assert process.returncode == 2


def test_on_windows_a_board_is_not_a_pattern(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "XO.csv").write_text("board\nX........\n")
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**{**vars(os), "name": "nt"}))
    for arguments, shown in [(["move", "XO*******"], "X to move"), (["analyze", "*.csv"], "draw")]:
        monkeypatch.setattr(sys, "argv", ["tictactable", *arguments])
        with pytest.raises(SystemExit, match="0"):
            main()
        assert shown in capsys.readouterr().out
