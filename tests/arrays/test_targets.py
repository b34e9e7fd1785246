"""`targets`, planes, levels and seeds on arrays, and `export --format npz`."""

import io
import random
from itertools import product

import numpy as np
import pytest
from click.testing import CliRunner

import tictactable
from naive import CLASSIC, free
from ready_games import each_of
from tictactable import analyze, analyze_many, targets
from tictactable._answers.levels import LEVELS, MAX_SEED, candidates, choose
from tictactable._cli.file_commands import export
from tictactable._games import COMMITTED, read_game

GAMES = [
    pytest.param(game, marks=[pytest.mark.slow] if game.keeps_order else [], id=game.name)
    for game in [*COMMITTED, read_game("3x4")]
]
VALUES = {"win": 1, "draw": 0, "loss": -1}


def some_positions(game, games=60):
    chance, found = random.Random(1), []
    for nth in range(games):
        found.append(game.start("XO"[nth % 2]))
        for _ in range(25):
            if game.ending(found[-1]).status == "playing":
                found.append(game.play(found[-1], chance.choice(game.moves(found[-1]))))
    return found


def question(positions):
    return {
        "boards": np.array([[".XO".index(cell) for cell in p.board] for p in positions]),
        "turn": [p.turn for p in positions],
        "order": [p.order for p in positions],
        "game": positions[0].game.name,
    }


def lists(found):
    return {name: array.tolist() for name, array in found.items()}


def test_every_board_of_3x3_against_the_naive_solver():
    boards = ["".join(cells) for cells in product("XO.", repeat=9)]
    found, turns = targets(boards), dict(CLASSIC.in_play())
    assert found["valid"].sum() == 5_478
    assert not any(array[~found["valid"]].any() for array in found.values())
    masks = zip(*(found[name].tolist() for name in ("legal", "safe", "best")), strict=True)
    for board, three in zip(boards, masks, strict=True):
        expected = [[], [], []]
        if turn := turns.get(board):
            expected = [free(board), CLASSIC.safe(board, turn), CLASSIC.best(board, turn)]
        assert [[at for at in range(9) if mask[at]] for mask in three] == list(map(list, expected))


@pytest.mark.parametrize("game", GAMES, indirect=True)
def test_targets_equal_the_single_answers(game):
    positions = some_positions(game)
    found = targets(**question(positions))
    assert [array.dtype.name for array in found.values()] == [
        *("bool", "int8", "bool", "bool", "bool", "int8", "int8")
    ]
    for row, p in enumerate(positions):
        answer = analyze(p.board, turn=p.turn, order=p.order, game=game.name)
        value = VALUES.get(answer.outcome, {None: 0, p.turn: 1}.get(answer.winner, -1))
        assert (found["valid"][row], found["value"][row]) == (True, value)
        expected = np.zeros((5, game.actions), int)
        for move in answer.moves:
            grades = move.action in answer.safe_moves, move.action in answer.best_moves
            expected[:, move.action] = True, *grades, VALUES[move.outcome], move.plies
        assert [array[row].tolist() for array in list(found.values())[2:]] == expected.tolist()


@pytest.mark.parametrize("game", GAMES, indirect=True)
def test_every_level_plays_the_single_move_with_a_seed_for_each_board(game):
    positions, chance = some_positions(game), random.Random(2)
    if game.name == "3x3":
        positions += game.positions()
    seeds = [chance.choice([0, MAX_SEED, chance.randrange(MAX_SEED)]) for _ in positions]
    asked = question(positions)
    for level in LEVELS if game.name == "3x3" else LEVELS[:-1]:
        moves = [choose(p, level, seed) for p, seed in zip(positions, seeds, strict=True)]
        found = analyze_many(**asked, level=level, seed=np.array(seeds))["move"]
        assert found.tolist() == [-1 if move is None else move for move in moves], level


def test_one_seed_serves_every_part_of_a_long_array():
    boards = np.array([[0] * 9, [1] + [0] * 8, [1, 2] + [0] * 7])
    moves = [analyze(b, marks="1,2,0", level="easy", seed=2**40).move.index for b in boards]
    found = analyze_many(np.tile(boards, (7_000, 1)), level="easy", seed=2**40)
    assert found["move"].tolist() == moves * 7_000


@pytest.mark.parametrize("level", ["medium", "danbot", "random"])
def test_with_no_seed_every_candidate_comes(level):
    position = read_game("3x3").position("....X....", None, None)
    found = analyze_many([position.board] * 2_000, level=level)
    assert sorted(set(found["move"])) == candidates(position, level)


def test_a_missing_seed_is_none_and_a_bad_one_stops_only_its_row():
    seeds = [3, None, -1, 0.5, MAX_SEED + 1, float("inf")]
    for given in (seeds, list(map(str, seeds))):
        found = analyze_many(["........."] * 6, seed=given)
        assert found["move"].tolist()[:2] == [analyze("." * 9, seed=3).move.index, 4]
        assert found["error"].tolist() == [None] * 2 + ["bad_parameter"] * 4


@each_of(map(read_game, ["3x3", "3x3-sliding", "3x4"]))
def test_planes_in_either_layout_and_from_either_side(game):
    positions = some_positions(game)
    asked = question(positions)
    expected = lists(analyze_many(**asked)), lists(targets(**asked))
    cells = asked.pop("boards").reshape(-1, game.rows, game.cols)
    mover = np.array([1 if p.turn == "X" else 2 for p in positions])[:, None, None]
    for (planes, first), axis in product({"XO": 1, "mover": mover}.items(), (1, 3)):
        stack = np.stack([cells == first, cells == 3 - first], axis)
        for given in (stack, stack.astype(np.float32), stack.astype(int).tolist()):
            found = (each(given, planes=planes, **asked) for each in (analyze_many, targets))
            assert tuple(map(lists, found)) == expected
    del asked["turn"]  # the mover's planes need none
    assert lists(targets(stack, planes="mover", **asked)) == expected[1]


def test_bad_planes_are_bad_rows():
    planes = np.zeros((4, 2, 9))
    planes[0, :, 0], planes[1, 0, 0], planes[2, 0, 0] = 1, 0.5, 1
    planes[3, 0, :3] = planes[3, 1, 3:5] = 1  # the mover has won already
    found = analyze_many(planes.reshape(4, 2, 3, 3), planes="mover")
    assert found["error"].tolist() == ["bad_board"] * 2 + ["impossible_board"] * 2


@pytest.mark.parametrize("function", [analyze_many, targets])
@pytest.mark.parametrize(
    ("boards", "more", "tells"),
    [
        (np.zeros((1, 3, 3, 2), bool), {}, "Pass planes"),
        (np.zeros((1, 9)), {"planes": "XO"}, r"\(n, 2, 3, 3\)"),
        ([[0], [0, 1]], {"planes": "XO"}, "differ in shape"),
        ([], {"planes": True}, "XO or mover"),
        ([], {"planes": "XO", "marks": "1,2,0"}, "Leave out marks"),
        ([], {"seed": [1]}, "1 items"),
    ],
)
def test_a_call_that_is_wrong_as_a_whole_raises(function, boards, more, tells):
    with pytest.raises(tictactable.Error, match=tells):
        function(boards, **more)


@pytest.mark.parametrize(
    "name", ["3x3", "3x3-sliding", pytest.param("3x3-vanishing", marks=pytest.mark.slow)]
)
def test_npz_holds_every_position_and_its_targets(name, tmp_path):
    path = tmp_path / "all.npz"
    assert CliRunner().invoke(export, ["--game", name, "--output", str(path)]).exit_code == 0
    with np.load(path) as archive:
        found = dict(archive)
    positions = list(read_game(name).positions())
    boards, turn, order = found.pop("boards"), found.pop("turn"), found.pop("order", None)
    assert ["".join(row) for row in np.array([*".XO"])[boards]] == [p.board for p in positions]
    assert turn.tolist() == [1 if p.turn == "X" else -1 for p in positions]
    assert found["valid"].all()
    np.testing.assert_equal(found, targets(**question(positions)))
    np.testing.assert_equal(found, targets(boards, turn=turn, order=order, game=name))


def test_npz_to_standard_output_and_what_it_refuses(tmp_path):
    written = CliRunner().invoke(export, ["--format", "npz"]).stdout_bytes
    assert np.load(io.BytesIO(written))["best"].shape == (5_478, 9)
    for given in (["--squares"], ["--output", str(tmp_path / "all.npz.gz")]):
        assert CliRunner().invoke(export, ["--format", "npz", *given]).exit_code != 0
    assert not list(tmp_path.iterdir())
