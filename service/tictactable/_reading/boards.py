"""The one parser for boards: of every cut and every meaning, it accepts exactly one result."""

from collections.abc import Iterator, Sequence

from tictactable._errors import BadBoard, listed, quote
from tictactable._games import MAX_CELLS, Game
from tictactable._reading.complaints import MANY_BOARDS, complaint
from tictactable._reading.cuts import MAX_DEPTH, Grid, Row, grids
from tictactable._reading.symbols import EMPTIES, Marks, is_numbered, text_of

MAX_BOARD_LENGTH = 2_000  # characters


def read_board(board: object, game: Game, *choices: Marks | None, diagnose: bool = True) -> str:
    """The board as `X`, `O` and `.`, row by row.

    The first of `choices` that reads it is used. None, or no choice, detects the marks.
    To `diagnose` what is wrong with a bad board takes several times as long as to refuse it.
    """
    marks = choices[0] if choices else None
    if not marks and type(board) is str and len(board) == game.cells and not board.strip("XO."):
        return board
    value = _plain(board)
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
    return {
        sum(grid, ())
        for grid in _grids(board, game, marks, any_shape=False)
        if list(map(len, grid)) in ([game.cells], [game.cols] * game.rows)
    }


def readings(cuts: set[Row], marks: Marks | None) -> dict[str, Row]:
    """Each board that the cuts can mean, with its symbols. Counts settle what they can."""
    found = {board: cells for cells in cuts for board in _meanings(cells, marks)}
    if len(found) < 2:
        return found
    gaps = {board: abs(board.count("X") - board.count("O")) for board in sorted(found)}
    legal = [board for board in gaps if gaps[board] <= 1] or [min(gaps, key=gaps.__getitem__)]
    return {board: found[board] for board in legal}


def _meanings(cells: Row, marks: Marks | None) -> Iterator[str]:
    """A board has one symbol for empty, or else its empty cells are numbered."""
    present = set(cells)
    if marks:
        players, empties = [marks[:2]], frozenset([marks.empty])
    else:
        players, empties = [("x", "o")], _EMPTIES_AND_ZERO
        if "0" in present and "o" not in present:
            players.append(("x", "0"))
    for x, o in players:
        rest = present - {x, o}
        if (len(rest) <= 1 and rest <= empties) or is_numbered(cells, x, o):
            yield "".join(["X" if cell == x else "O" if cell == o else "." for cell in cells])


_EMPTIES_AND_ZERO = EMPTIES | {"0"}


def _grids(
    board: str | Sequence[object], game: Game, marks: Marks | None, any_shape: bool
) -> Iterator[Grid]:
    if isinstance(board, str) and len(board) > MAX_BOARD_LENGTH:
        return iter(())
    words = sorted({"-1", *(word for word in marks or () if len(word) > 1)}, key=len, reverse=True)
    return grids(board, game, tuple(words), any_shape)


def _plain(board: object) -> str | Sequence[object]:
    """The board as text or as a list, of a size that is safe to work on."""
    for _ in range(MAX_DEPTH + 1):
        board = _listed(board)
        if not (isinstance(board, list | tuple) and len(board) == 1):
            break
        board = board[0]
    else:
        raise BadBoard(f"The board is inside over {MAX_DEPTH} lists. Send it without them.")
    if isinstance(board, bytes | int) and not isinstance(board, bool):
        board = text_of(board)
    if isinstance(board, str):
        size = len(board)
    elif isinstance(board, list | tuple):
        if len(board) > 4 * MAX_CELLS:
            raise BadBoard(f"{len(board):,} items came, but one board is taken. {MANY_BOARDS}")
        board = list(map(_listed, board))
        size = sum(map(_size, board))
    else:
        raise BadBoard(f"{quote(board)} is not a board. Send text such as XX..O...., or a list.")
    if size > MAX_BOARD_LENGTH:
        raise BadBoard(f"The board is over {MAX_BOARD_LENGTH:,} characters long. {MANY_BOARDS}")
    return board


def _listed(value: object) -> object:
    """A NumPy array, a tensor or a data frame as lists, without importing any of them."""
    if type(value) in (str, int, list, type(None)):
        return value
    if hasattr(value, "to_numpy"):
        value = value.to_numpy()
    return value.tolist() if hasattr(value, "tolist") else value


def _size(item: object) -> int:
    if isinstance(item, list | tuple):
        return sum(len(cell) if isinstance(cell, str) else 1 for cell in item)
    return len(item) if isinstance(item, str) else 1
