"""Reads what one cell says: a mark, a side or a heading.

A symbol is a cell's text in its plainest form, such as `x`, `-1`, `.`, or `` for a blank.
"""

import re
import unicodedata
from typing import NamedTuple

from tictactable._errors import BadParameter, quote
from tictactable._games import Player
from tictactable._memo import memoize

BLANK = ""
EMPTIES = frozenset([BLANK, *"._-*?#~ben·•∙⋅⬜⬛◻◼◽◾□■▫▪▢☐➖🔲🔳", "empty", "blank"])
SYNONYMS = {
    **dict.fromkeys("хχ×✕✖✗✘❌❎╳☓⨯⨉🇽🗙", "x"),
    **dict.fromkeys("оοօ○◯⭕〇⭘🅾🇴", "o"),
    **dict.fromkeys(["null", "none", "nil", "undefined", "nan", "na", "<na>"], BLANK),
}

SIDE_LETTERS: dict[str, Player] = {"x": "X", "o": "O"}
_BLANK_MOVES = frozenset([BLANK, "?", "-", "--", "---", "-1"])
_NUMBERED_PLAYERS: dict[str, Player] = {"1": "X", "2": "O", "-1": "O"}

_CLOSING_NUMBER = re.compile(r"(?<!\d)(\d{1,9})\d*$")
_COMPASS = re.compile("top|middle|cent(?:er|re)|bottom|left|right")
_INITIALS = [row + col for row in "tmb" for col in "lmr"]


class Marks(NamedTuple):
    """The symbols for X, for O and for an empty cell."""

    x: str
    o: str
    empty: str

    def __str__(self) -> str:
        return ",".join(self)


# A batch reads numbers in the default ways, since a wrong guess shows there as failed rows.
# Error messages offer all the usual ways.
DEFAULT_NUMBERINGS = (Marks("1", "2", "0"), Marks("1", "-1", "0"))
USUAL_NUMBERINGS = (
    Marks("1", "2", "0"),
    Marks("2", "1", "0"),
    Marks("1", "-1", "0"),
    Marks("-1", "1", "0"),
)

_LONGEST_MARK = 32  # characters
_LARGEST_NUMBER = 10**30  # a board written as one number has fewer digits

# Python and JavaScript disagree on whether these are white space, so both read them as a space.
# In boards and moves, `_TYPOGRAPHY` has first made U+0085 a line end and removed U+FEFF.
_DISPUTED_SPACES = str.maketrans(dict.fromkeys("\x1c\x1d\x1e\x1f\x85\ufeff", " "))
_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys(map(chr, range(0x2500, 0x2571)), "+"),  # box drawing: the junctions
        **dict.fromkeys("─━═╌╍┄┅┈┉‐‒–—―−", "-"),
        **dict.fromkeys("│┃║╎╏┆┇┊┋¦", "|"),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("\x85\u2028\u2029", "\n"),
        # What only changes how its neighbour is drawn: joiners, emoji selectors, the keycap.
        **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff\u20e3"),
        **dict.fromkeys(map(chr, range(0xD800, 0xE000)), "\ufffd"),  # halves of characters
        "🔟": "10",
    }
)
_OTHER_SCRIPTS_DIGIT = re.compile(r"[^\D0-9]")
_LINE_END = re.compile(r"\r\n?|(?:\\r)?\\n")
# Terminal colours, and what NumPy and PyTorch print around an array or a number.
_DECORATION = re.compile(
    r"\x1b\[[\d;]*m|,\s*dtype=[\w.'<>|]+"
    r"|\b(?:np\.|numpy\.|torch\.)?(?:array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()"
)
_BYTES_PREFIX = re.compile(r"\Ab(?='[^']*'\Z)")  # as Python prints bytes: b'x'
_WRAPPED = re.compile(r"""\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`""", re.DOTALL)
_NUMBER = re.compile(r"[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?", re.ASCII)


def with_plain_spaces(text: str) -> str:
    """Return the text with a space for each character that only some languages take for one."""
    return text if text.isprintable() else text.translate(_DISPUTED_SPACES)


def normalize_text(text: str) -> str:
    """Return the text in lower case, with one form for each line end, bar, dash, quote and digit.

    Terminal colours, and wrappers such as NumPy's `array(...)`, are removed.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
        text = _OTHER_SCRIPTS_DIGIT.sub(lambda digit: str(int(digit[0])), text)
    # Looking for one character is much quicker than a search that finds nothing.
    if "\r" in text or "\\" in text:
        text = _LINE_END.sub("\n", text)
    text = with_plain_spaces(text).lower()
    if "(" in text or "\x1b" in text:
        text = _DECORATION.sub("", text)
    return text


@memoize(4096)
def read_symbol(cell: str) -> str:
    """Return the symbol for a cell's text, so that `"X"` gives `x` and `1.0` gives `1`."""
    cell = _BYTES_PREFIX.sub("", normalize_text(cell).strip())
    for _ in range(2):  # a quoted mark may be in brackets of its own
        if _WRAPPED.fullmatch(cell):
            cell = cell[1:-1].strip()
    if _NUMBER.fullmatch(cell):
        number = float(cell.replace(",", "."))
        if number.is_integer():
            return str(int(number))
    return SYNONYMS.get(cell, cell)


def text_of(value: object) -> str:
    """Return a Python value as the text of a cell."""
    if type(value) is int and 0 <= value <= _LARGEST_NUMBER:
        return str(value)
    if isinstance(value, list | tuple) and len(value) == 1:
        value = value[0]
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    # Text in angle brackets is never a symbol.
    if isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        return f"<{quote(value)}>"
    if isinstance(value, list | tuple | dict):
        return f"<{type(value).__name__}>"
    return str(value)


def read_marks(value: object) -> Marks:
    """Parse the `marks` parameter, given as `1,2,0`, `1 2 0`, `120` or a list of three."""
    parts: list[str] = []
    if isinstance(value, str):
        parts = _split_marks(value)
    elif isinstance(value, list | tuple) and len(value) == 3:
        parts = list(map(text_of, value))
    if len(parts) == 3 and all(len(part) <= _LONGEST_MARK for part in parts):
        marks = Marks(*map(read_symbol, parts))
        if len(set(marks)) == 3 and BLANK not in (marks.x, marks.o):
            return marks
    raise BadParameter(
        f"marks must be three different symbols, for X, O and empty, such as 1,2,0; "
        f"not {quote(value)}."
    )


def _split_marks(text: str) -> list[str]:
    """Split the text of the `marks` parameter into its symbols."""
    if _WRAPPED.fullmatch(text):
        text = text[1:-1]
    if "," in text:
        return text.split(",")
    return list(text) if len(text) == 3 else text.split()


def marks_to_try(asked: Marks | None) -> list[Marks | None]:
    """Return the marks to try on a batch: those given, or else letters and the default numbers."""
    return [asked] if asked else [None, *DEFAULT_NUMBERINGS]


def is_numbered(cells: tuple[str, ...], x: str, o: str) -> bool:
    """Return whether each cell without a mark shows its own number, all from 0 or all from 1."""
    # A numeric mark looks like a cell's number, so allow only 0 for O, with cells numbered from 1.
    # A board of only 0, 1 and 2 is excluded, since there 1 and 2 are X and O.
    if (x, o) == ("x", "0") and not {"0", "1", "2"}.issuperset(cells):
        starts = [1]
    elif x.isdecimal() or o.isdecimal():
        return False
    else:
        starts = [0, 1]
    return any(
        all(cell in (x, o, str(place)) for place, cell in enumerate(cells, start))
        for start in starts
    )


def read_side(cell: str, marks: Marks | None = None) -> Player | None:
    """Return the side that a cell names, or None. It may be X or O, one of `marks`, 1, 2 or -1."""
    sides = SIDE_LETTERS
    if marks:
        sides = {**sides, marks.x: "X", marks.o: "O"}
    if sides.get("1") != "O":  # or else the file numbers its sides the other way round
        sides = _NUMBERED_PLAYERS | sides
    return sides.get(read_symbol(cell))


def is_blank_move(move: object) -> bool:
    """Return whether a move is text that stands for no move, such as a blank, `?` or `-1`."""
    return isinstance(move, str) and read_symbol(move) in _BLANK_MOVES


def reading_order(headings: list[str]) -> list[int]:
    """Return the indexes of a board's columns, sorted so that the top left cell comes first.

    Headings give the order if they are one name with a number each, as `t1` to `t9` are, or if they
    name the cells, as `TL` to `BR` do. Other columns keep the order that they have.
    """
    places = list(range(len(headings)))
    names = [normalize_heading(name).replace("square", "") for name in headings]
    stems = {name.rstrip("0123456789") for name in names}
    if len(stems) == 1:
        numbers = [int(found[1]) for name in names if (found := _CLOSING_NUMBER.search(name))]
        if sorted(numbers) in (places, [place + 1 for place in places]):
            return sorted(places, key=lambda place: numbers[place])
    initials = [_initials(name) for name in names]
    if sorted(initials) == sorted(_INITIALS):
        return list(map(initials.index, _INITIALS))
    return places


def _initials(name: str) -> str:
    """Shorten a cell's name, so that `topleft` gives `tl`. The centre counts as the middle."""
    return _COMPASS.sub(lambda word: word.group()[0], name).replace("c", "m")


@memoize(1024)
def normalize_heading(heading: str) -> str:
    """Return a heading without case, spaces or punctuation, so `Game ID` equals `game_id`."""
    return re.sub(r"[\W_]", "", heading.casefold())
