"""An Excel workbook as rows, through python-calamine. A worksheet is held in memory whole."""

import io
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from itertools import chain, islice
from string import ascii_uppercase
from typing import IO, Any

from tictactable._errors import Error, TooLarge, listed, quote
from tictactable._files.bytes import BadFile, peek
from tictactable._files.rows.sheet import HEAD_BLOCKS, Block, Sheet, as_text

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_AREA = 30_000_000  # cells from A1 to the last that is used; calamine allocates all of them

_BLOCK_ROWS = 500
_XML_CHUNK = 1_048_576  # bytes
_STDERR = 2  # the descriptor
_TAG = rb"<(?:\w{1,20}:)?"
_ROW_END = re.compile(rb".*row>", re.DOTALL)
# The column and row of a cell that holds something, as <c r="B12"><v>1</v></c> does.
_CELL = re.compile(
    _TAG + rb"""c\s[^<>]*?r=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*+(?<!/)>\s*+<(?!/)"""
)
# Calamine makes an error such as #N/A a blank, and rounds a whole number of over 15 digits.
_MAY_BE_LOST = re.compile(rb"""t=["']e["']|v>-?\d{16,}<""")
_ERROR_CELL = re.compile(rb"(" + _TAG + rb"""c\s[^<>]*?\bt=["'])e(?=["'])""")
_LONG_NUMBER_CELL = re.compile(
    rb"(" + _TAG + rb"""c)((?:\s+(?!t=)[\w:]+=["'][^"'<>]*["']|\s+t=["']n["'])*+)\s*"""
    rb"(?=>\s*" + _TAG + rb"v>-?\d{16,}<)"
)


def worksheets(chunks: Iterator[bytes], name: str | None) -> Iterator[list[Sheet]]:
    """Each visible worksheet in turn, or the one that is named."""
    try:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise BadFile(
            "Reading xlsx needs the xlsx extra, tictactable[xlsx]. Run: pip install python-calamine"
        ) from None
    within_limit, _ = peek(chunks, MAX_UNPACKED_BYTES)
    contents = io.BytesIO(b"".join(within_limit))
    with _failing_in_one_line():
        workbook = CalamineWorkbook.from_filelike(_prepared(contents))
    titles = workbook.sheet_names
    if name is not None and name not in titles:
        raise BadFile(f"--sheet must be {listed(map(quote, titles), 'or')}, not {quote(name)}.")
    visible = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.visible == SheetVisibleEnum.Visible
    ]
    for title in visible if name is None else [name]:
        with _failing_in_one_line():
            cells = workbook.get_sheet_by_name(title).to_python(skip_empty_area=False)
        blocks = _blocks(cells)
        head = list(islice(blocks, HEAD_BLOCKS))
        about = f"xlsx, sheet {quote(title)}"
        if len(titles) > 1:
            about += f" of {len(titles)} (--sheet picks another)"
        yield [Sheet(about, head, chain(head, blocks), unit="row")]


@contextmanager
def _failing_in_one_line() -> Iterator[None]:
    """A panic in calamine is no `Exception`, and writes straight to standard error."""
    with open(os.devnull, "wb") as nowhere:
        stderr = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        except (Error, KeyboardInterrupt, SystemExit, MemoryError):
            raise
        except BaseException as error:
            why = " ".join(str(error).split())
            raise BadFile(
                f"This is not an xlsx workbook that can be read ({why}). Save it again, or as CSV."
            ) from None
        finally:
            os.dup2(stderr, _STDERR)
            os.close(stderr)


def _prepared(contents: io.BytesIO) -> io.BytesIO:
    """The workbook, if it is within the limits, with text in cells that calamine would spoil."""
    may_be_lost = False
    with zipfile.ZipFile(contents) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLarge(
                f"The workbook unpacks to over {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV."
            )
        for part in archive.infolist():
            rows = cols = 0
            for xml in _pieces(archive.open(part)):
                cells = _CELL.findall(xml)
                rows = max([rows, *(int(row) for _, row in cells)])
                cols = max([cols, *map(_column_number, {letters for letters, _ in cells})])
                may_be_lost = may_be_lost or bool(_MAY_BE_LOST.search(xml))
            if rows * cols > MAX_AREA:
                raise TooLarge(
                    f"A worksheet spans {rows:,} rows and {cols:,} columns, over {MAX_AREA:,} "
                    "cells. Delete the stray cells, or save it as CSV."
                )
        if may_be_lost:
            contents = _retyped(archive)
    contents.seek(0)
    return contents


def _retyped(archive: zipfile.ZipFile) -> io.BytesIO:
    """A copy in which errors and long numbers have the type `str`."""
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in dict.fromkeys(archive.namelist()):
            with copy.open(name, "w") as part:
                for xml in _pieces(archive.open(name)):
                    part.write(_LONG_NUMBER_CELL.sub(_as_str, _ERROR_CELL.sub(rb"\1str", xml)))
    return contents


def _as_str(cell: re.Match[bytes]) -> bytes:
    return cell[1] + re.sub(rb"""\st=["']n["']""", b"", cell[2]) + b' t="str"'


def _pieces(part: IO[bytes]) -> Iterator[bytes]:
    """A part of the workbook, cut between rows so that each cell is whole."""
    rest = b""
    with part:
        while chunk := part.read(_XML_CHUNK):
            rows = _ROW_END.match(chunk)
            end = rows.end() if rows else max(chunk.rfind(b"<c "), 0)
            yield rest + chunk[:end]
            rest = chunk[end:]
    yield rest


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
        return int(Decimal(repr(value)))  # 1e23 is not 99999999999999991611392
    return value if isinstance(value, str | int | float) else str(value)
