"""The geometry of a board. A set of cells is an integer whose bit i stands for index i."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from tictactable._errors import join_words

MIN_SIDE = 3
MAX_CELLS = 25
MAX_SIDE = MAX_CELLS // MIN_SIDE
MAX_SMALL_CELLS = 20  # a game with more is *large*: it has too many positions to list
SHAPES = [  # the rows and columns of every board
    (rows, cols)
    for rows in range(MIN_SIDE, MAX_SIDE + 1)
    for cols in range(MIN_SIDE, MAX_CELLS // rows + 1)
]

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # rows down, and columns across
_X_BITS = bytes.maketrans(b"XO.", b"100")
_O_BITS = bytes.maketrans(b"XO.", b"010")


def indexes(cells: int) -> list[int]:
    """Return the indexes in a set of cells, in ascending order."""
    return [index for index in range(cells.bit_length()) if cells >> index & 1]


def cell_set(members: Iterable[int]) -> int:
    """Return the set of cells that has these indexes."""
    return sum(1 << index for index in members)


def marks_of(board: str) -> tuple[int, int]:
    """Return the sets of X's cells and O's cells, for a board of `X`, `O` and `.`."""
    digits = board.encode()[::-1]  # index 0 is the lowest binary digit
    return int(digits.translate(_X_BITS), 2), int(digits.translate(_O_BITS), 2)


def describe_squares(cells: Iterable[int], word: str) -> str:
    """Return cells in words, counted from 1: `square 3 or 7`, or `squares 1, 2 and 3`."""
    numbers = [index + 1 for index in sorted(cells)]
    noun = "squares" if word == "and" and len(numbers) > 1 else "square"
    return f"{noun} {join_words(numbers, word)}"


class Grid:
    """The rows and columns of a board, with its lines of `k` cells and its symmetries."""

    def __init__(self, rows: int, cols: int, k: int) -> None:
        self.rows, self.cols, self.k = rows, cols, k
        self.cells = rows * cols
        self.full = cell_set(range(self.cells))
        self.lines = tuple(self._lines())
        self.lines_through = [
            [line for line in self.lines if line >> index & 1] for index in range(self.cells)
        ]
        self.line_names = {line: self._name_line(line) for line in self.lines}
        self.symmetries = list(self._symmetries())  # each says which cell every cell comes from
        self._views = [itemgetter(*symmetry) for symmetry in self.symmetries]

    def _lines(self) -> Iterator[int]:
        """Yield every horizontal, vertical and diagonal line of `k` cells."""
        for down, across in _DIRECTIONS:
            for start in range(self.cells):
                row, col = divmod(start, self.cols)
                places = [(row + step * down, col + step * across) for step in range(self.k)]
                if all(r < self.rows and 0 <= c < self.cols for r, c in places):
                    yield cell_set(r * self.cols + c for r, c in places)

    def _symmetries(self) -> Iterator[list[int]]:
        """Yield each rotation and reflection, as the list of the cells that it reads in turn."""
        rows = [range(start, start + self.cols) for start in range(0, self.cells, self.cols)]
        columns = [range(start, self.cells, self.cols) for start in range(self.cols)]
        for view in [rows, columns] if self.rows == self.cols else [rows]:
            for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                yield [index for row in view[::down] for index in row[::across]]

    def completed_lines(self, held: int) -> list[int]:
        """Return the lines that this set of cells fills."""
        return [line for line in self.lines if line & held == line]

    def canonical(self, board: str) -> str:
        """Return the rotation or reflection of the board that sorts first."""
        return "".join(min([view(board) for view in self._views]))

    def _name_line(self, line: int) -> str:
        """Return a line's name, such as `top row`."""
        cells = indexes(line)
        row, col = divmod(cells[0], self.cols)
        step = cells[1] - cells[0]
        if step == 1 and self.k == self.cols:
            return f"{_ordinal(row, self.rows, 'top', 'bottom')} row"
        if step == self.cols and self.k == self.rows:
            return f"{_ordinal(col, self.cols, 'left', 'right')} column"
        if self.k == self.rows == self.cols:
            return f"diagonal from the top {'right' if col else 'left'}"
        return f"line on {describe_squares(cells, 'and')}"


def _ordinal(place: int, count: int, first: str, final: str) -> str:
    """Return the word for one of `count` rows or columns, such as `top`, `second` or `middle`."""
    if 2 * place == count - 1:
        return "middle"
    if place == count - 1:
        return final
    return (first, "second", "third", "fourth", "fifth", "sixth", "seventh")[place]
