"""Each game's offline engine under Node, against the Python answers."""

import gzip
import json
import random
from hashlib import sha1
from itertools import product
from subprocess import PIPE, Popen

import pytest

import tictactable
from support import cases, engine_js, run
from tictactable._answers.levels import LEVELS
from tictactable._games import COMMITTED

# A digest of an answer's JSON covers the order of its keys too.
DRIVER = """
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { TictactableError, analyze, review } from "./engine.mjs";
const results = JSON.parse(readFileSync(0, "utf8")).map(({ board, reviewed, ...options }) => {
  try {
    const result = reviewed === undefined ? analyze(board, options) : review(reviewed, options);
    return createHash("sha1").update(JSON.stringify(result)).digest("hex");
  } catch (error) {
    return error instanceof TictactableError ? error.code : String(error);
  }
});
console.log(JSON.stringify(results));
"""
DIGEST_LENGTH = 40

pytestmark = pytest.mark.parametrize("game", COMMITTED, ids=lambda game: game.name)


@pytest.fixture
def compare(node, tmp_path, game, client):
    """Checks that both answer alike, and gives the error codes met, with None for an answer."""
    (tmp_path / "engine.mjs").write_text(engine_js(game.name))
    (tmp_path / "driver.mjs").write_text(DRIVER)

    def in_python(question):
        if "reviewed" in question:
            body = {"game": game.name, **question}
            body["moves"] = body.pop("reviewed")
            response = client.post("/review", json=body)
            error = response.json.get("error")
            return error["code"] if error else sha1(response.data.strip()).hexdigest()
        try:
            answer = tictactable.analyze(**{"game": game.name, **question})
        except tictactable.Error as error:
            return error.code
        return sha1(json.dumps(answer.to_dict(), separators=",:").encode()).hexdigest()

    def check(questions):
        (tmp_path / "questions.json").write_text(json.dumps(questions))
        with (
            (tmp_path / "questions.json").open() as source,
            Popen([node, tmp_path / "driver.mjs"], stdin=source, stdout=PIPE) as engine,
        ):
            expected = list(map(in_python, questions))  # while Node works
            results = json.load(engine.stdout)
        for question, result, wanted in zip(questions, results, expected, strict=True):
            assert result == wanted, question
        return {None if len(result) == DIGEST_LENGTH else result for result in results}

    return check


def asking(position):
    return {"board": position.board, "turn": position.turn, "order": position.order}


def random_game(game, chance):
    """Up to 20 moves, each as its position and action, and the position that they reach."""
    position, played = game.start(chance.choice("XO")), []
    for _ in range(chance.randrange(21)):
        if game.ending(position).status == "playing":
            action = chance.choice(game.moves(position))
            played.append((position, action))
            position = game.play(position, action)
    return played, position


@pytest.mark.slow
def test_every_position(compare, game):
    # Swapping the sides changes only the letters, so a position is asked with one side to move.
    by_slot = {game.slot(position): position for position in game.positions()}
    assert compare([asking(position) for position in by_slot.values()]) == {None}


def test_a_sample_at_each_level(compare, game):
    chance = random.Random(1)
    questions = [
        {**asking(random_game(game, chance)[1]), "level": level, "seed": chance.randrange(2**53)}
        for level, _ in product(LEVELS, range(100))
    ]
    assert compare(questions) == ({None} if game.name == "3x3" else {None, "bad_parameter"})


def test_every_number_on_the_dial(compare, game):
    chance, questions = random.Random(4), []
    for level in [*range(101)] * 8 + ["0", " 50 ", "75.0", 101, -1, 7.5, True, [5], "5%"]:
        position = asking(random_game(game, chance)[1])
        questions.append({**position, "level": level, "seed": chance.randrange(2**53)})
    assert compare(questions) == {None, "bad_parameter"}


@pytest.mark.slow
def test_each_legal_move_is_graded_alike(compare, game):
    """Every move is tried where marks stay, and those of 1,000 positions where they move."""
    positions = [each for each in game.positions() if game.ending(each).status == "playing"]
    positions = positions if game.fills_board else random.Random(5).sample(positions, 1_000)
    questions = [{**asking(each), "play": move} for each in positions for move in game.moves(each)]
    assert compare(questions) == {None}


def test_one_move_in_any_spelling(compare, game):
    chance, questions = random.Random(6), []
    for value, name, _ in product(cases("one_move"), ("play", "play_square"), range(4)):
        questions.append({**asking(random_game(game, chance)[1]), name: value})
        questions.append({"moves": [0], name: value})
    questions += [{"play": 4, "play_square": 5}, {"play": "", "play_square": 5}, {"play": 0}]
    assert compare(questions) == {None, "bad_move", "bad_parameter"}


def test_reviews(compare, game):
    chance, questions = random.Random(7), []
    for _ in range(300):
        played, last = random_game(game, chance)
        base, first = chance.randrange(2), (played[0][0] if played else last).turn
        moves = [spelled(game, *move, base, chance) for move in played]
        questions.append({"reviewed": moves, "first": first, "squares": bool(base)})
    assert compare(questions) == {None}
    others = [{"reviewed": moves} for moves in ("O4 X0", "", [4, 4], "9", "what", None, [0] * 2001)]
    others += [{"reviewed": None, "squares": "5 1"}, {"reviewed": [4], "level": "easy"}]
    assert compare(others) == {None, "bad_move", "bad_parameter", "too_large"}


def test_boards_with_any_turn_and_order_are_read_or_refused_alike(compare):
    chance, questions = random.Random(2), []
    for _ in range(1000):
        board = "".join(chance.sample("XXXXOOOO.......", 9))
        marked = [index for index, cell in enumerate(board) if cell != "."]
        chance.shuffle(marked)
        orders = [
            None,
            marked,
            marked,
            str(marked),
            marked[1:],
            [*marked, 4],
            [9],
            "?",
            [],
            "a1-b1",
        ]
        sides = {name: chance.choice([None, "X", "O"]) for name in ("first", "turn")}
        moves = chance.choice([None, None, None, "X4", "O4"])
        order = chance.choice([None, chance.choice(orders)])
        questions.append({"board": board, "order": order, "moves": moves, **sides})
    assert compare(questions) == {None, "bad_parameter", "impossible_board", "bad_move"}


def spelled(game, position, action, base, chance):
    index, source = game.target(action), game.source(position, action)
    names = [f"{col}{row}" for row in "123" for col in "abc"]
    forms = [game.format_move(action, base), position.turn + game.format_move(action, base)]
    if base == 0:
        forms += [action, {"action": action, "source": source}]
    if source is not None:
        forms += [
            f"{names[source]}-{names[index]}",
            {"source": source + base, "index": index + base},
            {"from": names[source], "to": index + base},
        ]
    return chance.choice(forms)


def test_games_in_random_spellings_and_with_a_slip(compare, game):
    chance, questions, slips = random.Random(3), [], []
    for _ in range(200):
        played, last = random_game(game, chance)
        base, first = chance.randrange(2), (played[0][0] if played else last).turn
        moves = [spelled(game, *move, base, chance) for move in played]
        name = ("moves", "squares")[base]
        questions.append({"first": first, name: moves})
        a, b = chance.randrange(10), chance.randrange(10)
        wrong = [a, a * 10 + b, a * 10.05, f"{a}-{b}", {"from": a, "to": b}, f"a{a}-b2", f"b2-{a}"]
        wrong += [{"source": "?", "index": a}, {"source": {"index": a}, "index": b}, [a, b]]
        slips.append({"first": first, name: [*moves[:-1], chance.choice(wrong)]})
    assert compare(questions) == {None}
    assert compare(slips) == {None, "bad_move"}


def test_the_games_name_in_other_spellings(compare, game):
    names = [game.name, game.name.upper().replace("-", "_"), game.name.replace("x", "×"), "morris"]
    assert compare([{"moves": "4", "game": name} for name in names]) == {None, "bad_parameter"}


def test_its_rule_its_actions_and_its_refusal_of_other_games(node, tmp_path, game):
    other = "3x3-flying" if game.name == "3x3" else "3x3"
    (tmp_path / "engine.mjs").write_text(engine_js(game.name))
    (tmp_path / "main.mjs").write_text(f"""
        import {{ bestMove, readMoves, rule }} from "./engine.mjs";
        const read = (game) => readMoves({{ moves: "X1-2 4 (3,3)", game }});
        try {{
          bestMove(null, {{ moves: [], game: "{other}" }});
        }} catch (error) {{
          console.log(JSON.stringify([rule, error.code, read(), read("3x3-sliding")]));
        }}
    """)
    rule, code, own, sliding = json.loads(run(tmp_path / "main.mjs", command=[node]).stdout)
    assert (rule, code) == (game.rule, "no_table")
    assert [move["action"] for move in own] == [20 if game.has_slides else 5, 4, None]
    assert sliding[0] == {"index": 2, "action": 20, "player": "X"}


@pytest.mark.slow
def test_the_route_and_the_command_give_the_same_small_file(client, game):
    served = client.get(f"/engine-{game.name}.js".replace("-3x3.", "."))
    assert served.text == run("export", "--format", "js", "--game", game.name).stdout
    assert len(gzip.compress(served.data)) < (16_000 if game.name == "3x3" else 24_000)
