"""A table that a release wrote in format 1 still opens, and gives every answer that it gave."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

from support import BUILD, run

TABLES = Path(__file__).parent / "format-1"
EXPORTS = json.loads((TABLES / "exports.json").read_text("utf-8"))  # a SHA-256 for each game


@pytest.mark.slow
@pytest.mark.parametrize("game", EXPORTS)
def test_a_table_of_format_1_opens_whole(tmp_path, game):
    shutil.copy(TABLES / f"{game}.table", tmp_path)
    exported = run("export", "--game", game, data=tmp_path).stdout
    assert hashlib.sha256(exported.encode()).hexdigest() == EXPORTS[game]
    (tmp_path / f"{game}.table").write_bytes(b"")  # proves that this copy was the one in use
    assert run("export", "--game", game, data=tmp_path).returncode == 2


def test_the_build_script_finds_it_sound():
    assert run("--check", "--game", "3x3", command=BUILD, data=TABLES).returncode == 0
