"""Explains a move, in one word and in one sentence. Sentences count squares from 1."""

from typing import Literal

from tictactable._games import OTHER, Game, Position, describe_squares

Reason = Literal[
    "win", "block", "fork", "block_fork", "center", "opposite_corner", "corner", "edge", "other"
]


def explain(position: Position, action: int, loses: bool) -> tuple[Reason, str]:
    """Return the most important reason for a legal move, and a sentence that explains it."""
    game, opponent = position.game, OTHER[position.turn]
    index, after = game.target(action), game.play(position, action)
    own_lines = game.grid.completed_lines(after.last)
    if game.line_wins:
        if own_lines:
            return "win", f"Completes the {game.grid.line_names[own_lines[0]]}."
        if line := game.threats(position.after_pass()).get(index):
            return "block", f"Blocks {opponent}'s {game.grid.line_names[line]}."
        threats = game.threats(after.after_pass())
        if len(threats) > 1:
            return "fork", f"Forks, threatening to win at {describe_squares(threats, 'or')}."
        if not loses and (forks := game.forks(position.after_pass())):
            squares = describe_squares(forks, "or")
            return "block_fork", f"Guards against {opponent}'s fork at {squares}."
    reason, place = _describe_place(position, index)
    if own_lines:
        return reason, f"Takes {place}, which makes a line and loses."
    return reason, f"Takes {place}."


def kind_of_cell(game: Game, index: int) -> Reason:
    """Return where a cell lies: `center`, `corner`, `edge` or `other`."""
    row, col = divmod(index, game.cols)
    if _is_middle(row, game.rows) and _is_middle(col, game.cols):
        return "center"
    is_top_or_bottom, is_left_or_right = row in (0, game.rows - 1), col in (0, game.cols - 1)
    if is_top_or_bottom and is_left_or_right:
        return "corner"
    return "edge" if is_top_or_bottom or is_left_or_right else "other"


def _describe_place(position: Position, index: int) -> tuple[Reason, str]:
    """Return the kind of cell, such as `corner`, and a phrase that names the cell."""
    game, square = position.game, f"square {index + 1}"
    kind = kind_of_cell(game, index)
    if kind == "center":
        return kind, f"{'the centre' if game.cells % 2 else 'a middle cell'}, {square}"
    if kind == "corner":
        if position.board[game.cells - 1 - index] == OTHER[position.turn]:
            return "opposite_corner", f"the opposite corner, {square}"
        return kind, f"a corner, {square}"
    return kind, f"an edge, {square}" if kind == "edge" else square


def _is_middle(place: int, count: int) -> bool:
    """Return whether a row or column is in the middle. An even number of them has two middles."""
    return place in ((count - 1) // 2, count // 2)
