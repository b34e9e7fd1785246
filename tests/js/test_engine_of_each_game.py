"""Each game's offline engine under Node, against the Python answers."""

import gzip
import json
import random
from collections import defaultdict
from functools import partial
from itertools import product

import numpy as np
import pytest

import tictactable
from ready_games import asking, compare_engine, each_of, each_ready_game, random_game
from support import cases, engine_js, run
from tictactable._answers.levels import LEVELS
from tictactable._games import COMMITTED, WITH_ENGINE


@pytest.fixture
def compare(node, tmp_path, game):
    return partial(compare_engine, node, tmp_path, game)


@pytest.mark.slow
@each_of(COMMITTED)
def test_every_position(compare, game):
    # Swapping the sides changes only the letters, so a position is asked with one side to move.
    by_slot = {game.slot(position): position for position in game.positions()}
    assert compare([asking(position) for position in by_slot.values()]) == {None}


@each_of([game for game in WITH_ENGINE if game not in COMMITTED])
def test_a_sample_with_every_score(compare, game):
    """Few boards need a stored score, so as many are taken with each length of win or loss."""
    generator, by_score = np.random.default_rng(1), defaultdict(list)
    for marks, first in product(range(game.cells + 1), "XO"):
        cells = list((("XO" if first == "X" else "OX") * game.cells)[:marks].ljust(game.cells, "."))
        shuffled = generator.permuted(np.tile(cells, (5_000, 1)), axis=1)
        boards = list(dict.fromkeys(shuffled.view(f"U{game.cells}").ravel().tolist()))
        found = tictactable.analyze_many(boards, first=first, game=game.name)
        for board, outcome, plies in zip(boards, found["outcome"], found["plies"], strict=True):
            by_score[outcome, plies].append({"board": board, "first": first})
    chance = random.Random(1)
    questions = [q for each in by_score.values() for q in chance.sample(each, min(150, len(each)))]
    assert {("win", 5), ("loss", 6)} <= set(by_score)
    assert compare(questions) == {None, "impossible_board"}


@each_ready_game
def test_a_sample_at_each_level(compare, game):
    chance = random.Random(1)
    questions = [
        {**asking(random_game(game, chance)[1]), "level": level, "seed": chance.randrange(2**53)}
        for level, _ in product(LEVELS, range(100))
    ]
    assert compare(questions) == ({None} if game.name == "3x3" else {None, "bad_parameter"})


@each_ready_game
def test_every_number_on_the_dial(compare, game):
    chance, questions = random.Random(4), []
    for level in [*range(101)] * 8 + ["0", " 50 ", "75.0", 101, -1, 7.5, True, [5], "5%"]:
        position = asking(random_game(game, chance)[1])
        questions.append({**position, "level": level, "seed": chance.randrange(2**53)})
    assert compare(questions) == {None, "bad_parameter"}


@pytest.mark.slow
@each_of(COMMITTED)
def test_each_legal_move_is_graded_alike(compare, game):
    """Every move is tried where marks stay, and those of 1,000 positions where they move."""
    positions = [each for each in game.positions() if game.ending(each).status == "playing"]
    positions = positions if game.fills_board else random.Random(5).sample(positions, 1_000)
    questions = [{**asking(each), "play": move} for each in positions for move in game.moves(each)]
    assert compare(questions) == {None}


@each_ready_game
def test_one_move_in_any_spelling(compare, game):
    chance, questions = random.Random(6), []
    for value, name, _ in product(cases("one_move"), ("play", "play_square"), range(4)):
        questions.append({**asking(random_game(game, chance)[1]), name: value})
        questions.append({"moves": [0], name: value})
    questions += [{"play": 4, "play_square": 5}, {"play": "", "play_square": 5}, {"play": 0}]
    assert compare(questions) == {None, "bad_move", "bad_parameter"}


@each_ready_game
def test_reviews(compare, game):
    chance, questions = random.Random(7), []
    for _ in range(300):
        played, last = random_game(game, chance)
        base, first = chance.randrange(2), (played[0][0] if played else last).turn
        moves = [spelled(game, *move, base, chance) for move in played]
        questions.append({"reviewed": moves, "first": first, "squares": bool(base)})
    assert compare(questions) == {None}
    others = [{"reviewed": moves} for moves in ("O4 X0", "", [4, 4], "what", None, [0] * 2001)]
    others += [{"reviewed": str(game.cells)}]
    others += [{"reviewed": None, "squares": "5 1"}, {"reviewed": [4], "level": "easy"}]
    assert compare(others) == {None, "bad_move", "bad_parameter", "too_large"}


@each_ready_game
def test_boards_with_any_turn_and_order_are_read_or_refused_alike(compare, game):
    chance, questions = random.Random(2), []
    for _ in range(1000):
        board = "".join(chance.sample("XO" * (game.cells // 2) + "." * 7, game.cells))
        marked = [index for index, cell in enumerate(board) if cell != "."]
        chance.shuffle(marked)
        orders = [
            None,
            marked,
            marked,
            str(marked),
            marked[1:],
            [*marked, 4],
            [game.cells],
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
    names = [f"{col}{row}" for row in "1234"[: game.rows] for col in "abcd"[: game.cols]]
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


@each_ready_game
def test_games_in_random_spellings_and_with_a_slip(compare, game):
    chance, questions, slips = random.Random(3), [], []
    for _ in range(200):
        played, last = random_game(game, chance)
        base, first = chance.randrange(2), (played[0][0] if played else last).turn
        moves = [spelled(game, *move, base, chance) for move in played]
        name = ("moves", "squares")[base]
        questions.append({"first": first, name: moves})
        a, b = chance.randrange(game.cells + 1), chance.randrange(game.cells + 1)
        wrong = [a, a * 10 + b, a * 10.05, f"{a}-{b}", {"from": a, "to": b}, f"a{a}-b2", f"b2-{a}"]
        wrong += [{"source": "?", "index": a}, {"source": {"index": a}, "index": b}, [a, b]]
        slips.append({"first": first, name: [*moves[:-1], chance.choice(wrong)]})
    assert compare(questions) == {None}
    assert compare(slips) == {None, "bad_move"}


@each_ready_game
def test_the_games_name_in_other_spellings(compare, game):
    names = [game.name, game.name.upper().replace("-", "_"), game.name.replace("x", "×"), "morris"]
    assert compare([{"moves": "4", "game": name} for name in names]) == {None, "bad_parameter"}


@each_ready_game
def test_its_rule_its_actions_and_its_refusal_of_other_games(node, tmp_path, game):
    other = "3x3-flying" if game.name == "3x3" else "3x3"
    (tmp_path / "engine.mjs").write_text(engine_js(game.name))
    (tmp_path / "main.mjs").write_text(f"""
        import {{ bestMove, readMoves, rule }} from "./engine.mjs";
        const read = (game, ...shape) => readMoves({{ moves: "X1-2 4 (4,4)", game }}, ...shape);
        const wide = [read("3x5"), read("3x3", 3, 5)].map(([move]) => move.index);
        try {{
          bestMove(null, {{ moves: [], game: "{other}" }});
        }} catch (error) {{
          console.log(JSON.stringify([rule, error.code, read(), read("3x3-sliding"), wide]));
        }}
    """)
    rule, code, own, sliding, wide = json.loads(run(tmp_path / "main.mjs", command=[node]).stdout)
    assert (rule, code) == (game.rule, "no_table")
    assert [move["action"] for move in own] == [
        20 if game.has_slides else game.cols + 2,
        4,
        None,
    ]
    assert sliding[0] == {"index": 2, "action": 20, "player": "X"}
    assert wide == [7, 7]


@pytest.mark.slow
@each_ready_game
def test_the_route_and_the_command_give_the_same_small_file(client, game):
    served = client.get(f"/engine-{game.name}.js".replace("-3x3.", "."))
    assert served.text == run("export", "--format", "js", "--game", game.name).stdout
    limit = 16_000 if game.name == "3x3" else 24_000
    assert len(gzip.compress(served.data)) < limit
