"""Reads a Parquet file with PyArrow. Its columns stay in Arrow until they are needed as text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import groupby, islice
from typing import Any

from tictactable._errors import Error, TooLarge
from tictactable._files.sheet import HEAD_BLOCKS, MAX_COLUMNS, TOO_WIDE, RowBlock, Sheet, cell_text
from tictactable._files.source import BadFile, Source

MAX_BATCH_BYTES = 100_000_000  # that `_BATCH_ROWS` rows may unpack to

# Small batches are read to choose the columns, and to see how large the rows are.
_BATCH_ROWS = 1_000
_BATCH_BYTES = 250_000  # going by the size that the file states
_BATCH_CELLS = 32_768
_HEAD_BYTES = 10_000_000
# The work is done on blocks of several such batches.
_BLOCK_BYTES = 8_000_000
_MOST_BATCHES_IN_BLOCK = 64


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
        self.lines, self.table, self.faults, self.missing = lines, table, {}, {}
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
            self._texts[index] = list(map(cell_text, _python_values(self.table[index])))
        return self._texts[index]

    def select(self, indexes: list[int], width: int) -> RowBlock:
        # Arrow's `take` does not support every type, but slicing does.
        runs = [list(run) for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])]
        slices = [self.table.slice(run[0][1], len(run)) for run in runs]
        table = import_pyarrow().concat_tables([self.table[:0], *slices]).select(range(width))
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
    return Sheet("Parquet", head, _blocks(file, _MOST_BATCHES_IN_BLOCK), names, unit="row")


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
                yield ArrowBlock(range(start, start + len(batch)), import_pyarrow().table(batch))
                start += len(batch)


def _checked_size(batch: Any, batches: int) -> int:
    """Return the bytes that some rows take, or raise an error if `batches` batches may not.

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
    arrow = import_pyarrow()
    with _as_damaged_file():
        values: list[Any] = column.cast(_with_times_as_text(column.type)).to_pylist()
    if arrow.types.is_decimal(column.type):
        return [None if each is None else format(each, "f") for each in values]
    if bytes in set(map(type, values)):
        return [None if each is None else each.decode(errors="backslashreplace") for each in values]
    return values


def _with_times_as_text(kind: Any) -> Any:
    """Return an Arrow type with text in place of its dates and times, at any depth.

    Python's own types cannot hold nanoseconds, or years past 9999.
    """
    arrow = import_pyarrow()
    if arrow.types.is_struct(kind):
        return arrow.struct([each.with_type(_with_times_as_text(each.type)) for each in kind])
    if arrow.types.is_map(kind):
        return arrow.map_(*map(_with_times_as_text, (kind.key_type, kind.item_type)))
    if arrow.types.is_list(kind) or arrow.types.is_large_list(kind):
        return arrow.large_list(_with_times_as_text(kind.value_type))
    if arrow.types.is_duration(kind):  # as text it would lose its unit
        return kind
    return arrow.string() if arrow.types.is_temporal(kind) else kind
