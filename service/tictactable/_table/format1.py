"""The bytes of a table in format 1: header, slots, block checksums. See docs/table-format.md."""

import math
import struct
from collections.abc import Iterable, Iterator
from zlib import crc32

from tictactable._games import Game
from tictactable._table.table_header import (
    CHECKSUM,
    HEADER_BYTES,
    Damaged,
    Read,
    TableHeader,
    check_size,
    read_header,
)

VERSION = 1
BLOCK_BYTES = 1 << 16
SLOT_BYTES = 2  # little-endian
SLOTS_IN_BLOCK = BLOCK_BYTES // SLOT_BYTES

_DETAILS = struct.Struct("<QI")  # slots, bytes in a block


def slots_end(game: Game) -> int:
    """Return the offset where the slots end and the checksums start."""
    return HEADER_BYTES + SLOT_BYTES * game.slots


def block_count(game: Game) -> int:
    """Return the number of blocks, each of which has a checksum."""
    return math.ceil(game.slots / SLOTS_IN_BLOCK)


def file_size(game: Game) -> int:
    """Return the size of the game's table file, in bytes."""
    return slots_end(game) + CHECKSUM.size * block_count(game)


def _header(game: Game) -> TableHeader:
    """Return the header of the game's table file."""
    return TableHeader(VERSION, _DETAILS.pack(game.slots, BLOCK_BYTES))


def _checksum(game: Game, block: bytes | bytearray) -> bytes:
    """Return a block's checksum. It covers the header too, which ties the block to its game."""
    return CHECKSUM.pack(crc32(block, _header(game).checksum(game)))


def encode(game: Game, slots: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the whole file a piece at a time, given the bytes of its slots."""
    yield _header(game).to_bytes(game)
    checksums, pending = bytearray(), bytearray()
    for piece in slots:
        yield piece
        pending += piece
        while len(pending) >= BLOCK_BYTES:
            checksums += _checksum(game, pending[:BLOCK_BYTES])
            del pending[:BLOCK_BYTES]
    if pending:
        checksums += _checksum(game, pending)
    yield bytes(checksums)


def check_header(read: Read, size: int, game: Game) -> None:
    """Raise `Damaged` unless this is the game's table, in format 1 and at full length."""
    if read_header(read, game) != _header(game):
        raise Damaged("has a damaged header")
    check_size(size, file_size(game))


def checked_block(read: Read, game: Game, block: int) -> bytes:
    """Return a block's bytes, or raise `Damaged` if they do not match its checksum."""
    start = HEADER_BYTES + block * BLOCK_BYTES
    data = read(start, min(BLOCK_BYTES, slots_end(game) - start))
    if read(slots_end(game) + block * CHECKSUM.size, CHECKSUM.size) != _checksum(game, data):
        raise Damaged(f"is damaged: block {block} does not match its checksum")
    return data
