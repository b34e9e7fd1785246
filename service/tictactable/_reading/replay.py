"""Written moves, checked and played. `base` says whether their numbers count from 0 or from 1."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tictactable._errors import BadMove, Setting, quote
from tictactable._games import Game, Position
from tictactable._reading.moves import Cell, Written


class IllegalTry(BadMove):
    """The right player chose a cell that is taken or missing, and could try again."""

    def __init__(self, *parts: object, action: int | None = None) -> None:
        super().__init__(*parts)
        self.action = action  # None if the cell is missing


class Replay(NamedTuple):
    positions: list[Position]  # before each move, and then after the last
    actions: list[int]


def replay(start: Position, moves: Sequence[Written], base: int) -> Replay:
    try:
        return _replayed(start, moves, base)
    except BadMove as error:
        raise BadMove(*error.parts, *_other_base(start, moves, base)) from None


def _replayed(position: Position, moves: Sequence[Written], base: int) -> Replay:
    played = Replay([position], [])
    for number, move in enumerate(moves, 1):
        try:
            action = action_of(position, move, base)
        except BadMove as error:
            raise BadMove(f"Move {number}: ", *error.parts) from None
        position = position.game.play(position, action)
        played.actions.append(action)
        played.positions.append(position)
    return played


def _other_base(start: Position, moves: Sequence[Written], base: int) -> list[str | Setting]:
    """Advice, if the moves fail only because they count from the other number."""
    with suppress(BadMove):
        _replayed(start, moves, 1 - base)
        counting = "from 0, as they do without " if base else "from 1, as they do with "
        return [f" Every move is legal if cells count {counting}", Setting("squares"), "."]
    return []


def action_of(position: Position, move: Written, base: int) -> int:
    """The action of a legal move."""
    game, board = position.game, position.board
    if game.ending(position).status != "playing":
        raise BadMove(f"The game is over at {board}, so {quote(move.text)} cannot be played.")
    if move.player and move.player != position.turn:
        raise BadMove(
            f"{quote(move.text)} is {move.player}'s, but on {board} {position.turn} is to move. "
            "The players take turns."
        )
    index = _index(game, move.cell, base)
    if index is None:
        raise IllegalTry(f"{quote(move.text)} is not a cell. {_span(game, move.cell, base)}")
    if board[index] != ".":
        raise IllegalTry(
            f"{_named(index, base)} is taken on {board}. Play an empty cell.", action=index
        )
    return index


def fitting_bases(game: Game, move: Written) -> list[int]:
    """Which of 0 and 1 the move's numbers could count from, and be on the board."""
    return [base for base in (0, 1) if _index(game, move.cell, base) is not None]


def _index(game: Game, cell: Cell, base: int) -> int | None:
    start = base if cell.base is None else cell.base
    places = [number - start for number in cell.numbers]
    if len(places) == 1:
        return int(places[0]) if places[0] in range(game.cells) else None
    row, col = places
    is_on_board = row in range(game.rows) and col in range(game.cols)
    return int(row * game.cols + col) if is_on_board else None


def _span(game: Game, cell: Cell, base: int) -> str:
    start = base if cell.base is None else cell.base
    if len(cell.numbers) == 1:
        return (
            f"Give its {'square' if start else 'index'}, from {start} to {game.cells - 1 + start}."
        )
    if cell.base is not None:
        return f"Give one from a1 to {chr(ord('a') + game.cols - 1)}{game.rows}."
    return f"Give one from ({start},{start}) to ({game.rows - 1 + start},{game.cols - 1 + start})."


def _named(index: int, base: int) -> str:
    return f"Square {index + 1}" if base else f"Index {index}"
