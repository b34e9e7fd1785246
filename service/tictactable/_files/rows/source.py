"""Reads an input as bytes or as text, a chunk at a time, and unpacks it if it is gzip."""

import codecs
import gzip
import io
import locale
import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, TypeVar

from tictactable._atomic import temporary_file
from tictactable._errors import BadParameter, Error, TooLarge, quote

MAX_LINE_LENGTH = 8_000_000  # characters; JSON may write each of a cell's as six
MAX_GZIP_RATIO = 200  # over the first megabyte; files of positions pack about 5 to 30 times
HEAD_SIZE = 131_072  # bytes or characters from which the encoding and the layout are judged

_CHUNK_SIZE = 65_536  # bytes; enough rows for array lookups to pay
_MEGABYTE = 1_000_000
_GZIP_SIGNATURE = b"\x1f\x8b"
_UNICODE = (
    *("utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)

_Item = TypeVar("_Item")
_Chunk = TypeVar("_Chunk", str, bytes)


class BadFile(Error, ValueError):
    """The file as a whole cannot be read or written."""

    code = "bad_file"


class Source:
    """An open file or pipe. Its contents can be read once, as `chunks` or as `text()`."""

    def __init__(
        self, file: Any, parts: list[Path], encoding: str | None, cleanup: ExitStack
    ) -> None:
        """Read the start of the file. Closing `cleanup` frees what the source holds."""
        self.parts = parts  # if the input is a folder: its Parquet files, starting with this one
        self.encoding = encoding  # None while all the text that has been seen is ASCII
        self.named_encoding: str | None = None  # the name that the `Found` line gave
        try:
            "x".encode(encoding or "ascii")
        except (LookupError, ValueError):
            raise BadParameter(
                f"--encoding {quote(encoding)} is not known. Try utf-8, utf-16 or windows-1252."
            ) from None
        self._can_rewind, self.size = False, 0  # in bytes
        with suppress(io.UnsupportedOperation):  # a stream may have no file behind it
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode):  # on Windows even a pipe says that it is seekable
                self._can_rewind, self.size = file.tell() == 0, status.st_size
        self._bytes_read, self._cleanup = 0, cleanup
        # The buffers let us look at the start of a pipe without using it up.
        self._file = io.BufferedReader(file, _CHUNK_SIZE)
        cleanup.callback(self._file.detach)  # or else the buffer would close standard input
        self.is_gzip = self._file.peek().startswith(_GZIP_SIGNATURE)
        if self.is_gzip:
            self._file = io.BufferedReader(self._file, _MEGABYTE)
            _check_gzip_ratio(self._file.peek())
        head, self.chunks = peek(self._read_chunks(), HEAD_SIZE)
        self.start = b"".join(head)

    def _read_chunks(self) -> Iterator[bytes]:
        """Yield the unpacked contents, from where the file now stands."""
        stream = gzip.GzipFile(fileobj=self._file) if self.is_gzip else self._file
        try:
            while chunk := stream.read(_CHUNK_SIZE):
                self._bytes_read += len(chunk)
                yield chunk
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise BadFile("The gzip file is damaged or cut short. Get it again.") from None

    def tracker(self, advance: Callable[[int], None]) -> Callable[[], None]:
        """Return a function that tells `advance` how many bytes were read since its last call."""
        reported = 0

        def report() -> None:
            nonlocal reported
            position = self._file.tell() if self._can_rewind else self._bytes_read
            advance(position - reported)
            reported = position

        return report

    def seekable_file(self) -> IO[bytes]:
        """Return the contents as a seekable file: the file itself, or else a temporary copy."""
        if self._can_rewind and not self.is_gzip:
            return self._file
        copy = self._cleanup.enter_context(temporary_file())
        copy.writelines(self.chunks)
        return copy

    def text(self) -> Iterator[str]:
        """Yield the contents as text. A byte that the encoding lacks becomes an escape.

        The first chunk that is not plain ASCII decides the encoding.
        """
        chunks = self.chunks
        while not self.encoding and (chunk := next(chunks, b"")):
            if chunk.isascii() and b"\0" not in chunk:  # UTF-16 has zeros between ASCII letters
                yield chunk.decode()
            else:
                chunk += next(chunks, b"")  # a character may be cut at the chunk's end
                self.encoding, chunks = _detect_encoding(chunk), chain([chunk], chunks)
        try:
            yield from codecs.iterdecode(chunks, self.encoding or "ascii", "backslashreplace")
        except UnicodeError as error:
            raise BadFile(f"The text is not {self.encoding} ({error}). Check --encoding.") from None

    def encoding_name(self) -> str:
        """Return the usual name of the encoding. ASCII counts as UTF-8."""
        codec = codecs.lookup(self.encoding or "utf-8").name
        return re.sub("-(sig|le|be)$", "", codec).upper().replace("CP125", "Windows-125")


def _detect_encoding(sample: bytes) -> str:
    """Return the encoding of these bytes: Unicode, or else the system's code page, as in Excel.

    A system that has none gets Windows-1252. If the bytes are ASCII after all, that is UTF-8.
    """
    import chardet  # which is slow to import

    system = codecs.lookup(locale.getencoding()).name
    code_page = "cp1252" if system in ("utf-8", "ascii") else system
    encoding = chardet.detect(
        sample,
        include_encodings=[code_page, *_UNICODE],
        no_match_encoding=code_page,
        compat_names=False,
    )["encoding"]
    if encoding is None and not sample.isascii():
        raise BadFile(
            "This is not a text file. Save it as CSV, JSON, Parquet or xlsx, or pass --encoding."
        )
    return encoding or "utf-8"


def _check_gzip_ratio(start: bytes) -> None:
    """Raise an error if the first megabyte of a gzip file unpacks to far too much."""
    limit = MAX_GZIP_RATIO * _MEGABYTE
    with suppress(EOFError, gzip.BadGzipFile, zlib.error):  # reading it will report any damage
        if gzip.GzipFile(fileobj=io.BytesIO(start)).seek(limit + 1) > limit:
            raise TooLarge(
                f"The first megabyte of this gzip file unpacks to over {MAX_GZIP_RATIO} megabytes. "
                "If that is right, pipe it in through gzip -dc, and name the file as -."
            )


def batched(items: Iterator[_Item], size: int) -> Iterator[list[_Item]]:
    """Yield the items in lists of `size`. The last list may be shorter."""
    while batch := list(islice(items, size)):
        yield batch


def peek(chunks: Iterator[_Chunk], size: int) -> tuple[list[_Chunk], Iterator[_Chunk]]:
    """Return the chunks that hold the first `size` items, and an iterator over all the chunks."""
    head: list[_Chunk] = []
    while size > 0 and (chunk := next(chunks, None)) is not None:
        head.append(chunk)
        size -= len(chunk)
    return head, chain(head, chunks)


def line_blocks(chunks: Iterable[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield whole lines with their line ends, many at a time, with the number of the first."""
    number, unfinished = 1, ""
    for chunk in chunks:
        if "\n" not in chunk and "\r" not in chunk and len(unfinished) <= MAX_LINE_LENGTH:
            unfinished += chunk  # a long line is split only once
            continue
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
    """Yield each line with its number, counted from 1."""
    for start, lines in line_blocks(chunks):
        yield from enumerate(lines, start)
