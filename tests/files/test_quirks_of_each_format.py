"""Each format is read by its own rules."""

import io
import json
import sys
import zipfile

import numpy as np
import openpyxl
import pytest

from naive import CLASSIC
from support import ROOT, analyse, columns, grade, refusal, run

BOARDS = sorted(CLASSIC.reachable())


def case(name, *options):
    return analyse((ROOT / "tests/cases/files" / name).read_bytes(), *options)


def column(result, name="position", status=0):
    assert result.status == status, result.said
    return [row[name] for row in result.rows]


@pytest.mark.parametrize(
    ("name", "boards"),
    [
        ("keyed.json", "XO..X...O ....X.... .O..X.... XO..X...."),
        ("nested.json", "XO..X...O ....X.... .O..X...."),
        ("quote.tsv", "XX..O.... ....X.... X........ ........."),
        ("spaces.tsv", "XX..O.... ....X.... X........ ........."),
        ("sparse.arff", "XX..O.... ....X.... X...O...."),
    ],
)
def test_a_case_gives_its_boards(name, boards):
    assert column(case(name)) == boards.split()


def test_quotes_between_tabs():
    assert column(case("quote.tsv"), "note") == ['"quick', "slow", '13"', "last"]
    assert column(case("spaces.tsv"), "note") == ['"quick', "slow", 'screen 13"', "last"]
    text = 'board\tnote\nX........\t"two\nlines"\n....X....\t"so" it is\n'
    assert column(analyse(text), "note") == ["two\nlines", '"so" it is']


def test_a_missing_value_in_arff_spoils_only_a_board():
    assert column(case("unknown.arff"), status=1) == ["XX..O....", "", "....X...."]


def test_arff_escapes():
    header = "@attribute board string\n@attribute 'it\\'s' string\n@data\n"
    cells = [r"'a\'b, c'", r'"a\tb\n\\"', "?", "o'clock"]
    text = header + "".join(f"'X........',{cell}\n" for cell in cells) + "{0 X........, 1 'a, b'}"
    assert column(analyse(text), "it's") == ["a'b, c", "a\tb\n\\", "?", "o'clock", "a, b"]


def test_numbers_stay_as_they_were_written():
    first, second = case("numbers.jsonl", "--format", "jsonl").out.splitlines()
    assert '"id": 1e400, "share": 0.10000000000000000001,' in first
    assert '"id": 7, "share": 1.50,' in second
    out = analyse('{"board": "X........", "q": [NaN, -Infinity]}', "--format", "jsonl").out
    assert json.loads(out)["q"] == [None, "-Infinity"]
    assert column(analyse('{"board": [1.00, 0.00, 0, 0, 0, 0, 0, 0, 0]}')) == ["X........"]


def test_a_formula_after_another_separator_is_quoted():
    assert ',"a;=1+1;b",' in case("formula.csv").out


def test_a_path_names_a_nested_board_and_json_lines_keep_the_nesting():
    result = case("nested.json", "--board-column", "input.board", "--format", "jsonl")
    row = json.loads(result.out.splitlines()[0])
    assert (row["input"], row["position"]) == ({"board": ["XO.", ".X.", "..O"]}, "XO..X...O")


@pytest.mark.slow
@pytest.mark.parametrize("indent", [None, 1])
def test_large_json_objects(indent):
    table = {board: [0.123456789] * 40 for board in BOARDS}
    late = {**{f"note {n}": "n" * 2_000 for n in range(1_500)}, "boards": BOARDS}
    for document in (table, {"alpha": 0.1, "q": table}, late):
        assert column(analyse(json.dumps(document, indent=indent))) == BOARDS
    for document in (
        {"a": {"b": ["note"] * 500_000}},
        {f"key {n}": "n" * 999 for n in range(5000)},
    ):
        result = analyse(json.dumps(document, indent=indent))
        assert (result.status, "not valid" in result.said) == (2, False)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_late_accent(encoding):
    text = "board,note\n" + f"X........,{'a' * 200}\n" * 1_000 + "X........,„groß“ café\n"
    assert column(analyse(text.encode(encoding)), "note")[-1] == "„groß“ café"


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book, old=b"", new=b""):
    book.save(first := io.BytesIO())
    with zipfile.ZipFile(first) as source, zipfile.ZipFile(copy := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return copy.getvalue()


@pytest.mark.parametrize("error", ["#N/A", "#DIV/0!", "#NULL!"])
def test_an_error_cell_is_not_an_empty_cell(error):
    rows = [[cell.strip(".") or None for cell in board] for board in BOARDS[100::200]]
    result = analyse(saved(workbook(list("abcdefghi"), *rows, ["X", error])))
    assert column(result, status=1) == [*BOARDS[100::200], ""]
    assert result.rows[-1]["b"] == error


def merged(rows, *ranges):
    book = workbook(*rows)
    for cells in ranges:
        book.active.merge_cells(cells)
    return saved(book)


def test_every_row_of_a_merged_range_has_its_agent():
    contents = (ROOT / "tests/cases/files/merged_agents.xlsx").read_bytes()
    result = grade(contents, "--indexes", "--by", "agent")
    assert sorted(columns(result, "agent", "moves")) == ["gpt 3", "llama 3"]


def test_a_merged_turn_holds_for_its_rows_and_a_merged_title_gap_and_total_are_skipped():
    rows = [["Openings"], ["board", "turn", "n"], ["XO.......", "O", 1], [], ["X...O....", None, 2]]
    result = analyse(merged([*rows, ["Total", None, 3]], "A1:C1", "B3:B5", "A6:B6"))
    assert column(result, "turn") == ["O", "O"]
    assert "1 title (row 1), 1 blank row and 1 total (row 6)" in result.said


def test_an_agent_merged_across_both_sides_plays_both():
    rows = [["player_x", "player_o", "moves"], ["ann", None, "4 0 8"], ["bob", "cy", "0 4"]]
    assert column(grade(merged(rows, "A2:B2")), "agent") == ["ann", "ann", "ann", "bob", "cy"]


@pytest.mark.parametrize(
    ("rows", "ranges"),
    [
        (["agent,board,move", "a,X........,4", "", "a,XX..O....,8"], "A2:A3 B2:B3 C2:C3"),
        (["agent,turn,board,move", "a,O,X........,4", "", ",,XX..O....,8"], "A2:A4 B2:B4"),
        (["agent,,board,move", "a,,X........,4", ",,XX..O....,8"], "A1:B1 A2:B3"),
        (["agent,board,,move", "a,X........,,4", "a,XX..O....,,8"], "B1:C1 B2:C2 B3:C3"),
    ],
    ids=["tall record", "gap", "wide agent", "wide board"],
)
def test_merging_that_only_makes_cells_larger_adds_no_row_or_column(rows, ranges):
    cells = [[cell or None for cell in row.split(",")] for row in rows]
    result = grade(merged(cells, *ranges.split()), "--indexes")
    assert columns(result, "agent", "played", "grade") == ["a 4 best", "a 8 mistake"]


def test_a_heading_may_be_merged_over_the_cells_of_a_board():
    rows = [[nth, *board] for nth, board in enumerate(BOARDS[100::200])]
    assert column(analyse(merged([["id", "board"], *rows], "B1:J1"))) == BOARDS[100::200]


def test_a_merged_range_takes_no_room_past_the_last_cell():
    book = workbook(["board", "turn"], ["XO.......", "O"], ["X...O...."])
    book.active.merge_cells("B2:B3")
    assert column(analyse(saved(book, b'"B2:B3"', b'"B2:XFD1048576"')), "turn") == ["O", "O"]


def test_a_hidden_sheet_is_read_only_by_name():
    book = workbook(["X........"])
    book.create_sheet("Shown").append(["....X...."])
    book.active = 1
    book["Sheet"].sheet_state = "hidden"
    assert column(analyse(saved(book))) == ["....X...."]
    assert column(analyse(saved(book), "--sheet", "Sheet")) == ["X........"]


def test_a_styled_blank_cell_takes_no_room():
    book = workbook(["X........"])
    book.active["XFD1048576"].number_format = "0.00"
    assert column(analyse(saved(book))) == ["X........"]


def test_large_numbers_keep_their_digits_and_gain_none():
    book = workbook(["board", "id"], ["X........", 1e23], ["X........", 777])
    result = analyse(saved(book, b">777<", b">12345678901234567891<"))
    assert column(result, "id") == ["1e+23", "12345678901234567891"]


@pytest.mark.slow
def test_a_panic_in_calamine_is_one_line(tmp_path):
    book = workbook(["X........", -1e20])
    book.active["B1"].number_format = "yyyy-mm-dd"
    book.save(tmp_path / "in.xlsx")
    assert "Save it again" in refusal(run("analyze", tmp_path / "in.xlsx"))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("rows_before", [2, 30_000])
@pytest.mark.parametrize("fault", ["tru", '"open'])
def test_an_error_in_json_names_its_line(line_end, rows_before, fault):
    lines = ["[", *['{"board": "X........"},'] * rows_before, '{"board": "X........",', '"n":']
    result = analyse(line_end.join([*lines, fault, "}]"]))
    assert result.status == 2
    assert f"not valid at line {len(lines) + 1:,}:" in result.said


def test_a_huge_number_in_json_is_refused():
    result = analyse(f'[{{"board": "X........",\n"n": {"9" * 5_000}}}]')
    assert (result.status, "a huge number" in result.said) == (2, True)


@pytest.mark.parametrize("padding", range(12))
def test_no_row_is_cut_where_the_sample_ends(padding):
    result = analyse(f"board,{'z' * padding}\n" + "XX..O....,1\n" * 12_000)
    assert (result.status, len(result.rows)) == (0, 12_000)


def save_zipped_csv(file, boards):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("boards.csv", str(boards))


@pytest.mark.parametrize(
    ("save", "tells"),
    [
        (np.save, ["NumPy", "analyze_many"]),
        (np.savez, ["NumPy", "analyze_many"]),
        (np.savez_compressed, ["NumPy", "analyze_many"]),
        (save_zipped_csv, ["zip archive", "Unpack it"]),
    ],
    ids=["npy", "npz", "compressed npz", "zip"],
)
def test_arrays_and_archives_are_called_what_they_are(monkeypatch, save, tells):
    monkeypatch.setitem(sys.modules, "python_calamine", None)  # installing it would not help
    save(file := io.BytesIO(), np.zeros((2, 9), np.int8))
    result = analyse(file.getvalue())
    assert (result.status, [words for words in tells if words in result.said]) == (2, tells)
