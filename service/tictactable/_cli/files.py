"""`tictactable analyze` and `tictactable export`.

Each imports its work late, which keeps the other commands quick to start.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from tictactable._answers.question import Options, read_options
from tictactable._cli.common import Callback, Command, note, progress, question_options
from tictactable._cli.inputs import Inputs, shows_progress
from tictactable._errors import BadParameter
from tictactable._table.lookup import table_for

_SHARED = [name for name in Options._fields if name != "order"]  # which differs in each row

ROW_FORMATS = ["csv", "tsv", "jsonl", "parquet"]
_ENGINE_BY_SUFFIX = {".js": "js", ".mjs": "js", ".ts": "d.ts"}

output_option = click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here, in the format that the name says. A name may end in .gz too.",
)
_squares = click.option("--squares", is_flag=True, help="Count moves from 1, not from 0.")


def format_option(*names: str) -> Callable[[Callback], Callback]:
    return click.option(
        "--format",
        "format_name",
        type=click.Choice(names, case_sensitive=False),
        help="By default it follows the name of --output, or else is csv.",
    )


@click.command(cls=Command)
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@output_option
@format_option(*ROW_FORMATS)
@click.option(
    "--board-column",
    metavar="C",
    help="A heading, a number from 1, a run (2-10), or two planes (1-18).",
)
@click.option("--turn-column", metavar="C", help="The column that says who moves.")
@click.option("--order-column", metavar="C", help="In 3x3-vanishing: the marks, oldest first.")
@click.option("--played-column", metavar="C", help="Grade the move in this column.")
@_squares
@click.option("--restore-zeros", is_flag=True, help="Put back leading zeros that were dropped.")
@click.option("--sheet", metavar="NAME", help="Of an xlsx file. By default, the first with boards.")
@question_options(*_SHARED)
def analyze(file: str, output: Path | None, format_name: str | None, **given: Any) -> None:
    """Add the answer to each row of FILE, or of standard input if FILE is -.

    It reads one board a line, CSV, TSV, ARFF, JSON, JSON Lines, gzip of these, Parquet and xlsx.
    """
    from tictactable._files.columns.layout import find_layout
    from tictactable._files.output import format_for, opened
    from tictactable._files.request import Request
    from tictactable._files.results.positions import Analysis

    options = read_options(**{name: given.pop(name) for name in _SHARED})
    request = Request(options, **given)
    if options.turn and request.turn_column:
        raise BadParameter("--turn and --turn-column both say who moves. Pass one of them.")
    if request.order_column and not options.game.keeps_order:
        raise BadParameter(
            f"In {options.game.name} no mark is older than another. Leave out --order-column, "
            "or pass --game 3x3-vanishing."
        )
    format_name = format_name or format_for(output)
    table_for(options.game)

    inputs = Inputs([file], output)
    layout = find_layout(inputs.chunks(file), request)
    note(f"Found: {layout.found}.")
    with opened(output) as target, inputs.progress():
        analysis = Analysis(layout, request, target, format_name)
        for block in layout.sheet.blocks:
            analysis.add(block)
        analysis.writer.finish()
    sys.stdout.flush()
    note("\n".join(analysis.summary()))
    sys.exit(1 if analysis.bad_lines else 0)


@click.command(cls=Command)
@output_option
@format_option(*ROW_FORMATS, "npz", "js", "d.ts")
@_squares
@question_options("game")
def export(output: Path | None, format_name: str | None, squares: bool, game: str | None) -> None:
    """Write every position that X can reach by starting, or the offline engine, or its types."""
    from tictactable._files.output import BY_SUFFIX, format_for, opened
    from tictactable._files.results.export import export as export_rows
    from tictactable._js import check_has_engine, engine_js, engine_types

    rules = read_options(game=game).game
    format_name = format_name or format_for(output, BY_SUFFIX | {".npz": "npz"} | _ENGINE_BY_SUFFIX)
    engine = {"js": lambda: engine_js(rules), "d.ts": engine_types}.get(format_name)
    if engine and squares:
        raise BadParameter("The offline engine counts cells from 0. Leave out --squares.")
    if engine:
        check_has_engine(rules)
    if format_name == "npz":
        _check_npz(output, squares)
    table_for(rules)
    with opened(output) as target:
        if engine:
            target.write(engine().encode())
            return
        with progress("Exporting", None, shows_progress(output)) as advance:
            if format_name == "npz":
                from tictactable._files.results.npz import export_npz

                export_npz(rules, target, advance)
            else:
                export_rows(rules, target, format_name, int(squares), advance)


def _check_npz(output: Path | None, squares: bool) -> None:
    if squares:
        raise BadParameter("Arrays count cells from 0. Leave out --squares.")
    if output and output.suffix.lower() == ".gz":
        raise BadParameter("An npz file is already compressed. Leave .gz out of its name.")
    if output is None and sys.stdout.isatty():
        raise BadParameter("An npz file is not text. Pass --output positions.npz.")
