"""The streams and modules that Windows has, as far as another system can simulate them."""

import errno
import io
import os
import sys

import pytest

from support import ROOT, run
from tictactable._cli import main

NAMES = "x,o,moves\nИван,李,4 0 8\n"
WITHOUT_POSIX = """
import signal, sys, pytest
import playwright.sync_api, psutil  # these support Windows, but here they load their code for POSIX
for name in ("pty", "resource", "termios", "tty", "gunicorn", "granian"):
    sys.modules[name] = None
for name in ("SIGKILL", "SIGHUP", "SIGSTOP", "SIGCONT", "SIGUSR1", "SIGPIPE"):
    delattr(signal, name)
sys.exit(pytest.main(["--collect-only", "--quiet", "-p", "no:cacheprovider"]))
"""


class SeekablePipe(io.FileIO):
    """A pipe that says that it can seek, and ignores every seek."""

    def seekable(self):
        return True

    def seek(self, *_):
        return 0

    def tell(self):
        return 0


class ClosedPipe(io.FileIO):
    def write(self, _):
        raise OSError(errno.EINVAL, "Invalid argument")


def status_of(monkeypatch, *arguments, **streams):
    """Runs a command in this process, on the given standard streams."""
    with monkeypatch.context() as patch:
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, streams.get(name, getattr(sys, name)))
        with pytest.raises(SystemExit) as ending:
            main(list(map(str, arguments)))
    return ending.value.code


@pytest.mark.parametrize("format_name", ["csv", "parquet"])
def test_a_pipe_that_says_it_is_seekable_is_read_whole(tmp_path, monkeypatch, format_name):
    (source := tmp_path / "in.csv").write_text("board,note\n" + "X........,é\n" * 50, "utf-8")
    piped, output = tmp_path / f"piped.{format_name}", tmp_path / "out.csv"
    assert status_of(monkeypatch, "analyze", source, "--output", piped) == 0
    reader, writer = os.pipe()
    with open(writer, "wb") as pipe:
        pipe.write(piped.read_bytes())
    with io.TextIOWrapper(SeekablePipe(reader)) as stdin:
        command = "analyze", "-", "--board-column", "board", "--output", output
        assert status_of(monkeypatch, *command, stdin=stdin) == 0
    assert output.read_text("utf-8-sig").count("X........,é,") == 50


@pytest.mark.parametrize(
    ("command", "status"),
    [(["export"], 0), (["move", "XX..O...."], 0), (["audit", "danbot"], 1)],
    ids=["export", "move", "audit"],
)
def test_a_closed_pipe_that_gives_einval_is_no_error(monkeypatch, capsys, command, status):
    with io.TextIOWrapper(ClosedPipe(os.devnull, "w"), write_through=True) as stdout:
        assert status_of(monkeypatch, *command, stdout=stdout) == status
    assert capsys.readouterr().err == ""


@pytest.mark.slow
def test_redirected_output_in_a_strict_code_page_keeps_every_name(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252:strict")
    (tmp_path / "games.csv").write_text(NAMES, "utf-8")
    result = run("grade", tmp_path / "games.csv", "--by", "game")
    assert (result.returncode, ",Иван,李," in result.stdout) == (0, True)
    assert "\\u674e" in result.stderr

    (tmp_path / "李.py").write_text("def choose(board, turn):\n    return board.index('.')")
    result = run("audit", "李.py:choose", "perfect", "--fail-fast", cwd=tmp_path)
    assert (result.returncode, "\\u674e.py:choose" in result.stdout) == (1, True)


@pytest.mark.slow
def test_every_test_module_loads_without_what_only_posix_has():
    result = run("-c", WITHOUT_POSIX, command=[sys.executable], cwd=ROOT)
    assert result.returncode == 0, result.stdout[-3000:]
