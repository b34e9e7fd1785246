"""Reads Parquet files with PyArrow. Their columns stay in Arrow until they are needed as text."""

import re
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from datetime import timedelta
from decimal import Decimal
from functools import cached_property, partial
from itertools import groupby, islice
from pathlib import Path
from types import NoneType
from typing import IO, Any

from tictactable._errors import Error, TooLarge, pluralize, quote
from tictactable._files.rows.formats.parquet_size import SizeCheck, check_stated_size, unpacked_size
from tictactable._files.rows.json_values import cell_texts
from tictactable._files.rows.sheet import (
    HEAD_BLOCKS,
    MAX_COLUMNS,
    TOO_WIDE,
    ColumnBlock,
    RowBlock,
    Sheet,
)
from tictactable._files.rows.source import BadFile, Source

# Small batches are read to choose the columns, and to see how large the rows are.
_BATCH_ROWS = 1_000
_BATCH_BYTES = 250_000  # going by the size that the file states
_BATCH_CELLS = 32_768
_HEAD_BYTES = 10_000_000
# The work is done on blocks of several such batches.
_BLOCK_BYTES = 8_000_000
_MOST_BATCHES_IN_BLOCK = 64

_DIGITS_IN_UNIT = {"s": 0, "ms": 3, "us": 6, "ns": 9}  # after the point, in a duration's seconds
_MILLISECONDS_IN_DAY = 86_400_000
_INTERVAL = struct.Struct("<3I")  # months, days and milliseconds
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]")  # but not a tab or a line end
_IF_DAMAGED = "If it is damaged, get it again. If not, upgrade PyArrow."

# An open file, the values of the columns that only its folders have, and how its errors start.
_Part = tuple[Any, dict[str, Any], str]


def import_pyarrow() -> Any:
    """Return the PyArrow module, which is optional and large, or say how to install it."""
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError:
        raise BadFile(
            "Parquet needs the parquet extra, tictactable[parquet]. Run: pip install pyarrow"
        ) from None
    return pyarrow


class ArrowBlock(ColumnBlock):
    """Rows that are held as an Arrow table, and are turned into text only on demand."""

    def __init__(self, lines: Sequence[int], table: Any) -> None:
        super().__init__(lines, table.num_columns)
        self.table = table

    @cached_property
    def values(self) -> list[Any]:  # type: ignore[override]
        """Return every row as Python values."""
        columns = [_python_values(self.table, at) for at in range(self.table.num_columns)]
        return list(map(list, zip(*columns, strict=True)))

    def _cells_in(self, index: int) -> list[str]:
        return cell_texts(_python_values(self.table, index))

    def select(self, indexes: Sequence[int]) -> RowBlock:
        # Arrow's `take` does not support every type, but slicing does.
        runs = [list(run) for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])]
        slices = [self.table.slice(run[0][1], len(run)) for run in runs]
        table = import_pyarrow().concat_tables([self.table[:0], *slices])
        return ArrowBlock([self.lines[nth] for nth in indexes], table)


def parquet_sheet(source: Source) -> Sheet:
    """Return the rows of a Parquet file or data set, with any columns that its folders name."""
    arrow = import_pyarrow()
    from tictactable._files.rows.formats.parquet_parts import (  # needs PyArrow
        folder_values,
        joint_schema,
    )

    parts = partial(_parts, source.parts, folder_values(source.parts), source.seekable_file())
    schemas, rows = [], 0
    for file, named, _ in parts():
        no_rows = arrow.Table.from_batches([], file.schema_arrow)
        schemas.append(_part_table(no_rows, _intervals(file), named).schema)
        rows += file.metadata.num_rows
        check_stated_size(file.metadata)
    with _as_bad_file("The parts' types differ", "Give each column one type."):
        schema = joint_schema(source.parts, schemas)
    if len(schema) > MAX_COLUMNS:
        raise TooLarge(TOO_WIDE)
    head: list[RowBlock] = []
    size = 0
    for block in islice(_blocks(parts(), schema, most_batches=1), HEAD_BLOCKS):
        head.append(block)
        if (size := size + block.table.nbytes) > _HEAD_BYTES:
            break
    blocks = _blocks(parts(), schema, _MOST_BATCHES_IN_BLOCK)
    is_whole = sum(len(block.lines) for block in head) == rows
    return Sheet("Parquet", head, blocks, schema.names, unit="row", is_whole=is_whole)


def _parts(
    paths: list[Path], values: dict[Path, dict[str, Any]], first: IO[bytes]
) -> Iterator[_Part]:
    """Open each file in turn. The first is open already, and has a path only in a folder."""
    for nth, path in enumerate(paths or [None]):
        fault = f"{path if len(paths) > 1 else 'The Parquet file'} cannot be read"
        with path.open("rb") if path and nth else nullcontext(first) as stream:
            with _as_bad_file(fault, _IF_DAMAGED):
                file = import_pyarrow().parquet.ParquetFile(
                    stream,
                    buffer_size=_BATCH_BYTES,
                    pre_buffer=False,
                    page_checksum_verification=True,
                )
                own = file.schema_arrow.names
            named = values[path] if path else {}
            yield file, {name: named[name] for name in named if name not in own}, fault


def _blocks(parts: Iterator[_Part], schema: Any, most_batches: int) -> Iterator[ArrowBlock]:
    """Yield the rows of all the parts, each with every column of the schema."""
    from tictactable._files.rows.formats.parquet_parts import with_schema  # which needs PyArrow

    arrow, start = import_pyarrow(), 1
    for file, named, fault in parts:
        with _as_bad_file(fault, _IF_DAMAGED):
            intervals = _intervals(file)
            for batch in _batches(file, most_batches):
                table = _part_table(arrow.Table.from_batches([batch]), intervals, named)
                yield ArrowBlock(range(start, start + len(batch)), with_schema(table, schema))
                start += len(batch)


def _intervals(file: Any) -> set[str]:
    """Return the names of a file's INTERVAL columns, which PyArrow reads as plain bytes."""
    return {column.path for column in file.schema if column.converted_type == "INTERVAL"}


def _part_table(table: Any, intervals: set[str], named: dict[str, Any]) -> Any:
    """Return a part's rows with its intervals as text, and with the columns of its folders."""
    arrow = import_pyarrow()
    for place, name in enumerate(table.column_names):
        if name in intervals:
            texts = [value and _interval_text(value) for value in table[place].to_pylist()]
            table = table.set_column(place, name, arrow.array(texts, arrow.string()))
    for name, value in named.items():
        table = table.append_column(name, arrow.repeat(value, len(table)))
    return table


def _batches(file: Any, most_batches: int) -> Iterator[Any]:
    """Yield a file's rows. No batch crosses from one row group to the next."""
    check = SizeCheck()
    for nth in range(file.num_row_groups):
        read = partial(file.iter_batches, row_groups=[nth], use_threads=False)
        group = file.metadata.row_group(nth)
        fitting = _BATCH_BYTES * group.num_rows // max(group.total_byte_size, 1)
        rows = max(1, min(_BATCH_ROWS, fitting, _BATCH_CELLS // max(group.num_columns, 1)))
        size = sum(map(unpacked_size, islice(read(rows), 1)))
        batches = max(1, min(most_batches, _BLOCK_BYTES // max(size, 1)))
        for batch in read(rows * batches):
            check.add_batch(batch)
            batch.validate(full=True)
            yield batch


@contextmanager
def _as_bad_file(fault: str, advice: str) -> Iterator[None]:
    """Turn any failure of PyArrow into a `BadFile` error."""
    try:
        yield
    except (Error, MemoryError):
        raise
    except (import_pyarrow().ArrowException, OSError, ValueError, OverflowError) as error:
        why = "".join(filter(str.isprintable, " ".join(str(error).split())))
        raise BadFile(f"{fault} ({why}). {advice}") from None


def _python_values(table: Any, index: int) -> list[Any]:
    """Return a column's values as JSON would hold them, so times, decimals and bytes are text."""
    column, fault = table[index], f"Column {quote(table.field(index).name)} cannot be read"
    with _as_bad_file(fault, "Save it as text, or leave it out."):
        values: list[Any] = column.cast(_without_times(column.type)).to_pylist()
        are_plain = set(map(type, values)) <= {str, int, float, bool, NoneType}
        if are_plain and not hasattr(column.type, "unit"):  # durations have been cast to integers
            return values
        return [_json_value(value, column.type) for value in values]


def _without_times(kind: Any) -> Any:
    """Return an Arrow type with text for its dates and times, and integers for its durations.

    Python's own types cannot hold nanoseconds, or years past 9999.
    """
    arrow = import_pyarrow()
    if isinstance(kind, arrow.StructType):
        return arrow.struct([each.with_type(_without_times(each.type)) for each in kind])
    if isinstance(kind, arrow.MapType):
        return arrow.map_(*map(_without_times, (kind.key_type, kind.item_type)))
    if isinstance(kind, arrow.ListType | arrow.LargeListType | arrow.FixedSizeListType):
        return arrow.large_list(_without_times(kind.value_type))
    if isinstance(kind, arrow.DurationType):  # as text it would lose its unit
        return arrow.int64()
    return arrow.string() if arrow.types.is_temporal(kind) else kind


def _json_value(value: Any, kind: Any) -> Any:
    """Return a value of an Arrow type with its durations, decimals and bytes as text."""
    kind = getattr(kind, "storage_type", kind)
    if isinstance(value, dict):
        return {each.name: _json_value(value[each.name], each.type) for each in kind}
    if isinstance(value, tuple):  # an entry of a map
        return list(map(_json_value, value, (kind.key_type, kind.item_type)))
    if isinstance(value, list):
        return [_json_value(each, getattr(kind, "value_type", kind)) for each in value]
    if isinstance(value, int) and hasattr(kind, "unit"):
        return _duration_text(value, _DIGITS_IN_UNIT[kind.unit])
    if isinstance(value, bytes):
        return _bytes_text(value)
    return format(value, "f") if isinstance(value, Decimal) else value


def _bytes_text(value: bytes) -> str:
    """Return bytes as UTF-8, with an escape for each byte that is not part of ordinary text."""
    text = value.decode(errors="backslashreplace")
    return _CONTROL.sub(lambda control: f"\\x{ord(control[0]):02x}", text)


def _interval_text(value: bytes) -> str:
    """Return an interval as a duration is written, after any months: `2 months, 1 day, 0:00:30`."""
    months, days, milliseconds = _INTERVAL.unpack(value)
    clock = _duration_text(days * _MILLISECONDS_IN_DAY + milliseconds, _DIGITS_IN_UNIT["ms"])
    return f"{pluralize(months, 'month')}, {clock}" if months else clock


def _duration_text(count: int, digits: int) -> str:
    """Return `count` units of `10**-digits` seconds, written as `str` writes a `timedelta`."""
    seconds, fraction = divmod(count, 10**digits)
    clock = str(timedelta(seconds=seconds))
    return f"{clock}.{fraction:0{digits}}" if fraction else clock
