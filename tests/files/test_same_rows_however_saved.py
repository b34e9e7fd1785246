"""`tictactable analyze` reads each format, however it was saved, to the same result."""

import gzip
import io
import json
import sys

import openpyxl
import pytest

from naive import CLASSIC
from support import analyse, refusal, run

BOARDS = sorted(CLASSIC.reachable())[40::131]


def lines(form, header=None, alphabet="XO."):
    """One line for each board: `form` gets its number and its cells."""
    spell = dict(zip("XO.", alphabet, strict=True))
    rows = [form(nth, [spell[cell] for cell in board]) for nth, board in enumerate(BOARDS)]
    return "\n".join([header] * bool(header) + rows) + "\n"


def workbook(rows, before=None):
    book = openpyxl.Workbook()
    sheet = book.active
    if before:
        sheet.append(before)
        sheet = book.create_sheet("Positions")
    for row in rows:
        sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


CELLS = "a,b,c,d,e,f,g,h,i"
RECORDS = [{"id": nth, "grid": board} for nth, board in enumerate(BOARDS)]
TEXTS = {
    "one a line": lines(lambda n, c: "".join(c)),
    "spaces as empty": lines(lambda n, c: "".join(c), "state", "XO "),
    "with separators": lines(lambda n, c: ("|", ",", " ", "")[n % 4].join(c)),
    "python lists": lines(lambda n, c: str(c)),
    "any name": lines(lambda n, c: f"{n},{''.join(c)},café", "id,lage,note"),
    "no header": lines(lambda n, c: f"{n},{''.join(c)}"),
    "quoted list": lines(lambda n, c: f'{n},"{c}",[0]', "id,cells,parents", "XOE"),
    "padded": lines(lambda n, c: f'{n}, "{",".join(c)}" , "a, b"', "id, state, note"),
    "cells": lines(lambda n, c: ",".join([*c, "true"]), CELLS + ",class", "xob"),
    "semicolons": lines(lambda n, c: ";".join([*c, "0,5"]), CELLS.replace(",", ";") + ";p"),
    "blank cells": lines(lambda n, c: ",".join(c), CELLS, ["X", "O", ""]),
    "closing commas": lines(lambda n, c: ",".join(c) + ",", None, ["X", "O", ""]),
    "pandas": lines(lambda n, c: f"{n}," + ",".join(c), ",0,1,2,3,4,5,6,7,8", "120"),
    "pandas letters": lines(lambda n, c: ",".join(c), "0,1,2,3,4,5,6,7,8"),
    "reversed": lines(lambda n, c: ",".join(c[::-1]), "t9,t8,t7,t6,t5,t4,t3,t2,t1"),
    "by column": lines(
        lambda n, c: ",".join(c[::3] + c[1::3] + c[2::3]), "TL,ML,BL,TM,MM,BM,top-right,MR,BR"
    ),
    "tabs": lines(lambda n, c: "\t".join([*c, "1"]), None, ["1.0", "-1.0", "0.0"]),
    "spaces": lines(lambda n, c: " ".join([*c, "7"]), None, ["1", "-1", "0"]),
    "digits": lines(lambda n, c: f"{n};{''.join(c)}", "id;state", "120"),
    "arff": lines(
        lambda n, c: ", ".join([*c, "'a, b'"]) + "\n% it's a comment" * (n == 3),
        "% note\n@relation r\n"
        + "".join(f"@ATTRIBUTE 'c {i}' {{x,o,b}}\n" for i in range(10))
        + "$ @outputs c\n@data",
        "xob",
    ),
    "json lines": lines(lambda n, c: json.dumps({"id": n, "b": c}), None, ["X", "O", None]),
    "json lists": lines(lambda n, c: json.dumps([*c, 7]), None, [1, -1, 0]),
    "json rows": lines(lambda n, c: json.dumps([c[:3], c[3:6], c[6:]])),
    "json strings": json.dumps(BOARDS),
    "json records": json.dumps(RECORDS, indent=2),
    "json wrapped": json.dumps({"columns": ["id", "grid"], "data": RECORDS, "total": 1}),
}
SAVED = {
    "plain": str.encode,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "empty rows": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "pasted": lambda text: f"```csv\n// copied\n{text}\n```\n".encode(),
    "gzip in two parts": lambda text: b"".join(
        gzip.compress(t.encode()) for t in (text[:9], text[9:])
    ),
}


def positions(result):
    assert result.status == 0, result.said
    return [row["position"] for row in result.rows]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("text", TEXTS)
def test_every_format_however_it_is_saved(text, saved):
    result = analyse(SAVED[saved](TEXTS[text]))
    assert positions(result) == BOARDS
    assert result.out == analyse(TEXTS[text]).out


@pytest.mark.parametrize("title", ["My positions\n\n", "Positions, 2026 (draft)\nsep=;\n"])
@pytest.mark.parametrize("text", ["any name", "cells", "semicolons", "spaces as empty", "digits"])
def test_a_title_above_the_header(text, title):
    result = analyse(title + TEXTS[text])
    assert result.out == analyse(TEXTS[text]).out
    assert "a title" in result.said


@pytest.mark.slow
def test_rows_past_the_head_and_across_chunks():
    boards = BOARDS * 700
    for text in [
        "board,note\r\n" + "".join(f'{board},"two\r\nlines"\r\n' for board in boards),
        json.dumps([{"board": board, "n": 12345.678, "pad": "." * 50} for board in boards]),
    ]:
        assert positions(analyse(text)) == boards


@pytest.mark.slow
def test_a_late_windows_byte_is_kept():
    result = analyse(b"board,note\n" + b"X........,a\n" * 20_000 + b"X........,caf\xe9\n")
    assert result.rows[-1]["note"] == "café"


@pytest.mark.parametrize(
    "text",
    [
        '["X",null,null,null,"O",null,null,null,"X"]',
        "[X, , , , O, , , , X]",
        '{"board": ["X..", ".O.", "..X"]}',
        '{\n"id": 1,\n"board": "X...O...X"\n}',
    ],
)
def test_a_file_of_one_board(text):
    assert positions(analyse(text)) == ["X...O...X"]


@pytest.mark.parametrize(
    "rows",
    [
        [["Title"], [], ["id", "state"], *enumerate(BOARDS)],
        [CELLS.split(","), *([{".": None}.get(c, c) for c in board] for board in BOARDS)],
        [[None, *({"X": 1, "O": -1, ".": 0}[c] for c in board)] for board in BOARDS],
        [[board.replace(".", " ")] for board in BOARDS],
    ],
    ids=["title", "blank cells", "numbers", "spaces"],
)
def test_xlsx(rows):
    assert positions(analyse(workbook(rows))) == BOARDS
    assert positions(analyse(workbook(rows, before=["Read me"]))) == BOARDS


def test_sheet_names_a_worksheet():
    book = workbook([["....X...."]], before=["X........"])
    assert positions(analyse(book, "--sheet", "Positions")) == ["....X...."]
    assert "'Sheet' or 'Positions'" in analyse(book, "--sheet", "Other").said


def test_xlsx_without_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    result = analyse(workbook([BOARDS]))
    assert (result.status, "pip install python-calamine" in result.said) == (2, True)


@pytest.mark.parametrize(
    ("contents", "tells"),
    [
        (b"", "no rows"),
        (b"id,state\n", "no rows of data"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
        (b"PK\x03\x04junk", "not an xlsx"),
        (gzip.compress(TEXTS["cells"].encode())[:-20], "cut short"),
        (b"\x1f\x8bjunk", "damaged"),
        (b'[\n"X........",\n"X.......\n]', "line 3"),
        (
            b'{"train": [{"b": "X........"}], "test": [{"b": "XO......."}]}',
            "both 'train' and 'test'",
        ),
        (b'{"boards": ["XX.OO...."], "turn": "O"}', "'turn' beside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.slow
def test_a_file_that_cannot_be_read_is_one_line(tmp_path, contents, tells):
    (tmp_path / "file").write_bytes(contents)
    assert tells in refusal(run("analyze", tmp_path / "file"))


def test_a_file_with_no_boards_has_its_columns_listed():
    result = analyse("name,age\nAda,36\n")
    assert (result.status, "\n  1 'name': 'Ada'\n  2 'age': '36'\n" in result.said) == (2, True)


def test_a_list_named_boards_settles_which_list_holds_the_rows():
    text = json.dumps({"boards": BOARDS, "players": [{"name": "first"}]})
    assert positions(analyse(text)) == BOARDS
