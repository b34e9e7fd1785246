"""Turns a parsed move into an action on a board, or explains why it is illegal.

Throughout, `base` says whether the move's numbers count from 0 or from 1.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache

from tictactable._errors import Aside, BadMove, BadOrder, BadParameter, Parameter, TooLarge, quote
from tictactable._games import Game, Player, Position, StatedMove, play_while_legal
from tictactable._memo import is_short_text, memoize
from tictactable._notation.moves import REMEMBERED_MOVES, Cell, ParsedMove, read_moves
from tictactable._notation.symbols import read_symbol

GIVE_ORDER = (
    "List the marked cells, oldest first and from 0, such as 4 0 8, in a column headed order or "
    "named with --order-column."
)


class IllegalTry(BadMove):
    """The right player chose a taken or missing cell, or an illegal slide, and could try again."""

    action: int | None = None  # None if it names a missing cell


def legal_action(position: Position, move: ParsedMove, base: int) -> int:
    """Return the action for a move in this position, or raise `BadMove` if it is illegal."""
    game, board = position.game, position.board
    try:
        stated = state_move(game, move, base)
    except IllegalTry:
        check_turn(position, move.text, move.player)  # which is the more important fault
        raise
    index = game.target(stated.action)
    check_turn(position, move.text, move.player, index)
    if game.allows(position, stated):
        return stated.action
    fault, advice = _explain_illegal_move(position, _resolve_slide(game, move, base), stated, base)
    error = IllegalTry(
        *fault, Aside(f" on {board}"), ".", advice, problem="not_allowed", index=index
    )
    error.action = stated.action
    raise error


def transpose(move: ParsedMove, game: Game) -> ParsedMove:
    """Return the move with a pair read as a column and then a row, and a letter as a row."""
    if move.is_hyphenated and game.has_slides:  # its two numbers are cells
        return move
    cell, *source = [each._replace(numbers=each.numbers[::-1]) for each in move.cells()]
    return move._replace(cell=cell, source=source[0] if source else None)


def play_all(position: Position, moves: list[ParsedMove], base: int) -> Position:
    """Return the position after the moves, or raise `BadMove` for the first illegal one."""
    game = position.game
    position, count = play_while_legal(position, map(_move_stater(game, base), moves))
    if count < len(moves):
        try:
            legal_action(position, moves[count], base)  # which says what is wrong with it
        except BadMove as error:
            raise BadMove(f"Move {count + 1}: ", error) from None
        raise AssertionError(f"{game.name} refused the legal move {moves[count].text}.")
    return position


def state_move(game: Game, move: ParsedMove, base: int) -> StatedMove:
    """Return what the move states on this game's board, or raise an error if it is off it."""
    move = _resolve_slide(game, move, base)
    index = _checked_index(game, move, move.cell, base)
    source = None if move.source is None else _checked_index(game, move, move.source, base)
    action = game.slide_action(source, index) if source is not None and game.has_slides else index
    return StatedMove(action, move.player, source)


@cache  # for each game and base
def _move_stater(game: Game, base: int) -> Callable[[ParsedMove], StatedMove]:
    """Return a memoised `state_move`, which gives an illegal action for a move off the board."""

    @memoize(REMEMBERED_MOVES, lambda move: is_short_text(move.text))
    def state(move: ParsedMove) -> StatedMove:
        try:
            return state_move(game, move, base)
        except IllegalTry:
            return StatedMove(action=-1)

    return state


def check_turn(
    position: Position, text: str, player: Player | None, index: int | None = None
) -> None:
    """Raise `BadMove` if the game is over, or if a move is said to be by the side that waits."""
    if position.game.ending(position).status != "playing":
        more = Aside(f" at {position.board}, so {quote(text)} cannot be played")
        raise BadMove("The game is over", more, ".", problem="game_over", index=index)
    if player and player != position.turn:
        whose = _that_move(text), f" is {player}'s, but ", Aside(f"on {position.board} ")
        fault = f"{position.turn} is to move. The players take turns."
        raise BadMove(*whose, fault, problem="out_of_turn", index=index)


def _that_move(text: str) -> Aside:
    """Return a move's text for a programmer. A player's own text is never repeated to them.

    A chat bot would post it, with any mention or link that it holds.
    """
    return Aside(quote(text), "That move")


def _resolve_slide(game: Game, move: ParsedMove, base: int) -> ParsedMove:
    """Return the move with its source filled in, if it is a slide written as `3-4` or an action."""
    numbers = move.cell.numbers
    if not game.has_slides or move.source:
        return move
    if move.is_hyphenated:
        return move._replace(source=Cell(numbers[:1]), cell=Cell(numbers[1:]))
    is_from_zero = base == 0 and move.cell.base is None
    if is_from_zero and len(numbers) == 1 and numbers[0] in range(game.actions):
        source, target = game.slide_source(int(numbers[0])), game.target(int(numbers[0]))
        if source is not None and source != target:
            return move._replace(source=Cell((source,)), cell=Cell((target,)))
    return move


def _checked_index(game: Game, move: ParsedMove, cell: Cell, base: int) -> int:
    """Return the index of one of the move's cells, or raise an error if it is off the board."""
    index = _cell_index(game, cell, base)
    if index is None:
        fault = " is not a cell. " if move.source is None else " goes off the board. "
        advice = _describe_range(game, cell, base)
        raise IllegalTry(Aside(quote(move.text), "That"), fault, advice, problem="off_board")
    return index


def _explain_illegal_move(
    position: Position, move: ParsedMove, stated: StatedMove, base: int
) -> tuple[list[str | Aside], str | Aside]:
    """Return the parts of a sentence that says why a move on the board is illegal, and advice."""
    game, turn, source = position.game, position.turn, stated.source
    index = game.target(stated.action)
    if position.board[index] != ".":
        name = _name_cell(game, index, move.cell, base)
        return [f"{name} is taken"], Aside(" Play an empty cell.")
    example = game.moves(position)[0]
    as_in = f"as in {game.format_move(example, base)}."
    if source is None and game.slide_source(example) is None:
        return [_that_move(move.text), " is against the rules"], f" {game.rule}"
    if source is None or move.source is None:
        return [f"{turn} must move a mark"], f" Write from where and to where, {as_in}"
    if game.slide_source(example) is None:
        return [f"{turn} does not choose a mark to move"], f" Name an empty cell, {as_in}"
    if position.board[source] != turn:
        name = _name_cell(game, source, move.source, base)
        return [f"{name} holds no {turn}"], f" Move your own mark, {as_in}"
    return [_that_move(move.text), " is out of that mark's reach"], f" {game.rule}"


def possible_bases(game: Game, move: ParsedMove) -> list[int]:
    """Return which of 0 and 1 the move's numbers could count from and stay on the board."""
    bases = []
    for base in (0, 1):
        cells = _resolve_slide(game, move, base).cells()
        if all(_cell_index(game, cell, base) is not None for cell in cells):
            bases.append(base)
    return bases


def read_order(value: object, game: Game) -> tuple[int, ...]:
    """Parse the `order` parameter, which lists cells counted from 0."""
    with suppress(BadMove, BadParameter):
        moves = read_moves(value, game)
        indexes = {move: _checked_index(game, move, move.cell, 0) for move in set(moves)}
        if not any(move.source for move in indexes):
            return tuple(map(indexes.__getitem__, moves))
    raise BadOrder(
        Parameter("order"),
        f" must list cells from 0 to {game.cells - 1}, such as 4,0,8, not {quote(value)}.",
    )


def read_order_cell(cell: str, game: Game) -> tuple[int, ...] | None:
    """Return the order that a cell of a file lists, or None if it lists no marks."""
    try:
        return (read_order(cell, game) or None) if read_symbol(cell) else None
    except (BadOrder, TooLarge) as error:
        raise BadOrder(str(error)) from None  # whose message no longer names an option


def order_cell_error(error: BadOrder, board: str, has_order: bool) -> BadOrder:
    """Return an error about a board's order, reworded for a file, where the order is a column."""
    missing = f"{board} does not show which marks are oldest. {GIVE_ORDER}"
    return BadOrder(str(error) if has_order else missing)


def _cell_index(game: Game, cell: Cell, base: int) -> int | None:
    """Return the cell's index, or None if it is off the board."""
    start = base if cell.base is None else cell.base
    places = [number - start for number in cell.numbers]
    if len(places) == 1:
        return int(places[0]) if places[0] in range(game.cells) else None
    row, col = places
    is_on_board = row in range(game.rows) and col in range(game.cols)
    return int(row * game.cols + col) if is_on_board else None


def _describe_range(game: Game, cell: Cell, base: int) -> str:
    """Return a sentence that gives the valid cells, in the notation that this cell uses."""
    start = base if cell.base is None else cell.base
    if len(cell.numbers) == 1:
        return (
            f"Give its {'square' if start else 'index'}, from {start} to {game.cells - 1 + start}."
        )
    if cell.base is not None:
        return f"Give one from a1 to {chr(ord('a') + game.cols - 1)}{game.rows}."
    return f"Give one from ({start},{start}) to ({game.rows - 1 + start},{game.cols - 1 + start})."


def _name_cell(game: Game, index: int, written: Cell, base: int) -> str:
    """Return a cell's name in the notation that it was written in, such as `Square 5`."""
    start = base if written.base is None else written.base
    row, col = divmod(index, game.cols)
    if len(written.numbers) == 1:
        return f"Square {index + 1}" if start else f"Index {index}"
    if written.base is not None:
        return f"Cell {chr(ord('a') + col)}{row + 1}"
    return f"Row {row + start}, column {col + start}"
