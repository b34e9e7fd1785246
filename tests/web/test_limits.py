"""The size limits of docs/limits.md, tried in a process with little memory and processor time."""

import gzip
import io
import json
import re
import resource
import zipfile
from contextlib import suppress

import openpyxl
import pytest

import tictactable
from support import analyse, fetch, linux_only, refusal, run, serving
from tictactable._memo import remembered
from traffic import connect, post, reply_on

pytestmark = linux_only

BOARD = "XX..O...."
ROWS = f"board,note\n{BOARD},a\n".encode()


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (30,) * 2)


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


@pytest.fixture(scope="module")
def url():
    with serving(preexec_fn=capped) as server:
        yield server.url


@pytest.mark.parametrize(
    ("at", "past", "code", "tells"),
    [
        ({"board": BOARD + " " * 1_991}, {"board": BOARD + " " * 1_992}, "bad_board", "2,000"),
        ({"board": [[[[BOARD]]]]}, {"board": [[[[[BOARD]]]]]}, "bad_board", "4 lists"),
        ({"board": f"[[[[{BOARD}]]]]"}, {"board": "[" * 900 + "]" * 900}, "bad_board", "not"),
        ({"board": list(BOARD)}, {"board": [0] * 600_000}, "bad_board", "600,000 items"),
        ({"seed": 2**53 - 1}, {"seed": 2**53}, "bad_parameter", "9007199254740991"),
        ({"game": "3x3"}, {"game": "999999999x999999999"}, "bad_parameter", "20 cells"),
        ({"marks": "X,O,."}, {"marks": "X,O," + "." * 1_900_000}, "bad_parameter", "200 char"),
        ({"seed": "1".rjust(200)}, {"seed": "1".rjust(201)}, "bad_parameter", "200 char"),
    ],
    ids=["length", "lists", "brackets", "items", "seed", "game", "marks", "padding"],
)
def test_a_question(url, at, past, code, tells):
    def ask(question):
        return fetch(url + "/move", json.dumps({"board": BOARD, **question}).encode())[1]

    assert ask(at)["board"] == BOARD
    error = ask(past)["error"]
    assert error["code"] == code
    assert tells in error["message"]
    assert len(error["message"]) < 300


def test_boards_in_a_batch(url):
    status, found = fetch(url + "/analyze", json.dumps(["........."] * 10_000).encode())
    assert (status, len(found["results"])) == (200, 10_000)
    status, found = fetch(url + "/analyze", json.dumps([BOARD] * 10_001).encode())
    assert (status, "at most 10,000" in found["error"]["message"]) == (413, True)


def test_only_the_first_bad_boards_of_a_batch_are_diagnosed(url):
    boards = [f"XOX{n}" for n in range(201)] + ["XXX......", "x x . / . o . / . . ."]
    *bad, impossible, good = fetch(url + "/analyze", json.dumps(boards).encode())[1]["results"]
    assert bad[:200] == [fetch(f"{url}/move?board={board}")[1] for board in boards[:200]]
    assert bad[200]["error"]["code"] == "bad_board"
    assert "alone" in bad[200]["error"]["message"]
    assert (impossible["error"]["code"], good["board"]) == ("impossible_board", BOARD)


def test_a_body_that_is_announced_as_huge_is_refused_unread(url):
    with connect(url, post("/analyze", 10**12)) as connection:
        assert reply_on(connection)[1]["error"]["code"] == "too_large"


@pytest.mark.parametrize(("size", "status"), [(2_000_000, 200), (2_000_001, 413)])
def test_a_chunked_body(url, size, status):
    body = json.dumps([BOARD]).encode().ljust(size)
    with connect(url, post("/analyze", None) + b"%x\r\n%b\r\n0\r\n\r\n" % (size, body)) as sent:
        assert reply_on(sent)[0] == status


@pytest.mark.parametrize("start", [b"fffffffff\r\n", b"1;", b"0\r\nTrailer: ", b"zz\r\n"], ids=str)
def test_a_chunked_body_without_end(url, start):
    with connect(url, post("/analyze", None) + start) as connection:
        with suppress(ConnectionError):  # the refusal may come first
            connection.sendall(b"1" * 3_000_000)
        assert reply_on(connection)[1]["error"]["code"] in ("too_large", "bad_parameter")


def test_a_gzip_body_is_never_unpacked(url):
    assert fetch(url + "/analyze", bomb(b"[", b" ")[:2_000_000])[0] == 400


@pytest.mark.parametrize(
    ("make", "tells"),
    [
        (lambda: bomb(ROWS, b"X"), "gzip -dc"),
        (lambda: bomb(ROWS, b"\n"), "gzip -dc"),
        (lambda: bomb(ROWS, f"{BOARD},a\n".encode()), "gzip -dc"),
        (lambda: b"X" * 50_000_000, "1,000,000 characters"),
        (lambda: ROWS + b"X........," + b"a" * 131_073, "131,072 characters"),
        (lambda: BOARD.encode() + b",a" * 400_000, "2,000"),
        (lambda: (b"0,1," * 500 + b"0\n") * 300, "32 choices"),
        (lambda: json.dumps([{n: 1} for n in range(100_000)]).encode(), "2,000 different keys"),
        (lambda: json.dumps(dict.fromkeys(range(500_000))).encode(), "2,000 different keys"),
        (workbook_bomb, "1,000,000,000 bytes"),
        (lambda: workbook_to("XFD1048576"), "30,000,000"),
        (lambda: b"[" * 5_000_000, "100"),
        (lambda: b'[\n"X........",\n"' + b"X" * 50_000_000, "1,000,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file(tmp_path, make, tells):
    (tmp_path / "in").write_bytes(make())
    result = run("analyze", tmp_path / "in", "--output", tmp_path / "out.csv", preexec_fn=capped)
    result.stderr = re.sub(r"\AFound: .*\n", "", result.stderr)
    assert tells in refusal(result)
    assert not (tmp_path / "out.csv").exists()


def test_a_memo_keeps_few_and_short_keys():
    computed = []
    length = remembered(3)(lambda text: computed.append(text) or len(text))
    long = "x" * 201
    assert list(map(length, ["a", "a", long, long, "b", "c", "d", "a"])) == [
        1,
        1,
        201,
        201,
        *[1] * 4,
    ]
    assert computed == ["a", long, long, "b", "c", "d", "a"]


def test_best_move_remembers_only_what_cannot_differ():
    for unset in (None, ""):
        assert (
            len({tictactable.best_move("." * 9, level="random", seed=unset) for _ in range(40)}) > 1
        )
    assert [tictactable.best_move("XX.OO....", turn=turn) for turn in "XOXO"] == [2, 5, 2, 5]
    assert tictactable.best_move("110020000", marks=[1, 2, 0], seed=1) == 2
    assert tictactable.best_move(BOARD, seed=1) == 2
    with pytest.raises(tictactable.BadParameter):
        tictactable.best_move(BOARD, seed=True)


def test_blank_columns_are_not_choices():
    text = "X,X,O,O,O,X,X,O,X" + "," * 200 + "\nX,O,,,,,,,X" + "," * 200
    assert [row["position"] for row in analyse(text).rows] == ["XXOOOXXOX", "XO......X"]


def test_a_batch_chooses_afresh_for_each_unseeded_board(url):
    found = fetch(url + "/analyze?level=random", json.dumps(["." * 9] * 40).encode())[1]
    assert len({each["move"]["index"] for each in found["results"]}) > 1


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
