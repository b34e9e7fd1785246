"""The offline engine under Node, against the Python answers."""

import gzip
import json
from itertools import product

import pytest

import tictactable
from naive import CLASSIC
from support import run
from tictactable._answers.levels import LEVELS

DRIVER = """
import { readFileSync } from "node:fs";
import * as engine from "./engine.mjs";
const results = JSON.parse(readFileSync(0, "utf8")).map(([board, options]) => {
  try {
    return engine[process.argv[2]](board, options);
  } catch (error) {
    return error instanceof engine.TictactableError ? error.code : String(error);
  }
});
console.log(JSON.stringify(results));
"""
EVERY_BOARD = ["".join(cells) for cells in product("XO.", repeat=9)]


@pytest.fixture(scope="module")
def compare(node, tmp_path_factory):
    folder = tmp_path_factory.mktemp("engine")
    run("export", "--output", folder / "engine.mjs")
    (folder / "driver.mjs").write_text(DRIVER)

    def in_python(function, board, options):
        try:
            if function == "bestMove":
                return tictactable.best_move(board, **options)
            return tictactable.analyze(board, **options).to_dict()
        except tictactable.Error as error:
            return error.code

    def check(function, questions):
        result = run(folder / "driver.mjs", function, command=[node], input=json.dumps(questions))
        answers = json.loads(result.stdout)
        for question, answer in zip(questions, answers, strict=True):
            assert answer == in_python(function, *question), question
        return answers

    return check


@pytest.mark.parametrize("first", "XO")
def test_every_board(compare, first):
    answers = compare("analyze", [(board, {"first": first}) for board in EVERY_BOARD])
    assert sum(answer != "impossible_board" for answer in answers) == 5478


def test_every_board_with_or_without_a_turn(compare):
    sides = [{}, {"turn": "X"}, {"turn": "o"}, {"first": "O", "turn": "O"}]
    assert 2 in compare("bestMove", list(product(EVERY_BOARD, sides)))


@pytest.mark.parametrize("level", LEVELS)
def test_every_position_at_every_level_with_a_seed(compare, level):
    positions = CLASSIC.in_play("X") + CLASSIC.in_play("O")
    questions = [
        (board, {"turn": turn, "level": level, "seed": pow(nth, 7, 2**53)})
        for nth, (board, turn) in enumerate(positions)
    ]
    assert all(answer["move"] for answer in compare("analyze", questions))


def test_boards_as_frontends_hold_them(compare):
    questions = []
    for board in sorted(CLASSIC.reachable())[::11]:
        for empty in [None, "", " ", "-", 0, range(9), range(1, 10)]:
            empties = list(empty) if isinstance(empty, range) else [empty] * 9
            cells = [empties[i] if cell == "." else cell.lower() for i, cell in enumerate(board)]
            questions += [(cells, {}), ([cells[:3], cells[3:6], cells[6:]], {})]
        for marks in [[1, -1, 0], [2, 1, 0], [True, False, None], ["🐱", "🐶", ""]]:
            questions.append(([marks["XO.".index(cell)] for cell in board], {"marks": marks}))
        questions.append(([board[:3], board[3:6], board[6:]], {}))
        questions.append((board.translate(str.maketrans("XO.", "120")), {"marks": "1,2,0"}))
    assert all(isinstance(answer, dict) for answer in compare("analyze", questions))


def test_errors_have_the_services_codes(compare):
    boards = ["XOX", "X...Q...X", "X...B...O", "100020000", [["X"] * 4] * 4, {}, True, ["X"] * 10]
    options = [
        {"turn": "Z"},
        {"level": "top"},
        {"marks": "1,2"},
        {"game": "9x9"},
        {"game": "6x3-k5"},
    ]
    options += [{"seed": seed} for seed in (-1, 1.5, 2**53, True, "x")]
    questions = [(board, {}) for board in boards] + [("." * 18, each) for each in options]
    assert set(compare("bestMove", questions)) == {"bad_board", "bad_parameter", "no_table"}


def test_the_route_and_the_command_give_the_same_small_files(client):
    for name in ("js", "d.ts"):
        assert client.get(f"/engine.{name}").text == run("export", "--format", name).stdout
    assert len(gzip.compress(client.get("/engine.js").data)) <= 15_000
    assert all(f'"{level}"' in client.get("/engine.d.ts").text for level in LEVELS)
