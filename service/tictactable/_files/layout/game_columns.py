"""Says what the columns of a sample of games hold, and where the moves could be."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, groupby, islice, pairwise
from statistics import fmean
from typing import Any, NamedTuple

from tictactable._files.games.moves import count_moves_in, is_one_move
from tictactable._files.games.records import DataRow, GameLayout, trimmed_cell
from tictactable._files.games.rows import (
    consecutive_rows,
    mixed_rows,
    nested_objects,
    nested_rows,
    sort_key,
)
from tictactable._files.layout.board_columns import heading_stem
from tictactable._files.layout.headings import heading_rank
from tictactable._files.layout.options import NO_COLUMN, GradeOptions, option_name
from tictactable._files.sample import CellTest, Sample, spread
from tictactable._files.sheet import MAX_COLUMNS, cell_at
from tictactable._notation.move_lists import Notation, allows_digits
from tictactable._notation.symbols import (
    find_heading,
    is_blank_move,
    normalize_heading,
    read_symbol,
    reading_order,
)

MOST_COLUMNS = 64  # that are tried for one role

_ROWS_CHECKED = 24  # by which a column's kind is judged
_SHORTEST_RUN = 3  # two columns of numbers are likelier a row and a column
_GAME_ROLES = ("id_column", "x_column", "o_column", "first_column", "winner_column")


class Choice(NamedTuple):
    """One way to settle a part of a layout. With no fields, the file lacks that part."""

    fields: dict[str, Any]  # of `GameLayout`
    support: float = 0  # 1 if an option or a heading speaks for it, and -1 if it is unusual


class GameColumns:
    """The columns of a sample. With `nested`, the keys of that column's objects are columns too.

    `parts` has the first rows of each file whose evidence is used.
    """

    def __init__(
        self, sample: Sample, parts: list[list[DataRow]], request: GradeOptions, nested: int | None
    ) -> None:
        self.parts, self.request, self.game = parts, request, request.game
        rows, width = list(chain(*parts)), max(len(sample.headings), sample.width)
        self.each_row = [[row] for row in rows]
        self.names = list(map(sample.heading, range(width)))  # what headings are matched against
        self.blank_layout = GameLayout(self.game, width, nested=nested)
        if nested is not None:
            objects = chain(*(nested_objects(cell_at(row, nested)) for _, row, _ in rows))
            keys = tuple(islice(dict.fromkeys(chain(*objects)), MOST_COLUMNS))
            self.blank_layout = self.blank_layout._replace(keys=keys)
            paths = [f"{self.names[nested] or nested + 1}.{key}" for key in keys]
            sample, self.names = replace(sample, headings=self.names + paths), [*self.names, *keys]
            rows = [row for outer in rows for row in nested_rows(outer, self.blank_layout)]
        self.lines, self.rows = [line for line, _, _ in rows], [row for _, row, _ in rows]
        self.sample = replace(
            sample, rows=spread(self.rows, 2 * _ROWS_CHECKED), width=len(self.names)
        )
        self.names += [""] * (
            min(max(map(len, self.rows), default=0), MAX_COLUMNS) - len(self.names)
        )
        self.cells, self.headed = cache(self._cells), cache(self._headed)
        self.holds_moves = cache(self._holds_moves)
        self.groups = cache(self._groups)

    def _cells(self, place: int) -> list[str]:
        """Return a column's sampled cells, without the blank ones."""
        return list(filter(read_symbol, (trimmed_cell(row, place) for row in self.sample.rows)))

    def share(self, place: int, test: CellTest) -> float:
        """Return the share of a column's first cells that pass a test, leaving out any padding."""
        cells = [cell for cell in self.cells(place)[:_ROWS_CHECKED] if not is_blank_move(cell)]
        return fmean(bool(test(cell)) for cell in cells) if cells else 0

    def _groups(self, id_column: int | None, mixed: bool) -> list[list[DataRow]]:
        """Return the rows of each id."""
        gather = mixed_rows if mixed else consecutive_rows
        return [group for part in self.parts for group in gather(part, id_column)]

    def places(self, role: str) -> range:
        """Return the columns that can have a role. In nested objects, a move's roles are keys."""
        outer, end = self.blank_layout.width, len(self.names)
        if self.blank_layout.nested is None:
            return range(end)
        return range(outer) if role in _GAME_ROLES else range(outer, end)

    def _headed(self, role: str) -> list[int]:
        """Return the columns that have a usual heading for a role, the surest first.

        A column of words such as `Valid` is its own heading.
        """
        ranks = [(heading_rank(role, self.names[place]), place) for place in self.places(role)]
        found = [place for _, place in sorted(pair for pair in ranks if pair[0] is not None)]
        for place in self.places(role) if role == "valid_column" and not found else []:
            if self.share(place, lambda cell: read_symbol(cell) in ("valid", "legal", "accepted")):
                found.append(place)
        return found

    def named(self, option: str) -> range | None:
        """Return the columns that an option names, which `none` leaves empty, or else None."""
        if (text := getattr(self.request, option)) is None:
            return None
        for place, key in enumerate(self.blank_layout.keys, self.blank_layout.width):
            if normalize_heading(key) == normalize_heading(text) and option not in _GAME_ROLES:
                return range(place, place + 1)
        if text == NO_COLUMN and find_heading(self.names, text) is None:
            return range(0)
        if option not in ("moves_column", "board_column"):
            self.sample.column(option_name(option), text)  # refuses a run
        return self.sample.span(option_name(option), text)

    def fitting(
        self, role: str, test: Callable[[int], object], most: int = MOST_COLUMNS
    ) -> list[int]:
        """Return the first columns that pass a test, those with a usual heading first."""
        places = dict.fromkeys([*self.headed(role), *self.places(role)])
        return list(islice(filter(test, places), most))

    def _holds_moves(self, place: int) -> bool:
        """Return whether half of a column's cells are moves, or a quarter under a usual heading."""
        share = self.share(place, partial(is_one_move, game=self.game))
        return share >= (0.25 if place in self.headed("move") else 0.5)

    def sources(self) -> Iterator[Choice]:
        """Yield each place where the moves could be, with each way to read them."""
        named, nested = self.named("moves_column"), self.blank_layout.nested
        if row := self.named("row_column"):
            yield Choice({"moves": (*row, *(self.named("col_column") or ()))}, 1)
        elif named and len(named) > 1:
            yield from self._run_choices(named, 1)
        elif named and named[0] != nested and named[0] in self.places("move"):
            found = (
                each for each in self._all_sources(named) if each.fields["moves"][0] == named[0]
            )
            yield from (each._replace(support=1) for each in found)
        elif not named or named[0] == nested:  # it may name the list, and leave the key to be found
            yield from self._all_sources(None)

    def _all_sources(self, named: range | None) -> Iterator[Choice]:
        """Yield the columns of single moves, of rows and columns, of lists, and the runs."""
        singles = (
            list(filter(self.holds_moves, named))
            if named
            else self.fitting("move", self.holds_moves)
        )
        yield from (Choice({"moves": (at,)}, at in self.headed("move")) for at in singles)
        lines = set(map(str, range(max(self.game.rows, self.game.cols) + 1)))
        small = [
            at for at in singles if self.share(at, lambda cell: read_symbol(cell) in lines) >= 0.8
        ]
        if (
            pairs := []
            if named
            else list(zip(self.headed("row"), self.headed("col"), strict=False))
        ):
            yield Choice({"moves": pairs[0]}, 1.5)
        else:
            yield from (Choice({"moves": (at, at + 1)}) for at in small if at + 1 in small)
        if self.blank_layout.nested is None:
            for place in named or self.fitting("list", self._list_notations):
                support = (
                    1 if place in self.headed("list") else 0.5 * (place in self.headed("move"))
                )
                for notation in self._list_notations(place):
                    yield Choice(
                        {"shape": "list", "moves": (place,), "moves_as": notation}, support
                    )
            yield from self._runs(is_named=bool(named))

    def _list_notations(self, place: int) -> list[Notation]:
        """Return the notations in which half of a column's cells are lists of moves."""
        cells, found = self.cells(place)[: _ROWS_CHECKED // 2], []
        if all(map(nested_objects, cells)):  # their keys are tried as columns
            return []
        for notation in self._notations(cells) if cells else []:
            counts = [count_moves_in(cell, self.game, notation) or cell == "[]" for cell in cells]
            is_list = (
                max(counts) > 1 or any(cell[0] == "[" for cell in cells) or self.request.moves_as
            )
            if is_list and counts.count(0) <= len(cells) / 2:
                found.append(notation)
        return found

    def _notations(self, games: list[str]) -> list[Notation]:
        """Return the notations that these texts of games could be in."""
        if self.request.moves_as:
            return [self.request.moves_as]
        if (
            allows_digits(self.game)
            and fmean(len(text) > 2 and text.isdecimal() for text in games) >= 0.5
        ):
            return ["digits"]
        numbers = re.findall(r"(?<![(\d])\d[, ] ?(\d)", " ".join(games))
        are_small = numbers and fmean(int(each) <= self.game.cols for each in numbers) >= 0.9
        return ["cells", "pairs"] if are_small else ["cells"]

    def _runs(self, is_named: bool) -> Iterator[Choice]:
        """Yield the runs of columns that could each hold one move of a row's game.

        Without numbered headings, the first or last columns may hold something else, such as ids.
        """
        last = len(self.sample.headings) - 1

        def kind(place: int) -> tuple[bool, str | None]:
            is_padding = all(map(is_blank_move, self.cells(place)))
            stem = heading_stem(self.names[place])
            return bool(stem) or is_padding or self.holds_moves(place), stem

        for (fits, stem), group in groupby(range(len(self.names)), kind):
            places = list(group)
            run = range(places[0], places[-1] + 1)
            if fits and run[0] <= last < run[-1]:  # the moves under the last heading are not quoted
                yield from self._run_choices(range(last, run.stop), last in self.headed("list"))
            elif fits and not is_named:
                filled = [sum(not is_blank_move(cell) for cell in self.cells(at)) for at in run]
                after_padding = (
                    nth for nth in range(_SHORTEST_RUN, len(run)) if filled[nth] > filled[nth - 1]
                )
                run = run if stem else run[: next(after_padding, None)]
                first = [sort_key(cell)[0] for cell in self.cells(run[0])[:_ROWS_CHECKED]]
                are_ids = len(first) > 2 and all(b == a + 1 for a, b in pairwise(first))
                cut = [
                    (run[1:], 0 if are_ids else -1),
                    (run[2:], -1),
                    (run[:-1], -1),
                    (run[1:-1], -1),
                ]
                for part, support in [(run, run[0] in self.headed("run")), *([] if stem else cut)]:
                    if sum(map(self.holds_moves, part)) >= (2 if stem else _SHORTEST_RUN):
                        yield from self._run_choices(part, support)

    def _run_choices(self, run: range, support: float) -> Iterator[Choice]:
        """Yield the ways to read a run of columns as the moves of a game."""
        moves = tuple(run[nth] for nth in reading_order(list(map(self.sample.heading, run))))
        is_open = (
            run.stop == len(self.names) > len(self.sample.headings)
        )  # later games may be longer
        games = [" ".join(row[run.start : run.stop]) for row in self.sample.rows[:_ROWS_CHECKED]]
        for notation in self._notations(games):
            fields = {
                "shape": "run",
                "moves": moves,
                "is_open_ended": is_open,
                "moves_as": notation,
            }
            yield Choice(fields, support)
