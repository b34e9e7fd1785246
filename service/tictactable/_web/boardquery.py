"""A board that an HTTP client spread over several query parameters."""

import re

from tictactable._errors import BadBoard, BadParameter, quote
from tictactable._games import Game
from tictactable._reading.symbols import BLANK, Marks, symbol

BOARD_PART = re.compile(r"board((?:\[[0-9]{0,9}\]){0,2})")


def gather(parts: list[tuple[str, str]], game: Game, marks: Marks | None) -> object:
    """The board in `board=`, `board[]=`, `board[4]=`, `board[1][]=` or `board[1][1]=` pairs."""
    paths = [re.findall(r"\[(\d*)\]", name) for name, _ in parts]
    values = [value for _, value in parts]
    forms = {tuple(map(bool, path)) for path in paths}
    if len(forms) > 1:
        raise BadParameter("The board came in more than one form. Send it in one.")
    [form] = forms
    if not any(form):
        return values
    if form == (True, False):
        rows: dict[int, list[str]] = {}
        for (row, _), value in zip(paths, values, strict=True):
            rows.setdefault(int(row), []).append(value)
        return [rows[row] for row in sorted(rows)]

    places = [tuple(int(step or -1) for step in path) for path in paths]
    if len(set(places)) < len(places):
        raise BadParameter("A cell of the board came twice. Send each cell once.")
    is_whole_rows = sorted(places) == [(row,) for row in range(game.rows)]
    single = {BLANK, *(marks or "xo")}
    if is_whole_rows and all(
        len(v) >= game.cols and (symbol(v) not in single or v.isspace()) for v in values
    ):
        return [value for _, value in sorted(zip(places, values, strict=True))]
    # Clients leave out the cells that are null.
    cells = [marks.empty if marks else BLANK] * game.cells
    limits = (game.cells,) if len(form) == 1 else (game.rows, game.cols)
    for (name, value), place in zip(parts, places, strict=True):
        if not all(0 <= step < limit for step, limit in zip(place, limits, strict=True)):
            raise BadBoard(f"{quote(name)} is not a cell of {game.name}. Indexes count from 0.")
        cells[place[0] if len(form) == 1 else place[0] * game.cols + place[1]] = value
    return cells
