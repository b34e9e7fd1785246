"""Writes result rows as CSV, TSV or JSON Lines: the input's own columns, then the added ones."""

import gzip
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, zip_longest
from pathlib import Path
from typing import IO, Any, NamedTuple

from tictactable._atomic import atomic_write
from tictactable._memo import memoize
from tictactable._rows.json_values import cell_text, to_json
from tictactable._rows.sheet import RowBlock
from tictactable._rows.source import BadFile

FORMAT_BY_SUFFIX = {
    ".csv": "csv",
    ".tsv": "tsv",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".txt": "csv",
    ".parquet": "parquet",
}

_GZIP_LEVEL = 6  # the gzip command's own
_CACHED_CELLS = 16_384
_CACHED_LISTS = 65_536  # every set of moves on 4x4
_FORMULA_SIGNS = "-=+@＝＋－＠"
_FORMULA = re.compile(rf"[\t\r]|\s*[{_FORMULA_SIGNS}]")
_NUMBER = r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?%?"
_HARMLESS = re.compile(rf"{_NUMBER}|-[-xoXO]*|")  # a number, marks among dashes, or nothing
_SPECIAL = '"\n\r\t' + _FORMULA_SIGNS  # with none of these or a separator, a cell needs no care
_OTHER_SEPARATORS = re.compile("[;,\t]")
# A terminal would obey these characters. Their escapes are valid in JSON too.
_CONTROL_ESCAPES = {
    code: f"\\u{code:04x}" for code in [*range(32), *range(127, 160)] if chr(code) not in "\t\n"
}

Columns = Sequence[Sequence[Any]]


def format_for(path: Path | None, by_suffix: dict[str, str] = FORMAT_BY_SUFFIX) -> str:
    """Return the format that a file's name asks for, ignoring a final `.gz`."""
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix if path else ""
    if suffix and suffix not in by_suffix:
        known = ", ".join(by_suffix)
        raise BadFile(f"Cannot write {suffix} files. End the name in {known}, or pass --format.")
    return by_suffix.get(suffix, "csv")


@contextmanager
def open_output(path: Path | None) -> Iterator[IO[bytes]]:
    """Yield standard output, or a file that appears only once it is whole."""
    if path is None:
        yield sys.stdout.buffer
        return
    if not path.parent.is_dir():
        raise BadFile(f"The folder {path.parent} does not exist. Make it, or name another.")
    with atomic_write(path) as file:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as packed:
                yield packed  # type: ignore[misc]
        else:
            yield file


@dataclass(slots=True, eq=False)
class SharedCells:
    """The values of a row's last columns. Many rows may share them, so they are encoded once."""

    values: tuple[Any, ...]
    text: str = ""  # the writer's encoding of the values, once it has made it


Shared = Sequence[SharedCells]  # one for each row


class OutputSchema(NamedTuple):
    """The columns of an output, and what is needed to write their values."""

    own: list[str]  # the names of the input's columns
    added: list[str]  # the names of the result columns
    types: dict[str, Any]  # of those result columns whose type is known, such as `list[int]`
    is_harmless: Callable[[str], bool]  # whether text that starts like a formula is only data


class Writer(ABC):
    """Writes rows in one format."""

    keeps_any_key = False  # whether a row may have keys that the first rows lacked

    def __init__(self, stream: IO[bytes], schema: OutputSchema) -> None:
        self._stream, self._own, self._is_harmless = stream, schema.own, schema.is_harmless
        self._added = []
        for name in schema.added:
            while name in schema.own:
                name = f"table_{name}"
            self._added.append(name)

    @abstractmethod
    def write(self, columns: Columns, shared: Shared = (), block: RowBlock | None = None) -> None:
        """Write one or more rows. Each has its cells from `block`, `columns` and then `shared`."""

    def finish(self) -> None:  # noqa: B027 - only some formats have an end
        """Complete the output after the last row."""

    def _unique_names(self, names: Iterable[str]) -> list[str]:
        """Return the names of the input's columns, with `_` added to any that is already in use."""
        unique: dict[str, None] = {}  # a set that keeps its order
        for name in names:
            while name in unique or name in self._added:
                name += "_"
            unique[name] = None
        return list(unique)


class _TextWriter(Writer):
    """A writer of one line for each row."""

    _separator: str  # between the cells of a line
    _line_start = _line_end = ""
    _header = ""  # it is held back until the first rows, so that a refused file gives no output

    def write(self, columns: Columns, shared: Shared = (), block: RowBlock | None = None) -> None:
        parts = self._encode_own(block) if block else []
        parts += map(self._encode, self._added, columns)
        if shared:
            parts.append(self._encode_shared(shared, self._added[len(columns) :]))
        start, end = self._line_start, self._line_end + "\n"
        self._send(f"{start}{(end + start).join(self._join(parts))}{end}")

    def finish(self) -> None:
        self._send("")

    def _encode_shared(self, shared: Shared, names: list[str]) -> list[str]:
        """Return the text of each row's shared cells, encoding only those that have none yet."""
        texts = [cells.text for cells in shared]
        if "" not in texts:
            return texts
        new = list({cells for cells in shared if not cells.text})
        columns = zip(*[cells.values for cells in new], strict=True)
        for cells, text in zip(new, self._join(map(self._encode, names, columns)), strict=True):
            cells.text = text
        return [cells.text for cells in shared]

    def _join(self, columns: Iterable[Iterable[str]]) -> Iterator[str]:
        """Yield the text of each row, from columns of encoded cells."""
        return map(self._separator.join, zip(*columns, strict=True))

    def _send(self, text: str) -> None:
        """Write text to the stream, after the header. A terminal gets no control characters."""
        text, self._header = self._header + text, ""
        if self._stream.isatty():
            text = text.translate(_CONTROL_ESCAPES)
        self._stream.write(text.encode(errors="backslashreplace"))

    @abstractmethod
    def _encode(self, name: str, column: Sequence[Any]) -> Iterable[str]:
        """Return the text of each value in an added column."""

    @abstractmethod
    def _encode_own(self, block: RowBlock) -> list[Iterable[str]]:
        """Return the text of the input's own cells, as one or more columns."""


class CsvWriter(_TextWriter):
    """Writes CSV in which no cell is a spreadsheet formula."""

    _separator = ","

    def __init__(self, stream: IO[bytes], schema: OutputSchema) -> None:
        super().__init__(stream, schema)
        self._cached_escape = memoize(_CACHED_CELLS)(self._escape)
        self._header = self._separator.join(map(self._escape, self._own + self._added)) + "\n"

    def _encode(self, name: str, column: Sequence[Any]) -> Iterable[str]:
        types = set(map(type, column))
        if types == {str}:
            return self._escape_all(column)
        if types == {tuple}:
            return self._escape_all(list(map(_spaced, column)))
        texts = {v: _spaced(v) if isinstance(v, tuple) else cell_text(v) for v in set(column)}
        return self._escape_all(list(map(texts.__getitem__, column)))

    def _encode_own(self, block: RowBlock) -> list[Iterable[str]]:
        lines = list(map(self._separator.join, block.rows))
        if self._is_plain("".join(lines), separators=len(lines) * (len(self._own) - 1)):
            return [lines]
        return [self._escape_all(block.text_column(nth)) for nth in range(len(self._own))]

    def _escape_all(self, texts: Sequence[str]) -> Iterable[str]:
        """Return the cells escaped. Few need it, so a whole column is checked at once first."""
        return texts if self._is_plain("".join(texts)) else map(self._cached_escape, texts)

    def _is_plain(self, text: str, separators: int = 0) -> bool:
        """Return whether cells, joined with this many separators in all, need no escaping."""
        special = _SPECIAL.replace(self._separator, "")
        return text.count(self._separator) == separators and not any(c in text for c in special)

    def _escape(self, text: str) -> str:
        """Return a cell with any quotes that it needs, and an apostrophe before a formula.

        A cell is also quoted if a spreadsheet would find a formula in it with another separator.
        """
        if _is_formula(text) and not self._is_harmless(text):
            text = "'" + text
        hides_formula = any(map(_is_formula, _OTHER_SEPARATORS.split(text)[1:]))
        if hides_formula or any(character in text for character in '"\n\r' + self._separator):
            text = '"' + text.replace('"', '""') + '"'
        return text


class TsvWriter(CsvWriter):
    """Writes CSV with tabs between the cells."""

    _separator = "\t"


def _is_formula(text: str) -> bool:
    """Return whether a spreadsheet would run the text as a formula."""
    return bool(_FORMULA.match(text)) and not _HARMLESS.fullmatch(text.strip())


@lru_cache(_CACHED_LISTS)
def _spaced(moves: tuple[object, ...]) -> str:
    """Return a list of moves with spaces between them."""
    return " ".join(map(str, moves))


class JsonLinesWriter(_TextWriter):
    """Writes a JSON object on each line."""

    keeps_any_key = True
    _separator, _line_start, _line_end = ", ", "{", "}"

    def _encode(self, name: str, column: Sequence[Any]) -> Iterable[str]:
        key = to_json(name)
        members = {value: f"{key}: {to_json(value, is_strict=True)}" for value in set(column)}
        return map(members.__getitem__, column)

    def _encode_own(self, block: RowBlock) -> list[Iterable[str]]:
        keys = self._unique_names(self._own)
        objects = (self._to_object(row, keys) for row in block.values or block.rows)
        return [[to_json(each, is_strict=True)[1:-1] for each in objects]]

    def _to_object(self, row: list[Any] | dict[str, Any], keys: list[str]) -> dict[str, Any]:
        """Return a row as an object. One that is an object already keeps its own keys."""
        if isinstance(row, dict) and row:
            return dict(zip(self._unique_names(row), row.values(), strict=True))
        return dict(zip_longest(keys, islice(row, len(keys))))


TEXT_WRITERS: dict[str, type[Writer]] = {
    "csv": CsvWriter,
    "tsv": TsvWriter,
    "jsonl": JsonLinesWriter,
}
