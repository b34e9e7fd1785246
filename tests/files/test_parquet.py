"""Parquet is read and written wherever CSV is."""

import datetime
import decimal
import io
import json
import sys

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from naive import CLASSIC
from support import analyse, invoke

BOARDS = sorted(CLASSIC.reachable())


def packed(table, **options):
    pq.write_table(table, file := io.BytesIO(), **options)
    return file.getvalue()


def written(*arguments, typed=None):
    result = invoke(*arguments, "--format", "parquet", typed=typed)
    assert result.exit_code < 2, result.stderr
    return pq.read_table(io.BytesIO(result.stdout_bytes))


@pytest.mark.parametrize(
    "arguments",
    [
        ["export"],
        pytest.param(["export", "--game", "3x3-sliding"], marks=pytest.mark.slow),
        *(["grade", "-", "--by", by] for by in ("move", "game", "agent")),
    ],
    ids=" ".join,
)
def test_it_holds_what_json_lines_hold(arguments):
    games = "moves\n0 3 1 4 2\n4 0 8\n4 4\n"
    lines = invoke(*arguments, "--format", "jsonl", typed=games).stdout.splitlines()
    assert written(*arguments, typed=games).to_pylist() == list(map(json.loads, lines))


def test_own_columns_keep_their_types():
    count = len(BOARDS)
    table = pa.table(
        {
            "board": pa.array(BOARDS).dictionary_encode(),
            "small": pa.array([None, 3] * (count // 2), pa.int8()),
            "when": pa.array(range(count), pa.timestamp("ns", "UTC")),
            "day": [datetime.date(2020, 1, 2)] * count,
            "price": [decimal.Decimal("1.50")] * count,
            "raw": [b"\xff"] * count,
            "more": [{"q": [0.5], "at": datetime.date(2020, 1, 2)}] * count,
        }
    )
    contents = packed(table, row_group_size=1_500)
    given, out = pq.read_table(io.BytesIO(contents)), written("analyze", "-", typed=contents)
    own = out.select(table.column_names)
    assert (own.schema, own.to_pylist()) == (given.schema, given.to_pylist())
    assert out["position"].to_pylist() == BOARDS
    row = json.loads(analyse(contents, "--format", "jsonl").out.splitlines()[1])
    assert (row["small"], row["price"], row["more"]["at"]) == (3, "1.50", "2020-01-02")


def test_blank_rows_do_not_shift_the_others():
    table = pa.table({"board": ["X........", None, "....X...."], "id": [1, None, 3]})
    assert written("analyze", "-", typed=packed(table))["id"].to_pylist() == [1, 3]


def test_a_type_holds_for_the_last_row_too():
    rows = [{"board": board, "n": 1, "share": 1, "id": 2**60, "tag": 1} for board in BOARDS]
    rows[-1] |= {"share": 0.5, "id": 0.5, "tag": "late"}
    out = written("analyze", "-", typed=json.dumps(rows))
    types = [str(out[name].type) for name in ("n", "share", "id", "tag", "error")]
    assert types == ["int64", "double", "string", "string", "string"]
    assert out["tag"].to_pylist()[-2:] == ["1", "late"]


def test_empty_columns_have_their_usual_types():
    good, bad = (
        written("analyze", "-", typed=f"board,id\n{board},007\n") for board in ("X........", "X")
    )
    assert good.schema == bad.schema
    assert good["id"].to_pylist() == ["007"]


def test_by_suffix_and_back(tmp_path):
    invoke("export", "--output", tmp_path / "all.parquet")
    result = analyse((tmp_path / "all.parquet").read_bytes())
    assert sorted(row["table_position"] for row in result.rows) == BOARDS


def test_grade_reads_it():
    contents = packed(pa.table({"moves": [[0, 3, 1, 4, 2], [4, 0]]}))
    assert written("grade", "-", "--by", "game", typed=contents)["winner"].to_pylist() == [
        "X",
        None,
    ]


@pytest.mark.parametrize(
    "damage", [lambda b: b[:-30], lambda b: b[:4], lambda b: b[:4] + b"\xff" * 200 + b[204:]]
)
def test_a_damaged_file_is_one_line(damage):
    result = analyse(damage(packed(pa.table({"board": BOARDS}))))
    assert (result.status, result.said.count("\n"), "damaged" in result.said) == (2, 1, True)


def test_too_many_columns():
    assert "2,000" in analyse(packed(pa.table({str(n): [1] for n in range(2_001)}))).said


def test_without_the_extra(monkeypatch):
    contents = packed(pa.table({"board": BOARDS}))
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.delitem(sys.modules, "tictactable._files.parquet_writer", raising=False)
    for result in (invoke("analyze", "-", typed=contents), invoke("export", "--format", "parquet")):
        assert (result.exit_code, "pip install pyarrow" in result.stderr) == (2, True)


def test_numbers_of_json_stay_numbers():
    out = written("analyze", "-", typed='[{"board": "X........", "p": 1.50, "q": [0.10, 2]}]')
    assert out.select(["p", "q"]).to_pylist() == [{"p": 1.5, "q": [0.1, 2.0]}]
