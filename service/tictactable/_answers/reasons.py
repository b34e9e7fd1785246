"""What a move does, as one word and one sentence. Sentences count squares from 1."""

from functools import cache
from typing import Literal

from tictactable._errors import listed
from tictactable._games import OTHER, Game, Position, indexes

Reason = Literal[
    "win", "block", "fork", "block_fork", "center", "opposite_corner", "corner", "edge", "other"
]


def explain(position: Position, index: int, loses: bool) -> tuple[Reason, str]:
    """The first reason that is true of a legal move."""
    game, _, turn, mover, last = position
    rival, empty = OTHER[turn], position.empty
    own_line = line_through(game, mover, index)
    if game.misere:
        reason, place = _place(game, last, index)
        return reason, f"Takes {place}{', which makes a line and loses' if own_line else ''}."
    if own_line:
        return "win", f"Completes the {own_line}."
    if line := line_through(game, last, index):
        return "block", f"Blocks {rival}'s {line}."
    threats = game.threats(mover | 1 << index, empty)
    if threats.bit_count() > 1:
        return "fork", f"Forks, threatening to win at {squares(threats, 'or')}."
    if not loses and (forks := _forks(game, last, mover)):
        return "block_fork", f"Guards against {rival}'s fork at {squares(forks, 'or')}."
    reason, place = _place(game, last, index)
    return reason, f"Takes {place}."


def line_through(game: Game, marks: int, index: int) -> str | None:
    """The name of a line that these marks would complete with one more at the index."""
    marks |= 1 << index
    for line in game.lines_through[index]:
        if line & marks == line:
            return line_name(game, line)
    return None


@cache  # bounded by the lines of the 54 games
def line_name(game: Game, line: int) -> str:
    first, second, *_ = indexes(line)
    row, col = divmod(first, game.cols)
    if second - first == 1 and game.k == game.cols:
        return f"{_nth(row, game.rows, 'top', 'bottom')} row"
    if second - first == game.cols and game.k == game.rows:
        return f"{_nth(col, game.cols, 'left', 'right')} column"
    if game.k == game.rows == game.cols:
        return f"diagonal from the top {'right' if col else 'left'}"
    return f"line on {squares(line, 'and')}"


def _nth(place: int, count: int, first: str, final: str) -> str:
    if 2 * place == count - 1:
        return "middle"
    return final if place == count - 1 else (first, "second", "third", "fourth", "fifth")[place]


def squares(cells: int, word: str) -> str:
    """`square 3`, `square 3 or 7`, `squares 1, 2 and 3`."""
    noun = "squares" if word == "and" and cells.bit_count() > 1 else "square"
    return f"{noun} {listed([index + 1 for index in indexes(cells)], word)}"


def _forks(game: Game, marks: int, blockers: int) -> int:
    """The cells where one more mark makes two threats, for a side that has none yet."""
    pairs = {
        missing
        for line in game.lines
        if not line & blockers and (missing := line & ~marks).bit_count() == 2
    }
    once = twice = 0
    for pair in pairs:
        twice |= once & pair
        once |= pair
    return twice


def _place(game: Game, last: int, index: int) -> tuple[Reason, str]:
    row, col = divmod(index, game.cols)
    square = f"square {index + 1}"
    if abs(2 * row + 1 - game.rows) <= 1 and abs(2 * col + 1 - game.cols) <= 1:
        return "center", f"{'the centre' if game.cells % 2 else 'a middle cell'}, {square}"
    borders = (row in (0, game.rows - 1)) + (col in (0, game.cols - 1))
    if borders == 2 and last >> game.cells - 1 - index & 1:
        return "opposite_corner", f"the opposite corner, {square}"
    if borders == 2:
        return "corner", f"a corner, {square}"
    return ("edge", f"an edge, {square}") if borders else ("other", square)
