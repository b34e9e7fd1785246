"""The offline engine under Node, against the Python answers."""

import gzip
import json
import re
import shutil
from importlib.resources import files
from itertools import product

import pytest

import tictactable
from naive import CLASSIC
from support import run
from tictactable._answers.levels import LEVELS
from tictactable._games import read_game
from tictactable._js import bundle, data_module, engine_js, engine_types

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


@pytest.mark.slow
@pytest.mark.parametrize("first", "XO")
def test_every_board(compare, first):
    answers = compare("analyze", [(board, {"first": first}) for board in EVERY_BOARD])
    assert sum(answer != "impossible_board" for answer in answers) == 5478


@pytest.mark.slow
def test_every_board_with_or_without_a_turn(compare):
    sides = [{}, {"turn": "X"}, {"turn": "o"}, {"first": "O", "turn": "O"}]
    assert 2 in compare("bestMove", list(product(EVERY_BOARD, sides)))


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_every_position_at_every_level_with_a_seed(compare, level):
    positions = CLASSIC.in_play("X") + CLASSIC.in_play("O")
    questions = [
        (board, {"turn": turn, "level": level, "seed": pow(nth, 7, 2**53)})
        for nth, (board, turn) in enumerate(positions)
    ]
    assert all(answer["move"] for answer in compare("analyze", questions))


@pytest.mark.slow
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


@pytest.fixture
def evaluate(node, tmp_path):
    """Gives the value of an expression, in which `engine` is the module at a path."""

    def value_of(expression, module):
        (tmp_path / "package.json").write_text('{"type": "module"}')
        (tmp_path / "main.js").write_text(
            f'import * as engine from "./{module}"; console.log(JSON.stringify({expression}));'
        )
        result = run(tmp_path / "main.js", command=[node])
        assert result.stderr == ""
        return json.loads(result.stdout)

    return value_of


def declared_keys(interface):
    pattern = rf"interface {interface}(?: extends (\w+))? {{(.*?)\n}}"
    parent, body = re.search(pattern, engine_types(), re.DOTALL).groups()
    own = set(re.findall(r"^  (\w+)\??:", body, re.MULTILINE))
    return own | declared_keys(parent) if parent else own


def declared_words(union):
    return set(re.findall(r'"(\w+)"', re.search(rf"type {union} =([^;]*);", engine_types())[1]))


def test_the_types_declare_the_real_exports_and_options(evaluate, tmp_path):
    (tmp_path / "engine.js").write_text(engine_js())
    exports = re.findall(r"^export (?:class|function) (\w+)", engine_types(), re.MULTILINE)
    assert evaluate("Object.keys(engine)", "engine.js") == sorted(exports)

    stray = "(async () => engine.analyze('.........', { stray: 1 }))()"
    message = evaluate(f"await {stray}.catch((error) => error.message)", "engine.js")
    assert set(re.findall(r"\w+", message.partition("names are")[2])) == declared_keys("Options")
    assert declared_words("Level") == set(LEVELS)


@pytest.mark.slow
def test_the_types_declare_the_keys_and_words_of_real_answers(compare):
    boards = [
        *sorted(CLASSIC.reachable())[::13],
        "XOXXOOOXX",
        ".........",
        "X...O....",
        "O...X....",
    ]
    answers = compare("analyze", [(board, {"level": "random", "seed": 1}) for board in boards])
    in_play = [answer for answer in answers if answer["move"]]
    moves = [answer["move"] for answer in in_play]
    for interface, objects in {
        "Answer": answers,
        "State": [answer["after"] for answer in in_play],
        "Move": moves,
        "MoveValue": [value for answer in in_play for value in answer["moves"]],
    }.items():
        assert {frozenset(each) for each in objects} == {frozenset(declared_keys(interface))}
    assert {answer["status"] for answer in answers} == declared_words("Status")
    assert {answer["turn"] for answer in in_play} == declared_words("Player")
    assert {move["outcome"] for move in moves} == declared_words("Outcome")
    assert {move["reason"] for move in moves} == declared_words("Reason") - {"other"}  # not on 3x3


@pytest.mark.slow
@pytest.mark.parametrize("game", ["3x3", "3x3-misere"])
def test_the_modules_run_unbundled_with_either_rule_for_a_line(evaluate, tmp_path, game):
    """In the bundle's one scope, a missing import would go unnoticed."""
    shutil.copytree(files("tictactable._js") / "engine", tmp_path / "engine")
    (tmp_path / "engine/data.js").write_text(data_module(read_game(game)))
    levels = [level for level in LEVELS if game == "3x3" or level not in ("danbot", "ruthless")]
    questions = [
        (board, {"level": level, "seed": 7})
        for board, level in product(sorted(CLASSIC.reachable())[::29], levels)
    ]
    answers = evaluate(
        f"{json.dumps(questions)}.map((each) => engine.analyze(...each))", "engine/index.js"
    )
    assert answers == [
        tictactable.analyze(board, game=game, **options).to_dict() for board, options in questions
    ]


def test_a_bundle_keeps_only_code_and_the_listed_exports():
    first = '/** Two\n * lines. */\nexport const URL = "http://a";\n'
    second = (
        'import {\n  URL,\n} from "./first.js";\n\n'
        "function get() {\n  // A remark.\n  return URL;\n}\nexport { get };\n"
    )
    assert bundle([first, second]) == (
        'const URL = "http://a";\nfunction get() {\nreturn URL;\n}\nexport { get };\n'
    )
