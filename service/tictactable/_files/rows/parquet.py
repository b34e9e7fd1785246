"""A Parquet file as rows, through PyArrow, a batch at a time."""

import tempfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from tictactable._errors import Error, TooLarge
from tictactable._files.bytes import BadFile
from tictactable._files.rows.sheet import HEAD_BLOCKS, MAX_COLUMNS, Block, Sheet, as_text

MAX_BATCH_BYTES = 100_000_000  # of rows that are unpacked together

_BATCH_ROWS = 1_000
_BATCH_BYTES = 250_000  # going by the size that the file states
_BATCH_CELLS = 32_768
_HEAD_BYTES = 10_000_000


def pyarrow() -> Any:
    """The library, which is large, and so is imported only when it is used."""
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError:
        raise BadFile(
            "Parquet needs the parquet extra, tictactable[parquet]. Run: pip install pyarrow"
        ) from None
    return pyarrow


def parquet_sheet(chunks: Iterator[bytes]) -> Sheet:
    blocks = _blocks(chunks)
    head, names, size = [], None, 0
    for block in islice(blocks, HEAD_BLOCKS):
        assert block.arrow
        _, batch = block.arrow
        head.append(block)
        names, size = batch.schema.names, size + batch.nbytes
        if size > _HEAD_BYTES:
            break
    return Sheet("Parquet", head, chain(head, blocks), names, unit="row")


def _blocks(chunks: Iterator[bytes]) -> Iterator[Block]:
    """Parquet is read from its end, and the input may be a pipe, so it is copied to disk first."""
    arrow = pyarrow()
    with tempfile.TemporaryFile() as copy:
        copy.writelines(chunks)
        try:
            file = arrow.parquet.ParquetFile(
                copy, buffer_size=_BATCH_BYTES, pre_buffer=False, page_checksum_verification=True
            )
            start = 1
            for batch in _batches(file):
                columns = [_values(column) for column in batch.columns]
                texts = [map(as_text, column) for column in columns]
                rows, values = (
                    list(map(list, zip(*each, strict=True))) for each in (texts, columns)
                )
                yield Block(range(start, start + len(rows)), rows, values, arrow=(start, batch))
                start += len(rows)
        except (Error, MemoryError):
            raise
        except (arrow.ArrowException, OSError, ValueError, OverflowError) as error:
            why = "".join(filter(str.isprintable, " ".join(str(error).split())))
            raise BadFile(f"The Parquet file is damaged ({why}). Get it again.") from None


def _batches(file: Any) -> Iterator[Any]:
    width = len(file.schema_arrow)
    if width > MAX_COLUMNS:
        raise TooLarge(f"The file has over {MAX_COLUMNS:,} columns. Keep only those you need.")
    for nth in range(file.num_row_groups):
        group = file.metadata.row_group(nth)
        fitting = _BATCH_BYTES * group.num_rows // max(group.total_byte_size, 1)
        size = max(1, min(_BATCH_ROWS, fitting, _BATCH_CELLS // max(width, 1)))
        for batch in file.iter_batches(size, row_groups=[nth], use_threads=False):
            if batch.nbytes > MAX_BATCH_BYTES:
                raise TooLarge(
                    f"A batch of rows unpacks to over {MAX_BATCH_BYTES:,} bytes. "
                    "Leave out the largest columns."
                )
            batch.validate(full=True)
            yield batch


def _values(column: Any) -> list[Any]:
    """As JSON would hold them: times, decimals and bytes are text."""
    arrow = pyarrow()
    if arrow.types.is_temporal(column.type) or arrow.types.is_decimal(column.type):
        column = column.cast(arrow.string())
    values: list[Any] = column.to_pylist()
    if bytes in set(map(type, values)):
        return [None if each is None else each.decode(errors="backslashreplace") for each in values]
    return values
