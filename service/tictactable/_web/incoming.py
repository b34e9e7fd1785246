"""A request's query and body, as names and values."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from socket import socket
from urllib.parse import parse_qsl

from flask import Request

from tictactable._answers.question import read_options
from tictactable._errors import BadParameter, TooLarge, quote
from tictactable._web.boardquery import BOARD_PART, gather

MAX_BODY_BYTES = 2_000_000
MAX_BOARDS = 10_000
STALL_SECONDS = 10  # of silence in the middle of a body
_BROKE_OFF = "The body broke off, or has a malformed chunk. Send it again."

# These may come once for each item.
_MOVE_LISTS = ("moves", "squares", "order", "moves[]", "squares[]", "order[]")


def query(request: Request) -> dict[str, object]:
    text = request.query_string.decode(errors="replace")
    pairs = parse_qsl(text, keep_blank_values=True)
    lists: dict[str, list[str]] = {}
    for name, value in pairs:
        if name in _MOVE_LISTS:
            lists.setdefault(name.removesuffix("[]"), []).append(value)
    moves = {name: values[0] if len(values) == 1 else values for name, values in lists.items()}
    return _with_board([pair for pair in pairs if pair[0] not in _MOVE_LISTS]) | moves


def _with_board(pairs: list[tuple[str, str]]) -> dict[str, object]:
    parts = [pair for pair in pairs if BOARD_PART.fullmatch(pair[0])]
    names = [name for name, _ in parts]
    if not names or names == ["board"]:
        return merged(pairs)
    values = merged(pair for pair in pairs if not BOARD_PART.fullmatch(pair[0]))
    options = read_options(marks=values.get("marks"), game=values.get("game"))
    return values | {"board": gather(parts, options.game, options.marks)}


def merged(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    """The pairs as a dict. Two values for one name contradict each other."""
    values: dict[str, object] = {}
    for name, value in pairs:
        if name in values and values[name] != value and not name.startswith("_"):
            raise BadParameter(f"{quote(name)} came twice, with different values. Send it once.")
        values[name] = value
    return values


def _body(request: Request) -> bytes:
    # Werkzeug cuts a chunked body short at the limit in silence, so let one more byte through.
    request.max_content_length = MAX_BODY_BYTES + 1
    try:
        too_large = (request.content_length or 0) > MAX_BODY_BYTES
        with _deadline(request.environ.get("gunicorn.socket")):
            body = b"" if too_large else request.get_data(cache=False)
    except Exception:  # each server has classes of its own for a body that is badly framed
        raise BadParameter(_BROKE_OFF) from None
    if too_large or len(body) > MAX_BODY_BYTES:
        raise TooLarge(f"The body is over {MAX_BODY_BYTES:,} bytes. Send it in smaller parts.")
    if len(body) < (request.content_length or 0):  # the servers give what came, with no error
        raise BadParameter(_BROKE_OFF)
    return body


@contextmanager
def _deadline(connection: socket | None) -> Iterator[None]:
    """gunicorn would wait for the rest of a body for ever, and it has only so many places.

    Granian gives no socket. Nor can a spare thread do the waiting: Granian's worker freezes if
    a response is sent while the body is still being read.
    """
    if connection is None:
        yield
        return
    usual = connection.gettimeout()
    connection.settimeout(STALL_SECONDS)
    try:
        yield
    finally:
        connection.settimeout(usual)


def posted(request: Request, example: str) -> dict[str, object]:
    """The parameters of the query and of the body, which is a JSON object."""
    body = json_body(request, example)
    if not isinstance(body, dict):
        raise BadParameter(f"The body must be a JSON object, such as {example}.")
    return merged([*query(request).items(), *body.items()])


def json_body(request: Request, example: str) -> object:
    """The body as JSON, whatever its Content-Type says."""
    body = _body(request)
    try:
        return json.loads(body, object_pairs_hook=merged)
    except BadParameter:
        raise
    except RecursionError:
        fault = "is nested too deeply"
    except json.JSONDecodeError as error:
        fault = f"is not JSON ({error})"
    except ValueError:
        fault = "is not UTF-8, or has a number of thousands of digits"
    raise BadParameter(f"The body {fault}. Send JSON such as {example}.")
