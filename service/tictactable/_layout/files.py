"""Opens the files of a run, settles one layout for those with the same columns, and reads them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from typing import NamedTuple

from tictactable._batch.layout import Layout
from tictactable._batch.replay.reader import read_games
from tictactable._batch.replay.records import GameRecord
from tictactable._batch.replay.rows import group_rows, without_returns
from tictactable._batch.rules import with_rules_checked
from tictactable._errors import Error
from tictactable._layout.advisor import explain
from tictactable._layout.options import Given, Request
from tictactable._layout.sample import Sample
from tictactable._layout.steps import settle
from tictactable._layout.tables import choose_table, tables_in
from tictactable._layout.trial import Trial, Unclear
from tictactable._layout.wording import describe_found
from tictactable._rows.sheet import data_rows
from tictactable._rows.skipped import SkippedRows
from tictactable._rows.source import BadFile, Source, batched
from tictactable._rows.table import RowTable

_SAMPLED_FILES = 50  # of those with the same columns
_POOLED_ROWS = 3_000  # after which no further file is sampled
_GAMES_AT_ONCE = 200
_OTHER_COLUMNS = "Some of the files have other columns. Grade those in a run of their own."


class Opened(NamedTuple):
    """A file whose first rows have been read."""

    source: Source
    table: RowTable
    tried: list[RowTable]  # all the ways to read it, for the advisor


def open_table(source: Source, request: Request) -> Opened:
    """Return the table that a file holds, or raise an error if it has no rows."""
    tables = tables_in(source, request)
    table = choose_table(tables, request)
    if not table.rows:
        raise BadFile("The file has no rows of data. Is it empty, or only a header?")
    return Opened(source, table, tables)


def find_layout(files: list[list[RowTable]], request: Request) -> Trial:
    """Return the layout of files with the same columns, or raise an error that gives advice.

    Each file is given as the ways to read it.
    """

    def sample_with(options: Given) -> Sample:
        changed = request.updated(options)
        return Sample([choose_table(tables, changed) for tables in files], changed)

    sample = sample_with({})
    try:
        return settle(sample)
    except Unclear as stop:
        message = explain(stop, files[0], sample, lambda options: settle(sample_with(options)))
        raise BadFile(message) from None


class GameFiles:
    """Files that are graded together. Every layout is settled before any game is read."""

    def __init__(
        self,
        names: Sequence[str],
        request: Request,
        open_input: Callable[[str], AbstractContextManager[Source]],
        cleanup: ExitStack,
    ) -> None:
        """Settle the layouts, or raise an error if one is unclear."""
        self._request, self._open_input, self._cleanup = request, open_input, cleanup
        self._is_single = len(names) == 1
        self._kept_open: dict[str, Opened] = {}
        alike: dict[object, list[str]] = {}
        samples: dict[object, list[list[RowTable]]] = {}
        for name in names:
            with self._open(name) as (_, table, tried):
                columns = tuple(table.header.headings) or table.own_width, table.keys
                alike.setdefault(columns, []).append(name)
                kept = samples.setdefault(columns, [])
                if len(kept) < _SAMPLED_FILES and sum(len(e[0].rows) for e in kept) < _POOLED_ROWS:
                    kept.append([replace(e, sheet=e.sheet._replace(blocks=())) for e in tried])
        self.trials: dict[str, Trial] = {}
        for key, group in alike.items():
            try:
                trial = find_layout(samples[key], request)
            except Error as error:
                note = f"\n{_OTHER_COLUMNS}" if len(alike) > 1 else ""
                raise type(error)(f"{group[0]}: ", error, note) from None
            self.trials |= dict.fromkeys(group, trial)

    @contextmanager
    def _open(self, name: str) -> Iterator[Opened]:
        """Yield a file from its start. A pipe or an only file stays open, and is read only once."""
        try:
            with ExitStack() as cleanup:
                opened = self._kept_open.get(name)
                if opened is None:
                    opened = open_table(
                        cleanup.enter_context(self._open_input(name)), self._request
                    )
                if self._is_single or not os.path.isfile(name) or name == "-":
                    self._kept_open[name] = opened
                    self._cleanup.enter_context(cleanup.pop_all())
                yield opened
        except Error as error:
            raise type(error)(f"{name}: ", error) from None

    def read(
        self,
        name: str,
        skipped: SkippedRows,
        advance: Callable[[int], None],
        say: Callable[[str], None],
    ) -> Iterator[tuple[str, Layout, list[GameRecord]]]:
        """Yield a file's records, some at a time, with the unit of their lines and the layout.

        `say` is told what was found, and `advance` the bytes that the records took.
        """
        trial = self.trials[name]
        with self._open(name) as (source, table, _):
            say(f"Found in {name}: {describe_found(table, trial)}")
            layout, unit = trial.layout, table.sheet.unit
            skip = skipped.counter(f"{name} {unit}")
            rows = data_rows(with_rules_checked(table.blocks(skip, layout.moves), layout))
            records = without_returns(
                read_games(group_rows(rows, layout), layout, skip), layout, unit
            )
            for batch in source.track(batched(records, _GAMES_AT_ONCE), advance):
                yield unit, layout, batch
