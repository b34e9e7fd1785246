"""What a program needs to write messages of its own: `problem`, `index` and `kind`."""

import pickle
from typing import get_args

import pytest

from naive import CLASSIC, free
from ready_games import compare_engine
from reasoning import kind_of
from support import engine_js, run
from tictactable import BadMove, Error, analyze, review
from tictactable._errors import BoardProblem, MoveProblem
from tictactable._games import read_game

SLIDING = {"game": "3x3-sliding", "board": "XOX.OXO..", "turn": "X"}
BAD_MOVES = [
    ({"moves": "", "play": "hello"}, "no_move", None),
    ({"moves": "", "play": ""}, "no_move", None),
    ({"moves": [4, "?"]}, "no_move", None),
    ({"moves": "", "play": 9}, "off_board", None),
    ({"moves": "", "play_square": 0}, "off_board", None),
    ({"moves": "4,9"}, "off_board", None),  # whose message has advice on counting
    ({"moves": "4", "play_square": "b2"}, "not_allowed", 4),
    ({"moves": "0", "play_square": 1}, "not_allowed", 0),
    ({"moves": "4,1,4"}, "not_allowed", 4),
    ({**SLIDING, "play": "0-8"}, "not_allowed", 8),
    ({**SLIDING, "play": "4-3"}, "not_allowed", 3),
    ({**SLIDING, "play": "3"}, "not_allowed", 3),
    ({**SLIDING, "play": "9-3"}, "off_board", None),
    ({"moves": "4", "play": "X0"}, "out_of_turn", 0),
    ({"moves": "4", "play": "X9"}, "out_of_turn", None),
    ({"moves": "0,3,1,4,2", "play": 5}, "game_over", 5),
    ({"moves": "0,3,1,4,2", "play": "X9"}, "game_over", None),
    ({"moves": "0,3,1,4,2,8"}, "game_over", 8),
]
IMPOSSIBLE_BOARDS = [
    ({"board": "XX......."}, "uneven_marks"),
    ({"board": "XXOOOXX..", "game": "3x3-flying"}, "too_many_marks"),
    ({"board": "XXXOOO..."}, "both_have_lines"),
    ({"board": "XXX.OO.OO.O.XXX.", "game": "4x4-k3"}, "separate_lines"),
    ({"board": "XXXOO.OO."}, "moved_after_end"),
    ({"board": "X........", "first": "O"}, "wrong_first"),
    ({"board": "X........", "turn": "X"}, "wrong_turn"),
    ({"board": "O........"}, "first_needed"),
]
REFUSALS = [
    *[(q, {"code": "bad_move", "problem": word, "index": index}) for q, word, index in BAD_MOVES],
    *[(q, {"code": "impossible_board", "problem": word}) for q, word in IMPOSSIBLE_BOARDS],
    ({"board": "XOX"}, {"code": "bad_board"}),
]


def test_every_problem_is_tried():
    tried = {keys.get("problem") for _, keys in REFUSALS}
    assert tried == {*get_args(MoveProblem), *get_args(BoardProblem), None}


@pytest.mark.parametrize(("question", "keys"), REFUSALS, ids=str)
def test_a_refusal_has_the_same_keys_in_python_and_over_http(client, built, question, keys):
    built("4x4-k3")
    with pytest.raises(Error) as raised:
        analyze(**question)
    for error in (raised.value, pickle.loads(pickle.dumps(raised.value))):
        assert {key: getattr(error, key) for key in keys} == keys
    body = {"error": {**keys, "message": str(raised.value)}}
    assert client.post("/move", json=question).json == body
    assert client.post("/analyze", json=[question]).json == {"results": [body]}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["3x3", "3x3-sliding", "3x3-flying", "4x4-k3"])
def test_the_engines_give_the_same_keys(node, tmp_path, built, name):
    built("4x4-k3")
    questions = [each for each, _ in REFUSALS if each.get("game", "3x3") == name]
    assert None not in compare_engine(node, tmp_path, read_game(name), questions)


def test_a_review_says_what_is_wrong_with_a_move():
    with pytest.raises(BadMove) as raised:
        review(squares=[5, 1, 5])
    assert (raised.value.problem, raised.value.index) == ("not_allowed", 4)


TYPED = [
    ("4", "@everyone"),
    ("4", '{"move": "@everyone"}'),
    ("4", '{"move": 1, "from": {"a": "@everyone"}}'),
    ("4", "z77"),
    ("4", "77"),
    ("4", "(77,1)"),
    ("4", "X 1.0000077"),
    ("0,3,1,4,2", "77"),
    ("4", {"move": 1, "from": 77}),
]
TAKEN = [
    ({"play_square": "6"}, "Square 6 is taken."),
    ({"play": "5"}, "Index 5 is taken."),
    ({"play": {"square": 6}}, "Square 6 is taken."),
    ({"play_square": "C2"}, "Cell c2 is taken."),
    ({"play": "c2"}, "Cell c2 is taken."),
    ({"play_square": "2 3"}, "Row 2, column 3 is taken."),
    ({"play": "1-2"}, "Row 1, column 2 is taken."),
]
QUESTIONS = [{"moves": moves, "play_square": text} for moves, text in TYPED]
QUESTIONS += [{"moves": "5", **play} for play, _ in TAKEN]
MESSAGES_OF_AN_ENGINE = """
import { analyze } from "./engine.mjs";
for (const question of %s) {
  try { analyze(null, question); } catch (error) { console.log(error.message); }
}
"""


def check_messages(messages):
    assert len(messages) == len(QUESTIONS)
    assert not [each for each in messages if "77" in each or "@" in each]
    assert messages[len(TYPED) :] == [message for _, message in TAKEN]


def test_a_refused_play_names_the_cell_and_never_repeats_the_text(client):
    check_messages([client.post("/move", json=q).json["error"]["message"] for q in QUESTIONS])


@pytest.mark.slow
def test_nor_does_an_engine_repeat_it(node, tmp_path):
    (tmp_path / "engine.mjs").write_text(engine_js("3x3"))
    (tmp_path / "ask.mjs").write_text(MESSAGES_OF_AN_ENGINE % QUESTIONS)
    check_messages(run(tmp_path / "ask.mjs", command=[node]).stdout.splitlines())


@pytest.mark.slow
def test_the_kind_of_every_move_in_every_position():
    seen = set()
    for board, turn in CLASSIC.in_play():
        for move in free(board):
            kind = analyze(board, play=move).played.kind
            assert (kind or "safe") == kind_of(board, turn, move).replace(" ", "_")
            seen.add(kind)
    assert len(seen) == 6
