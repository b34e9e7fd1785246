"""Reads the moves in a row: a whole game's, or one move with its side and its flag."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from tictactable._errors import BadMove, BadParameter, Error, TooLarge, pluralize
from tictactable._files.batch.file_layout import Layout
from tictactable._files.rows.json_values import json_list
from tictactable._files.rows.sheet import cell_at, is_blank_row
from tictactable._games import Game
from tictactable._notation.actions import possible_bases
from tictactable._notation.move_lists import Notation
from tictactable._notation.moves import (
    MAX_MOVES,
    LoggedMove,
    ParsedMove,
    parse_logged_move,
    read_logged_moves,
    read_move,
    without_padding,
)
from tictactable._notation.one_move import read_one_move
from tictactable._notation.replies import find_move
from tictactable._notation.symbols import is_blank_move, read_symbol

TOO_MANY_MOVES = f"The game has over {MAX_MOVES:,} moves."

_TRUE = frozenset(["true", "t", "yes", "y", "1", "valid", "legal", "accepted", "ok", *"✓✔✅"])
_FALSE = frozenset(["false", "f", "no", "n", "0", *"✗✘❌"])
FLAG_WORDS = _TRUE | _FALSE
_LAST_SQUARE = 9  # where marks slide; a higher number is an action, which holds its source
_LONGEST_ANSWER = 200  # characters that are kept of an answer that is not a move


def moves_in_row(row: list[str], layout: Layout) -> Sequence[LoggedMove]:
    """Return the moves of a row that holds a whole game."""
    place, width = layout.moves[0] if layout.nested is None else layout.nested, layout.width
    if layout.shape == "run":
        cells = row[place:] if layout.is_open_ended else [cell_at(row, at) for at in layout.moves]
        moves = without_padding(cells)
        if len(moves) > MAX_MOVES:
            raise TooLarge(TOO_MANY_MOVES)
        if layout.moves_as == "cells":
            return moves
        return read_logged_moves(" ".join(cells[: len(moves)]), layout.game, layout.moves_as)
    if len(row) <= place or (len(row) > width and not is_blank_row(row[width:])):
        raise BadParameter(f"The row has {pluralize(len(row), 'cell')}, where others have {width}.")
    return moves_in_cell(row[place].strip(), layout.game, layout.moves_as)


def moves_in_cell(cell: str, game: Game, notation: Notation | None) -> Sequence[LoggedMove]:
    """Return the moves in a cell that holds a game."""
    items = json_list(cell) if cell.startswith("[") and notation != "pairs" else None
    return read_logged_moves(cell if items is None else items, game, notation)


def count_moves_in(cell: str, game: Game, notation: Notation | None = "cells") -> int:
    """Return how many moves on the board a cell holds, up to the first that cannot be read."""
    count = 0
    with suppress(Error):
        for move in moves_in_cell(cell, game, notation):
            count += bool(possible_bases(game, parse_logged_move(move)))
    return count


def read_row_move(
    source: str, place: list[str], pattern: re.Pattern[str] | None
) -> ParsedMove | str:
    """Parse a row's move from its source, which may be blank, and its cell or its row and column.

    If that is no move, return its text.
    """
    try:
        move = find_move(place[0], pattern) if len(place) == 1 else read_move(place)
        is_whole = move.source or move.is_hyphenated or move.cell.numbers[0] > _LAST_SQUARE
        if is_whole or is_blank_move(source):
            return move
        return read_move({"source": source, "index": move.text})
    except BadMove:
        text = "" if is_blank_row(place) else ",".join(place)
        return text if len(text) <= _LONGEST_ANSWER else text[: _LONGEST_ANSWER - 1] + "…"


def is_one_move(cell: str, game: Game, read: Callable[[str], ParsedMove] = read_one_move) -> bool:
    """Return whether `read` finds a move in a cell, and that move is on the board."""
    with suppress(BadMove):
        return bool(possible_bases(game, read(cell)))
    return False


def read_flag(cell: str) -> bool | None:
    """Return what a cell such as `yes` or `0` says, or None if it is no flag."""
    symbol = read_symbol(cell)
    return symbol in _TRUE if symbol in FLAG_WORDS else None


def is_rejected(cell: str, flags_rejected: bool) -> bool:
    """Return whether a cell of the valid column marks a rejected try. A blank cell does not."""
    symbol = read_symbol(cell)
    return bool(symbol) and symbol not in (_FALSE if flags_rejected else _TRUE)
