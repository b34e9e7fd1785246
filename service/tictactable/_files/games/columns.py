"""Which columns of one sheet hold what: by the options, the headings, and then the cells."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise

from tictactable._errors import listed, quote
from tictactable._files.bytes import BadFile
from tictactable._files.columns.head import (
    TOO_WIDE,
    Head,
    Line,
    column_numbers,
    width_of,
)
from tictactable._files.games import request as headings
from tictactable._files.games.cells import count_in, is_one_move, readable, side_in
from tictactable._files.games.records import Layout
from tictactable._files.games.request import Request, plain
from tictactable._files.rows.sheet import MAX_COLUMNS, Sheet, cell_at
from tictactable._reading.headings import reading_order
from tictactable._reading.moves import is_padding

_TOP = 40  # rows among which the header is looked for
_SAMPLED = 100  # rows by which a column is judged
_SHORTEST_RUN = 3  # two columns of numbers are likelier a row and a column
_SIDES_SHARE = 0.9  # of a column of players are X, O, 1 or 2; of move numbers, far fewer
_NUMBERED = re.compile(r"(\D*)(\d{1,4})")
_MOVE_STEMS = ("m", "mv", "move", "moves", "ply", "turn", "action", "step")


class Unclear(BadFile):
    """The file has games, but only the user can say how to read them."""


class Columns:
    def __init__(self, sheet: Sheet, request: Request) -> None:
        self.sheet, self.request, self.head = sheet, request, Head(sheet)
        self.header, self.data_after = self._header()
        self.headings = self.header.row if self.header else []
        self.names = list(map(plain, self.headings))
        self.rows = [line.row for line in self.head.lines if line.number > self.data_after]
        del self.rows[_SAMPLED:]
        self.width = max(len(self.names), self.head.width)
        self.widest = min(max([self.width, *map(len, self.rows)]), MAX_COLUMNS)

    def _header(self) -> tuple[Line | None, int]:
        """The header if there is one, and the number of the last line that is not data."""
        if self.sheet.names:
            return Line(0, self.sheet.names), 0
        top = self.head.lines[:_TOP]
        data = next((nth for nth, line in enumerate(top) if self._is_data(line.row)), 1)
        above = top[:data]
        named = [line for line in above if not line.row[0].startswith("# ")]
        header = max(named, key=self._likeness_to_a_header, default=None)
        if header and len(header.row) == 1 and not self.request.names_a_list(header.row[0]):
            header = None  # it is a title
        return header, header.number if header else above[-1].number if above else 0

    def _likeness_to_a_header(self, line: Line) -> tuple[bool, int]:
        is_known = any(
            self.request.names_a_list(cell) or plain(cell) in headings.ID_HEADINGS
            for cell in line.row
        )
        return is_known, sum(map(bool, line.row))

    def _is_data(self, row: list[str]) -> bool:
        """A bad first game must not pass for a title, so it is enough to start with a move."""
        run = _numbered_run(list(map(plain, row)))
        if run and width_of(run) >= self.request.game.cells:
            return False
        return any(
            cell.strip().isdecimal()
            or count_in(cell.strip(), self.request)
            or is_one_move(re.split("[ ,;]", cell.strip())[0], self.request)
            for cell in row
        )

    def layout(self) -> tuple[Layout | None, bool]:
        """The likeliest layout, and whether an option or a heading vouches for it."""
        request, head = self.request, self.head
        if self.width > MAX_COLUMNS:
            raise BadFile(TOO_WIDE)
        if request.moves_column:
            span = head.span("--moves-column", request.moves_column)
            if width_of(span) > 1:
                return self._a_game_a_row(run=span), True
            return self._one_column(span.start), True
        if request.row_column and not self.sheet.names:
            return self._a_move_a_row(self._pair()), True
        lists = [at for at in range(self.width) if self._holds_lists(at)]
        named = [at for at, name in enumerate(self.names) if request.names_a_list(name)]
        named = [at for at in named if self._most(at, self._may_be_a_game)]
        if named := [at for at in named if at in lists] or ([] if self._pair() else named):
            return self._one_column(self._only(named)), True
        if not (lists and request.row_column) and (pair := self._pair()):
            return self._a_move_a_row(pair), True
        run = _numbered_run(self.names)
        if run and any(self._most(at, self._is_move) for at in range(run.start, run.stop)):
            stem = self.names[run.start].rstrip("0123456789")
            return self._a_game_a_row(run=run), stem in _MOVE_STEMS
        single = [at for at in self._named(headings.MOVE_HEADINGS) if self._most(at, self._is_move)]
        if single := [at for at in single if not self._counts_moves(at)]:
            return self._one_column(self._only(single)), True
        if lists:
            return self._one_column(self._only(lists)), False
        run = self._run_of_moves()
        return run and self._a_game_a_row(run=run), False

    def _cells(self, place: int) -> list[str]:
        cells = (cell_at(row, place).strip() for row in self.rows)
        return [cell for cell in cells if not is_padding(cell)]

    def _most(self, place: int, test: Callable[[str], object], share: float = 0.5) -> bool:
        cells = self._cells(place)
        return bool(cells) and sum(map(bool, map(test, cells))) >= share * len(cells)

    def _has_moves(self, cell: str) -> bool:
        return count_in(cell, self.request) > 0

    def _may_be_a_game(self, cell: str) -> bool:
        return cell.startswith("[") or self._has_moves(cell)

    def _is_move(self, cell: str) -> bool:
        return is_one_move(cell, self.request) or is_one_move(f"({cell})", self.request)

    def _holds_lists(self, place: int) -> bool:
        return self._most(place, self._has_moves) and any(
            self._has_moves(cell) and not is_one_move(cell, self.request)
            for cell in self._cells(place)
        )

    def _counts_moves(self, place: int) -> bool:
        """Whether the column numbers the moves, as one headed `move` or `index` may."""
        numbers = [int(cell) for cell in self._cells(place) if cell.isdecimal() and len(cell) < 9]
        steps = [later == earlier + 1 or later <= 1 for earlier, later in pairwise(numbers)]
        return len(steps) > 1 and all(steps) and len(self._named(headings.MOVE_HEADINGS)) > 1

    def _named(self, names: Iterable[str]) -> list[int]:
        return [self.names.index(name) for name in names if name in self.names]

    def _only(self, places: list[int]) -> int:
        if len(places) > 1:
            raise Unclear(
                f"The moves could be in column {listed(map(self.about, places), 'or')}. "
                "Pass --moves-column."
            )
        return places[0]

    def _role(self, option: str, given: str | None, usual: Iterable[int]) -> int | None:
        return self.head.place(option, given) if given else next(iter(usual), None)

    def _pair(self) -> tuple[int, ...]:
        request = self.request
        if self.sheet.names and request.row_column and plain(request.row_column) not in self.names:
            return ()  # they may be keys of the moves
        row = self._role("--row-column", request.row_column, self._named(headings.ROW_HEADINGS))
        col = self._role("--col-column", request.col_column, self._named(headings.COL_HEADINGS))
        return () if row is None or col is None else (row, col)

    def _run_of_moves(self) -> slice | None:
        """The longest run of columns with a move or padding in each cell."""
        roles = self._a_game_a_row()

        def fits(place: int) -> bool:
            is_free = place not in (roles.id, roles.x, roles.o)
            return is_free and (not self._cells(place) or self._most(place, self._is_move))

        runs = [list(run) for is_fit, run in groupby(range(self.widest), fits) if is_fit]
        run = max(([at for at in run if self._cells(at)] for run in runs), key=len, default=[])
        if len(run) < _SHORTEST_RUN:
            return None
        return slice(run[0], next(each for each in runs if run[0] in each)[-1] + 1)

    def _one_column(self, place: int) -> Layout:
        """It holds games, or moves, or is the last heading over a game's unquoted moves."""
        is_list = self.request.names_a_list(cell_at(self.names, place))
        is_list &= cell_at(self.names, place) not in headings.MOVE_HEADINGS
        if place == len(self.names) - 1 and self._most(place + 1, self._is_move):
            return self._a_game_a_row(run=slice(place, self.widest))
        if self._most(place, self._is_move, _SIDES_SHARE) or not self._holds_lists(place):
            layout = self._a_move_a_row((place,))
            ids = [] if layout.id is None else self._cells(layout.id)
            if len(set(ids)) < len(ids) or not (is_list or self._holds_lists(place)):
                return layout
        return self._a_game_a_row(cell=place)

    def _with_sides(self, layout: Layout, ids: list[int]) -> Layout:
        request = self.request
        xs, os = map(self._named, zip(*headings.SIDE_HEADINGS, strict=True))
        if not os:  # a lone `x` with numbers in it is likelier to go with a `y`
            xs = [at for at in xs if not self._most(at, self._is_move)]
        moves = (layout.cell, *layout.move)
        return layout._replace(
            id=self._role("--id-column", request.id_column, [at for at in ids if at not in moves]),
            x=self._role("--x-column", request.x_column, xs),
            o=self._role("--o-column", request.o_column, os),
            width=self.width,
            data_after=self.data_after,
        )

    def _ids(self) -> list[int]:
        """Columns that could name the game. One that never changes, such as `game`, comes last."""
        ids = self._named(headings.ID_HEADINGS)
        return sorted(ids, key=lambda place: len(set(self._cells(place))) <= 1)

    def _a_game_a_row(self, cell: int | None = None, run: slice | None = None) -> Layout:
        order = reading_order(self.headings[run]) if run else []
        if order == sorted(order):
            order = []
        if run and run.stop == self.widest and len(self.names) < self.widest:
            run = slice(run.start, None)  # later games may be longer than any in the sample
        return self._with_sides(Layout(cell=cell, run=run, order=order), self._ids())

    def _a_move_a_row(self, move: tuple[int, ...]) -> Layout:
        request = self.request
        turns = self._named(headings.TURN_HEADINGS)
        turns = [at for at in turns if self._most(at, side_in, _SIDES_SHARE)]
        turn = self._role("--turn-column", request.turn_column, turns)
        agents = [at for at in self._named(headings.AGENT_HEADINGS) if at not in (turn, *turns)]
        agent = self._role("--agent-column", request.agent_column, agents)
        layout = Layout(move=move, source=self._source(move[0]), turn=turn, agent=agent)
        ids = [at for at in self._ids() if request.id_column or self._repeats(at)]
        return self._with_sides(layout, ids)

    def _source(self, move: int) -> int | None:
        """The column that says where a slide comes from, unless the moves themselves say it."""
        moves = readable(self._cells(move))
        has_whole_slides = cell_at(self.names, move) in ("action", "played") or any(
            each.source or each.is_hyphenated for each in moves
        )
        named = self._named(headings.SOURCE_HEADINGS) if self.request.game.has_slides else []
        usual = [at for at in named if self._most(at, self._is_move) or not self._cells(at)]
        given = self.request.source_column
        if self.sheet.names and given and plain(given) not in self.names:
            return None  # it may be a key of the moves
        return self._role("--source-column", given, [] if has_whole_slides else usual)

    def _repeats(self, place: int) -> bool:
        """An id that no two rows share is the move's, not the game's."""
        cells = [cell_at(row, place).strip() for row in self.rows]
        return len(set(cells) - {""}) < len(cells) or len(cells) == 1

    def about(self, where: int | slice) -> str:
        """Columns, for a person."""
        if isinstance(where, slice):
            return column_numbers(slice(where.start, where.stop or self.widest))
        heading = cell_at(self.headings, where)
        return f"{where + 1} ({quote(heading)})" if heading else str(where + 1)


def _numbered_run(names: list[str]) -> slice | None:
    """The longest run of headings that are numbered from 0 or 1, as `m1` to `m9`, in any order."""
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
