"""Gives a layout to files in which no game has a move, so that they settle and stop nothing."""

from tictactable._files.layout.naming import Naming
from tictactable._files.layout.options import Request
from tictactable._files.layout.roles import WHOLE_GAME, is_listed
from tictactable._files.layout.sample import Sample
from tictactable._files.layout.tables import Files, without_nesting
from tictactable._files.layout.trial import Trial


def layout_without_moves(files: Files, request: Request, others: list[Trial]) -> Trial | None:
    """Return a layout if the files' column of moves is empty, or else None.

    `others` are the layouts of the run's files that do have moves, which show that column.
    """
    tables = list(map(without_nesting, files.values()))
    columns = Sample(tables, request).columns
    if others:
        headings = set(map(_heading_of_moves, others)) - {""}
        found = [each for each in columns if each.heading in headings]
    elif request.names_moves or any(each.holds_moves or each.holds_lists for each in columns):
        found = []
    else:
        found = [each for each in columns if is_listed(each.heading, WHOLE_GAME)]
    if not (tables[0].rows and found and all(each.is_empty for each in found)):
        return None
    return Naming(Sample(tables, request.without_moves(found[0].name))).with_other_roles()


def _heading_of_moves(trial: Trial) -> str:
    """Return the heading of the column that holds a layout's moves, or that lists their objects."""
    layout = trial.layout
    return trial.sample.columns[layout.moves[0] if layout.nested is None else layout.nested].heading
