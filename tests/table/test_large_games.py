"""Boards of 21 to 25 cells: building their tables, and their answers in each interface."""

import re
import shutil
import sys
import tracemalloc
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

import tictactable
from large_games import GAME, check_late_positions, use_released
from support import (
    STOP_SIGNALS,
    columns,
    grade,
    invoke,
    linux_only,
    refusal,
    run,
    started,
    until,
)
from tictactable._games import read_game
from tictactable._table import large_solver, lookup, machine
from tictactable._table.build import ScoreBuild

EMPTY = "." * 25


@pytest.fixture
def table(tmp_path, monkeypatch):
    return use_released(GAME, tmp_path, monkeypatch)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TICTACTABLE_DATA", str(tmp_path))
    monkeypatch.setattr(lookup, "_open", {})
    return tmp_path


@pytest.mark.slow
def test_a_build_states_its_needs_and_its_answers_are_those_of_a_minimax(folder):
    result = run("build", "3x7", data=folder)
    needs = r"Solving 3x7 needs [\d.]+ .B of memory and up to (\d+) MB of disk.\n"
    disk = int(re.fullmatch(needs, result.stderr)[1]) * 10**6
    assert re.match(r"3x7: [\d,]{11} positions, X wins in 7 plies, ", result.stdout)
    contents = (folder / "3x7.table").read_bytes()
    assert (contents[12], len(contents) < disk) == (2, True)
    check_late_positions("3x7", count=10, empty=range(7, 10))


@pytest.mark.parametrize("lacking", ["memory", "disk"])
def test_a_machine_that_is_too_small_is_refused_before_the_start(folder, monkeypatch, lacking):
    memory, disk = (4 * 10**9, 10**12) if lacking == "memory" else (10**11, 10**8)
    monkeypatch.setattr(machine, "available_memory", lambda: memory)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=disk))
    monkeypatch.setattr(large_solver, "solve", None)
    result = invoke("build", "5x5-k4")
    needs, error = result.stderr.splitlines()
    assert (result.exit_code, list(folder.iterdir())) == (2, [])
    assert re.fullmatch(r"Solving 5x5-k4 needs [\d.]+ GB of memory and up to .* of disk.", needs)
    assert {"memory": "4.0 GB is available", "disk": "100,000,000 are free"}[lacking] in error


def test_a_containers_limit_counts(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "_CONTAINER_LIMITS", [limit := tmp_path / "memory.max"])
    limit.write_text("1000000\n")
    assert machine.available_memory() == 10**6
    limit.write_text("max\n")
    assert machine.available_memory() > 10**6


@linux_only
@pytest.mark.slow
def test_a_limit_on_the_process_counts(tmp_path):
    import resource

    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (3 * 10**9, 3 * 10**9))
    result = run("build", "5x5-k4", data=tmp_path, preexec_fn=cap)
    assert (result.returncode, "Close other programs" in result.stderr) == (2, True)


def test_many_cores_are_used_as_far_as_the_memory_allows():
    game = read_game("5x5-k4")
    assert large_solver.threads_for(game, cores=64, memory=10**11) == 64
    threads = large_solver.threads_for(game, cores=64, memory=9 * 10**9)
    assert 2 < threads < 64
    assert large_solver.memory_needed(game, threads) <= 9 * 10**9


@linux_only
@pytest.mark.parametrize("stop", STOP_SIGNALS)
@pytest.mark.slow
def test_a_stopped_build_leaves_the_old_table_and_nothing_else(tmp_path, stop):
    (tmp_path / "3x7-k4.table").write_bytes(b"old")
    with started("build", "3x7-k4", data=tmp_path) as build:
        until(lambda: psutil.Process(build.pid).cpu_times().user > 1.5)  # well into the solving
        build.send_signal(stop)
        output, errors = build.communicate()
        assert (output, len(errors.splitlines())) == ("", 1)
        assert build.returncode in (128 + stop, -stop)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.slow
def test_a_full_disk_leaves_the_old_table(tmp_path):
    (tmp_path / "4x4.table").write_bytes(b"old")
    resource = pytest.importorskip("resource")
    cap = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (1_000, 1_000))
    as_if_large = (
        "from tictactable import _cli, _games\n_games.read_game('4x4').is_large = True\n_cli.main()"
    )
    command = [sys.executable, "-c", as_if_large]
    result = run("build", "4x4", command=command, data=tmp_path, preexec_fn=cap)
    _needs, error = result.stderr.splitlines()
    assert (result.returncode, "4x4.table" in error, "Make room" in error) == (2, True, True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_failure_in_one_of_the_solvers_threads_leaves_the_old_table(tmp_path, monkeypatch):
    def fail(*_):
        raise MemoryError

    (path := tmp_path / "3x4.table").write_bytes(b"old")
    monkeypatch.setattr(large_solver._MoveInRows, "scores", fail)
    with pytest.raises(MemoryError):
        ScoreBuild(read_game("3x4")).write(path, lambda _: None)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_the_progress_adds_up_to_the_whole(tmp_path):
    game, steps = read_game("4x4-k3"), []
    ScoreBuild(game).write(tmp_path / "table", steps.append)
    assert (sum(steps), len(steps) > 10) == (game.slots, True)


@pytest.mark.slow
def test_late_positions_of_25_cells_against_a_minimax(table):
    check_late_positions(GAME, count=10, empty=range(6, 10))


def test_the_routes(table, client):
    answer = client.get(f"/move?game={GAME}&board={EMPTY}").json
    assert (answer["outcome"], answer["plies"], answer["move"]["index"]) == ("win", 5, 12)
    assert client.post("/analyze", json={"boards": [EMPTY], "game": GAME}).json == {
        "results": [answer]
    }
    review = client.get(f"/review?game={GAME}&moves=12,0,24,1,13,2").json
    assert [move["grade"] for move in review["moves"]][-2:] == ["mistake", "best"]
    assert review["winner"] == "O"
    listed = {each["game"]: each["plies"] for each in client.get("/games").json["games"]}
    assert listed[GAME] == 5


def test_a_file_of_games(table):
    result = grade("moves\n12 0 24 1 13 2\n", "--game", GAME, "--indexes")
    assert columns(result, "played", "grade")[-2:] == ["13 mistake", "2 best"]


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"game": GAME, "boards": [EMPTY] * 200}, 200),
        ({"game": GAME, "boards": [EMPTY] * 201}, 413),
        ({"game": GAME, "boards": [{"game": None, "board": EMPTY}] * 201}, 413),
        ({"game": "4x6", "boards": ["." * 24] * 201}, 413),  # which is not built
        ([{"game": GAME, "board": EMPTY}] * 200 + ["." * 9] * 300, 200),
        ([{"game": GAME, "board": EMPTY}] * 200 + [{"game": " 3X7 ", "moves": []}], 413),
        ({"game": GAME, "boards": [EMPTY] * 200 + [{"game": "3x3", "moves": []}]}, 200),
        ([{"game": ["no game"], "board": EMPTY}] * 201, 200),
    ],
)
def test_a_batch_takes_200_large_boards(table, client, body, status):
    response = client.post("/analyze", json=body)
    assert response.status_code == status
    if status == 413:
        assert response.json["error"]["code"] == "too_large"
        assert "at most 200" in response.json["error"]["message"]


@pytest.mark.parametrize(
    "command",
    [
        ["export", "--game", "5x5-k4"],
        ["export", "--game", "3x7", "--format", "json"],
        ["export", "--output", "4x6.npz"],
        ["audit", "hard", "--game", "5x5-k4"],
    ],
)
@pytest.mark.slow
def test_export_and_audit_refuse_without_asking_for_a_table(tmp_path, command):
    assert re.search(r"the limit is \d+ cells", refusal(run(*command, cwd=tmp_path)))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_reading_makes_no_array_of_every_set_of_cells(table):
    tracemalloc.start()
    try:
        tictactable.analyze_many([EMPTY], game=GAME, level="ruthless", details=True, played=[0])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2**25
