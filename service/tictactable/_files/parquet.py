"""Writing Parquet. A column's type depends on all its values, so rows wait in a temporary file."""

import json
import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any

from tictactable._files.bytes import BadFile
from tictactable._files.output import JsonLines
from tictactable._files.rows.jsonfile import flattened
from tictactable._files.rows.jsontext import Number
from tictactable._files.rows.parquet import pyarrow
from tictactable._files.rows.sheet import Block, as_text

arrow = pyarrow()

_GROUP_BYTES = 16_000_000  # of a row group, unpacked
_TEXT, _INTEGER = arrow.string(), arrow.int64()
_LISTS = ("order", "best_moves", "safe_moves")
# The types of added columns that turn out to be empty. The others are text.
_IF_EMPTY = {
    **dict.fromkeys(["plies", "ply", "move", "played", "first_mistake"], _INTEGER),
    **dict.fromkeys(_LISTS, arrow.list_(_INTEGER)),
    "chance": arrow.bool_(),
    "accuracy": arrow.float64(),
}


class _Column:
    """Finds the one type that holds all of a column's values, or else makes them text."""

    def __init__(self, if_empty: Any = _TEXT) -> None:
        self._if_empty = if_empty
        self._found = arrow.null()
        self._is_mixed = False
        self._has_long_integers = False  # which a float would round

    def note(self, values: Sequence[Any]) -> None:
        if self._is_mixed:
            return
        try:
            array = _typed(values)
            schemas = [arrow.schema({"": each}) for each in (self._found, array.type)]
            self._found = arrow.unify_schemas(schemas, promote_options="permissive").types[0]
        except (arrow.ArrowException, OverflowError, UnicodeError):
            self._is_mixed = True
            return
        while arrow.types.is_list(array.type):
            array = array.flatten()
        if array.type == _INTEGER:
            integers = array.drop_null().to_numpy()
            self._has_long_integers |= bool(((integers > 2**53) | (integers < -(2**53))).any())
        name = str(self._found)
        self._is_mixed = "struct" in name or (self._has_long_integers and "double" in name)

    def array(self, values: Sequence[Any]) -> Any:
        if self._is_mixed and arrow.types.is_list(self._if_empty):
            lists = [each and list(map(_text, each)) for each in values]
            return arrow.array(lists, arrow.list_(_TEXT))
        if self._is_mixed:
            return arrow.array(map(_text, values), _TEXT)
        is_empty = self._found in (arrow.null(), arrow.list_(arrow.null()))
        kind = self._if_empty if is_empty and self._if_empty != _TEXT else self._found
        if kind in (_TEXT, arrow.null()):
            return arrow.array(values, _TEXT)
        return _typed(values, kind)


def _typed(values: Sequence[Any], kind: Any = None) -> Any:
    """A blank cell fits any type."""
    if "" in values:
        values = [None if value == "" else value for value in values]
    try:
        return arrow.array(values, kind)
    except arrow.ArrowException:  # it may have met a `Number`
        return arrow.array(list(map(_with_floats, values)), kind)


def _with_floats(value: Any) -> Any:
    if isinstance(value, list):
        return [_with_floats(each) for each in value]
    return float(value.text) if isinstance(value, Number) else value


def _text(value: Any) -> str | None:
    return None if value is None else as_text(value).encode(errors="backslashreplace").decode()


class Parquet(JsonLines):
    """Added values come encoded as JSON, which keeps their types."""

    keeps_any_key = False

    def __init__(self, stream: IO[bytes], own: list[str], added: Sequence[str]) -> None:
        if stream.isatty():
            raise BadFile("Parquet is not text. Pass --output, or send it to a file or a pipe.")
        super().__init__(stream, own, added)
        self._columns = [_Column() for _ in own]
        self._columns += [_Column(_IF_EMPTY.get(name, _TEXT)) for name in added]
        self._metadata: dict[bytes, bytes] = {}
        self._waiting = tempfile.TemporaryFile()  # noqa: SIM115 - it lasts as long as the writer
        weakref.finalize(self, self._waiting.close)
        self._batches = 0

    def write(self, block: Block, encoded: list[str]) -> None:
        self._keep(self._own_columns(block), encoded)

    def send(self, lines: Iterable[str]) -> None:
        self._keep([], list(lines))

    def _own_columns(self, block: Block) -> list[Any]:
        width = len(self._own)
        if block.arrow:
            start, batch = block.arrow
            if pandas := (batch.schema.metadata or {}).get(b"pandas"):  # its index and dtypes
                self._metadata = {b"pandas": pandas}
            if len(block.lines) < len(batch):
                batch = batch.take([line - start for line in block.lines])
            return list(batch.columns[:width])
        rows = map(self._own_values, block.values) if block.values else block.rows
        return list(zip(*rows, strict=True))

    def _own_values(self, row: list[Any] | dict[str, Any]) -> list[Any]:
        if isinstance(row, dict):
            known = flattened(row) | row
            return [known.get(name) for name in self._own]
        return row[: len(self._own)] + [None] * (len(self._own) - len(row))

    def _keep(self, own: list[Any], encoded: list[str]) -> None:
        rows = json.loads(f"[{','.join(encoded)}]")
        columns = own + [[row[name] for row in rows] for name in self._added]
        for column, values in zip(self._columns, columns, strict=True):
            if not isinstance(values, arrow.Array):
                column.note(values)
        pickle.dump(columns, self._waiting)
        self._batches += 1

    def _tables(self) -> Iterator[Any]:
        """With no rows there is still one table, which gives the columns."""
        self._waiting.seek(0)
        names = self._keys(self._own) + self._added
        for _ in range(self._batches or 1):
            kept = pickle.load(self._waiting) if self._batches else [()] * len(names)
            arrays = [
                values if isinstance(values, arrow.Array) else column.array(values)
                for column, values in zip(self._columns, kept, strict=True)
            ]
            yield arrow.table(arrays, names=names, metadata=self._metadata)

    def finish(self) -> None:
        with self._waiting:
            tables = self._tables()
            group = [next(tables)]
            size = group[0].nbytes
            with arrow.parquet.ParquetWriter(self._stream, group[0].schema) as file:
                for table in tables:
                    if size > _GROUP_BYTES:
                        file.write_table(arrow.concat_tables(group))
                        group, size = [], 0
                    group.append(table)
                    size += table.nbytes
                file.write_table(arrow.concat_tables(group))
