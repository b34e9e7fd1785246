"""Games other than 3x3: their answers against `naive` and the published counts, at every door."""

import itertools
import json
import random
import re
from collections import Counter

import numpy as np
import pytest

import tictactable
from naive import Naive, free, merit, other, put
from reasoning import check_move
from support import analyse, bare, invoke, refusal, run

MISERE = Naive(misere=True)


def late_positions(game, empty, count):
    """Seeded games, played at random but not ended early, as each stands near and at its end."""
    chance, found = random.Random(0), {}
    while len(found) < count:
        board, turn = "." * (game.rows * game.cols), chance.choice("XO")
        while not game.over(board):
            quiet = [i for i in free(board) if not game.made(put(board, i, turn))]
            is_early = board.count(".") > empty
            index = chance.choice(quiet if quiet and is_early else free(board))
            board, turn = put(board, index, turn), other(turn)
            if board.count(".") <= empty:
                found[board, turn] = None
    return list(found)


def check_answers(name, game, positions):
    for board, turn in positions:
        answer = tictactable.analyze(board, turn=turn, game=name)
        assert (answer.game, bare(answer)) == (name, game.answer(board, turn))
        if answer.move:
            check_move(game, board, turn, answer.move)
            any_move = tictactable.analyze(board, turn=turn, game=name, level="random", seed=1).move
            check_move(game, board, turn, any_move)
    boards, turns = zip(*positions, strict=True)
    columns = tictactable.analyze_many(boards, turn=turns, game=name)
    assert columns["winner"].tolist() == list(map(game.winner, boards))
    assert columns["move"].tolist() == [
        -1 if game.over(board) else game.table_move(board, turn) for board, turn in positions
    ]


@pytest.mark.parametrize("first", "XO")
@pytest.mark.slow
def test_all_of_misere(first):
    check_answers("3x3-misere", MISERE, MISERE.reachable(first).items())


def test_misere_is_a_draw_and_only_the_centre_holds_it():
    start = tictactable.analyze("." * 9, game="3x3-misere")
    assert (start.outcome, start.safe_moves) == ("draw", (4,))


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("3x4", (3, 4, 3)),
        ("4x3", (4, 3, 3)),
        ("3x4-k4", (3, 4, 4)),
        ("4x4", (4, 4, 4)),
        ("4x4-k3-misere", (4, 4, 3, True)),
    ],
)
@pytest.mark.slow
def test_late_positions(built, name, rules):
    built(name)
    game = Naive(*rules)
    check_answers(name, game, late_positions(game, empty=7, count=300))


@pytest.mark.parametrize(("level", "sight"), [("easy", 1), ("medium", 2), ("hard", 4)])
def test_levels_in_misere_see_as_far_as_they_should(level, sight):
    for board, turn in MISERE.in_play()[::7]:
        values = {i: MISERE.move_value(board, turn, i) for i in free(board)}
        seen = {i: value if value[1] <= sight else ("draw", 0) for i, value in values.items()}
        seen = {i: (0, 0) if value[0] == "draw" else merit(value) for i, value in seen.items()}
        move = tictactable.best_move(board, game="3x3-misere", level=level, seed=3)
        assert seen[move] == max(seen.values())


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("3x4", "111,973 positions, X wins in 7 plies"),
        ("4x4-k3", "6,036,001 positions, X wins in 5 plies"),
    ],
)
@pytest.mark.slow
def test_published_sizes_and_values(tmp_path, name, says):
    assert says in run("build", name, data=tmp_path).stdout


@pytest.mark.slow
def test_reachable_on_3x4_is_what_play_reaches(built):
    built("3x4")
    numbers = np.array(list(itertools.product(range(3), repeat=12)))
    is_valid = np.equal(tictactable.analyze_many(numbers, game="3x4")["error"], None)
    valid = {"".join(cells) for cells in np.array(list(".XO"))[numbers[is_valid]].tolist()}
    assert valid == set(Naive(3, 4).reachable())
    assert len(valid) == 111_973

    exported = invoke("export", "--game", "3x4").stdout.splitlines()[1:]
    assert sorted(row.partition(",")[0] for row in exported) == sorted(valid)


@pytest.mark.slow
def test_4x4_has_the_counts_of_the_oeis(built):
    """A317575, A317576, A317573 and A317574, which count positions up to symmetry."""
    built("4x4")
    places = np.arange(16).reshape(4, 4)
    views = [np.rot90(grid, turns).ravel() for grid in (places, places.T) for turns in range(4)]
    weights = 3.0 ** np.array(views).T
    halves = np.array(list(itertools.product(range(3), repeat=8)), np.int8)
    lead = (halves == 1).sum(axis=1) - (halves == 2).sum(axis=1)
    reachable, counts = 0, Counter()
    for tops in np.array_split(np.arange(len(halves)), 40):
        top, bottom = np.nonzero(np.isin(lead[tops, None] + lead, (0, 1)))
        boards = np.hstack([halves[tops[top]], halves[bottom]])
        found = tictactable.analyze_many(boards, game="4x4")
        is_valid = found["plies"] >= 0
        reachable += is_valid.sum()
        keys = boards @ weights
        kept = is_valid & (keys[:, 0] == keys.min(axis=1))
        counts.update(zip(*(found[c][kept] for c in ("winner", "turn", "outcome")), strict=True))
    assert reachable == 9_722_011
    assert counts.total() == 1_217_977
    assert sum(count for (_, turn, _), count in counts.items() if turn is None) == 82_763
    for player, wins in (("X", 288_573), ("O", 173_752)):
        ways = [(player, None, None), (None, player, "win"), (None, other(player), "loss")]
        assert sum(counts[way] for way in ways) == wins
    assert tictactable.analyze("." * 16, game="4x4").outcome == "draw"


@pytest.mark.slow
def test_lines_with_no_cell_in_common_are_impossible(built):
    built("3x4"), built("4x4-k3")
    assert tictactable.analyze("XXXX/OO../O...", game="3x4").line == (0, 1, 2, 3)
    with pytest.raises(tictactable.ImpossibleBoard, match="no cell in common"):
        tictactable.analyze("XXX./OO.O/.O.O/.XXX", game="4x4-k3")
    found = tictactable.analyze_many(["XXX./OO.O/.O.O/.XXX"], game="4x4-k3")
    assert found["error"].tolist() == ["impossible_board"]


@pytest.mark.parametrize("spelling", ["4X4-k4", "4×4", " 4x4k4 "])
@pytest.mark.slow
def test_spellings_of_a_game_share_a_name_and_a_table(built, spelling):
    built("4x4")
    assert tictactable.analyze("." * 16, game=spelling).game == "4x4"


@pytest.mark.parametrize(
    ("name", "tells"),
    [
        ("3x9", "25 cells"),
        ("3x7-misere", "20 cells"),
        ("2x9", "3 rows"),
        ("3x4-k5", "from 3 to 4"),
        ("4x4-k2", "from 3 to 4"),
        ("../4x4", "ROWSxCOLS"),
    ],
)
def test_a_game_outside_the_limits_is_refused(tmp_path, name, tells):
    assert tells in refusal(run("build", name, data=tmp_path))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("board", "game", "fits"),
    [
        ("XO./.../.../...", "3x4", "game=4x3"),
        ([[None] * 4] * 3, "4x3-misere", "game=3x4-misere"),
        ("." * 16, "3x3", "game=4x4"),
        ("XO./.../...", "4x4", "game=3x3"),
        ("XO./.../...", "3x4-k4", "game=3x3"),
    ],
)
def test_a_board_of_the_wrong_shape_names_the_game_that_fits(board, game, fits):
    with pytest.raises(tictactable.BadBoard, match=fits):
        tictactable.analyze(board, game=game)


@pytest.mark.slow
def test_every_door_takes_a_game(built, client):
    built("3x4")
    game, board = Naive(3, 4), "XXOO/.X../...."
    move = game.table_move(board.replace("/", ""), "O")
    answers = [
        client.get(f"/move?board={board}&game=3x4").json,
        client.post("/move", json={"board": board, "game": "3x4"}).json,
        *client.post("/analyze", json={"boards": [board], "game": "3x4"}).json["results"],
        *client.post("/analyze", json=[{"board": board, "game": "3x4"}]).json["results"],
        json.loads(invoke("move", board, "--game", "3x4", "--json").stdout),
    ]
    assert [answer["move"]["index"] for answer in answers] == [move] * 5
    assert tictactable.best_move(board, game="3x4") == move
    assert analyse(board, "--game", "3x4").rows[0]["move"] == str(move)
    listed = {"game": "3x4", "outcome": "win", "plies": 7, "rule": "3 in a row wins."}
    assert listed in client.get("/games").json["games"]

    review = tictactable.review([0, 11, 1, 10, 2], game="3x4").to_dict()
    assert (review["winner"], review["moves"][3]["grade"]) == ("X", "safe")
    assert client.get("/review?moves=0,11,1,10,2&game=3x4").json == review
    assert json.loads(invoke("review", "0,11,1,10,2", "--game", "3x4", "--json").stdout) == review
    played = invoke("play", "--game", "3x4", "--human", "both", typed="1\n12\n2\n11\n3\n")
    assert "X won." in played.stdout


def test_in_misere_nothing_is_praised_for_a_line():
    review = tictactable.review([0, 3, 1, 4, 2], game="3x3-misere")
    assert (review.winner, review.moves[-1].grade != "best") == ("O", True)
    assert "loses" in review.moves[-1].explanation
    played = invoke("play", "--game", "3x3-misere", "--human", "both", typed="1\n4\n2\n5\n3\n")
    assert "3 in a row loses" in played.stdout
    assert not re.search("Completes|Blocks|[Ff]ork", played.stdout)


@pytest.mark.slow
def test_audits_of_other_games(built):
    built("3x4")
    assert tictactable.audit("perfect", game="3x3-misere").unbeatable
    assert not tictactable.audit(lambda board, _: board.index("."), game="3x3-misere")
    lost = tictactable.audit("perfect", game="3x4")
    assert (lost.X.losing_game, len(lost.O.losing_game), lost.O.mistakes) == (None, 7, 0)
    assert "16 cells" in refusal(run("audit", "perfect", "--game", "4x5"))
