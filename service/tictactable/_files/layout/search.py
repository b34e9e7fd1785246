"""Compares the layouts that were tried on a sample, and chooses one or stops with advice.

`analyze` and `grade` both choose here. They differ only in the layouts that they list, and in the
checks for which a layout earns points.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from math import sqrt
from typing import TypeVar

from tictactable._files.layout.options import (
    AnalyzeOptions,
    GradeOptions,
    OptionValues,
    format_options,
)
from tictactable._files.sample import Sample
from tictactable._files.sheet import Sheet
from tictactable._files.source import BadFile

_CLEAR_LEAD = 3  # points over the whole sample, which one legal move gives and one ending does not
_LAYOUTS_SHOWN = 3
_LAYOUTS_RETRIED = 8


class UnclearLayout(BadFile):
    """The file may hold boards or games, but only the user can say how to read them."""


class Trial(ABC):
    """A layout, with the evidence that a sample of the file gives for it."""

    sample: Sample
    columns: Sequence[int]  # that hold the moves, or the boards
    count: int  # of the games or boards that were checked
    faults: int  # how many of them are not legal
    score: float  # their average points
    is_plausible: bool  # or else the layout is neither used nor advised
    is_confirmed: bool  # by evidence that chance would not give, such as games that end
    shown_share: float = 0  # of the moves, which the file's next board shows
    doubt: str | None  # why the layout may be advised, but not used unasked
    preference: tuple[float, ...]  # by headings and by custom; the higher wins a tie
    reading: Hashable  # is equal for layouts that read the sample alike

    @abstractmethod
    def option_choices(self) -> list[OptionValues]:
        """Return some ways to ask for this layout with options, the shortest first."""

    @abstractmethod
    def example(self) -> str:
        """Return a sentence that gives the first game or board."""

    def shares_columns(self, other: "Trial") -> bool:
        """Return whether both layouts may take their moves or boards from the same text."""
        is_same_sheet = self.sample.sheet is other.sample.sheet
        return not (is_same_sheet and set(self.columns).isdisjoint(other.columns))

    def beats(self, other: "Trial") -> bool:
        """Return whether the evidence is clearly better for this layout than for the other.

        A few more legal rows do not choose between two columns, since the moves that were played
        can be less legal than the best ones beside them. Only confirmation does, or the boards
        that show which moves were played.
        """
        if self.shares_columns(other):
            may_win = self.is_confirmed or not self.doubt
        else:
            is_shown_better = self.shown_share > other.shown_share > 0
            may_win = self.is_confirmed and (not other.is_confirmed or is_shown_better)
        lead = (self.score - other.score) * min(self.count, other.count)
        noise = 1 if self.is_confirmed else sqrt(max(self.faults, 1))
        return may_win and round(lead, 6) >= _CLEAR_LEAD * noise


_Trial = TypeVar("_Trial", bound=Trial)
_Request = TypeVar("_Request", AnalyzeOptions, GradeOptions)
_Item = TypeVar("_Item")


def try_each(items: Sequence[_Item], search: Callable[[_Item], Iterable[_Trial]]) -> list[_Trial]:
    """Return the trials of several sheets.

    If none is plausible, raise any error that is past a limit, or that every sheet gave.
    """
    trials: list[_Trial] = []
    errors = []
    for item in items:
        try:
            trials += search(item)
        except BadFile as error:
            errors.append(error)
    if not any(trial.is_plausible for trial in trials):
        for each in errors:
            if isinstance(each, UnclearLayout) or len(errors) == len(items):
                raise each
    return trials


def choose_layout(
    trials: list[_Trial], request: _Request, search: Callable[[_Request], list[_Trial]]
) -> _Trial | None:
    """Return the clearly best trial, or raise `UnclearLayout` with advice, or else return None.

    `search` gives the trials for other options. Each piece of advice is tried through it.
    """
    leaders = _leaders(trials)
    if not leaders or _is_clear(leaders):
        return leaders[0] if leaders else None
    reason = leaders[0].doubt or "Several layouts fit the file."
    advice: list[str] = list(islice(_tried_advice(leaders, request, search), _LAYOUTS_SHOWN))
    if not advice:
        return None
    ask = "Add the options that are right" if advice[1:] else "If this is right, add its options"
    raise UnclearLayout("\n".join([f"{reason} {ask}:", *advice]))


def search_groups(
    groups: Iterable[list[Sheet]],
    request: _Request,
    search: Callable[[list[Sheet], _Request], list[_Trial]],
) -> tuple[_Trial | None, list[_Trial], list[Sheet]]:
    """Search the groups that `read_sheets` gives, up to the first that has a clear layout.

    Return that layout's trial or None, all the trials, and all the sheets that were seen.
    """
    trials: list[_Trial] = []
    sheets: list[Sheet] = []
    errors: list[BadFile] = []
    for group in groups:
        sheets += group
        found: list[_Trial] = []
        try:
            found = search(group, request)
            if best := choose_layout(found, request, partial(search, group)):
                return best, trials + found, sheets
        except BadFile as error:
            if any(each.is_confirmed for each in found):
                raise
            errors.append(error)
        trials += found
    if unclear := [error for error in errors if isinstance(error, UnclearLayout)]:
        raise unclear[0]
    if errors and not trials:
        raise errors[0]
    return None, trials, sheets


def _leaders(trials: list[_Trial]) -> list[_Trial]:
    """Return a plausible trial for each reading that no trial beats, the preferred first."""
    plausible = [trial for trial in trials if trial.is_plausible]
    leaders = [trial for trial in plausible if not any(other.beats(trial) for other in trials)]
    leaders.sort(key=lambda trial: (trial.preference, not trial.doubt, trial.score), reverse=True)
    by_reading: dict[Hashable, _Trial] = {}
    for trial in leaders:
        by_reading.setdefault(trial.reading, trial)
    return list(by_reading.values())


def _is_clear(leaders: Sequence[Trial]) -> bool:
    """Return whether the first leader can be used. A preference never overrules confirmation."""
    best, *rivals = leaders
    return not best.doubt and not any(
        rival.preference == best.preference
        or (rival.is_confirmed and not best.is_confirmed and rival.shares_columns(best))
        for rival in rivals
    )


def _tried_advice(
    leaders: list[_Trial], request: _Request, search: Callable[[_Request], list[_Trial]]
) -> Iterator[str]:
    """Yield the options for each leader, with its example, if a search with them ends in it."""
    likely = [
        each
        for each in leaders
        if each.preference == leaders[0].preference or each.is_confirmed or not each.doubt
    ]
    for leader in likely[:_LAYOUTS_RETRIED]:
        for values in leader.option_choices():
            with suppress(BadFile):
                found = _leaders(search(request.with_values(values)))
                if found and _is_clear(found) and found[0].reading == leader.reading:
                    yield f"  {format_options(values)}\n      {found[0].example()}"
                    break
