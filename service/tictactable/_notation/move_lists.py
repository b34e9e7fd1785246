"""Rewrites the text of a list of moves, so that it holds only moves and their separators.

Every function here takes text from `normalize_text`.
"""

import re
from itertools import islice
from typing import Literal, get_args

from tictactable._games import Game

# How a list writes the moves 4, 0, 8: as `4 0 8`, as `1,1 0,0 2,2`, or as `408`.
Notation = Literal["cells", "pairs", "digits"]
NOTATIONS: tuple[Notation, ...] = get_args(Notation)

_LARGEST_DIGIT = 9
_FEWEST_TO_REPEAT = 6  # in no game can a cell be played twice within this many moves

_LABEL = re.compile(
    r"^(?:game|match|episode) ?#?\d{1,9} ?:"
    r"|\b(?:move|turn|ply|step) ?#?\d{1,4} ?[:.)]|\bplayer (?=[xo]\b)"
)
_VERB = re.compile(
    r"\b([xo]) +(?:plays|played|moves|moved|takes|took|marks|places)(?: (?:at|to|on|in))?\b"
)
_MOVE_NUMBER = re.compile(r"(?<![\w.])(\d{1,4})\.(?!\d)")
_PAIR = re.compile(r"(?<![\d.,(\[-])(\d), ?(\d)(?![\d.)\]-]|,\d)")
_ANY_TWO_DIGITS = re.compile(r"(?<!\d)(\d)[, ] ?(\d)(?!\d)")


def without_words(text: str) -> str:
    """Remove the words around moves, so that `move 3: x plays 5` gives `x 5`."""
    return _VERB.sub(r"\1", _LABEL.sub("", text)).strip()


def without_move_numbers(text: str) -> str:
    """Remove move numbers, so that `1. b2 a1 2. c3` gives `b2 a1 c3`.

    They must count up from 1, and a move must follow each. NumPy's `1. 2. 3.` is left as it is.
    """
    before, *parts = _MOVE_NUMBER.split(text)
    numbers, moves = parts[::2], [part.strip(" \t\n,;") for part in parts[1::2]]
    counts_up = list(map(int, numbers)) == list(range(1, len(numbers) + 1))
    return " ".join(moves) if numbers and counts_up and all(moves) and not before else text


def likely_notation(text: str, game: Game) -> Notation:
    """Return `pairs` or `digits` if the text has that form and cannot be legal as cells."""
    is_number = text.isascii() and text.isdecimal()
    if is_number and len(text.lstrip("0")) > 1 and allows_digits(game):
        return "digits"
    pairs = islice(_PAIR.finditer(text), _FEWEST_TO_REPEAT // 2)
    first = [int(number) for pair in pairs for number in pair.groups()]
    if len(first) > 2 and len(set(first)) < len(first):
        are_on_board = max(first) <= max(game.rows, game.cols)
        if are_on_board and not re.search(r"\d", _PAIR.sub("", text)):
            return "pairs"
    return "cells"


def allows_digits(game: Game) -> bool:
    """Return whether each move of the game can be written as one digit."""
    return game.cells <= _LARGEST_DIGIT and not game.has_slides


def as_separate_moves(text: str, notation: Notation) -> str:
    """Return the text with a space after each digit, or with brackets around each pair."""
    if notation == "digits":
        return re.sub(r"(?<=\d)(?=\d)", " ", text)
    return _ANY_TWO_DIGITS.sub(r"(\1,\2)", text) if notation == "pairs" else text
