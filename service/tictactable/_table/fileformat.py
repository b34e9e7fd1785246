"""The bytes of a table file: header, slots, block checksums. See docs/table-format.md."""

import math
import struct
from collections.abc import Callable, Iterable, Iterator
from zlib import crc32

from tictactable._games import Game

VERSION = 1
MAGIC = b"tictactable\n"
HEADER_BYTES = 64
BLOCK_BYTES = 1 << 16
SLOT_BYTES = 2  # little-endian
SLOTS_IN_BLOCK = BLOCK_BYTES // SLOT_BYTES

_FIELDS = struct.Struct("<12sI32sQI")  # magic, version, game, slots, bytes in a block
_UINT32 = struct.Struct("<I")

Read = Callable[[int, int], bytes]  # returns a file's bytes, given an offset and a size


class Damaged(Exception):
    """A table file is invalid. The message continues a sentence that starts with its name."""


def slots_end(game: Game) -> int:
    """Return the offset where the slots end and the checksums start."""
    return HEADER_BYTES + SLOT_BYTES * game.slots


def block_count(game: Game) -> int:
    """Return the number of blocks, each of which has a checksum."""
    return math.ceil(game.slots / SLOTS_IN_BLOCK)


def file_size(game: Game) -> int:
    """Return the size of the game's table file, in bytes."""
    return slots_end(game) + _UINT32.size * block_count(game)


def _header(game: Game) -> bytes:
    """Return the header of the game's table file."""
    fields = _FIELDS.pack(MAGIC, VERSION, game.name.encode(), game.slots, BLOCK_BYTES)
    return fields + _UINT32.pack(crc32(fields))


def _checksum(header: bytes, block: bytes | bytearray) -> bytes:
    """Return a block's checksum. It covers the header too, which ties the block to its game."""
    return _UINT32.pack(crc32(block, crc32(header[: _FIELDS.size])))


def encode(game: Game, slots: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the whole file a piece at a time, given the bytes of its slots."""
    header = _header(game)
    yield header
    checksums, pending = bytearray(), bytearray()
    for piece in slots:
        yield piece
        pending += piece
        while len(pending) >= BLOCK_BYTES:
            checksums += _checksum(header, pending[:BLOCK_BYTES])
            del pending[:BLOCK_BYTES]
    if pending:
        checksums += _checksum(header, pending)
    yield bytes(checksums)


def check_header(read: Read, size: int, game: Game) -> None:
    """Raise `Damaged` unless this is the game's table, in a known format and at full length."""
    header = read(0, HEADER_BYTES)
    if not MAGIC.startswith(header[: len(MAGIC)]):
        raise Damaged("is not a table file")
    if len(header) == HEADER_BYTES and header != _header(game):
        _, version, name, _, _ = _FIELDS.unpack_from(header)
        if version > VERSION:
            raise Damaged(
                f"has format {version}, which is newer than this release reads ({VERSION}), "
                "so it needs an upgrade of tictactable or a rebuild"
            )
        name = name.rstrip(b"\0").decode("ascii", "replace")
        is_whole = header[_FIELDS.size :] == _checksum(header, b"")
        if is_whole and name != game.name:
            raise Damaged(f"holds the game {name!r}, not {game.name}")
        raise Damaged("has a damaged header")
    if size != file_size(game):
        fault = "is cut short" if size < file_size(game) else "is too long"
        raise Damaged(f"{fault}: it has {size:,} bytes, not {file_size(game):,}")


def checked_block(read: Read, game: Game, block: int) -> bytes:
    """Return a block's bytes, or raise `Damaged` if they do not match its checksum."""
    start = HEADER_BYTES + block * BLOCK_BYTES
    data = read(start, min(BLOCK_BYTES, slots_end(game) - start))
    if read(slots_end(game) + block * _UINT32.size, _UINT32.size) != _checksum(_header(game), data):
        raise Damaged(f"is damaged: block {block} does not match its checksum")
    return data
