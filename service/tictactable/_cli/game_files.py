"""Opens the files of a run of `grade`, and settles one layout for those with the same columns."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from tictactable._cli.streams import open_input
from tictactable._errors import Error, pluralize
from tictactable._layout.advisor import Files, find_layout
from tictactable._layout.options import Request
from tictactable._layout.tables import choose_table, tables_in
from tictactable._layout.trial import Trial
from tictactable._layout.wording import describe_found
from tictactable._rows.source import BadFile, Source
from tictactable._rows.table import RowTable

_SAMPLED_FILES = 50  # of those with the same columns
_SAMPLED_ROWS = 3_000  # after which no further file is sampled
_OTHER_COLUMNS = "\nSome of the files have other columns, and may need a run of their own."

_Opened = tuple[Source, RowTable, list[RowTable]]  # the table, and all the ways to read the file


class GameFiles:
    """Files that are graded together. Every layout is settled before any game is read."""

    def __init__(
        self, names: Sequence[str], request: Request, encoding: str | None, cleanup: ExitStack
    ) -> None:
        """Settle the layouts, or raise an error if one is unclear."""
        self._request, self._encoding, self._cleanup = request, encoding, cleanup
        self._is_single = len(names) == 1
        self._kept_open: dict[str, _Opened] = {}
        self.trials: dict[str, Trial] = {}  # by the file's name
        self.found: list[str] = []  # the `Found` line of each layout
        groups = self._group_by_columns(names)
        for group, samples in groups:
            more = f" and {pluralize(len(group) - 1, 'more file')}" if len(group) > 1 else ""
            others = [each for _, each in groups if each is not samples][:_SAMPLED_FILES]
            with _naming(group[0] + more, _OTHER_COLUMNS if others else ""):
                trial = find_layout(samples, request, others)
            self.trials |= dict.fromkeys(group, trial)
            self.found.append(f"Found in {group[0]}{more}: {describe_found(trial)}")

    def _group_by_columns(self, names: Sequence[str]) -> list[tuple[list[str], Files]]:
        """Return the names of each set of files with the same columns, and the start of several."""
        groups: dict[object, tuple[list[str], Files]] = {}
        for name in names:
            with self.open(name) as (_, table, tables):
                columns = tuple(table.header.headings) or table.own_width, table.keys
                group, samples = groups.setdefault(columns, ([], []))
                group.append(name)
                rows = sum(len(each[0].rows) for each in samples)
                if len(samples) < _SAMPLED_FILES and rows < _SAMPLED_ROWS:
                    samples.append([replace(t, sheet=t.sheet._replace(blocks=())) for t in tables])
        return list(groups.values())

    @contextmanager
    def open(self, name: str) -> Iterator[_Opened]:
        """Yield a file from its start. A pipe or an only file stays open, and is read only once."""
        with _naming(name), ExitStack() as cleanup:
            if not (opened := self._kept_open.get(name)):
                source = cleanup.enter_context(open_input(name, self._encoding))
                tables = tables_in(source, self._request)
                opened = source, choose_table(tables, self._request), tables
            if self._is_single or not os.path.isfile(name) or name == "-":
                self._kept_open[name] = opened
                self._cleanup.enter_context(cleanup.pop_all())
            yield opened


@contextmanager
def _naming(name: str, remark: str = "") -> Iterator[None]:
    """Put a file's name before the message of any error, and a remark after it."""
    try:
        yield
    except Error as error:
        raise BadFile(f"{name}: ", error, remark) from None
