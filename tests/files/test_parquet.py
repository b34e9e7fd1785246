"""Parquet is read and written wherever CSV is."""

import datetime
import decimal
import gzip
import io
import json
import subprocess
import sys
import tempfile
import uuid
from itertools import chain

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from naive import CLASSIC
from support import COMMAND, ROOT, analyse, invoke, run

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
        written("analyze", "-", "--board-column", 1, typed=f"board,id\n{board},007\n")
        for board in ("X........", "X")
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


@pytest.fixture
def small_limit(monkeypatch):
    """Allows 1 MB for each 1,000 rows, in place of 100 MB."""
    monkeypatch.setattr("tictactable._files.rows.formats.parquet_size.MAX_BYTES", 1_000_000)


def with_notes(notes, kind=None, **options):
    table = pa.table({"board": ["X........"] * len(notes), "note": pa.array(notes, kind)})
    return analyse(packed(table, **options))


@pytest.mark.usefixtures("small_limit")
@pytest.mark.parametrize("group_rows", [1_000, 7])
def test_rows_that_are_too_large_are_refused_before_any_is_read(monkeypatch, group_rows):
    monkeypatch.delattr(pq.ParquetFile, "iter_batches")
    result = with_notes([f"{nth:3000}" for nth in range(1_000)], row_group_size=group_rows)
    assert (result.status, "1,000,000 bytes in 1,000 rows" in result.said) == (2, True)


@pytest.mark.usefixtures("small_limit")
@pytest.mark.parametrize(
    "notes",
    [["a" * 3_000] * 1_000, [""] * 9_000 + [f"{nth:3000}" for nth in range(1_000)]],
    ids=["stored once", "after small rows"],
)
def test_rows_that_are_larger_than_the_file_states_are_refused(notes):
    result = with_notes(notes)
    assert (result.status, "1,000,000 bytes in 1,000 rows" in result.said) == (2, True)


@pytest.mark.usefixtures("small_limit")
@pytest.mark.parametrize("kind", [pa.string(), pa.string_view()], ids=str)
def test_any_number_of_rows_may_be_just_within_the_limit(kind):
    result = with_notes([f"{nth:900}" for nth in range(5_500)], kind)
    assert (result.status, len(result.rows)) == (0, 5_500)


def test_without_the_extra(monkeypatch):
    contents = packed(pa.table({"board": BOARDS}))
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.delitem(sys.modules, "tictactable._files.rows.parquet_writer", raising=False)
    for result in (invoke("analyze", "-", typed=contents), invoke("export", "--format", "parquet")):
        assert (result.exit_code, "pip install pyarrow" in result.stderr) == (2, True)


def test_numbers_of_json_stay_numbers():
    out = written("analyze", "-", typed='[{"board": "X........", "p": 1.50, "q": [0.10, 2]}]')
    assert out.select(["p", "q"]).to_pylist() == [{"p": 1.5, "q": [0.1, 2.0]}]


def analysed_file(folder, *options):
    """Analyse `in.parquet` in the folder, and return the path of the Parquet output."""
    result = invoke("analyze", folder / "in.parquet", "--output", folder / "out.parquet", *options)
    assert result.exit_code == 0, result.stderr
    return folder / "out.parquet"


@pytest.mark.parametrize(
    "headings", [range(9), pd.MultiIndex.from_product([list("abc"), [1, 2, 3]])], ids=["0", "a1"]
)
def test_pandas_opens_the_output_whatever_its_headings_were(tmp_path, headings):
    cells = [[1, 1, 0, 0, -1, 0, 0, 0, 0]]
    frame = pd.DataFrame(cells, columns=headings, index=pd.Index(["g7"], name="game"))
    frame.to_parquet(tmp_path / "in.parquet")
    out = pd.read_parquet(analysed_file(tmp_path))
    assert (out["move"].to_dict(), out.iloc[:, :9].to_numpy().tolist()) == ({"g7": 2}, cells)


def test_categories_may_differ_between_row_groups(tmp_path):
    tags = [[f"{group}-{nth}" for nth in range(100)] for group in range(3)]
    schema = pa.schema({"board": pa.string(), "tag": pa.dictionary(pa.int8(), pa.string())})
    with pq.ParquetWriter(tmp_path / "in.parquet", schema) as file:
        for group in tags:
            file.write_table(pa.table({"board": BOARDS[:100], "tag": group}, schema))
    out = pq.read_table(analysed_file(tmp_path))
    assert (out["tag"].type, out["tag"].to_pylist()) == (schema.types[1], [*chain(*tags)])


@pytest.mark.slow
def test_many_categories_need_no_temporary_file(tmp_path, monkeypatch):
    ids = pd.Categorical([f"id-{nth}" for nth in range(100_000)])
    frame = pd.DataFrame({"id": ids, "board": (BOARDS * 20)[: len(ids)]})
    frame.to_parquet(tmp_path / "in.parquet")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    output = analysed_file(tmp_path)
    assert pd.read_parquet(output)["id"].tolist() == ids.tolist()
    assert output.stat().st_size < 5 * (tmp_path / "in.parquet").stat().st_size


def test_string_views_with_a_null_board():
    boards = pa.array(["X........", None, "....X....", None], pa.string_view())
    notes = pa.array(["a", None, "c", "d"], pa.string_view())
    out = written("analyze", "-", typed=packed(pa.table({"board": boards, "note": notes})))
    assert (out["note"].type, out["note"].to_pylist()) == (notes.type, ["a", "c", "d"])
    assert out["position"].to_pylist() == ["X........", "....X....", None]


@pytest.mark.slow
def test_nanoseconds_inside_a_struct_without_pandas(tmp_path):
    times = pa.array([{"at": 1}], pa.struct({"at": pa.timestamp("ns")}))
    waits = pa.array([1], pa.duration("ns"))
    table = pa.table({"board": ["X........"], "more": times, "wait": waits})
    (tmp_path / "in.parquet").write_bytes(packed(table))
    (tmp_path / "pandas.py").write_text("raise ModuleNotFoundError('pandas')")
    result = run("analyze", "in.parquet", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert '1970-01-01 00:00:00.000000001""}",0:00:00.000000001,' in result.stdout


def test_uuids_durations_and_decimals_as_text():
    identifier = uuid.UUID(int=7)
    table = pa.table(
        {
            "board": ["X........"],
            "id": pa.array([identifier.bytes], pa.uuid()),
            "wait": [datetime.timedelta(seconds=90)],
            "long wait": pa.array([90 * 10**9], pa.duration("ns")),
            "price": pa.array([decimal.Decimal(0)], pa.decimal128(38, 18)),
        }
    )
    [row] = analyse(packed(table)).rows
    expected = [str(identifier), "0:01:30", "0:01:30", "0." + "0" * 18]
    assert [row[name] for name in table.column_names[1:]] == expected


def test_durations_decimals_and_bytes_are_text_at_any_depth():
    wait = pa.duration("ns")
    kind = pa.struct({"waits": pa.list_(wait, 2), "by": pa.map_(pa.binary(), pa.decimal128(20, 9))})
    more = pa.array([{"waits": [1, None], "by": [(b"\xff", decimal.Decimal(0))]}], kind)
    result = analyse(packed(pa.table({"board": ["X........"], "more": more})), "--format", "jsonl")
    assert json.loads(result.out)["more"] == {
        "waits": ["0:00:00.000000001", None],
        "by": [["\\xff", "0.000000000"]],
    }


def test_intervals_are_text():
    contents = (ROOT / "tests/cases/files/intervals.parquet").read_bytes()  # written by DuckDB
    waits = ["14 months, 1 day, 0:00:01.500", "0:01:30", None]
    assert [row["wait"] or None for row in analyse(contents).rows] == waits
    lines = analyse(contents, "--format", "jsonl").out.splitlines()
    assert [json.loads(line)["wait"] for line in lines] == waits
    assert written("analyze", "-", typed=contents)["wait"].to_pylist() == waits


@pytest.mark.parametrize("kind", [pa.binary(), pa.binary(5), pa.binary_view()], ids=str)
def test_bytes_that_are_not_text_are_escaped(kind):
    contents = packed(pa.table({"board": ["X........"], "raw": pa.array([b"a\0\x1b\xff\n"], kind)}))
    assert analyse(contents).rows[0]["raw"] == "a\\x00\\x1b\\xff\n"
    assert json.loads(analyse(contents, "--format", "jsonl").out)["raw"] == "a\\x00\\x1b\\xff\n"


@pytest.mark.parametrize("zone", ["+02:00", "Europe/Athens"])
def test_a_time_keeps_its_zone(zone):
    times = pa.array([0], pa.timestamp("s", zone))
    result = analyse(packed(pa.table({"board": ["X........"], "at": times})))
    assert result.rows[0]["at"].startswith("1970-01-01 02:00:00")


def test_a_sound_file_with_an_unknown_zone_is_not_called_damaged():
    times = pa.array([0], pa.timestamp("s", "Nowhere/Land"))
    result = analyse(packed(pa.table({"board": ["X........"], "at": times})))
    assert (result.status, "damaged" in result.said, "Column 'at'" in result.said) == (
        2,
        False,
        True,
    )


@pytest.mark.slow
def test_a_pipe_and_gzip_are_read_too(tmp_path):
    contents = packed(pa.table({"board": BOARDS}))
    piped = subprocess.run([*COMMAND, "analyze", "-"], input=contents, capture_output=True)
    assert piped.stdout.decode() == analyse(gzip.compress(contents)).out == analyse(contents).out
    assert piped.stdout.count(b"\n") == 1 + len(BOARDS)


def test_slides_from_one_are_text_in_every_row():
    options = ["--game", "3x3-sliding", "--squares", "--turn", "X"]
    contents = packed(pa.table({"board": [".........", "OXO.X..OX"]}))
    placed, slid = written("analyze", "-", *options, typed=contents)["move"].to_pylist()
    assert (placed, "-" in slid) == ("5", True)
