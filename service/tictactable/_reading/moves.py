"""The one reader for moves, as people spell them. `replay` says what they mean on a board."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from tictactable._errors import BadMove, BadParameter, TooLarge, quote
from tictactable._games import Player
from tictactable._reading.symbols import symbol, text_of, tidy

MAX_MOVES = 2_000  # in one list
MAX_MOVES_LENGTH = 200_000  # characters

_MAX_MOVE_LENGTH = 200  # characters, of one item of a list
_PLAYERS: dict[str, Player] = {"x": "X", "o": "O"}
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
# What follows a move. Before a mark or a bracket, nothing need: X4O0, (1,1)(0,0).
_PARTING = re.compile(r"\s*(?:->|[,;>→])\s*(?=\S)|\s+-\s+|\s+|(?=[xo(\[])|\Z")
_WORD = re.compile(r"[^\s,;]*")
_BRACKETS = "[]()"
_LONE_PAIR = re.compile(r"[(\[]\s*[(\[][^,;\s]+(?:\s*,\s*|\s+)[^,;\s]+\s*[)\]]\s*[)\]]")
_PLAIN_LIST = re.compile(rf"[0-9]{{1,2}}(?:(?:, ?| )[0-9]{{1,2}}){{0,{MAX_MOVES - 1}}}")
_PADDING = {"", "?", "-", "--", "---", "–", "—", "-1", "-1.0", "nan", "na", "null", "none"}
_EXAMPLES = "Write a cell such as 4, (1,1) or b2"


class Cell(NamedTuple):
    """A cell as it was written: one number, or a row and a column."""

    numbers: tuple[float, ...]
    base: int | None = None  # what they count from, where the spelling itself says


class Written(NamedTuple):
    """A move as it was written. Nothing here says whether its numbers count from 0 or 1."""

    text: str
    cell: Cell
    player: Player | None = None
    source: Cell | None = None  # of a slide
    is_hyphenated: bool = False  # `1-2`: a row and a column, or a slide where marks slide


Logged = str | Written  # a move from a record of games; text is left for `read_move`


def logged_moves(value: object) -> Sequence[Logged]:
    """As `read_moves`, for records of many games, in which the same few moves come again and again.

    Plain moves stay text, so that a caller can read each spelling once. Padding is dropped from
    the end of a list, and an item that is no move spoils nothing before it.
    """
    if hasattr(value, "tolist"):  # NumPy's
        value = value.tolist()
    if isinstance(value, str) and _PLAIN_LIST.fullmatch(value):
        return value.replace(",", " ").split()
    if isinstance(value, list | tuple) and len(value) <= MAX_MOVES:
        return unpadded(list(map(_logged_move, value)))
    return read_moves(value)


def _logged_move(value: object) -> Logged:
    if isinstance(value, Mapping | list | tuple) or getattr(value, "ndim", 0) > 0:
        try:
            return read_move(value)
        except BadMove:
            return quote(value)
    return "" if value is None else text_of(value)


def is_padding(move: Logged) -> bool:
    return isinstance(move, str) and move.strip().lower() in _PADDING


def unpadded(moves: Sequence[Logged]) -> Sequence[Logged]:
    end = len(moves)
    while end and is_padding(moves[end - 1]):
        end -= 1
    return moves[:end]


def as_written(move: Logged) -> Written:
    return read_move(move) if isinstance(move, str) else move


def read_moves(value: object) -> list[Written]:
    """The moves in a text or a list."""
    if isinstance(value, str):
        moves = _in_text(value)
    elif isinstance(value, Mapping | int) and not isinstance(value, bool):
        moves = iter([read_move(value)])
    elif isinstance(value, Iterable) and not isinstance(value, Set | bytes):
        moves = _in_list(value)
    else:
        raise BadParameter(f"Moves come as a list such as [4, 1, 0], not as {quote(value)}.")
    found = list(islice(moves, MAX_MOVES + 1))
    if len(found) > MAX_MOVES:
        raise TooLarge(f"Over {MAX_MOVES:,} moves came. Send a later board, and the moves from it.")
    return found


def read_move(value: object) -> Written:
    """One move, from text, a number, a pair or an object."""
    if hasattr(value, "tolist"):  # NumPy's
        value = value.tolist()
    move = None
    if isinstance(value, Mapping):
        move = _from_object(value)
    elif isinstance(value, list | tuple) and len(value) == 2:
        move = _from_text(f"({text_of(value[0])},{text_of(value[1])})")
    else:
        move = _from_text(text_of(value))
    if move is None:
        raise BadMove(f"{quote(value)} is not one move. {_EXAMPLES}.")
    return move


def _in_list(items: Iterable[object]) -> Iterator[Written]:
    try:
        numbered = enumerate(items, 1)
    except TypeError:  # an array with no dimensions
        numbered = enumerate([items], 1)
    for number, item in numbered:
        try:
            yield read_move(item)
        except BadMove as error:
            raise BadMove(f"Move {number}: ", *error.parts) from None


def _in_text(given: str) -> Iterator[Written]:
    if len(given) > MAX_MOVES_LENGTH:
        raise TooLarge(f"The moves are over {MAX_MOVES_LENGTH:,} characters long. Send fewer.")
    text = tidy(given).strip()
    if text.startswith(("[", "{", "(")) and ('"' in text or "'" in text):
        yield from _in_list(_printed_list(text))
        return
    text = _unenclosed(text)
    at = 0
    while at < len(text):
        move = _MOVE.match(text, at)
        parting = move and _PARTING.match(text, move.end())
        if not (move and parting and (written := _written(move))):
            word = _WORD.findall(text, at)[0] or text[at]
            rest = text[at:] if move else word
            raise BadParameter(
                f"{quote(rest)} is not a move. {_EXAMPLES}, with one comma or space between moves."
            )
        yield written
        at = parting.end()


def _printed_list(text: str) -> list[object]:
    """The items of a list of texts or objects, as JSON or Python prints it."""
    with suppress(ValueError, RecursionError):
        as_json = text.translate(str.maketrans("'()", '"[]')).replace("none", "null")
        value = json.loads(as_json)
        return value if isinstance(value, list) else [value]
    raise BadParameter(f"{quote(text)} is not a list of moves. Close each quote and bracket.")


def _unenclosed(text: str) -> str:
    """Brackets around the whole list only enclose it: `(0,1)` is two moves, and `[[0,1]]` one."""
    inner = text.strip(_BRACKETS)
    if not any(bracket in inner for bracket in _BRACKETS) and not _LONE_PAIR.fullmatch(text):
        return inner.strip()
    is_enclosed = text[0] in "[(" and text[-1] in "])" and not _MOVE.match(text)
    return text[1:-1].strip() if is_enclosed else text


def _from_text(text: str) -> Written | None:
    match = len(text) <= _MAX_MOVE_LENGTH and _MOVE.fullmatch(tidy(text).strip())
    return _written(match) if match else None


def _written(match: re.Match[str]) -> Written | None:
    text, player = match[0], _PLAYERS.get(match["mark"])
    if match["row"]:
        return Written(text, Cell((float(match["row"]), float(match["col"]))), player)
    if not match["second"]:
        return Written(text, _cell(match["cell"]), player)
    before, after = _cell(match["cell"]), _cell(match["second"])
    if before.base != after.base:
        return None
    if before.base is None:
        return Written(text, Cell(before.numbers + after.numbers), player, is_hyphenated=True)
    return Written(text, after, player, source=before)


def _cell(text: str) -> Cell:
    if text[0].isalpha():  # as in a spreadsheet: a1 is the top left, and the letter the column
        return Cell((int(text[1:]), ord(text[0]) - ord("a") + 1), base=1)
    return Cell((float(text),))


def _from_object(given: Mapping[object, object]) -> Written | None:
    fields = {str(key).lower(): value for key, value in given.items() if value is not None}
    col = fields.get("col", fields.get("column"))
    key = next((key for key in _CELL_KEYS if key in fields), None)
    if "row" in fields and col is not None:
        move = _from_text(f"({text_of(fields['row'])},{text_of(col)})")
    elif key and not isinstance(fields[key], Mapping):
        move = read_move(fields[key])
        if key == "square":
            move = move._replace(cell=move.cell._replace(base=1))
    else:
        return None
    source = next((fields[key] for key in _SOURCE_KEYS if key in fields), None)
    if move and source is not None and key != "action":  # an action holds its source
        move = move._replace(text=f"{text_of(source)}-{move.text}", source=_source(source))
    marks = [symbol(text_of(fields[key])) for key in _PLAYER_KEYS if key in fields]
    players = [_PLAYERS[mark] for mark in marks if mark in _PLAYERS]
    return move._replace(player=players[0]) if move and players else move


def _source(value: object) -> Cell:
    if isinstance(value, Mapping):  # which could nest without end
        raise BadMove(f"{quote(value)} is not a source. {_EXAMPLES}.")
    return read_move(value).cell
