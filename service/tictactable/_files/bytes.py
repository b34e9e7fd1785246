"""From bytes to text, a chunk at a time: gzip, encodings, and lines of bounded length."""

import codecs
import io
import zlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain
from typing import TypeVar

from tictactable._errors import Error, TooLarge

CHUNK_SIZE = 65_536  # bytes; enough rows for array lookups to pay
MAX_LINE_LENGTH = 1_000_000  # characters
MAX_GZIP_RATIO = 200  # over the first megabyte; files of positions pack about 5 to 30 times

_MEGABYTE = 1_000_000
_GZIP_SIGNATURE = b"\x1f\x8b"
_GZIP_FORMAT = 16 + zlib.MAX_WBITS  # as zlib names it
_SNIFFED = 400  # bytes by which UTF-16 and binary files are told from other text
_MOST_CONTROL_BYTES = 8  # among those, in a text file
_JUDGED = 131_072  # bytes by which UTF-8 is told from Windows-1252
_OR_WINDOWS_1252 = "tictactable.windows"  # the name of our handler of decoding errors

_Chunk = TypeVar("_Chunk", str, bytes)


class BadFile(Error, ValueError):
    """The file as a whole cannot be analysed."""

    code = "bad_file"


def peek(chunks: Iterator[_Chunk], size: int) -> tuple[list[_Chunk], Iterator[_Chunk]]:
    """The chunks that make up the first `size` units or so, and all the chunks again."""
    head: list[_Chunk] = []
    for chunk in chunks:
        head.append(chunk)
        size -= len(chunk)
        if size <= 0:
            break
    return head, chain(head, chunks)


def unpacked(chunks: Iterator[bytes]) -> tuple[Iterator[bytes], bool]:
    """The file's contents, and whether it was gzip."""
    head, chunks = peek(chunks, len(_GZIP_SIGNATURE))
    if not b"".join(head).startswith(_GZIP_SIGNATURE):
        return chunks, False
    head, chunks = peek(chunks, _MEGABYTE)
    sizes_so_far = accumulate(map(len, _gunzip(head, is_whole=False)))
    if any(size > MAX_GZIP_RATIO * _MEGABYTE for size in sizes_so_far):
        raise TooLarge(
            f"The first megabyte of this gzip file unpacks to over {MAX_GZIP_RATIO} megabytes. "
            "If that is right, run: gzip -dc FILE | tictactable analyze -"
        )
    return _gunzip(chunks, is_whole=True), True


def _gunzip(chunks: Iterable[bytes], is_whole: bool) -> Iterator[bytes]:
    """A gzip file is one or more members, each of which may be padded with zeros."""
    member = zlib.decompressobj(_GZIP_FORMAT)
    try:
        for packed in chunks:
            while packed:
                if not member.eof:
                    yield member.decompress(packed, CHUNK_SIZE)
                    packed = member.unused_data if member.eof else member.unconsumed_tail
                elif packed := packed.lstrip(b"\0"):
                    member = zlib.decompressobj(_GZIP_FORMAT)
    except zlib.error as error:
        raise BadFile(f"The gzip file is damaged ({error}). Get it again.") from None
    if is_whole and not member.eof:
        raise BadFile("The gzip file is cut short. Get it again.")


def decoded(chunks: Iterator[bytes], start: bytes) -> tuple[Iterator[str], str]:
    """The text, and the name of its encoding, judging by the bytes at its start.

    Between UTF-8 and Windows-1252, the text itself is judged where its first accent comes.
    """
    sniffed = start[:_SNIFFED]
    if sniffed.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return codecs.iterdecode(chunks, "utf-32", "replace"), "UTF-32"
    if codec := _utf_16_codec(sniffed):
        return codecs.iterdecode(chunks, codec, "replace"), "UTF-16"
    control_bytes = [byte for byte in sniffed if byte < ord("\t")]
    if len(control_bytes) > _MOST_CONTROL_BYTES:
        raise BadFile("This is not a text file. Save it as CSV, JSON, Parquet or xlsx.")
    name = "UTF-8" if _is_utf_8(start) else "Windows-1252"
    return _utf_8_or_windows(chunks), name


def _utf_8_or_windows(chunks: Iterator[bytes]) -> Iterator[str]:
    for chunk in chunks:
        if chunk.isascii():
            yield chunk.decode()
            continue
        head, rest = peek(chain([chunk], chunks), _JUDGED)
        codec = "cp1252" if _is_windows_1252(b"".join(head)) else "utf-8-sig"
        yield from codecs.iterdecode(rest, codec, _OR_WINDOWS_1252)
        return


def _is_windows_1252(part: bytes) -> bool:
    """By majority, or else by the first accent: some pairs, such as `ß“`, are UTF-8 by chance."""
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(part)
    is_stray = ["\udc80" <= letter <= "\udcff" for letter in text if not letter.isascii()]
    lead = is_stray.count(True) - is_stray.count(False)
    return not part.startswith(codecs.BOM_UTF8) and (lead > 0 or (lead == 0 and any(is_stray[:1])))


def _utf_16_codec(start: bytes) -> str | None:
    """With no byte order mark, UTF-16 shows by its zeros: ASCII has one in every other byte."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even_zeros, odd_zeros = start[0::2].count(0), start[1::2].count(0)
    if abs(even_zeros - odd_zeros) <= len(start) / 4:
        return None
    return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"


def _is_utf_8(start: bytes) -> bool:
    try:
        codecs.getincrementaldecoder("utf-8")().decode(start)  # it may end inside a character
    except UnicodeDecodeError:
        return False
    return True


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """The five bytes that Windows-1252 leaves out are read as Latin-1."""
    assert isinstance(error, UnicodeDecodeError)
    stray = error.object[error.start : error.end]
    text = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in stray)
    return text, error.end


codecs.register_error(_OR_WINDOWS_1252, _as_windows_1252)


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


def numbered_lines(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    for start, lines in line_blocks(chunks):
        yield from enumerate(lines, start)
