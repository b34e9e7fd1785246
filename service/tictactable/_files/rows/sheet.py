"""What every format is read into: rows of text, a block at a time."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple


class Block(NamedTuple):
    lines: Sequence[int]  # where each row stands in the file
    rows: list[list[str]]
    values: list[Any] | None = None  # each row as a list or dict, in formats that have types
    faults: Mapping[int, str] = {}  # why a row cannot be trusted, by line


class Sheet(NamedTuple):
    """One way to read a file. Of a file's sheets, only one may have its `blocks` read."""

    about: str
    head: list[Block]
    blocks: Iterable[Block]  # the whole file, head included
    names: list[str] | None = None  # if the format names the columns
    unit: str = "line"


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def is_blank(row: list[str]) -> bool:
    return not "".join(row).strip()
