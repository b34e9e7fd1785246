"""The one parser for boards: of every cut and every meaning, it accepts exactly one result."""

from collections.abc import Iterator, Sequence

from tictactable._errors import BadBoard, listed, quote
from tictactable._games import MAX_CELLS, Game
from tictactable._reading.brackets import MAX_DEPTH
from tictactable._reading.complaints import MANY_BOARDS, complaint
from tictactable._reading.cuts import Grid, Row, cells_of, fits, grids
from tictactable._reading.symbols import EMPTIES, Marks, is_numbered, text_of

MAX_BOARD_LENGTH = 2_000  # characters
_MAX_ITEMS = 4 * MAX_CELLS  # a longer list is a batch, and not a miscounted board
_EMPTIES_AND_ZERO = EMPTIES | {"0"}


def read_board(board: object, game: Game, *choices: Marks | None, diagnose: bool = True) -> str:
    """The board as `X`, `O` and `.`, row by row.

    The first of `choices` that reads it is used. None, or no choice, detects the marks.
    To `diagnose` what is wrong with a bad board takes several times as long as to refuse it.
    """
    marks = choices[0] if choices else None
    if not marks and type(board) is str and len(board) == game.cells and not board.strip("XO."):
        return board  # already in plain form
    value = _text_or_list(board)
    cuts = fitting_cuts(value, game, marks)
    for choice in choices or [None]:
        boards = list(readings(cuts, choice))
        if len(boards) == 1:
            return boards[0]
        if boards:
            raise BadBoard(
                f"The board can be read as {listed(boards, 'or')}. "
                "Pass marks, the symbols for X, O and empty, or write it as one of those."
            )
    if not diagnose:
        raise BadBoard(f"This is not a board of {game.name}. Send it alone to be told why.")
    raise complaint(value, list(_grids(value, game, marks, any_shape=True)), game, marks)


def fitting_cuts(board: str | Sequence[object], game: Game, marks: Marks | None) -> set[Row]:
    """The board's symbols, by each cut that gives the game's shape."""
    cuts = _grids(board, game, marks, any_shape=False)
    return {cells_of(grid) for grid in cuts if fits(grid, game)}


def readings(cuts: set[Row], marks: Marks | None) -> dict[str, Row]:
    """Each board that the cuts can mean, with its symbols. Counts settle what they can."""
    found = {board: cells for cells in cuts for board in _meanings(cells, marks)}
    if len(found) <= 1:
        return found
    boards = sorted(found)
    likely = [board for board in boards if _lead(board) <= 1]
    if not likely:
        likely = [min(boards, key=_lead)]
    return {board: found[board] for board in likely}


def _lead(board: str) -> int:
    """How many more marks one side has than the other."""
    return abs(board.count("X") - board.count("O"))


def _meanings(cells: Row, marks: Marks | None) -> Iterator[str]:
    """A board has one symbol for empty, or else its empty cells are numbered."""
    present = set(cells)
    if marks:
        players = [(marks.x, marks.o)]
        empties = frozenset([marks.empty])
    else:
        players = [("x", "o")]
        empties = _EMPTIES_AND_ZERO
        if "0" in present and "o" not in present:  # a zero may be typed for O
            players.append(("x", "0"))
    for x, o in players:
        rest = present - {x, o}
        if (len(rest) <= 1 and rest.issubset(empties)) or is_numbered(cells, x, o):
            letters = {x: "X", o: "O"}
            yield "".join([letters.get(cell, ".") for cell in cells])


def _grids(
    board: str | Sequence[object], game: Game, marks: Marks | None, any_shape: bool
) -> Iterator[Grid]:
    if isinstance(board, str) and len(board) > MAX_BOARD_LENGTH:
        return iter(())
    words = {"-1"}
    if marks:
        words.update(mark for mark in marks if len(mark) > 1)
    longest_first = tuple(sorted(words, key=len, reverse=True))
    return grids(board, game, longest_first, any_shape)


def _text_or_list(board: object) -> str | Sequence[object]:
    """The board as text or as a list, of a size that is safe to work on."""
    board = _unwrapped(board)
    if isinstance(board, bytes | int) and not isinstance(board, bool):
        board = text_of(board)
    if isinstance(board, str):
        size = len(board)
    elif isinstance(board, list | tuple):
        if len(board) > _MAX_ITEMS:
            raise BadBoard(f"{len(board):,} items came, but one board is taken. {MANY_BOARDS}")
        board = list(map(_as_python, board))
        size = sum(map(_size, board))
    else:
        raise BadBoard(f"{quote(board)} is not a board. Send text such as XX..O...., or a list.")
    if size > MAX_BOARD_LENGTH:
        raise BadBoard(f"The board is over {MAX_BOARD_LENGTH:,} characters long. {MANY_BOARDS}")
    return board


def _unwrapped(board: object) -> object:
    """The board, out of any lists that hold nothing else."""
    for _ in range(MAX_DEPTH + 1):
        board = _as_python(board)
        if not isinstance(board, list | tuple) or len(board) != 1:
            return board
        board = board[0]
    raise BadBoard(f"The board is inside over {MAX_DEPTH} lists. Send it without them.")


def _as_python(value: object) -> object:
    """A NumPy array, a tensor or a data frame as lists, without importing any of them."""
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    return value.tolist() if hasattr(value, "tolist") else value


def _size(item: object) -> int:
    """The characters in a cell or a row. What is not text counts as one."""
    if isinstance(item, list | tuple):
        return sum(len(cell) if isinstance(cell, str) else 1 for cell in item)
    return len(item) if isinstance(item, str) else 1
