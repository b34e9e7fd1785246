"""`random_score`, against the share of safe moves that independent solvers find."""

import json
import random
from collections import defaultdict
from statistics import mean

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import endless
from naive import CLASSIC, Naive, free, other, put
from support import columns, grade

BY_AGENT = "--by", "agent", "--details", "--indexes"


def as_csv(header, rows):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)])


def check(result, answers):
    """Each answer is an agent, a prompt, and the numbers of safe moves and of legal moves."""
    shares = defaultdict(list)
    for agent, prompt, safe, legal in answers:
        if safe < legal:
            shares[agent, prompt].append(safe / legal)
    assert result.status == 0, result.said
    found = {(row["agent"], row["prompt"]): float(row["random_score"]) for row in result.rows}
    assert found == {key: pytest.approx(mean(each), abs=1e-6) for key, each in shares.items()}


def test_the_known_figures_over_every_position():
    rows = [("first", board, turn, free(board)[0]) for board, turn in CLASSIC.in_play()]
    result = grade(as_csv("model,board,turn,answer", rows), *BY_AGENT)
    [row] = result.rows
    assert list(row)[-1] == "random_score"
    assert row["chances"] == "3191"
    assert [f"{float(row[name]):.4f}" for name in ("score", "random_score")] == ["0.4143", "0.4046"]


def late_positions(solver, chance):
    """Positions in play with few empty cells, which the naive solver can finish."""
    while True:
        board, turn = "." * (solver.rows * solver.cols), "X"
        while not solver.over(board):
            if len(free(board)) <= 6:
                yield board, turn
            board, turn = put(board, chance.choice(free(board)), turn), other(turn)


@pytest.mark.parametrize(
    ("game", "solver"),
    [
        ("3x3", CLASSIC),
        ("3x3-misere", Naive(misere=True)),
        pytest.param("4x4", Naive(4, 4, 4), marks=pytest.mark.slow),
    ],
)
def test_single_answers_of_which_some_are_illegal(game, solver, built):
    if game == "4x4":
        built(game)
    chance, rows, answers = random.Random(1), [], []
    positions = late_positions(solver, chance)
    for _ in range(200):
        board, turn = next(positions)
        names = chance.choice("ab"), chance.choice(["grid", "list"])
        rows.append((*names, board, turn, chance.choice([*free(board), 4, 99, "I resign"])))
        answers.append((*names, len(solver.safe(board, turn)), len(free(board))))
    text = as_csv("model,prompt,board,turn,answer", rows)
    check(grade(text, *BY_AGENT, "--group-column", "prompt", "--game", game), answers)


@pytest.mark.slow
@pytest.mark.parametrize("game", endless.NAMES)
def test_endless_games_in_which_tries_are_repeated(game):
    solver, chance, rows, answers = endless.Endless(game), random.Random(2), [], []
    for number in range(30):
        state = endless.START
        for _ in range(14):
            if not (steps := solver.steps(state)):
                break
            outcomes = [outcome for outcome, _ in solver.move_values(state).values()]
            safe = outcomes.count(solver.value(state)[0])
            action = chance.choice(list(steps))
            for move in [*["pass"] * chance.choice([0, 0, 1, 3]), action]:
                names = f"plays {state.turn}", chance.choice(["grid", "list"])
                rows.append((number, *names, move))
                answers.append((*names, safe, len(steps)))
            state = steps[action].after
    text = as_csv("game,model,prompt,move", rows)
    named = "--moves-column", "move", "--id-column", "game", "--agent-column", "model"
    check(grade(text, *BY_AGENT, *named, "--group-column", "prompt", "--game", game), answers)


def test_each_try_counts_again_and_a_try_after_the_end_does_not():
    """O has one safe move of eight after X's corner, and answers three times there."""
    tries = ["0,true", "0,false", "4,false", "3,true", "1,true", "4,true", "2,true", "pass,false"]
    result = grade("game,move,valid\n" + "\n".join(f"1,{each}" for each in tries), *BY_AGENT)
    assert CLASSIC.safe("X........", "O") == [4]
    assert CLASSIC.safe("XX.O.....", "O") == free("XX.O.....")  # it is lost, so it is not scored
    assert columns(result, "agent", "illegal", "random_score")[1] == "O 3 0.125"


def test_every_format_and_the_summary(tmp_path):
    text = "model,board,answer\nscored,X........,4\nunscored,.........,4\n"
    assert columns(grade(text, *BY_AGENT), "random_score") == ["0.125", "-"]
    lines = grade(text, *BY_AGENT, "--format", "tsv").out.splitlines()
    assert [line.split("\t")[-1] for line in lines] == ["random_score", "0.125", ""]
    lines = grade(text, *BY_AGENT, "--format", "jsonl").out.splitlines()
    assert [json.loads(line)["random_score"] for line in lines] == [0.125, None]
    grade("model,board,answer\na,.........,4\n", *BY_AGENT, "--output", tmp_path / "a.parquet")
    assert pq.read_schema(tmp_path / "a.parquet").field("random_score").type == pa.float64()

    plain = grade(text, "--by", "agent", "--indexes")
    assert "random_score" not in plain.out
    table = [line.split() for line in plain.said.splitlines() if line.startswith(("agent", "sco"))]
    assert [row[-1] for row in table] == ["random_score", "0.125"]
