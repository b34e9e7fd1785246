"""The header that starts a table file of either format. See docs/table-format.md."""

import struct
from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from tictactable._games import Game

MAGIC = b"tictactable\n"
HEADER_BYTES = 64
CHECKSUM = struct.Struct("<I")

_NEWEST_VERSION = 2
_FIELDS = struct.Struct("<12sI32s12s")  # magic, version, game, details

Read = Callable[[int, int], bytes]  # returns a file's bytes, given an offset and a size


class Damaged(Exception):
    """A table file is invalid. The message continues a sentence that starts with its name."""


class TableHeader(NamedTuple):
    """What a header says about a game's table."""

    version: int
    details: bytes  # twelve bytes, whose meaning depends on the version

    def checksum(self, game: Game) -> int:
        """Return the checksum of the header's fields."""
        return crc32(self._checked_bytes(game))

    def to_bytes(self, game: Game) -> bytes:
        """Return the header as it is written."""
        return self._checked_bytes(game) + CHECKSUM.pack(self.checksum(game))

    def _checked_bytes(self, game: Game) -> bytes:
        """Return all that comes before the checksum."""
        return _FIELDS.pack(MAGIC, self.version, game.name.encode(), self.details)


def read_header(read: Read, game: Game) -> TableHeader:
    """Return a file's header, or raise `Damaged` unless it is the game's, in a known format."""
    data = read(0, HEADER_BYTES)
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise Damaged("is not a table file")
    if len(data) < HEADER_BYTES:
        raise Damaged(f"is cut short: it has {len(data)} bytes, which is less than a header")
    _, version, name, details = _FIELDS.unpack_from(data)
    if version > _NEWEST_VERSION:
        raise Damaged(
            f"has format {version}, which is newer than this release reads ({_NEWEST_VERSION}), "
            "so it needs an upgrade of tictactable or a rebuild"
        )
    if data[_FIELDS.size :] != CHECKSUM.pack(crc32(data[: _FIELDS.size])):
        raise Damaged("has a damaged header")
    name = name.rstrip(b"\0").decode("ascii", "replace")
    if name != game.name:
        raise Damaged(f"holds the game {name!r}, not {game.name}")
    return TableHeader(version, details)


def check_size(size: int, expected: int) -> None:
    """Raise `Damaged` unless a file has the size that its header calls for."""
    if size != expected:
        fault = "is cut short" if size < expected else "is too long"
        raise Damaged(f"{fault}: it has {size:,} bytes, not {expected:,}")
