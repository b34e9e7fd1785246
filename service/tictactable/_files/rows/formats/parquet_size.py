"""Holds a Parquet file to the limit on what its rows may unpack to."""

from typing import Any

from tictactable._errors import TooLarge

MAX_BYTES = 100_000_000  # for each `_ROWS` rows
_ROWS = 1_000


class SizeCheck:
    """Adds up the sizes of a file's rows, in order, and raises an error once they are too large."""

    def __init__(self) -> None:
        self._rows = self._size = 0

    def add(self, rows: int, size: int) -> None:
        """Count some more rows, which take `size` bytes in all."""
        self._rows += rows
        self._size += size
        if self._size > MAX_BYTES * max(1, self._rows / _ROWS):
            raise TooLarge(
                f"The Parquet file unpacks to over {MAX_BYTES:,} bytes in {_ROWS:,} rows. "
                "Leave out the largest columns."
            )
        if self._rows >= _ROWS:
            self._rows = self._size = 0

    def add_batch(self, batch: Any) -> None:
        """Count the rows of an Arrow batch. In a large one, small rows do not excuse the others."""
        if (size := unpacked_size(batch)) <= MAX_BYTES:
            self.add(len(batch), size)
            return
        for start in range(0, len(batch), _ROWS):
            piece = batch.slice(start, _ROWS)
            self.add(len(piece), sum(map(_slice_size, piece.columns)))


def check_stated_size(metadata: Any) -> None:
    """Raise an error if the sizes that a file states are over the limit. No row is read for this.

    A value that repeats may be stored only once, so the rows must be checked as they are read too.
    """
    check = SizeCheck()
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        check.add(group.num_rows, group.total_byte_size)


def unpacked_size(batch: Any) -> int:
    """Return the size of an Arrow batch in bytes."""
    return sum(map(_column_size, batch.columns))


def _column_size(column: Any) -> int:
    """Return a column's size without any dictionary, which does not grow with the rows."""
    return int(getattr(column, "indices", column).nbytes)


def _slice_size(column: Any) -> int:
    """Return the size of a slice of a column. A view would count the whole column's bytes."""
    is_view = str(column.type) in ("string_view", "binary_view")
    return _column_size(column.cast("large_binary") if is_view else column)
