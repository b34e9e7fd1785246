"""A column of text means the same as each of its boards does to the parser for single boards."""

import random
from itertools import product

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import tictactable
from naive import CLASSIC
from support import analyse, columns
from tictactable import analyze_many
from tictactable._arrays import board_arrays
from tictactable._files.batch import answer_cache
from tictactable._games import read_game
from tictactable._notation.boards import read_board

SPELLINGS = ["XO.", "XO-", "xo.", "xo-", "Xo-"]
ODD = [
    *("XO.-.....", "XO_______", "X0.......", "120000000", "XO./.../...", " XO.......", "ХО......."),
    *(
        "XO......",
        "XO........",
        "XO......?",
        "XO......é",
        "XO.....\n.",
        "XO......İ",
        "",
        "XXX......",
    ),
    *("XO.......\0", "X" * 3_000, "---------", "?????????"),
]
TEXTS = [
    board.translate(str.maketrans("XO.", marks))
    for board, marks in product(sorted(CLASSIC.reachable())[::97], SPELLINGS)
]
TEXTS += ODD * 2
random.Random(1).shuffle(TEXTS)

CONTAINERS = {
    "list": list,
    "iterator": iter,
    "objects": lambda values: np.array(values, object),
    "one column of objects": lambda values: np.array(values, object)[:, None],
    "NumPy strings": lambda values: np.array(values, np.dtypes.StringDType(na_object=None)),
    "pandas": pd.Series,
    "pandas strings": lambda values: pd.Series(values, dtype="string"),
    "pandas categories": lambda values: pd.Series(values, dtype="category"),
    "pandas frame": lambda values: pd.DataFrame({"board": values}),
    "polars": pl.Series,
    "polars categories": lambda values: pl.Series(values, dtype=pl.Categorical),
    "polars frame": lambda values: pl.DataFrame({"board": values}),
    "arrow": pa.array,
    "arrow bytes": lambda values: pa.array(values, pa.binary()),
    "arrow chunks": lambda values: pa.chunked_array([values[:9], values[9:]], pa.large_string()),
    "arrow categories": lambda values: pa.array(values).dictionary_encode(),
}


def single(board, **options):
    """The move and the error's code, by `analyze`. A batch also takes the default numbers."""
    try:
        move = tictactable.analyze(board, **options).move
    except tictactable.Error as error:
        return (
            single(board, marks="120") if board == "120000000" and not options else (-1, error.code)
        )
    return move.index if move else -1, None


def many(boards, **options):
    found = analyze_many(boards, **options)
    return list(zip(found["move"].tolist(), found["error"].tolist(), strict=True))


@pytest.mark.parametrize("name", CONTAINERS)
@pytest.mark.parametrize("nulls", [[], [None]], ids=["no nulls", "nulls"])
def test_mixed_null_and_bad_text_in_every_container(name, nulls):
    expected = [(-1, "bad_board")] * len(nulls) + list(map(single, TEXTS))
    assert {error for _, error in expected} == {None, "bad_board", "impossible_board"}
    assert many(CONTAINERS[name](nulls + TEXTS)) == expected


def test_text_among_other_kinds_of_board():
    boards = [
        "xx--o----",
        b"XX..O....",
        list("XX..O...."),
        np.str_("XX..O...."),
        1.5,
        {},
        "X\ud800.......",
    ]
    assert many(boards) == [(2, None)] * 4 + [(-1, "bad_board")] * 3
    assert many(np.array(["xx--o----", "XX..O"])) == [(2, None), (-1, "bad_board")]


@pytest.mark.parametrize("marks", ["X,O,-", "O,X,.", "X,-,O"])
def test_marks_decide_what_letters_mean(marks):
    assert many(TEXTS, marks=marks) == [single(board, marks=marks) for board in TEXTS]


@pytest.mark.parametrize("name", ["3x3", "3x4", "4x4", "4x5", "3x6"])
def test_plain_text_is_read_as_the_parser_reads_it(name):
    """On 3x3 this tries every board with dashes, which could also be separators or rules."""
    game, chance = read_game(name), random.Random(1)
    texts = list(map("".join, product("xO-", repeat=9))) if name == "3x3" else []
    for letters in ["XO-", "xo.", "xO------", "XOxo.-"] * 500:
        texts.append("".join(chance.choices(letters, k=game.cells)))
    letters, is_plain = board_arrays.plain_letters(texts, game, None)
    assert is_plain.tolist() == [not {".", "-"} <= set(text) for text in texts]
    plain = np.array(texts)[is_plain].tolist()
    assert board_arrays.texts_of(letters[is_plain]) == [read_board(text, game) for text in plain]


def test_the_parser_sees_each_other_text_once(monkeypatch):
    seen = []

    def counted(board, *arguments, **options):
        seen.append(board)
        return read_board(board, *arguments, **options)

    monkeypatch.setattr(board_arrays, "read_board", counted)
    analyze_many(pl.Series(["XO./.../...", "xo-------", "junk"] * 50))
    assert seen == ["XO./.../...", "junk"]


@pytest.mark.parametrize("limit", ["_CACHED_RESULTS", "_CACHED_CHARACTERS", None])
@pytest.mark.parametrize("format_name", ["csv", "parquet"])
def test_a_file_gives_the_same_however_often_results_are_forgotten(
    limit, format_name, monkeypatch, tmp_path
):
    if limit:
        monkeypatch.setattr(answer_cache, limit, 100)
    odd = [text for text in ODD if text.isprintable() and len(text) in range(1, 20)]
    pool = [*sorted(CLASSIC.reachable())[::9], *(text for text in TEXTS if text not in ODD), *odd]
    pool.remove("120000000")  # a file has one set of marks
    boards = random.Random(1).choices(pool, k=20_000)
    text = "id,board\n" + "".join(f"{nth},{board}\n" for nth, board in enumerate(boards))
    answers = {board: single(board) for board in pool}
    output = tmp_path / f"out.{format_name}"
    result = analyse(text, "--board-column", "board", "--output", output)
    found = (pl.read_csv if format_name == "csv" else pl.read_parquet)(output)
    codes = found["error"].str.split(":").list.first()
    assert list(zip(found["move"].fill_null(-1), codes, strict=True)) == [
        answers[b] for b in boards
    ]
    assert f", {sum(bool(answers[board][1]) for board in boards):,} bad." in result.said


def test_plain_text_in_a_file_with_turns_and_moves():
    text = "board,turn,played\nxo-------,O,4\nxo.-.....,X,4\nooo-xx---,,\nO--------,,4\n"
    result = analyse(text, "--board-column", "1", "--turn-column", "2", "--played-column", "3")
    assert columns(result, "position", "table_turn", "winner", "grade") == [
        *("XO....... O - best", "- - - -", "OOO.XX... - O -", "- - - -")
    ]
