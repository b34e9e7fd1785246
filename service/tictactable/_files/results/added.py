"""The columns that `analyze` adds and `export` writes, worked out for many positions at once."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np

from tictactable._answers.levels import choose, follows_table
from tictactable._answers.question import Options
from tictactable._answers.shown import Shown, columns_in, shown_move
from tictactable._games import Game, Position
from tictactable._table import vector
from tictactable._table.entry import NO_MOVE, WON
from tictactable._table.listing import NO_CELL
from tictactable._table.lookup import table_for
from tictactable._table.positions import Positions, positions_of
from tictactable._table.vector import Bools

_COLUMNS = (
    "position",
    "canonical",
    "turn",
    "order",
    "status",
    "winner",
    "outcome",
    "plies",
    "move",
    "best_moves",
    "safe_moves",
)
_OUTCOMES = np.array(["loss", "draw", "win"], object)  # by the score's sign, plus 1


def column_names(game: Game) -> tuple[str, ...]:
    return columns_in(game, _COLUMNS)


def added_columns(positions: Sequence[Position], options: Options, base: int) -> list[list[Any]]:
    """A list for each of `column_names`. Moves count from `base`, and the order from 0."""
    game, table = options.game, table_for(options.game)
    found = _as_arrays(game, positions)
    entries = vector.entries(table, found.slots)
    scores, codes = vector.scores_of(entries), vector.moves_of(entries)
    is_legal, replies = found.after(np.arange(game.actions)[None])
    move_scores = vector.back_up(vector.scores_of(vector.entries(table, replies)))
    is_best = is_legal & (move_scores == scores[:, None])
    is_safe = is_legal & (np.sign(move_scores) == np.sign(scores)[:, None])

    shown = [shown_move(game, action, base) for action in range(game.actions)]
    moves = found.coded_moves(codes).tolist()
    if not follows_table(options.level, is_seeded=options.seed is not None):
        moves = [choose(position, options.level, options.seed) for position in positions]
    boards = [position.board for position in positions]
    columns: dict[str, list[Any]] = {
        "position": boards,
        "canonical": _canonical(game, boards),
        "turn": [position.turn for position in positions],
        "order": [position.order for position in positions],
        "status": ["playing"] * len(positions),
        "winner": [None] * len(positions),
        "outcome": _OUTCOMES[np.sign(scores) + 1].tolist(),
        "plies": np.where(scores == 0, found.draw_plies(), WON - np.abs(scores)).tolist(),
        "move": list(map(dict(enumerate(shown)).get, moves)),
        "best_moves": _chosen(shown, is_best),
        "safe_moves": _chosen(shown, is_safe),
    }
    for row in np.flatnonzero(codes == NO_MOVE).tolist():
        columns["status"][row], columns["winner"][row], _ = game.ending(positions[row])
        columns["turn"][row] = columns["outcome"][row] = columns["move"][row] = None
    return [columns[name] for name in column_names(game)]


def _as_arrays(game: Game, positions: Sequence[Position]) -> Positions:
    mover = np.array([position.mover for position in positions], np.int32)
    last = np.array([position.last for position in positions], np.int32)
    order = np.full((len(positions), game.cells if game.keeps_order else 0), NO_CELL)
    if game.keeps_order:
        for row, position in enumerate(positions):
            order[row, : len(position.order)] = position.order
    return positions_of(game, mover, last, order)


def _canonical(game: Game, boards: list[str]) -> list[str]:
    """`Grid.canonical`, for many boards."""
    text = f"S{game.cells}"
    cells = np.array(boards, text).view("S1").reshape(len(boards), game.cells)
    views = np.hstack([cells.take(each, axis=1).view(text) for each in game.grid.symmetries])
    firsts = views[np.arange(len(boards)), views.argmin(axis=1)]
    return list(map(bytes.decode, firsts.tolist()))


def _chosen(moves: list[Shown], masks: Bools) -> list[tuple[Shown, ...]]:
    """The moves that each row's mask holds. Many rows have the same."""
    rows = masks.astype(np.uint8, order="C").view(f"V{len(moves)}").ravel().tolist()
    tuples = {row: tuple(compress(moves, row)) for row in set(rows)}
    return list(map(tuples.__getitem__, rows))
