"""Explains why some input is not a board, going by how its writer most likely meant it."""

from collections.abc import Sequence

from tictactable._errors import BadBoard, Parameter, alternatives, join_words, pluralize, quote
from tictactable._games import MAX_CELLS, MIN_SIDE, Game
from tictactable._notation.splitting import Split, Symbols, cells_of, has_game_shape
from tictactable._notation.symbols import EMPTIES, USUAL_NUMBERINGS, Marks

MANY_BOARDS = "For many, use POST /analyze, analyze_many or `tictactable analyze`."

_NUMBERS = frozenset(map(str, range(-2, MAX_CELLS + 1)))
_MOST_ROWS = 6  # of a game worth suggesting
_KNOWN = EMPTIES | _NUMBERS | {"x", "o"}
_NAME_MARKS = "Pass marks, the symbols for X, O and empty"


class NeedsOption(BadBoard):
    """The input may be a board under other parameters, which the message names."""


class ShortNumber(NeedsOption):
    """The board is a number with too few digits, as when a spreadsheet drops leading zeros."""


def board_error(
    board: str | Sequence[object], splits: list[Split], game: Game, marks: Marks | None
) -> BadBoard:
    """Return the error for an unreadable board, given all the ways in which it can be split."""
    known = frozenset(marks) if marks else _KNOWN
    splits = [split for split in splits if not _is_one_column(split)]
    if not splits:
        return BadBoard(
            f"{quote(board)} is not a board. Send {game.cells} cells, each X, O or empty."
        )
    split = min(splits, key=lambda split: _split_penalty(split, known, game))
    cells = cells_of(split)
    if not known.issuperset(cells):
        return _unknown_symbol_error(cells, known, marks)
    if has_game_shape(split, game):
        return _mixed_symbols_error(cells)
    if len(split) > 1:
        return _wrong_shape_error([len(row) for row in split], game)
    return _wrong_count_error(board, len(cells), game)


def _is_one_column(split: Split) -> bool:
    """Return whether a split has only one cell in each row, which nobody means as a board."""
    return len(split) != 1 and all(len(row) <= 1 for row in split)


def _split_penalty(split: Split, known: frozenset[str], game: Game) -> tuple[int, ...]:
    """Return a sort key that is lowest for the split that the writer most likely meant."""
    cells = cells_of(split)
    unknown = [cell for cell in cells if cell not in known]
    mixes_empties = len(EMPTIES.intersection(cells)) > 1
    is_wrong_size = len(cells) != game.cells
    is_flat = len(split) == 1
    return len(unknown), mixes_empties, is_wrong_size, is_flat, -len(cells)


def _unknown_symbol_error(cells: Symbols, known: frozenset[str], marks: Marks | None) -> BadBoard:
    """Return the error that names the first symbol that is not known."""
    index = next(index for index, cell in enumerate(cells) if cell not in known)
    what = f"{_quote_symbol(cells[index])} at index {index} (square {index + 1})"
    if marks:
        return BadBoard(f"{what} is not one of the marks {join_words(map(_quote_symbol, marks))}.")
    return BadBoard(f"{what} is not X, O or empty. {_NAME_MARKS}, if yours are others.")


def _mixed_symbols_error(cells: Symbols) -> BadBoard:
    """Return the error for a board of the right shape whose symbols do not belong together."""
    symbols = set(cells)
    others = sorted(symbols - {"x", "o"})
    numbers = _NUMBERS.intersection(others)
    if numbers and symbols.isdisjoint({"x", "o"}) and len(symbols) <= len(Marks._fields):
        return NeedsOption(
            f"The marks are numbers, and programs disagree on which one is X. {_NAME_MARKS}: ",
            *alternatives(Parameter("marks", marks) for marks in USUAL_NUMBERINGS),
            ".",
        )
    found = join_words(map(_quote_symbol, others))
    if numbers - {"0"}:
        return BadBoard(
            f"Besides X and O there is {found}, but numbered cells must "
            f"each show their own place, all from 0 or all from 1. {_NAME_MARKS}, if they are not."
        )
    return BadBoard(
        f"{found} could each be an empty cell, but a board has one symbol "
        f"for that. {_NAME_MARKS}, or use one."
    )


def _wrong_shape_error(widths: list[int], game: Game) -> BadBoard:
    """Return the error for a board whose rows have these widths."""
    if set(widths) == {game.cells}:
        return BadBoard(f"{len(widths)} boards came, but one board is taken. {MANY_BOARDS}")
    rows = len(widths)
    needed = f"but {game.name} needs {game.rows} rows of {game.cols}."
    if len(set(widths)) > 1:
        return BadBoard(f"The board has {rows} rows of {join_words(widths)} cells, {needed}")
    message = f"The board has {rows} rows of {widths[0]} cells, {needed}"
    return _size_error(message, [(rows, widths[0])], game)


def _wrong_count_error(board: str | Sequence[object], count: int, game: Game) -> BadBoard:
    """Return the error for a flat board that has the wrong number of cells."""
    fault = f"{pluralize(count, 'cell')} came and {game.cells} are needed."
    is_short = count < game.cells
    if is_short and isinstance(board, str) and board.strip().isdigit():
        return ShortNumber(
            f"{fault} A spreadsheet may have dropped leading zeros: keep boards as text."
        )
    advice = "Empty cells must be sent too." if is_short else "Send only the cells."
    heights = range(MIN_SIDE, _MOST_ROWS + 1)
    shapes = [(rows, count // rows) for rows in heights if count % rows == 0]
    return _size_error(f"{fault} {advice}", shapes, game)


def _size_error(message: str, shapes: list[tuple[int, int]], game: Game) -> BadBoard:
    """Return an error with this message, and with advice if there are games of these shapes."""
    games = [game.with_size(rows, cols) for rows, cols in shapes]
    if choices := [Parameter("game", other.name) for other in games if other]:
        return NeedsOption(message, " For a board of that size, pass ", *alternatives(choices), ".")
    return BadBoard(message)


def _quote_symbol(cell: str) -> str:
    """Return a symbol as a message shows it."""
    if not cell:
        return "a blank"
    return quote(cell.upper() if len(cell) == 1 else cell)
