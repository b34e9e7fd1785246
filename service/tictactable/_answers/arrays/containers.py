"""Any library's container as a NumPy array or a list, without importing the library.

What is missing, be it masked, null or NA, comes out as NaN among numbers.
"""

from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._errors import BadParameter, quote

Array = NDArray[Any]
Items = Array | list[Any]

_MISSING = {"NoneType", "NAType"}  # the names of the types of None and of pandas.NA


def items_of(name: str, values: Any) -> Items:
    """The items of the parameter `name`."""
    values = plain(values)
    if isinstance(values, np.ndarray) and values.ndim:
        return values
    if is_many(values):
        return [each if isinstance(each, str | list) else plain(each) for each in values]
    raise BadParameter(f"{name} must be a list or array, one item a board; not {quote(values)}.")


def one_for_each(name: str, values: object, count: int) -> Items:
    items = items_of(name, values)
    if len(items) != count:
        raise BadParameter(f"{name} has {len(items):,} items, but there are {count:,} boards.")
    return items


def is_many(values: object) -> bool:
    """Whether this has items in an order, and is not one value."""
    if isinstance(values, str | bytes | Mapping | Set) or getattr(values, "ndim", None) == 0:
        return False
    return isinstance(values, Iterable) or hasattr(values, "__array__")


def headings_of(values: Any) -> list[str] | None:
    """The headings of a data frame, or None for anything else."""
    if not hasattr(type(values), "columns") or not hasattr(values, "shape"):
        return None
    is_arrow = hasattr(type(values), "column_names")
    return list(map(str, values.column_names if is_arrow else values.columns))


def numbers_in(items: Items) -> Array | None:
    """The items as one array of numbers, if they are numbers and have an even shape."""
    if isinstance(items, np.ndarray) and items.dtype != object:
        return items if items.dtype.kind in "iuf" else None
    with suppress(ValueError, OverflowError):  # rows of several shapes, or a huge number
        is_table = isinstance(items, np.ndarray) and items.ndim > 1
        cells = np.array(items if is_table else list(items), object)
        kinds = set(map(type, cells.ravel()))
        present = {kind for kind in kinds if kind.__name__ not in _MISSING}
        if present and bool not in present and all(issubclass(kind, Real) for kind in present):
            if present != kinds:
                is_missing = [type(cell) not in present for cell in cells.ravel()]
                cells[np.reshape(is_missing, cells.shape)] = np.nan
            return cells.astype(float)
    return None


def plain(values: Any) -> Any:
    """A library's container as an array. Anything else stays as it is."""
    if headings_of(values):
        return _side_by_side([plain(column) for column in _columns_of(values)])
    if hasattr(type(values), "detach"):  # a tensor may carry a gradient, or be on another device
        values = values.detach().cpu().to_dense()
        is_short_float = values.is_floating_point() and values.element_size() < 4
        return (values.float() if is_short_float else values).numpy()  # NumPy lacks bfloat16
    if isinstance(values, np.ma.MaskedArray):
        is_number = values.dtype.kind in "iuf"
        return np.where(values.mask, np.nan if is_number else np.array(None), values.data)
    if hasattr(type(values), "to_pylist") and hasattr(getattr(values, "type", None), "index_type"):
        values = values.cast(values.type.value_type)  # Arrow's categories would lose their nulls
    return np.asarray(values) if hasattr(values, "__array__") and is_many(values) else values


def _columns_of(frame: Any) -> Iterable[Any]:
    if hasattr(type(frame), "items"):  # pandas
        return [column for _, column in frame.items()]
    columns: Iterable[Any] = (
        frame.iter_columns() if hasattr(type(frame), "iter_columns") else frame.columns
    )
    return columns


def _side_by_side(columns: list[Array]) -> Array:
    if len(columns) == 1:
        return columns[0]
    if len({column.shape for column in columns}) > 1:
        raise BadParameter("The frame mixes columns of cells and of lists. Pass only the cells.")
    are_numbers = all(column.dtype.kind in "iuf" for column in columns)
    return np.stack(columns, axis=1, dtype=None if are_numbers else object)
