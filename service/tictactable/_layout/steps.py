"""Settles a sample's layout in four steps, or stops.

No layout is ranked above another in them. Each passes or fails a fixed test.
"""

from tictactable._layout.conventions import check_conventions, check_rules
from tictactable._layout.naming import Naming
from tictactable._layout.replaying import check_contents, combinations, fitting, the_only_one
from tictactable._layout.sample import Sample
from tictactable._layout.trial import Trial, Unclear
from tictactable._layout.unread import (
    check_other_headings,
    check_unread_columns,
    check_unread_sides,
)


def settle(sample: Sample) -> Trial:
    """Return the one way to read a sample, or raise `Unclear`."""
    naming = Naming(sample)
    if not naming.has_subject:
        what = "moves" if sample.request.is_grade else "boards"
        raise Unclear(f"It is not clear which column holds the {what}.", [])
    named = naming.with_other_roles()
    check_rules(named)
    tried = combinations(named)
    remaining = fitting(tried) or tried
    # Wrong sides or a wrong convention make every combination fail, so they are looked for first.
    check_unread_sides(named, remaining[0])
    check_conventions(named, remaining)
    trial = the_only_one(tried) if sample.request.is_grade else named
    if naming.is_by_contents:
        check_contents(trial)
    check_other_headings(trial, naming.others)
    check_unread_columns(trial)
    return trial
