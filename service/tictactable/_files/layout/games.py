"""Finds the layout of each file of games, and then reads its games."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from itertools import chain, islice, tee
from typing import NamedTuple

from tictactable._errors import Error, TooLarge, quote
from tictactable._files.formats import read_sheets
from tictactable._files.formats.delimited import WHOLE_LINES
from tictactable._files.games.reader import group_rows, read_games
from tictactable._files.games.records import GameLayout, GameRecord, trimmed_cell
from tictactable._files.games.rows import MAX_OPEN_GAMES, data_rows
from tictactable._files.layout.game_search import game_sample, try_games
from tictactable._files.layout.game_trials import GameTrial
from tictactable._files.layout.json_rules import GameJsonRules
from tictactable._files.layout.options import NO_COLUMN, GradeOptions, format_options
from tictactable._files.layout.search import UnclearLayout, search_groups
from tictactable._files.sample import Sample
from tictactable._files.sheet import Sheet
from tictactable._files.skipped import SkippedRows
from tictactable._files.source import Source, batched

MAX_UNFINISHED_GAMES = 500_000  # whose ids are remembered, where rows are mixed

_SHARED_FILES = 50  # whose samples are kept, to help with files that are too short to judge
_HELP = (
    "To say where the moves are, see `tictactable grade --help`. For boards without moves, use "
    "`tictactable analyze`."
)
_UNUSED_AGENT_COLUMN = (
    "Warning: a row holds a whole game, so --agent-column is not used. Name the agents with "
    "--x-column and --o-column."
)

_GAMES_AT_ONCE = 200


class GameFile(NamedTuple):
    """How to read one file of games."""

    name: str
    sheet_number: int  # among all that `read_sheets` gives
    unit: str  # what `GameRecord.line` counts
    layout: GameLayout
    found: str  # the format, the layout as options and the first game, for the `Found` line
    group_columns: list[tuple[int, str]]  # the place and the name of each

    def groups_in(self, record: GameRecord) -> list[tuple[str, ...]]:
        """Return the group columns' values for each of a record's moves, and then for its end.

        With no group columns, the list is empty.
        """
        if not self.group_columns:
            return []
        count = len(record.played.steps) + 1
        rows = [row for _, row, _ in record.move_rows[:count]]
        rows += [record.row] * (count - len(rows))
        return [tuple([trimmed_cell(row, at) for at, _ in self.group_columns]) for row in rows]


class GameFiles:
    """Files that are graded together. Every layout is found before any game is read."""

    def __init__(
        self,
        names: Sequence[str],
        request: GradeOptions,
        open_input: Callable[[str], AbstractContextManager[Source]],
        cleanup: ExitStack,
    ) -> None:
        """Find the layouts, or raise an error if one is unclear.

        A file that cannot be judged alone is judged again, together with others of its columns.
        """
        self._request, self._open_input, self._cleanup = request, open_input, cleanup
        self._is_single = len(names) == 1
        self._kept_open: dict[str, tuple[Source, Iterator[list[Sheet]]]] = {}
        self._samples: dict[str, list[Sample]] = {}
        found = {}
        for name in [] if self._is_single else names:
            with suppress(UnclearLayout):
                found[name] = self._find(name, [])
        self.files = [found.get(name) or self._find(name, self._others(name)) for name in names]

    def _others(self, name: str) -> list[Sample]:
        """Return the samples that were kept of the other files."""
        return [
            each for other, samples in self._samples.items() if other != name for each in samples
        ]

    @contextmanager
    def _open(self, name: str) -> Iterator[tuple[Source, Iterator[list[Sheet]]]]:
        """Yield a file with its groups of sheets, from the first. A pipe stays open in between."""
        request = self._request
        try:
            with ExitStack() as cleanup:
                if name in self._kept_open:
                    source, groups = self._kept_open[name]
                else:
                    source = cleanup.enter_context(self._open_input(name))
                    groups = read_sheets(source, request.sheet, GameJsonRules(request))
                if self._is_single or not os.path.isfile(name) or name == "-":
                    groups, again = tee(groups)
                    self._kept_open[name] = source, again
                    self._cleanup.enter_context(cleanup.pop_all())
                yield source, groups
        except Error as error:
            raise type(error)(f"{name}: ", error) from None

    def _find(self, name: str, others: list[Sample]) -> GameFile:
        """Return a file's layout, judged together with the samples of other files."""
        request = self._request
        with self._open(name) as (_, groups):
            groups = self._remembered(name, groups)
            best, trials, sheets = search_groups(groups, request, partial(try_games, others=others))
            if best is None:
                raise UnclearLayout(_explain_no_games(trials, sheets, request))
            group_columns = best.group_columns()
        sheet = best.sample.sheet
        about = "; ".join(best.sample.describe()).replace(WHOLE_LINES, "whole lines")
        lines = [
            f"{about}. The layout is",
            format_options(best.option_choices()[0]),
            best.example(),
        ]
        lines += [f"Warning: {best.weakness}"] if best.weakness else []
        if request.agent_column not in (None, NO_COLUMN) and best.layout.shape != "move":
            lines.append(_UNUSED_AGENT_COLUMN)
        number = next(nth for nth, each in enumerate(sheets) if each is sheet)
        return GameFile(name, number, sheet.unit, best.layout, "\n  ".join(lines), group_columns)

    def _remembered(self, name: str, groups: Iterator[list[Sheet]]) -> Iterator[list[Sheet]]:
        """Yield a file's groups of sheets, and keep the samples of the first for other files."""
        for sheets in groups:
            has_room = not self._is_single and len(self._samples) < _SHARED_FILES
            if has_room and name not in self._samples:
                heads = [sheet._replace(head=sheet.head[:1], blocks=()) for sheet in sheets]
                self._samples[name] = [game_sample(head, self._request) for head in heads]
            yield sheets

    def read(
        self, file: GameFile, skipped: SkippedRows, advance: Callable[[int], None]
    ) -> Iterator[list[GameRecord]]:
        """Yield a file's records, some at a time, and tell `advance` the bytes that they took."""

        def skip(kind: str, line: int | None) -> None:
            skipped.add(kind, f"{file.name} {file.unit} {line}" if line else None)

        with self._open(file.name) as (source, groups):
            sheet = next(islice(chain.from_iterable(groups), file.sheet_number, None))
            rows = data_rows(sheet.blocks, game_sample(sheet, self._request), skip)
            records = read_games(group_rows(rows, file.layout), file.layout, skip)
            if file.layout.mixed:
                records = _without_reopened_games(records)
            yield from source.track(batched(records, _GAMES_AT_ONCE), advance)


def _explain_no_games(trials: list[GameTrial], sheets: list[Sheet], request: GradeOptions) -> str:
    """Return why no layout is plausible, from what went wrong under the likeliest heading."""
    if not any(game_sample(sheet, request).rows for sheet in sheets):
        return "The file holds no games."
    where = (
        f"--moves-column {quote(request.moves_column)} holds no"
        if request.moves_column
        else "No columns hold"
    )
    missing = f"{where} moves that replay as games of {request.game.name}."
    headed = [trial for trial in trials if trial.is_headed and trial.evidence.legal_moves]
    nearest = max(headed, key=lambda trial: (trial.preference, trial.score), default=None)
    if nearest and (fault := nearest.first_error() or nearest.weakness):
        missing += f" Take {quote(nearest.sample.name(nearest.columns[:1]))}. {fault}"
        if nearest.is_one_game:
            missing += " Rows of several games need a column that names the game."
    return f"{missing} {_HELP}"


def _without_reopened_games(records: Iterator[GameRecord]) -> Iterator[GameRecord]:
    """Yield the records, but raise an error if a game's rows were too far apart to be gathered."""
    unfinished: set[str | int] = set()
    for record in records:
        if record.id in unfinished or len(unfinished) > MAX_UNFINISHED_GAMES:
            raise TooLarge(
                f"The rows of over {MAX_OPEN_GAMES:,} games are mixed at once, or over "
                f"{MAX_UNFINISHED_GAMES:,} mixed games are unfinished. Sort the file by its ids."
            )
        if record.played.end.ending.status == "playing" and not record.stands_alone:
            unfinished.add(record.id)
        yield record
