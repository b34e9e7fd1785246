"""The options that the commands for files share, and the check that they agree."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tictactable._answers.question import Options
from tictactable._cli.common import Callback
from tictactable._errors import BadParameter
from tictactable._files.layout.options import NO_COLUMN, Given, option_name
from tictactable._files.layout.roles import ROLES
from tictactable._notation.replies import read_pattern

_ALTERNATIVES = {  # only one of each may be passed
    "say how cells count": ("squares", "indexes"),
    "say who started": ("first", "first_column"),
    "say who moves": ("turn_column", "moved_column"),
    "say how a move is written": ("reply_pattern", "moves_as"),
    "say where a move is": ("reply_pattern", "row_column"),
}

INPUT = click.Path(allow_dash=True, readable=False)
output = click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=lambda _context, _option, path: None if str(path) in ("-", "/dev/stdout") else path,
    help="Write here, in the format that the name says. A name may end in .gz too.",
)
squares = click.option("--squares", is_flag=True, help="Count moves from 1, not from 0.")
indexes = click.option("--indexes", is_flag=True, help="Count moves from 0.")
details = click.option(
    "--details", is_flag=True, help="Add the move's reason, and the position's chance and depth."
)
reply_pattern = click.option(
    "--reply-pattern",
    metavar="REGEX",
    help="The move in each reply is the first group of this pattern's last match.",
)
sheet = click.option(
    "--sheet", metavar="NAME", help="Of an xlsx file. By default, the first with boards or games."
)


def switch(name: str, help_text: str) -> Callable[[Callback], Callback]:
    """Return an option that has an opposite, and whose value is None if neither is passed."""
    return click.option(f"--{name}/--no-{name}", default=None, help=help_text)


transposed = switch("transposed", "A pair is a column and then a row; a letter is a row.")


def columns(command: str) -> Callable[[Callback], Callback]:
    """Return a decorator that adds an option for each role that a command reads."""

    def decorate(function: Callback) -> Callback:
        for name, role in reversed(ROLES.items()):
            if command in role.commands:
                function = click.option(option_name(name), metavar="C", help=role.help)(function)
        return function

    return decorate


def output_format(*names: str) -> Callable[[Callback], Callback]:
    """Return the --format option, with these choices."""
    return click.option(
        "--format",
        "format_name",
        type=click.Choice(names, case_sensitive=False),
        help="By default it follows the name of --output, or else is csv.",
    )


def for_layout(values: dict[str, Any], options: Options) -> Given:
    """Return the passed options that bear on the layout, after checking that they agree."""
    others = ("sheet", "squares", "indexes", "level", "seed")
    passed = [name for name, value in values.items() if value is not None and name not in others]
    given = {name: options._asdict().get(name, values[name]) for name in passed}
    if values["squares"] or values["indexes"]:
        given["base"] = int(values["squares"])
    if "reply_pattern" in given:
        given["reply_pattern"] = read_pattern(given["reply_pattern"])
    named = {name for name, value in values.items() if value and value != NO_COLUMN}
    for purpose, names in _ALTERNATIVES.items():
        if len(both := [option_name(name) for name in names if name in named]) > 1:
            raise BadParameter(f"{both[0]} and {both[1]} both {purpose}. Pass one of them.")
    if ("row_column" in named) != ("col_column" in named):
        raise BadParameter("--row-column and --col-column go together. Pass both.")
    if "reply_pattern" in named and "played_column" in values.keys() - named:
        raise BadParameter("--reply-pattern reads replies. Name them with --played-column.")
    if "order_column" in named and not options.game.keeps_order:
        raise BadParameter(
            f"In {options.game.name} no mark is older than another. Leave out --order-column, "
            "or pass --game 3x3-vanishing."
        )
    return given
