"""Step 1: gives each role a column, from an option, a listed heading or unmistakable contents."""

from typing import NamedTuple

from tictactable._layout.building import find_moves
from tictactable._layout.contents import places_of_boards, places_of_games, unquoted_run
from tictactable._layout.options import NO_MOVES, Given, named_columns
from tictactable._layout.roles import ROLES, WHOLE_GAME, is_listed
from tictactable._layout.sample import Column, Sample
from tictactable._layout.trial import Trial
from tictactable._notation.symbols import normalize_heading


class Naming(NamedTuple):
    """The options that name a sample's columns."""

    options: Given
    others: list[Given]  # for each further column that has a listed heading for one of the roles
    is_by_contents: bool  # nothing but their contents says which columns hold the games


def name_columns(sample: Sample) -> Naming:
    """Return the user's options, with one added for each role that a column has."""
    request, table = sample.request, sample.table
    options, others = dict(request.given), []

    def take(choices: list[Given]) -> None:
        options.update(choices[0] if choices else {})
        others.extend(choices[1:])

    def taken() -> set[int]:
        return Trial(sample, options).named_places

    # If --moves-column names a list of objects, the key of their moves is still to be found.
    names_objects = list(table.find(options.get("moves_column", "")) or ()) == [table.nested]
    if names_objects or (request.is_grade and not request.names_moves):
        options |= NO_MOVES
        take(_headed_moves(sample, taken()) if names_objects or _may_hold_games(sample) else [])
    if not request.settles("board_column"):
        take([{"board_column": name} for name in _board_names(sample, taken())])
    is_by_contents = request.is_grade and not has_subject(sample, options)
    if is_by_contents and "board_column" not in named_columns(options):
        found = places_of_games(sample, taken())
        take([{"moves_column": table.name(span)} for span in found if len(found) == 1])
    has_moves = find_moves(sample, options)[1] == "move"
    has_boards = "board_column" in named_columns(options)
    for option, role in request.open_roles().items():
        is_used = has_moves or not role.is_of_move or (option == "turn_column" and has_boards)
        if is_used and option not in (*NO_MOVES, "board_column"):
            take([{option: each.name} for each in _headed(Trial(sample, options), option)])
    return Naming(options, others, is_by_contents)


def has_subject(sample: Sample, options: Given) -> bool:
    """Return whether the options name what the command reads: the boards, or the moves."""
    needed = NO_MOVES if sample.request.is_grade else ["board_column"]
    return not named_columns(options).keys().isdisjoint(needed)


def _headed(named: Trial, option: str) -> list[Column]:
    """Return the unread columns that have a listed heading for a role, and values of its kind."""
    sample, layout = named.sample, named.layout
    columns = [
        each for each in sample.headed(ROLES[option]) if each.place not in named.named_places
    ]
    has_games = layout.moves and (layout.id_column is not None or not layout.has_move_rows)
    if layout.board and not has_games:  # beside a board alone, this heading may mean either side
        columns = [each for each in columns if normalize_heading(each.heading) != "nextplayer"]
    # A bare `id` gives way to any other heading, and is no game's if it only numbers the moves.
    bare_ids = [each for each in columns if each.heading.lower().rpartition(".")[2] == "id"]
    may_be_unique = layout.board or not layout.has_move_rows
    found = [each for each in columns if each not in bare_ids]
    found = found or [each for each in bare_ids if may_be_unique or each.repeats]
    # A column that is blank so far may be filled later, but it gives way to one that is not.
    return [each for each in found if each.filled] or found or sample.added_for(option)


def _board_names(sample: Sample, taken: set[int]) -> list[str]:
    """Return the columns that are headed as boards, or else the one place that holds boards."""
    if headed := [each for each in sample.headed(ROLES["board_column"]) if each.place not in taken]:
        return [each.name for each in headed]
    if found := places_of_boards(sample, taken):
        return [sample.table.name(found[0])] if len(found) == 1 else []
    return [each.name for each in sample.added_for("board_column")]


def _may_hold_games(sample: Sample) -> bool:
    """Return whether the objects that a table has as rows, if any, are its only list of moves."""
    own, nested = sample.columns[: sample.table.own_width], sample.table.nested
    headed = [each for each in own if is_listed(each.heading, WHOLE_GAME)]
    lists = [each for each in headed if each.holds_objects or each.holds_lists]
    return nested is None or (lists or [c for c in own if c.holds_objects]) == [own[nested]]


def _headed_moves(sample: Sample, taken: set[int]) -> list[Given]:
    """Return the options for each place that has a listed heading for moves or for games."""
    games = [each for each in sample.columns if is_listed(each.heading, WHOLE_GAME)]
    columns = [each for each in games if unquoted_run(sample, each.place) and each.holds_moves]
    columns += sample.headed(WHOLE_GAME) + sample.headed(ROLES["moves_column"])
    names = [each.name for each in columns if each.place not in taken]
    run = [each.place for each in sample.columns if each.stem.strip("#_ -") == "move"]
    names += [sample.table.name(run)] if len(run) > 1 and run[-1] - run[0] < len(run) else []
    rows, cols = sample.headed(ROLES["row_column"]), sample.headed(ROLES["col_column"])
    pairs = [{"row_column": row.name, "col_column": col.name} for row in rows for col in cols]
    return [NO_MOVES | each for each in [{"moves_column": name} for name in names] + pairs]
