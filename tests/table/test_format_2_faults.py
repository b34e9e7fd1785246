"""A table of format 2 that is damaged gives the old answers or `bad_table`, and no wrong move."""

import gc
import os
import shutil
import weakref

import pytest

import tictactable
from large_games import GAME, RELEASED, use_released
from support import flipped, refusal, run
from tictactable._games import read_game
from tictactable._table import format2, lookup
from tictactable._table.build import ScoreBuild

GOOD = (RELEASED / f"{GAME}.table").read_bytes()
OPENINGS = [("." * index + "X").ljust(25, ".") for index in range(25)]


@pytest.fixture
def table(tmp_path, monkeypatch):
    return use_released(GAME, tmp_path, monkeypatch)


def one_by_one(boards=OPENINGS):
    return [tictactable.analyze(board, game=GAME).moves for board in boards]


def all_at_once(boards=OPENINGS):
    return tictactable.targets(boards, game=GAME)["plies"].tolist()


@pytest.mark.slow
def test_a_change_to_any_byte_is_noticed(table):
    def read_whole():
        opened = lookup.open_table(table, read_game(GAME))
        for block in range(opened.blocks):
            opened.check_block(block)

    read_whole()
    for offset in range(len(GOOD)):
        table.write_bytes(flipped(GOOD, offset))
        with pytest.raises(tictactable.BadTable):
            read_whole()


@pytest.mark.parametrize(
    ("contents", "fault"),
    [
        (GOOD[:-1], "cut short"),
        (GOOD[:64], "cut short"),
        (GOOD + b"\0", "too long"),
        (flipped(GOOD, 50), "damaged header"),
        (flipped(GOOD, len(GOOD) - 1), "its index does not match"),
        ((RELEASED / "4x4.table").read_bytes(), "holds the game '4x4'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.slow
def test_a_bad_file_stops_a_command_and_the_service_in_one_line(tmp_path, contents, fault):
    (tmp_path / f"{GAME}.table").write_bytes(contents)
    for command in (["move", OPENINGS[0], "--game", GAME], ["serve", "--port", 0]):
        message = refusal(run(*command, data=tmp_path))
        assert fault in message
        assert f"tictactable build {GAME}" in message


@pytest.mark.parametrize("ask", [one_by_one, all_at_once])
@pytest.mark.parametrize("has_pread", [True, False], ids=["POSIX", "Windows"])
@pytest.mark.parametrize(
    "contents",
    [b"", GOOD[:64].ljust(len(GOOD), b"\0"), GOOD[:64] + GOOD[65:] + b"\0"],
    ids=["emptied", "zeroed", "shifted"],
)
def test_a_file_that_is_overwritten_in_use(table, monkeypatch, ask, has_pread, contents):
    if not has_pread:
        monkeypatch.delattr("os.pread")
    expected = ask()
    lookup._open.clear()
    start, times = ask(["." * 25]), table.stat()
    table.write_bytes(contents)
    os.utime(table, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert ask(["." * 25]) == start  # from blocks that were read before
    with pytest.raises(tictactable.BadTable, match=f"tictactable build {GAME}"):
        ask()
    table.write_bytes(GOOD)
    assert ask() == expected


def test_a_file_that_is_deleted_in_use_keeps_its_answers(table):
    expected = one_by_one()
    lookup._open.clear()
    lookup.table_for(read_game(GAME))
    table.unlink()
    assert one_by_one() == expected


def test_health_names_a_damaged_block(table, client):
    assert client.get("/health").status_code == 200
    table.write_bytes(flipped(GOOD, 70))
    response = client.get("/health")
    assert (response.status_code, response.json["error"]["code"]) == (503, "bad_table")
    assert "does not match its checksum" in response.json["error"]["message"]


def test_a_table_is_freed_as_soon_as_it_is_dropped(table):
    """`/health` opens each table anew, and the index of a large one takes megabytes."""
    gc.disable()
    try:
        opened = lookup.open_table(table, read_game(GAME))
        opened.continuation(opened.game.start())
        index = weakref.ref(opened.index)
        del opened
        assert index() is None
    finally:
        gc.enable()


def test_format_2_is_refused_for_a_game_whose_rules_it_does_not_follow(tmp_path):
    game, path = read_game("3x4-misere"), tmp_path / "3x4-misere.table"
    with path.open("wb") as file:
        format2.write(file, game, [])
    with pytest.raises(tictactable.BadTable, match="damaged header"):
        lookup.open_table(path, game)


def test_a_check_compares_the_scores(tmp_path):
    game, path = read_game("4x4"), tmp_path / "4x4.table"

    def is_sound():
        return ScoreBuild(game).matches(path, lambda _: None)

    shutil.copy(RELEASED / "4x4.table", path)
    assert is_sound()
    table = lookup.open_table(RELEASED / "4x4.table", game)
    with path.open("wb") as file:  # with good checksums, but without its first block
        data = map(table.index.checked_block, range(table.blocks))
        format2.write(file, game, list(zip(table.index.first_slots, data, strict=True))[1:])
    assert not is_sound()
    path.write_bytes(flipped((RELEASED / "4x4.table").read_bytes(), 70))
    assert not is_sound()
