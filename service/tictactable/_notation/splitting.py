"""Lists every way to split a board's text into rows and cells. `boards` chooses among them.

Nothing here skips a character unless it is a separator, a bracket, a quote or part of a frame.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from tictactable._games import MAX_SIDE, Game
from tictactable._memo import is_short_text, memoize
from tictactable._notation.symbols import normalize_text, read_symbol, text_of

Symbols = tuple[str, ...]
Split = list[Symbols]  # a flat board is a split of one row

# A message about a board of the wrong shape needs only the likeliest splits.
_MAX_WRONG_SPLITS = 2
_MAX_WIDTH = 48

_CELL_SEPARATORS = ",;|\t/:\\\n"
_ROW_SEPARATORS = ("/", "||", "|", ";\n", ";", ",\n", ",", "\t", "\\", ":")

# A line across a drawing, such as `---+---+---`. It has a `+`, or two strokes together.
_DIVIDER = re.compile(r"(?=.*([-=_~*#]{2}|\+))[-=_~*#+|: ]+")
_COORDINATES = ("0123456789", "123456789", "abcdefghijklmnopqrstuvwxyz")
_MAX_FRAME_LINES = 6  # different ones, to try in pairs as rows

MAX_DEPTH = 4  # of brackets and quotes around a whole board or a row

_BRACKET_OR_QUOTED = re.compile(r"""[][(){}]|"[^"]*"|'[^']*'|`[^`]*`""")
_OPENING, _CLOSING = "[({", "])}"
_FIRST_STAND_IN = 0xD800  # `normalize_text` leaves no surrogates, so no text has these characters


def cells_of(split: Split) -> Symbols:
    """Return all the symbols of a split, row after row."""
    return sum(split, ())


def has_game_shape(split: Split, game: Game) -> bool:
    """Return whether the split has the game's rows and columns, or all its cells in one row."""
    widths = [len(row) for row in split]
    return widths in ([game.cells], [game.cols] * game.rows)


def find_splits(
    board: str | Sequence[object], game: Game, words: Symbols, any_shape: bool
) -> Iterator[Split]:
    """Yield the splits that have the game's shape or, with `any_shape`, all the likely ones.

    `words` are symbols of several characters that may stand with no separator between them.
    """
    if isinstance(board, str):
        for rows in _row_splits(normalize_text(board).strip("\n"), game, any_shape):
            yield from _split_rows_alike(rows, game, words, any_shape)
        return
    nested = [row for row in board if isinstance(row, list | tuple) and len(row) > 1]
    if len(nested) == len(board):
        yield [tuple(read_symbol(text_of(cell)) for cell in row) for row in nested]
        return
    # The items of a flat list are its cells, or else its rows.
    texts = [text_of(item) for item in board]
    yield [tuple(map(read_symbol, texts))]
    if any_shape or len(texts) == game.rows:
        yield from _split_rows_alike(list(map(normalize_text, texts)), game, words, any_shape)


def _row_splits(text: str, game: Game, any_shape: bool) -> Iterator[list[str]]:
    """Yield the ways to split the text into rows, the likeliest first."""
    inside = _mask_groups(text)
    lines = inside.text.count("\n") + 1
    if inside.is_list or lines == 1 or lines >= game.cells:
        yield [text]
    wrong_splits_left = _MAX_WRONG_SPLITS if any_shape else 0
    for rows in _split_at_row_separators(inside.text, game):
        if len(rows) != game.rows:
            if wrong_splits_left == 0 or not 1 < len(rows) <= MAX_SIDE:
                continue
            wrong_splits_left -= 1
        yield [inside.restore(row) for row in rows]


def _split_at_row_separators(text: str, game: Game) -> Iterator[list[str]]:
    """Yield the text split at each kind of separator that can end a row."""
    if "\n" in text:
        yield from _drawn_rows(text.strip("\n").split("\n"), game)
    for separator in _ROW_SEPARATORS:
        if separator in text:
            yield from _split_at(text, separator).values()
    yield text.split()
    if _is_only_groups(text):
        yield list(text)


def _split_rows_alike(
    rows: list[str], game: Game, words: Symbols, any_shape: bool
) -> Iterator[Split]:
    """Yield a split for each method that works on the first row, applied to every row.

    A row on which the method fails stays in one piece.
    """
    if any_shape:
        width = None
    elif len(rows) == 1:
        width = game.cells
    else:
        width = game.cols
    ways = _cell_splits((rows[0], words, width))
    if not ways:
        return
    splits_by_row = [ways] + [_cell_splits((row, words, width)) for row in rows[1:]]
    for way in ways:
        yield [splits.get(way, (row,)) for row, splits in zip(rows, splits_by_row, strict=True)]


@memoize(512, lambda key: is_short_text(key[0]))
def _cell_splits(key: tuple[str, Symbols, int | None]) -> dict[str, Symbols]:
    """Return the splits of one row into `width` symbols, or any number if it is None, by method."""
    row, words, width = key
    inside = _mask_groups(row)
    found = {}
    for way, cells in _split_row(inside.text, words).items():
        if len(cells) == width or (width is None and len(cells) <= _MAX_WIDTH):
            found[way] = tuple([read_symbol(inside.restore(cell)) for cell in cells])
    return found


def _split_row(text: str, words: Symbols) -> dict[str, Sequence[str]]:
    """Return every way to split one row into cells, keyed by a name for the method.

    The names let the caller split the board's other rows by the same method.
    """
    splits: dict[str, Sequence[str]] = {}
    for separator in _CELL_SEPARATORS:
        if separator in text:
            splits |= _split_at(text, separator)
    is_framed = len(splits.get("| around", ())) == 1  # bars only at the two ends, as in |X.O|
    if is_framed:
        [text] = splits["| around"]
        # The bars could also separate three cells: a blank, a mark and a blank. But a drawing pads
        # all its cells alike, so that is ruled out if only the middle one has spaces.
        has_bare_ends = splits["|"] == ["", text, ""]
        if has_bare_ends and len(text) > 1 and " " in text:
            del splits["|"]
    if "|" in splits:
        splits["underlined"] = [cell.strip("_") for cell in splits["|"]]  # as in _X_|___|_O_
    return splits | _split_without_separators(text, words)


def _split_without_separators(text: str, words: Symbols) -> dict[str, Sequence[str]]:
    """Return the ways to split a row at its spaces or into characters, keyed by method."""
    splits: dict[str, Sequence[str]] = {}
    spaced = text.split()
    if len(spaced) > 1:
        splits["spaces"] = spaced
    elif spaced:  # outer spaces are dropped only if there are none inside
        splits["trimmed"] = spaced[0]
        splits["words"] = _characters_and_words(spaced[0], words)
    if "\t" not in text and "\n" not in text:
        splits["characters"] = text
        # A space may be both the separator and the empty cell.
        evens, odds = text[0::2], text[1::2]
        if odds.isspace():
            splits["even characters"] = evens
        if evens.isspace():
            splits["odd characters"] = odds
    return splits


def _characters_and_words(text: str, words: Symbols) -> Sequence[str]:
    """Split the text into characters, but keep each of `words` in one piece."""
    present = [re.escape(word) for word in words if word in text]
    return re.findall("|".join([*present, "."]), text) if present else text


def _split_at(text: str, separator: str) -> dict[str, list[str]]:
    """Return the ways to split at a separator, keyed by method.

    One keeps every part. Others drop a blank last part or, for `|`, a blank first part or both.
    """
    parts = text.split(separator)
    splits = {separator: parts}
    # A blank end that equals another part may be an empty cell, so it is kept.
    if not parts[-1].strip() and parts[-1] not in parts[:-1]:
        splits[f"{separator} after"] = parts[:-1]
    if separator == "|" and not parts[0].strip():
        if parts[0] not in parts[1:]:
            splits["| before"] = parts[1:]
        if not parts[-1].strip():
            splits["| around"] = parts[1:-1]
    return splits


def _drawn_rows(lines: list[str], game: Game) -> Iterator[list[str]]:
    """Yield each guess at a drawing's rows, without its dividers, padding or coordinates.

    Nothing is dropped unless there are more lines than rows.
    """
    if len(lines) <= game.rows:
        yield lines
        return
    long_lines = {line for line in lines if len(line.strip()) > game.cols}
    dividers = set(filter(_DIVIDER.fullmatch, long_lines))
    gaps = {line for line in lines if not line.strip() and len(line) != game.cols}
    frame = sorted(dividers | gaps)
    rows = [line for line in lines if line not in frame]
    yield rows
    # An empty row can look like a part of the frame.
    if len(rows) < game.rows and len(frame) <= _MAX_FRAME_LINES:
        for kept in (*combinations(frame, 1), *combinations(frame, 2)):
            yield [line for line in lines if line in kept or line not in frame]
    yield from _rows_of_tall_cells(lines, dividers, game)
    yield from _without_coordinates(rows, game)


def _rows_of_tall_cells(lines: list[str], dividers: set[str], game: Game) -> Iterator[list[str]]:
    """Yield the rows of a drawing with tall cells, where each row has blank lines around it."""
    rows = []
    for is_divider, group in groupby(lines, key=lambda line: line in dividers):
        if is_divider:
            continue
        band = list(group)
        written = [line for line in band if line.strip(" |")]
        if len(written) > 1:
            return
        rows.append(written[0] if written else band[-1])
    if len(rows) == game.rows:
        yield rows


def _without_coordinates(lines: list[str], game: Game) -> Iterator[list[str]]:
    """Yield the rows of a drawing that has letters or numbers along its top and left."""
    if not lines:
        return
    top = re.sub(r"[\s|]", "", lines[0])
    rows = [line.lstrip() for line in lines[1:]]
    left = "".join(row[:1] for row in rows)
    if _are_coordinates(top, game.cols) and _are_coordinates(left, game.rows):
        yield [re.sub(r"^.[ :]?", "", row) for row in rows]


def _are_coordinates(text: str, count: int) -> bool:
    """Return whether the text labels `count` rows or columns, as `123` or `abc` does."""
    return any(text == labels[:count] for labels in _COORDINATES)


class MaskedText(NamedTuple):
    """Text in which each bracketed or quoted group is replaced by one placeholder character.

    Masking keeps a group in one piece while the text around it is split.
    """

    text: str
    groups: dict[int, str]  # by the code of the character that stands in
    is_list: bool  # whether the whole was in brackets

    def restore(self, part: str) -> str:
        """Return a part of the masked text with its groups put back."""
        return part.translate(self.groups) if self.groups else part


@memoize(64)
def _mask_groups(text: str) -> MaskedText:
    """Strip any brackets or quotes around the whole text, and mask the groups inside it."""
    is_list = False
    for _ in range(MAX_DEPTH + 1):
        hidden, groups = _replace_groups(text)
        if len(groups) != 1 or hidden.strip() != chr(_FIRST_STAND_IN):
            break
        whole = groups[_FIRST_STAND_IN]
        is_list = whole[0] in _OPENING
        text = whole[1:-1]
    return MaskedText(hidden, groups, is_list)


def _is_only_groups(text: str) -> bool:
    """Return whether masked text has only groups or emoji, as `[X..][.O.][..X]` does."""
    return text != "" and all(ord(each) >= _FIRST_STAND_IN for each in text)


def _replace_groups(text: str) -> tuple[str, dict[int, str]]:
    """Return the text with a placeholder for each outermost group, and the replaced groups.

    An unbalanced bracket stays in the text, where it is later refused as an unknown symbol.
    """
    hidden = ""
    groups: dict[int, str] = {}
    depth = group_start = copied_to = 0
    for match in _BRACKET_OR_QUOTED.finditer(text):
        if depth == 0:
            group_start = match.start()
        if match[0] in _OPENING:
            depth += 1
        elif match[0] in _CLOSING:
            depth -= 1
        if depth < 0:
            break
        if depth == 0:
            stand_in = _FIRST_STAND_IN + len(groups)
            groups[stand_in] = text[group_start : match.end()]
            hidden += text[copied_to:group_start] + chr(stand_in)
            copied_to = match.end()
    return hidden + text[copied_to:], groups
