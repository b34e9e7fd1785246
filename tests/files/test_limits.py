"""The limits on files in docs/reference/limits.md, tried with little memory and processor time."""

import cProfile
import gzip
import io
import json
import re
import zipfile

import openpyxl
import pytest

from capping import capped
from support import analyse, linux_only, refusal, run
from tictactable._files.rows.formats import delimited, json_rows

pytestmark = linux_only

BOARD = "XX..O...."
ROWS = f"board,note\n{BOARD},a\n".encode()


def bomb(start, filler):
    """A few megabytes of gzip that unpack to 4 GB."""
    return gzip.compress(start) + gzip.compress(filler * (10_000_000 // len(filler))) * 400


def workbook_bomb():
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/worksheets/sheet1.xml", "w") as part,
    ):
        part.writelines([bytes(1_000_000)] * 1_001)
    return packed.getvalue()


def workbook_to(cell):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[cell] = BOARD
    book.save(packed)
    return packed.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "tells"),
    [
        (lambda: bomb(ROWS, b"X"), "gzip -dc"),
        (lambda: bomb(ROWS, b"\n"), "gzip -dc"),
        (lambda: bomb(ROWS, f"{BOARD},a\n".encode()), "gzip -dc"),
        (lambda: b"X" * 50_000_000, "8,000,000 characters"),
        (lambda: ROWS + b"X........," + b"a" * 2_000_001, "2,000,000 characters"),
        (lambda: BOARD.encode() + b",a" * 400_000, "2,000"),
        (lambda: (b"0,1," * 500 + b"0\n") * 300, "--board-column"),
        (lambda: json.dumps([{n: 1} for n in range(100_000)]).encode(), "2,000 different keys"),
        (lambda: json.dumps(dict.fromkeys(range(500_000))).encode(), "2,000 different keys"),
        (workbook_bomb, "1,000,000,000 bytes"),
        (lambda: workbook_to("XFD1048576"), "30,000,000"),
        (lambda: b"[" * 5_000_000, "100"),
        (lambda: b"[\n" + b'"X........",\n' * 19_300_000, "JSON Lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file(tmp_path, make, tells):
    (tmp_path / "in").write_bytes(make())
    result = run("analyze", tmp_path / "in", "--output", tmp_path / "out.csv", preexec_fn=capped)
    result.stderr = re.sub(r"\AFound: .*\n(  .*\n)*", "", result.stderr)
    result.stderr = re.sub(r"\nThe file has columns .*\n(  .*\n){1,31}", " ", result.stderr)
    assert tells in refusal(result)
    assert not (tmp_path / "out.csv").exists()


def test_a_json_document_in_a_pipe(monkeypatch):
    monkeypatch.setattr(json_rows, "MAX_DOCUMENT_SIZE", 1_000_000)
    text = json.dumps([BOARD] * 100_000, indent=1).encode()
    assert "Save it as JSON Lines" in analyse(gzip.compress(text)).said


def test_a_list_beside_a_board_is_kept_whole():
    row = {"board": BOARD, "trace": list(range(20_000))}
    result = analyse(json.dumps(row, indent=1), "--format", "jsonl")
    assert json.loads(result.out)["trace"] == row["trace"]


def test_blank_columns_are_not_choices():
    text = "X,X,O,O,O,X,X,O,X" + "," * 200 + "\nX,O,,,,,,,X" + "," * 200
    assert [row["position"] for row in analyse(text).rows] == ["XXOOOXXOX", "XO......X"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "status", "last"),
    [
        (f"board,note\n{BOARD},{' ' * 130_000}=a\n", 0, f"{BOARD},'  "),
        (
            f'{{"board": "{BOARD}"}}\n' * 30
            + json.dumps({"log": json.dumps([{"a": "b"}] * 30_000)})[:-5],
            1,
            "bad_row",
        ),
    ],
    ids=["padded formula", "line cut inside a string"],
)
def test_a_long_cell_within_the_limits_costs_no_more_than_its_length(text, status, last):
    result = run("analyze", "-", input=text, preexec_fn=capped)
    assert (result.returncode, last in result.stdout.splitlines()[-1]) == (status, True)


@pytest.mark.parametrize(("separator", "rows_before"), [(",", 0), ("\t", 0), (";", 12_000)])
@pytest.mark.parametrize(
    "cell",
    [
        f"{'a' * 99}\n" * 21_000,
        f'{"a" * 99}, ""b""\n\nc, d, e\nf\n' * 80_000,
        "a" * 2_000_001 + "\nb",
        "one, two\n" * 230_000,
    ],
    ids=["just over", "far over", "long first line", "as wide as a row"],
)
def test_a_quoted_cell_of_several_lines(separator, rows_before, cell):
    row = f"{BOARD}{separator}a\n"
    result = analyse(f'board{separator}note\n{row * rows_before}{BOARD}{separator}"{cell}"\n{row}')
    assert result.status == 2
    assert f"Line {rows_before + 2:,} has a cell of over 2,000,000 characters" in result.said


@pytest.mark.parametrize("header", ["board,note\n", ""], ids=["header", "no header"])
def test_a_stray_quote_in_a_long_file_is_not_a_long_cell(monkeypatch, header):
    monkeypatch.setattr(delimited, "MAX_CELL_LENGTH", 1_000)
    result = analyse(f'{header}{BOARD},"a\n' + f"{BOARD},a\n" * 200)
    assert [bool(row["error"]) for row in result.rows] == [True] + [False] * 200


def test_the_work_on_a_wide_file_grows_in_line_with_its_width():
    def calls(width):
        header = ",".join(["board", *(f"c{nth}" for nth in range(width))])
        with cProfile.Profile() as profile:
            result = analyse(header + ("\nX........" + ",1" * width) * 5, "--board-column", "board")
        assert len(result.rows) == 5
        return sum(entry.callcount for entry in profile.getstats())

    calls(10)  # which loads the modules and the table
    assert calls(800) < 8 * calls(200)  # it would be 16 times if it grew with the square
