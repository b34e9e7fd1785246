"""Finds which columns of a sheet hold games, by the options, the headings and the cells."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise

from tictactable._errors import join_words, quote
from tictactable._files.layout.game_records import (
    GameLayout,
    count_moves_in,
    is_one_move,
    readable_moves,
)
from tictactable._files.layout.head import NumberedRow, SheetHead, column_numbers, width_of
from tictactable._files.layout.options import (
    AGENT_HEADINGS,
    COL_HEADINGS,
    ID_HEADINGS,
    MOVE_HEADINGS,
    ROW_HEADINGS,
    SIDE_HEADINGS,
    SOURCE_HEADINGS,
    TURN_HEADINGS,
    GradeOptions,
)
from tictactable._files.sheet import MAX_COLUMNS, TOO_WIDE, Sheet, cell_at
from tictactable._files.source import BadFile
from tictactable._notation.symbols import is_blank_move, normalize_heading, read_side, reading_order

_TOP = 40  # rows among which the header is looked for
_SAMPLED = 100  # rows by which a column is judged
_SHORTEST_RUN = 3  # two columns of numbers are likelier a row and a column
_SIDES_SHARE = 0.9  # of a column of players are X, O, 1 or 2; of move numbers, far fewer
_NUMBERED = re.compile(r"(\D*)(\d{1,4})")
_MOVE_STEMS = ("m", "mv", "move", "moves", "ply", "turn", "action", "step")


class AmbiguousLayout(BadFile):
    """The file has games, but only the user can say how to read them."""


class GameColumns:
    """The header and first rows of a sheet that may hold games."""

    def __init__(self, sheet: Sheet, request: GradeOptions) -> None:
        self.sheet, self.request, self.head = sheet, request, SheetHead(sheet)
        self.header, self.data_after = self._header()
        self.headings = self.header.row if self.header else []
        self.names = list(map(normalize_heading, self.headings))
        self.rows = [line.row for line in self.head.lines if line.number > self.data_after]
        del self.rows[_SAMPLED:]
        self.width = max(len(self.names), self.head.width)
        self.widest = min(max([self.width, *map(len, self.rows)]), MAX_COLUMNS)

    def _header(self) -> tuple[NumberedRow | None, int]:
        """Return the header row or None, and the number of the last line above the data."""
        if self.sheet.names:
            return NumberedRow(0, self.sheet.names), 0
        top = self.head.lines[:_TOP]
        data = next((nth for nth, line in enumerate(top) if self._is_data(line.row)), 1)
        above = top[:data]
        named = [line for line in above if not line.row[0].startswith("# ")]
        header = max(named, key=self._header_score, default=None)
        if header and len(header.row) == 1 and not self.request.is_moves_heading(header.row[0]):
            header = None  # it is a title
        return header, header.number if header else above[-1].number if above else 0

    def _header_score(self, line: NumberedRow) -> tuple[bool, int]:
        """Return a sort key that prefers a row with known headings, and then the fullest row."""
        is_known = any(
            self.request.is_moves_heading(cell) or normalize_heading(cell) in ID_HEADINGS
            for cell in line.row
        )
        return is_known, sum(map(bool, line.row))

    def _is_data(self, row: list[str]) -> bool:
        """Return whether a row is data. One cell that starts with a move is enough.

        A stricter test would take a bad first game for a title.
        """
        run = _numbered_run(list(map(normalize_heading, row)))
        if run and width_of(run) >= self.request.game.cells:
            return False
        return any(
            cell.strip().isdecimal()
            or count_moves_in(cell.strip(), self.request)
            or is_one_move(re.split("[ ,;]", cell.strip())[0], self.request)
            for cell in row
        )

    def layout(self) -> tuple[GameLayout | None, bool]:
        """Return the likeliest layout or None, and whether an option or a heading supports it."""
        request, head = self.request, self.head
        if self.width > MAX_COLUMNS:
            raise BadFile(TOO_WIDE)
        if request.moves_column:
            span = head.option_span("--moves-column", request.moves_column)
            if width_of(span) > 1:
                return self._game_per_row_layout(run=span), True
            return self._layout_for_column(span.start), True
        if request.row_column and not self.sheet.names:
            return self._move_per_row_layout(self._row_and_col_columns()), True
        lists = [at for at in range(self.width) if self._holds_lists(at)]
        if headed := self._headed_game_columns(lists):
            return self._layout_for_column(self._only_column(headed)), True
        if not (lists and request.row_column) and (pair := self._row_and_col_columns()):
            return self._move_per_row_layout(pair), True
        run = _numbered_run(self.names)
        if run and any(self._most_cells(at, self._is_move) for at in range(run.start, run.stop)):
            stem = self.names[run.start].rstrip("0123456789")
            return self._game_per_row_layout(run=run), stem in _MOVE_STEMS
        single = [at for at in self._headed(MOVE_HEADINGS) if self._most_cells(at, self._is_move)]
        if single := [at for at in single if not self._counts_moves(at)]:
            return self._layout_for_column(self._only_column(single)), True
        if lists:
            return self._layout_for_column(self._only_column(lists)), False
        run = self._run_of_moves()
        return run and self._game_per_row_layout(run=run), False

    def _headed_game_columns(self, lists: list[int]) -> list[int]:
        """Return the columns that are headed like a list of moves, and whose cells agree.

        Those in `lists`, which hold several moves in a cell, come first. The others count only
        if the sheet has no columns for a move's row and column.
        """
        headed = [at for at, name in enumerate(self.names) if self.request.is_moves_heading(name)]
        headed = [at for at in headed if self._most_cells(at, self._may_be_a_game)]
        if with_lists := [at for at in headed if at in lists]:
            return with_lists
        return [] if self._row_and_col_columns() else headed

    def _cells(self, place: int) -> list[str]:
        """Return the sampled cells of a column, without the blank moves."""
        cells = (cell_at(row, place).strip() for row in self.rows)
        return [cell for cell in cells if not is_blank_move(cell)]

    def _most_cells(self, place: int, test: Callable[[str], object], share: float = 0.5) -> bool:
        """Return whether at least `share` of a column's sampled cells pass the test."""
        cells = self._cells(place)
        return bool(cells) and sum(map(bool, map(test, cells))) >= share * len(cells)

    def _has_moves(self, cell: str) -> bool:
        """Return whether a cell holds at least one move."""
        return count_moves_in(cell, self.request) > 0

    def _may_be_a_game(self, cell: str) -> bool:
        """Return whether a cell holds moves or a list."""
        return cell.startswith("[") or self._has_moves(cell)

    def _is_move(self, cell: str) -> bool:
        """Return whether a cell is one move, which may be a row and a column without brackets."""
        return is_one_move(cell, self.request) or is_one_move(f"({cell})", self.request)

    def _holds_lists(self, place: int) -> bool:
        """Return whether most of a column's cells hold moves, and some hold more than one."""
        return self._most_cells(place, self._has_moves) and any(
            self._has_moves(cell) and not is_one_move(cell, self.request)
            for cell in self._cells(place)
        )

    def _counts_moves(self, place: int) -> bool:
        """Return whether a column numbers the moves, as one headed `move` or `index` may."""
        numbers = [int(cell) for cell in self._cells(place) if cell.isdecimal() and len(cell) < 9]
        steps = [later == earlier + 1 or later <= 1 for earlier, later in pairwise(numbers)]
        return len(steps) > 1 and all(steps) and len(self._headed(MOVE_HEADINGS)) > 1

    def _headed(self, names: Iterable[str]) -> list[int]:
        """Return the columns that have these headings, in the order of the headings."""
        return [self.names.index(name) for name in names if name in self.names]

    def _only_column(self, places: list[int]) -> int:
        """Return the one column of the list, or raise an error that asks the user to choose."""
        if len(places) > 1:
            raise AmbiguousLayout(
                f"The moves could be in column {join_words(map(self.describe, places), 'or')}. "
                "Pass --moves-column."
            )
        return places[0]

    def _given_or_usual(self, option: str, given: str | None, usual: Iterable[int]) -> int | None:
        """Return the column that an option names, or else the first of the usual columns."""
        return self.head.option_column(option, given) if given else next(iter(usual), None)

    def _row_and_col_columns(self) -> tuple[int, ...]:
        """Return the columns that hold a move's row and its column, or an empty tuple."""
        request = self.request
        if self._may_be_move_key(request.row_column):
            return ()
        row = self._given_or_usual("--row-column", request.row_column, self._headed(ROW_HEADINGS))
        col = self._given_or_usual("--col-column", request.col_column, self._headed(COL_HEADINGS))
        return () if row is None or col is None else (row, col)

    def _run_of_moves(self) -> slice | None:
        """Return the longest run of three or more columns of moves and blanks, or None."""
        roles = self._game_per_row_layout()

        def fits(place: int) -> bool:
            is_free = place not in (roles.id, roles.x, roles.o)
            return is_free and (not self._cells(place) or self._most_cells(place, self._is_move))

        runs = [list(run) for is_fit, run in groupby(range(self.widest), fits) if is_fit]
        run = max(([at for at in run if self._cells(at)] for run in runs), key=len, default=[])
        if len(run) < _SHORTEST_RUN:
            return None
        return slice(run[0], next(each for each in runs if run[0] in each)[-1] + 1)

    def _layout_for_column(self, place: int) -> GameLayout:
        """Return the layout whose moves are in this column.

        It may hold whole games or single moves, or be the last heading above a game's unquoted
        moves.
        """
        is_list = self.request.is_moves_heading(cell_at(self.names, place))
        is_list &= cell_at(self.names, place) not in MOVE_HEADINGS
        if place == len(self.names) - 1 and self._most_cells(place + 1, self._is_move):
            return self._game_per_row_layout(run=slice(place, self.widest))
        if self._most_cells(place, self._is_move, _SIDES_SHARE) or not self._holds_lists(place):
            layout = self._move_per_row_layout((place,))
            ids = [] if layout.id is None else self._cells(layout.id)
            if len(set(ids)) < len(ids) or not (is_list or self._holds_lists(place)):
                return layout
        return self._game_per_row_layout(cell=place)

    def _with_id_and_agents(self, layout: GameLayout, ids: list[int]) -> GameLayout:
        """Return the layout with the columns of the game's id and of X's and O's agents added."""
        request = self.request
        xs, os = map(self._headed, zip(*SIDE_HEADINGS, strict=True))
        if not os:  # a lone `x` with numbers in it is likelier to go with a `y`
            xs = [at for at in xs if not self._most_cells(at, self._is_move)]
        ids = [at for at in ids if at not in (layout.cell, *layout.move)]
        return layout._replace(
            id=self._given_or_usual("--id-column", request.id_column, ids),
            x=self._given_or_usual("--x-column", request.x_column, xs),
            o=self._given_or_usual("--o-column", request.o_column, os),
            width=self.width,
            data_after=self.data_after,
        )

    def _id_columns(self) -> list[int]:
        """Return the columns that could name the game, with any that never changes last."""
        ids = self._headed(ID_HEADINGS)
        return sorted(ids, key=lambda place: len(set(self._cells(place))) <= 1)

    def _game_per_row_layout(self, cell: int | None = None, run: slice | None = None) -> GameLayout:
        """Return a layout with a game in each row, either in one cell or in a run of columns."""
        order = reading_order(self.headings[run]) if run else []
        if order == sorted(order):
            order = []
        if run and run.stop == self.widest and len(self.names) < self.widest:
            run = slice(run.start, None)  # later games may be longer than any in the sample
        layout = GameLayout(cell=cell, run=run, order=order)
        return self._with_id_and_agents(layout, self._id_columns())

    def _move_per_row_layout(self, move: tuple[int, ...]) -> GameLayout:
        """Return a layout with one move in each row, in these columns."""
        request = self.request
        turns = self._headed(TURN_HEADINGS)
        turns = [at for at in turns if self._most_cells(at, read_side, _SIDES_SHARE)]
        turn = self._given_or_usual("--turn-column", request.turn_column, turns)
        agents = [at for at in self._headed(AGENT_HEADINGS) if at not in (turn, *turns)]
        agent = self._given_or_usual("--agent-column", request.agent_column, agents)
        layout = GameLayout(move=move, source=self._source_column(move[0]), turn=turn, agent=agent)
        ids = [at for at in self._id_columns() if request.id_column or self._has_repeats(at)]
        return self._with_id_and_agents(layout, ids)

    def _source_column(self, move: int) -> int | None:
        """Return the column that says where a slide starts, unless the moves themselves say it."""
        moves = readable_moves(self._cells(move))
        has_whole_slides = cell_at(self.names, move) in ("action", "played") or any(
            each.source or each.is_hyphenated for each in moves
        )
        named = self._headed(SOURCE_HEADINGS) if self.request.game.has_slides else []
        usual = [at for at in named if self._most_cells(at, self._is_move) or not self._cells(at)]
        given = self.request.source_column
        if self._may_be_move_key(given):
            return None
        return self._given_or_usual("--source-column", given, [] if has_whole_slides else usual)

    def _may_be_move_key(self, name: str | None) -> bool:
        """Return whether an option's name may be a key inside the moves, as it is no column."""
        return bool(self.sheet.names and name and normalize_heading(name) not in self.names)

    def _has_repeats(self, place: int) -> bool:
        """Return whether a column's values repeat, as a game's id does and a move's does not."""
        cells = [cell_at(row, place).strip() for row in self.rows]
        return len(set(cells) - {""}) < len(cells) or len(cells) == 1

    def describe(self, where: int | slice) -> str:
        """Return a column or a run of columns in words, such as `4 ('moves')`."""
        if isinstance(where, slice):
            return column_numbers(slice(where.start, where.stop or self.widest))
        heading = cell_at(self.headings, where)
        return f"{where + 1} ({quote(heading)})" if heading else str(where + 1)


def _numbered_run(names: list[str]) -> slice | None:
    """Return the longest run of headings numbered from 0 or 1, as `m1` to `m9`, in any order."""
    matches = [_NUMBERED.fullmatch(name) for name in names]
    stems = [found and found[1] for found in matches]
    runs = []
    for stem, group in groupby(range(len(names)), stems.__getitem__):
        places = list(group)
        if stem is not None and len(places) >= _SHORTEST_RUN:
            numbers = [int(names[at].removeprefix(stem)) for at in places]
            is_in_turn = sorted(numbers) in (list(range(b, len(places) + b)) for b in (0, 1))
            if is_in_turn and (stem or numbers == sorted(numbers)):  # or else it is a drawn game
                runs.append(slice(places[0], places[-1] + 1))
    return max(runs, key=width_of, default=None)
