"""Settles the layout of some files in four steps, or stops.

No layout is ranked above another in them. Each passes or fails a fixed test.
"""

from tictactable._files.layout.agents import check_agents
from tictactable._files.layout.conventions import (
    check_conventions,
    check_played_column,
    check_rounded_boards,
    check_rules,
)
from tictactable._files.layout.naming import Naming
from tictactable._files.layout.near_boards import check_size_of_boards
from tictactable._files.layout.options import Request
from tictactable._files.layout.replaying import (
    check_contents,
    check_each_file,
    check_shared_base,
    combinations,
    fitting,
    the_only_one,
)
from tictactable._files.layout.sample import Sample
from tictactable._files.layout.tables import Files, choose_table
from tictactable._files.layout.trial import NOT_NAMED, Trial, Unclear
from tictactable._files.layout.unread import (
    check_other_headings,
    check_unfinished_games,
    check_unread_columns,
    check_unread_sides,
)


def settle(files: Files, request: Request) -> Trial:
    """Return the one way to read files with the same columns, or raise `Unclear`."""
    tables = {name: choose_table(ways, request) for name, ways in files.items()}

    # Step 1 names the columns.
    naming = Naming(Sample(list(tables.values()), request))
    check_size_of_boards(naming.trial)
    if not naming.has_subject:
        raise Unclear(NOT_NAMED[request.command], naming.places_of_boards)
    named = naming.with_other_roles()
    check_rules(named)
    check_rounded_boards(named)

    # Step 2 replays the sample in each combination, and keeps those that fit, or else all.
    tried = combinations(named)
    remaining = fitting(tried) or tried

    # A wrong column or convention makes every combination fail, and is the better thing to ask
    # about. So step 3, and those checks of step 4 that need no single combination, come next.
    check_unfinished_games(remaining)
    check_other_headings(named, remaining, naming.others)
    check_unread_sides(remaining[0])
    check_played_column(named)
    check_conventions(named, remaining)
    if not (request.is_grade and named.records):
        return named

    # Step 2 must now leave one combination, which the last checks need.
    if naming.is_by_contents:
        check_contents(remaining)
    if len(tables) > 1:
        check_each_file(tables.items(), remaining)
    trial = the_only_one(tried)
    if len(tables) > 1:
        check_shared_base(tables.items(), trial)
    check_unread_columns(trial)
    check_agents(trial)
    return trial
