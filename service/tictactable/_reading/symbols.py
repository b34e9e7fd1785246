"""What one cell says. A symbol is a cell in plain form: `x`, `o`, `-1`, `.`, or `` for a blank."""

import re
import unicodedata
from typing import NamedTuple

from tictactable._errors import BadParameter, quote
from tictactable._memo import remembered

BLANK = ""
EMPTIES = frozenset([BLANK, *"._-*?#~ben·•∙⋅⬜⬛◻◼◽◾□■▫▪▢☐➖🔲🔳", "empty", "blank"])
SYNONYMS = {
    **dict.fromkeys("хχ×✕✖✗✘❌❎╳☓⨯⨉🇽🗙", "x"),
    **dict.fromkeys("оοօ○◯⭕〇⭘🅾🇴", "o"),
    **dict.fromkeys(["null", "none", "nil", "undefined", "nan", "na", "<na>"], BLANK),
}


class Marks(NamedTuple):
    """The symbols for X, for O and for an empty cell."""

    x: str
    o: str
    empty: str

    def __str__(self) -> str:
        return ",".join(self)


# Where a wrong guess shows as failed rows, numbers are read by the first two.
DEFAULT_NUMBERINGS = (Marks("1", "2", "0"), Marks("1", "-1", "0"))
USUAL_NUMBERINGS = (
    Marks("1", "2", "0"),
    Marks("2", "1", "0"),
    Marks("1", "-1", "0"),
    Marks("-1", "1", "0"),
)

_LONGEST_MARK = 32  # characters
_LARGEST_NUMBER = 10**30  # a board written as one number has fewer digits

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
_LINE_END = re.compile(r"\r\n?|(?:\\r)?\\n")
# Terminal colours, and what NumPy and PyTorch print around an array or a number.
_DRESS = re.compile(
    r"\x1b\[[\d;]*m|,\s*dtype=[\w.'<>|]+"
    r"|\b(?:np\.|numpy\.|torch\.)?(?:array|matrix|tensor|str_|u?int\d+|float\d+)(?=\()"
)
_WRAPPED = re.compile(r"""\[.*\]|\(.*\)|\{.*\}|".*"|'.*'|`.*`""", re.DOTALL)
_NUMBER = re.compile(r"[-+]?\d{1,2}(\.\d*|,0+)?(e[-+]?\d\d?)?", re.ASCII)


def tidy(text: str) -> str:
    """The text with each kind of line end, bar, dash, quote and letter in one form."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    # Looking for one character is much quicker than a search that finds nothing.
    if "\r" in text or "\\" in text:
        text = _LINE_END.sub("\n", text)
    text = text.lower()
    if "(" in text or "\x1b" in text:
        text = _DRESS.sub("", text)
    return text


@remembered(4096)
def symbol(cell: str) -> str:
    """The symbol in a cell's text."""
    cell = tidy(cell).strip()
    for _ in range(2):  # a quoted mark may be in brackets of its own
        if _WRAPPED.fullmatch(cell):
            cell = cell[1:-1].strip()
    if _NUMBER.fullmatch(cell):
        number = float(cell.replace(",", "."))
        if number.is_integer():
            return str(int(number))
    return SYNONYMS.get(cell, cell)


def text_of(value: object) -> str:
    """A cell that came as a Python value, as text."""
    if isinstance(value, list | tuple) and len(value) == 1:
        value = value[0]
    if isinstance(value, str):
        return value
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    is_huge = isinstance(value, int) and abs(value) > _LARGEST_NUMBER
    if is_huge or isinstance(value, list | tuple | dict):
        return f"<{quote(value)}>"  # never a symbol
    return str(value)


def read_marks(value: object) -> Marks:
    """`1,2,0`, `1 2 0`, `120`, or a list of three."""
    parts: list[str] = []
    if isinstance(value, str):
        parts = _split_marks(value)
    elif isinstance(value, list | tuple) and len(value) == 3:
        parts = list(map(text_of, value))
    if len(parts) == 3 and all(len(part) <= _LONGEST_MARK for part in parts):
        marks = Marks(*map(symbol, parts))
        if len(set(marks)) == 3 and BLANK not in (marks.x, marks.o):
            return marks
    raise BadParameter(
        f"marks must be three different symbols, for X, O and empty, such as 1,2,0; "
        f"not {quote(value)}."
    )


def _split_marks(text: str) -> list[str]:
    if _WRAPPED.fullmatch(text):
        text = text[1:-1]
    if "," in text:
        return text.split(",")
    return list(text) if len(text) == 3 else text.split()


def batch_marks(asked: Marks | None) -> list[Marks | None]:
    """The marks to try on a batch: those asked for, or else letters and the default numberings."""
    return [asked] if asked else [None, *DEFAULT_NUMBERINGS]


def is_numbered(cells: tuple[str, ...], x: str, o: str) -> bool:
    """Whether each cell without a mark shows its own place, all from 0 or all from 1."""
    # A mark that is a number could be a place too. Only a zero typed for O is clear, from 1,
    # and not among 1 and 2 alone, which are X and O on a board of numbers.
    if (x, o) == ("x", "0") and not {"0", "1", "2"}.issuperset(cells):
        starts = [1]
    elif x.isdigit() or o.isdigit():
        return False
    else:
        starts = [0, 1]
    return any(
        all(cell in (x, o, str(place)) for place, cell in enumerate(cells, start))
        for start in starts
    )
