"""Recognises a file's format by its contents, never by its name, and reads it as sheets."""

import re
from collections.abc import Iterator
from itertools import chain

from tictactable._files.rows.data_set import PARQUET_SIGNATURE
from tictactable._files.rows.formats.arff import arff_sheet
from tictactable._files.rows.formats.delimited import MAX_CELL_LENGTH, text_sheets
from tictactable._files.rows.formats.json_rows import json_sheets
from tictactable._files.rows.formats.parquet import parquet_sheet
from tictactable._files.rows.formats.xlsx import worksheets
from tictactable._files.rows.sheet import Sheet, Subject
from tictactable._files.rows.source import HEAD_SIZE, MAX_LINE_LENGTH, BadFile, Source, peek

_FEWEST_HEAD_ROWS = 20  # with fewer, the rows are very long, and the head grows
_ZIP_SIGNATURES = b"PK\x03\x04", b"PK\x05\x06"  # the second starts an empty archive
# An array, or a zip archive whose first file is one. That file's name follows 30 bytes of header.
_NUMPY_SIGNATURE = re.compile(rb"\x93NUMPY|PK\x03\x04.{26}[^\0]*\.npy", re.DOTALL)
_OLD_EXCEL_SIGNATURE = b"\xd0\xcf\x11\xe0"
_FENCE = "```"
_FENCE_OR_COMMENT_LINES = re.compile(r"(?:(?:```|//)[^\r\n]*[\r\n]+)+")
_SHORT_CHUNK = 100  # characters


def read_sheets(source: Source, worksheet: str | None, subject: Subject) -> Iterator[list[Sheet]]:
    """Yield the ways to read a file as rows, with a list of them for each worksheet or text."""
    if _NUMPY_SIGNATURE.match(source.start):
        raise BadFile(
            "This is a NumPy file, which the commands do not read. In Python, open it with "
            "numpy.load, and pass its boards to tictactable.analyze_many."
        )
    if source.start.startswith(_ZIP_SIGNATURES):
        yield from worksheets(source.chunks, worksheet)
    elif source.start.startswith(_OLD_EXCEL_SIGNATURE):
        raise BadFile("This is an old or encrypted Excel file. Save it as xlsx or CSV.")
    elif worksheet is not None:
        raise BadFile("--sheet is for xlsx files, and this is not one.")
    elif PARQUET_SIGNATURE.match(source.start):
        yield [parquet_sheet(source)]
    else:
        sheets = _sheets_in_text(_without_wrapping(source.text()), subject, source.size)
        source.named_encoding = source.encoding_name()
        saved_as = ("gzip, " if source.is_gzip else "") + source.named_encoding
        yield [sheet._replace(about=f"{saved_as}, {sheet.about}") for sheet in sheets]


def _sheets_in_text(text: Iterator[str], subject: Subject, file_size: int) -> list[Sheet]:
    """Return the text's sheets as JSON if it is JSON, and otherwise as ARFF or as plain text."""
    size = HEAD_SIZE
    head, text = peek(text, size)
    while sum(map(len, head)) >= size and not _has_enough_rows("".join(head)):
        size *= 2
        head, text = peek(text, size)
    is_whole = sum(map(len, head)) < size
    if not is_whole:  # leave out its last line, which may be cut short
        *head, last = head
        head.append(last[: max(map(last.rfind, "\r\n")) + 1] or last)
    if sheets := json_sheets(head, text, subject, is_whole, file_size):
        return sheets
    arff = arff_sheet(head, text)
    if arff:
        return [arff._replace(is_whole=is_whole)]
    return text_sheets(head, text, is_whole, subject)


def _has_enough_rows(head: str) -> bool:
    """Return whether the start of a text has several rows, or else as much as they can need.

    A line end between quotes may be part of a cell, so it does not count as the end of a row.
    """
    outside_quotes = "".join(head.split('"')[::2])
    if _count_line_ends(outside_quotes) >= _FEWEST_HEAD_ROWS:
        return True
    longest_row = MAX_CELL_LENGTH if _count_line_ends(head) > 1 else MAX_LINE_LENGTH
    return len(head) > 2 * longest_row


def _count_line_ends(text: str) -> int:
    """Return the number of line ends in a text, whichever kind it uses."""
    return max(text.count("\n"), text.count("\r"))


def _without_wrapping(chunks: Iterator[str]) -> Iterator[str]:
    """Return the text with blank lines in place of a Markdown fence or opening `//` comments."""
    first = next(chunks, "").removeprefix("\ufeff")  # --encoding utf-8 leaves a byte order mark
    opening = _FENCE_OR_COMMENT_LINES.match(first)
    if opening:
        line_ends = re.sub(r"[^\r\n]", "", opening[0])
        first = line_ends + first[opening.end() :]
    chunks = chain([first], chunks)
    if opening and _FENCE in opening[0]:
        chunks = _without_closing_fence(chunks)
    return (chunk for chunk in chunks if chunk)


def _without_closing_fence(chunks: Iterator[str]) -> Iterator[str]:
    """Yield the text without the Markdown fence at its end."""
    held = ""
    for chunk in chunks:
        if len(chunk) < _SHORT_CHUNK:  # it may be only the end of the fence
            held += chunk
        else:
            yield held
            held = chunk
    yield held.rstrip().removesuffix(_FENCE)
