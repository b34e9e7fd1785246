"""Reads a Parquet file with PyArrow. Its columns stay in Arrow until they are needed as text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal
from functools import cached_property, partial
from itertools import groupby, islice
from types import NoneType
from typing import Any

from tictactable._errors import Error, TooLarge
from tictactable._rows.json_values import cell_text
from tictactable._rows.sheet import HEAD_BLOCKS, MAX_COLUMNS, TOO_WIDE, RowBlock, Sheet
from tictactable._rows.source import BadFile, Source

MAX_BATCH_BYTES = 100_000_000  # the most that a batch of `_BATCH_ROWS` rows may unpack to

# Small batches are read to choose the columns, and to see how large the rows are.
_BATCH_ROWS = 1_000
_BATCH_BYTES = 250_000  # going by the size that the file states
_BATCH_CELLS = 32_768
_HEAD_BYTES = 10_000_000
# The work is done on blocks of several such batches.
_BLOCK_BYTES = 8_000_000
_MOST_BATCHES_IN_BLOCK = 64

_DIGITS_IN_UNIT = {"s": 0, "ms": 3, "us": 6, "ns": 9}  # after the point, in a duration's seconds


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


class ArrowBlock(RowBlock):
    """Rows that are held as an Arrow table, and are turned into text only on demand."""

    def __init__(self, lines: Sequence[int], table: Any) -> None:
        self.lines, self.table = lines, table
        self.faults, self.missing, self.new_keys = {}, {}, {}
        self._texts: dict[int, list[str]] = {}

    @cached_property
    def rows(self) -> list[list[str]]:  # type: ignore[override]
        """Return every row as text."""
        columns = map(self.text_column, range(self.table.num_columns))
        return list(map(list, zip(*columns, strict=True)))

    @cached_property
    def values(self) -> list[Any]:  # type: ignore[override]
        """Return every row as Python values."""
        return list(map(list, zip(*map(_python_values, self.table.columns), strict=True)))

    def widths(self) -> set[int]:
        return {self.table.num_columns}

    def text_column(self, index: int) -> Sequence[str]:
        if index not in self._texts:
            values = _python_values(self.table[index])
            is_text = set(map(type, values)) == {str}
            self._texts[index] = values if is_text else list(map(cell_text, values))
        return self._texts[index]

    def select(self, indexes: Sequence[int]) -> RowBlock:
        # Arrow's `take` does not support every type, but slicing does.
        runs = [list(run) for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])]
        slices = [self.table.slice(run[0][1], len(run)) for run in runs]
        table = import_pyarrow().concat_tables([self.table[:0], *slices])
        return ArrowBlock([self.lines[nth] for nth in indexes], table)


def parquet_sheet(source: Source) -> Sheet:
    """Return the rows of a Parquet file."""
    arrow = import_pyarrow()
    with _as_damaged_file():
        file = arrow.parquet.ParquetFile(
            source.seekable_file(),
            buffer_size=_BATCH_BYTES,
            pre_buffer=False,
            page_checksum_verification=True,
        )
        names = file.schema_arrow.names
    if len(names) > MAX_COLUMNS:
        raise TooLarge(TOO_WIDE)
    head: list[RowBlock] = []
    size = 0
    for block in islice(_blocks(file, most_batches=1), HEAD_BLOCKS):
        head.append(block)
        if (size := size + block.table.nbytes) > _HEAD_BYTES:
            break
    blocks = _blocks(file, _MOST_BATCHES_IN_BLOCK)
    is_whole = sum(len(block.lines) for block in head) == file.metadata.num_rows
    return Sheet("Parquet", head, blocks, names, unit="row", is_whole=is_whole)


def _blocks(file: Any, most_batches: int) -> Iterator[ArrowBlock]:
    """Yield the file's rows. No block crosses from one row group to the next."""
    start = 1
    with _as_damaged_file():
        for nth in range(file.num_row_groups):
            read = partial(file.iter_batches, row_groups=[nth], use_threads=False)
            group = file.metadata.row_group(nth)
            fitting = _BATCH_BYTES * group.num_rows // max(group.total_byte_size, 1)
            rows = max(1, min(_BATCH_ROWS, fitting, _BATCH_CELLS // max(group.num_columns, 1)))
            size = sum(_checked_size(batch, 1) for batch in islice(read(rows), 1))
            batches = max(1, min(most_batches, _BLOCK_BYTES // max(size, 1)))
            for batch in read(rows * batches):
                _checked_size(batch, batches)
                batch.validate(full=True)
                table = import_pyarrow().Table.from_batches([batch])
                yield ArrowBlock(range(start, start + len(batch)), table)
                start += len(batch)


def _checked_size(batch: Any, batches: int) -> int:
    """Return the batch's size in bytes, or raise an error if it is over `batches` times the limit.

    A dictionary is left out, since its size does not grow with the number of rows.
    """
    size = sum(getattr(column, "indices", column).nbytes for column in batch.columns)
    if size > MAX_BATCH_BYTES * batches:
        raise TooLarge(
            f"A batch of rows unpacks to over {MAX_BATCH_BYTES:,} bytes. "
            "Leave out the largest columns."
        )
    return int(size)


@contextmanager
def _as_damaged_file() -> Iterator[None]:
    """Turn any failure of PyArrow into a `BadFile` error."""
    try:
        yield
    except (Error, MemoryError):
        raise
    except (import_pyarrow().ArrowException, OSError, ValueError, OverflowError) as error:
        why = "".join(filter(str.isprintable, " ".join(str(error).split())))
        raise BadFile(f"The Parquet file is damaged ({why}). Get it again.") from None


def _python_values(column: Any) -> list[Any]:
    """Return a column's values as JSON would hold them, so times, decimals and bytes are text."""
    with _as_damaged_file():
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
        return value.decode(errors="backslashreplace")
    return format(value, "f") if isinstance(value, Decimal) else value


def _duration_text(count: int, digits: int) -> str:
    """Return `count` units of `10**-digits` seconds, written as `str` writes a `timedelta`."""
    seconds, fraction = divmod(count, 10**digits)
    with _as_damaged_file():
        clock = str(timedelta(seconds=seconds))
    return f"{clock}.{fraction:0{digits}}" if fraction else clock
