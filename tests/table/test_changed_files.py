"""A table whose file changes while it is in use gives the old answers, or else `bad_table`."""

import os
import shutil
from itertools import count, permutations
from types import SimpleNamespace

import pytest

import tictactable
from support import fetch, flipped, linux_only, serving
from tictactable._table import entry_table, lookup
from traffic import workers_of

pytestmark = [linux_only, pytest.mark.slow]

GAME = "3x5"
LATE_BOARD = "XXOOX/OOXX./....."  # in a block that the others do not need
BOARDS = [
    "".join({x: "X", o: "O"}.get(at, ".") for at in range(15))
    for x, o in permutations(range(15), 2)
]


@pytest.fixture
def table(built, tmp_path, monkeypatch):
    """The path of a copy of a large table, which this process has yet to open."""
    path = shutil.copy(built(GAME), tmp_path / f"{GAME}.table")
    built(f"{GAME}-misere")
    monkeypatch.setenv("TICTACTABLE_DATA", str(tmp_path))
    monkeypatch.setattr(lookup, "_open", {})
    return path


@pytest.fixture(params=["other game", "other game with the old times", "emptied", "zeroed"])
def spoil(request, built):
    """Changes a table's file in place, as `cp` does."""

    def change(path):
        old, times = path.read_bytes(), path.stat()
        if request.param.startswith("other game"):
            shutil.copyfile(built(f"{GAME}-misere"), path)
        else:
            path.write_bytes(b"" if request.param == "emptied" else old[:64].ljust(len(old), b"\0"))
        if request.param.endswith("old times"):
            os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))

    return change


def one_by_one(boards=BOARDS):
    return [tictactable.analyze(board, game=GAME).best_moves for board in boards]


def all_at_once(boards=BOARDS):
    return tictactable.analyze_many(boards, game=GAME)["move"].tolist()


@pytest.mark.parametrize("has_pread", [True, False], ids=["POSIX", "Windows"])
def test_a_table_too_large_to_copy_is_refused_until_it_is_back(
    table, spoil, built, monkeypatch, has_pread
):
    monkeypatch.setattr(entry_table, "_MOST_COPIED", 0)
    if not has_pread:
        monkeypatch.delattr("os.pread")
    before = one_by_one()
    spoil(table)
    with pytest.raises(tictactable.BadTable, match=f"tictactable build {GAME}"):
        one_by_one()
    shutil.copyfile(built(GAME), table)
    assert one_by_one() == before


@pytest.mark.parametrize("ask", [one_by_one, all_at_once])
def test_copied_blocks_give_the_old_answers_and_others_are_refused(table, spoil, ask):
    before = ask()
    spoil(table)
    assert ask() == before
    with pytest.raises(tictactable.BadTable, match=f"tictactable build {GAME}"):
        ask([LATE_BOARD])


@pytest.mark.parametrize("harmless", [os.utime, os.remove], ids=["touched", "deleted"])
def test_a_file_that_keeps_its_contents_keeps_its_answers(table, monkeypatch, harmless):
    monkeypatch.setattr(entry_table, "_MOST_COPIED", 0)
    before = one_by_one(), all_at_once()
    harmless(table)
    assert (one_by_one(), all_at_once()) == before


def test_a_server_outlives_a_file_that_is_overwritten_or_emptied(table, spoil, server_name):
    with serving("--server", server_name, data=table.parent) as server:
        url, workers = f"{server.url}/move?game={GAME}&board=", workers_of(server)
        assert fetch(url + BOARDS[0])[0] == 200
        spoil(table)
        status, body = fetch(url + LATE_BOARD)
        assert (status, body["error"]["code"]) == (503, "bad_table")
        assert workers_of(server) == workers


@pytest.mark.parametrize("game", ["3x4", GAME], ids=["small", "large"])
@pytest.mark.parametrize("offset", [20, 100_000, -1], ids=["header", "slot", "checksum"])
def test_health_names_a_table_that_was_damaged(built, tmp_path, monkeypatch, client, game, offset):
    good = built(game).read_bytes()
    monkeypatch.setenv("TICTACTABLE_DATA", str(tmp_path))
    monkeypatch.setattr("tictactable._web.routes._HEALTH_SECONDS", 60)
    (path := tmp_path / f"{game}.table").write_bytes(good)
    assert client.get("/health").status_code == 200
    path.write_bytes(flipped(good, offset % len(good)))
    response = client.get("/health")
    assert (response.status_code, response.json["error"]["code"]) == (503, "bad_table")
    assert path.name in response.json["error"]["message"]
    path.write_bytes(good)
    assert client.get("/health").status_code == 200


def test_a_check_that_runs_out_of_time_goes_on_at_the_next_call(table, monkeypatch):
    table.write_bytes(flipped(table.read_bytes(), table.stat().st_size - 1))
    monkeypatch.setattr(lookup.time, "monotonic", iter(range(10**6)).__next__)  # a second a look
    lookup.check_tables(seconds=10)

    def keep_checking():
        for _ in range(100):
            lookup.check_tables(seconds=10)

    with pytest.raises(tictactable.BadTable, match="checksum"):
        keep_checking()


def test_health_is_checking_until_it_has_covered_every_table(built, tmp_path, monkeypatch, client):
    good = built(GAME).read_bytes()
    (path := tmp_path / f"{GAME}.table").write_bytes(flipped(good, len(good) // 2))
    monkeypatch.setenv("TICTACTABLE_DATA", str(tmp_path))
    # This clock advances with each block, so one request covers only a few.
    clock = SimpleNamespace(monotonic=count(0, 0.02).__next__)
    monkeypatch.setattr("tictactable._table.lookup.time", clock)

    def statuses():
        while (response := client.get("/health")).json.get("status") == "checking":
            yield response.status_code
        yield response.json.get("status") or response.status_code

    assert list(statuses())[-2:] == [200, 503]
    path.write_bytes(good)
    assert list(statuses())[-2:] == [200, "ok"]
