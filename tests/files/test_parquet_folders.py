"""A folder is read as a Parquet data set, with the columns that only its folders' names hold."""

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support import columns, grade, invoke

ANSWERS = {
    "model": ["007", "007", "org/big model", "org/big model"],
    "board": ["XX.OO...."] * 4,
    "answer": [2, 2, 2, 8],
}
NAMED = "--board-column", "board", "--moves-column", "answer", "--indexes", "--by", "agent"
WRITERS = {
    "pyarrow": lambda to: pq.write_to_dataset(pa.table(ANSWERS), to, partition_cols=["model"]),
    "pandas": lambda to: pd.DataFrame(ANSWERS).to_parquet(to, partition_cols=["model"]),
    "polars": lambda to: pl.DataFrame(ANSWERS).write_parquet(to, partition_by="model"),
}


def write(path, **values):
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(pa.table(values), path)


def analysed(*arguments):
    result = invoke("analyze", *arguments, "--format", "parquet")
    assert result.exit_code == 0, result.stderr
    return pq.read_table(pa.BufferReader(result.stdout_bytes)).to_pydict()


@pytest.mark.parametrize("writer", WRITERS)
def test_a_partitioned_column_is_kept_whether_the_folder_or_its_folders_are_named(tmp_path, writer):
    WRITERS[writer](folder := tmp_path / "answers")
    (folder / "_SUCCESS").touch()
    for inputs in [[folder], sorted(folder.glob("model=*"))]:
        result = grade(None, *inputs, *NAMED, "--details")
        assert columns(result, "agent", "score") == ["007 1.0", "org/big model 0.5"]
    assert analysed(folder)["model"] == ANSWERS["model"]


def test_a_single_file_gains_no_column_from_its_folder(tmp_path):
    write(file := tmp_path / "lr=0.1/one.parquet", board=["X........"])
    assert ("lr" in analysed(file), analysed(file.parent)["lr"]) == (False, ["0.1"])


@pytest.mark.parametrize(
    ("names", "values"),
    [
        (["-1", "2", "10", "__HIVE_DEFAULT_PARTITION__"], [-1, 2, 10, None]),
        (["007", "8"], ["007", "8"]),
        (["7", "a"], ["7", "a"]),
    ],
    ids=["integers", "leading zeros", "mixed"],
)
def test_folders_give_integers_unless_that_would_change_a_name(tmp_path, names, values):
    for name in names:
        write(tmp_path / f"m={name}/0.parquet", board=["X........"], name=[name])
    found = analysed(tmp_path)
    assert dict(zip(found["name"], found["m"], strict=True)) == dict(
        zip(names, values, strict=True)
    )


@pytest.mark.parametrize("filtered", [0, 1])
def test_parts_may_differ_in_the_index_of_pandas(tmp_path, filtered):
    frame = pd.DataFrame({"board": ["X........"] * 4, "n": range(4)})
    frame.iloc[[0, 1, 3]].to_parquet(tmp_path / f"{filtered}.parquet")
    frame.to_parquet(tmp_path / f"{1 - filtered}.parquet")
    found = analysed(tmp_path)
    assert found["n"] == pd.read_parquet(tmp_path)["n"].tolist()
    assert [each for each in found["__index_level_0__"] if each is not None] == [0, 1, 3]


def test_parts_may_hold_text_in_different_ways(tmp_path):
    category = pa.dictionary(pa.int8(), pa.string())
    for nth, kind in enumerate([category, pa.string(), pa.large_string(), pa.string_view()]):
        write(tmp_path / f"{nth}.parquet", board=["X........"], tag=pa.array([f"t{nth}"], kind))
    assert analysed(tmp_path)["tag"] == ["t0", "t1", "t2", "t3"]


def test_parts_come_in_the_order_of_their_numbers(tmp_path):
    for number in range(12):
        write(tmp_path / f"part.{number}.parquet", board=["X........"], n=[number])
    assert analysed(tmp_path)["n"] == list(range(12))


def test_no_part_loses_a_column_or_a_value(tmp_path):
    write(tmp_path / "run=1/day=a/0.parquet", board=["X........"], n=[1])
    write(tmp_path / "run=2/day=__HIVE_DEFAULT_PARTITION__/0.parquet", board=["." * 9], n=[0.5])
    write(tmp_path / "run=3/day=b/0.parquet", n=[None], board=["....X...."])
    found = analysed(tmp_path)
    assert (found["run"], found["day"]) == ([1, 2, 3], ["a", None, "b"])
    assert found["n"] == [1, 0.5, None]


@pytest.mark.parametrize(
    ("name", "spoil", "said"),
    [
        ("notes.txt", lambda path: path.write_text("board\n"), "notes.txt is not Parquet"),
        ("gpt/1.parquet", lambda path: write(path, board=["X"]), "Rename it, as in model=gpt"),
        ("1.parquet", lambda path: path.write_bytes(b"PAR1\0"), "1.parquet cannot be read"),
        ("1.parquet", lambda path: write(path, board=[1]), "Give each column one type"),
        ("1.parquet", lambda path: write(path, grid=["X"]), "have different columns"),
    ],
    ids=["text", "plain folder", "damaged part", "two types", "other columns"],
)
def test_a_folder_that_is_not_one_data_set_is_refused(tmp_path, name, spoil, said):
    write(tmp_path / "0.parquet", board=["X........"])
    spoil(tmp_path / name)
    result = invoke("analyze", tmp_path)
    assert (result.exit_code, result.stdout, said in result.stderr) == (2, "", True)


def test_an_empty_folder_too_many_parts_and_an_output_inside(tmp_path, monkeypatch):
    assert "holds no files" in invoke("analyze", tmp_path).stderr
    for name in "ab":
        write(tmp_path / f"{name}.parquet", board=["X........"])
    result = invoke("analyze", tmp_path, "--output", tmp_path / "out.parquet")
    assert (result.exit_code, len(list(tmp_path.iterdir()))) == (2, 2)
    monkeypatch.setattr("tictactable._files.rows.data_set.MAX_PARTS", 1)
    assert "over 1 files" in invoke("analyze", tmp_path).stderr
