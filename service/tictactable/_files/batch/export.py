"""Lists every position of a game, and writes them with their training targets."""

import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.lib.format import header_data_from_array_1_0, write_array_header_1_0

from tictactable._answers.question import Options
from tictactable._arrays.board_arrays import Array
from tictactable._arrays.results import batch_targets
from tictactable._atomic import temporary_file
from tictactable._files.batch.position_columns import Positions, as_columns, batch_question
from tictactable._files.rows.source import batched
from tictactable._games import Game, Player

_POSITIONS_AT_ONCE = 5_000
_LONGEST_ORDER = 6  # three marks a side


def all_positions(
    game: Game, starters: Sequence[Player], advance: Callable[[int], None]
) -> Iterator[Positions]:
    """Yield every position of the games that these players start, and count them with `advance`."""
    for chunk in batched(game.positions(starters), _POSITIONS_AT_ONCE):
        yield as_columns(chunk)
        advance(len(chunk))


def write_npz(game: Game, chunks: Iterable[Positions], stream: IO[bytes]) -> None:
    """Write the positions with their training targets, as NumPy's `.npz`.

    The archive takes one whole array at a time, so each array waits in a temporary file.
    """
    models = _training_arrays(game, as_columns([game.start()]))
    with ExitStack() as stack:
        files = {name: stack.enter_context(temporary_file()) for name in models}
        count = 0
        for chunk in chunks:
            for name, array in _training_arrays(game, chunk).items():
                files[name].write(array.tobytes())
            count += len(chunk.boards)

        archive = stack.enter_context(ZipFile(stream, "w", ZIP_DEFLATED))
        for name, model in models.items():
            header = header_data_from_array_1_0(model) | {"shape": (count, *model.shape[1:])}
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                write_array_header_1_0(member, header)
                files[name].seek(0)
                shutil.copyfileobj(files[name], member)


def _training_arrays(game: Game, positions: Positions) -> dict[str, Array]:
    """Return the arrays of an npz file for these positions."""
    question = batch_question(positions, Options(game=game))
    turn = np.where(question.turns == "X", 1, -1).astype(np.int8)
    arrays = {"boards": np.asarray(question.boards), "turn": turn}
    if game.keeps_order:
        arrays["order"] = np.asarray(question.orders)[:, :_LONGEST_ORDER]
    return arrays | batch_targets(question)
