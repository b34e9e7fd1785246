"""Which lines of a drawn board are its rows, among rules, gaps, padding and coordinates."""

import re
from collections.abc import Iterator
from itertools import combinations, groupby

from tictactable._games import Game

# A rule is a line across the drawing, such as `---+---+---`. It has a `+` or two strokes together.
_RULE = re.compile(r"(?=.*([-=_~*#]{2}|\+))[-=_~*#+|: ]+")
_COORDINATES = ("012345", "123456", "abcdef")
_MAX_FRAME_LINES = 6  # different ones, to try in pairs as rows


def drawn_rows(lines: list[str], game: Game) -> Iterator[list[str]]:
    """Each choice of lines that may be the rows. Frames go only if there are lines to spare."""
    if len(lines) <= game.rows:
        yield lines
        return
    rules = {line for line in set(lines) if len(line.strip()) > game.cols and _RULE.fullmatch(line)}
    gaps = {line for line in lines if not line.strip() and len(line) != game.cols}
    frame = sorted(rules | gaps)
    rows = [line for line in lines if line not in frame]
    yield rows
    # An empty row can look like a part of the frame.
    if len(rows) < game.rows and len(frame) <= _MAX_FRAME_LINES:
        for kept in (*combinations(frame, 1), *combinations(frame, 2)):
            yield [line for line in lines if line in kept or line not in frame]
    yield from _without_padding(lines, rules, game)
    yield from _without_coordinates(rows, game)


def _without_padding(lines: list[str], rules: set[str], game: Game) -> Iterator[list[str]]:
    """Tall cells: between two rules, one line has the marks and the others are padding."""
    rows = []
    for is_rule, group in groupby(lines, key=lambda line: line in rules):
        if is_rule:
            continue
        band = list(group)
        written = [line for line in band if line.strip(" |")]
        if len(written) > 1:
            return
        rows.append(written[0] if written else band[-1])
    if len(rows) == game.rows:
        yield rows


def _without_coordinates(lines: list[str], game: Game) -> Iterator[list[str]]:
    """Letters or numbers along the top and down the left."""
    if not lines:
        return
    top = re.sub(r"[\s|]", "", lines[0])
    rows = [line.lstrip() for line in lines[1:]]
    left = "".join(row[:1] for row in rows)
    if _are_coordinates(top, game.cols) and _are_coordinates(left, game.rows):
        yield [re.sub(r"^.[ :]?", "", row) for row in rows]


def _are_coordinates(text: str, count: int) -> bool:
    return any(text == labels[:count] for labels in _COORDINATES)
