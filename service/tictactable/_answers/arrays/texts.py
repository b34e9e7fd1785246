"""Columns of text, with None where there is none."""

from typing import Any

import numpy as np

from tictactable._answers.arrays.containers import Array
from tictactable._table.vector import Bools


class Texts(np.ndarray[Any, Any]):
    """An array of objects that Polars takes as strings.

    Polars types a plain array by its first item, so one that starts with None would be `Object`.
    It asks `numpy.ma` for an array's data and mask first, and `numpy.ma` asks for these names.
    """

    @property
    def _mask(self) -> Array:
        return np.asarray(np.asarray(self) == None)  # noqa: E711

    @property
    def _data(self) -> Array:
        plain = np.asarray(self)
        return plain.astype(str) if plain.dtype == object else plain

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """What is computed from the column, such as a comparison, is plain."""
        return array[()] if return_scalar else np.asarray(array)

    def __repr__(self) -> str:
        return repr(np.asarray(self))


def with_texts(columns: dict[str, Array]) -> dict[str, Array]:
    """The columns, with each that holds only text and None as `Texts`."""
    return {name: each.view(Texts) if _is_text(each) else each for name, each in columns.items()}


def _is_text(column: Array) -> bool:
    return column.dtype == object and set(map(type, column)) <= {str, type(None)}


def words(**conditions: Bools) -> Array:
    """For each row, the first word whose condition holds, or None."""
    places = np.select(list(conditions.values()), np.arange(len(conditions), dtype=np.int8), -1)
    return np.array([*conditions, None], dtype=object).take(places).view(Texts)
