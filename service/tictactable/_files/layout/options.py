"""What the user said about a file, and how to print such options."""

import re
import shlex
from typing import Any, NamedTuple

from tictactable._files.layout.roles import ROLES, Role
from tictactable._games import CLASSIC, Game

# Options by their names in Python, such as `id_column`. `base` stands for --indexes and --squares.
# A column is given as the user names it. An option that was not passed has no entry, or is None.
Given = dict[str, Any]

NO_COLUMN = "none"  # as the value of an option, it says that no column has the role
NO_MOVES: Given = dict.fromkeys(["moves_column", "row_column", "col_column"])

# Each of these options settles a role as well as the role's own option does.
_ALSO_SETTLED_BY = {"turn_column": ("turn", "moved_column"), "first_column": ("first",)}
_ALSO_SETTLED_BY |= dict.fromkeys(NO_MOVES, tuple(NO_MOVES))
_PRINTED_FIRST = [*NO_MOVES, "moves_as", "board_column", "marks", *ROLES]
_PRINTED_LAST = ["base", "game"]


class Request(NamedTuple):
    """A command, and the options that say how it reads its files."""

    command: str  # `analyze` or `grade`
    given: Given
    groups: tuple[str, ...] = ()  # the values of --group-column
    sheet: str | None = None
    needs_agents: bool = False  # the results are by agent

    @property
    def is_grade(self) -> bool:
        """Return whether the command reads moves, and not just boards."""
        return self.command == "grade"

    @property
    def game(self) -> Game:
        """Return the game that the file is of."""
        return self.given.get("game") or CLASSIC

    @property
    def reply_pattern(self) -> re.Pattern[str] | None:
        """Return the user's own rule for finding the move in a reply, if there is one."""
        return self.given.get("reply_pattern")

    @property
    def names_moves(self) -> bool:
        """Return whether an option says where the moves are."""
        return not named_columns(self.given).keys().isdisjoint(NO_MOVES)

    def settles(self, option: str) -> bool:
        """Return whether the options say which column has a role, or that none has."""
        if self.is_grade and option == "turn_column":  # where --turn only fills in for blanks
            return option in self.given
        return any(map(self.given.get, [option, *_ALSO_SETTLED_BY.get(option, ())]))

    def open_roles(self) -> dict[str, Role]:
        """Return the roles that the command reads and that no option settles, by their options."""
        read = {option: role for option, role in ROLES.items() if self.command in role.commands}
        return {option: role for option, role in read.items() if not self.settles(option)}

    def updated(self, options: Given) -> "Request":
        """Return this request as if these options had been passed too."""
        return self._replace(given=self.given | options)

    def without_moves(self, column: str) -> "Request":
        """Return this request for a file whose games all have an empty list in this column."""
        kept = {
            name: value
            for name, value in self.given.items()
            if name != "reply_pattern" and not (name in ROLES and ROLES[name].is_of_move)
        }
        return self._replace(given=kept | {"moves_column": column, "moves_as": "cells"})

    def column_names(self) -> list[str]:
        """Return the texts by which the options name columns."""
        return [*named_columns(self.given).values(), *self.groups]


def named_columns(options: Given) -> dict[str, str]:
    """Return those of the options that name a column."""
    return {name: options[name] for name in ROLES if options.get(name) not in (None, NO_COLUMN)}


def option_name(name: str) -> str:
    """Return an option as the command line spells it, so that `id_column` gives `--id-column`."""
    return "--" + name.replace("_", "-")


def format_options(options: Given) -> str:
    """Return options as text to paste into a shell."""
    words = []
    others = [name for name in options if name not in _PRINTED_LAST]
    for name in dict.fromkeys([*_PRINTED_FIRST, *others, *_PRINTED_LAST]):
        value = options.get(name)
        if name == "base" and value is not None:
            words.append("--squares" if value else "--indexes")
        elif isinstance(value, bool):
            words.append(option_name(name if value else f"no_{name}"))
        elif value is not None:
            words += [option_name(name), _as_typed(value)]
    return shlex.join(words)


def _as_typed(value: object) -> str:
    """Return an option's value as a user types it."""
    if isinstance(value, re.Pattern):
        return str(value.pattern)
    return value.name if isinstance(value, Game) else str(value)
