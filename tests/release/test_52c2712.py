"""Release 52c2712 still holds. A later release may add to it, and may take nothing away."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest

import tictactable
from release import surface, surface_52c2712
from support import run

HERE = Path(__file__).parent
RELEASE = json.loads((HERE / "52c2712.json").read_text("utf-8"))


def test_public_names_errors_and_routes():
    assert set(RELEASE["names"]) <= set(tictactable.__all__)
    assert RELEASE["errors"].items() <= surface.errors().items()
    assert set(RELEASE["routes"]) <= set(surface.routes())


@pytest.mark.parametrize("name", RELEASE["signatures"])
def test_a_released_call_is_still_a_call(name):
    surface.check_signature(name, RELEASE["signatures"][name])


@pytest.mark.parametrize("command", RELEASE["options"])
def test_every_commands_options(command):
    surface.check_options(command, RELEASE["options"][command])


@pytest.mark.parametrize("command", RELEASE["commands"])
def test_the_columns_and_rows_of_a_command(command):
    assert surface_52c2712.command_output(command) == RELEASE["commands"][command]


def test_the_arrays_keep_their_names_types_and_values():
    assert surface_52c2712.array_results() == RELEASE["arrays"]


@pytest.mark.slow
@pytest.mark.parametrize("game", RELEASE["play"])
def test_seeded_games_and_their_reviews(game):
    assert surface_52c2712.play_digest(game) == RELEASE["play"][game]


@pytest.mark.parametrize("game", RELEASE["exports"])
def test_a_table_of_format_1_opens_whole(tmp_path, game):
    shutil.copy(HERE / "format-1" / f"{game}.table", tmp_path)
    exported = run("export", "--game", game, data=tmp_path).stdout
    assert hashlib.sha256(exported.encode()).hexdigest() == RELEASE["exports"][game]
    (tmp_path / f"{game}.table").write_bytes(b"")  # proves that this copy was the one in use
    assert run("export", "--game", game, data=tmp_path).returncode == 2
