"""Writes result rows as CSV, TSV or JSON Lines: the input's own columns, then the added ones."""

import gzip
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice, zip_longest
from pathlib import Path
from typing import IO, Any, NamedTuple, get_origin

import msgspec

from tictactable._atomic import TemporaryFileError, atomic_write
from tictactable._errors import escape_controls
from tictactable._files.rows.json_values import cell_text, json_texts, to_json
from tictactable._files.rows.sheet import ColumnBlock, RowBlock
from tictactable._files.rows.source import BadFile
from tictactable._memo import memoize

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
_FORMULA_SIGNS = "-=+@＝＋－＠"
_FORMULA = re.compile(rf"[\t\r]|\s*[{_FORMULA_SIGNS}]")
_NUMBER = r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?%?"
_HARMLESS = re.compile(rf"{_NUMBER}|-[-xoXO]*|")  # a number, marks among dashes, or nothing
_SPECIAL = '"\n\r\t' + _FORMULA_SIGNS  # with none of these or a separator, a cell needs no care
_OTHER_SEPARATORS = re.compile("[;,\t]")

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
    try:
        with atomic_write(path) as file:
            if path.suffix.lower() == ".gz":
                with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as packed:
                    yield packed  # type: ignore[misc]
            else:
                yield file
    except TemporaryFileError as error:
        error.filename = error.filename or str(path)  # one output may be open within another
        raise


class Shared(NamedTuple):
    """The last columns of some rows. Many rows share their values, so each set is encoded once.

    The writer numbers the sets from 0, and remembers them from one call to the next.
    """

    numbers: Sequence[int]  # of each row's set
    start: int  # the number of the first new set; any earlier sets from there on are forgotten
    new: Columns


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
    def write(
        self, columns: Columns, shared: Shared | None = None, block: RowBlock | None = None
    ) -> None:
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

    def __init__(self, stream: IO[bytes], schema: OutputSchema) -> None:
        super().__init__(stream, schema)
        self._shared: list[str] = []  # the text of each set of shared values

    def write(
        self, columns: Columns, shared: Shared | None = None, block: RowBlock | None = None
    ) -> None:
        parts = self._encode_own(block) if block else []
        parts += map(self._encode, self._added, columns)
        if shared:
            parts.append(self._encode_shared(shared, self._added[len(columns) :]))
        # One join of all the pieces is quicker than a join for each line.
        line = [self._line_start, *[self._separator] * (2 * len(parts) - 1), self._line_end + "\n"]
        pieces = line * len(parts[0])
        for nth, part in enumerate(parts):
            pieces[2 * nth + 1 :: len(line)] = part
        self._send("".join(pieces))

    def finish(self) -> None:
        self._send("")

    def _encode_shared(self, shared: Shared, names: list[str]) -> list[str]:
        """Return the text of each row's shared values, after encoding those that are new."""
        if shared.new:
            rows = zip(*map(self._encode, names, shared.new), strict=True)
            self._shared[shared.start :] = map(self._separator.join, rows)
        return list(map(self._shared.__getitem__, shared.numbers))

    def _send(self, text: str) -> None:
        """Write text to the stream, after the header. A terminal gets no control characters."""
        text, self._header = self._header + text, ""
        if self._stream.isatty():
            text = escape_controls(text)
        self._stream.write(text.encode(errors="backslashreplace"))

    @abstractmethod
    def _encode(self, name: str, column: Sequence[Any]) -> Sequence[str]:
        """Return the text of each value in an added column."""

    @abstractmethod
    def _encode_own(self, block: RowBlock) -> list[Sequence[str]]:
        """Return the text of the input's own cells, as one or more columns."""


class CsvWriter(_TextWriter):
    """Writes CSV in which no cell is a spreadsheet formula."""

    _separator = ","

    def __init__(self, stream: IO[bytes], schema: OutputSchema) -> None:
        super().__init__(stream, schema)
        kinds = zip(self._added, map(schema.types.get, schema.added), strict=True)
        self._list_columns = {name for name, kind in kinds if get_origin(kind) is list}
        self._cached_escape = memoize(_CACHED_CELLS)(self._escape)
        self._header = self._separator.join(map(self._escape, self._own + self._added)) + "\n"

    def _encode(self, name: str, column: Sequence[Any]) -> Sequence[str]:
        if name in self._list_columns:
            return _spaced(column)
        with suppress(TypeError):  # not every value is text
            return self._escape_all(column)
        texts = {value: cell_text(value) for value in set(column)}
        return self._escape_all(list(map(texts.__getitem__, column)))

    def _encode_own(self, block: RowBlock) -> list[Sequence[str]]:
        if not isinstance(block, ColumnBlock):
            lines = list(map(self._separator.join, block.rows))
            if self._is_plain("".join(lines), separators=len(lines) * (len(self._own) - 1)):
                return [lines]
        return [self._escape_all(block.text_column(nth)) for nth in range(len(self._own))]

    def _escape_all(self, texts: Sequence[str]) -> Sequence[str]:
        """Return the cells escaped. Few need it, so a whole column is checked at once first."""
        return texts if self._is_plain("".join(texts)) else list(map(self._cached_escape, texts))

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


def _spaced(lists: Sequence[object]) -> list[str]:
    """Return each list of numbers, or of ranges such as `4-5`, with spaces between its items.

    Taking the punctuation out of their JSON is several times as quick as joining each list.
    """
    lines = msgspec.json.Encoder().encode_lines(lists).replace(b"null", b"")
    return lines.translate(bytes.maketrans(b",", b" "), delete=b'[]"').decode().splitlines()


class JsonLinesWriter(_TextWriter):
    """Writes a JSON object on each line."""

    keeps_any_key = True
    _separator, _line_start, _line_end = ", ", "{", "}"

    def _encode(self, name: str, column: Sequence[Any]) -> Sequence[str]:
        key = to_json(name)
        members = {value: f"{key}: {to_json(value, is_strict=True)}" for value in set(column)}
        return list(map(members.__getitem__, column))

    def _encode_own(self, block: RowBlock) -> list[Sequence[str]]:
        rows: list[Any] = block.values or block.rows
        keys, kinds = self._unique_names(self._own), set(map(type, rows))
        have_same_keys = kinds == {dict} and len(set(map(tuple, rows))) == 1
        if have_same_keys and rows[0]:
            return self._encode_members(self._unique_names(rows[0]), map(dict.values, rows))
        if kinds == {list} and set(map(len, rows)) == {len(keys)}:
            return self._encode_members(keys, rows)
        return [[to_json(self._to_object(row, keys), is_strict=True)[1:-1] for row in rows]]

    def _encode_members(
        self, keys: list[str], rows: Iterable[Iterable[Any]]
    ) -> list[Sequence[str]]:
        """Return a column of members for each key, given rows that have a value for each."""
        starts = [f"{to_json(key)}: " for key in keys]
        return [
            [start + text for text in json_texts(column, is_strict=True)]
            for start, column in zip(starts, zip(*rows, strict=True), strict=True)
        ]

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
