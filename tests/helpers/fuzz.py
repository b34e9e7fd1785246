"""Fuzzes a parser with atheris, outside CI. What it finds becomes a test.

pip install atheris
python tests/helpers/fuzz.py boards|moves|files|header -max_total_time=300 [CORPUS_FOLDER]
"""

import csv
import io
import json
import re
import sys
from contextlib import suppress
from importlib import import_module

import atheris

with atheris.instrument_imports(include=["tictactable"]):
    import tictactable
    from support import ROOT, invoke
    from tictactable._games import CLASSIC, read_game
    from tictactable._notation.boards import read_board
    from tictactable._notation.symbols import read_marks
    from tictactable._table import format1, table_header

    import_module("tictactable._files.layout.advisor")
    import_module("tictactable._files.batch.file_analysis")
    CLIENT = tictactable.create_app().test_client()

TABLE = (ROOT / "data" / "3x3.table").read_bytes()
GAMES = [CLASSIC, *map(read_game, ["3x4", "4x4", "5x4"])]
MARKS = [None, None, *map(read_marks, ["1,2,0", "1,-1,0", "aa,b,", "o,x,."])]
OPTIONS = [
    [], ["--format", "jsonl"], ["--marks", "1,2,0"], ["--board-column", "2"],
    ["--board-column", "1-9"], ["--turn-column", "2"], ["--played-column", "2"],
    ["--restore-zeros"],
]  # fmt: skip


def boards(data):
    """The last byte picks the game and the marks. The rest is tried as text, JSON and a query."""
    *_, choice = data or b"\0"
    game, marks = GAMES[choice % 4], MARKS[choice // 4 % len(MARKS)]
    values = [data[:-1].decode(errors="surrogateescape")]
    with suppress(ValueError, RecursionError):
        values.append(json.loads(data[:-1]))
    for value in values:
        try:
            board = read_board(value, game, marks)
        except tictactable.BadBoard as error:
            many = re.match(r"(.*) could each be", str(error))
            assert not many or " and " in many[1], error  # noqa: PT017
        else:
            assert len(board) == game.cells
            assert set(board) <= set("XO.")
    if data.startswith(b"board"):
        query = {"QUERY_STRING": data[:-1].decode("latin-1")}
        assert CLIENT.get("/move", environ_overrides=query).status_code < 500


def moves(data):
    """As text and as JSON, moves are refused with one of our errors, or each puts down a mark."""
    values = [data.decode(errors="surrogateescape")]
    with suppress(ValueError, RecursionError):
        values.append(json.loads(data))
    for value in values:
        for name in ("moves", "squares"):
            with suppress(tictactable.Error):
                played = tictactable.review(**{name: value}).moves
                board = tictactable.analyze(**{name: value}).board
                assert [board[move.index] for move in played] == [move.player for move in played]
                assert board.count(".") == 9 - len(played)


def files(data):
    """The last byte picks the options. The output is whole, or the refusal is one line."""
    *_, choice = data or b"\0"
    options = OPTIONS[choice % len(OPTIONS)]
    result = invoke("analyze", "-", *options, typed=data[:-1])
    if result.exit_code == 2:
        assert result.stderr.split("\n")[-2].startswith("Error: "), result.stderr
    elif "jsonl" in options:
        assert all("error" in line for line in map(json.loads, result.stdout_bytes.splitlines()))
    else:
        rows = csv.reader(io.StringIO(result.stdout_bytes.decode(), newline=""), strict=True)
        assert len(set(map(len, rows))) == 1


def header(data):
    """Whatever stands in for the start of a table, or for all of it, only the true bytes pass."""
    for contents in (data, data + TABLE[len(data) :]):

        def read(start, size, contents=contents):
            return contents[start : start + size]

        with suppress(table_header.Damaged):
            format1.check_header(read, len(contents), CLASSIC)
            format1.checked_block(read, CLASSIC, 0)
            assert contents == TABLE


atheris.Setup(
    sys.argv[1:], {"boards": boards, "moves": moves, "files": files, "header": header}[sys.argv[1]]
)
atheris.Fuzz()
