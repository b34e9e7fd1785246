"""Written moves, checked and played. `base` says whether their numbers count from 0 or from 1."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tictactable._errors import BadMove, BadParameter, Setting, quote
from tictactable._games import Game, Position
from tictactable._reading.moves import Cell, Written, read_moves


class IllegalTry(BadMove):
    """The right player chose a taken or missing cell, or an illegal slide, and could try again."""

    def __init__(self, *parts: object, action: int | None = None) -> None:
        super().__init__(*parts)
        self.action = action  # None if it names a missing cell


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
    move = _as_meant(game, move, base)
    index = _on_board(game, move, move.cell, base)
    source = None if move.source is None else _on_board(game, move, move.source, base)
    action = game.slide(source, index) if source is not None and game.has_slides else index
    if board[index] != ".":
        fault = f"{_named(index, base)} is taken on {board}. Play an empty cell."
    elif action not in game.moves(position) or source not in (None, game.source(position, action)):
        fault = _why_not(position, move, source, base)
    else:
        return action
    raise IllegalTry(fault, action=action)


def _as_meant(game: Game, move: Written, base: int) -> Written:
    """Where marks slide, `3-4` is a slide, and so is a number that is a slide's action."""
    numbers = move.cell.numbers
    if not game.has_slides or move.source:
        return move
    if move.is_hyphenated:
        return move._replace(source=Cell(numbers[:1]), cell=Cell(numbers[1:]))
    is_from_zero = base == 0 and move.cell.base is None
    if is_from_zero and len(numbers) == 1 and numbers[0] in range(game.actions):
        source, target = game.slid_from(int(numbers[0])), game.target(int(numbers[0]))
        if source is not None and source != target:
            return move._replace(source=Cell((source,)), cell=Cell((target,)))
    return move


def _on_board(game: Game, move: Written, cell: Cell, base: int) -> int:
    index = _index(game, cell, base)
    if index is None:
        fault = "is not a cell" if move.source is None else "goes off the board"
        raise IllegalTry(f"{quote(move.text)} {fault}. {_span(game, cell, base)}")
    return index


def _why_not(position: Position, move: Written, source: int | None, base: int) -> str:
    """What is wrong with a move to an empty cell."""
    game, board, turn = position.game, position.board, position.turn
    example = game.moves(position)[0]
    advice = f"as in {game.spelled(example, base)}"
    if source is None:
        return f"On {board} {turn} must move a mark. Write from where and to where, {advice}."
    if game.slid_from(example) is None:
        return f"On {board} {turn} does not choose a mark to move. Name an empty cell, {advice}."
    if board[source] != turn:
        return f"{_named(source, base)} holds no {turn} on {board}. Move your own mark, {advice}."
    return f"{quote(move.text)} is out of that mark's reach. {game.rule}"


def fitting_bases(game: Game, move: Written) -> list[int]:
    """Which of 0 and 1 the move's numbers could count from, and be on the board."""

    def fits(base: int) -> bool:
        meant = _as_meant(game, move, base)
        cells = filter(None, (meant.cell, meant.source))
        return all(_index(game, cell, base) is not None for cell in cells)

    return [base for base in (0, 1) if fits(base)]


def read_order(value: object, game: Game) -> tuple[int, ...]:
    """A list of cells, counted from 0."""
    with suppress(BadMove, BadParameter):
        moves = read_moves(value)
        if not any(move.source for move in moves):
            return tuple(_on_board(game, move, move.cell, 0) for move in moves)
    raise BadParameter(
        Setting("order"),
        f" must list cells from 0 to {game.cells - 1}, such as 4,0,8, not {quote(value)}.",
    )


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
