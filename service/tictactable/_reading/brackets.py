"""Brackets and quotes, whose insides must stay whole while the text around them is cut."""

import re
from typing import NamedTuple

from tictactable._memo import remembered

MAX_DEPTH = 4  # of brackets and quotes around a whole board or a row

_BRACKET_OR_QUOTED = re.compile(r"""[][(){}]|"[^"]*"|'[^']*'|`[^`]*`""")
_OPENING, _CLOSING = "[({", "])}"
_FIRST_STAND_IN = 0xD800  # `tidy` leaves no surrogates, so no text has these characters


class Opened(NamedTuple):
    """Text in which one character stands in for each bracketed or quoted group."""

    text: str
    groups: dict[int, str]  # by the code of the character that stands in
    is_list: bool  # whether the whole was in brackets

    def restore(self, part: str) -> str:
        """A part of the text, with its groups put back."""
        return part.translate(self.groups) if self.groups else part


@remembered(64)
def opened(text: str) -> Opened:
    """The text inside any brackets or quotes around the whole."""
    is_list = False
    for _ in range(MAX_DEPTH + 1):
        hidden, groups = _hide_groups(text)
        if len(groups) != 1 or hidden.strip() != chr(_FIRST_STAND_IN):
            break
        whole = groups[_FIRST_STAND_IN]
        is_list = whole[0] in _OPENING
        text = whole[1:-1]
    return Opened(hidden, groups, is_list)


def is_only_groups(text: str) -> bool:
    """Whether opened text is groups with nothing between them, as in `[X..][.O.][..X]`."""
    return text != "" and ord(min(text)) >= _FIRST_STAND_IN


def _hide_groups(text: str) -> tuple[str, dict[int, str]]:
    """What is left unbalanced stays in the text, where it is an unknown symbol."""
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
