"""Every position that a game started by X reaches, with its targets, as NumPy's `.npz`."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from itertools import islice
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
from numpy.lib.format import header_data_from_array_1_0, write_array_header_1_0

from tictactable._answers.arrays.batch import Question
from tictactable._answers.arrays.containers import Array
from tictactable._answers.arrays.targets import targets
from tictactable._answers.question import Options
from tictactable._games import Game, Position
from tictactable._table.listing import NO_CELL

_AT_ONCE = 20_000  # rows
_LONGEST_ORDER = 6  # three marks a side


def export_npz(game: Game, stream: IO[bytes], advance: Callable[[int], None]) -> None:
    """The archive takes one whole array at a time, so each waits in a temporary file."""
    kinds = _arrays(game, [game.start()])
    with ExitStack() as stack:
        waiting = {name: stack.enter_context(TemporaryFile()) for name in kinds}
        positions, count = game.positions(), 0
        while chunk := list(islice(positions, _AT_ONCE)):
            for name, array in _arrays(game, chunk).items():
                waiting[name].write(array.tobytes())
            count += len(chunk)
            advance(len(chunk))

        archive = stack.enter_context(ZipFile(stream, "w", ZIP_DEFLATED))
        for name, kind in kinds.items():
            header = header_data_from_array_1_0(kind) | {"shape": (count, *kind.shape[1:])}
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                write_array_header_1_0(member, header)
                waiting[name].seek(0)
                shutil.copyfileobj(waiting[name], member)


def _arrays(game: Game, positions: list[Position]) -> dict[str, Array]:
    text = "".join([position.board for position in positions])
    letters = np.frombuffer(text.encode(), "S1").reshape(len(positions), game.cells)
    boards = (letters == b"X").astype(np.int8) - (letters == b"O")
    turn = np.array([1 if position.turn == "X" else -1 for position in positions], np.int8)
    asked = {"boards": boards, "turn": turn}
    if game.keeps_order:
        padding = (NO_CELL,) * _LONGEST_ORDER
        orders = [(position.order + padding)[:_LONGEST_ORDER] for position in positions]
        asked["order"] = np.array(orders, np.int8)
    question = Question(boards, Options(game=game), turns=turn, orders=asked.get("order"))
    return asked | targets(question)
