"""Reads ARFF files, with dense or sparse rows."""

import re
from collections.abc import Iterable, Iterator

from tictactable._files.rows.sheet import RowBlock, Sheet
from tictactable._files.rows.source import line_blocks, numbered_lines

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"\s*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_IS_QUOTED = re.compile(_QUOTED).fullmatch
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}
_SPARSE_CELL = re.compile(r"([0-9]{1,9})\s+(.*)")
_MISSING = "?"
_BAD_SPARSE = "A sparse row is {place value, ...}, with places from 0 among the attributes."


def arff_sheet(head: list[str], chunks: Iterator[str]) -> Sheet | None:
    """Return the text as a sheet, or None if it is not ARFF.

    Only attributes are read from its header.
    """
    names: list[str] = []
    zeros: list[str] = []
    for number, line in numbered_lines(head):
        if attribute := _ATTRIBUTE.match(line):
            names.append(_unquote(attribute[1]))
            zeros.append(_default_value(attribute[2].strip()))
        elif names and line.strip().lower().startswith("@data"):
            first = list(_blocks(head, number, zeros))
            return Sheet("ARFF", head=first, blocks=_blocks(chunks, number, zeros), names=names)
    return None


def _default_value(kind: str) -> str:
    """Return the value of an attribute that a sparse row leaves out: its first value, or 0."""
    if kind.startswith("{"):
        return _split_cells(kind[1:].rpartition("}")[0], ",")[0]
    return "" if kind.lower().startswith(("string", "date")) else "0"


def _blocks(chunks: Iterable[str], header_end: int, zeros: list[str]) -> Iterator[RowBlock]:
    """Yield the rows below the header, without comments, a block at a time."""
    for start, lines in line_blocks(chunks):
        numbers, rows, faults, missing = [], [], {}, {}
        for number, line in enumerate(map(str.strip, lines), start):
            if number <= header_end or line.startswith("%"):
                continue
            cells = _sparse_row(line, zeros) if line.startswith("{") else _dense_row(line)
            if cells is None:
                cells, faults[number] = [line], _BAD_SPARSE
            if _MISSING in cells:
                missing[number] = [at for at, cell in enumerate(cells) if cell == _MISSING]
            numbers.append(number)
            rows.append(list(map(_unquote, cells)))
        yield RowBlock(numbers, rows, faults=faults, missing=missing)


def _dense_row(line: str) -> list[str]:
    """Return the cells of an ordinary row, which commas or tabs separate."""
    cells = _split_cells(line, ",")
    return cells if len(cells) > 1 else _split_cells(line, "\t")


def _sparse_row(line: str, zeros: list[str]) -> list[str] | None:
    """Return the cells of a row such as `{0 x, 4 o}`, or None if it is malformed."""
    if not line.endswith("}"):
        return None
    cells = list(zeros)
    for text in filter(None, _split_cells(line[1:-1], ",")):
        cell = _SPARSE_CELL.fullmatch(text)
        if not cell or int(cell[1]) >= len(cells):
            return None
        cells[int(cell[1])] = cell[2]
    return cells


def _split_cells(text: str, separator: str) -> list[str]:
    """Split the text at separators that are outside quotes, leaving the quotes in place."""
    if "'" not in text and '"' not in text:
        return [cell.strip() for cell in text.split(separator)]
    cell = rf"( *+(?:[0-9]++ ++)?(?:{_QUOTED})?[^{separator}]*+){separator}"
    return [each.strip() for each in re.findall(cell, text + separator)]


def _unquote(cell: str) -> str:
    """Return a cell without its quotes, and with its escapes resolved."""
    return _ESCAPE.sub(_unescape, cell[1:-1]) if _IS_QUOTED(cell) else cell


def _unescape(escape: re.Match[str]) -> str:
    """Return the character that a backslash escape stands for."""
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)
