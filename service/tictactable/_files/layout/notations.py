"""Finds the notations in which a column could list the moves of its games."""

import re

from tictactable._games import Game
from tictactable._notation.move_lists import Notation, allows_digits

_DIGITS = re.compile(r"\d{3,}(\.0)?")  # pandas writes floats in a column that has a blank
_BRACKETED_PAIR = re.compile(r"\(|\[\s*\[")  # which is a pair in every notation


def notations_of(games: list[str], game: Game) -> list[Notation]:
    """Return the notations in which most of these texts could list a game's moves."""
    numbers = [each for each in games if _DIGITS.fullmatch(each.strip())]
    if allows_digits(game) and len(numbers) > len(games) / 2:
        return ["digits"]
    pair = re.compile(rf"(?<!\d)[0-{game.rows}][, ] ?[0-{game.cols}](?!\d)")
    paired = [each for each in games if not re.search(r"\d", pair.sub("", each))]
    paired = [each for each in paired if pair.search(each) and not _BRACKETED_PAIR.search(each)]
    return ["cells", "pairs"] if len(paired) > len(games) / 2 else ["cells"]
