"""`tictactable grade`. It imports its work late, which keeps the other commands quick to start."""

import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import click

from tictactable._answers.question import read_options
from tictactable._cli.common import Command, note, question_options
from tictactable._cli.files import ROW_FORMATS, format_option, output_option
from tictactable._cli.inputs import Inputs
from tictactable._errors import BadParameter, Error, quote
from tictactable._table.lookup import table_for

_AGENTS_DRAWN = 30
_LONGEST_NAME = 60  # characters


@click.command(cls=Command)
@click.argument(
    "files",
    nargs=-1,
    required=True,
    metavar="FILE...",
    type=click.Path(allow_dash=True, readable=False),
)
@click.option(
    "--by",
    type=click.Choice(["move", "game", "agent"], case_sensitive=False),
    default="move",
    help="What each row of results is about. The default is move.",
)
@output_option
@format_option(*ROW_FORMATS)
@click.option(
    "--moves-column", metavar="C", help="A heading or key, a number from 1, or a run: 1-9."
)
@click.option("--id-column", metavar="C", help="The column that names the game.")
@click.option("--x-column", metavar="C", help="The column that names X's agent.")
@click.option("--o-column", metavar="C", help="The column that names O's agent.")
@click.option("--row-column", metavar="C", help="The column with a move's row.")
@click.option("--col-column", metavar="C", help="The column with a move's column.")
@click.option("--source-column", metavar="C", help="The column with the cell that a slide leaves.")
@click.option("--turn-column", metavar="C", help="The column with a move's side: X or O, 1 or 2.")
@click.option("--agent-column", metavar="C", help="The column with a move's agent.")
@click.option("--squares", is_flag=True, help="Cells count from 1, in the files and the results.")
@click.option("--indexes", is_flag=True, help="Cells count from 0.")
@click.option("--sheet", metavar="NAME", help="Of an xlsx file. By default, the first with games.")
@question_options("first", "game")
def grade(
    files: tuple[str, ...], by: str, output: Path | None, format_name: str | None, **given: Any
) -> None:
    """Grade every move of the games in each FILE, or in standard input if FILE is -.

    A row may be a game or a move. It reads text, CSV, TSV, ARFF, JSON, JSON Lines, gzip of these,
    Parquet and xlsx.
    """
    from tictactable._files.games.grading import COLUMNS, Grading
    from tictactable._files.games.request import Request
    from tictactable._files.games.search import find_games
    from tictactable._files.output import format_for, opened

    options = read_options(first=given.pop("first"), game=given.pop("game"))
    base = _base(given.pop("squares"), given.pop("indexes"))
    request = Request(options.game, options.first, base, **given)
    if bool(request.row_column) != bool(request.col_column):
        raise BadParameter("--row-column and --col-column go together. Pass both.")
    format_name = format_name or format_for(output)
    table_for(options.game)

    inputs = Inputs(files, output)
    with opened(output) as target, inputs.progress():
        grading = None
        for file in files:
            try:
                games = find_games(inputs.chunks(file), request)
                inputs.note(f"Found in {file}: {games.found}.")
                grading = grading or Grading(request, by, target, format_name)
                grading.add(file, games)
            except Error as error:
                raise type(error)(f"{file}: ", *error.parts) from None
        assert grading  # click has seen to it that there is a file
        grading.finish()
    sys.stdout.flush()
    if by != "agent":
        note(_table(COLUMNS["agent"], grading.agent_rows()))
    note(grading.summary())
    sys.exit(1 if grading.bad_games else 0)


def _base(squares: bool, indexes: bool) -> int | None:
    if squares and indexes:
        raise BadParameter("--squares counts from 1, and --indexes from 0. Pass one of them.")
    return 1 if squares else 0 if indexes else None


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Names to the left, and numbers to the right."""
    shown = list(islice(rows, _AGENTS_DRAWN + 1))
    texts = [headings, *(list(map(_cell, row)) for row in shown[:_AGENTS_DRAWN])]
    first, *widths = (max(map(len, column)) for column in zip(*texts, strict=True))
    lines = [
        "  ".join([name.ljust(first), *map(str.rjust, numbers, widths)]).rstrip()
        for name, *numbers in texts
    ]
    if len(shown) > _AGENTS_DRAWN:
        lines.append("There are more agents. --by agent gives them all.")
    return "\n".join(lines)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value if value.isprintable() and len(value) <= _LONGEST_NAME else quote(value)
    if isinstance(value, float):
        return f"{value:.3f}"
    return "" if value is None else f"{value:,}"
