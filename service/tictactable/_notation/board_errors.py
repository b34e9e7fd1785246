"""Explains why some input is not a board, going by how its writer most likely meant it."""

import re
from collections.abc import Sequence

from tictactable._errors import BadBoard, Parameter, alternatives, join_words, pluralize, quote
from tictactable._games import MAX_CELLS, SHAPES, Game
from tictactable._notation.splitting import Split, Symbols, cells_of, has_game_shape
from tictactable._notation.symbols import EMPTIES, USUAL_NUMBERINGS, Marks

MANY_BOARDS = "For many, use POST /analyze, analyze_many or `tictactable analyze`."
KEPT_DIGITS = 15  # of a number in a spreadsheet
KEEP_AS_TEXT = (
    f"Spreadsheets and floats keep only about {KEPT_DIGITS} digits: "
    "write the boards again, and keep them as text."
)

_NUMBERS = frozenset(map(str, range(-2, MAX_CELLS + 1)))
_KNOWN = EMPTIES | _NUMBERS | {"x", "o"}
_WITH_EXPONENT = re.compile(r"\s*\d([.,]\d+)?[eE]\+\d\d\s*")  # as in 1.1022E+24
_NAME_MARKS = "Pass marks, the symbols for X, O and empty"


class NeedsOption(BadBoard):
    """The input may be a board under other parameters, which the message names."""


class OtherSize(NeedsOption):
    """The input is a board of another game, which the message names."""


class ShortNumber(NeedsOption):
    """The board is a number with too few digits, as when a spreadsheet drops leading zeros."""


def check_not_rounded(text: str) -> None:
    """Raise an error if the text is a number with an exponent, which has lost a board's digits."""
    if _WITH_EXPONENT.fullmatch(text):
        raise BadBoard(f"{quote(text)} is a rounded number, so cells may be lost. {KEEP_AS_TEXT}")


def other_size_error(splits: list[Split], game: Game) -> BadBoard:
    """Return the error for input that these splits make a board of another size than the game's."""
    split = max(splits, key=lambda split: (len(split) > 1, len(cells_of(split))))
    count = len(cells_of(split))
    if len(split) > 1:
        return OtherSize(_shape_fault(split, game), *size_advice((len(split), len(split[0])), game))
    return OtherSize(_count_fault(count, game), *size_advice((count,), game))


def size_advice(shape: tuple[int, ...], game: Game) -> list[str | Parameter]:
    """Return a sentence that names the games for a board of this shape, if there are any.

    The shape is a number of cells alone, or the numbers of rows and of columns.
    """
    sizes = [(rows, cols) for rows, cols in SHAPES if shape in ((rows, cols), (rows * cols,))]
    games = [Parameter("game", other.name) for size in sizes for other in game.with_size(*size)]
    return [" For a board of that size, pass ", *alternatives(games), "."] if games else []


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
        return BadBoard(_shape_fault(split, game))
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


def _shape_fault(split: Split, game: Game) -> str:
    """Return sentences on what is wrong with a board that has these rows."""
    widths = [len(row) for row in split]
    if set(widths) == {game.cells}:
        return f"{len(widths)} boards came, but one board is taken. {MANY_BOARDS}"
    cells = join_words(widths) if len(set(widths)) > 1 else widths[0]
    needed = f"{game.name} needs {game.rows} rows of {game.cols}"
    return f"The board has {len(widths)} rows of {cells} cells, but {needed}."


def _count_fault(count: int, game: Game) -> str:
    """Return a sentence that says how many cells a flat board has, and how many it needs."""
    return f"{pluralize(count, 'cell')} came and {game.cells} are needed."


def _wrong_count_error(board: str | Sequence[object], count: int, game: Game) -> BadBoard:
    """Return the error for a flat board that has the wrong number of cells."""
    fault = _count_fault(count, game)
    if is_short_number(board, game):
        return ShortNumber(
            f"{fault} A spreadsheet may have dropped leading zeros: keep boards as text."
        )
    advice = "Empty cells must be sent too." if count < game.cells else "Send only the cells."
    return BadBoard(f"{fault} {advice}")


def is_short_number(board: str | Sequence[object], game: Game) -> bool:
    """Return whether the board is one number that has fewer digits than the game has cells."""
    return isinstance(board, str) and board.strip().isdigit() and len(board.strip()) < game.cells


def _quote_symbol(cell: str) -> str:
    """Return a symbol as a message shows it."""
    if not cell:
        return "a blank"
    return quote(cell.upper() if len(cell) == 1 else cell)
