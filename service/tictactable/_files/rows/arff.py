"""ARFF as rows, dense or sparse."""

import re
from collections.abc import Iterable, Iterator

from tictactable._files.bytes import line_blocks, numbered_lines
from tictactable._files.rows.sheet import Block, Sheet

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"\s*@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_IS_QUOTED = re.compile(_QUOTED).fullmatch
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t"}
_SPARSE_CELL = re.compile(r"([0-9]{1,9})\s+(.*)")
_MISSING = "?"
_BAD_SPARSE = "A sparse row is {place value, ...}, with places from 0 among the attributes."


def arff_sheet(head: list[str], chunks: Iterator[str]) -> Sheet | None:
    """The text as ARFF, if it is that. Header lines that declare no attribute are passed over."""
    names: list[str] = []
    zeros: list[str] = []
    for number, line in numbered_lines(head):
        if attribute := _ATTRIBUTE.match(line):
            names.append(_unquoted(attribute[1]))
            zeros.append(_zero(attribute[2].strip()))
        elif names and line.strip().lower().startswith("@data"):
            first = list(_blocks(head, number, zeros))
            return Sheet("ARFF", head=first, blocks=_blocks(chunks, number, zeros), names=names)
    return None


def _zero(kind: str) -> str:
    """What a sparse row means by leaving an attribute out: the first of its values, or 0."""
    if kind.startswith("{"):
        return _cells(kind[1:].rpartition("}")[0], ",")[0]
    return "" if kind.lower().startswith(("string", "date")) else "0"


def _blocks(chunks: Iterable[str], header_end: int, zeros: list[str]) -> Iterator[Block]:
    for start, lines in line_blocks(chunks):
        numbers, rows, faults, missing = [], [], {}, {}
        for number, line in enumerate(map(str.strip, lines), start):
            if number <= header_end or line.startswith("%"):
                continue
            cells = _sparse(line, zeros) if line.startswith("{") else _dense(line)
            if cells is None:
                cells, faults[number] = [line], _BAD_SPARSE
            if _MISSING in cells:
                missing[number] = [at for at, cell in enumerate(cells) if cell == _MISSING]
            numbers.append(number)
            rows.append(list(map(_unquoted, cells)))
        yield Block(numbers, rows, faults=faults, missing=missing)


def _dense(line: str) -> list[str]:
    cells = _cells(line, ",")
    return cells if len(cells) > 1 else _cells(line, "\t")


def _sparse(line: str, zeros: list[str]) -> list[str] | None:
    if not line.endswith("}"):
        return None
    cells = list(zeros)
    for text in filter(None, _cells(line[1:-1], ",")):
        cell = _SPARSE_CELL.fullmatch(text)
        if not cell or int(cell[1]) >= len(cells):
            return None
        cells[int(cell[1])] = cell[2]
    return cells


def _cells(text: str, separator: str) -> list[str]:
    """Each with its quotes. In a sparse row, a place stands before the opening one."""
    if "'" not in text and '"' not in text:
        return [cell.strip() for cell in text.split(separator)]
    cell = rf"( *+(?:[0-9]++ ++)?(?:{_QUOTED})?[^{separator}]*+){separator}"
    return [each.strip() for each in re.findall(cell, text + separator)]


def _unquoted(cell: str) -> str:
    return _ESCAPE.sub(_unescaped, cell[1:-1]) if _IS_QUOTED(cell) else cell


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, code)
