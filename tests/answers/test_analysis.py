"""The 3x3 answers, against the naive minimax and against published figures."""

import dataclasses
import sys
from collections import Counter
from functools import cache
from itertools import product

import pytest

import tictactable
from naive import CLASSIC, free, merit, other, put
from support import bare, cases, run
from tictactable import analyze, best_move

EVERY_BOARD = ["".join(cells) for cells in product("XO.", repeat=9)]


def attempt(board, **question):
    try:
        return analyze(board, **question)
    except tictactable.ImpossibleBoard:
        return None


@pytest.fixture(scope="module")
def answers():
    return {board: answer for board in EVERY_BOARD if (answer := attempt(board))}


@pytest.mark.parametrize("first", "XO")
@pytest.mark.slow
def test_every_board_equals_the_naive_minimax(first):
    reachable = CLASSIC.reachable(first)
    for board in EVERY_BOARD:
        answer = attempt(board, first=first)
        if board in reachable:
            assert bare(answer) == CLASSIC.answer(board, reachable[board])
            assert best_move(board, first=first) == (answer.move and answer.move.index)
        else:
            assert answer is None, board


@pytest.mark.parametrize("first", [None, "X", "O"])
@pytest.mark.parametrize("turn", "XO")
@pytest.mark.slow
def test_turn_admits_either_starter_and_is_not_checked_on_a_finished_board(first, turn):
    games = [CLASSIC.reachable(starter) for starter in first or "XO"]
    for board in EVERY_BOARD:
        movers = [game[board] for game in games if board in game]
        answer = attempt(board, first=first, turn=turn)
        if movers and CLASSIC.over(board):
            assert answer.winner == CLASSIC.winner(board)
        elif turn in movers:
            assert (answer.turn, answer.move.index) == (turn, CLASSIC.table_move(board, turn))
        else:
            assert answer is None, board


def test_first_o_is_advised_exactly_where_it_helps():
    for board in set(EVERY_BOARD) - set(CLASSIC.reachable("X")):
        with pytest.raises(tictactable.ImpossibleBoard) as refusal:
            analyze(board)
        assert ("first=O" in str(refusal.value)) == (board in CLASSIC.reachable("O")), board


@pytest.mark.parametrize(("first", "side"), list(product("XO", "XO")))
def test_against_any_play_the_table_never_loses_and_keeps_its_promises(first, side):
    @cache
    def worst(board, turn):
        """The worst outcome for `side`, and its plies, found by playing every game out."""
        if CLASSIC.over(board):
            return {side: "win", other(side): "loss", None: "draw"}[CLASSIC.winner(board)], 0
        if turn != side:
            replies = [worst(put(board, index, turn), side) for index in free(board)]
            outcome, plies = min(replies, key=merit)
            return outcome, plies + 1
        answer = analyze(board, first=first)
        assert answer.move.index in free(board)
        outcome, plies = worst(put(board, answer.move.index, turn), other(turn))
        assert answer.outcome == outcome != "loss", board
        if outcome == "win":
            assert answer.plies == plies + 1, board
        return outcome, plies + 1

    assert worst("." * 9, first) == ("draw", 9)


def test_published_counts_of_positions(answers):
    assert len(answers) == 5478
    assert Counter((a.status, a.winner) for a in answers.values()) == {
        ("playing", None): 4520,
        ("won", "X"): 626,
        ("won", "O"): 316,
        ("drawn", None): 16,
    }


def test_published_counts_up_to_symmetry(answers):
    def victor(answer):
        return {"win": answer.turn, "loss": other(answer.turn)}.get(answer.outcome, answer.winner)

    classes = {answer.canonical: victor(answer) for answer in answers.values()}
    assert Counter(classes.values()) == {"X": 412, "O": 202, None: 151}


def test_published_counts_of_games(answers):
    @cache
    def endings(board):
        answer = answers[board]
        if answer.status != "playing":
            return Counter({(answer.status, 9 - board.count(".")): 1})
        return sum((endings(put(board, m.index, answer.turn)) for m in answer.moves), Counter())

    games = endings("." * 9)
    assert games.total() == 255168
    assert [games["won", plies] for plies in range(5, 10)] == [1440, 5328, 47952, 72576, 81792]


def test_traps_of_the_opening_move():
    traps = {move.index: move.traps for move in analyze("." * 9).moves}
    assert (traps[0], traps[1], traps[4]) == (7, 4, 4)


def test_textbook_play():
    openings = [".........", "....X....", "X........", "O...X...."]
    assert [best_move(board) for board in openings] == [4, 0, 4, 8]


@pytest.mark.parametrize("case", cases("positions"), ids=lambda case: case["fault"])
def test_positions_that_other_programs_got_wrong(case):
    answer = analyze(case["board"], turn=case["turn"]).to_dict()
    assert {key: answer[key] for key in case["expect"]} == case["expect"]


def test_an_answer_is_frozen_and_its_dict_is_a_copy():
    answer = analyze("XX..O....")
    with pytest.raises(dataclasses.FrozenInstanceError):
        answer.plies = 0
    answer.to_dict()["moves"][0]["index"] = 99
    assert analyze("XX..O....").moves[0].index == 2


@pytest.mark.parametrize(
    "question", [{"turn": "Z"}, {"first": 1}, {"game": "chess"}, {"game": 3}, {"turn": ["X"]}]
)
def test_bad_parameters_are_value_errors_with_a_code(question):
    for function in (analyze, best_move):
        with pytest.raises(tictactable.Error) as refusal:
            function("." * 9, **question)
        assert isinstance(refusal.value, ValueError)
        assert refusal.value.code == "bad_parameter"


def test_answering_loads_neither_numpy_nor_flask_nor_the_solver():
    program = "import sys, tictactable; tictactable.analyze('.' * 9); print(*sys.modules)"
    modules = set(run("-c", program, command=[sys.executable]).stdout.split())
    assert "tictactable" in modules
    assert not modules & {"numpy", "flask", "tictactable._table.layers"}
