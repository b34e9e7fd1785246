"""Building the table, and refusing a file that is not whole."""

import hashlib
import shutil
import sys

import pytest

import tictactable
from support import BUILD, ROOT, flipped, refusal, run
from tictactable._atomic import atomic_write
from tictactable._games import CLASSIC
from tictactable._table.lookup import open_table

GOOD = (ROOT / "data" / "3x3.table").read_bytes()


def test_a_build_gives_the_committed_bytes(tmp_path):
    result = run(command=BUILD, data=tmp_path / "new")
    assert "3x3: 5,478 positions, a draw, 12,160 bytes" in result.stdout
    for name in ("3x3.table", "3x3-misere.table"):
        assert (tmp_path / "new" / name).read_bytes() == (ROOT / "data" / name).read_bytes()


def test_format_1_keeps_opening():
    """When the format moves on, keep a copy of this file in tests/ and open that one here."""
    assert (
        hashlib.sha256(GOOD).hexdigest()
        == "d43ea57eb8c01003382946779d32bb6ad83396ea431c8ff047914c54ae25df01"
    )
    assert open_table(ROOT / "data" / "3x3.table", CLASSIC).move(CLASSIC.start()) == 4


@pytest.mark.parametrize(
    ("contents", "status"),
    [(GOOD, 0), (flipped(GOOD, 99), 1), (GOOD[:-1], 1), (GOOD + b"\0", 1), (None, 1)],
    ids=["same", "altered", "short", "long", "missing"],
)
def test_check_compares_and_writes_nothing(tmp_path, contents, status):
    if contents:
        (tmp_path / "3x3.table").write_bytes(contents)
    assert run("--check", "--game", "3x3", command=BUILD, data=tmp_path).returncode == status
    assert [path.read_bytes() for path in tmp_path.iterdir()] == ([contents] if contents else [])


@pytest.mark.parametrize(
    ("contents", "fault"),
    [
        (b"", "cut short"),
        (GOOD[:30], "cut short"),
        (GOOD[:-1], "cut short"),
        (GOOD + b"\n", "too long"),
        (flipped(GOOD, 5000), "checksum"),
        (flipped(GOOD, 17), "damaged header"),
        (GOOD[:12] + b"\3" + GOOD[13:], "newer"),
        (b"<html>" * 99, "not a table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.slow
def test_a_bad_file_is_one_line_and_no_other_copy_is_tried(tmp_path, contents, fault):
    (tmp_path / "3x3.table").write_bytes(contents)
    for command in (["move", "XX..O...."], ["serve", "--port", 0]):
        message = refusal(run(*command, data=tmp_path))
        assert fault in message
        assert "tictactable build 3x3" in message


@pytest.mark.slow
def test_a_change_to_any_byte_is_noticed(tmp_path):
    path = tmp_path / "3x3.table"
    for offset in range(len(GOOD)):
        path.write_bytes(flipped(GOOD, offset))
        with pytest.raises(tictactable.BadTable):
            open_table(path, CLASSIC)


@pytest.mark.slow
def test_a_checkout_with_no_table_says_how_to_build_it(tmp_path):
    shutil.copytree(ROOT / "service/tictactable", tmp_path / "service/tictactable")
    shutil.copy(ROOT / "build_table.py", tmp_path)
    message = refusal(run("move", "XX..O....", cwd=tmp_path / "service"))
    assert "python build_table.py --game 3x3" in message
    script = ["env", "TICTACTABLE_DATA=", sys.executable, "build_table.py"]
    run("--game", "3x3", command=script, cwd=tmp_path)
    assert "index 2" in run("move", "XX..O....", cwd=tmp_path / "service").stdout


@pytest.mark.parametrize("nameless", [True, False])
def test_an_interrupted_write_leaves_the_old_file(tmp_path, monkeypatch, nameless):
    if not nameless:
        monkeypatch.delattr("os.O_TMPFILE", raising=False)
    path = tmp_path / "file"
    with atomic_write(path) as file:
        file.write(b"old")

    def interrupted():
        with atomic_write(path) as file:
            file.write(b"new")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
