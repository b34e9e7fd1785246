"""Why some input is not a board, judged from the cut that its writer most likely meant."""

from collections.abc import Sequence

from tictactable._errors import BadBoard, Setting, counted, either, listed, quote
from tictactable._games import MAX_CELLS, MIN_SIDE, Game
from tictactable._reading.cuts import Grid, Row, cells_of, fits
from tictactable._reading.symbols import EMPTIES, USUAL_NUMBERINGS, Marks

MANY_BOARDS = "For many, use POST /analyze, analyze_many or `tictactable analyze`."

_NUMBERS = frozenset(map(str, range(-2, MAX_CELLS + 1)))
_MOST_ROWS = 6  # of a game worth suggesting
_KNOWN = EMPTIES | _NUMBERS | {"x", "o"}
_NAME_MARKS = "Pass marks, the symbols for X, O and empty"


class ShortNumber(BadBoard):
    """Digits, but too few: what a spreadsheet leaves of a board that starts with zeros."""


def complaint(
    board: str | Sequence[object], grids: list[Grid], game: Game, marks: Marks | None
) -> BadBoard:
    """The error for a board that none of its cuts, the `grids`, makes readable."""
    known = frozenset(marks) if marks else _KNOWN
    grids = [grid for grid in grids if not _is_one_column(grid)]
    if not grids:
        return BadBoard(
            f"{quote(board)} is not a board. Send {game.cells} cells, each X, O or empty."
        )
    grid = min(grids, key=lambda grid: _unlikeliness(grid, known, game))
    cells = cells_of(grid)
    if not known.issuperset(cells):
        return _unknown(cells, known, marks)
    if fits(grid, game):
        return _mixed(cells)
    if len(grid) > 1:
        return _misshapen([len(row) for row in grid], game)
    return _miscounted(board, len(cells), game)


def _is_one_column(grid: Grid) -> bool:
    return len(grid) != 1 and all(len(row) <= 1 for row in grid)


def _unlikeliness(grid: Grid, known: frozenset[str], game: Game) -> tuple[int, ...]:
    """A sort key: the signs that the writer did not mean this cut, the strongest first."""
    cells = cells_of(grid)
    unknown = [cell for cell in cells if cell not in known]
    mixes_empties = len(EMPTIES.intersection(cells)) > 1
    is_wrong_size = len(cells) != game.cells
    is_flat = len(grid) == 1
    return len(unknown), mixes_empties, is_wrong_size, is_flat, -len(cells)


def _unknown(cells: Row, known: frozenset[str], marks: Marks | None) -> BadBoard:
    index = next(index for index, cell in enumerate(cells) if cell not in known)
    what = f"{_shown(cells[index])} at index {index} (square {index + 1})"
    if marks:
        return BadBoard(f"{what} is not one of the marks {listed(map(_shown, marks))}.")
    return BadBoard(f"{what} is not X, O or empty. {_NAME_MARKS}, if yours are others.")


def _mixed(cells: Row) -> BadBoard:
    """For a board of the right shape whose symbols are all known, but do not go together."""
    symbols = set(cells)
    others = sorted(symbols - {"x", "o"})
    numbers = _NUMBERS.intersection(others)
    if numbers and symbols.isdisjoint({"x", "o"}) and len(symbols) <= len(Marks._fields):
        return BadBoard(
            f"The marks are numbers, and programs disagree on which one is X. {_NAME_MARKS}: ",
            *either(Setting("marks", marks) for marks in USUAL_NUMBERINGS),
            ".",
        )
    if numbers - {"0"}:
        return BadBoard(
            f"Besides X and O there is {listed(map(_shown, others))}, but numbered cells must "
            f"each show their own place, all from 0 or all from 1. {_NAME_MARKS}, if they are not."
        )
    return BadBoard(
        f"{listed(map(_shown, others))} could each be an empty cell, but a board has one symbol "
        f"for that. {_NAME_MARKS}, or use one."
    )


def _misshapen(widths: list[int], game: Game) -> BadBoard:
    if set(widths) == {game.cells}:
        return BadBoard(f"{len(widths)} boards came, but one board is taken. {MANY_BOARDS}")
    rows = len(widths)
    needed = f"but {game.name} needs {game.rows} rows of {game.cols}."
    if len(set(widths)) > 1:
        return BadBoard(f"The board has {rows} rows of {listed(widths)} cells, {needed}")
    cols = widths[0]
    return BadBoard(
        f"The board has {rows} rows of {cols} cells, {needed}", *_other_games([(rows, cols)], game)
    )


def _miscounted(board: str | Sequence[object], count: int, game: Game) -> BadBoard:
    fault = f"{counted(count, 'cell')} came and {game.cells} are needed."
    is_short = count < game.cells
    if is_short and isinstance(board, str) and board.strip().isdigit():
        return ShortNumber(
            f"{fault} A spreadsheet may have dropped leading zeros: keep boards as text."
        )
    advice = "Empty cells must be sent too." if is_short else "Send only the cells."
    heights = range(MIN_SIDE, _MOST_ROWS + 1)
    shapes = [(rows, count // rows) for rows in heights if count % rows == 0]
    return BadBoard(f"{fault} {advice}", *_other_games(shapes, game))


def _other_games(shapes: list[tuple[int, int]], game: Game) -> list[str | Setting]:
    """Advice that names the games of these shapes, as parts of a message."""
    games = [game.resized(rows, cols) for rows, cols in shapes]
    settings = [Setting("game", other.name) for other in games if other]
    if not settings:
        return []
    return [" For a board of that size, pass ", *either(settings), "."]


def _shown(cell: str) -> str:
    if not cell:
        return "a blank"
    return quote(cell.upper() if len(cell) == 1 else cell)
