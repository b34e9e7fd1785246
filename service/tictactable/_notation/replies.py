"""Finds the move in a model's reply, by the four steps of docs/reference/spellings.md.

The time that it takes grows in line with the length of the text.
"""

import json
import re
from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress

from tictactable._errors import BadParameter, Parameter, quote
from tictactable._memo import memoize
from tictactable._notation.moves import (
    EXAMPLES,
    MAX_MOVE_LENGTH,
    REMEMBERED_MOVES,
    NotAMove,
    ParsedMove,
)
from tictactable._notation.one_move import read_one_move, unwrapped

MAX_REPLY_LENGTH = 10_000_000  # characters
MAX_PATTERN_LENGTH = 1_000  # characters

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.IGNORECASE | re.DOTALL)
_FENCE = "```"
_DECORATION = " \t\r\n\"'`*_$“”‘’"
# The decoration before a text, which may include a fence with the name of a language.
_OPENING = re.compile(rf"(?:{_FENCE}[a-z]+(?=\s)|[{re.escape(_DECORATION)}])*+", re.IGNORECASE)
_MARK = re.compile(
    r"""(?P<box>\\boxed\ *+\{)
    | <(?P<tag>answer|move|action)>
    | ^[^\w\n<(\\]*+ (?:\d{1,3}[.)])? [ \t*_`]*+   # Markdown, such as `## **` or `1.`
      (?:(?:final|my|best)[ *_]++){0,3} (?:answer|move) [ *_`]*+ :""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_BOX_CONTENTS = re.compile(r"((?:[^{}]|\{[^{}]*\})*)\}")
_LATEX = re.compile(r"\\(?:text|math)[a-z]*\{([^{}]*)\}|\\left|\\right|\\[ ,;]")
_ONLY_BRACKETS = re.compile(r"[^][]*+(\[++[^][]*+\]++)")

_REMARK = re.compile(r"\([^()\d]*+\)\Z")
_WORD_FOR_CELL = re.compile(r"\A(\D*?)\b(?:square|cell|position)[\s:*]*", re.IGNORECASE)
_ROW_AND_COLUMN = re.compile(r"\brow[\s:]*(\d+)[\s,]*col(?:umn)?[\s:]*(\d+)", re.IGNORECASE)


def read_pattern(pattern: object) -> re.Pattern[str]:
    """Compile a user's own rule for finding the move in a reply, or raise `BadParameter`."""
    name = Parameter("pattern", option="reply-pattern")
    example = r"such as \[(\d+)\]"
    text = pattern.pattern if isinstance(pattern, re.Pattern) else pattern
    if not (isinstance(text, str) and text):
        raise BadParameter(name, f" must be a regular expression {example}, not {quote(text)}.")
    if len(text) > MAX_PATTERN_LENGTH:
        raise BadParameter(name, f" is over {MAX_PATTERN_LENGTH:,} characters long. Shorten it.")
    try:
        return pattern if isinstance(pattern, re.Pattern) else re.compile(text)
    except (re.error, ValueError, OverflowError, RecursionError) as error:
        fault = f" {quote(text)} is not a regular expression: {error}. Write one {example}."
        raise BadParameter(name, fault) from None


def find_move(reply: object, pattern: re.Pattern[str] | None = None) -> ParsedMove:
    """Return the move that is the whole of a reply, its last marked answer, or else its ending.

    A `pattern` replaces those three rules. Thoughts are left out, and prose is never interpreted.
    Without a move, it raises `NotAMove`.
    """
    if not isinstance(reply, str):
        return _read_answer(reply)
    if len(reply) > MAX_REPLY_LENGTH:
        raise NotAMove(
            f"The reply is over {MAX_REPLY_LENGTH:,} characters long, so it is not read."
        )
    return _move_by_pattern(_without_thoughts(reply), pattern) if pattern else _move_by_steps(reply)


@memoize(REMEMBERED_MOVES)
def _move_by_steps(reply: str) -> ParsedMove:
    """Return the move that the four steps find in a text."""
    text = _decoded(_without_thoughts(reply))
    with suppress(NotAMove):
        return _read_answer(text)
    if mark := _last(_MARK.finditer(text)):
        return _move_in(_marked_answer(mark), "The reply's last marked answer")
    with suppress(NotAMove):
        return _read_answer(_ending(text))
    raise NotAMove(
        f"No move was found in {quote(reply)}. {EXAMPLES}, alone or on a line after 'Answer:'."
    )


def _without_thoughts(text: str) -> str:
    """Return the text without its thoughts. The first `<think>` may have been in the prompt."""
    return re.split("(?i)</think>", _THOUGHT.sub(" ", text))[-1].strip()


def _decoded(text: str) -> str:
    r"""Return the text that a JSON string holds, or any other text as it is.

    `"\boxed{5}"` is LaTeX between quotes, although JSON would read its `\b` as a backspace.
    """
    with suppress(ValueError):
        if text.startswith('"') and "\b" not in (decoded := json.loads(text)):
            return _without_thoughts(decoded)
    return text


def _last(matches: Iterable[re.Match[str]]) -> re.Match[str] | None:
    """Return the last of some matches, or None if there are none."""
    return next(iter(deque(matches, maxlen=1)), None)


def _move_by_pattern(text: str, pattern: re.Pattern[str]) -> ParsedMove:
    """Return the move in a pattern's last match. An empty match does not count."""
    match = _last(each for each in pattern.finditer(text) if each[0])
    if not match:
        raise NotAMove(f"The pattern matches nothing in {quote(text)}.")
    return _move_in(match[1 if pattern.groups else 0] or "", "The pattern's last match")


def _move_in(answer: str, description: str) -> ParsedMove:
    """Parse a part of a reply, or raise an error that describes that part."""
    with suppress(NotAMove):
        return _read_answer(answer)
    raise NotAMove(f"{description}, {quote(answer.strip())}, is not one move. {EXAMPLES}.")


def _marked_answer(mark: re.Match[str]) -> str:
    """Return what a box, a tag or a labelled line holds, or raise an error if it is not closed."""
    rest = mark.string[mark.end() :]
    if mark["box"]:
        if contents := _BOX_CONTENTS.match(rest[:MAX_MOVE_LENGTH]):
            return _LATEX.sub(r"\1", contents[1])
    elif mark["tag"]:
        if closing := re.search(f"</{mark['tag']}>", rest, re.IGNORECASE):
            return rest[: closing.start()]
    else:
        return _undecorated(rest).partition("\n")[0]
    shown = quote(mark.string[mark.start() :])
    raise NotAMove(f"The reply's last marked answer, {shown}, is not closed after one move.")


def _ending(text: str) -> str:
    """Return the fenced block, the square brackets or else the line that ends a text.

    A line that only ends a list of cells is no answer, and gives an empty string.
    """
    if text.endswith(_FENCE):
        return _FENCE + text.removesuffix(_FENCE).rpartition(_FENCE)[2]
    earlier, _, line = _undecorated(text).rpartition("\n")
    brackets = _ONLY_BRACKETS.fullmatch(line)
    ending = brackets[1] if brackets else line
    return "" if _are_listed(earlier.rpartition("\n")[2], ending) else ending


def _are_listed(above: str, below: str) -> bool:
    """Return whether two lines are different cells in one notation, as a list of cells has them."""
    with suppress(NotAMove):
        first, second = (_read_answer(line).cell.numbers for line in (above, below))
        return first != second and len(first) == len(second)
    return False


def _undecorated(text: str) -> str:
    """Return the text without the quotes, code fence, bold or final full stop around it."""
    return _OPENING.sub("", text, count=1).rstrip(_DECORATION + ".")


def _read_answer(answer: object) -> ParsedMove:
    """Parse one move, in any of the ways in which a reply may write it."""
    value = unwrapped(_undecorated(answer) if isinstance(answer, str) else answer)
    if not isinstance(value, Mapping):
        return read_one_move(_without_words(value))
    fields = {str(key).lower(): _without_words(each) for key, each in value.items()}
    moves = []  # under the usual keys and under `answer`, which must not differ
    for each in (fields, fields.get("answer")):
        with suppress(NotAMove):
            moves.append(read_one_move(_with_plain_keys(each)))
    if not moves or moves[0].cell.numbers != moves[-1].cell.numbers:
        raise NotAMove.about(answer)
    return moves[0]


def _with_plain_keys(value: object) -> object:
    """Return an object with `cell` in place of the key `square`, which would count from 1."""
    if not isinstance(value, Mapping):
        return value
    fields = {str(key).lower(): each for key, each in value.items() if each is not None}
    square = fields.pop("square", None)
    return {"cell": square} | fields


def _without_words(value: object) -> object:
    """Return a move's text without a final remark, and without words such as `square` or `row`."""
    if not isinstance(value, str):
        return value
    text = _undecorated(_REMARK.sub("", value))
    if len(text) > MAX_MOVE_LENGTH:
        return text
    return _ROW_AND_COLUMN.sub(r"(\1,\2)", _WORD_FOR_CELL.sub(r"\1", text))
