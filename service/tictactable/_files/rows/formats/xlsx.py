"""Reads an Excel workbook with python-calamine. A worksheet is held in memory whole."""

import io
import os
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from string import ascii_uppercase
from typing import IO, Any

from tictactable._errors import Error, TooLarge, join_words, quote
from tictactable._files.rows.json_values import LARGEST_EXACT, cell_text
from tictactable._files.rows.sheet import HEAD_BLOCKS, RowBlock, Sheet
from tictactable._files.rows.source import BadFile, peek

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
# Calamine rounds a whole number of over 15 digits.
_LONG_NUMBER = re.compile(rb"v>-?\d{16,}<")
_LONG_NUMBER_CELL = re.compile(
    rb"(" + _TAG + rb"""c)((?:\s+(?!t=)[\w:]+=["'][^"'<>]*["']|\s+t=["']n["'])*+)\s*"""
    rb"(?=>\s*" + _TAG + rb"v>-?\d{16,}<)"
)

_Corner = tuple[int, int]  # a row and a column, from 0


def worksheets(chunks: Iterator[bytes], name: str | None) -> Iterator[list[Sheet]]:
    """Yield the named worksheet, or else each visible worksheet in turn."""
    within_limit, _ = peek(chunks, MAX_UNPACKED_BYTES)
    contents = io.BytesIO(b"".join(within_limit))
    with _as_bad_file(), zipfile.ZipFile(contents) as archive:
        if not any(part.lower().endswith(".xml") for part in archive.namelist()):
            raise BadFile(
                "This is a zip archive, and not an xlsx workbook. "
                "Unpack it, and name a file from inside it."
            )
    try:
        from python_calamine import CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise BadFile(
            "Reading xlsx needs the xlsx extra, tictactable[xlsx]. Run: pip install python-calamine"
        ) from None
    with _as_bad_file():
        workbook = CalamineWorkbook.from_filelike(_check_workbook(contents))
    titles = workbook.sheet_names
    if name is not None and name not in titles:
        raise BadFile(f"--sheet must be {join_words(map(quote, titles), 'or')}, not {quote(name)}.")
    sheets = workbook.sheets_metadata
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    for title in visible if name is None else [name]:
        with _as_bad_file():
            worksheet = workbook.get_sheet_by_name(title, load_merged_cells=True)
            cells = worksheet.to_python(skip_empty_area=False, preserve_errors=True)
        _fill_merged(cells, worksheet.merged_cell_ranges)
        blocks = _blocks(cells)
        head = list(islice(blocks, HEAD_BLOCKS))
        about = f"xlsx, sheet {quote(title)}"
        if len(titles) > 1:
            about += f" of {len(titles)} (--sheet picks another)"
        yield [
            Sheet(about, head, chain(head, blocks), unit="row", is_whole=len(head) < HEAD_BLOCKS)
        ]


@contextmanager
def _as_bad_file() -> Iterator[None]:
    """Turn any failure of calamine into a `BadFile` error.

    A panic in calamine is not an `Exception`, and it writes straight to standard error.
    """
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


def _check_workbook(contents: io.BytesIO) -> io.BytesIO:
    """Check the workbook's size and return it, or a safer copy if calamine would round numbers."""
    has_long_number = False
    with zipfile.ZipFile(contents) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLarge(
                f"The workbook unpacks to over {MAX_UNPACKED_BYTES:,} bytes. Save it as CSV."
            )
        for part in archive.infolist():
            rows = cols = 0
            for xml in _xml_chunks(archive.open(part)):
                cells = _CELL.findall(xml)
                rows = max([rows, *(int(row) for _, row in cells)])
                cols = max([cols, *map(_column_number, {letters for letters, _ in cells})])
                has_long_number = has_long_number or bool(_LONG_NUMBER.search(xml))
            if rows * cols > MAX_AREA:
                raise TooLarge(
                    f"A worksheet spans {rows:,} rows and {cols:,} columns, over {MAX_AREA:,} "
                    "cells. Delete the stray cells, or save it as CSV."
                )
        if has_long_number:
            contents = _copy_with_text_cells(archive)
    contents.seek(0)
    return contents


def _copy_with_text_cells(archive: zipfile.ZipFile) -> io.BytesIO:
    """Return a copy of the workbook in which long numbers are typed as text."""
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in dict.fromkeys(archive.namelist()):
            with copy.open(name, "w") as part:
                for xml in _xml_chunks(archive.open(name)):
                    part.write(_LONG_NUMBER_CELL.sub(_typed_as_text, xml))
    return contents


def _typed_as_text(cell: re.Match[bytes]) -> bytes:
    """Return a cell's opening tag with its type changed from number to text."""
    return cell[1] + re.sub(rb"""\st=["']n["']""", b"", cell[2]) + b' t="str"'


def _xml_chunks(part: IO[bytes]) -> Iterator[bytes]:
    """Yield a file of the workbook in chunks that end between rows, so that no cell is cut."""
    rest = b""
    with part:
        while chunk := part.read(_XML_CHUNK):
            rows = _ROW_END.match(chunk)
            end = rows.end() if rows else max(chunk.rfind(b"<c "), 0)
            yield rest + chunk[:end]
            rest = chunk[end:]
    yield rest


def _column_number(letters: bytes) -> int:
    """Return the number of a column from its letters: A is 1, Z is 26 and AA is 27."""
    number = 0
    for letter in letters.decode().upper():
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number


def _fill_merged(cells: list[list[Any]], ranges: list[tuple[_Corner, _Corner]]) -> None:
    """Copy the value of each merged range from its first cell to its other cells.

    A row or a column with no value of its own only makes its neighbour larger, and a row that holds
    nothing but one range is a title. These are left as they are.
    """
    width = len(cells[0]) if cells else 0
    fills: dict[int, list[tuple[range, Any]]] = defaultdict(list)  # columns and a value, by row
    for (top, left), (bottom, right) in ranges:
        if top < len(cells) and left < width and (value := cells[top][left]) != "":
            columns = range(left, min(right + 1, width))
            for nth in range(top, min(bottom + 1, len(cells))):
                fills[nth].append((columns, value))
                if len(fills[nth]) > width:
                    raise BadFile("Merged cells overlap. Save the workbook again, or as CSV.")
    in_use = {at for at in range(width) if fills and any(row[at] != "" for row in cells)}
    for nth, merged in fills.items():
        own = [at for at, value in enumerate(cells[nth]) if value != ""]
        is_title = len(merged) == 1 and own == [merged[0][0].start]
        if is_title or not own:
            continue
        for columns, value in merged:
            for at in in_use.intersection(columns):
                cells[nth][at] = value


def _blocks(cells: list[list[Any]]) -> Iterator[RowBlock]:
    """Yield a worksheet's rows, a block at a time."""
    for start in range(0, len(cells), _BLOCK_ROWS):
        values = [list(map(_json_value, row)) for row in cells[start : start + _BLOCK_ROWS]]
        rows = [list(map(cell_text, row)) for row in values]
        yield RowBlock(range(start + 1, start + 1 + len(rows)), rows, values)


def _json_value(value: object) -> object:
    """Return a cell for JSON: a whole float as an integer, and a date or an error as text.

    A float that may have been rounded stays one, since as an integer it would show false digits.
    """
    if isinstance(value, float) and value.is_integer() and abs(value) <= LARGEST_EXACT:
        return int(value)
    return value if isinstance(value, str | int | float) else str(getattr(value, "value", value))
