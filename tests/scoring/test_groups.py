"""How the values of `--group-column` are spelled and sorted, in results, summary and report."""

import re

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from support import columns, grade

OPTIONS = "--group-column", "level", "--indexes"


def answers(rows):
    """A file in which each row is a model, a level and an answer. Only the answer 4 is safe."""
    return "model,level,answer,board\n" + "".join(f"{row},X........\n" for row in rows)


def in_summary(result):
    return [" ".join(pair) for pair in re.findall(r"^([ab]) +(\S+)  ", result.said, re.M)]


def test_numbers_sort_as_numbers_everywhere(tmp_path):
    rows = ["a,10,4", "a,hard,4", "a,2,1", "b,2,4", "a,-1,1", "a,1e-3,4", "a,0.5,4"]
    page = tmp_path / "r.html"
    result = grade(answers(rows), *OPTIONS, "--by", "agent", "--report", page)
    before, after = ["a -1", "a 1e-3", "a 0.5"], ["a 10", "a hard"]
    assert columns(result, "agent", "level") == [*before, "a 2", "b 2", *after]
    best_first = [*before, "b 2", "a 2", *after]
    assert in_summary(result) == best_first
    names = re.findall(
        r'"row".*?<bdi>(.*?)</bdi>.*?<bdi>(.*?)</bdi>', page.read_text("utf-8"), re.S
    )
    assert [" ".join(pair) for pair in names] == best_first * 3


def test_groups_of_text_do_not_sort():
    result = grade(answers(["a,z,1", "b,y,4", "b,z,1"]), *OPTIONS, "--by", "agent")
    assert columns(result, "agent", "level") == ["a z", "b y", "b z"]
    assert in_summary(result) == ["b y", "a z", "b z"]


@pytest.mark.parametrize("by", ["move", "game", "agent"])
def test_a_whole_float_is_an_integer_and_other_spellings_stay(by):
    levels = ["3.0", "3.1", "3.10", "007", "v1.0"]
    text = "level,moves\n" + "".join(f"{level},4 0\n" for level in levels)
    found = columns(grade(text, *OPTIONS, "--by", by), "level")
    assert list(dict.fromkeys(found)) == ["3", *levels[1:]]


def test_an_integer_and_its_float_are_one_group():
    result = grade(answers(["a,3,4", "a,3.0,1"]), *OPTIONS, "--by", "agent")
    assert columns(result, "level", "moves") == ["3 2"]


@pytest.mark.parametrize("kind", [pa.float64(), pa.int64()], ids=str)
def test_depths_with_a_blank_in_parquet(tmp_path, kind):
    cells = {"model": ["a"] * 3, "board": ["X........"] * 3, "answer": [4] * 3}
    pq.write_table(
        pa.table(cells | {"level": pa.array([10, None, 3], kind)}), tmp_path / "a.parquet"
    )
    result = grade(None, tmp_path / "a.parquet", *OPTIONS, "--by", "agent")
    assert columns(result, "level") == ["3", "10", "-"]
