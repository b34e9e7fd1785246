"""The parser for moves as people write them. `actions` says what they mean on a board."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from itertools import islice, takewhile
from typing import NamedTuple, cast

from tictactable._errors import Aside, BadMove, BadParameter, TooLarge, quote
from tictactable._games import Game, Player
from tictactable._memo import memoize
from tictactable._notation.containers import to_python
from tictactable._notation.move_lists import (
    Notation,
    as_separate_moves,
    likely_notation,
    without_move_numbers,
    without_words,
)
from tictactable._notation.symbols import (
    SIDE_LETTERS,
    is_blank_move,
    normalize_text,
    read_symbol,
    text_of,
)

MAX_MOVES = 2_000  # in one list
MAX_MOVES_LENGTH = 200_000  # characters
REMEMBERED_MOVES = 4_096  # different spellings
MAX_MOVE_LENGTH = 200  # characters, of one item of a list
EXAMPLES = "Write a cell such as 4, (1,1) or b2"

_PLAYER_KEYS = ("player", "mark", "side", "turn")
_CELL_KEYS = ("index", "cell", "square", "action", "move", "position", "to")  # in rank
_SOURCE_KEYS = ("source", "from")

_NUMBER = r"[-+]?\d{1,9}(?:\.\d{0,20})?"
_CELL = rf"(?:[a-np-wyz]\d{{1,2}}|{_NUMBER})"  # x and o are marks, never columns
_MOVE = re.compile(
    rf"""(?:(?P<mark>[xo])\s*(?:[:=]\s*)?)?
    (?:[(\[]\s*(?P<row>{_NUMBER})(?:\s*,\s*|\s+)(?P<col>{_NUMBER})\s*[)\]]
      |(?P<cell>{_CELL})(?:-(?P<second>{_CELL}))?
    )""",
    re.VERBOSE,
)
# What separates moves. Nothing is needed before a mark or a bracket: X4O0, (1,1)(0,0).
_SEPARATOR = r"\s*(?:->|[,;>→])\s*(?=\S)|\s+-\s+|\s+|(?=[xo(\[])|\Z"
# A move and the separator after it or, where the text does not go on so, all the rest of it.
_UNNAMED_MOVE = re.sub(r"\?P<\w+>", "?:", _MOVE.pattern)
_LISTED_MOVE = re.compile(
    rf"((?>{_UNNAMED_MOVE})(?={_SEPARATOR})|.+)(?:{_SEPARATOR})", re.VERBOSE | re.DOTALL
)
_SPACE_OR_COMMA = re.compile(r"[\s,;]")
_BRACKETS = "[]()"
_LONE_PAIR = re.compile(r"[(\[]\s*[(\[][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]")
_PLAIN_LIST = re.compile(rf"[0-9]{{1,2}}(, ?| )[0-9]{{1,2}}(?:\1[0-9]{{1,2}}){{0,{MAX_MOVES - 2}}}")
_LEADING_NUMBER = re.compile(r"\A\d{1,4}\.\s+")
_PLAIN_TYPES = (int, str, float)  # which are no library's containers


class NotAMove(BadMove):
    """The text cannot be read as a move at all."""

    @classmethod
    def about(cls, value: object) -> "NotAMove":
        """Return the error that says that a value is not one move."""
        return cls(Aside(quote(value), "That"), f" is not one move. {EXAMPLES}.")


class Cell(NamedTuple):
    """A cell as it was written: one number, or a row and a column."""

    numbers: tuple[float, ...]
    base: int | None = None  # what they count from, where the spelling itself says


class ParsedMove(NamedTuple):
    """A move as it was written, before it is known whether its numbers count from 0 or 1."""

    text: str
    cell: Cell
    player: Player | None = None
    source: Cell | None = None  # of a slide
    is_hyphenated: bool = False  # `1-2`: a row and a column, or a slide where marks slide

    def cells(self) -> list[Cell]:
        """Return the cells that the move names: its target, and a slide's source."""
        return [self.cell, self.source] if self.source else [self.cell]

    def needs_base(self) -> bool:
        """Return whether the move could count from either 0 or 1, as `4` can and `b2` cannot."""
        return any(cell.base is None for cell in self.cells())


class RejectedTry(NamedTuple):
    """A try that counts as illegal, whatever it names."""

    move: ParsedMove | str  # text only if it is not a move at all
    player: Player | None = None  # who gave that text, if the record says
    is_assumed: bool = False  # no flag rejects it, so it is a try only while the game goes on


LoggedMove = str | ParsedMove | RejectedTry  # from a record of games; text is not yet parsed


def read_logged_moves(
    value: object, game: Game, notation: Notation | None = None
) -> Sequence[LoggedMove]:
    """Return the moves of a game from a log, leaving simple moves as text to be parsed later.

    Logs repeat the same few moves, so the caller can parse each spelling once. Unlike `read_moves`,
    this drops blank moves from the end of a list, and a bad item raises no error.
    """
    if isinstance(value, str) and notation in (None, "cells") and _PLAIN_LIST.fullmatch(value):
        return value.replace(",", " ").split()
    value = to_python(value)
    if isinstance(value, list | tuple) and len(value) <= MAX_MOVES:
        return without_padding(list(map(_logged_move, value)))
    return read_moves(value, game, notation)


def _logged_move(value: object) -> LoggedMove:
    """Return one item of a list of moves, parsed if it is a pair or an object, or else as text."""
    if isinstance(value, Mapping | list | tuple) or getattr(value, "ndim", 0) > 0:
        try:
            return read_move(value)
        except BadMove:
            return quote(value)
    return "" if value is None else text_of(value)


def without_padding(moves: Sequence[LoggedMove]) -> Sequence[LoggedMove]:
    """Return the moves without the blank ones at the end."""
    end = len(moves)
    while end and is_blank_move(moves[end - 1]):
        end -= 1
    return moves[:end]


def parse_logged_move(move: LoggedMove) -> ParsedMove:
    """Return the logged move as a `ParsedMove`, parsing it if it is still text."""
    written = move.move if isinstance(move, RejectedTry) else move
    return read_move(written) if isinstance(written, str) else written


def side_of(move: LoggedMove) -> Player | None:
    """Return the side that a move names, as `X4` does, or None if it names none or is no move."""
    if isinstance(move, RejectedTry):
        return move.player or side_of(move.move)
    parsed = _move_from_text(move) if isinstance(move, str) else move
    return parsed.player if parsed else None


def read_moves(value: object, game: Game, notation: Notation | None = None) -> list[ParsedMove]:
    """Parse a text or a list of moves. Without `notation`, a text is read in the likely one."""
    value = to_python(value)
    if isinstance(value, str):
        moves = _moves_in_text(value, game, notation)
    elif isinstance(value, Mapping | int) and not isinstance(value, bool):
        moves = [read_move(value)]
    elif isinstance(value, Iterable) and not isinstance(value, Set | bytes):
        moves = _moves_in_list(value)
    else:
        raise BadParameter(f"Moves come as a list such as [4, 1, 0], not as {quote(value)}.")
    if len(moves) > MAX_MOVES:
        raise TooLarge(f"Over {MAX_MOVES:,} moves came. Send a later board, and the moves from it.")
    return moves


def read_move(value: object) -> ParsedMove:
    """Parse one move from text, a number, a pair of row and column, or an object."""
    if type(value) in _PLAIN_TYPES:
        move = _move_from_text(text_of(value))
    elif isinstance(value := to_python(value), Mapping):
        move = _move_from_object(value)
    elif isinstance(value, list | tuple) and len(value) == 2:
        move = _move_from_text(f"({text_of(value[0])},{text_of(value[1])})")
    else:
        move = _move_from_text(text_of(value))
    if move is None:
        raise NotAMove.about(value)
    return move


def _moves_in_list(items: Iterable[object]) -> list[ParsedMove]:
    """Parse each item as a move, up to one past the limit. An error says which item was bad."""
    moves: list[ParsedMove] = []
    try:
        for item in islice(items, MAX_MOVES + 1):
            moves.append(read_move(item))
    except BadMove as error:
        raise type(error)(f"Move {len(moves) + 1}: ", error) from None
    return moves


def _moves_in_text(given: str, game: Game, notation: Notation | None) -> list[ParsedMove]:
    """Parse a text such as `4, 0, 8` or `X(1,1) O(0,1)`, up to one move past the limit."""
    if len(given) > MAX_MOVES_LENGTH:
        raise TooLarge(f"The moves are over {MAX_MOVES_LENGTH:,} characters long. Send fewer.")
    text = normalize_text(given).strip()
    if text.startswith(("[", "{", "(")) and ('"' in text or "'" in text):
        return _moves_in_list(_parse_printed_list(text))
    words = _split_moves(text, game, notation)[: MAX_MOVES + 1]
    moves = list(takewhile(bool, map(_move_from_word, words)))
    if len(moves) < len(words):
        rest = words[len(moves)]
        shown = rest if _MOVE.match(rest) else _SPACE_OR_COMMA.split(rest, 1)[0] or rest[0]
        raise BadParameter(
            f"{quote(shown)} is not a move. {EXAMPLES}, with one comma or space between moves."
        )
    return cast(list[ParsedMove], moves)


def _split_moves(text: str, game: Game, notation: Notation | None) -> Sequence[str]:
    """Return the text of each move in a list. The last may be an unreadable remainder."""
    if not text.isdecimal():
        text = without_move_numbers(without_words(_strip_outer_brackets(text)))
    notation = notation or likely_notation(text, game)
    if notation == "digits" and text.isdecimal():
        return text
    return _LISTED_MOVE.findall(as_separate_moves(text, notation))


def _parse_printed_list(text: str) -> list[object]:
    """Return the items of a list of strings or objects, as JSON or Python prints it."""
    with suppress(ValueError, RecursionError):
        as_json = text.translate(str.maketrans("'()", '"[]')).replace("none", "null")
        value = json.loads(as_json)
        return value if isinstance(value, list) else [value]
    raise BadParameter(f"{quote(text)} is not a list of moves. Close each quote and bracket.")


def _strip_outer_brackets(text: str) -> str:
    """Remove the brackets around a whole list, so `(0,1)` is two moves and `[[0,1]]` is one."""
    inner = text.strip(_BRACKETS)
    if not any(bracket in inner for bracket in _BRACKETS) and not _LONE_PAIR.fullmatch(text):
        return inner.strip()
    is_enclosed = text[0] in "[(" and text[-1] in "])" and not _MOVE.match(text)
    return text[1:-1].strip() if is_enclosed else text


@memoize(REMEMBERED_MOVES)
def _move_from_text(text: str) -> ParsedMove | None:
    """Return the one move that the text holds, which may follow its number, or None."""
    if len(text) > MAX_MOVE_LENGTH:
        return None
    return _move_from_word(_LEADING_NUMBER.sub("", without_words(normalize_text(text))))


@memoize(REMEMBERED_MOVES)
def _move_from_word(text: str) -> ParsedMove | None:
    """Return the move that is the whole of a normalised text, or None. `a1-4` is not one."""
    match = _MOVE.fullmatch(text)
    if not match:
        return None
    player = SIDE_LETTERS.get(match["mark"])
    if match["row"]:
        return ParsedMove(text, Cell((float(match["row"]), float(match["col"]))), player)
    if not match["second"]:
        return ParsedMove(text, _parse_cell(match["cell"]), player)
    before, after = _parse_cell(match["cell"]), _parse_cell(match["second"])
    if before.base != after.base:
        return None
    if before.base is None:
        return ParsedMove(text, Cell(before.numbers + after.numbers), player, is_hyphenated=True)
    return ParsedMove(text, after, player, source=before)


def _parse_cell(text: str) -> Cell:
    """Parse a cell that is written as a number, or as a letter and a number."""
    if text[0].isalpha():  # as in a spreadsheet: a1 is the top left, and the letter the column
        return Cell((int(text[1:]), ord(text[0]) - ord("a") + 1), base=1)
    return Cell((float(text),))


def _move_from_object(given: Mapping[object, object]) -> ParsedMove | None:
    """Return the move in an object such as `{"row": 1, "col": 2}`, or None if it holds none."""
    fields = {str(key).lower(): value for key, value in given.items() if value is not None}
    col = fields.get("col", fields.get("column"))
    key = next((key for key in _CELL_KEYS if key in fields), None)
    if "row" in fields and col is not None:
        move = _move_from_text(f"({text_of(fields['row'])},{text_of(col)})")
    elif key and not isinstance(fields[key], Mapping):
        move = read_move(fields[key])
        if key == "square":
            move = move._replace(cell=move.cell._replace(base=1))
    else:
        return None
    source = next((fields[key] for key in _SOURCE_KEYS if key in fields), None)
    if move and source is not None and key != "action":  # an action holds its source
        move = move._replace(text=f"{text_of(source)}-{move.text}", source=_parse_source(source))
    marks = [read_symbol(text_of(fields[key])) for key in _PLAYER_KEYS if key in fields]
    players = [SIDE_LETTERS[mark] for mark in marks if mark in SIDE_LETTERS]
    return move._replace(player=players[0]) if move and players else move


def _parse_source(value: object) -> Cell:
    """Parse the cell that a slide starts from."""
    if isinstance(value, Mapping):  # which could nest without end
        raise BadMove(f"{quote(value)} is not a source. {EXAMPLES}.")
    return read_move(value).cell
