"""Reads some columns of a sample as boards, under each usual way to write the marks."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from tictactable._files.layout.options import Request
from tictactable._games import OTHER, Game
from tictactable._notation.board_errors import KEPT_DIGITS
from tictactable._notation.boards import (
    MAX_BOARD_LENGTH,
    board_status,
    possible_boards,
    raw_board,
    split_board,
)
from tictactable._notation.splitting import Symbols
from tictactable._notation.symbols import USUAL_NUMBERINGS, Marks, marks_to_try, reading_order

# The last three write -1 for an empty cell.
NUMBERINGS = (
    *USUAL_NUMBERINGS,
    Marks("1", "0", "-1"),
    Marks("0", "1", "-1"),
    Marks("1", "2", "-1"),
)

_LONGEST = MAX_BOARD_LENGTH + 1  # characters that are kept of a cell
_ROWS_READ = 200  # from all over the sample
_BOARD_SHARE = 0.9  # of the rows are boards, in columns that are known by their contents
_USUAL_SHARE = 0.8  # of the rows agree on a usual symbol
_FEWEST_FOR_A_MASK = 3  # rows
_FEWEST_ROUNDED = 5  # different boards
_FEWEST_LOST_DIGITS = 6  # fewer zeros at the end of each board may be chance
_DRAWN_ROW = re.compile(r"\s*+\S?\s*+(\|\s*+\S?\s*+){2,5}")  # one line of a drawing: ` X | O |  `


class Boards:
    """The boards that one column, a run of cells or two planes give in some rows."""

    def __init__(
        self, rows: list[list[str]], span: range, headings: list[str], request: Request
    ) -> None:
        self._span, self._request = span, request
        self._are_planes = len(span) == 2 * request.game.cells
        order = _cell_order(headings[span.start : span.stop], request.game.cells)
        self.places = tuple(span[nth] for nth in order)  # top left cell first
        rows = rows[:: len(rows) // _ROWS_READ + 1]
        self._cells = [tuple(r[at][:_LONGEST] for at in self.places if at < len(r)) for r in rows]

    def _parsed(self, marks: Marks | None) -> list[tuple[str, Symbols]]:
        """Return each board that can be read under these marks, with the symbols that gave it."""
        game, restore_zeros = self._request.game, self._request.given.get("restore_zeros", False)
        parsed = [_parse(each, game, marks, restore_zeros) for each in self._cells]
        return list(filter(None, parsed))

    @cached_property
    def _usual_marks(self) -> list[Marks | None]:
        """Return the marks that the user gave, or else all the usual ones."""
        given = self._request.given.get("marks")
        return [given] if given else [None, *NUMBERINGS]

    def are_any(self) -> bool:
        """Return whether any row can be read as a board."""
        return any(map(self._parsed, self._usual_marks))

    def are_unmistakable(self) -> bool:
        """Return whether so many rows are boards that they can be nothing else.

        Numbers, or any nine columns, may look like a board by chance, so a game must reach those.
        """
        game, is_text = self._request.game, len(self._span) == 1 and self._has_letters
        empty = ("." * game.cells,)
        for marks in self._usual_marks:
            boards = [board for board, _ in self._parsed(marks)]
            boards = [board for board in boards if is_text or _is_reachable(board, game)]
            # A blank row or a line of dashes reads as the empty board, but a column of dots is one.
            has_marks = any(board.strip(".") for board in boards) or self._cells[0] == empty
            if len(boards) >= _BOARD_SHARE * len(self._cells) and has_marks:
                return not (self._is_mask(boards) or self._are_drawn_rows())
        return False

    def are_rounded(self) -> bool:
        """Return whether the boards are long numbers whose last digits were turned to zeros.

        Real boards may all end in empty cells too, so some must be ones that no game reaches.
        """
        numbers = {cells[0].strip().lstrip("0") for cells in self._cells if len(cells) == 1}
        ends = [each[KEPT_DIGITS:] for each in numbers if each.isdecimal()]
        ends = [end for end in ends if len(end) >= _FEWEST_LOST_DIGITS]
        if len(ends) < _FEWEST_ROUNDED or any(end.strip("0") for end in ends):
            return False
        boards = self._parsed(self._default_marks)
        return not all(_is_reachable(board, self._request.game) for board, _ in boards)

    @cached_property
    def _has_letters(self) -> bool:
        """Return whether the boards use letters or signs, which are unlikely to occur by chance."""
        symbols = "".join("".join(each) for _, each in self._parsed(self._usual_marks[0]))
        return not self._are_planes and bool(re.search(r"[^\d-]", symbols))

    def _is_mask(self, boards: list[str]) -> bool:
        """Return whether the columns hold numbers that never show both sides, as a mask does."""
        if self._has_letters or len(self._cells) < _FEWEST_FOR_A_MASK:
            return False
        is_one_hot = any(all(board.count(side) == 1 for board in boards) for side in OTHER)
        has_both = any("X" in board and "O" in board for board in boards)
        return not has_both or (is_one_hot and self._are_planes)

    def _are_drawn_rows(self) -> bool:
        """Return whether each board with a mark may be just one line of a drawing."""
        game, marks = self._request.game, self._usual_marks[0]
        boards = [cells for cells in self._cells if _parse(cells, game, marks, False)]
        texts = [cells[0] for cells in boards if re.search(r"(?i)\b[xo]\b", "".join(cells))]
        return len(self._span) == 1 and bool(texts) and all(map(_DRAWN_ROW.fullmatch, texts))

    @cached_property
    def _default_marks(self) -> Marks | None:
        """Return the marks that the user gave, or else the default ones that the rows are in."""
        choices = marks_to_try(self._request.given.get("marks"))
        return max(choices, key=lambda marks: len(self._parsed(marks)))

    def usual_symbol(self, cell: str) -> str | None:
        """Return the symbol that four rows in five write for `O` or for `.`, or None."""
        parsed = [each for each in self._parsed(self._default_marks) if cell in each[0]]
        seen = Counter(symbols[board.index(cell)] for board, symbols in parsed)
        return next((key for key in seen if seen[key] >= _USUAL_SHARE * len(parsed)), None)

    @cached_property
    def marks(self) -> Marks | None:
        """Return the marks with which to read every row, or None to detect them row by row.

        Letters are usually left to detection. They are fixed where one row alone could mislead:
        a zero may be O or empty, and in a run of columns a blank may be empty or missing.
        """
        o, empty = self.usual_symbol("O"), self.usual_symbol(".")
        if self._default_marks or not o or empty is None:
            return self._default_marks
        could_mislead = len(self._span) > 1 or "0" in (o, empty)
        has_numbered_cells = empty.isdigit() and empty != "0"
        return Marks("x", o, empty) if could_mislead and not has_numbered_cells else None


def is_board(cell: str, request: Request) -> bool:
    """Return whether a cell can be read as a board, in the given marks or any usual ones."""
    return Boards([[cell]], range(1), [""], request).are_any()


@lru_cache(maxsize=16_384)
def _parse(
    cells: tuple[str, ...], game: Game, marks: Marks | None, restore_zeros: bool
) -> tuple[str, Symbols] | None:
    """Return the board that some cells give, with its symbols, or None unless there is just one."""
    found = possible_boards(split_board(raw_board(cells, game, restore_zeros), game, marks), marks)
    return found.popitem() if len(found) == 1 else None


def _is_reachable(board: str, game: Game) -> bool:
    """Return whether a game reaches a board, whoever starts."""
    return any(board_status(game, board, None, turn) for turn in OTHER)


def _cell_order(headings: Sequence[str], cells: int) -> list[int]:
    """Return the indexes of a board's columns, top left first. Of two planes, X's comes first."""
    if len(headings) != 2 * cells:
        return reading_order(list(headings))
    first = reading_order(list(headings[:cells]))
    second = [cells + nth for nth in reading_order(list(headings[cells:]))]
    sides = [re.findall(r"(?<![a-z])[xo](?![a-z])", headings[at].lower()) for at in (0, cells)]
    return second + first if sides == [["o"], ["x"]] else first + second
