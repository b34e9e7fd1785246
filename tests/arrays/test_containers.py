"""A board, a turn, a seed and a played move mean the same in whatever holds them."""

import csv
import pickle
from importlib.util import find_spec
from itertools import product

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from click.testing import CliRunner

import tictactable
from naive import CLASSIC, free
from support import analyse
from tictactable import analyze, analyze_many, targets
from tictactable._cli.file_commands import analyze as analyze_file

HEADINGS = [row + col for row in "TMB" for col in "LMR"]
BOARDS = [".........", "X........", ".O.......", "XO.......", "XXXOO....", "XXX......"]
PLAYS = [  # a board, its turn, and a move
    *zip(BOARDS, [None, -1, 1, 1, None, None], [4, 1, None, 0, -1, 4], strict=True),
    *((b, 1 if t == "X" else -1, free(b)[0]) for b, t in list(CLASSIC.in_play())[::29]),
]
CELLS = [[{"X": 1, "O": -1, ".": 0}[cell] for cell in board] for board, _, _ in PLAYS]
CELLS += [[1, None, 0, 0, 0, 0, 0, 0, 0], [7] * 9]
TURNS = [turn for _, turn, _ in PLAYS] + [1, 1]
PLAYED = [move for _, _, move in PLAYS] + [4, 4]


class Tensor:
    """Like PyTorch's: it gives no array while it carries a gradient, or is bfloat16."""

    def __init__(self, array, has_gradient=True, size=2):
        self.array, self.has_gradient, self.size = array, has_gradient, size

    def __array__(self, dtype=None, copy=None):
        return self.numpy()

    def numpy(self):
        assert not self.has_gradient
        assert self.size > 2
        return self.array

    def detach(self):
        return Tensor(self.array, False, self.size)

    def float(self):
        return Tensor(self.array, self.has_gradient, 4)

    def cpu(self):
        return self

    to_dense = cpu

    def is_floating_point(self):
        return True

    def element_size(self):
        return self.size


def tensor(values):
    if not find_spec("torch"):
        return Tensor(np.array(values, float))
    import torch

    return torch.tensor(np.array(values, float), dtype=torch.bfloat16, requires_grad=True)


def masked(values):
    floats = np.array(values, float)
    return np.ma.array(np.nan_to_num(floats).astype(np.int8), mask=np.isnan(floats))


def backwards(cells):
    return {HEADINGS[at]: [row[at] for row in cells] for at in reversed(range(9))}


CONTAINERS = {  # how each holds boards, and how it holds a column
    "list": (list, list),
    "iterator": (lambda cells: map(tuple, cells), iter),
    "text": (lambda cells: list(map(str, cells)), lambda values: list(map(str, values))),
    "array": (lambda cells: np.array(cells, float), lambda values: np.array(values, float)),
    "objects": (lambda cells: np.array(cells, object), lambda values: np.array(values, object)),
    "masked": (masked, masked),
    "masked rows": (lambda cells: list(masked(cells)), masked),
    "pandas": (lambda cells: pd.DataFrame(backwards(cells)), pd.Series),
    "nullable": (
        lambda cells: pd.DataFrame(backwards(cells), dtype="Int8"),
        lambda values: pd.Series(values, dtype="Int8"),
    ),
    "pandas of arrow": (
        lambda cells: pd.DataFrame(backwards(cells), dtype="int8[pyarrow]"),
        lambda values: pd.Series(values, dtype="category"),
    ),
    "pandas lists": (pd.Series, lambda values: pd.DataFrame({"a": values})),
    "polars": (lambda cells: pl.DataFrame(backwards(cells)), pl.Series),
    "polars lists": (pl.Series, lambda values: pl.DataFrame({"a": values})),
    "arrow": (lambda cells: pa.table(backwards(cells)), pa.array),
    "arrow batch": (
        lambda cells: pa.record_batch(backwards(cells)),
        lambda values: pa.chunked_array([values]).dictionary_encode(),
    ),
    "arrow lists": (pa.array, lambda values: pa.chunked_array([values])),
    "tensor": (tensor, tensor),
    "tensors": (lambda cells: list(map(tensor, cells)), tensor),
}


def lists(found):
    return {name: column.tolist() for name, column in found.items()}


def single(cells, turn, played):
    """The move, grade and error, by `analyze`."""
    try:
        answer = analyze(cells, marks="1,-1,0", turn={1: "X", -1: "O"}.get(turn))
    except tictactable.Error as error:
        return -1, None, error.code
    grades = {move.index: "mistake" for move in answer.moves}
    grades |= dict.fromkeys(answer.safe_moves, "safe") | dict.fromkeys(answer.best_moves, "best")
    error = None if played in (None, -1, *grades) else "bad_move"
    return answer.move.index if answer.move else -1, grades.get(played), error


EXPECTED = list(map(single, CELLS, TURNS, PLAYED))


def from_file(folder):
    with (folder / "in.csv").open("w", newline="") as file:
        rows = [[*c[::-1], t, p] for c, t, p in zip(CELLS, TURNS, PLAYED, strict=True)]
        csv.writer(file).writerows([[*HEADINGS[::-1], "turn", "played"], *rows])
    columns = ["--board-column", "1-9", "--turn-column", "turn", "--played-column", "played"]
    given = [str(folder / "in.csv"), "--output", str(folder / "out.csv"), *columns]
    assert CliRunner().invoke(analyze_file, given).exit_code == 1
    with (folder / "out.csv").open(newline="") as file:
        return [
            (int(row["move"] or -1), row["grade"] or None, row["error"].split(":")[0] or None)
            for row in csv.DictReader(file)
        ]


@pytest.mark.parametrize("name", [*CONTAINERS, "file"])
def test_one_set_of_boards_through_every_container(name, tmp_path):
    assert {row[2] for row in EXPECTED} == {None, "bad_board", "bad_move", "impossible_board"}
    if name == "file":
        assert from_file(tmp_path) == EXPECTED
        return
    boards, column = CONTAINERS[name]
    found = analyze_many(boards(CELLS), turn=column(TURNS), played=column(PLAYED))
    assert list(zip(found["move"], found["grade"], found["error"], strict=True)) == EXPECTED
    assert lists(targets(boards(CELLS), turn=column(TURNS))) == lists(targets(CELLS, turn=TURNS))
    seeds = [nth % 100 for nth in range(len(CELLS))]
    seeded = analyze_many(boards(CELLS), seed=column(seeds), level="random")
    assert lists(seeded) == lists(analyze_many(CELLS, seed=seeds, level="random"))


def test_boards_of_numbers_mean_the_same_as_text():
    boards = [*product([0, 1, 2, -1], repeat=4)]
    boards = [[*start, 0, 0, 0, 0, 0] for start in boards] + [[*range(9)], [*range(1, 10)]]
    assert lists(analyze_many(np.array(boards))) == lists(analyze_many(list(map(str, boards))))


def test_a_missing_row_of_numbers_is_not_the_empty_board():
    for boards, _ in (CONTAINERS[name] for name in ("list", "masked", "nullable", "polars")):
        assert analyze_many(boards([[0] * 9, [None] * 9]))["error"].tolist() == [None, "bad_board"]


def test_frames_of_letters_obey_their_headings():
    cells = backwards([["X", "X", None, None, "O", None, None, None, None]])
    for frame in (pd.DataFrame, pl.DataFrame, pa.table):
        assert analyze_many(frame(cells))["move"].tolist() == [2]


def test_turns_follow_marks_and_moves_are_spelled_as_in_files():
    found = analyze_many([[2, 2, 0, 1, 1, 0, 0, 0, 0]] * 3, marks="2,1,0", turn=[2, 1, 0])
    assert found["turn"].tolist() == ["X", "O", None]
    assert analyze_many(["XX.OO...."], turn=-1)["turn"].tolist() == ["O"]
    found = analyze_many(["X........"] * 5, played=["b2", (1, 1), "O4", "X4", -1])
    assert found["grade"].tolist() == ["best"] * 3 + [None] * 2
    assert found["error"].tolist() == [None] * 3 + ["bad_move", None]


@pytest.mark.parametrize("boards", [[], ["X........"], ["XXXOO....", "?", "X........"]])
def test_polars_takes_text_as_strings_and_absent_is_still_none(boards):
    found = analyze_many(boards, played=[4] * len(boards))
    frame = pl.DataFrame(found)
    assert frame.to_dict(as_series=False) == pa.table(found).to_pydict() == lists(found)
    assert [name for name, kind in frame.schema.items() if kind != pl.String] == ["plies", "move"]
    assert lists(pickle.loads(pickle.dumps(found))) == lists(found)
    assert all(winner is None or winner == "X" for winner in found["winner"])
    assert found["winner"].dtype == object
    assert type(found["winner"] == "X") is np.ndarray


def test_polars_takes_the_text_of_reviews_as_strings():
    frame = pl.DataFrame(tictactable.review_many([[4, 0], "?!"]))
    assert frame["error"].dtype == frame["grade"].dtype == pl.String
    assert frame["error"].is_null().to_list() == [True, True, False]


def test_a_frames_row_obeys_its_headings_as_the_frame_does():
    frame = pd.DataFrame([list("XX..O....")[::-1]], columns=[f"t{n}" for n in range(9, 0, -1)])
    row = frame.iloc[0]
    assert analyze_many(frame)["move"].tolist() == analyze_many([row])["move"].tolist() == [2]
    assert tictactable.best_move(row) == tictactable.best_move(frame) == 2


def test_the_labels_of_a_column_of_boards_do_not_reorder_it():
    boards = pd.Series(sorted(CLASSIC.reachable())[1:10], [f"t{n}" for n in range(9, 0, -1)])
    assert lists(analyze_many(boards)) == lists(analyze_many(boards.tolist()))


@pytest.mark.parametrize("column", [pa.array, pl.Series, pd.Series, np.array])
def test_one_board_and_one_game_in_any_column(column):
    assert tictactable.best_move(column(list("XX..O...."))) == 2
    assert tictactable.best_move(column(["XX..O...."])[0]) == 2
    assert tictactable.review(column([4, 0, 8])) == tictactable.review([4, 0, 8])


GAMES = [[4, 0, 8], [0, 1]]
MOVE_COLUMNS = {"m1": [4, 0], "m2": [0, 1], "m3": [8, None]}


@pytest.mark.parametrize(
    "games",
    [
        pa.array(["4 0 8", "0 1"]),
        pa.array(GAMES),
        pa.array([{"id": 7, "moves": moves} for moves in GAMES]),
        pa.table({"moves": ["4 0 8", "0 1"]}),
        pa.table(MOVE_COLUMNS),
        pl.DataFrame(MOVE_COLUMNS),
        pd.DataFrame(MOVE_COLUMNS, dtype="Int64"),
        pd.Series([[4, 0, 8, pd.NA], [0, 1, None]]),
    ],
    ids=lambda games: type(games).__name__,
)
def test_games_in_any_container(games):
    assert lists(tictactable.review_many(games)) == lists(tictactable.review_many(GAMES))


def test_a_series_of_planes_and_structs_of_cells():
    cells = np.array(CELLS[:6])
    planes = np.stack([cells == 1, cells == -1], axis=1).astype(int).reshape(-1, 2, 3, 3)
    expected = lists(analyze_many(cells))
    assert lists(analyze_many(pd.Series(list(planes)), planes="XO")) == expected
    structs = pa.table(backwards(CELLS[:6])).to_struct_array()
    for boards in (structs, structs.combine_chunks(), pl.Series(structs)):
        assert lists(analyze_many(boards)) == expected


@pytest.mark.parametrize("blank", ["", "?", "-", "—", "-1", "-1.0", "NaN", "null", "<NA>"])
def test_a_blank_move_is_the_same_everywhere(blank):
    assert analyze_many(["X........"], played=[blank])["error"].tolist() == [None]
    assert tictactable.review_many([["4", blank]])["error"].tolist() == [None]
    [row] = analyse(f"board,played\nX........,{blank}\n", "--played-column", "played").rows
    assert (row["grade"], row["error"]) == ("", "")
