"""Works out the result columns of positions, and exports every position of a game with them."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import lru_cache
from itertools import compress
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.lib.format import header_data_from_array_1_0, write_array_header_1_0

from tictactable._answers.question import Options
from tictactable._arrays.batch import BatchQuestion, look_up
from tictactable._arrays.boards import Array
from tictactable._arrays.positions import NO_CELL
from tictactable._arrays.results import answer_columns, batch_targets, target_arrays
from tictactable._batch.positions import PositionInput
from tictactable._games import Game
from tictactable._notation.symbols import Marks
from tictactable._rows.source import batched
from tictactable._rows.writers import Columns

_POSITION_COLUMNS = (
    *("position", "canonical", "turn", "order", "status", "winner", "outcome", "plies"),
    *("move", "best_moves", "safe_moves"),
)
_DETAILS = ("reason", "chance", "depth")
_CACHED_MOVE_SETS = 1 << 16  # every set of moves on 4x4
_POSITIONS_AT_ONCE = 5_000
_LONGEST_ORDER = 6  # three marks a side


def position_column_names(game: Game, details: bool = False) -> list[str]:
    """Return the names of the columns that describe a position."""
    return game.result_columns(_POSITION_COLUMNS + (_DETAILS if details else ()))


def position_columns(
    positions: Sequence[PositionInput], options: Options, base: int, details: bool = False
) -> tuple[Columns, list[bool]]:
    """Return the positions' values for `position_column_names`, and whether each is valid.

    Moves count from `base`, and the order from 0. An invalid position's values mean nothing.
    """
    game = options.game
    question = _batch_question(positions, options)
    batch = look_up(question)
    masks = target_arrays(batch)
    answers = answer_columns(question, batch, details)
    columns = {name: values.tolist() for name, values in answers.items()}
    moves = {action: game.result_move(action, base) for action in range(game.actions)}
    columns["position"] = [board for board, _, _ in positions]
    columns["canonical"] = _canonical_boards(game, columns["position"])
    columns["move"] = list(map(moves.get, columns["move"]))
    for name in ("best", "safe"):
        rows = masks[name].view(f"V{game.actions}").ravel().tolist()  # each row as bytes
        columns[f"{name}_moves"] = [_moves_in_mask(game, base, row) for row in rows]
    if game.keeps_order:
        columns["order"] = [batch.positions.at(row).order for row in range(len(positions))]
    if details:
        columns["depth"] = [depth if depth >= 0 else None for depth in columns["depth"]]
    names = position_column_names(game, details)
    return [columns[name] for name in names], batch.is_valid.tolist()


def _batch_question(positions: Sequence[PositionInput], options: Options) -> BatchQuestion:
    """Return the positions as arrays: 1 for X and -1 for O, and orders padded with -1."""
    boards, turns, orders = zip(*positions, strict=True)
    letters, cells = _letters(boards), options.game.cells
    # An order with more cells than the board is still wrong when it is cut to that length.
    padded = ([*(order or ()), *[NO_CELL] * cells][:cells] for order in orders)
    return BatchQuestion(
        boards=(letters == b"X").astype(np.int8) - (letters == b"O"),
        options=options._replace(marks=Marks("1", "-1", "0"), turn=None),
        turns=np.array([turn or "" for turn in turns]) if any(turns) else None,
        orders=np.array(list(padded), np.int8) if options.game.keeps_order else None,
    )


def _letters(boards: Sequence[str]) -> Array:
    """Return boards in plain form as an array with a row of letters for each."""
    return np.frombuffer("".join(boards).encode(), "S1").reshape(len(boards), -1)


def _canonical_boards(game: Game, boards: list[str]) -> list[str]:
    """Return the rotation or reflection of each board that sorts first."""
    letters, text = _letters(boards), f"S{game.cells}"
    views = np.hstack([letters.take(each, axis=1).view(text) for each in game.grid.symmetries])
    firsts = views[np.arange(len(boards)), views.argmin(axis=1)]
    return list(map(bytes.decode, firsts.tolist()))


@lru_cache(_CACHED_MOVE_SETS)
def _moves_in_mask(game: Game, base: int, mask: bytes) -> tuple[int | str, ...]:
    """Return the moves that a mask holds. It has a byte for each action."""
    return tuple([game.result_move(action, base) for action in compress(range(game.actions), mask)])


def all_positions(game: Game, advance: Callable[[int], None]) -> Iterator[list[PositionInput]]:
    """Yield every position that a game started by X reaches, and count them with `advance`."""
    for chunk in batched(game.positions(), _POSITIONS_AT_ONCE):
        yield [(each.board, each.turn, each.order) for each in chunk]
        advance(len(chunk))


def write_npz(game: Game, chunks: Iterable[list[PositionInput]], stream: IO[bytes]) -> None:
    """Write the positions with their training targets, as NumPy's `.npz`.

    The archive takes one whole array at a time, so each array waits in a temporary file.
    """
    models = _training_arrays(game, [(game.start().board, "X", ())])
    with ExitStack() as stack:
        files = {name: stack.enter_context(TemporaryFile()) for name in models}
        count = 0
        for chunk in chunks:
            for name, array in _training_arrays(game, chunk).items():
                files[name].write(array.tobytes())
            count += len(chunk)

        archive = stack.enter_context(ZipFile(stream, "w", ZIP_DEFLATED))
        for name, model in models.items():
            header = header_data_from_array_1_0(model) | {"shape": (count, *model.shape[1:])}
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                write_array_header_1_0(member, header)
                files[name].seek(0)
                shutil.copyfileobj(files[name], member)


def _training_arrays(game: Game, positions: list[PositionInput]) -> dict[str, Array]:
    """Return the arrays of an npz file for these positions."""
    question = _batch_question(positions, Options(game=game))
    turn = np.where(question.turns == "X", 1, -1).astype(np.int8)
    arrays = {"boards": np.asarray(question.boards), "turn": turn}
    if game.keeps_order:
        arrays["order"] = np.asarray(question.orders)[:, :_LONGEST_ORDER]
    return arrays | batch_targets(question)
