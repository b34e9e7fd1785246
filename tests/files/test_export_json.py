"""The table as plain JSON, against the independent solvers."""

import gzip
import json
import random
import shutil

import numpy as np
import pytest

from endless import Endless
from naive import CLASSIC, Naive
from support import BUILD, ROOT, invoke, run
from tictactable._cli.build_command import script
from tictactable._table import folders

COMMITTED = ROOT / "data/3x3.json"


def exported(game):
    return json.loads(invoke("export", "--format", "json", "--game", game).stdout)


def naive_entry(naive, board, turn):
    outcome, plies = naive.value(board, turn)
    lists = {"best_moves": naive.best(board, turn), "safe_moves": naive.safe(board, turn)}
    return {"move": naive.table_move(board, turn), "outcome": outcome, "plies": plies, **lists}


def naive_table(naive):
    positions = naive.in_play("X") + naive.in_play("O")
    return {f"{board} {turn}": naive_entry(naive, board, turn) for board, turn in positions}


def test_all_9040_entries_are_those_of_minimax():
    pairs = json.loads(COMMITTED.read_text("ascii"), object_pairs_hook=list)
    assert len(pairs) == 9040
    assert {key: dict(entry) for key, entry in pairs} == naive_table(CLASSIC)


def test_export_writes_the_committed_file(tmp_path):
    invoke("export", "--output", tmp_path / "table.json")
    assert (tmp_path / "table.json").read_bytes() == COMMITTED.read_bytes()


@pytest.mark.slow
def test_a_file_named_after_misere_gets_that_game(tmp_path):
    invoke("export", "--output", path := tmp_path / "3x3-misere.json")
    assert json.loads(path.read_text("ascii")) == naive_table(Naive(misere=True))


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "csv.gz", "parquet", "npz"])
def test_the_name_of_a_game_means_that_game_in_every_format(tmp_path, suffix):
    def rows(name, *options):
        path = tmp_path / name
        assert invoke("export", "--output", path, *options).exit_code == 0
        if suffix == "npz":
            with np.load(path) as arrays:
                return {key: arrays[key].tolist() for key in arrays}
        return gzip.decompress(path.read_bytes()) if suffix == "csv.gz" else path.read_bytes()

    named = rows(f"3x3-misere.{suffix}")
    assert named == rows(f"any.{suffix}", "--game", "3x3-misere") != rows(f"any.{suffix}")
    clash = invoke("export", "--output", tmp_path / f"3x3-misere.{suffix}", "--game", "3x3")
    assert (clash.exit_code, "is a name for 3x3-misere" in clash.stderr) == (2, True)


@pytest.mark.slow
def test_the_largest_board_on_a_sample_of_late_positions(built):
    built("3x4")
    table, naive = exported("3x4"), Naive(3, 4)
    late = [key for key in table if key.count(".") <= 5]
    for key in random.Random(0).sample(late, 200):
        assert table[key] == naive_entry(naive, *key.split())


@pytest.mark.slow
def test_a_game_with_slides_has_each_position_once_with_actions():
    game, table = Endless("3x3-sliding"), exported("3x3-sliding")
    states = {*game.in_play, *(state.with_sides_swapped() for state in game.in_play)}
    assert set(table) == {f"{state.board} {state.turn}" for state in states}
    for state in states:
        entry = table[f"{state.board} {state.turn}"]
        assert (entry["outcome"], entry["plies"]) == game.value(state)
        assert (entry["move"], entry["best_moves"]) == (game.table_move(state), game.best(state))


@pytest.mark.slow
def test_where_marks_vanish_a_key_ends_with_their_order():
    table = exported("3x3-vanishing")
    assert table["......... X "]["plies"] == 13
    assert table["XX.OOX..O X 5,3,0,4,1,8"]["best_moves"] == [2]
    assert table["XX.OOX..O X 0,3,5,4,1,8"]["plies"] > 1  # the mark on 0 goes next


@pytest.mark.parametrize(
    ("options", "advice"),
    [(["--game", "4x4"], "up to 12. Export it as jsonl"), (["--squares"], "Leave out --squares")],
)
def test_what_json_cannot_hold_is_refused(tmp_path, options, advice):
    result = invoke("export", "--output", tmp_path / "table.json", *options)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert advice in result.stderr


def test_the_build_script_writes_it_and_finds_a_wrong_entry(tmp_path):
    assert run("--game", "3x3", command=BUILD, data=tmp_path).returncode == 0
    path = tmp_path / "3x3.json"
    assert path.read_bytes() == COMMITTED.read_bytes()
    path.write_bytes(wrong := COMMITTED.read_bytes().replace(b'"move": 4', b'"move": 5', 1))
    result = run("--check", "--game", "3x3", command=BUILD, data=tmp_path)
    assert (result.returncode, path.read_bytes()) == (1, wrong)
    assert "3x3.json differs from a fresh build" in result.stderr


def test_a_checkout_without_it_fails_the_check(monkeypatch, tmp_path, capsys):
    shutil.copy(ROOT / "data/3x3.table", tmp_path)
    monkeypatch.delenv("TICTACTABLE_DATA")
    monkeypatch.setattr(folders, "CHECKOUT_DATA", tmp_path)
    with pytest.raises(SystemExit, match="1"):
        script(["--check", "--game", "3x3"])
    assert "3x3.json is missing" in capsys.readouterr().err
