"""The commands that read or write files: `analyze`, `grade` and `export`.

Each imports its work only when it runs, which keeps the other commands quick to start.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click

from tictactable._answers.question import Options, read_options
from tictactable._cli import drawing, file_options
from tictactable._cli.common import Command, note, progress, shared_options
from tictactable._cli.streams import (
    input_progress,
    note_over_progress,
    open_input,
    open_writer,
    shows_progress,
)
from tictactable._errors import BadParameter, TooLarge, quote
from tictactable._files.batch.export_names import (
    built_file_for,
    describe_built_file,
    game_to_export,
)
from tictactable._files.layout.options import Request
from tictactable._games import MAX_SMALL_CELLS, Player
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
_STARTERS: dict[str, list[Player]] = {"X": ["X"], "O": ["O"], "both": ["X", "O"]}


@click.command(cls=Command)
@click.argument("file", type=file_options.INPUT)
@file_options.output
@file_options.output_format(*_ROW_FORMATS)
@file_options.columns("analyze")
@file_options.indexes
@file_options.squares
@file_options.transposed
@file_options.reply_pattern
@file_options.details
@file_options.switch("restore-zeros", "Put back leading zeros that were dropped.")
@file_options.sheet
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
    Columns are known by their headings or by options, where none says that there is no such
    column. If anything is unclear, it stops, asks a question and prints its answers.
    """
    from tictactable._cli.game_files import naming_file
    from tictactable._files.batch.file_analysis import Analysis
    from tictactable._files.batch.output import output_schema
    from tictactable._files.layout.advisor import find_layout
    from tictactable._files.layout.found import describe_found
    from tictactable._files.layout.tables import tables_in
    from tictactable._files.rows.writers import format_for

    options = read_options(**{name: given[name] for name in _ROW_PARAMETERS})
    request = Request("analyze", file_options.for_layout(given, options), sheet=given["sheet"])
    format_name = format_name or format_for(output)
    table_for(options.game)

    with input_progress([file], output) as advance, open_input(file, encoding) as source:
        with naming_file(file):
            trial = find_layout({file: tables_in(source, request)}, request)
        note_over_progress(f"Found: {describe_found(trial)}")
        layout = trial.layout
        analysis = Analysis(trial.sample.table, layout, options, details)
        schema = output_schema(
            analysis.own_columns, analysis.columns, layout.game, layout.marks, layout.base or 0
        )
        with open_writer(output, format_name, schema) as writer:
            analysis.run(writer, source.tracker(advance))
    note(analysis.summary())
    sys.exit(1 if analysis.has_bad_rows else 0)


@click.command(cls=Command)
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=file_options.INPUT)
@click.option(
    "--by",
    type=click.Choice(["move", "game", "agent"], case_sensitive=False),
    default="move",
    help="What each row of results is about. The default is move.",
)
@file_options.output
@file_options.output_format(*_ROW_FORMATS)
@click.option("--details", is_flag=True, help="Add reason and depth by move, or score by agent.")
@click.option(
    "--group-column",
    "group_columns",
    metavar="C",
    multiple=True,
    help="Copy a column into the results, and score each of its values apart. It may be repeated.",
)
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Also write a page with the scores and the commonest mistakes.",
)
@file_options.columns("grade")
@click.option("--moves-as", type=click.Choice(NOTATIONS), help="As in 4 0, in 1,1 0,0 or in 40.")
@file_options.indexes
@click.option("--squares", is_flag=True, help="Count moves from 1, in the files and the results.")
@file_options.transposed
@file_options.reply_pattern
@file_options.switch("board-after", "The board already shows the row's move.")
@file_options.switch(
    "mixed", "The rows of several games are mixed. If not, an id that returns is a new game."
)
@file_options.switch("newest-first", "A game's last move comes first.")
@file_options.sheet
@shared_options("encoding", "first", "turn", "marks", "game")
def grade(
    files: tuple[str, ...],
    by: str,
    output: Path | None,
    format_name: str | None,
    details: bool,
    report: Path | None,
    group_columns: tuple[str, ...],
    encoding: str | None,
    **given: Any,
) -> None:
    """Grade every move of the games in each FILE, or in standard input if FILE is -.

    A row may be a game or a move. It reads text, CSV, TSV, ARFF, JSON, JSON Lines, gzip of these,
    Parquet and xlsx. Columns are known by their headings or by options, where none says that there
    is no such column. If anything is unclear, it stops, asks a question and prints its answers.
    """
    from tictactable._cli.game_files import GameFiles
    from tictactable._files.batch.findings import Findings
    from tictactable._files.batch.output import output_schema
    from tictactable._files.batch.report import render_report
    from tictactable._files.batch.tournament import Tournament, columns_by
    from tictactable._files.rows.writers import format_for, open_output

    options = read_options(*(given[name] for name in ("first", "turn", "marks", "game")))
    passed, needs_agents = file_options.for_layout(given, options), by == "agent" or bool(report)
    request = Request("grade", passed, group_columns, given["sheet"], needs_agents)
    if files.count("-") > 1:
        raise BadParameter("Standard input can be read only once. Pass - once.")
    if len(group_columns) > _MOST_GROUP_COLUMNS:
        raise BadParameter(f"Pass --group-column at most {_MOST_GROUP_COLUMNS} times.")
    _check_report_name(report, output)
    format_name = format_name or format_for(output)
    table_for(options.game)

    columns, findings = columns_by(by, options.game, details), Findings() if report else None
    base = int(given["squares"])
    with input_progress(files, output, report) as advance, ExitStack() as kept_open:
        page = kept_open.enter_context(open_output(report)) if report else None
        inputs = GameFiles(files, request, encoding, kept_open)
        for line in inputs.found:
            note_over_progress(line)
        first = inputs.trials[files[0]]
        group_names = [first.sample.table.title(place) for place in first.layout.groups]
        schema = output_schema(group_names, columns, options.game, options.marks, base)
        with open_writer(output, format_name, schema, must_finish=bool(report)) as writer:
            tournament = Tournament(options.game, base, by, details, writer, findings)
            for name in files:
                with inputs.open(name) as (source, table):
                    tournament.add_file(
                        name, table, inputs.trials[name].layout, source.tracker(advance)
                    )
            tournament.finish()
        if page and findings:
            if output:  # so that a failure of the report leaves no doubt about the results
                note_over_progress(f"Wrote {output}.")
            page.write(render_report(tournament, findings, options.game, group_names))
    note(drawing.agent_table(tournament, group_names))
    note(tournament.summary())
    sys.exit(1 if tournament.has_bad_rows else 0)


@click.command(cls=Command)
@file_options.output
@file_options.output_format(*_ROW_FORMATS, "npz", "json", "js", "d.ts")
@file_options.squares
@file_options.details
@click.option(
    "--first",
    type=click.Choice(list(_STARTERS), case_sensitive=False),
    metavar="X|O|both",
    help="Whose games to list. The default is those that X starts.",
)
@shared_options("game")
def export(
    output: Path | None,
    format_name: str | None,
    squares: bool,
    details: bool,
    first: str | None,
    game: str | None,
) -> None:
    """Write every position of a game with its answer, or the offline engine, or its types.

    json is one object, with each position in play whoever started. The other tables have a row
    for each position of the games that --first starts. The names embed.js, standalone.js and
    engine-GAME.js get the service's files of those names, and a name such as GAME.csv gets
    that game.
    """
    from tictactable._files.batch.export import all_positions, write_npz
    from tictactable._files.batch.export_json import json_table
    from tictactable._files.batch.output import output_schema
    from tictactable._files.batch.position_columns import position_column_names, position_columns
    from tictactable._files.rows.writers import FORMAT_BY_SUFFIX, format_for, open_output

    chosen = read_options(game=game).game if game else None
    format_name = format_name or format_for(output, FORMAT_BY_SUFFIX | _EXPORT_SUFFIXES)
    options = Options(game=game_to_export(output, format_name, chosen))
    if options.game.is_large:
        raise TooLarge(
            f"{options.game.name} has too many positions to export: the limit is "
            f"{MAX_SMALL_CELLS} cells. Use `tictactable analyze` on the boards that you need."
        )
    if squares and format_name not in _ROW_FORMATS:
        raise BadParameter(f"In {format_name}, cells count from 0. Leave out --squares.")
    if details and format_name not in _ROW_FORMATS:
        raise BadParameter(
            f"--details adds columns, which {format_name} lacks. Export csv or jsonl."
        )
    if first and format_name not in (*_ROW_FORMATS, "npz"):
        raise BadParameter(f"{format_name} covers the games of both starters. Leave out --first.")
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
        chunks = all_positions(options.game, _STARTERS[first or "X"], advance)
        if format_name == "npz":
            with open_output(output) as stream:
                write_npz(options.game, chunks, stream)
            return
        columns = position_column_names(options.game, details)
        schema = output_schema([], columns, options.game, None, int(squares))
        with open_writer(output, format_name, schema) as writer:
            for chunk in chunks:
                writer.write(position_columns(chunk, options, int(squares), details)[0])


def _check_report_name(report: Path | None, output: Path | None) -> None:
    """Raise an error if the report might replace a file of games, or the results."""
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise BadParameter(
            f"--report writes HTML, so end its name in .html, not {quote(report.name)}."
        )
    if report and output and report.resolve() == output.resolve():
        raise BadParameter("--report and --output name the same file. Name another.")
