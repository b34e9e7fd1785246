"""Converts the containers of NumPy, pandas, Polars, PyArrow and PyTorch to arrays and lists.

They are recognised by their attributes, so none of those libraries is imported, except for NumPy
once such a container comes. Among numbers, a masked, null or NA value becomes NaN.
"""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from tictactable._errors import BadParameter, quote
from tictactable._notation.symbols import reading_order

_PER_BOARD = "a list or array, with one item for each board"
_BUILT_IN = frozenset([str, list, tuple, int, float])  # which `to_array` would leave as they are


def to_rows(name: str, values: object, cells: int = 0, expected: str = _PER_BOARD) -> Any:
    """Return the parameter `name` as an array or a list, or raise an error if it is one value.

    Each item is converted by `to_array`. `expected` describes the parameter in the error.
    """
    if not is_many(values):
        raise BadParameter(f"{name} must be {expected}, not {quote(values)}.")
    # A Series' labels name its rows here, so they must not be taken for the names of cells.
    rows = to_array(values, 0 if _text_labels(values) else cells)
    if hasattr(rows, "ndim"):
        return rows
    return [each if type(each) in _BUILT_IN else to_array(each, cells) for each in rows]


def to_python(value: object, cells: int = 0) -> object:
    """Return a library's container as plain lists, and any other value as it is."""
    array = to_array(value, cells)
    return array.tolist() if hasattr(array, "tolist") else array


def is_many(values: object) -> bool:
    """Return whether the value is a series of items, as a list is and a string or set is not."""
    if isinstance(values, str | bytes | Mapping | Set) or getattr(values, "ndim", None) == 0:
        return False
    return isinstance(values, Iterable) or hasattr(values, "__array__")


def to_array(value: Any, cells: int = 0) -> Any:
    """Return a library's container as a NumPy array, and any other value as it is.

    If it has `cells` columns or labels, they are a board's, and are put in reading order.
    """
    if hasattr(value, "as_py"):  # an Arrow scalar
        return value.as_py()
    if not hasattr(value, "__array__"):
        return value
    import numpy as np

    if type(value) is np.ndarray:
        return value
    if columns := _named_columns(value, cells):
        order = reading_order([str(name) for name, _ in columns]) if len(columns) == cells else None
        return _stack([to_array(columns[nth][1]) for nth in order or range(len(columns))])
    if hasattr(type(value), "detach"):  # a tensor may carry a gradient, or be on another device
        value = value.detach().cpu().to_dense()
        is_short_float = value.is_floating_point() and value.element_size() < 4
        return (value.float() if is_short_float else value).numpy()  # NumPy lacks bfloat16
    if isinstance(value, np.ma.MaskedArray):
        missing = np.nan if value.dtype.kind in "iuf" else np.array(None)
        return np.where(value.mask, missing, value.data)
    if hasattr(type(value), "to_pylist") and hasattr(getattr(value, "type", None), "index_type"):
        value = value.cast(value.type.value_type)  # Arrow's categories would lose their nulls
    if str(getattr(value, "dtype", "")) == "String":  # Polars would pad each text to the longest
        return np.asarray(value, object)
    labels = _text_labels(value)
    if cells and len(labels) == cells:
        return np.asarray(value)[reading_order(labels)]
    return np.asarray(value) if is_many(value) else value


def _named_columns(value: Any, cells: int) -> list[tuple[object, Any]]:
    """Return the names and columns of a frame, or of an array of structs with `cells` fields."""
    kind = type(value)
    if hasattr(kind, "column_names"):  # an Arrow table or record batch
        return list(zip(value.column_names, value.columns, strict=True))
    if hasattr(kind, "iter_columns"):  # a Polars frame
        return [(column.name, column) for column in value.iter_columns()]
    if hasattr(kind, "columns"):  # a pandas frame
        return list(value.items())
    if hasattr(kind, "to_pylist") and cells and value.type.num_fields == cells:  # Arrow structs
        return list(zip([field.name for field in value.type], value.flatten(), strict=True))
    return []


def _text_labels(value: Any) -> list[str]:
    """Return the labels of a pandas Series if they are text, as those of a frame's row are."""
    is_series = hasattr(type(value), "iloc") and value.ndim == 1
    return list(value.index) if is_series and value.index.inferred_type == "string" else []


def _stack(columns: list[Any]) -> Any:
    """Return a frame's columns as one array with a row for each row. One column stays flat."""
    import numpy as np

    if len(columns) == 1:
        return columns[0]
    if len({column.shape for column in columns}) > 1:
        raise BadParameter("The frame mixes columns of cells and of lists. Pass only the cells.")
    are_numbers = all(column.dtype.kind in "iuf" for column in columns)
    return np.stack(columns, axis=1, dtype=None if are_numbers else object)
