"""The bytes of a table in format 2: header, blocks of scores, index. See docs/table-format.md."""

import struct
import sys
import zlib
from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import BinaryIO, Literal, NamedTuple

from tictactable._games import Game
from tictactable._table.table_header import HEADER_BYTES, Damaged, Read, TableHeader, check_size

VERSION = 2
SCORES_IN_BLOCK = 256  # at most; more would make the file smaller, and a lookup slower

_DETAILS = struct.Struct("<III")  # blocks, where the index starts, the index's checksum
_GAP_BYTES = 5  # which is enough for any slot
_RAW_DEFLATE = -15  # as `wbits`: with no header and no checksum of zlib's own


class Block(NamedTuple):
    """Some neighbouring scores, compressed."""

    first_slot: int
    data: bytes


def can_hold(game: Game) -> bool:
    """Return whether the rules that this format relies on are true in the game."""
    return game.solver == "layers" and game.line_wins


def compress(gaps: bytes, scores: bytes) -> bytes:
    """Return a block's data. `gaps` has eight bytes for each score, and they are little-endian."""
    # Most gaps are small, so their higher bytes make long runs of zeros when they are put together.
    compressor = zlib.compressobj(wbits=_RAW_DEFLATE, strategy=zlib.Z_RLE)
    data = compressor.compress(b"".join([gaps[nth::8] for nth in range(_GAP_BYTES)]))
    data += compressor.flush(zlib.Z_BLOCK)  # the scores get Huffman codes of their own
    return data + compressor.compress(scores) + compressor.flush()


def _decompress(compressed: bytes) -> tuple[Sequence[int], Sequence[int]]:
    """Return how far each of a block's slots is from its first, and the score in each."""
    data = zlib.decompress(compressed, _RAW_DEFLATE)
    count = len(data) // (_GAP_BYTES + 1)
    gaps = bytearray(8 * count)
    for nth in range(_GAP_BYTES):
        gaps[nth::8] = data[nth * count : (nth + 1) * count]
    return list(accumulate(struct.unpack(f"<{count}Q", gaps))), array("b", data[-count:])


def write(file: BinaryIO, game: Game, blocks: Iterable[Block]) -> None:
    """Write a whole table, given its blocks in slot order."""
    first_slots, starts, checksums = array("Q"), array("I", [HEADER_BYTES]), array("I")
    file.write(bytes(HEADER_BYTES))
    for first_slot, data in blocks:
        file.write(data)
        first_slots.append(first_slot)
        starts.append(starts[-1] + len(data))
        checksums.append(zlib.crc32(data))
    index = b"".join([_little_endian(part).tobytes() for part in (first_slots, starts, checksums)])
    file.write(index)
    details = _DETAILS.pack(len(first_slots), starts[-1], zlib.crc32(index))
    file.seek(0)
    file.write(TableHeader(VERSION, details).to_bytes(game))


class BlockIndex:
    """A table's index, which is checked and kept in memory.

    Each block is checked against it whenever it is read, so no later change to the file is missed.
    """

    def __init__(self, read: Read, header: TableHeader, size: int, game: Game) -> None:
        """Read the index, or raise `Damaged`."""
        if header.version != VERSION or not can_hold(game):
            raise Damaged("has a damaged header")
        count, start, checksum = _DETAILS.unpack(header.details)
        starts_at, checksums_at, length = 8 * count, 12 * count + 4, 16 * count + 4
        check_size(size, start + length)
        index = memoryview(read(start, length))
        if zlib.crc32(index) != checksum:
            raise Damaged("is damaged: its index does not match its checksum")
        self._read = read
        self.first_slots = _numbers_in(index[:starts_at], "Q")
        self._starts = _numbers_in(index[starts_at:checksums_at], "I")
        self._checksums = _numbers_in(index[checksums_at:], "I")

    def read_block(self, number: int) -> tuple[Sequence[int], Sequence[int]]:
        """Return how far each of a block's slots is from its first, and the score in each."""
        return _decompress(self.checked_block(number))

    def checked_block(self, number: int) -> bytes:
        """Return a block's data, or raise `Damaged` if it does not match its checksum."""
        start = self._starts[number]
        data = self._read(start, self._starts[number + 1] - start)
        if zlib.crc32(data) != self._checksums[number]:
            raise Damaged(f"is damaged: block {number} does not match its checksum")
        return data


def _numbers_in(data: memoryview, kind: Literal["I", "Q"]) -> Sequence[int]:
    """Return the numbers in a part of the index. Most machines can use its bytes as they are."""
    numbers = data.cast(kind)
    return numbers if sys.byteorder == "little" else _little_endian(array(kind, numbers))


def _little_endian(numbers: "array[int]") -> "array[int]":
    """Convert an array from this machine's byte order to the file's, or back."""
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
