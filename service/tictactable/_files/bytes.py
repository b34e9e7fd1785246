"""From bytes to text, a chunk at a time: gzip, encodings, and lines of bounded length."""

import codecs
import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import BinaryIO, TypeVar

from tictactable._errors import Error, TooLarge

MAX_LINE_LENGTH = 1_000_000  # characters
MAX_GZIP_RATIO = 200  # over the first megabyte; files of positions pack about 5 to 30 times

_CHUNK = 1 << 14
_MEGABYTE = 1_000_000
_GZIP = b"\x1f\x8b"
_Chunk = TypeVar("_Chunk", str, bytes)


class BadFile(Error, ValueError):
    """The file as a whole cannot be analysed."""

    code = "bad_file"


def peek(chunks: Iterator[_Chunk], size: int) -> tuple[list[_Chunk], Iterator[_Chunk]]:
    """The chunks that make up the first `size` units or so, and all the chunks again."""
    head: list[_Chunk] = []
    for chunk in chunks:
        head.append(chunk)
        if (size := size - len(chunk)) <= 0:
            break
    return head, chain(head, chunks)


def unpacked(stream: BinaryIO, advance: Callable[[int], None]) -> tuple[Iterator[bytes], bool]:
    """The file's bytes, and whether it was gzip. `advance` hears of each byte that is read."""

    def read() -> Iterator[bytes]:
        while chunk := stream.read(_CHUNK):
            advance(len(chunk))
            yield chunk

    head, chunks = peek(read(), len(_GZIP))
    if not b"".join(head).startswith(_GZIP):
        return chunks, False
    head, chunks = peek(chunks, _MEGABYTE)
    size = 0
    for chunk in _gunzip(head, is_whole=False):
        if (size := size + len(chunk)) > MAX_GZIP_RATIO * _MEGABYTE:
            raise TooLarge(
                f"The first megabyte of this gzip file unpacks to over {MAX_GZIP_RATIO}. "
                "If that is right, run: gzip -dc FILE | tictactable analyze -"
            )
    return _gunzip(chunks, is_whole=True), True


def _gunzip(chunks: Iterable[bytes], is_whole: bool) -> Iterator[bytes]:
    member = zlib.decompressobj(wbits=31)
    try:
        for packed in chunks:
            while packed := packed.lstrip(b"\0") if member.eof else packed:
                if member.eof:
                    member = zlib.decompressobj(wbits=31)
                yield member.decompress(packed, _CHUNK)
                packed = member.unused_data if member.eof else member.unconsumed_tail
    except zlib.error as error:
        raise BadFile(f"The gzip file is damaged ({error}). Get it again.") from None
    if is_whole and not member.eof:
        raise BadFile("The gzip file is cut short. Get it again.")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    stray = error.object[error.start : error.end]
    return "".join(bytes([b]).decode("cp1252", "ignore") or chr(b) for b in stray), error.end


codecs.register_error("tictactable.windows", _as_windows_1252)


def decoded(chunks: Iterator[bytes], start: bytes) -> tuple[Iterator[str], str]:
    """The text, and the name of its encoding, judging by the bytes at its start.

    Bytes that are not UTF-8 are read as Windows-1252, however late the first of them comes.
    """
    even, odd = start[0:400:2].count(0), start[1:400:2].count(0)
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        codec, name = "utf-32", "UTF-32"
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        codec, name = "utf-16", "UTF-16"
    elif abs(even - odd) > len(start[:400]) / 4:
        codec, name = "utf-16-be" if even > odd else "utf-16-le", "UTF-16"
    elif sum(byte < 9 for byte in start[:400]) > 8:
        raise BadFile("This is not a text file. Save it as CSV, JSON or xlsx.")
    else:
        codec, name = "utf-8-sig", "UTF-8"
        try:
            codecs.utf_8_decode(start, "strict", False)
        except UnicodeDecodeError:
            name = "Windows-1252"
    errors = "tictactable.windows" if codec == "utf-8-sig" else "replace"
    return codecs.iterdecode(chunks, codec, errors), name


def line_blocks(chunks: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """Whole lines with their ends, some at a time, and the number of the first."""
    number, unfinished = 1, ""
    for chunk in chunks:
        lines = io.StringIO(unfinished + chunk, newline="").readlines()
        if len(lines[0].rstrip("\r\n")) > MAX_LINE_LENGTH:
            raise TooLarge(
                f"Line {number:,} is over {MAX_LINE_LENGTH:,} characters long. "
                "Put each row on a line of its own."
            )
        unfinished = "" if lines[-1].endswith("\n") else lines.pop()
        if lines:
            yield number, lines
            number += len(lines)
    if unfinished:
        yield number, [unfinished]
