"""A table that a release wrote in format 2 still opens, and gives every answer that it gave."""

import hashlib
import json
import random
import struct
import zlib
from itertools import accumulate

import pytest

import tictactable
from large_games import RELEASED, use_released
from tictactable._games import read_game
from tictactable._table.build import ScoreBuild
from tictactable._table.lookup import open_table

# The SHA-256 of `early_answers` for each table.
ANSWERS = json.loads((RELEASED / "answers.json").read_text("utf-8"))


def early_answers(name):
    """The moves of seeded positions from early in the game, where most stored scores are."""
    chance, cells = random.Random(name), read_game(name).cells
    for _ in range(300):
        board = list("XOXOXOXO"[: chance.randint(0, 8)].ljust(cells, "."))
        chance.shuffle(board)
        try:
            answer = tictactable.analyze(board, game=name)
        except tictactable.ImpossibleBoard:
            continue
        yield [(move.index, move.outcome, move.plies, move.traps) for move in answer.moves]


def read_as_documented(contents):
    """Yields each slot and its score, by following docs/table-format.md and no code of ours."""
    magic, version, _name, count, index_at, index_crc, crc = struct.unpack_from(
        "<12sI32s4I", contents
    )
    assert (magic, version, crc) == (b"tictactable\n", 2, zlib.crc32(contents[:60]))
    assert zlib.crc32(contents[index_at:]) == index_crc
    index = struct.unpack(f"<{count}Q{count + 1}I{count}I", contents[index_at:])
    first_slots, starts, crcs = index[:count], index[count : 2 * count + 1], index[2 * count + 1 :]
    assert (starts[0], starts[-1]) == (64, index_at)
    for nth in range(count):
        block = contents[starts[nth] : starts[nth + 1]]
        assert zlib.crc32(block) == crcs[nth]
        data = zlib.decompress(block, wbits=-15)
        size = len(data) // 6
        gaps = [int.from_bytes(data[at : 5 * size : size], "little") for at in range(size)]
        slots = [first_slots[nth] + offset for offset in accumulate(gaps)]
        yield from zip(slots, struct.unpack(f"{size}b", data[5 * size :]), strict=True)


@pytest.mark.parametrize("name", ANSWERS)
def test_a_table_of_format_2_gives_the_answers_that_it_gave(tmp_path, monkeypatch, name):
    use_released(name, tmp_path, monkeypatch)
    answers = json.dumps(list(early_answers(name)))
    assert hashlib.sha256(answers.encode()).hexdigest() == ANSWERS[name]


@pytest.mark.parametrize("name", ANSWERS)
def test_it_opens_whole_and_is_laid_out_as_documented(name):
    path = RELEASED / f"{name}.table"
    stored = dict(read_as_documented(path.read_bytes()))
    scores = open_table(path, read_game(name)).scores
    assert len(stored) > 1_000
    for slot in stored:
        assert [scores.in_slot(slot + step) for step in (-1, 0, 1)] == [
            stored.get(slot + step, 0) for step in (-1, 0, 1)
        ]


def test_a_fresh_build_has_the_same_scores():
    assert ScoreBuild(read_game("4x4")).matches(RELEASED / "4x4.table", lambda _: None)
