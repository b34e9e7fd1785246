"""The reader for moves, and the question that takes them."""

import itertools
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tictactable
from naive import CLASSIC, free, other, put
from support import cases, invoke
from tictactable import analyze, best_move, review


@pytest.mark.parametrize("case", cases("moves"), ids=lambda case: json.dumps(case)[:50])
def test_spellings_and_mistakes(client, case):
    question = {name: case[name] for name in ("moves", "squares") if name in case}
    found = client.post("/move", json=question).json
    if "error" in case:
        assert found["error"]["code"] == case["error"]
        assert case["tells"] in found["error"]["message"]
        assert client.post("/review", json=question).json == found
    else:
        assert found["board"] == case["board"]


@st.composite
def games(draw):
    """A game's moves with their players, and the board that they reach."""
    board, turn, moves = "." * 9, draw(st.sampled_from("XO")), []
    for index in draw(st.permutations(range(9)))[: draw(st.integers(2, 9))]:
        if not CLASSIC.over(board):
            moves.append((turn, index))
            board, turn = put(board, index, turn), other(turn)
    return moves, board


TEXTS = ["{n}", "{n}.0", "({r},{c})", "[{r}, {c}]", "{r}-{c}", "{letter}{row}"]
MARKS = ["{mark}", "{mark}:", "{mark} "]


@settings(max_examples=400)
@given(games(), st.sampled_from([0, 1]), st.data())
def test_any_spelling_reaches_its_board(game, base, data):
    moves, board = game
    words, values = [], []
    is_marked = data.draw(st.booleans())
    for mark, index in moves:
        row, col = divmod(index, 3)
        n, r, c = index + base, row + base, col + base
        form = (data.draw(st.sampled_from(MARKS)) if is_marked else "") + data.draw(
            st.sampled_from(TEXTS)
        )
        words.append(form.format(mark=mark, n=n, r=r, c=c, letter="aBc"[col], row=row + 1))
        objects = [{"player": mark, "row": r, "col": c}, {"mark": mark.lower(), "cell": n}]
        values.append(
            data.draw(st.sampled_from([words[-1], *(objects if is_marked else [n, [r, c]])]))
        )
    text = data.draw(st.sampled_from([",", ", ", " ", ";", " > ", "->", " - ", "\n"])).join(words)
    first = None if is_marked else moves[0][0]
    for spelling in (text, f"[{text}]", values, json.dumps(values)):
        assert analyze(first=first, **{("moves", "squares")[base]: spelling}).board == board


@given(games(), st.data())
def test_an_unknown_character_is_never_skipped(game, data):
    text = " > ".join(f"{mark}({index // 3}, {index % 3})" for mark, index in game[0])
    at = data.draw(st.integers(0, len(text)))
    with pytest.raises(tictactable.BadParameter, match="not a move"):
        analyze(moves=text[:at] + "?" + text[at:])


def test_every_game_prefix_up_to_symmetry_equals_the_answer_for_its_board():
    """One way to each board; the property test above varies the way."""
    paths = {"." * 9: []}
    for board, turn in sorted(CLASSIC.in_play(), key=lambda each: -each[0].count(".")):
        for index in free(board):
            paths[put(board, index, turn)] = [*paths[board], index]
    for board, moves in paths.items():
        assert analyze(moves=moves) == analyze(board)
    assert len(paths) == 5478


def test_every_way_in_takes_moves(client):
    expected = analyze("O...X...X").to_dict()
    answers = [
        analyze(moves=np.array([[1, 1], [0, 0], [2, 2]])).to_dict(),
        analyze("100020000", marks="2,1,0", squares=[9]).to_dict(),
        client.get("/move?moves=4,0,8").json,
        client.get("/move?moves=4&moves=0&moves=8").json,
        client.get("/move?squares[]=5&squares[]=1&squares[]=9").json,
        client.get("/move?board=O...X....&moves=8").json,
        *client.post("/analyze", json=[{"moves": [4, 0, 8]}]).json["results"],
        json.loads(invoke("move", "--moves", "b2 a1 c3", "--json").stdout),
        json.loads(invoke("move", "O...X....", "--squares", "9", "--json").stdout),
    ]
    assert answers == [expected] * 9
    assert best_move(moves="4,0,8") == best_move(squares=[5, 1, 9]) == expected["move"]["index"]
    assert client.get("/move?moves=4&moves=4").json["error"]["code"] == "bad_move"
    assert "with --squares" in invoke("review", 5, 1, 9).stderr


def test_turn_describes_the_board_before_the_moves():
    assert analyze("X...O....", turn="O", moves=[8]).board == "X...O...O"
    assert analyze("X...O....", moves="O8").board == "X...O...O"
    with pytest.raises(tictactable.BadMove, match="X is to move"):
        analyze(first="X", moves="O4")


def test_rows_and_columns_on_a_board_that_is_not_square(built):
    built("3x4")
    assert analyze(moves="(0,3) a3 d2", game="3x4").board == "...X...XO..."


@pytest.mark.parametrize(
    ("moves", "tells"), [(itertools.count(), "2,000 moves"), ("4 " * 100_001, "200,000 characters")]
)
def test_a_list_has_a_limit(moves, tells):
    with pytest.raises(tictactable.TooLarge, match=tells):
        review(moves)
