"""Why some input is not a board, judged from the cut that its writer most likely meant."""

from collections.abc import Sequence
from contextlib import suppress

from tictactable._errors import BadBoard, BadParameter, counted, listed, quote
from tictactable._games import MAX_CELLS, MIN_SIDE, Game, read_game
from tictactable._reading.cuts import Grid, Row
from tictactable._reading.symbols import EMPTIES, USUAL_NUMBERINGS, Marks

MANY_BOARDS = "For many, use POST /analyze, analyze_many or `tictactable analyze`."

_NUMBERS = frozenset(map(str, range(-2, MAX_CELLS + 1)))
_KNOWN = EMPTIES | _NUMBERS | {"x", "o"}
_NAME_MARKS = "Pass marks, the symbols for X, O and empty"


class ShortNumber(BadBoard):
    """Digits, but too few: what a spreadsheet leaves of a board that starts with zeros."""


def complaint(
    board: str | Sequence[object], grids: list[Grid], game: Game, marks: Marks | None
) -> BadBoard:
    known = frozenset(marks) if marks else _KNOWN

    def unlikeliness(grid: Grid) -> tuple[object, ...]:
        cells = sum(grid, ())
        unknown = len(cells) - sum(map(known.__contains__, cells))
        blanks = len(EMPTIES.intersection(cells))
        return unknown, blanks > 1, len(cells) != game.cells, len(grid) == 1, -len(cells)

    grids = [grid for grid in grids if len(grid) == 1 or any(len(row) > 1 for row in grid)]
    if not grids:
        return BadBoard(
            f"{quote(board)} is not a board. Send {game.cells} cells, each X, O or empty."
        )
    grid = min(grids, key=unlikeliness)
    cells = sum(grid, ())
    widths = list(map(len, grid))
    if not known.issuperset(cells):
        return _unknown(cells, known, marks)
    if widths in ([game.cells], [game.cols] * game.rows):
        return _mixed(cells)
    if len(grid) > 1:
        return _misshapen(widths, game)
    count = f"{counted(len(cells), 'cell')} came and {game.cells} are needed"
    if isinstance(board, str) and board.strip().isdigit() and len(cells) < game.cells:
        return ShortNumber(
            f"{count}. A spreadsheet may have dropped leading zeros: keep boards as text."
        )
    shapes = [(rows, len(cells) // rows) for rows in range(MIN_SIDE, 7) if len(cells) % rows == 0]
    advice = "Empty cells must be sent too." if len(cells) < game.cells else "Send only the cells."
    return BadBoard(f"{count}. {advice}{_other_games(shapes, game)}")


def _unknown(cells: Row, known: frozenset[str], marks: Marks | None) -> BadBoard:
    index = next(index for index, cell in enumerate(cells) if cell not in known)
    what = f"{_shown(cells[index])} at index {index} (square {index + 1})"
    if marks:
        return BadBoard(f"{what} is not one of the marks {listed(map(_shown, marks))}.")
    return BadBoard(f"{what} is not X, O or empty. {_NAME_MARKS}, if yours are others.")


def _mixed(cells: Row) -> BadBoard:
    others = sorted(set(cells) - {"x", "o"})
    numbers = _NUMBERS.intersection(others)
    if numbers and len(others) == len(set(cells)) <= 3:
        return BadBoard(
            "The marks are numbers, and programs disagree on which one is X. "
            f"{_NAME_MARKS}: {listed((f'marks={each}' for each in USUAL_NUMBERINGS), 'or')}."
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
    is_even = len(set(widths)) == 1
    return BadBoard(
        f"The board has {len(widths)} rows of {widths[0] if is_even else listed(widths)} cells, "
        f"but {game.name} needs {game.rows} rows of {game.cols}."
        + _other_games([(len(widths), widths[0])] if is_even else [], game)
    )


def _other_games(shapes: list[tuple[int, int]], game: Game) -> str:
    """Advice that names the games of these shapes, under the same rules where they fit."""
    names = []
    for rows, cols in shapes:
        keeps_k = min(game.rows, game.cols) != game.k <= max(rows, cols)
        rules = f"-k{game.k}" * keeps_k + "-misere" * game.misere
        with suppress(BadParameter):
            names.append(f"game={read_game(f'{rows}x{cols}{rules}').name}")
    return f" For a board of that size, pass {listed(names, 'or')}." if names else ""


def _shown(cell: str) -> str:
    return quote(cell.upper() if len(cell) == 1 else cell) if cell else "a blank"
