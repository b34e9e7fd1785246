"""A board that an HTTP client spread over several query parameters."""

import re
from typing import NamedTuple

from tictactable._errors import BadBoard, BadParameter, quote
from tictactable._games import Game
from tictactable._reading.symbols import BLANK, Marks, symbol

BOARD_PART = re.compile(r"board(\[[0-9]{0,9}\]){0,2}")
_NO_INDEX = -1  # what `[]` holds


class _Part(NamedTuple):
    name: str
    place: tuple[int, ...]  # the indexes in the name's brackets
    value: str


def gather(pairs: list[tuple[str, str]], game: Game, marks: Marks | None) -> object:
    """The board in `board=`, `board[]=`, `board[4]=`, `board[1][]=` or `board[1][1]=` pairs."""
    parts = [_Part(name, _place(name), value) for name, value in pairs]
    forms = {re.sub("[0-9]+", "N", part.name) for part in parts}
    if len(forms) > 1:
        raise BadParameter("The board came in more than one form. Send it in one.")
    [form] = forms
    if "N" not in form:
        return [part.value for part in parts]
    if form == "board[N][]":
        rows: dict[int, list[str]] = {}
        for part in parts:
            rows.setdefault(part.place[0], []).append(part.value)
        return [rows[row] for row in sorted(rows)]

    if len({part.place for part in parts}) < len(parts):
        raise BadParameter("A cell of the board came twice. Send each cell once.")
    in_order = sorted(parts, key=lambda part: part.place)
    has_every_row = [part.place for part in in_order] == [(row,) for row in range(game.rows)]
    if has_every_row and all(_is_row(part.value, game, marks) for part in parts):
        return [part.value for part in in_order]
    cells = [marks.empty if marks else BLANK] * game.cells  # clients leave out null cells
    for part in parts:
        cells[_cell(part, game)] = part.value
    return cells


def _place(name: str) -> tuple[int, ...]:
    return tuple(int(index) if index else _NO_INDEX for index in re.findall(r"\[(\d*)\]", name))


def _is_row(text: str, game: Game, marks: Marks | None) -> bool:
    """Whether the text is a whole row, and not one cell with a long name such as `null`."""
    is_one_cell = symbol(text) in {BLANK, *(marks or "xo")} and not text.isspace()
    return len(text) >= game.cols and not is_one_cell


def _cell(part: _Part, game: Game) -> int:
    match part.place:
        case (index,) if 0 <= index < game.cells:
            return index
        case (row, col) if 0 <= row < game.rows and 0 <= col < game.cols:
            return row * game.cols + col
    raise BadBoard(f"{quote(part.name)} is not a cell of {game.name}. Indexes count from 0.")
