"""Parses many positions, and works out their result columns, a whole column at a time."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Any, NamedTuple

import numpy as np

from tictactable._answers.question import Options
from tictactable._arrays.batch_lookup import BatchQuestion, look_up
from tictactable._arrays.board_arrays import Array, letters_of, plain_letters, texts_of
from tictactable._arrays.positions import NO_CELL
from tictactable._arrays.results import answer_columns, graded_actions
from tictactable._errors import BadBoard, BadParameter, Error
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.row_positions import parse_position
from tictactable._games import Game, Player, Position, indexes
from tictactable._notation.symbols import Marks
from tictactable._table.cell_sets import Bools

_POSITION_COLUMNS = (
    *("position", "canonical", "turn", "order", "status", "winner", "outcome", "plies"),
    *("move", "best_moves", "safe_moves"),
)
_DETAILS = ("reason", "chance", "depth")


class Positions(NamedTuple):
    """Boards in plain form, who moves on each, and the order of its marks, if those are known."""

    boards: list[str]
    turns: list[Player | None]
    orders: list[tuple[int, ...] | None]


def as_columns(positions: Sequence[Position]) -> Positions:
    """Return the boards, the turns and the orders of some positions."""
    boards = [each.board for each in positions]
    return Positions(boards, [each.turn for each in positions], [each.order for each in positions])


def parse_positions(
    columns: Sequence[Sequence[str]], layout: Layout
) -> tuple[Positions, dict[int, Error]]:
    """Parse the columns of `position_places`. Return the positions, and the bad rows' errors.

    The empty board stands in for a board that cannot be read.
    """
    game, count = layout.game, len(columns[0])
    letters, is_plain = plain_letters(columns[0], game, layout.marks)
    is_plain &= len(layout.board) == 1
    letters = np.where(is_plain[:, None], letters, np.uint8(ord(".")))
    found = Positions(texts_of(letters), [layout.turn] * count, [None] * count)
    errors: dict[int, Error] = {}
    has_more_to_read = ~is_plain | (len(columns) > 1)
    for row in np.flatnonzero(has_more_to_read).tolist():
        cells = [column[row] for column in columns]
        if is_plain[row]:
            cells[0] = found.boards[row]
        try:
            found.boards[row], found.turns[row], found.orders[row] = parse_position(cells, layout)
        except (BadBoard, BadParameter) as error:
            errors[row] = error.with_traceback(None)
    return found, errors


def position_column_names(game: Game, details: bool = False) -> list[str]:
    """Return the names of the columns that describe a position."""
    return game.result_columns(_POSITION_COLUMNS + (_DETAILS if details else ()))


def position_columns(
    positions: Positions, options: Options, base: int, details: bool = False
) -> tuple[list[list[Any]], list[int]]:
    """Return the positions' values for `position_column_names`, and the rows that are invalid.

    Moves count from `base`, and the order from 0. An invalid position's values mean nothing.
    """
    game = options.game
    question = batch_question(positions, options)
    batch = look_up(question)
    masks, _scores = graded_actions(batch)
    answers = answer_columns(question, batch, details)
    columns = {name: values.tolist() for name, values in answers.items()}
    moves = {action: game.result_move(action, base) for action in range(game.actions)}
    columns["position"] = positions.boards.copy()
    columns["canonical"] = _canonical_boards(game, positions.boards)
    columns["move"] = list(map(moves.get, columns["move"]))
    for name in ("best", "safe"):
        columns[f"{name}_moves"] = _moves_in_masks(game, base, masks[name])
    if game.keeps_order:
        columns["order"] = [batch.positions.at(row).order for row in range(len(batch.is_valid))]
    if details:
        columns["depth"] = [depth if depth >= 0 else None for depth in columns["depth"]]
    names = position_column_names(game, details)
    return [columns[name] for name in names], np.flatnonzero(~batch.is_valid).tolist()


def batch_question(positions: Positions, options: Options) -> BatchQuestion:
    """Return the positions as arrays: 1 for X and -1 for O, and orders padded with -1."""
    boards, turns, orders = positions
    letters, cells = letters_of("".join(boards).encode(), options.game), options.game.cells
    # An order with more cells than the board is still wrong when it is cut to that length.
    padded = ([*(order or ()), *[NO_CELL] * cells][:cells] for order in orders)
    return BatchQuestion(
        boards=(letters == ord("X")).astype(np.int8) - (letters == ord("O")),
        options=options._replace(marks=Marks("1", "-1", "0"), turn=None),
        turns=np.array([turn or "" for turn in turns]) if any(turns) else None,
        orders=np.array(list(padded), np.int8) if options.game.keeps_order else None,
    )


def _canonical_boards(game: Game, boards: list[str]) -> list[str]:
    """Return the rotation or reflection of each board that sorts first."""
    views = letters_of("".join(boards).encode(), game).take(game.grid.symmetries, axis=1)
    firsts = views.view(f"S{game.cells}")[:, :, 0].argmin(axis=1)
    return texts_of(views[np.arange(len(boards)), firsts])


def _moves_in_masks(game: Game, base: int, masks: Bools) -> list[Any]:
    """Return the moves in each row of a mask of actions, by joining those of each eight."""
    packed = np.packbits(masks, axis=1, bitorder="little")
    parts = [_sets_of_eight(game, base, 8 * nth).take(bits) for nth, bits in enumerate(packed.T)]
    moves: list[Any] = reduce(np.add, parts).tolist()
    return moves


@lru_cache(maxsize=64)
def _sets_of_eight(game: Game, base: int, start: int) -> Array:
    """Return the moves in each set of the eight actions from `start`, indexed by its bits."""
    sets = (
        tuple(game.result_move(start + at, base) for at in indexes(bits)) for bits in range(256)
    )
    return np.fromiter(sets, object)
