"""Every way to cut a board into rows, and its rows into cells. `notation` picks among them.

Nothing here skips a character that is not a separator, a bracket, a quote or part of a frame.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby

from tictactable._games import Game
from tictactable._memo import is_short_text, remembered
from tictactable._reading.symbols import symbol, text_of, tidy

Row = tuple[str, ...]  # of symbols
Grid = list[Row]  # a flat board is a grid of one row

MAX_DEPTH = 4  # of brackets and quotes around a whole board or a row
_MAX_ROWS, _MAX_CELLS = 8, 48  # a cut into more is not worth describing

_CELL_SEPARATORS = ",;|\t/:\\\n"
_ROW_SEPARATORS = ("/", "||", "|", ";\n", ";", ",\n", ",", "\t", "\\", ":")
_BRACKET = re.compile(r"""[][(){}]|"[^"]*"|'[^']*'|`[^`]*`""")
_DEPTH_CHANGE = {"[": 1, "(": 1, "{": 1, "]": -1, ")": -1, "}": -1}
_STAND_IN = 0xD800  # `tidy` leaves no surrogates, so they can stand in for bracketed text
_RULE = re.compile(r"(?=.*([-=_~*#]{2}|\+))[-=_~*#+|: ]+")
_LABELS = ("012345", "123456", "abcdef")


def grids(board: str | Sequence[object], game: Game, words: Row, any_shape: bool) -> Iterator[Grid]:
    """The cuts that have the game's shape, or with `any_shape` the likely cuts of any shape.

    `words` are symbols of several characters that may stand with no separator between them.
    """
    cuts: Iterator[Sequence[str]]
    if isinstance(board, str):
        cuts = _row_cuts(tidy(board).strip("\n"), game, any_shape)
    elif all(isinstance(row, list | tuple) and len(row) > 1 for row in board):
        yield [tuple(map(symbol, map(text_of, row))) for row in board]  # type: ignore[call-overload]
        return
    else:
        texts = list(map(text_of, board))
        yield [tuple(map(symbol, texts))]
        cuts = iter([list(map(tidy, texts))] if any_shape or len(texts) == game.rows else [])
    for rows in cuts:
        width = None if any_shape else game.cells if len(rows) == 1 else game.cols
        if firsts := _cell_cuts((rows[0], words, width)):
            others = [(_cell_cuts((row, words, width)), row) for row in rows[1:]]
            for way, first in firsts.items():
                yield [first, *[ways.get(way, (row,)) for ways, row in others]]


def _row_cuts(text: str, game: Game, any_shape: bool) -> Iterator[list[str]]:
    hidden, groups, is_list = _opened(text)
    if is_list or "\n" not in hidden or hidden.count("\n") >= game.cells - 1:
        yield [text]
    loose = 2 * any_shape  # a message needs only the likeliest cuts
    for rows in _hidden_rows(hidden, game):
        if len(rows) == game.rows or (1 < len(rows) <= _MAX_ROWS and (loose := loose - 1) >= 0):
            yield [row.translate(groups) for row in rows] if groups else rows


def _hidden_rows(text: str, game: Game) -> Iterator[list[str]]:
    if "\n" in text:
        yield from _drawn_rows(text.strip("\n").split("\n"), game)
    for separator in _ROW_SEPARATORS:
        if separator in text:
            yield from _separated(text, separator).values()
    yield text.split()
    if text and min(text) >= chr(_STAND_IN):
        yield list(text)


def _drawn_rows(lines: list[str], game: Game) -> Iterator[list[str]]:
    """The lines that are rows. Frames go only when there are more lines than rows."""
    if len(lines) <= game.rows:
        yield lines
        return
    rules = {line for line in set(lines) if len(line.strip()) > game.cols and _RULE.fullmatch(line)}
    gaps = {line for line in lines if not line.strip() and len(line) != game.cols}
    frame = sorted(rules | gaps)
    rows = [line for line in lines if line not in frame]
    yield rows
    # An empty row can look like a part of the frame.
    if len(rows) < game.rows and len(frame) <= 6:
        for kept in (*combinations(frame, 1), *combinations(frame, 2)):
            yield [line for line in lines if line in kept or line not in frame]
    # Tall cells: between two rules, one line has the marks and the others are padding.
    bands = [list(band) for is_rule, band in groupby(lines, rules.__contains__) if not is_rule]
    written = [[line for line in band if line.strip(" |")] or band[-1:] for band in bands]
    if len(bands) == game.rows and all(len(band) == 1 for band in written):
        yield [band[0] for band in written]
    # Coordinates along the top and down the left.
    if rows and re.sub(r"[\s|]", "", rows[0]) in [labels[: game.cols] for labels in _LABELS]:
        rows = [row.lstrip() for row in rows[1:]]
        if "".join(row[:1] for row in rows) in [labels[: game.rows] for labels in _LABELS]:
            yield [re.sub(r"^.[ :]?", "", row) for row in rows]


@remembered(512, lambda key: is_short_text(key[0]))
def _cell_cuts(key: tuple[str, Row, int | None]) -> dict[str, Row]:
    """The ways to cut a row to a width, or to any, by name. A board's rows are all cut one way."""
    row, words, width = key
    text, groups, _ = _opened(row)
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

    pieces = text.split()
    if len(pieces) > 1:
        cuts["spaces"] = pieces
    elif pieces:  # outer spaces go only if none lie inside
        cuts["trimmed"] = pieces[0]
        cuts["words"] = _spelled_out(pieces[0], words)
    if "\t" not in text and "\n" not in text:
        cuts["characters"] = text
        for start in (0, 1):  # a space is both the separator and the empty cell
            if text[1 - start :: 2].isspace():
                cuts[f"every other from {start}"] = text[start::2]
    return {
        way: tuple(map(symbol, [cell.translate(groups) for cell in cells] if groups else cells))
        for way, cells in cuts.items()
        if (len(cells) == width if width else len(cells) <= _MAX_CELLS)
    }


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


@remembered(64)
def _opened(text: str) -> tuple[str, dict[int, str], bool]:
    """The text inside any brackets or quotes around the whole, and whether it was in brackets.

    In it, one character stands in for each bracketed or quoted part; the dict restores them.
    """
    is_list = False
    for _ in range(MAX_DEPTH + 1):
        hidden, groups = _hide(text)
        if len(groups) != 1 or hidden.strip() != chr(_STAND_IN):
            break
        whole = groups[_STAND_IN]
        text, is_list = whole[1:-1], whole[0] in "[({"
    return hidden, groups, is_list


def _hide(text: str) -> tuple[str, dict[int, str]]:
    """What is left unbalanced stays in the text, where it is an unknown symbol."""
    parts: list[str] = []
    groups: dict[int, str] = {}
    depth = start = done = 0
    for match in _BRACKET.finditer(text):
        if depth == 0:
            start = match.start()
        depth += _DEPTH_CHANGE.get(match[0], 0)
        if depth < 0:
            break
        if depth == 0:
            stand_in = _STAND_IN + len(groups)
            parts += text[done:start], chr(stand_in)
            done = match.end()
            groups[stand_in] = text[start:done]
    return "".join(parts) + text[done:], groups
