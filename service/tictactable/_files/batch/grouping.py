"""The values of `--group-column`: how they are spelled, and how they sort."""

import re

from tictactable._memo import memoize

Group = tuple[str, ...]  # a value for each --group-column

_CACHED_GROUPS = 4_096
_WHOLE_FLOAT = re.compile(r"-?[0-9]+\.0")
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")


@memoize(_CACHED_GROUPS)
def read_group(cells: tuple[str, ...]) -> Group:
    """Return the group that a row's cells name, in which `3.0` is `3`.

    pandas turns a column of integers into floats if one cell is blank, as `depth` is for a
    finished board. Any other spelling stays, since `3.1` and `3.10` may be two versions.
    """
    return tuple([cell[:-2] if _WHOLE_FLOAT.fullmatch(cell) else cell for cell in cells])


def is_number(value: str) -> bool:
    """Return whether a group's value is a number."""
    return bool(_NUMBER.fullmatch(value))


def group_order(group: Group) -> list[float]:
    """Return a key that sorts numbers by their size. Other values tie, after all the numbers."""
    return [float(value) if is_number(value) else float("inf") for value in group]
