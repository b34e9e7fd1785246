"""The offline engine's reader of boards, marks and game names under Node, against Python's."""

import json
import random
import re
import sys
from collections import Counter
from itertools import chain, product
from urllib.parse import parse_qsl

import numpy as np
import pytest

import tictactable
from ready_games import each_of, random_game
from support import cases, engine_js, run
from tictactable._games import read_game
from tictactable._notation.symbols import EMPTIES, SYNONYMS, normalize_text

DRIVER = """
import { readFileSync } from "node:fs";
import { TictactableError, analyze } from "./engine.mjs";
const results = JSON.parse(readFileSync(0, "utf8")).map(([given, options]) => {
  try {
    const { board, turn } = analyze(given, options);
    return [board, turn];
  } catch (error) {
    return error instanceof TictactableError ? error.code : String(error);
  }
});
console.log(JSON.stringify(results));
"""
each_size = each_of([read_game("3x3"), read_game("4x4")])
ALPHABETS = ["120", ["1", "-1", "0"], "AB#", ["P1", "P2", "-"], "🐱🐶 ", [True, False, None]]
TYPOS = [*"XO.0123 -_+=,;:|/\\\n\r\t[](){}'\"`Qa❌│\u200b\xa0\ud83d", "  ", "||", "-1", "\n\n", ""]


@pytest.fixture
def ask(node, tmp_path):
    """Gives the engine's board and turn, or its error's code, for each board with its options."""

    def in_node(questions, game="3x3"):
        (tmp_path / "engine.mjs").write_text(engine_js(game), "utf-8")
        (tmp_path / "driver.mjs").write_text(DRIVER)
        result = run(tmp_path / "driver.mjs", command=[node], input=json.dumps(questions))
        return json.loads(result.stdout)

    return in_node


@pytest.fixture
def compare(ask):
    """Checks that both read alike, and counts each error's code and each board `read`."""

    def check(questions, game="3x3"):
        results = ask(questions, game)
        for (board, options), result in zip(questions, results, strict=True):
            assert result == in_python(board, {"game": game, **options}), (board, options)
        return Counter(result if isinstance(result, str) else "read" for result in results)

    return check


def in_python(board, options):
    try:
        answer = tictactable.analyze(board, **options)
    except tictactable.Error as error:
        return error.code
    return [answer.board, answer.turn]


def question_in(query):
    """A query as a call: a board that is spread over parameters becomes an array."""
    pairs = parse_qsl(query, keep_blank_values=True)
    options = {name: value for name, value in pairs if not name.startswith("board")}
    items = [value for name, value in pairs if name in ("board", "board[]")]
    placed = {name: value for name, value in pairs if re.match(r"board\[\d", name)}
    if placed:
        items = [[placed.get(f"board[{row}][{col}]") for col in range(3)] for row in range(3)]
    return (items[0] if len(items) == 1 else items or None), options


def test_every_case(ask):
    listed = cases("spellings")
    results = ask([question_in(case["query"]) for case in listed])
    for case, result in zip(listed, results, strict=True):
        if case["query"] == "":  # a call with no board is not a query with no parameter
            assert result == in_python(None, {}) == "bad_board"
        else:
            assert result == (case.get("error") or [case["board"], case["turn"]]), case


def some_cells(board, chance):
    """The board's cells in some alphabet, and the `marks` that they need."""
    if chance.random() < 0.3:
        x, o, empty = chance.choice(ALPHABETS)
        marks = [*chance.sample([x, o], 2), empty]
        form = chance.choice(["{}", "{}.0", "{}e+00"]) if empty == "0" else "{}"
        cells = [form.format(marks["XO.".index(cell)]) for cell in board]
        return cells, chance.choice([marks, ",".join(map(str, marks))])
    size = len(board)
    x, o = chance.choice("XXxХ×❌"), chance.choice("OOo0Оο⭕")
    empty = chance.choice([*"..__--   *#bE0⬜·", "", "null", "None", 0, 1])
    empties = [str(i + empty) for i in range(size)] if isinstance(empty, int) else [empty] * size
    return [{"X": x, "O": o}.get(cell, empties[i]) for i, cell in enumerate(board)], None


def as_value(rows, chance):
    return chance.choice(
        [rows, [*chain(*rows)], list(map("".join, rows)), list(map(",".join, rows))]
    )


def printed(rows, chance):
    printers = [str, json.dumps, lambda value: json.dumps(value, indent=1, ensure_ascii=False)]
    printers += [lambda value: str(np.array(value)), lambda value: repr(np.array(value))]
    return chance.choice(printers)(as_value(rows, chance))


def joined(rows, chance):
    between = chance.choice(["", "", " ", " ", ",", ", ", ";", "|", " | ", "\t", ":", "/"])
    cell, row = chance.choices(["{}", "[{}]", "'{}'", "|{}|", "{};"], [12, 1, 1, 1, 1], k=2)
    lines = [row.format(between.join(map(cell.format, cells))) for cells in rows]
    text = chance.choice([between, between, "\n", "\r\n", "\\n", "/", "||", ";\n", ""]).join(lines)
    return chance.choice(["{}", "{}", "[{}]", '"{}"', "{}\n", " {} ", "\n{}\n "]).format(text)


def drawn(rows, chance):
    bar, pad = chance.choice("|||│ "), chance.choice(["", " ", " ", "_"])
    edge = chance.choice(["", bar])
    lines = [edge + bar.join(pad + cell + pad for cell in row) + edge for row in rows]
    if chance.random() < 0.2:
        top, left = chance.choices([each[: len(rows)] for each in ("0123", "1234", "abcd")], k=2)
        lines = [f"{label} {line}" for label, line in zip(left, lines, strict=True)]
        return "\n".join(["  " + " ".join(top), *lines])
    if chance.random() < 0.2:
        lines = [f"   |   |\n{line}" for line in lines]
    rule = chance.choice(["---+---+---", "───┼───┼───", "=" * 9, "-----", "-+-+-", "___|___", ""])
    text = f"\n{rule}\n".join(lines)
    return f"{rule}\n{text}\n{rule}" if edge else text


def spelled(game, chance):
    """A board in a random spelling, with its options. Not every spelling can be read."""
    played, position = random_game(game, chance, game.cells)
    first = (played[0][0] if played else position).turn
    cells, marks = some_cells(position.board, chance)
    style = chance.choice([as_value, printed, joined, joined, drawn, drawn])
    rows = [cells[start : start + game.cols] for start in range(0, game.cells, game.cols)]
    return style(rows, chance), {"marks": marks, "first": first}


def mistyped(value, chance):
    if isinstance(value, list):
        at = chance.randrange(len(value))
        items = chance.choices([[mistyped(value[at], chance)], [], [[value[at]]]], [8, 1, 1])[0]
        return value[:at] + items + value[at + 1 :]
    text = str(value)
    at = chance.randrange(len(text) + 1)
    return text[:at] + chance.choice(TYPOS) + text[at + chance.randrange(2) :]


@pytest.mark.slow
@each_size
def test_generated_spellings(compare, game):
    chance = random.Random(0)
    assert compare([spelled(game, chance) for _ in range(2000)], game.name)["read"] > 1500


@pytest.mark.slow
@each_size
def test_mistyped_boards_and_marks(compare, game):
    chance, questions = random.Random(1), []
    for _ in range(5000):
        board, options = spelled(game, chance)
        if options["marks"] and chance.random() < 0.2:
            options["marks"] = mistyped(options["marks"], chance)
        else:
            board = mistyped(board, chance)
        questions.append((board, options))
    outcomes = compare(questions, game.name)
    assert set(outcomes) == {"read", "bad_board", "impossible_board", "bad_parameter"}
    assert outcomes["read"] > 500


def test_each_character_that_python_knows_or_tidies(compare):
    codes = [*range(0xC0), *range(0x2000, 0x2070), *range(0x24FF, 0x2580)]
    characters = [*map(chr, codes), *SYNONYMS, *sorted(EMPTIES), *"−\ufe0e\ufe0f\ufeff\u20e3🔟ｘ"]
    questions = [([each] + [""] * 8, {"first": "X"}) for each in characters]
    questions += [
        ([each, *"........"], {"marks": [normalize_text(each), "p", "."]}) for each in characters
    ]
    questions += [(f"X..{each}.O.{each}..X", {}) for each in characters]
    assert compare(questions)["read"] > len(characters)


def test_cuts_that_a_sample_seldom_needs(compare):
    boards = ["|X|.|.\n|.|O|.\n|.|.|X", "+---+\n|X  |\n| O |\n|  X|\n+---+"]
    questions = [(board, {}) for board in boards] + [(" 1---2---1", {"marks": "1,2,-"})]
    assert compare(questions) == {"read": 3}


def test_the_limits_and_odd_values(compare):
    plain = "X...O...X"
    boards = [plain.rjust(size) for size in (2000, 2001)]
    boards += [["❌".rjust(size), *plain[1:]] for size in (1992, 1993)]
    boards += ["🇽...O...X".rjust(2000), " |X  | \n | O | \n |  X| ", "\x1b[31mX\x1b[0m...O...X"]
    boards += ["[" * depth + plain + "]" * depth for depth in range(8)]
    boards += [json.loads("[" * depth + f'"{plain}"' + "]" * depth) for depth in range(8)]
    boards += [
        100020001,
        10002,
        1.5,
        True,
        {},
        [],
        [{}] * 9,
        [list("X.."), ".O.", "..X"],
        "⑴" * 2000,
    ]
    boards += [f"{name}([1,0,0,0,2,0,0,0,1])" for name in ("np.array", "éarray", "int8", "_array")]
    boards += [unit * (2000 // len(unit)) for unit in ("[]", "_", "|_", ", ", "-\n", "'", "(", "ﷺ")]
    marks = [None, "1,2,0", "120", "(1 2 0)", "1,2", 120, ["1".rjust(33), 2, 0], "1\x852 0"]
    outcomes = compare([(board, {"marks": each}) for board, each in product(boards, marks)])
    assert set(outcomes) == {"read", "bad_board", "bad_parameter"}


@pytest.mark.parametrize("character", "\x1c\x1f\x85\ufeff٥५５𝟝")
def test_a_space_or_a_digit_that_the_languages_class_differently(compare, character):
    """It is put before, after and in place of each character of each parameter."""
    examples = [
        {"board": "X . . / . O . / . . X"},
        {"board": "x,o,3\n4,5,6\n7,8,9"},
        {"board": "100 020 001", "marks": "1 2 0"},
        {"board": "100050001", "marks": "1,5,0"},
        {"moves": "1. x4, (0,1) c3"},
        {"squares": "5 1", "order": "[]"},
        {"play": '{"row": 1, "col": 2}'},
        {"play_square": "1 3"},
        {"moves": "", "first": "O", "turn": "O", "game": "3x3 k3"},
        {"play": "4", "level": "easy", "seed": "15"},
        {"play": "4", "level": "15"},
    ]
    questions = []
    for example in examples:
        for name, text in example.items():
            for at, width in product(range(len(text) + 1), (0, 1)):
                options = example | {name: text[:at] + character + text[at + width :]}
                questions.append((options.pop("board", None), options))
    assert compare(questions)["read"] > 10


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("...\x1c..X\x1c...", {"marks": "x,o,.\x1f"}),
        ("\ufeff.....X...\x85", {"first": "\ufeffX\x85", "game": "\x1c3x3\ufeff"}),
        ("٠٠٠٠٠١٠٠٠", {"marks": "1,2,0"}),
        (None, {"moves": "٥"}),
        (None, {"play": "(१, २)", "seed": -0.0, "level": -0.0}),
        ([".", ".", ".", ".", ".", "b'x'", ".", ".", "."], {}),
    ],
)
def test_both_read_such_characters_rightly(ask, board, options):
    assert ask([(board, options)]) == [in_python(board, options)] == [[".....X...", "O"]]


def test_the_digits_of_every_script(compare):
    digits = [chr(code) for code in range(sys.maxunicode) if chr(code).isdecimal()]
    outcomes = compare([(None, {"play": digit}) for digit in digits])
    assert outcomes == {"read": len(digits) * 9 // 10, "bad_move": len(digits) // 10}


def test_a_board_of_16_digits_is_read_only_if_a_javascript_number_holds_it_exactly(ask):
    questions = [(12 * 10**14, {"marks": "1,2,0"}), (98 * 10**14, {"marks": "9,8,0"})]
    assert ask(questions, "4x4") == [["XO".ljust(16, "."), "X"], "bad_board"]


@pytest.mark.parametrize("game", ["3x3", "3x3-misere", "3x3-sliding", "4x4", "4x4-k3"])
def test_game_names(ask, game):
    board = "....X".ljust(read_game(game).cells, ".")

    def expected(name):
        try:
            return [board, "O"] if read_game(name).name == game else "no_table"
        except tictactable.Error as error:
            return error.code

    shapes = [
        "3x3",
        "3×3",
        " 3X3",
        "03x3",
        "3 x 3",
        "3x4",
        "4x4",
        "2x3",
        "4x5",
        "3x7",
        "5x5",
        "3x9",
        "",
    ]
    lines = ["", "-k3", "K3", "_k4", " k2"]
    kinds = [" ", "-misere", "_Misère", "MISÈRE", "--misere", " Sliding", "sliding", "-morris"]
    names = list(map("".join, product(shapes, lines, kinds)))
    results = ask([(board, {"game": name}) for name in names], game)
    assert dict(zip(names, results, strict=True)) == {name: expected(name) for name in names}
