"""Chooses among the ways to read a file as a table: its separators, worksheets and nested lists."""

from contextlib import suppress

from tictactable._files.layout.naming import Naming
from tictactable._files.layout.options import Request, named_columns
from tictactable._files.layout.sample import FEW_ROWS, Sample
from tictactable._files.layout.subject import FileSubject
from tictactable._files.rows.row_table import RowTable, read_tables
from tictactable._files.rows.source import BadFile, Source

# Some files with the same columns, by their names. Each is given as the ways to read it.
Files = dict[str, list[RowTable]]


def tables_in(source: Source, request: Request) -> list[RowTable]:
    """Return the ways to read a file. For `grade`, each list of objects may be a game's moves.

    A workbook is read only as far as the first worksheet with boards or moves.
    """
    tables = []
    for table in read_tables(source, request.sheet, FileSubject(request)):
        columns = Sample([table], request, FEW_ROWS).columns if request.is_grade else []
        nested = [table.unnested(each.place) for each in columns if each.holds_objects]
        tables += [each.expecting(request.column_names()) for each in [*nested, table]]
        if table.sheet.unit == "row" and holds_subject(table, request):
            break
    return tables


def choose_table(tables: list[RowTable], request: Request) -> RowTable:
    """Return the first table that has the boards or the moves.

    If none has, return the first that has the columns that the options name.
    """
    if not any(table.rows for table in tables):
        raise BadFile("The file has no rows of data.")
    if len(tables) == 1:
        return tables[0]
    possible, errors = [], []
    for table in tables:
        try:
            if _holds_subject(Sample([table], request, FEW_ROWS)):
                return table
            possible.append(table)
        except BadFile as error:
            errors.append(error)
    if filled := [each for each in possible if each.rows]:
        return filled[0]
    raise errors[0]


def without_nesting(tables: list[RowTable]) -> RowTable:
    """Return the first table in which no list of objects has been made into rows."""
    return next(each for each in tables if each.nested is None)


def holds_subject(table: RowTable, request: Request) -> bool:
    """Return whether a table has the columns that the options name, and boards or moves."""
    with suppress(BadFile):
        return _holds_subject(Sample([table], request, FEW_ROWS))
    return False


def _holds_subject(sample: Sample) -> bool:
    """Return whether a column is named for the boards or the moves, and holds some."""
    naming = Naming(sample)
    if not (sample.rows and naming.has_subject):
        return False
    options, layout = naming.trial.options, naming.trial.layout
    if not sample.request.is_grade:
        return sample.boards(sample.span("board_column", options["board_column"])).are_any()
    first = sample.columns[layout.moves[0]]
    if layout.shape == "list":
        return first.holds_lists
    # A line such as `4,0,8` is a game, and not a move with two unread columns beside it.
    is_lone_number = named_columns(options) == {"moves_column": "1"} and not first.heading
    return not first.holds_objects and first.share(bool) > 0 and not is_lone_number
