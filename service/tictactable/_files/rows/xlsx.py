"""An Excel workbook as rows, through python-calamine. A worksheet is held in memory whole."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from string import ascii_uppercase
from typing import IO, Any

from tictactable._errors import TooLarge, listed, quote
from tictactable._files.bytes import BadFile, peek
from tictactable._files.rows.sheet import HEAD_BLOCKS, Block, Sheet, as_text

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_AREA = 30_000_000  # cells from A1 to the last that is used; calamine allocates all of them

_BLOCK_ROWS = 500
_XML_CHUNK = 1_048_576  # bytes
_XML_OVERLAP = 200  # bytes that are searched twice, so that no tag is lost between two chunks
# The column and row in a cell's tag, such as <c r="B12">.
_CELL = re.compile(rb"""<(?:[^<>\s:]+:)?c\s[^<>]*?r=["']([A-Za-z]{1,9})(\d{1,12})["']""")


def worksheets(chunks: Iterator[bytes], name: str | None) -> Iterator[list[Sheet]]:
    """Each worksheet in turn, or the one that is named."""
    try:
        from python_calamine import CalamineError, CalamineWorkbook
    except ImportError:
        raise BadFile(
            "Reading xlsx needs the xlsx extra, tictactable[xlsx]. Run: pip install python-calamine"
        ) from None
    within_limit, _ = peek(chunks, MAX_UNPACKED_BYTES)
    contents = io.BytesIO(b"".join(within_limit))
    try:
        _check_size(contents)
        contents.seek(0)
        workbook = CalamineWorkbook.from_filelike(contents)
        titles = workbook.sheet_names
        if name is not None and name not in titles:
            raise BadFile(f"--sheet must be {listed(map(quote, titles), 'or')}, not {quote(name)}.")
        for title in titles if name is None else [name]:
            blocks = _blocks(workbook.get_sheet_by_name(title).to_python(skip_empty_area=False))
            head = list(islice(blocks, HEAD_BLOCKS))
            about = f"xlsx, sheet {quote(title)}"
            if len(titles) > 1:
                about += f" of {len(titles)} (--sheet picks another)"
            yield [Sheet(about, head, chain(head, blocks), unit="row")]
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise BadFile(f"This is not an xlsx workbook ({error}). Save it as xlsx or CSV.") from None


def _check_size(contents: io.BytesIO) -> None:
    with zipfile.ZipFile(contents) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLarge(
                f"The workbook unpacks to over {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV."
            )
        for part in archive.infolist():
            with archive.open(part) as xml:
                rows, cols = _extent(xml)
            if rows * cols > MAX_AREA:
                raise TooLarge(
                    f"A worksheet spans {rows:,} rows and {cols:,} columns, over {MAX_AREA:,} "
                    "cells. Delete the stray cells, or save it as CSV."
                )


def _extent(xml: IO[bytes]) -> tuple[int, int]:
    """The last row and the last column in which a worksheet has a cell."""
    rows = cols = 0
    overlap = b""
    while chunk := xml.read(_XML_CHUNK):
        cells = _CELL.findall(overlap + chunk)
        rows = max([rows, *(int(row) for _, row in cells)])
        cols = max([cols, *map(_column_number, {letters for letters, _ in cells})])
        overlap = chunk[-_XML_OVERLAP:]
    return rows, cols


def _column_number(letters: bytes) -> int:
    """A is 1, Z is 26 and AA is 27."""
    number = 0
    for letter in letters.decode().upper():
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number


def _blocks(cells: list[list[Any]]) -> Iterator[Block]:
    for start in range(0, len(cells), _BLOCK_ROWS):
        values = [list(map(_plain, row)) for row in cells[start : start + _BLOCK_ROWS]]
        rows = [list(map(as_text, row)) for row in values]
        yield Block(range(start + 1, start + 1 + len(rows)), rows, values)


def _plain(value: object) -> object:
    """Excel keeps every number as a float, and JSON has no dates."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if isinstance(value, str | int | float) else str(value)
