"""Lists the choices for each part of a layout other than the moves, with their support."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import groupby, islice, pairwise, product
from statistics import fmean

from tictactable._answers.question import Options
from tictactable._files.games.moves import FLAG_WORDS, is_rejected
from tictactable._files.games.records import read_result
from tictactable._files.games.rows import sort_key
from tictactable._files.layout.board_columns import BoardColumns, board_spans
from tictactable._files.layout.game_columns import USUAL_SHARE, Choice, GameColumns
from tictactable._files.layout.headings import (
    has_other_meaning,
    is_heading_for,
    names_rejection,
    side_that_starts,
)
from tictactable._files.layout.options import AnalyzeOptions
from tictactable._files.sample import spread
from tictactable._files.sheet import cell_at
from tictactable._games import OTHER
from tictactable._notation.boards import board_status
from tictactable._notation.moves import MAX_MOVES
from tictactable._notation.symbols import SIDE_LETTERS, Marks, read_symbol

Choices = dict[str, list[Choice]]  # for each part of a layout, the best supported first

O_STARTS = Choice({"first": "O"}, -1)  # in every game, which only the file's winners can show

_MOST_CHOICES = 4  # of columns, for one part
_MOST_SPANS = 16  # of columns, that are tried as the board
_MOST_REJECTED = 0.6  # the largest share of the rows that a column of flags may reject
_TIME = re.compile(r"\d{4}-\d\d-\d\d.\d\d:.*|\d{9,}(\.\d+)?")


class GameChoices:
    """The choices that the columns of one sample allow. An option leaves only its own."""

    def __init__(self, columns: GameColumns) -> None:
        self.columns, self._request = columns, columns.request
        self.flagged_lines: set[int] = set()  # those that some column could mark as rejected
        self.winners = self._places(
            "winner_column",
            lambda at: at in columns.headed("winner_column") or columns.share(at, read_result),
        )

    def for_source(self, source: Choice) -> Choices:
        """Return the choices for each part of a layout whose moves are these."""
        is_move, moves = "shape" not in source.fields, source.fields["moves"]
        parts = {"base": self._bases(moves[0])} | self._game_parts
        parts |= self._move_parts if is_move else {"board": self._boards(is_move=False)}
        if is_move and self.columns.blank_layout.nested is None:
            parts |= self._row_parts

        def is_free(choice: Choice) -> bool:
            places = [value for name, value in choice.fields.items() if name.endswith("_column")]
            return set(moves).isdisjoint([*places, *choice.fields.get("board", ())])

        return {
            part: list(filter(is_free, choices)) or [Choice({})] for part, choices in parts.items()
        }

    def _bases(self, place: int) -> list[Choice]:
        """Return the numbers from which a column may count cells. Moves such as `b2` need none."""
        if self._request.base is not None:
            return [Choice({"base": self._request.base})]
        is_key = bool(self.columns.blank_layout.keys)
        from_one = 0.5 if is_key and self.columns.names[place].lower() == "square" else 0
        return [Choice({"base": 0}), Choice({"base": 1}, from_one), Choice({"base": None}, 0.75)]

    def _places(self, role: str, test: Callable[[int], object]) -> list[int]:
        """Return the column that an option names, or else the first few that pass a test.

        A column whose heading says that it is something else is left out.
        """
        columns, named = self.columns, self.columns.named(role)

        def is_candidate(place: int) -> object:
            if place not in columns.headed(role) and has_other_meaning(columns.names[place], role):
                return False
            return test(place) and not self.is_on_board(place)

        return columns.fitting(role, is_candidate, _MOST_CHOICES) if named is None else list(named)

    def _choices(
        self,
        role: str,
        test: Callable[[int], object],
        variants: Callable[[int, bool], list[Choice]],
    ) -> list[Choice]:
        """Return the `variants` of each column that could have a role, and the choice of none."""
        is_named = getattr(self._request, role) is not None
        found = [
            Choice({role: place} | fields, support)
            for place in self._places(role, test)
            for fields, support in variants(place, is_named or place in self.columns.headed(role))
        ]
        return _best_first(found if is_named else [Choice({}), *found])

    def _by_heading(
        self, role: str, test: Callable[[int], object] = lambda _: True
    ) -> list[Choice]:
        """Return the one choice for a role that no replay can tell, such as X's agent."""
        places = self._places(role, lambda at: at in self.columns.headed(role) and test(at))
        return [Choice({role: place}) for place in places[:1]]

    @cached_property
    def _game_parts(self) -> Choices:
        """Return the choices for what any layout can say about a whole game."""
        columns, request = self.columns, self._request
        has_o = columns.headed("o_column")  # `x` beside `y` is a coordinate
        x = self._by_heading("x_column", lambda at: has_o or not columns.holds_moves(at))
        o = self._by_heading("o_column")
        marks = columns.headed("mark_of_player_1")
        if not request.x_column and any("o" in self._symbols(place) for place in marks):
            x = o = []  # `player1` is not always X
        places = [place for each in x + o for place in each.fields.values()]
        agents = {cell for place in places for cell in columns.cells(place)}

        def could_start(place: int) -> bool:
            if place not in columns.headed("first_column"):
                return self._symbols(place) <= set(SIDE_LETTERS) and holds_letters(columns, place)
            if side_that_starts(columns.names[place]):
                return self._symbols(place) <= FLAG_WORDS
            are_agents = columns.share(place, agents.__contains__) >= USUAL_SHARE
            return are_agents or self._holds_sides(place)

        ids = self._by_heading("id_column", lambda at: len(set(columns.cells(at))) > 1)
        starters = self._choices("first_column", could_start, self._starter_variants)
        if columns.headed("winner_column") and not request.describes_play():
            starters.append(O_STARTS)
        given = {"turn": request.turn, "marks": request.marks}
        return {
            "options": [Choice(given)],
            "id": ids or self._by_heading("id_column"),
            "x": x,
            "o": o,
            "first": [Choice({"first": request.first})] if request.first else starters,
        }

    @cached_property
    def _move_parts(self) -> Choices:
        """Return the choices for what a row can say about its one move."""
        turns = self._choices("turn_column", self._could_be_turn, self._turn_variants)
        if self._board_columns and not (self._request.turn or self._request.turn_column):
            turns += [Choice({"turn": turn}, -1) for turn in OTHER]
        return {
            "agent": self._by_heading("agent_column", lambda at: not self._holds_sides(at)),
            "source": self._by_heading("source_column", lambda _: self.columns.game.has_slides),
            "ages": [Choice({"order_column": place}) for place in self._order_columns],
            "valid": self._choices("valid_column", self._holds_flags, self._flag_variants),
            "turn": turns,
            "board": self._boards(True),
        }

    @cached_property
    def _row_parts(self) -> Choices:
        """Return the choices for gathering rows into games, and for putting them in order."""
        request = self._request
        order = self._choices("ply_column", self._could_order, self._ply_variants)
        if request.newest_first:
            order = [Choice({"newest_first": True})]
        elif not request.ply_column:
            order.append(Choice({"newest_first": True}, -1))
        ids = self._choices("id_column", self._could_be_id, self._id_variants)
        return {"id": ids, "order": order}

    @property
    def has_boards(self) -> bool:
        """Return whether any columns could hold a board."""
        return bool(self._board_columns)

    def is_on_board(self, place: int) -> bool:
        """Return whether a column holds a board's cells, or the order of its marks."""
        spans = [each.span for each in self._board_columns]
        return place in self._order_columns or any(place in span for span in spans)

    @cached_property
    def _order_columns(self) -> list[int]:
        """Return the column that lists the marks of each row's board, oldest first, if any."""
        if not (self.columns.game.keeps_order and self._board_columns):
            return []
        named = self.columns.named("order_column")
        return self.columns.headed("order_column")[:1] if named is None else list(named)

    def _symbols(self, place: int) -> set[str]:
        """Return the different symbols in a column."""
        return set(map(read_symbol, self.columns.cells(place)))

    def _holds_sides(self, place: int) -> bool:
        """Return whether a column holds sides, as letters or as numbers."""
        symbols = self._symbols(place)
        are_numbers = any(symbols <= {"1", other} for other in ("2", "-1", "0"))
        return holds_letters(self.columns, place) or bool(symbols and are_numbers)

    def _side_variants(self, place: int, is_sure: bool) -> list[Choice]:
        """Return the ways to read a column of sides. Of 0 and 1, X is usually 0."""
        headed = self.columns.headed("turn_column") + self.columns.headed("first_column")
        support = (1 if place in headed else 0.5) if is_sure else 0
        if "0" not in self._symbols(place) or holds_letters(self.columns, place):
            return [Choice({}, support)]
        usual = Choice({"zero_is_x": True}, support)
        swapped = Choice({"marks": Marks("1", "0", "-1")}, support - 1)
        return [usual] if self._request.marks else [usual, swapped]

    def _starter_variants(self, place: int, is_sure: bool) -> list[Choice]:
        """Return the ways to read a column that says who started."""
        if side := side_that_starts(self.columns.names[place]):
            return [Choice({"first_if_true": side}, 1)]
        return self._side_variants(place, is_sure)

    def _could_be_turn(self, place: int) -> bool:
        """Return whether a column holds sides, and is not headed as a move's row or column."""
        rows, cols = self.columns.headed("row"), self.columns.headed("col")
        return self._holds_sides(place) and not (rows and cols and place in (*rows, *cols))

    def _turn_variants(self, place: int, _is_sure: bool) -> list[Choice]:
        """Return the ways to read a column of turns.

        Under a heading such as `next_player`, only a board can show that it names the mover.
        """
        found = self._side_variants(place, is_sure=True)
        if not is_heading_for("waiting_side", self.columns.names[place]):
            return found
        waiting = [Choice(fields | {"turn_is_waiting": True}, support) for fields, support in found]
        return waiting + found if self._board_columns else waiting

    def _rejected_lines(self, place: int) -> list[int]:
        """Return the lines that a column would mark as rejected tries."""
        columns = self.columns
        is_negative = names_rejection(columns.names[place])
        rows = zip(columns.lines, columns.rows, strict=True)
        return [line for line, row in rows if is_rejected(cell_at(row, place), is_negative)]

    def _holds_flags(self, place: int) -> bool:
        """Return whether a column could mark a minority of the moves as rejected."""
        is_headed = place in self.columns.headed("valid_column")
        symbols = self._symbols(place)
        if not (is_headed or symbols <= FLAG_WORDS or "ok" in symbols):
            return False
        count = len(self._rejected_lines(place))
        return count <= _MOST_REJECTED * len(self.columns.rows) and (count > 0 or is_headed)

    def _flag_variants(self, place: int, is_sure: bool) -> list[Choice]:
        """Return the way to read a column of flags. A `1` or an `ok` often means something else."""
        self.flagged_lines.update(self._rejected_lines(place))
        is_vague = not self._symbols(place).isdisjoint(("1", "ok"))
        support = 1 if is_sure else -0.5 * is_vague
        return [Choice({"flags_rejected": names_rejection(self.columns.names[place])}, support)]

    def _could_be_id(self, place: int) -> bool:
        """Return whether a column is headed as an id, or groups as many rows as a game has."""
        columns = self.columns
        ids = [cell_at(row, place) for row in columns.rows]
        if place in columns.headed("id_column") or not 1 < len(set(ids)) <= len(ids) / 2:
            return place in columns.headed("id_column")
        if holds_letters(columns, place) or self._symbols(place) <= FLAG_WORDS - {"0", "1"}:
            return False
        most = 3 * columns.game.cells if columns.game.fills_board else MAX_MOVES
        in_runs = fmean(2 <= len(list(run)) <= most for _, run in groupby(ids))
        in_all = fmean(2 <= count <= most for count in Counter(ids).values())
        return max(in_runs, in_all) >= USUAL_SHARE

    def _id_variants(self, place: int, is_sure: bool) -> list[Choice]:
        """Return the ways to gather an id's rows: only consecutive ones, or wherever they are."""
        runs, games = (len(self.columns.groups(place, mixed)) for mixed in (False, True))
        support = (1 if games < len(self.columns.rows) else 0.5) if is_sure else -1
        consecutive, mixed = Choice({}, support), Choice({"mixed": True}, support - 0.25)
        if self._request.mixed:
            return [mixed]
        return [consecutive, mixed] if games < runs else [consecutive]

    def _could_order(self, place: int) -> bool:
        """Return whether a column numbers plies, holds times, or counts the file's rows down."""
        columns = self.columns
        if place in columns.headed("ply_column"):
            are_numbers = columns.share(place, lambda cell: sort_key(cell)[1] == "") == 1
            are_sides = place in columns.headed("turn_column") and self._holds_sides(place)
            return are_numbers and not are_sides
        keys = list(map(sort_key, columns.cells(place)))
        counts_down = len(keys) > 2 and all(a > b for a, b in pairwise(keys))
        are_times = columns.share(place, _TIME.fullmatch) == 1
        return counts_down or are_times or self._first_ply(place) is not None

    def _first_ply(self, place: int) -> int | None:
        """Return the number from which a column counts the moves of several games, or None.

        Every game has a first move and a second, so those numbers come about equally often.
        """
        are_whole = self.columns.share(place, lambda cell: read_symbol(cell).isdecimal()) == 1
        if not are_whole or self._symbols(place).isdisjoint(("0", "1")):
            return None
        counts = Counter(read_symbol(cell_at(row, place)) for row in self.columns.rows)
        first = 0 if counts["0"] else 1
        starts, seconds = counts[str(first)], counts[str(first + 1)]
        slack = starts if place in self.columns.headed("ply_column") else 1
        is_counter = starts > 1 and abs(starts - seconds) <= slack and len(counts) > 2
        return first if is_counter else None

    def _ply_variants(self, place: int, is_sure: bool) -> list[Choice]:
        """Return the way to read a column that orders rows. The heading `move` proves nothing."""
        is_sure = is_sure and place not in self.columns.headed("move")
        return [Choice({"first_ply": self._first_ply(place)}, is_sure)]

    @cached_property
    def _board_columns(self) -> list[BoardColumns]:
        """Return the columns that an option names, or that hold reachable boards in most rows."""
        columns, sample = self.columns, self.columns.sample
        request = AnalyzeOptions(Options(marks=self._request.marks, game=columns.game))
        rows = spread(sample.rows, 10)
        if (named := columns.named("board_column")) is not None:
            return [BoardColumns(sample, named, request, rows)] if named else []
        places = set(columns.candidates("board"))
        spans = (span for span in board_spans(sample, request) if span[0] in places)
        tried = (BoardColumns(sample, each, request, rows) for each in islice(spans, _MOST_SPANS))
        found = (each for each in tried if len(each.likeliest) >= USUAL_SHARE * len(rows))
        return list(islice((each for each in found if not each.is_mask), _MOST_CHOICES))

    def _boards(self, is_move: bool) -> list[Choice]:
        """Return the ways to read a row's board, and the choice of reading none."""
        found: list[Choice] = []
        for boards in self._board_columns:
            found += self._board_variants(boards, is_move)
        return _best_first(found if self._request.board_column else [*found, Choice({})])

    def _board_variants(self, boards: BoardColumns, is_move: bool) -> Iterator[Choice]:
        """Yield the ways to read some columns as boards.

        Beside a single move, a column of finished boards says how the game ended, and is not used.
        """
        request = self._request
        statuses = [board_status(boards.game, each, None, "X") for each in boards.likeliest]
        finished = statuses.count("won") + statuses.count("drawn")
        if is_move and not request.board_column and finished > len(statuses) / 2:
            return
        usual = boards.file_marks()
        numberings = [] if boards.has_letters else boards.marks_choices
        others = [each for each in numberings if each != usual and any(boards.boards(each))]
        timings = [True] if request.board_after else [False, True]
        for marks, is_after in product([usual, *others], timings):
            fields = {"board": tuple(boards.places), "marks": marks, "board_after": is_after}
            support = 1 if marks == usual else 0
            yield Choice(fields, support + 0.25 if is_move and not is_after else support)


def _best_first(choices: list[Choice]) -> list[Choice]:
    """Return the choices in the order of their support."""
    return sorted(choices, key=lambda each: -each.support)


def holds_letters(columns: GameColumns, place: int) -> bool:
    """Return whether a column holds X and O."""
    return columns.share(place, lambda cell: read_symbol(cell) in SIDE_LETTERS) >= 0.9
