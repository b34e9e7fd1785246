"""Text is decoded in the encoding that it has, and the `Found` line names that encoding."""

import gzip

import pytest

from support import analyse, invoke, refusal, run

NOTE = "„groß“ café"
HEADER, LAST_ROW = "board,note\n", f"X........,{NOTE}\n"
FILLER = f"X........,{'a' * 200}\n" * 2_000  # longer than the part that is sampled
NAMES = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16",
    "utf-32": "UTF-32",
    "cp1252": "Windows-1252",
}


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
@pytest.mark.parametrize("filler", ["", FILLER], ids=["early", "late"])
@pytest.mark.parametrize("encoding", NAMES)
def test_an_accent_is_kept_and_its_encoding_is_named(encoding, filler, pack):
    result = analyse(pack((HEADER + filler + LAST_ROW).encode(encoding)))
    assert (result.status, result.rows[-1]["note"]) == (0, NOTE)
    is_late = filler and encoding == "cp1252"  # no pass over the file comes first
    assert f" {NAMES[encoding]}, {'not UTF-8' if is_late else 'separated by commas'}" in result.said


@pytest.mark.parametrize("offset", [-1, 0, 1])
def test_a_first_accent_that_lies_across_two_chunks(offset):
    start = (HEADER + FILLER)[: 65_536 - 300].rpartition("\n")[0] + "\nX........,"
    result = analyse((start.ljust(65_535 + offset, "a") + "é\n").encode())
    assert result.rows[-1]["note"].endswith("aé")


@pytest.mark.slow
def test_a_pipe_names_an_encoding_that_shows_late():
    # A lone surrogate stands for a raw byte here, which is é in Windows-1252.
    text = HEADER + FILLER + "X........,caf\udce9\n"
    result = run("analyze", "-", input=text, errors="surrogateescape")
    assert "X........,café," in result.stdout.splitlines()[-1]
    assert "Found further on: Windows-1252, not UTF-8." in result.stderr


@pytest.mark.parametrize(
    ("code_page", "name"),
    [
        ("cp1251", "Иван"),
        ("cp932", "山田"),
        ("cp936", "李明"),
        ("cp1250", "Łukasz"),
        ("cp1252", "José"),
    ],
)
def test_the_systems_code_page_is_read_and_so_is_unicode(monkeypatch, code_page, name):
    monkeypatch.setattr("locale.getencoding", lambda: code_page)
    for encoding in (code_page, "utf-8", "utf-16"):
        result = analyse(f"board,note\nX........,{name}\n".encode(encoding))
        assert result.rows[0]["note"] == name


def test_the_option_names_any_other_encoding():
    result = analyse("board,note\nX........,Привет\n".encode("cp1251"), "--encoding", "CP1251")
    assert (result.rows[0]["note"], "Found: Windows-1251," in result.said) == ("Привет", True)
    games = "x,o,moves\nИван,Ольга,4 0 8\n".encode("koi8-r")
    graded = invoke("grade", "-", "--by", "game", "--encoding", "koi8-r", typed=games)
    assert ",Иван,Ольга," in graded.stdout


def test_the_option_copes_with_a_byte_order_mark_and_loses_no_byte():
    contents = (HEADER + LAST_ROW).encode("utf-8-sig") + b"X........,\xe9\n"
    result = analyse(contents, "--encoding", "utf-8")
    assert [row["note"] for row in result.rows] == [NOTE, "\\xe9"]
    assert result.rows[0]["board"] == "X........"


@pytest.mark.parametrize("name", ["klingon", "hex", "utf-16", "x" * 10_000])
def test_an_encoding_that_cannot_read_the_file_is_one_line(name):
    result = analyse(HEADER + "X........,a\n", "--encoding", name)
    assert (result.status, result.said.count("\n"), "--encoding" in result.said) == (2, 1, True)
    assert len(result.said) < 200


def test_gzip_may_be_padded_with_zeros():
    contents = gzip.compress(HEADER.encode()) + bytes(9) + gzip.compress(LAST_ROW.encode())
    assert analyse(contents + bytes(500)).rows[0]["note"] == NOTE


@pytest.mark.slow
def test_standard_input_named_twice_is_refused():
    result = run("grade", "-", "-", input="4 0 8\n")
    assert "read only once" in refusal(result)
