"""How rows of results show a move, and which columns they have."""

from collections.abc import Iterable

from tictactable._games import Game

Shown = int | str


def shown_move(game: Game, action: int, base: int) -> Shown:
    """Counted from 0, a move is its action. From 1, it is a square, or a slide such as `4-5`."""
    is_spelled = base and game.slid_from(action) is not None
    return game.spelled(action, base) if is_spelled else action + base


def shown_moves(game: Game, actions: Iterable[int], base: int) -> tuple[Shown, ...]:
    return tuple([shown_move(game, action, base) for action in actions])


def columns_in(game: Game, names: Iterable[str]) -> tuple[str, ...]:
    """Only a game that keeps an order has a column for it."""
    return tuple(name for name in names if name != "order" or game.keeps_order)
