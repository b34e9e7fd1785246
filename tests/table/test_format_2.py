"""Format 2 gives the same answers as format 1, over whole small games."""

import random
from functools import cache

import numpy as np
import pytest

import tictactable
from large_games import write_format_2
from support import analyse
from tictactable._answers.levels import LEVELS
from tictactable._arrays.batch_lookup import position_array
from tictactable._games import read_game
from tictactable._table import cell_sets, large_solver, lookup
from tictactable._table.lookup import open_table
from tictactable._table.score_arrays import scores_in

pytestmark = pytest.mark.slow

LARGER = ["4x4", "4x4-k3", "3x5-k4", "5x3-k5"]


@pytest.fixture(scope="module")
def both(built, tmp_path_factory):
    """Gives a game's table in format 1, its table in format 2, and the build of that."""
    folder = tmp_path_factory.mktemp("format-2")

    @cache
    def tables(name):
        game, build = read_game(name), write_format_2(name, folder)
        return open_table(built(name), game), open_table(folder / f"{name}.table", game), build

    return tables


def every_slot(game):
    """Yields the mover's cells and the last player's for every slot, and an empty order."""
    for filled in range(game.cells + 1):
        occupied = cell_sets.of_size(cell_sets.every_set(game.cells), filled)
        _, taken = cell_sets.free_and_taken(game, occupied)
        last = cell_sets.unions(1 << taken)[:, cell_sets.holdings(filled)]
        yield (last ^ occupied[:, None]).ravel(), last.ravel(), np.empty((last.size, 0), np.int8)


@pytest.mark.parametrize("name", ["3x3", "3x4", "4x3-k4"])
def test_every_score_move_and_count_of_traps(both, name):
    old, new, build = both(name)
    positions = list(old.game.reachable([old.game.start()]))
    assert len(positions) == build.positions
    for position in positions:
        assert new.score(position) == old.score(position)
        assert new.move(position) == old.move(position)
        if old.move(position) is not None:
            assert new.moves(position) == old.moves(position)


@pytest.mark.parametrize("name", ["3x3", "4x3", "3x4-k4", *LARGER])
def test_the_same_in_arrays(both, name):
    old, new, _ = both(name)
    step = 211 if name in LARGER else 1  # all their traps would take many minutes
    for group in every_slot(old.game):
        cells = [each[::step] for each in group]
        expected, found = position_array(old, *cells), position_array(new, *cells)
        is_real = expected.is_reachable
        is_playing = is_real & expected.is_playing
        assert np.array_equal(found.is_reachable, is_real)
        assert np.array_equal(found.is_playing, is_playing)
        assert np.array_equal(found.scores[is_real], expected.scores[is_real])
        assert np.array_equal(found.table_moves()[is_playing], expected.table_moves()[is_playing])
        ours, theirs = found.moves(), expected.moves()
        is_legal = theirs.is_legal & is_real
        assert np.array_equal(ours.is_legal, is_legal)
        assert np.array_equal(ours.scores[is_legal], theirs.scores[is_legal])
        assert np.array_equal(ours.traps(is_legal)[is_legal], theirs.traps(is_legal)[is_legal])


@pytest.mark.parametrize("name", LARGER)
def test_every_score_of_a_larger_game_and_the_builds_counts(both, name):
    old, new, build = both(name)
    counts = np.zeros(63, int)
    for mover, last, order in every_slot(old.game):
        expected = position_array(old, mover, last, order)
        scores = expected.scores[is_real := expected.is_reachable]
        assert np.array_equal(scores_in(new, mover[is_real], last[is_real]), scores)
        counts += np.bincount(scores + 31, minlength=63)
    assert build.counts.tolist() == counts.tolist()
    assert build.score == old.score(old.game.start())


@pytest.mark.parametrize(("name", "stored"), [("4x4", 4_964), ("4x4-k3", 243)])
def test_only_the_scores_that_the_rules_do_not_show_are_stored(both, name, stored):
    _, new, _ = both(name)
    assert sum(len(new.index.read_block(block)[0]) for block in range(new.blocks)) == stored


def test_the_size_of_a_chunk_and_the_number_of_threads_change_no_score(both, monkeypatch):
    _, new, build = both("3x5-k4")
    monkeypatch.setattr(large_solver, "_CHUNK", 5_000)
    monkeypatch.setattr("tictactable._table.machine.cores", lambda: 5)
    assert type(build)(new.game).matches(new.file.path, lambda _: None)


def random_games(name, count):
    chance, game = random.Random(1), read_game(name)
    for _ in range(count):
        position, moves = game.start(), []
        for index in chance.sample(range(game.cells), chance.randint(0, game.cells)):
            if game.ending(position).status == "playing":
                position = game.play(position, index)
                moves.append(index)
        yield position.board, moves


def everything_about(name):
    """Yields what each interface says about some games. Nothing here is cached by its board."""
    boards, games = zip(*random_games(name, 300), strict=True)
    boards = [*boards, "XXXXOOOO".ljust(len(boards[0]), "."), "no board"]
    for level in [*(each for each in LEVELS if each != "danbot"), 80]:
        yield [tictactable.analyze(moves=m, game=name, level=level, seed=7) for m in games]
        seeds = [None if level == "perfect" and row % 2 else row for row in range(len(boards))]
        found = tictactable.analyze_many(boards, game=name, level=level, seed=seeds)
        yield {key: values.tolist() for key, values in found.items()}
    played = [row % 17 for row in range(len(boards))]
    for found in (
        tictactable.analyze_many(boards, game=name, played=played, details=True),
        tictactable.analyze_many([], game=name, details=True),
        tictactable.targets(boards, game=name),
    ):
        yield {key: (values.dtype, values.tolist()) for key, values in found.items()}
    yield analyse("\n".join(boards), "--game", name, "--details")


@pytest.mark.parametrize("name", ["4x4", "3x5-k4"])
def test_every_level_and_every_column_is_the_same(both, name, monkeypatch):
    old, new, _ = both(name)
    monkeypatch.setattr(lookup, "_open", {old.game: old})
    expected = list(everything_about(name))
    monkeypatch.setattr(lookup, "_open", {old.game: new})
    for found, wanted in zip(everything_about(name), expected, strict=True):
        assert found == wanted
