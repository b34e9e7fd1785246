"""A board's geometry. A set of cells is an integer whose bit i stands for index i."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from tictactable._errors import listed

MIN_SIDE = 3
MAX_CELLS = 20

_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))  # rows down, and columns across
_X_BITS = bytes.maketrans(b"XO.", b"100")
_O_BITS = bytes.maketrans(b"XO.", b"010")


def indexes(cells: int) -> list[int]:
    """The members of a set of cells, ascending."""
    return [index for index in range(cells.bit_length()) if cells >> index & 1]


def cell_set(members: Iterable[int]) -> int:
    return sum(1 << index for index in members)


def marks_of(board: str) -> tuple[int, int]:
    """The cells of X and of O, on a board of `X`, `O` and `.`."""
    digits = board.encode()[::-1]  # index 0 is the lowest binary digit
    return int(digits.translate(_X_BITS), 2), int(digits.translate(_O_BITS), 2)


def squares(cells: Iterable[int], word: str) -> str:
    """`square 3`, `square 3 or 7`, `squares 1, 2 and 3`: people count from 1."""
    numbers = [index + 1 for index in sorted(cells)]
    noun = "squares" if word == "and" and len(numbers) > 1 else "square"
    return f"{noun} {listed(numbers, word)}"


class Grid:
    """Rows and columns of cells, with every line of `k` of them."""

    def __init__(self, rows: int, cols: int, k: int) -> None:
        self.rows, self.cols, self.k = rows, cols, k
        self.cells = rows * cols
        self.full = cell_set(range(self.cells))
        self.lines = tuple(self._lines())
        self.lines_through = [
            [line for line in self.lines if line >> index & 1] for index in range(self.cells)
        ]
        self.symmetries = list(self._symmetries())  # each says which cell every cell comes from
        self._views = [itemgetter(*symmetry) for symmetry in self.symmetries]

    def _lines(self) -> Iterator[int]:
        for down, across in _DIRECTIONS:
            for start in range(self.cells):
                row, col = divmod(start, self.cols)
                places = [(row + step * down, col + step * across) for step in range(self.k)]
                if all(r < self.rows and 0 <= c < self.cols for r, c in places):
                    yield cell_set(r * self.cols + c for r, c in places)

    def _symmetries(self) -> Iterator[list[int]]:
        rows = [range(start, start + self.cols) for start in range(0, self.cells, self.cols)]
        columns = [range(start, self.cells, self.cols) for start in range(self.cols)]
        for view in [rows, columns] if self.rows == self.cols else [rows]:
            for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
                yield [index for row in view[::down] for index in row[::across]]

    def completed(self, marks: int) -> list[int]:
        """The lines that these marks fill."""
        return [line for line in self.lines if line & marks == line]

    def canonical(self, board: str) -> str:
        """The rotation or reflection of the board that sorts first."""
        return "".join(min([view(board) for view in self._views]))

    def line_name(self, line: int) -> str:
        cells = indexes(line)
        row, col = divmod(cells[0], self.cols)
        step = cells[1] - cells[0]
        if step == 1 and self.k == self.cols:
            return f"{_nth(row, self.rows, 'top', 'bottom')} row"
        if step == self.cols and self.k == self.rows:
            return f"{_nth(col, self.cols, 'left', 'right')} column"
        if self.k == self.rows == self.cols:
            return f"diagonal from the top {'right' if col else 'left'}"
        return f"line on {squares(cells, 'and')}"


def _nth(place: int, count: int, first: str, final: str) -> str:
    if 2 * place == count - 1:
        return "middle"
    if place == count - 1:
        return final
    return (first, "second", "third", "fourth", "fifth")[place]
