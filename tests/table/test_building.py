"""Large tables: building them, finding them, and what faults leave behind."""

import os
import re
import shutil
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from support import (
    BUILD,
    COMMAND,
    STOP_SIGNALS,
    fetch,
    flipped,
    invoke,
    is_writing,
    linux_only,
    open_terminal,
    refusal,
    run,
    serving,
    started,
    until,
)  # fmt: skip
from traffic import workers_of

START = "/move?game=4x4&board=" + "." * 16
LATE = "/move?game=4x4&board=XOXO/XOXO/OXOX/X..."


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.slow
def test_both_commands_write_one_table_under_one_name(built, tmp_path):
    run("--game", "3X4-k3", command=BUILD, data=tmp_path)
    assert names(tmp_path) == ["3x4.table"]
    assert (tmp_path / "3x4.table").read_bytes() == built("3x4").read_bytes()


@linux_only
@pytest.mark.slow
def test_build_writes_to_the_users_folder_and_move_finds_it_there(tmp_path):
    command = ["env", "TICTACTABLE_DATA=", f"XDG_DATA_HOME={tmp_path}", *COMMAND]
    move = ("move", "." * 12, "--game", "4x3-k4-misere")
    assert "tictactable build 4x3-k4-misere" in refusal(run(*move, command=command))
    assert run("build", "4x3-k4-misere", command=command).stderr == ""
    assert names(tmp_path / "tictactable") == ["4x3-k4-misere.table"]
    assert run(*move, command=command).returncode == 0
    assert "is the one in use" in run("build", "3x3", command=command).stderr


@pytest.mark.slow
def test_a_running_service_finds_a_table_once_it_is_built(tmp_path):
    url = "/move?game=5x3-k5&board=" + "." * 15
    with serving(data=tmp_path) as server:
        status, body = fetch(server.url + url)
        assert (status, body["error"]["code"], names(tmp_path)) == (404, "no_table", [])
        command = body["error"]["message"].partition("Run: tictactable ")[2].partition(",")[0]
        run(*command.split(), data=tmp_path)
        assert fetch(server.url + url)[1]["outcome"] == "draw"
        assert "5x3-k5" in [each["game"] for each in fetch(server.url + "/games")[1]["games"]]


@pytest.mark.slow
def test_a_damaged_block_is_refused_when_read_and_a_rebuild_mends_it(built, tmp_path):
    good = built("4x4").read_bytes()
    empty_board = 64 + 2 * (10_165_779 - 1)  # the last slot
    (tmp_path / "4x4.table").write_bytes(flipped(good, empty_board))
    assert "checksum" in refusal(run("move", "." * 16, "--game", "4x4", data=tmp_path))
    program = "import tictactable as t; t.analyze_many(['.' * 16], game='4x4')"
    assert "BadTable" in run("-c", program, command=COMMAND[:1], data=tmp_path).stderr
    with serving(data=tmp_path, health=(200, 503)) as server:
        assert fetch(server.url + LATE)[0] == 200
        status, body = fetch(server.url + START)
        assert (status, body["error"]["code"]) == (503, "bad_table")
        assert "tictactable build 4x4" in body["error"]["message"]
        assert "4x4" not in [each["game"] for each in fetch(server.url + "/games")[1]["games"]]
        run("build", "4x4", data=tmp_path)
        assert fetch(server.url + START)[1]["outcome"] == "draw"


@linux_only
@pytest.mark.slow
def test_one_answer_reads_little_of_a_large_table(built):
    def bytes_read():
        return int(Path(f"/proc/{worker}/io").read_text().split()[1])

    size = built("4x4").stat().st_size
    with serving() as server:
        [worker] = workers_of(server)
        before = bytes_read()
        assert fetch(server.url + START)[0] == 200
        assert 0 < bytes_read() - before < size / 4


@pytest.mark.slow
def test_two_builds_at_once_leave_a_whole_table(built, tmp_path):
    with started("build", "4x4", data=tmp_path) as a, started("build", "4x4", data=tmp_path) as b:
        assert (a.wait(), b.wait()) == (0, 0)
    assert names(tmp_path) == ["4x4.table"]
    assert (tmp_path / "4x4.table").read_bytes() == built("4x4").read_bytes()


@linux_only
@pytest.mark.parametrize("stop", STOP_SIGNALS)
@pytest.mark.slow
def test_a_stopped_build_leaves_the_old_table_and_nothing_else(tmp_path, stop):
    (tmp_path / "3x6.table").write_bytes(b"old")
    with started("build", "3x6", data=tmp_path) as build:
        until(lambda: is_writing(build, tmp_path))
        build.send_signal(stop)
        assert build.communicate() == ("", "")
        assert build.returncode in (128 + stop, -stop)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.slow
def test_a_build_that_runs_out_of_room_leaves_the_old_table(tmp_path):
    (tmp_path / "4x4.table").write_bytes(b"old")
    resource = pytest.importorskip("resource")
    cap = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (100_000, 100_000))
    assert "4x4.table" in refusal(run("build", "4x4", data=tmp_path, preexec_fn=cap))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_free_space_is_checked_before_the_start(tmp_path, monkeypatch):
    monkeypatch.setenv("TICTACTABLE_DATA", str(tmp_path))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9))
    result = invoke("build", "4x5")
    assert (result.exit_code, names(tmp_path)) == (2, [])
    assert "needs 1,482,820,662 bytes and 1,000,000,000 are free" in result.stderr


@pytest.mark.slow
def test_a_terminal_sees_progress(tmp_path):
    ours, theirs = open_terminal()
    shown = b""
    with started("build", "3x5", data=tmp_path, stderr=theirs), suppress(OSError):
        os.close(theirs)
        while more := os.read(ours, 1000):
            shown += more
    os.close(ours)
    assert len(set(re.findall(rb"\d+%", shown))) > 10
