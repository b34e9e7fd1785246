"""Release d30716b still holds. A later release may add to it, and may take nothing away."""

import dataclasses
import json
import pickle
from pathlib import Path

import pytest

import surface
import tictactable

RELEASE = json.loads((Path(__file__).parent / "d30716b.json").read_text("utf-8"))


def holds(now, released):
    """Whether some JSON has all that the release's had. Its objects may have gained keys."""
    if isinstance(released, dict):
        return all(key in now and holds(now[key], value) for key, value in released.items())
    if isinstance(released, list):
        return len(now) == len(released) and all(map(holds, now, released))
    return now == released


def test_public_names_and_errors():
    assert set(RELEASE["names"]) <= set(tictactable.__all__)
    assert set(RELEASE["npm"]) <= set(surface.npm_entries())
    assert holds(surface.errors(), RELEASE["errors"])
    copy = pickle.loads(pickle.dumps(tictactable.BadBoard("Why.")))
    assert (copy.code, str(copy)) == ("bad_board", "Why.")


@pytest.mark.parametrize("name", RELEASE["signatures"])
def test_a_released_call_still_means_the_same(name):
    released, now = RELEASE["signatures"][name], surface.signatures()[name]
    positional = [each[:2] for each in released if each[1] != "KEYWORD_ONLY"]
    assert [each[:2] for each in now[: len(positional)]] == positional
    defaults = {parameter: default for parameter, _, default in now}
    for parameter, _, default in released:
        assert default in (defaults.pop(parameter), "required")
    assert "required" not in defaults.values()


def test_results_are_frozen_and_have_their_keys_as_attributes():
    for result in (
        tictactable.analyze("X........"),
        tictactable.review([4]),
        tictactable.grade_reply("X........", "5", base=1),
        tictactable.audit("easy"),
    ):
        for key in result.to_dict():
            assert hasattr(result, key)
            with pytest.raises(dataclasses.FrozenInstanceError):
                setattr(result, key, None)


@pytest.mark.parametrize("command", RELEASE["options"])
def test_a_command_takes_each_released_option_with_each_of_its_choices(command):
    now = surface.options()[command]
    for option, (is_flag, choices) in RELEASE["options"][command].items():
        assert now[option][0] == is_flag
        assert set(choices) <= set(now[option][1])
        assert choices or not now[option][1]


def test_the_responses_of_the_service():
    now = surface.responses()
    for request, released in RELEASE["responses"].items():
        assert holds(now[request], released), request


@pytest.mark.parametrize("command", RELEASE["commands"])
def test_the_status_columns_and_rows_of_a_command(command):
    status, *lines = surface.command_output(command)
    if lines and lines[0].endswith(",random_score"):  # the changelog has this column
        lines = [line.rpartition(",")[0] for line in lines]
    assert [status, *map(surface.without_gains, lines)] == RELEASE["commands"][command]


def test_the_grades_of_replies():
    assert surface.graded_replies() == RELEASE["replies"]


def test_the_arrays_keep_their_names_types_and_values():
    assert holds(surface.array_results(), RELEASE["arrays"])


@pytest.mark.slow
@pytest.mark.parametrize("name", RELEASE["digests"])
def test_every_3x3_answer(name):
    assert surface.digest(surface.QUESTIONS[name]) == RELEASE["digests"][name]


@pytest.mark.slow
@pytest.mark.parametrize("game", RELEASE["play"])
def test_seeded_games_and_their_reviews(game):
    assert surface.play_digest(game) == RELEASE["play"][game]
