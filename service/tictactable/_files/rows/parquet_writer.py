"""Writes result rows as Parquet. Columns that came from Parquet pass through untouched.

The type of a column from JSON or xlsx depends on all its values, as does that of `grade`'s `id` and
`played`. If there is such a column, the rows wait in a temporary file until the last has come.
"""

import io
import json
import pickle
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import zip_longest
from typing import IO, Any

from tictactable._atomic import temporary_file
from tictactable._files.rows.formats.parquet import ArrowBlock, import_pyarrow
from tictactable._files.rows.json_values import LARGEST_EXACT, ExactNumber, cell_text, flatten
from tictactable._files.rows.sheet import RowBlock
from tictactable._files.rows.source import BadFile
from tictactable._files.rows.writers import Columns, OutputSchema, Shared, Writer

_arrow = import_pyarrow()

_GROUP_BYTES = 16_000_000  # of a row group, unpacked
_BUFFER_BYTES = 4_000_000
_TEXT, _INTEGER = _arrow.string(), _arrow.int64()
_TYPES: dict[Any, Any] = {str: _TEXT, int: _INTEGER, float: _arrow.float64(), bool: _arrow.bool_()}
_TYPES |= {list[str]: _arrow.list_(_TEXT), list[int]: _arrow.list_(_INTEGER)}


class ParquetWriter(Writer):
    """Writes Parquet. Closing `cleanup` closes the writer's files."""

    def __init__(self, stream: IO[bytes], schema: OutputSchema, cleanup: ExitStack) -> None:
        if stream.isatty():
            raise BadFile("Parquet is not text. Pass --output, or send it to a file or a pipe.")
        super().__init__(stream, schema)
        self._names = self._unique_names(schema.own) + self._added
        self._types = [_TYPES.get(schema.types.get(name)) for name in schema.added]
        self._finders = [_TypeFinder() for _ in self._names]
        self._cleanup = cleanup
        self._input_schema = _arrow.schema([])  # of an input that is Parquet
        self._file: Any = None
        # PyArrow packs a row group on another core, while the next rows are worked out.
        self._packer = ThreadPoolExecutor(1)
        self._packing: Future[None] | None = None
        self._group: list[Any] = []  # the tables of the next row group
        self._group_bytes = 0
        self._spool: IO[bytes] | None = None
        self._spooled = 0
        self._shared: dict[int, Any] = {}  # each shared column, with a row for each set of values

    def write(
        self, columns: Columns, shared: Shared | None = None, block: RowBlock | None = None
    ) -> None:
        arrays = self._own_columns(block) if block else []
        arrays += map(_to_array, columns, self._types)
        if shared:
            arrays += self._shared_columns(shared, self._types[len(columns) :])
        if not any(isinstance(array, list) for array in arrays):
            self._add_to_group(arrays)
            return
        for finder, values in zip(self._finders, arrays, strict=True):
            if isinstance(values, list):
                finder.update(values)
        self._spool = self._spool or self._cleanup.enter_context(temporary_file())
        pickle.dump(arrays, self._spool)
        self._spooled += 1

    def finish(self) -> None:
        if self._spool:
            self._spool.seek(0)
            for _ in range(self._spooled):
                self._add_to_group(pickle.load(self._spool))
        if not (self._file or self._group):  # a file with no rows still has its columns
            self._add_to_group([[]] * len(self._own) + [_to_array([], t) for t in self._types])
        self._write_group()
        self._wait_for_packing()

    def _own_columns(self, block: RowBlock) -> list[Any]:
        """Return the input's columns: as Arrow arrays, or as lists if their types are unknown."""
        width = len(self._own)
        if isinstance(block, ArrowBlock):
            self._input_schema = block.table.schema
            self._write_group()  # categories from two row groups might overflow their index type
            return list(block.table.columns)
        if not block.values:
            return [_to_array(block.text_column(nth), _TEXT) for nth in range(width)]
        rows = (
            map((flatten(row) | row).get, self._own) if isinstance(row, dict) else row[:width]
            for row in block.values
        )
        # The names go first, so that there is a column for each even if every row is short.
        return [list(column[1:]) for column in zip_longest(self._own, *rows)]

    def _shared_columns(self, shared: Shared, types: list[Any]) -> Iterator[Any]:
        """Yield the rows' shared columns, after converting the values that are new."""
        numbers = _arrow.array(shared.numbers, _INTEGER)
        for nth, kind in enumerate(types):
            column = self._shared.get(nth, _to_array([], kind))
            if shared.new:
                old, new = column[: shared.start], _to_array(shared.new[nth], kind)
                column = _arrow.concat_arrays([old, new]) if kind else old + new
                self._shared[nth] = column
            yield column.take(numbers) if kind else [column[each] for each in shared.numbers]

    def _add_to_group(self, columns: list[Any]) -> None:
        """Add rows to the next row group. Columns that are still lists get the types found."""
        arrays = [
            _to_array(values, finder.result()) if isinstance(values, list) else values
            for finder, values in zip(self._finders, columns, strict=True)
        ]
        schema = _arrow.table(arrays, names=self._names).schema
        for nth, own_field in enumerate(self._input_schema):
            schema = schema.set(nth, own_field.with_name(self._names[nth]))
        self._group.append(_arrow.table(arrays, schema=schema))
        self._group_bytes += self._group[-1].nbytes
        if self._group_bytes > _GROUP_BYTES:
            self._write_group()

    def _write_group(self) -> None:
        """Write the rows that have been gathered, if any, as one row group."""
        if self._group:
            table = _arrow.concat_tables(self._group)
            if not self._file:
                schema = table.schema.with_metadata(_pandas_metadata(self._input_schema))
                # Each write to a Python file waits for Python's lock, so there should be few.
                buffered = _arrow.output_stream(_KeptOpen(self._stream), None, _BUFFER_BYTES)
                self._cleanup.enter_context(buffered)
                file = _arrow.parquet.ParquetWriter(buffered, schema)
                self._file = self._cleanup.enter_context(file)
                self._cleanup.enter_context(self._packer)
            self._wait_for_packing()
            self._packing = self._packer.submit(self._file.write_table, table)
            self._group, self._group_bytes = [], 0

    def _wait_for_packing(self) -> None:
        """Wait until the last row group has been written, and raise any error that it met."""
        if self._packing:
            self._packing.result()


class _KeptOpen(io.RawIOBase):
    """Passes bytes on to a stream, which stays open when PyArrow closes this one."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        return self._stream.write(data)


def _pandas_metadata(schema: Any) -> dict[str, str]:
    """Return pandas' record of the input's index and dtypes, if it has one.

    The type of its column labels is left out, since the added labels are text whatever it was.
    """
    with suppress(ValueError, TypeError):  # there is none, or it is not what pandas writes
        return {"pandas": json.dumps(schema.pandas_metadata | {"column_indexes": []})}
    return {}


def _to_array(values: Sequence[Any], kind: Any) -> Any:
    """Return the values as an Arrow array of this type, or as a list if the type is None."""
    if kind is None:
        return list(values)
    if kind == _TEXT or "" not in values:
        with suppress(_arrow.ArrowException, UnicodeError):  # some value must be converted first
            return _arrow.array(values, kind)
    return _arrow.array([_convert(value, kind) for value in values], kind)


def _convert(value: Any, kind: Any = None) -> Any:
    """Return a value that Arrow accepts for this type. Unless it is text, a blank is null."""
    if kind is not None and kind == _TEXT and value is not None:
        return cell_text(value).encode(errors="backslashreplace").decode()
    if isinstance(value, list | tuple):
        item_kind = getattr(kind, "value_type", None)
        return [each if each == "" else _convert(each, item_kind) for each in value]
    return float(value.text) if isinstance(value, ExactNumber) else None if value == "" else value


class _TypeFinder:
    """Finds the one Arrow type that holds all the values of a column. Failing that, it is text."""

    def __init__(self) -> None:
        self._type = _arrow.null()
        self._is_mixed = self._has_large_integers = False

    def update(self, values: list[Any]) -> None:
        """Widen the type so that it holds these values too."""
        if self._is_mixed:
            return
        try:
            array = _arrow.array(list(map(_convert, values)))
            schemas = [_arrow.schema({"": each}) for each in (self._type, array.type)]
            self._type = _arrow.unify_schemas(schemas, promote_options="permissive").types[0]
        except (_arrow.ArrowException, OverflowError, UnicodeError):
            self._is_mixed = True
            return
        while _arrow.types.is_list(array.type):
            array = array.flatten()
        if array.type == _INTEGER:
            integers = array.drop_null().to_pylist()
            self._has_large_integers |= max(map(abs, integers), default=0) > LARGEST_EXACT
        name = str(self._type)
        self._is_mixed = "struct" in name or (self._has_large_integers and "double" in name)

    def result(self) -> Any:
        """Return the column's type."""
        return _TEXT if self._is_mixed or self._type == _arrow.null() else self._type
