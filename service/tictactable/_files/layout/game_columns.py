"""Says what the columns of a sample of games hold."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice
from statistics import fmean
from typing import Any, NamedTuple

from tictactable._files.games.moves import is_one_move
from tictactable._files.games.records import DataRow, GameLayout, trimmed_cell
from tictactable._files.games.rows import (
    consecutive_rows,
    mixed_rows,
    nested_objects,
    nested_rows,
)
from tictactable._files.layout.headings import heading_rank, result_places
from tictactable._files.layout.options import NO_COLUMN, GradeOptions, option_name
from tictactable._files.sample import CellTest, Sample, spread
from tictactable._files.sheet import MAX_COLUMNS, cell_at
from tictactable._notation.symbols import (
    SIDE_LETTERS,
    find_heading,
    is_blank_move,
    normalize_heading,
    read_symbol,
)

USUAL_SHARE = 0.8  # of a column's cells must be of the right kind
ROWS_CHECKED = 24  # by which a column's kind is judged

_GAMES_CHECKED = 24  # in which a column is checked for both sides
_MOST_COLUMNS = 64  # that are tried for one role
_GAME_ROLES = (
    *("id_column", "x_column", "o_column", "first_column", "winner_column"),
    "mark_of_player_1",
)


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
            keys = tuple(islice(dict.fromkeys(chain(*objects)), _MOST_COLUMNS))
            self.blank_layout = self.blank_layout._replace(keys=keys)
            paths = [f"{self.names[nested] or nested + 1}.{key}" for key in keys]
            sample, self.names = replace(sample, headings=self.names + paths), [*self.names, *keys]
            rows = [row for outer in rows for row in nested_rows(outer, self.blank_layout)]
        self.lines, self.rows = [line for line, _, _ in rows], [row for _, row, _ in rows]
        checked = spread(self.rows, 2 * ROWS_CHECKED)
        self.sample = replace(sample, rows=checked, width=len(self.names))
        widest = min(max(map(len, self.rows), default=0), MAX_COLUMNS)
        self.names += [""] * (widest - len(self.names))
        self._results = result_places(self.names)
        self.cells, self.headed = cache(self._cells), cache(self._headed)
        self.holds_moves = cache(self._holds_moves)
        self.groups, self.has_both_sides = cache(self._groups), cache(self._has_both_sides)

    def _cells(self, place: int) -> list[str]:
        """Return a column's sampled cells, without the blank ones."""
        return list(filter(read_symbol, (trimmed_cell(row, place) for row in self.sample.rows)))

    def share(self, place: int, test: CellTest) -> float:
        """Return the share of a column's first cells that pass a test, leaving out any padding."""
        cells = [cell for cell in self.cells(place)[:ROWS_CHECKED] if not is_blank_move(cell)]
        return fmean(bool(test(cell)) for cell in cells) if cells else 0

    def _groups(self, id_column: int | None, mixed: bool) -> list[list[DataRow]]:
        """Return the rows of each id."""
        gather = mixed_rows if mixed else consecutive_rows
        return [group for part in self.parts for group in gather(part, id_column)]

    def _has_both_sides(self, place: int, id_column: int | None, mixed: bool) -> bool:
        """Return whether a column holds both X and O within the rows of one game."""
        games = self.groups(id_column, mixed)[:_GAMES_CHECKED]
        symbols = ({read_symbol(cell_at(row, place)) for _, row, _ in rows} for rows in games)
        return any(each.issuperset(SIDE_LETTERS) for each in symbols)

    def places(self, role: str) -> range:
        """Return the columns that can have a role. In nested objects, a move's roles are keys."""
        outer, end = self.blank_layout.width, len(self.names)
        if self.blank_layout.nested is None:
            return range(end)
        return range(outer) if role in _GAME_ROLES else range(outer, end)

    def candidates(self, role: str) -> list[int]:
        """Return the columns that may have a role when no option names one."""
        return [place for place in self.places(role) if place not in self._results]

    def _headed(self, role: str) -> list[int]:
        """Return the columns that have a usual heading for a role, the surest first.

        A column of words such as `Valid` is its own heading.
        """
        ranks = [(heading_rank(role, self.names[place]), place) for place in self.candidates(role)]
        found = [place for _, place in sorted(pair for pair in ranks if pair[0] is not None)]
        for place in self.candidates(role) if role == "valid_column" and not found else []:
            if self.share(place, lambda cell: read_symbol(cell) in ("valid", "legal", "accepted")):
                found.append(place)
        return found

    def named(self, option: str) -> range | None:
        """Return the columns that an option names, which `none` leaves empty, or else None."""
        if (text := getattr(self.request, option)) is None:
            return None
        if text == NO_COLUMN and find_heading(self.names, text) is None:
            return range(0)
        return self.find(option, text)

    def find(self, option: str, text: str) -> range:
        """Return the columns that a value of an option names, or else raise an error."""
        for place, key in enumerate(self.blank_layout.keys, self.blank_layout.width):
            if normalize_heading(key) == normalize_heading(text) and option not in _GAME_ROLES:
                return range(place, place + 1)
        if option not in ("moves_column", "board_column"):
            self.sample.column(option_name(option), text)  # refuses a run
        return self.sample.span(option_name(option), text)

    def fitting(
        self, role: str, test: Callable[[int], object], most: int = _MOST_COLUMNS
    ) -> list[int]:
        """Return the first columns that pass a test, those with a usual heading first."""
        places = dict.fromkeys([*self.headed(role), *self.candidates(role)])
        return list(islice(filter(test, places), most))

    def _holds_moves(self, place: int) -> bool:
        """Return whether half of a column's cells are moves, or a quarter under a usual heading."""
        share = self.share(place, partial(is_one_move, game=self.game))
        return share >= (0.25 if place in self.headed("move") else 0.5)
