"""A game's name and geometry. A set of cells is an integer whose bit i stands for index i."""

import re
from functools import cache
from operator import itemgetter

from tictactable._errors import BadParameter, quote
from tictactable._memo import remembered

MIN_SIDE = 3
MAX_CELLS = 20

_NAME = re.compile(r"(\d{1,9})[x×](\d{1,9})(?:[-_ ]?k(\d{1,9}))?([-_ ]?mis[eè]re)?")


def indexes(cells: int) -> list[int]:
    """The members of a set of cells, ascending."""
    return [index for index in range(cells.bit_length()) if cells >> index & 1]


class Game:
    """K in a row on a grid. `read_game` makes one object for each game, so `is` compares them."""

    def __init__(self, rows: int, cols: int, k: int, misere: bool) -> None:
        self.rows, self.cols, self.k, self.misere = rows, cols, k, misere
        self.name = f"{rows}x{cols}" + f"-k{k}" * (k != min(rows, cols)) + "-misere" * misere
        self.cells = rows * cols
        self.full = (1 << self.cells) - 1
        self.lines = tuple(
            sum(1 << (row + step * down) * cols + col + step * across for step in range(k))
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
            for row in range(rows - (k - 1) * down)
            for col in range(cols)
            if 0 <= col + (k - 1) * across < cols
        )
        self.lines_through = tuple(
            tuple(line for line in self.lines if line >> index & 1) for index in range(self.cells)
        )
        grid = [list(range(row * cols, (row + 1) * cols)) for row in range(rows)]
        grids = [grid, list(map(list, zip(*grid, strict=True)))] if rows == cols else [grid]
        self._symmetries = [
            itemgetter(*(index for row in view[::down] for index in row[::across]))
            for view in grids
            for down in (1, -1)
            for across in (1, -1)
        ]

    def completed(self, marks: int) -> list[int]:
        """The lines that these marks fill."""
        return [line for line in self.lines if line & marks == line]

    def threats(self, marks: int, empty: int) -> int:
        """The empty cells where one more of these marks would complete a line."""
        found = 0
        for line in self.lines:
            missing = line & ~marks
            if not missing & (missing - 1):
                found |= missing
        return found & empty

    def canonical(self, board: str) -> str:
        """The rotation or reflection of the board that sorts first."""
        return "".join(min([symmetry(board) for symmetry in self._symmetries]))


_game = cache(Game)  # bounded: there are 54 games


@remembered(256)
def read_game(name: str) -> Game:
    """The game called `ROWSxCOLS[-kK][-misere]`, in any letter case."""
    match = _NAME.fullmatch(name.strip().lower())
    if not match:
        raise BadParameter(
            f"{quote(name)} is not a game. Write ROWSxCOLS[-kK][-misere], "
            "such as 3x3, 3x3-misere or 4x4-k3."
        )
    rows, cols = int(match[1]), int(match[2])
    if min(rows, cols) < MIN_SIDE or rows * cols > MAX_CELLS:
        raise BadParameter(
            f"{rows}x{cols} is outside the limit: a game has at least {MIN_SIDE} rows and "
            f"{MIN_SIDE} columns, and at most {MAX_CELLS} cells."
        )
    k = int(match[3] or min(rows, cols))
    if not MIN_SIDE <= k <= max(rows, cols):
        raise BadParameter(
            f"K is {k}, but on {rows}x{cols} it must be from {MIN_SIDE} to {max(rows, cols)}."
        )
    return _game(rows, cols, k, bool(match[4]))


CLASSIC = read_game("3x3")
