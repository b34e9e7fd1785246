"""The offline engine under Node, against the Python answers."""

import gzip
import json
import random
import re
from itertools import product

import pytest

import tictactable
from naive import CLASSIC, free, other, put
from support import built_js, cases, engine_js, run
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
TYPES = built_js("engine.d.ts")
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


def test_a_seed_is_read_alike_however_it_is_written(compare):
    good = [5, 5.0, "5", " 5 ", "5.0", "005"]
    bad = [[5], [[5]], {}, "5.00", "5.", "+5", "5e0", "0x5", "0" * 16 + "5", "٥"]
    questions = [("." * 9, {"level": "random", "seed": seed}) for seed in good + bad]
    moves = compare("bestMove", questions)
    assert moves == moves[:1] * len(good) + ["bad_parameter"] * len(bad)


def test_every_case_of_moves_with_its_message(compare, evaluate, tmp_path):
    listed = cases("moves")
    asked = [{name: case[name] for name in ("moves", "squares") if name in case} for case in listed]
    compare("analyze", [(None, options) for options in asked])
    (tmp_path / "engine.js").write_text(engine_js())
    ask = "(async () => engine.analyze(null, options).board)().catch((error) => error.message)"
    told = evaluate(f"await Promise.all({json.dumps(asked)}.map((options) => {ask}))", "engine.js")
    for case, text in zip(listed, told, strict=True):
        assert case.get("board", case.get("tells")) in text, case


def spelled_game(chance):
    """A question about a game's first moves, in random spellings, and the board that it reaches."""
    board, turn, base = "." * 9, chance.choice("XO"), chance.randrange(2)
    start, options, words, values = None, {"first": turn}, [], []
    skipped, is_marked = chance.choice([0, 0, 1, 2]), chance.random() < 0.5
    for ply in range(chance.randint(4, 9)):
        if CLASSIC.over(board):
            break
        index = chance.choice(free(board))
        n, r, c = index + base, index // 3 + base, index % 3 + base
        forms = [
            n,
            f"{n}.0",
            f"({r},{c})",
            f"[{r}, {c}]",
            f"{r}-{c}",
            f"{'aBc'[c - base]}{r + 1 - base}",
        ]
        mark = turn + chance.choice(["", ":", " ", " = "]) if is_marked else ""
        words.append(f"{mark}{chance.choice(forms)}")
        objects = [{"Player": turn, "row": r, "column": c}, {"mark": turn, "square": index + 1}]
        values.append(chance.choice([words[-1], *(objects if is_marked else [n, [r, c]])]))
        board, turn = put(board, index, turn), other(turn)
        if ply < skipped:
            start, words, values = board, [], []
    text = chance.choice([",", ", ", " ", ";", " > ", "->", " - ", " → ", " \u2013 ", "\n"]).join(
        words
    )
    spelling = chance.choice([text, f"[{text}]", values, json.dumps(values), str(values)])
    return (start, {**({} if is_marked else options), ("moves", "squares")[base]: spelling}), board


def test_games_in_random_spellings(compare):
    questions, boards = zip(*(spelled_game(random.Random(n)) for n in range(1000)), strict=True)
    assert tuple(answer["board"] for answer in compare("analyze", questions)) == boards


def test_mistyped_games_are_read_or_refused_alike(compare):
    chance, questions = random.Random(0), []
    for _ in range(3000):
        (board, options), _ = spelled_game(chance)
        name = "moves" if "moves" in options else "squares"
        text = str(options[name])
        at = chance.randrange(len(text))
        typed = chance.choice(["", *"()[]{}'\",;:->. 039xoad?"])
        options[name] = text[:at] + typed + text[at + chance.randrange(2) :]
        questions.append((board, options))
    assert {"bad_move", "bad_parameter", 4} <= set(compare("bestMove", questions))


def test_the_limits_and_odd_values_of_moves(compare):
    lists = [[4] * 2000, [4] * 2001, "4 " * 2000, "4 " * 2001, " " * 200_000, " " * 200_001]
    lists += [["4".rjust(200)], ["4".rjust(201)], "[" * 199_999 + "'", "[" * 99_999 + "4]4"]
    lists += [None, True, 4.5, {}, {"index": 4}, [True], [[4]], [[]], [{"move": {"index": 4}}]]
    lists += ["()", "][", "array([4, 0], dtype=int8)", "\uff14 \u200b0", "a1-b1", "4\\n0"]
    options = [{"moves": moves} for moves in lists]
    options += [{"moves": "5 1", "squares": each} for each in (True, False, "", [])]
    options += [{"moves": "O8", **each} for each in ({}, {"first": "X"}, {"turn": "X"})]
    boards = [None, "X........", "X...O....", "O........", "XXXOO....", "XX"]
    assert "too_large" in compare("analyze", list(product(boards, options)))


def test_in_misere_nobody_is_said_to_have_won_by_a_line(evaluate, tmp_path):
    (tmp_path / "engine.js").write_text(engine_js("3x3-misere"))
    ask = "(async () => engine.analyze('XXXOO.O..', { first: 'X' }))()"
    message = evaluate(f"await {ask}.catch((error) => error.message)", "engine.js")
    assert message == "O moved after X had made a line."


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ("O", '{ turn: "O" }'),
        ("x", '{ turn: "X" }'),
        ("Hard", '{ level: "hard" }'),
        (False, '{ turn: "O" }'),
        (0, '{ turn: "O" }'),
    ],
)
def test_a_bare_second_argument_is_shown_as_an_option(evaluate, tmp_path, given, advice):
    (tmp_path / "engine.js").write_text(engine_js())
    ask = f"(async () => engine.bestMove('X........', {json.dumps(given)}))()"
    code, message = evaluate(f"await {ask}.catch((e) => [e.code, e.message])", "engine.js")
    assert code == "bad_parameter"
    assert f"Pass one such as {advice}" in message


def test_a_game_with_no_engine_is_refused_with_those_that_have_one(client):
    result = run("export", "--format", "js", "--game", "3x4")
    assert (result.returncode, result.stdout) == (2, "")
    assert "3x4 has no offline engine" in result.stderr
    assert "3x3-vanishing" in result.stderr
    assert client.get("/engine-3x4.js").status_code == 404


def test_the_route_and_the_command_give_the_same_small_files(client):
    for name in ("js", "d.ts"):
        assert client.get(f"/engine.{name}").text == run("export", "--format", name).stdout
    assert len(gzip.compress(client.get("/engine.js").data)) < 16_000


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


def declared_keys(interface, optional=r"\??"):
    pattern = rf"interface {interface}(?: extends (\w+))? {{(.*?)\n}}"
    parent, body = re.search(pattern, TYPES, re.DOTALL).groups()
    own = set(re.findall(rf"^  (\w+){optional}:", body, re.MULTILINE))
    return own | declared_keys(parent, optional) if parent else own


def declared_words(union):
    return set(re.findall(r'"(\w+)"', re.search(rf"type {union} =([^;]*);", TYPES)[1]))


def test_the_types_declare_the_real_exports_and_options(evaluate, tmp_path):
    (tmp_path / "engine.js").write_text(engine_js())
    exports = re.findall(r"^export (?:class|function|const) (\w+)", TYPES, re.MULTILINE)
    assert evaluate("Object.keys(engine)", "engine.js") == sorted(exports)

    stray = "(async () => engine.analyze('.........', { stray: 1 }))()"
    message = evaluate(f"await {stray}.catch((error) => error.message)", "engine.js")
    assert set(re.findall(r"\w+", message.partition("names are")[2])) == declared_keys("Options")
    assert declared_words("LevelName") == set(LEVELS)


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
    # The engines' tests show that this game's answers are Python's too. It has every optional key.
    fullest = tictactable.analyze(play=4, game="3x3-vanishing").to_dict()
    examples = [fullest, fullest["after"], fullest["move"], fullest["moves"][0]]
    examples += [fullest["played"], tictactable.review([4]).to_dict()]
    interfaces = ["Answer", "State", "Move", "MoveValue", "GradedMove", "Review"]
    for interface, example in zip(interfaces, examples, strict=True):
        assert set(example) == declared_keys(interface)
    for interface, objects in {
        "Answer": answers,
        "State": [answer["after"] for answer in in_play],
        "Move": moves,
        "MoveValue": [value for answer in in_play for value in answer["moves"]],
    }.items():
        required = declared_keys(interface, optional="")
        assert {frozenset(each) for each in objects} == {frozenset(required)}
    assert {answer["status"] for answer in answers} == declared_words("Status")
    assert {answer["turn"] for answer in in_play} == declared_words("Player")
    assert {move["outcome"] for move in moves} == declared_words("Outcome")
    assert {move["reason"] for move in moves} == declared_words("Reason") - {"other"}  # not on 3x3
