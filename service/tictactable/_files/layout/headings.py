"""The headings that people give to each kind of column. They propose layouts, and break ties."""

import re
from collections.abc import Sequence

from tictactable._games import Player
from tictactable._notation.symbols import SIDE_LETTERS, normalize_heading

_WHOSE = "(model|llm|agent|ai|bot|predicted|chosen|selected|played|parsed)?"
_SIDE = "(side|mark|symbol|player|mover|piece|turn|who|tomove|toplay)"
_AGENT = "(player|players|agent|agents|model|bot|name)"
_NAME = "(name|model)?"
_FIRST = "(first|start(s|ed|er|ing)?|open(s|er|ed|ing)|began|begins)"
_STARTS = f"(goes|went|moves|moved|plays|played)?{_FIRST}"
_X, _O = f"({_AGENT}x|x{_AGENT}|{_AGENT}1)", f"({_AGENT}o|o{_AGENT}|{_AGENT}2)"
_OF_MOVE = "(move|position|pos|action|cell)?"

# Each pattern must match all of what `normalize_heading` gives. The surest comes first.
_USUAL = {
    "list": [
        "moves|movelist|movesequence|movehistory|actions|history|sequence|squares|indexes|plays",
        "(game|move)?log",
    ],
    "run": [r"(m|mv|move|moves|ply|turn|action|step)\d+"],
    "move": [
        f"{_WHOSE}(cell|square|played|action|position|pos|move|index|to|cellpos|cellindex)",
        f"{_WHOSE}(answer|response|reply|prediction|guess|choice|output)",
    ],
    "row": [f"{_OF_MOVE}row", "r"],
    "col": [f"{_OF_MOVE}col(umn)?", "c"],
    "board": [".*(board|position|state|grid)s?"],
    "order_column": ["order"],
    "source_column": ["source|from"],
    "id_column": [
        *("gameid", "matchid", "episodeid", "game(no|number|num|index)"),
        *("match", "episode", "game", "id"),
    ],
    "x_column": ["x", f"{_X}{_NAME}", f"x{_NAME}", f"({_X}|x)type"],
    "o_column": ["o", f"{_O}{_NAME}", f"o{_NAME}", f"({_O}|o)type"],
    "first_column": [f"(who|player|side)?{_STARTS}({_SIDE}|move|by)?", f"[xo]{_STARTS}"],
    "mark_of_player_1": [f"{_AGENT}1(side|mark|symbol|piece)"],
    "waiting_side": [f"(next|opponent|other|waiting){_SIDE}?"],
    "moves_of_one_side": [
        r"([xo]|p[12]|player[xo12]?|human|user|opponent|opp|env|computer|cpu|ai|bot)(move|action)s?"
    ],
    "winner_column": ["(game|final)?(winner|result|outcome|victor|wonby)"],
    "turn_column": [f"(current|active|acting|move|moving)?{_SIDE}(tomove|moved)?"],
    "agent_column": [
        *("agent", "model", "bot", "engine"),
        *("(player|agent|model|bot)name", "name", "player"),
    ],
    "ply_column": [
        "(ply|step|turn|move|index|t|timestep|seq|order)(id|no|num|number|index|idx|count)?"
    ],
    "valid_column": ["(is|was|move)?(valid|legal|accepted|ok|invalid|illegal|rejected)(move)?"],
}
_PATTERNS = {role: list(map(re.compile, patterns)) for role, patterns in _USUAL.items()}

# A column with one of these in its heading says something about a move, other than what it was.
_REMARK = re.compile(
    "reward|return|score|value|result|outcome|win|won|eval|done|terminal|over|best|optimal|correct"
    "|expected|solution|mistake|blunder|human|(ai|agent|bot|my)(side|mark|symbol|plays)"
    "|left|remain|empt|total|length|loser|last(player|side|mover)"
)
_EXCLUSIVE = [
    role
    for role in _USUAL
    if role.endswith("_column") and role not in ("ply_column", "order_column")
]
_RESULTS = (
    *("canonical", "status", "winner", "outcome", "plies", "move"),
    *("bestmoves", "safemoves", "reason", "chance", "depth"),
)
_REJECTION = re.compile("invalid|illegal|reject|error")


def heading_rank(role: str, heading: str) -> int | None:
    """Return how sure a heading is for a role, where 0 is the surest, or None if it is unusual."""
    name = normalize_heading(heading[:100])
    return next((nth for nth, each in enumerate(_PATTERNS[role]) if each.fullmatch(name)), None)


def is_heading_for(role: str, heading: str) -> bool:
    """Return whether a heading is a usual one for a role, such as `id_column`."""
    return heading_rank(role, heading) is not None


def is_game_heading(heading: str) -> bool:
    """Return whether a heading is a usual one for the moves or the id of a game."""
    return any(is_heading_for(role, heading) for role in ("list", "move", "id_column"))


def has_other_meaning(heading: str, role: str) -> bool:
    """Return whether a heading such as `reward` or `winner` rules out this role for a column."""
    is_remark = role != "id_column" and _REMARK.search(normalize_heading(heading))
    return bool(is_remark) or has_other_role(heading, role)


def has_other_role(heading: str, role: str) -> bool:
    """Return whether a heading is a usual one for a different part of a layout."""
    return any(is_heading_for(other, heading) for other in _EXCLUSIVE if other != role)


def result_places(headings: Sequence[str]) -> set[int]:
    """Return the columns that `export` or `analyze` worked out from the table, if there are any.

    Their `move` is always perfect, so grading it in place of a player's would flatter the player.
    """
    places = {normalize_heading(heading[:100]): nth for nth, heading in enumerate(headings)}
    if not {"bestmoves", "safemoves"} <= places.keys():
        return set()
    # A result's name gains `table_` where the input already had a column of that name.
    found = (places.get(f"table{name}", places.get(name)) for name in _RESULTS)
    return {place for place in found if place is not None}


def names_rejection(heading: str) -> bool:
    """Return whether a column of flags with this heading is true for rejected tries."""
    return bool(_REJECTION.search(normalize_heading(heading)))


def side_that_starts(heading: str) -> Player | None:
    """Return the side that a heading such as `o_first` asks about, or else None."""
    match = re.fullmatch(f"([xo]){_STARTS}", normalize_heading(heading))
    return match and SIDE_LETTERS[match[1]]
