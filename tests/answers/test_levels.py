"""Levels, seeds and reasons."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest

import tictactable
from naive import CLASSIC, free, merit, other, put
from reasoning import check_move
from support import ROOT, analyse, invoke
from tictactable import analyze, best_move
from tictactable._answers.levels import LEVELS, candidates
from tictactable._answers.question import read_options

IN_PLAY = CLASSIC.in_play("X") + CLASSIC.in_play("O")


def ours(board, turn, level, is_seeded=False):
    if level == "perfect" and not is_seeded:
        return [best_move(board, turn=turn)]
    return candidates(read_options(turn=turn).position(board), level)


def by_the_contract(board, turn, level):
    if level == "perfect":
        return CLASSIC.best(board, turn)
    if level == "ruthless":
        rank = lambda i: (CLASSIC.traps(board, turn, i), CLASSIC.tie_break(board, turn, i))  # noqa: E731
        return [max(CLASSIC.best(board, turn), key=rank)]
    if level == "danbot":
        wishes = [CLASSIC.completing(board, player) for player in (turn, other(turn))]
        wishes += [
            [i for i in cells if board[i] == "."] for cells in ([4], [0, 2, 6, 8], [1, 3, 5, 7])
        ]
        return next(cells for cells in wishes if cells)
    depth = {"hard": 4, "medium": 2, "easy": 1, "random": 0}[level]
    seen = {i: merit(looking_ahead(board, turn, i, depth)) for i in free(board)}
    return [i for i in seen if seen[i] == max(seen.values())]


@cache
def looking_ahead(board, turn, index, depth):
    """A search that stops at a depth, as the hobby programs' do."""
    board = put(board, index, turn)
    if depth > 0 and CLASSIC.winner(board):
        return "win", 1
    if depth <= 1 or not free(board):
        return "draw", 0
    replies = [looking_ahead(board, other(turn), i, depth - 1) for i in free(board)]
    outcome, plies = max(replies, key=merit)
    return {"win": "loss", "loss": "win"}.get(outcome, "draw"), plies + 1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.slow
def test_each_level_chooses_as_defined_and_its_reason_is_true(level):
    for nth, (board, turn) in enumerate(IN_PLAY):
        allowed = by_the_contract(board, turn, level)
        assert ours(board, turn, level, is_seeded=True) == allowed
        answer = analyze(board, turn=turn, level=level, seed=nth)
        assert answer.move.index in allowed
        assert answer.after.board == put(board, answer.move.index, turn)
        check_move(CLASSIC, board, turn, answer.move)


@pytest.mark.slow
def test_the_reason_is_true_of_every_legal_move():
    checked = 0
    for board, turn in CLASSIC.in_play():
        for index, seed in seed_for_each_move(board).items():
            move = analyze(board, level="random", seed=seed).move
            assert move.index == index
            check_move(CLASSIC, board, turn, move)
            checked += 1
    assert checked == 16_167  # the published number of moves between 3x3 positions


def seed_for_each_move(board):
    seeds = {}
    for seed in range(1000):
        seeds[best_move(board, level="random", seed=seed)] = seed
        if sorted(seeds) == free(board):
            return seeds
    pytest.fail(f"On {board}, the random level plays {sorted(seeds)}.")


@pytest.mark.parametrize(
    ("level", "chances"),
    [
        ("ruthless", [91.7, 0, 26.0, 0]),
        ("perfect", [83.3, 0, 12.1, 0]),
        ("hard", [52.4, 10.3, 23.1, 18.0]),
        ("medium", [31.1, 17.4, 17.4, 31.1]),
        ("easy", [14.1, 65.6, 2.6, 88.6]),
        ("random", [9.0, 68.9, 1.7, 89.2]),
    ],
)
@pytest.mark.slow
def test_exact_chances_against_medium(level, chances):
    @cache
    def chance(board, turn, side, winner):
        if CLASSIC.over(board):
            return Fraction(CLASSIC.winner(board) == winner)
        moves = ours(board, turn, level if turn == side else "medium")
        return sum(chance(put(board, i, turn), other(turn), side, winner) for i in moves) / len(
            moves
        )

    found = [chance("." * 9, "X", side, winner) for side in "XO" for winner in (side, other(side))]
    assert [round(100 * float(each), 1) for each in found] == chances
    page = (ROOT / "docs" / "reference" / "levels.md").read_text("utf-8")
    [row] = re.findall(rf"^\| `{level}` \|.*", page, re.M)
    assert [float(cell.strip(" %")) for cell in row.split("|")[-5:-1]] == chances


def test_seeded_moves_never_change():
    seeds = [*range(12), 2**32, 2**53 - 1]
    moves = [best_move("." * 9, level="random", seed=seed) for seed in seeds]
    assert moves == [1, 2, 4, 6, 0, 7, 0, 8, 6, 5, 1, 8, 4, 1]


def test_neighbouring_seeds_give_unrelated_choices():
    moves = [best_move("." * 9, level="random", seed=seed) for seed in range(8101)]
    pairs = Counter(pairwise(moves))
    assert len(pairs) == 81
    # Chi-squared with 80 degrees of freedom passes 125 once in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in pairs.values()) < 125


def test_level_and_seed_change_only_move_and_after():
    plain, other_level = (
        analyze("X........").to_dict(),
        analyze("X........", level="EASY", seed=1).to_dict(),
    )
    assert {key for key in plain if plain[key] != other_level[key]} == {"move", "after"}


def test_every_door_gives_the_same_seeded_move(client):
    for board, _ in CLASSIC.in_play()[::200]:
        question = {"level": "easy", "seed": 7}
        options = ["--level", "easy", "--seed", 7]
        moves = {
            best_move(board, **question),
            tictactable.analyze_many([board], **question)["move"][0],
            client.get("/move", query_string={"board": board, **question}).json["move"]["index"],
            client.post("/analyze", json={"boards": [board], **question}).json["results"][0][
                "move"
            ]["index"],
            int(re.search(r"index (\d)", invoke("move", board, *options).stdout)[1]),
            int(analyse(board, *options).rows[0]["move"]),
        }
        assert len(moves) == 1


def test_an_unseeded_random_answer_is_never_cached(client):
    url = "/move?board=.........&level=random"
    responses = [client.get(url) for _ in range(30)]
    assert {response.headers["Cache-Control"] for response in responses} == {"no-store"}
    assert len({response.json["move"]["index"] for response in responses}) > 1
    assert len({best_move("." * 9, level="random") for _ in range(30)}) > 1
    assert len({row["move"] for row in analyse(".........\n" * 30, "--level", "random").rows}) > 1
    assert "ETag" in client.get(url + "&seed=0").headers


@pytest.mark.parametrize(
    "question",
    [{"level": "impossible"}, {"level": "danbot", "game": "3x3-misere"}]
    + [{"seed": seed} for seed in (-1, 2**53, 1.5, True, "x", [1], float("nan"))],
    ids=str,
)
def test_bad_levels_and_seeds(question):
    with pytest.raises(tictactable.BadParameter):
        best_move("." * 9, **question)
