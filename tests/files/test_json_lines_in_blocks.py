"""Lines of JSON are parsed and written a block at a time, with the results of one at a time."""

import json

import pytest

from support import analyse

BOARD = ["X", *[None] * 8]
EXTRAS = [
    *('[1, 1.0, true, "1"]', "[1.0, true, 1, null]", "[[1], [true]]", "[1.50, 1e400]", "[]"),
    *("[1e+16]", "1" * 30, '"\\u00e9\\t"', "null", "true", '["\\ud800"]'),
]


def lines_with(extras):
    return "".join(f'{{"board": {json.dumps(BOARD)}, "extra": {each}}}\n' for each in extras)


@pytest.mark.parametrize("count", [3, 4, 6, 10, 11])
@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_a_blank_line_which_ends_the_reading_in_blocks_changes_nothing(form, count):
    lines = lines_with(EXTRAS[:count] * 2)
    together, apart = (analyse(text, "--format", form) for text in (lines, lines + "\n"))
    assert (together.status, together.out) == (0, apart.out)


@pytest.mark.parametrize("count", [3, 4, 6])
def test_lists_that_python_takes_for_equal_keep_their_own_text(count):
    lines = lines_with(EXTRAS[:count] * 2)
    assert [row["extra"] for row in analyse(lines).rows] == EXTRAS[:count] * 2
    written = analyse(lines, "--format", "jsonl").out.splitlines()
    for line, given in zip(written, lines.splitlines(), strict=True):
        assert line.startswith(given.removesuffix("}") + ', "position": "X........"')


def test_a_line_that_is_nested_too_deeply_is_a_bad_row():
    found = analyse(lines_with(["1", "2", "[" * 101 + "]" * 101]))
    assert [row["error"][:7] for row in found.rows] == ["", "", "bad_row"]
