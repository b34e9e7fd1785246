"""Finds the one move that a player typed, or that a model marked in its reply.

The time that it takes grows in line with the length of the text.
"""

import json
import re
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from tictactable._errors import BadMove, quote
from tictactable._notation.containers import to_python
from tictactable._notation.moves import EXAMPLES, MAX_MOVE_LENGTH, NotAMove, ParsedMove, read_move
from tictactable._notation.symbols import normalize_text

MAX_REPLY_LENGTH = 10_000_000  # characters

_MOST_BRACKETS = 4  # around one move
_BARE_PAIR = re.compile(r"(?<![\w.+-])([-+]?\d+(?:\.\d+)?)(?:\s*,\s*|\s+)([-+]?\d+(?:\.\d+)?)\Z")

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.IGNORECASE | re.DOTALL)
_FENCE = re.compile(r"```[a-z]+(?=\s)", re.IGNORECASE)  # with the name of a language
_DECORATION = " \t\r\n\"'`*$“”‘’"
_MARK = re.compile(
    r"(?P<box>\\boxed *\{)|<(?P<tag>answer|move|action)>|^[ \t*]*(?:answer|move)\**:",
    re.IGNORECASE | re.MULTILINE,
)
_BOX_CONTENTS = re.compile(r"((?:[^{}]|\{[^{}]*\})*)\}")
_LATEX = re.compile(r"\\(?:text|math)[a-z]*\{([^{}]*)\}|\\left|\\right|\\[ ,;]")
_FINAL_BRACKETS = re.compile(r"(?:\[(?:[^][]|\[[^][]*\])*\])+\Z")


def read_one_move(value: object) -> ParsedMove:
    """Parse a value that can only mean one move, so that `1 3` is a row and a column."""
    move = to_python(value)
    with suppress(BadMove, ValueError, RecursionError):
        if isinstance(move, str) and move.lstrip()[:1] in ("[", "{") and re.search("[\"']", move):
            move = json.loads(move if '"' in move else move.replace("'", '"'))
        if isinstance(move, list | tuple) and len(move) == 1:
            move = move[0]
        if isinstance(move, Mapping):
            return read_move({key: _as_one_item(each) for key, each in move.items()})
        return read_move(_as_one_item(move))
    raise NotAMove(f"{quote(value)} is not one move. {EXAMPLES}.")


def _as_one_item(value: object) -> object:
    """Return short text without brackets around it, but with brackets around a row and a column."""
    if not isinstance(value, str) or len(value) > MAX_MOVE_LENGTH:
        return value
    text = normalize_text(value).strip()
    for _ in range(_MOST_BRACKETS):
        if text[:1] + text[-1:] in ("[]", "()"):
            text = text[1:-1].strip()
    return _BARE_PAIR.sub(r"(\1,\2)", text)


def find_move(reply: object) -> ParsedMove:
    """Return the move that is the whole of a reply, or else its last marked answer.

    Thoughts are left out, and prose is never interpreted. Without a move, it raises `NotAMove`.
    """
    if not isinstance(reply, str):
        return read_one_move(reply)
    if len(reply) > MAX_REPLY_LENGTH:
        raise NotAMove(
            f"The reply is over {MAX_REPLY_LENGTH:,} characters long, so it is not read."
        )
    # A thought has no opening tag if the prompt supplied it.
    text = _undecorated(re.split("(?i)</think>", _THOUGHT.sub(" ", reply))[-1])
    with suppress(NotAMove):
        return read_one_move(text)
    with suppress(NotAMove):
        return read_one_move(_undecorated(_last_marked_answer(text)))
    raise NotAMove(f"{quote(reply)} is not one move, and marks none as its answer. {EXAMPLES}.")


def _undecorated(text: str) -> str:
    """Return the text without the quotes, code fence, bold or final full stop around it."""
    text = text.strip()
    fence = _FENCE.match(text)
    return text[fence.end() if fence else 0 :].lstrip(_DECORATION).rstrip(_DECORATION + ".")


def _last_marked_answer(text: str) -> str:
    """Return what the last mark holds, or an empty string if there is none or it is not closed."""
    marks = deque(_MARK.finditer(text), maxlen=1)
    rest = text[marks[0].end() :] if marks else text
    if "[" in rest and rest.endswith("]") and not rest.endswith("\\]"):  # which ends a formula
        brackets = _FINAL_BRACKETS.search(rest[-MAX_MOVE_LENGTH:])
        return brackets[0] if brackets else ""
    if not marks:
        return ""
    if marks[0]["box"]:
        contents = _BOX_CONTENTS.match(rest[:MAX_MOVE_LENGTH])
        return _LATEX.sub(r"\1", contents[1]) if contents else ""
    if tag := marks[0]["tag"]:
        closing = re.search(f"</{tag}>", rest, re.IGNORECASE)
        return rest[: closing.start()] if closing else ""
    return rest.partition("\n")[0]
