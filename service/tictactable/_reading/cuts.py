"""Every way to cut a board into rows, and its rows into cells. `boards` picks among them.

Nothing here skips a character that is not a separator, a bracket, a quote or part of a frame.
"""

import re
from collections.abc import Iterator, Sequence

from tictactable._games import Game
from tictactable._memo import is_short_text, remembered
from tictactable._reading.brackets import is_only_groups, opened
from tictactable._reading.drawings import drawn_rows
from tictactable._reading.symbols import symbol, text_of, tidy

Row = tuple[str, ...]  # of symbols
Grid = list[Row]  # a flat board is a grid of one row

# A message about a board of the wrong shape needs only the likeliest cuts.
_MAX_WRONG_CUTS = 2
_MAX_ROWS = 8
_MAX_WIDTH = 48

_CELL_SEPARATORS = ",;|\t/:\\\n"
_ROW_SEPARATORS = ("/", "||", "|", ";\n", ";", ",\n", ",", "\t", "\\", ":")


def cells_of(grid: Grid) -> Row:
    """The rows, end to end."""
    return sum(grid, ())


def fits(grid: Grid, game: Game) -> bool:
    """Whether the grid has the game's rows and columns, or all its cells in one row."""
    widths = [len(row) for row in grid]
    return widths in ([game.cells], [game.cols] * game.rows)


def grids(board: str | Sequence[object], game: Game, words: Row, any_shape: bool) -> Iterator[Grid]:
    """The cuts that have the game's shape, or with `any_shape` the likely cuts of any shape.

    `words` are symbols of several characters that may stand with no separator between them.
    """
    if isinstance(board, str):
        for rows in _row_cuts(tidy(board).strip("\n"), game, any_shape):
            yield from _cut_alike(rows, game, words, any_shape)
        return
    nested = [row for row in board if isinstance(row, list | tuple) and len(row) > 1]
    if len(nested) == len(board):
        yield [tuple(symbol(text_of(cell)) for cell in row) for row in nested]
        return
    # The items of a flat list are its cells, or else its rows.
    texts = [text_of(item) for item in board]
    yield [tuple(map(symbol, texts))]
    if any_shape or len(texts) == game.rows:
        yield from _cut_alike([tidy(text) for text in texts], game, words, any_shape)


def _row_cuts(text: str, game: Game, any_shape: bool) -> Iterator[list[str]]:
    """The ways to cut the text into rows, the likeliest first."""
    inside = opened(text)
    lines = inside.text.count("\n") + 1
    if inside.is_list or lines == 1 or lines >= game.cells:
        yield [text]
    wrong_cuts_left = _MAX_WRONG_CUTS if any_shape else 0
    for rows in _splits(inside.text, game):
        if len(rows) != game.rows:
            if wrong_cuts_left == 0 or not 1 < len(rows) <= _MAX_ROWS:
                continue
            wrong_cuts_left -= 1
        yield [inside.restore(row) for row in rows]


def _splits(text: str, game: Game) -> Iterator[list[str]]:
    """The text, split at each thing that may end a row."""
    if "\n" in text:
        yield from drawn_rows(text.strip("\n").split("\n"), game)
    for separator in _ROW_SEPARATORS:
        if separator in text:
            yield from _separated(text, separator).values()
    yield text.split()
    if is_only_groups(text):
        yield list(text)


def _cut_alike(rows: list[str], game: Game, words: Row, any_shape: bool) -> Iterator[Grid]:
    """A grid for each way to cut the first row. A row that cannot be cut that way stays whole."""
    if any_shape:
        width = None
    elif len(rows) == 1:
        width = game.cells
    else:
        width = game.cols
    ways = _cell_cuts((rows[0], words, width))
    if not ways:
        return
    cuts_by_row = [ways] + [_cell_cuts((row, words, width)) for row in rows[1:]]
    for way in ways:
        yield [cuts.get(way, (row,)) for row, cuts in zip(rows, cuts_by_row, strict=True)]


@remembered(512, lambda key: is_short_text(key[0]))
def _cell_cuts(key: tuple[str, Row, int | None]) -> dict[str, Row]:
    """The ways to cut a row into `width` cells, or into any number, by the name of the way."""
    row, words, width = key
    inside = opened(row)
    found = {}
    for way, cells in _pieces(inside.text, words).items():
        if len(cells) == width or (width is None and len(cells) <= _MAX_WIDTH):
            found[way] = tuple([symbol(inside.restore(cell)) for cell in cells])
    return found


def _pieces(text: str, words: Row) -> dict[str, Sequence[str]]:
    """The text, split in each way that may part its cells."""
    cuts: dict[str, Sequence[str]] = {}
    for separator in _CELL_SEPARATORS:
        if separator in text:
            cuts |= _separated(text, separator)
    if len(cuts.get("| around", ())) == 1:  # |X.O|
        text = cuts["| around"][0]
        if len(text) > 1 and " " in text and cuts["|"] == ["", text, ""]:
            del cuts["|"]  # cells are padded alike, so this is no row of blank, mark, blank
    if "|" in cuts:
        cuts["underlined"] = [cell.strip("_") for cell in cuts["|"]]  # _X_|___|_O_

    spaced = text.split()
    if len(spaced) > 1:
        cuts["spaces"] = spaced
    elif spaced:  # outer spaces go only if none lie inside
        cuts["trimmed"] = spaced[0]
        cuts["words"] = _spelled_out(spaced[0], words)
    if "\t" not in text and "\n" not in text:
        cuts["characters"] = text
        # A space may be both the separator and the empty cell.
        evens, odds = text[0::2], text[1::2]
        if odds.isspace():
            cuts["even characters"] = evens
        if evens.isspace():
            cuts["odd characters"] = odds
    return cuts


def _spelled_out(text: str, words: Row) -> Sequence[str]:
    """The text's characters, but each of the words in one piece."""
    present = [re.escape(word) for word in words if word in text]
    return re.findall("|".join([*present, "."]), text) if present else text


def _separated(text: str, separator: str) -> dict[str, list[str]]:
    """The parts between separators, and again without a frame or a closing separator."""
    parts = text.split(separator)
    cuts = {separator: parts}
    # An end is dropped only if it is unlike every cell, for it might be an empty one.
    if not parts[-1].strip() and parts[-1] not in parts[:-1]:
        cuts[f"{separator} after"] = parts[:-1]
    if separator == "|" and not parts[0].strip():
        if parts[0] not in parts[1:]:
            cuts["| before"] = parts[1:]
        if not parts[-1].strip():
            cuts["| around"] = parts[1:-1]
    return cuts
