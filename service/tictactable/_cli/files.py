"""The commands that read or write files: `analyze`, `grade` and `export`.

Each imports its work only when it runs, which keeps the other commands quick to start.
"""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import click

from tictactable._answers.question import Options, read_options
from tictactable._cli import drawing
from tictactable._cli.common import Callback, Command, note, progress, shared_options
from tictactable._cli.streams import (
    input_progress,
    note_over_progress,
    open_input,
    open_writer,
    shows_progress,
)
from tictactable._errors import BadParameter, quote
from tictactable._files.export_names import built_file_for, describe_built_file, game_to_export
from tictactable._games import Game
from tictactable._js import read_built
from tictactable._notation.move_lists import NOTATIONS
from tictactable._table.lookup import table_for

_ROW_FORMATS = ["csv", "tsv", "jsonl", "parquet"]
_EXPORT_SUFFIXES = {
    ".npz": "npz",
    ".json": "json",
    **dict.fromkeys([".js", ".mjs", ".cjs"], "js"),
    **dict.fromkeys([".ts", ".mts", ".cts"], "d.ts"),
}
_ROW_PARAMETERS = [name for name in Options._fields if name != "order"]  # each row has its own
_MOST_GROUP_COLUMNS = 20

_INPUT = click.Path(allow_dash=True, readable=False)
_output_option = click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=lambda _context, _option, path: None if str(path) in ("-", "/dev/stdout") else path,
    help="Write here, in the format that the name says. A name may end in .gz too.",
)
_squares_option = click.option("--squares", is_flag=True, help="Count moves from 1, not from 0.")
_details_option = click.option(
    "--details", is_flag=True, help="Add the move's reason, and the position's chance and depth."
)
_column_option = partial(click.option, metavar="C")


def _format_option(*names: str) -> Callable[[Callback], Callback]:
    """Return the --format option, with these choices."""
    return click.option(
        "--format",
        "format_name",
        type=click.Choice(names, case_sensitive=False),
        help="By default it follows the name of --output, or else is csv.",
    )


@click.command(cls=Command)
@click.argument("file", type=_INPUT)
@_output_option
@_format_option(*_ROW_FORMATS)
@_column_option("--board-column", help="A heading, a number from 1, a run (2-10) or planes (1-18).")
@_column_option("--turn-column", help="The column that says who moves.")
@_column_option("--moved-column", help="The column that says who has just moved.")
@_column_option("--order-column", help="In 3x3-vanishing: the marks, oldest first.")
@_column_option("--played-column", help="Grade the move in this column.")
@_squares_option
@_details_option
@click.option("--restore-zeros", is_flag=True, help="Put back leading zeros that were dropped.")
@click.option("--sheet", metavar="NAME", help="Of an xlsx file. By default, the first with boards.")
@shared_options("encoding", *_ROW_PARAMETERS)
def analyze(
    file: str,
    output: Path | None,
    format_name: str | None,
    details: bool,
    encoding: str | None,
    **given: Any,
) -> None:
    """Add the answer to each row of FILE, or of standard input if FILE is -.

    It reads one board a line, CSV, TSV, ARFF, JSON, JSON Lines, gzip of these, Parquet and xlsx.
    """
    from tictactable._files.analysis import Analysis
    from tictactable._files.layout.options import AnalyzeOptions
    from tictactable._files.layout.positions import find_board_layout
    from tictactable._files.writers import OutputSchema, format_for

    options = read_options(**{name: given.pop(name) for name in _ROW_PARAMETERS})
    request = AnalyzeOptions(options, **given)
    _check_one_of(
        "say who moves",
        turn=options.turn,
        turn_column=request.turn_column,
        moved_column=request.moved_column,
    )
    _check_order_column(request.order_column, options.game)
    format_name = format_name or format_for(output)
    table_for(options.game)

    with input_progress([file], output) as advance, open_input(file, encoding) as source:
        layout = find_board_layout(source, request)
        note_over_progress(f"Found: {layout.describe(request)}.")
        analysis, options = Analysis(layout, request, details), options._replace(marks=layout.marks)
        schema = OutputSchema(layout.names, analysis.columns, options, request.base)
        with open_writer(output, format_name, schema) as writer:
            for block in source.track(layout.sample.sheet.blocks, advance):
                analysis.add(block, writer)
    note(analysis.summary())
    sys.exit(1 if analysis.bad_lines else 0)


@click.command(cls=Command)
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=_INPUT)
@click.option(
    "--by",
    type=click.Choice(["move", "game", "agent"], case_sensitive=False),
    default="move",
    help="What each row of results is about. The default is move.",
)
@_output_option
@_format_option(*_ROW_FORMATS)
@click.option("--details", is_flag=True, help="Add reason and depth by move, or score by agent.")
@_column_option(
    "--group-column",
    "group_columns",
    multiple=True,
    help="Copy a column into the results, and score each of its values apart. It may be repeated.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Also write a page with the scores and the commonest mistakes.",
)
@_column_option("--moves-column", help="A heading or key, a number from 1, or a run: 1-9.")
@click.option("--moves-as", type=click.Choice(NOTATIONS), help="As in 4 0, in 1,1 0,0 or in 40.")
@_column_option("--row-column", help="The column with a move's row.")
@_column_option("--col-column", help="The column with a move's column.")
@_column_option("--source-column", help="The column with the cell that a slide leaves.")
@_column_option("--board-column", help="The board on which a row's move is played, or a run: 1-9.")
@click.option("--board-after", is_flag=True, help="The board already shows the row's move.")
@_column_option("--order-column", help="In 3x3-vanishing: that board's marks, oldest first.")
@_column_option("--id-column", help="The column that names the game.")
@_column_option("--ply-column", help="The column that puts a game's rows in order.")
@click.option("--mixed", is_flag=True, help="The rows of several games are mixed.")
@click.option("--newest-first", is_flag=True, help="A game's last move comes first.")
@_column_option("--x-column", help="The column that names X's agent.")
@_column_option("--o-column", help="The column that names O's agent.")
@_column_option("--agent-column", help="The column with a move's agent.")
@_column_option("--turn-column", help="A move's side: X or O, 1 or 2, 1 or -1, or 0 or 1.")
@_column_option("--first-column", help="The column with the side or agent that started.")
@_column_option("--valid-column", help="The column that is false for a rejected try.")
@_column_option("--winner-column", help="The column to check the results against.")
@click.option("--squares", is_flag=True, help="Cells count from 1, in the files and the results.")
@click.option("--indexes", is_flag=True, help="Cells count from 0.")
@click.option("--sheet", metavar="NAME", help="Of an xlsx file. By default, the first with games.")
@shared_options("encoding", "first", "turn", "marks", "game")
def grade(
    files: tuple[str, ...],
    by: str,
    output: Path | None,
    format_name: str | None,
    details: bool,
    report: Path | None,
    **given: Any,
) -> None:
    """Grade every move of the games in each FILE, or in standard input if FILE is -.

    A row may be a game or a move. It reads text, CSV, TSV, ARFF, JSON, JSON Lines, gzip of these,
    Parquet and xlsx. It finds the layout by replaying a sample. An option that names a column
    overrides that, and the value none says that there is no such column.
    """
    from tictactable._files.layout.games import GameFiles
    from tictactable._files.layout.options import GradeOptions
    from tictactable._files.writers import OutputSchema, format_for, open_output
    from tictactable._scoring.findings import Findings
    from tictactable._scoring.report import render_report
    from tictactable._scoring.tournament import Tournament, columns_by

    shared = ("first", "turn", "marks", "game")
    options, encoding = read_options(*map(given.pop, shared)), given.pop("encoding")
    request = GradeOptions(options.game, options.first, options.turn, options.marks, **given)
    _check_one_of("say how cells count", squares=request.squares, indexes=request.indexes)
    _check_one_of("say who started", first=request.first, first_column=request.first_column)
    _check_one_of("say who moves", turn=request.turn, turn_column=request.turn_column)
    if files.count("-") > 1:
        raise BadParameter("Standard input can be read only once. Pass - once.")
    if bool(request.row_column) != bool(request.col_column):
        raise BadParameter("--row-column and --col-column go together. Pass both.")
    if len(request.group_columns) > _MOST_GROUP_COLUMNS:
        raise BadParameter(f"Pass --group-column at most {_MOST_GROUP_COLUMNS} times.")
    _check_order_column(request.order_column, options.game)
    _check_report_name(report, output)
    format_name = format_name or format_for(output)
    table_for(options.game)

    columns, findings = columns_by(by, options.game, details), Findings() if report else None
    with input_progress(files, output, report) as advance, ExitStack() as kept_open:
        page = kept_open.enter_context(open_output(report)) if report else None
        inputs = GameFiles(files, request, partial(open_input, encoding=encoding), kept_open)
        group_names = [name for _, name in inputs.files[0].group_columns]
        schema = OutputSchema(group_names, columns, options, int(request.squares))
        with open_writer(output, format_name, schema, must_finish=bool(report)) as writer:
            tournament = Tournament(request, by, details, writer, findings)
            for file in inputs.files:
                note_over_progress(f"Found in {file.name}: {file.found}")
                for records in inputs.read(file, tournament.skipped, advance):
                    tournament.add(file, records)
            tournament.finish()
        if page and findings:
            page.write(render_report(tournament, findings, options.game, group_names))
    note(drawing.agent_table(tournament, group_names))
    note(tournament.summary())
    sys.exit(1 if tournament.has_bad_rows else 0)


@click.command(cls=Command)
@_output_option
@_format_option(*_ROW_FORMATS, "npz", "json", "js", "d.ts")
@_squares_option
@_details_option
@shared_options("game")
def export(
    output: Path | None, format_name: str | None, squares: bool, details: bool, game: str | None
) -> None:
    """Write every position of a game with its answer, or the offline engine, or its types.

    json is one object, with each position in play whoever started. The other tables have a row
    for each position that X can reach by starting. The names embed.js, standalone.js and
    engine-GAME.js get the service's files of those names, and GAME.json gets that game.
    """
    from tictactable._files.export import (
        all_positions,
        position_column_names,
        position_columns,
        write_npz,
    )
    from tictactable._files.export_json import json_table
    from tictactable._files.writers import FORMAT_BY_SUFFIX, OutputSchema, format_for, open_output

    chosen = read_options(game=game).game if game else None
    format_name = format_name or format_for(output, FORMAT_BY_SUFFIX | _EXPORT_SUFFIXES)
    options = Options(game=game_to_export(output, format_name, chosen))
    if squares and format_name not in _ROW_FORMATS:
        raise BadParameter(f"In {format_name}, cells count from 0. Leave out --squares.")
    if details and format_name not in _ROW_FORMATS:
        raise BadParameter(
            f"--details adds columns, which {format_name} lacks. Export csv or jsonl."
        )
    if format_name in ("js", "d.ts"):
        name = built_file_for(output, format_name, options.game)
        with open_output(output) as stream:
            stream.write(read_built(name))
        if output:
            note(describe_built_file(name, options.game, output))
        return
    if format_name == "json":
        with open_output(output) as stream:
            stream.write(json_table(options.game))
        return
    if format_name == "npz" and output and output.suffix.lower() == ".gz":
        raise BadParameter("An npz file is already compressed. Leave .gz out of its name.")
    if format_name == "npz" and output is None and sys.stdout.isatty():
        raise BadParameter("An npz file is not text. Pass --output positions.npz.")
    table_for(options.game)

    with progress("Exporting", None, shows_progress(output)) as advance:
        chunks = all_positions(options.game, advance)
        if format_name == "npz":
            with open_output(output) as stream:
                write_npz(options.game, chunks, stream)
            return
        columns = position_column_names(options.game, details)
        schema = OutputSchema([], columns, options, int(squares))
        with open_writer(output, format_name, schema) as writer:
            for chunk in chunks:
                writer.write(position_columns(chunk, options, schema.base, details)[0])


def _check_order_column(order_column: str | None, game: Game) -> None:
    """Raise an error if --order-column was passed for a game that keeps no order."""
    if order_column and not game.keeps_order:
        raise BadParameter(
            f"In {game.name} no mark is older than another. Leave out --order-column, "
            "or pass --game 3x3-vanishing."
        )


def _check_report_name(report: Path | None, output: Path | None) -> None:
    """Raise an error if the report might replace a file of games, or the results."""
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise BadParameter(
            f"--report writes HTML, so end its name in .html, not {quote(report.name)}."
        )
    if report and output and report.resolve() == output.resolve():
        raise BadParameter("--report and --output name the same file. Name another.")


def _check_one_of(purpose: str, **given: object) -> None:
    """Raise an error if more than one of these options was passed."""
    passed = [f"--{name.replace('_', '-')}" for name, value in given.items() if value]
    if len(passed) > 1:
        raise BadParameter(f"{passed[0]} and {passed[1]} both {purpose}. Pass one of them.")
