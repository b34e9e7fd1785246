"""What is remembered between questions is bounded, and never changes an answer."""

import pytest

import tictactable
from tictactable._memo import memoize

BOARD = "XX..O...."


def test_a_memo_keeps_few_and_short_keys():
    computed = []
    length = memoize(3)(lambda text: computed.append(text) or len(text))
    long = "x" * 201
    texts = ["a", "a", long, long, "b", "c", "d", "a"]
    assert list(map(length, texts)) == list(map(len, texts))
    assert computed == ["a", long, long, "b", "c", "d", "a"]


def test_best_move_remembers_only_what_cannot_differ():
    for unset in (None, ""):
        moves = {tictactable.best_move("." * 9, level="random", seed=unset) for _ in range(40)}
        assert len(moves) > 1
    assert [tictactable.best_move("XX.OO....", turn=turn) for turn in "XOXO"] == [2, 5, 2, 5]
    assert tictactable.best_move("110020000", marks=[1, 2, 0], seed=1) == 2
    assert tictactable.best_move(BOARD, seed=1) == 2
    with pytest.raises(tictactable.BadParameter):
        tictactable.best_move(BOARD, seed=True)
