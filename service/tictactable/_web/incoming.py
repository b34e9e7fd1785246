"""Reads a request's query and body into parameters."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import parse_qsl

from flask import Request

from tictactable._answers.question import read_options
from tictactable._errors import BadBoard, BadParameter, TooLarge, quote
from tictactable._games import Game
from tictactable._notation.symbols import BLANK, Marks, read_symbol

MAX_BODY_BYTES = 2_000_000
MAX_BOARDS = 10_000
MAX_LARGE_BOARDS = 200  # of a large game, where an answer takes milliseconds
BROKE_OFF = "The body broke off, or has a malformed chunk. Send it again."
_COMPRESSIONS = {"br", "compress", "deflate", "gzip", "x-gzip", "zstd"}  # in Content-Encoding
_GZIP_START = b"\x1f\x8b"

# These may come once for each item.
_MOVE_LISTS = ("moves", "squares", "order", "moves[]", "squares[]", "order[]")

BOARD_PART = re.compile(r"board(\[[0-9]{0,9}\]){0,2}")
_NO_INDEX = -1  # what `[]` holds


def query_parameters(request: Request) -> dict[str, object]:
    """Return the query's parameters, with repeated moves or parts of a board put together."""
    text = request.query_string.decode(errors="replace")
    lists: dict[str, list[str]] = {}
    board_parts, others = [], []
    for name, value in parse_qsl(text, keep_blank_values=True):
        if name in _MOVE_LISTS:
            lists.setdefault(name.removesuffix("[]"), []).append(value)
        elif BOARD_PART.fullmatch(name):
            board_parts.append((name, value))
        else:
            others.append((name, value))
    parameters = merge_parameters(others)
    for name, values in lists.items():
        parameters[name] = values[0] if len(values) == 1 else values
    if len(board_parts) == 1 and board_parts[0][0] == "board":
        parameters["board"] = board_parts[0][1]
    elif board_parts:
        options = read_options(marks=parameters.get("marks"), game=parameters.get("game"))
        parameters["board"] = _assemble_board(board_parts, options.game, options.marks)
    return parameters


def merge_parameters(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """Return the pairs as a dict, or raise an error if a name has two different values."""
    values: dict[str, object] = {}
    for name, value in pairs:
        if name in values and values[name] != value and not name.startswith("_"):
            raise BadParameter(f"{quote(name)} came twice, with different values. Send it once.")
        values[name] = value
    return values


def check_body_size(size: int) -> None:
    """Raise an error if a body of this many bytes is too large."""
    if size > MAX_BODY_BYTES:
        raise TooLarge(f"The body is over {MAX_BODY_BYTES:,} bytes. Send it in smaller parts.")


def _read_body(request: Request) -> bytes:
    """Return the request's body, or raise an error if it is too large or incomplete.

    Our front has made these checks already, but a user's own server has not.
    """
    announced = request.content_length or 0
    check_body_size(announced)
    # Werkzeug cuts a chunked body short at the limit in silence, so let one more byte through.
    request.max_content_length = MAX_BODY_BYTES + 1
    try:
        body = request.get_data(cache=False)
    except Exception:  # each server has classes of its own for a body that is badly framed
        raise BadParameter(BROKE_OFF) from None
    check_body_size(len(body))
    if len(body) < announced:  # the servers give what came, with no error
        raise BadParameter(BROKE_OFF)
    return body


def posted_parameters(request: Request, example: str) -> dict[str, object]:
    """Return the parameters of the query and of the body, which must be a JSON object."""
    body = json_body(request, example)
    if not isinstance(body, dict):
        raise BadParameter(f"The body must be a JSON object, such as {example}.")
    return merge_parameters([*query_parameters(request).items(), *body.items()])


def json_body(request: Request, example: str) -> object:
    """Parse the body as JSON, whatever its Content-Type says. Errors show `example`."""
    body = _read_body(request)
    try:
        return json.loads(body, object_pairs_hook=merge_parameters)
    except BadParameter:
        raise
    except RecursionError:
        fault = "is nested too deeply"
    except json.JSONDecodeError as error:
        fault = f"is not JSON ({error})"
    except ValueError:
        fault = "is not UTF-8, or has a number of thousands of digits"
    if body.startswith(_GZIP_START) or (request.content_encoding or "").lower() in _COMPRESSIONS:
        raise BadParameter("The body is compressed. Send the JSON without compression.")
    raise BadParameter(f"The body {fault}. Send JSON such as {example}.")


class _BoardPart(NamedTuple):
    """One query parameter that holds a part of a board."""

    name: str
    place: tuple[int, ...]  # the indexes in the name's brackets
    value: str


def _assemble_board(pairs: list[tuple[str, str]], game: Game, marks: Marks | None) -> object:
    """Return the board that is spread over `board[]=`, `board[4]=`, `board[1][1]=` or the like."""
    parts = [_BoardPart(name, _bracket_indexes(name), value) for name, value in pairs]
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
        cells[_cell_index(part, game)] = part.value
    return cells


def _bracket_indexes(name: str) -> tuple[int, ...]:
    """Return the indexes in a parameter's brackets, so that `board[1][2]` gives (1, 2)."""
    return tuple(int(index) if index else _NO_INDEX for index in re.findall(r"\[(\d*)\]", name))


def _is_row(text: str, game: Game, marks: Marks | None) -> bool:
    """Return whether the text is a whole row, and not one cell with a long name such as `null`."""
    is_one_cell = read_symbol(text) in {BLANK, *(marks or "xo")} and not text.isspace()
    return len(text) >= game.cols and not is_one_cell


def _cell_index(part: _BoardPart, game: Game) -> int:
    """Return the index of the cell that a parameter names."""
    match part.place:
        case (index,) if 0 <= index < game.cells:
            return index
        case (row, col) if 0 <= row < game.rows and 0 <= col < game.cols:
            return row * game.cols + col
    raise BadBoard(f"{quote(part.name)} is not a cell of {game.name}. Indexes count from 0.")
