"""Release 5392b01 still holds. A later release may add to it, and may take nothing away."""

import dataclasses
import json
import pickle
import shutil
from pathlib import Path

import pytest

import tictactable
from release import surface
from support import BUILD, invoke, run

HERE = Path(__file__).parent
RELEASE = json.loads((HERE / "5392b01.json").read_text("utf-8"))


def test_public_names_and_errors():
    assert set(RELEASE["names"]) <= set(tictactable.__all__)
    assert RELEASE["errors"].items() <= surface.errors().items()
    copy = pickle.loads(pickle.dumps(tictactable.BadBoard("Why.")))
    assert copy.args == ("Why.",)
    assert copy.to_dict() == {"error": {"code": "bad_board", "message": "Why."}}


@pytest.mark.parametrize("name", RELEASE["signatures"])
def test_a_released_call_is_still_a_call(name):
    surface.check_signature(name, RELEASE["signatures"][name])


def test_results_are_frozen_dataclasses_with_to_dict():
    for result in (
        tictactable.analyze("X........"),
        tictactable.review([4]),
        tictactable.audit("easy"),
    ):
        assert json.loads(json.dumps(dataclasses.asdict(result))) == result.to_dict()
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(result, dataclasses.fields(result)[0].name, None)


@pytest.mark.parametrize("command", RELEASE["options"])
def test_every_commands_options(command):
    surface.check_options(command, RELEASE["options"][command])


def test_the_build_scripts_options():
    assert run("--check", "--game", "3x3", command=BUILD, data=HERE / "format-1").returncode == 0


def test_routes():
    assert set(RELEASE["routes"]) <= set(surface.routes())


@pytest.mark.parametrize("name", RELEASE["digests"])
def test_every_3x3_answer(name):
    assert surface.digest(surface.QUESTIONS[name]) == RELEASE["digests"][name]


@pytest.mark.parametrize("game", ["3x3", "3x3-misere"])
def test_a_table_of_format_1_opens_whole(tmp_path, game):
    shutil.copy(HERE / "format-1" / f"{game}.table", tmp_path)
    exported = run("export", "--game", game, data=tmp_path).stdout
    assert len(exported.splitlines()) == 1 + 5478
    assert exported == invoke("export", "--game", game).stdout
    (tmp_path / f"{game}.table").write_bytes(b"")  # proves that this copy was the one in use
    assert run("export", "--game", game, data=tmp_path).returncode == 2
