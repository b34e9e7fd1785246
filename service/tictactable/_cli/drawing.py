"""Colours and tables for a person at a terminal."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from tictactable._errors import quote
from tictactable._files.batch.standings import agent_columns, in_group_order, round_share

if TYPE_CHECKING:
    from tictactable._files.batch.tournament import Tournament

_COLOURS = {"X": "cyan", "O": "yellow", "mistake": "red", "best": "green"}
_AGENTS_DRAWN = 30
_LONGEST_NAME = 120  # characters


def coloured(text: str, stands_out: bool) -> str:
    """Return a cell or a grade in its colour, unless NO_COLOR is set.

    Click drops the colours where the output is not a terminal.
    """
    if os.environ.get("NO_COLOR"):
        return text
    word = text.strip(" []")
    is_bold = stands_out or word in ("X", "O")
    return click.style(
        text, fg=_COLOURS.get(word), bold=is_bold or None, dim=word.isdigit() or None
    )


def agent_table(tournament: "Tournament", group_names: Sequence[str]) -> str:
    """Return the table of a tournament's best agents, with their scores."""
    scoreboard = tournament.scoreboard
    first, *others = agent_columns(details=True)
    rows = [
        (each.agent, *each.group, *(getattr(each, name) for name in others))
        for each in in_group_order(scoreboard.best(_AGENTS_DRAWN))
    ]
    texts = [list(map(format_cell, row)) for row in [(first, *group_names, *others), *rows]]
    lines = table_lines(texts, text_columns=1 + len(group_names))
    if len(scoreboard.standings) > _AGENTS_DRAWN:
        lines.append("There are more agents. --by agent gives them all.")
    return "\n".join(lines)


def table_lines(rows: Sequence[Sequence[str]], text_columns: int) -> list[str]:
    """Return the lines of a table. Its first columns are aligned left, and the others right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    formats = [f"{'<' if nth < text_columns else '>'}{width}" for nth, width in enumerate(widths)]
    return ["  ".join(map(format, row, formats)).rstrip() for row in rows]


def format_cell(value: object) -> str:
    """Return a value for a table. A long or unprintable name is quoted."""
    if isinstance(value, str):
        return value if value.isprintable() and len(value) <= _LONGEST_NAME else quote(value)
    if isinstance(value, float):
        return f"{round_share(value, 3):.3f}"
    return "" if value is None else f"{value:,}"
