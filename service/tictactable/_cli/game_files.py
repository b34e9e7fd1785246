"""Opens the files of a run of `grade`, and settles one layout for those with the same columns."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace

from tictactable._cli.streams import open_input
from tictactable._errors import Error, pluralize
from tictactable._files.layout.advisor import find_layout
from tictactable._files.layout.found import describe_found
from tictactable._files.layout.moveless import layout_without_moves
from tictactable._files.layout.options import Request
from tictactable._files.layout.replaying import check_each_file
from tictactable._files.layout.tables import (
    Files,
    choose_table,
    holds_subject,
    tables_in,
    without_nesting,
)
from tictactable._files.layout.trial import Trial
from tictactable._files.rows.row_table import RowTable
from tictactable._files.rows.source import BadFile, Source

_SAMPLED_FILES = 50  # of those with the same columns
_SAMPLED_ROWS = 3_000  # after which no further file is sampled
_OTHER_COLUMNS = "\nSome of the files have other columns, and may need a run of their own."


@dataclass(eq=False)
class _FileGroup:
    """The files of a run that have the same columns."""

    names: list[str] = field(default_factory=list)
    samples: Files = field(default_factory=dict)  # the start of several of them
    has_moves: bool = False

    def __str__(self) -> str:
        more = len(self.names) - 1
        return self.names[0] + (f" and {pluralize(more, 'more file')}" if more else "")

    def add(self, name: str, ways: list[RowTable], has_moves: bool) -> None:
        """Add a file, and keep its start if there is room. Files with moves come first."""
        self.names.append(name)
        if has_moves and not self.has_moves:
            self.samples, self.has_moves = {}, True
        rows = sum(len(each[0].rows) for each in self.samples.values())
        has_room = len(self.samples) < _SAMPLED_FILES and rows < _SAMPLED_ROWS
        if has_room and has_moves == self.has_moves:
            self.samples[name] = [replace(t, sheet=t.sheet._replace(blocks=())) for t in ways]


class GameFiles:
    """Files that are graded together. Every layout is settled before any game is read."""

    def __init__(
        self, names: Sequence[str], request: Request, encoding: str | None, cleanup: ExitStack
    ) -> None:
        """Settle the layouts, or raise an error if one is unclear."""
        self._request, self._encoding, self._cleanup = request, encoding, cleanup
        self._is_single = len(names) == 1
        self._kept_open: dict[str, tuple[Source, list[RowTable]]] = {}
        self._chosen: dict[str, int] = {}  # which of the ways to read each file is used
        self._moveless: set[str] = set()  # the files in which no game has a move
        self.trials: dict[str, Trial] = {}  # by the file's name
        self.found: list[str] = []  # the `Found` line of each layout
        groups = self._group_by_columns(names)
        with_moves = [group for group in groups if group.has_moves]
        for group in with_moves:
            self._settle(group, [each for each in with_moves if each is not group])
        settled = [self.trials[group.names[0]] for group in with_moves]
        for group in [each for each in groups if not each.has_moves]:
            if not self._settle_without_moves(group, settled):
                self._settle(group, with_moves)

    @contextmanager
    def open(self, name: str) -> Iterator[tuple[Source, RowTable]]:
        """Yield a file from its start, with its table."""
        with self._open(name) as (source, ways):
            is_moveless = name in self._moveless
            yield source, without_nesting(ways) if is_moveless else ways[self._chosen[name]]

    @contextmanager
    def _open(self, name: str) -> Iterator[tuple[Source, list[RowTable]]]:
        """Yield a file with the ways to read it. A pipe or an only file is opened just once."""
        with naming_file(name), ExitStack() as cleanup:
            if not (opened := self._kept_open.get(name)):
                source = cleanup.enter_context(open_input(name, self._encoding))
                opened = source, tables_in(source, self._request)
            if self._is_single or not os.path.isfile(name) or name == "-":
                self._kept_open[name] = opened
                self._cleanup.enter_context(cleanup.pop_all())
            yield opened

    def _group_by_columns(self, names: Sequence[str]) -> list[_FileGroup]:
        """Return each set of files with the same columns."""
        groups: dict[object, _FileGroup] = {}
        for name in names:
            with self._open(name) as (_, ways):
                table = without_nesting(ways)
                with suppress(BadFile):  # which comes again in `_settle`, if it matters
                    table = choose_table(ways, self._request)
                self._chosen[name] = ways.index(table)
                columns = tuple(table.header.headings) or table.own_width, table.keys
                group = groups.setdefault(columns, _FileGroup())
                group.add(name, ways, holds_subject(table, self._request))
        return list(groups.values())

    def _settle(self, group: _FileGroup, others: list[_FileGroup]) -> None:
        """Settle a group's layout on its samples, and then check it against its other files."""
        samples = [each.samples for each in others[:_SAMPLED_FILES]]
        with naming_file(str(group), _OTHER_COLUMNS if others else ""):
            trial = find_layout(group.samples, self._request, samples)
        check_each_file(self._unsampled_tables(group), [trial])
        self.trials |= dict.fromkeys(group.names, trial)
        self.found.append(f"Found in {group}: {describe_found(trial)}")

    def _unsampled_tables(self, group: _FileGroup) -> Iterator[tuple[str, RowTable]]:
        """Open each of a group's files that was not sampled, and yield its name and its table."""
        for name in group.names:
            if name not in group.samples:
                with self.open(name) as (_, table):
                    yield name, table

    def _settle_without_moves(self, group: _FileGroup, settled: list[Trial]) -> bool:
        """Settle a group's layout if none of its games has a move. Return whether that is so."""
        with naming_file(str(group)):
            trial = layout_without_moves(group.samples, self._request, settled)
        if trial:
            self._moveless.update(group.names)
            self.trials |= dict.fromkeys(group.names, trial)
            self.found.append(f"Found in {group}: no game has a move.")
        return bool(trial)


@contextmanager
def naming_file(name: str, remark: str = "") -> Iterator[None]:
    """Put a file's name before the message of any error, and a remark after it."""
    try:
        yield
    except Error as error:
        raise BadFile(f"{name}: ", error, remark) from None
