"""The first rows of some files with the same columns, and the kind of values in each column."""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from itertools import pairwise

from tictactable._errors import quote
from tictactable._files.batch.replay import row_moves
from tictactable._files.batch.replay.records import NUMBERED_WINNERS, name_in, read_result
from tictactable._files.batch.rules import game_named
from tictactable._files.layout.board_columns import Boards
from tictactable._files.layout.notations import notations_of
from tictactable._files.layout.options import NO_COLUMN, Request, named_columns, option_name
from tictactable._files.layout.roles import (
    ROLES,
    WHOLE_GAME,
    Role,
    added_columns,
    is_listed,
    side_that_starts,
)
from tictactable._files.rows.json_values import listed_objects
from tictactable._files.rows.row_table import RowTable
from tictactable._files.rows.source import BadFile
from tictactable._notation.move_lists import Notation
from tictactable._notation.one_move import read_one_move
from tictactable._notation.replies import find_move
from tictactable._notation.symbols import SIDE_LETTERS, is_blank_move, read_symbol

SAMPLED_ROWS = 1_000  # of each file
FEW_ROWS = 150  # for a quick look, which decides no layout

_CELLS_TESTED = 50  # of a column, spread over the sample, where a test is slow
_NUMBERED_SIDES = [{"1", "2"}, {"1", "-1"}, {"0", "1"}]
_TWO_NUMBERS = re.compile(r"\d+ +\d+")
_NUMBER_OR_TIME = re.compile(r"\d[-\d.:+/ TZ]*")
_NAME_OF_THIS_GAME = re.compile(r"(?i)ti[ck]+.?ta[ck]+.?toe")
_READ_IF_ALONE = {"board_column": "position", "turn_column": "turn", "order_column": "order"}


class Sample:
    """The first rows of one or more tables that have the same columns."""

    def __init__(
        self,
        tables: list[RowTable],
        request: Request,
        size: int = SAMPLED_ROWS,
        like: RowTable | None = None,
    ) -> None:
        """Sample the tables. Their columns are those of the table `like`, or else of the widest."""
        self.request, self.game = request, request.game
        self.table = table = like or max(tables, key=lambda each: len(each.headings))
        # Each file's rows, and whether they are all of it.
        self.files = [(t.rows[:size], t.sheet.is_whole and len(t.rows) <= size) for t in tables]
        self.rows = [row for rows, _ in self.files for _, row, _ in rows]
        self.columns = [Column(self, place) for place in range(len(table.headings))]
        self.span = cache(lambda option, text: table.span(option_name(option), text))
        self.boards = cache(lambda span: Boards(self.rows, span, table.headings, request))
        # Every column may ask for these, so each is found only once.
        self.headed, self.agents = cache(self._headed), cache(self._agents)
        self.added = added_columns(table.headings)

    def name(self, places: Sequence[int]) -> str:
        """Return the text by which an option names a column or a run."""
        name = self.table.name(places)
        return str(places[0] + 1) if name == NO_COLUMN else name

    def column(self, option: str, text: str) -> "Column":
        """Return the one column that an option names, or else raise an error."""
        span: range = self.span(option, text)
        if len(span) > 1:
            raise BadFile(f"{option_name(option)} takes one column, not {quote(text)}. Name one.")
        return self.columns[span[0]]

    def _headed(self, role: Role) -> list["Column"]:
        """Return the columns that have a listed heading for a role, and values of its kind."""
        listed = [each for each in self.columns if is_listed(each.heading, role)]
        return [each for each in listed if each.may_be(role) and _SUITS[role](each)]

    def added_for(self, option: str) -> list["Column"]:
        """Return the column that `export` or `analyze` added for a role, if it may be read."""
        name = _READ_IF_ALONE.get(option)
        return [self.columns[place] for place, added in self.added.items() if added == name]

    def _agents(self, *options: str) -> set[str]:
        """Return the names in the columns that are named or headed for these roles."""
        named = named_columns(self.request.given)
        columns = [self.column(option, named[option]) for option in options if option in named]
        for option in [option for option in options if not self.request.settles(option)]:
            columns += self.headed(ROLES[option])
        return {cell for column in columns for cell in column.filled}


class Column:
    """One column of a sample. Each `holds_` property is the test of some role's values."""

    def __init__(self, sample: Sample, place: int) -> None:
        self._sample, self._game, self.place = sample, sample.game, place
        self.heading = sample.table.headings[place].strip()
        self._is_headed_for_move = is_listed(self.heading, ROLES["moves_column"])
        # The heading with `#` for its numbers, as `c#` for `C2`. It is blank if there are none.
        stem, numbers = re.subn(r"\d+", "#", self.heading.lower())
        self.stem = stem if numbers else ""
        self.filled = list(filter(None, [name_in(row, place) for row in sample.rows]))

    @property
    def name(self) -> str:
        """Return the text by which an option names this column."""
        return self._sample.name([self.place])

    def may_be(self, role: Role) -> bool:
        """Return whether the column may get a role without an option.

        Where a game lists its moves as objects, only their keys describe a move.
        """
        table = self._sample.table
        is_in_place = table.nested is None or (self.place >= table.own_width) == role.is_of_move
        return is_in_place and self.place != table.nested and self.place not in self._sample.added

    @cached_property
    def symbols(self) -> set[str]:
        """Return the different symbols that the column holds."""
        return {read_symbol(cell[:100]) for cell in set(self.filled)} - {""}

    @cached_property
    def _tested(self) -> list[str]:
        """Return some cells from all over the column. None is blank or stands for no move."""
        cells = [cell for cell in self.filled if not is_blank_move(cell[:100])]
        return cells[:: len(cells) // _CELLS_TESTED + 1]

    @property
    def is_empty(self) -> bool:
        """Return whether every cell is blank, stands for no move or is an empty list."""
        return not self._tested

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of the column's values that pass a test."""
        return sum(bool(test(cell)) for cell in self._tested) / max(len(self._tested), 1)

    @cached_property
    def holds_objects(self) -> bool:
        """Return whether the cells are lists of objects."""
        return self.share(listed_objects) > 0

    @cached_property
    def holds_boards(self) -> bool:
        """Return whether any cell is a board."""
        return self._sample.boards(range(self.place, self.place + 1)).are_any()

    @cached_property
    def holds_moves(self) -> bool:
        """Return whether half of the values are single moves.

        A reply that marks one counts only under a heading for a move, since a prompt may too.
        """
        read_reply = partial(find_move, pattern=self._sample.request.reply_pattern)
        read = read_reply if self._is_headed_for_move else read_one_move
        return self.share(lambda cell: row_moves.is_one_move(cell, self._game, read)) >= 0.5

    @property
    def holds_answers(self) -> bool:
        """Return whether the values are mostly single moves, and the heading is not a game's."""
        return self.holds_moves and not is_listed(self.heading, WHOLE_GAME)

    @property
    def counts_up(self) -> bool:
        """Return whether the values count up from 0 or 1, starting again now and then."""
        numbers = [int(cell) if cell.isdecimal() and len(cell) < 9 else -1 for cell in self.filled]
        counts = all(later in (number + 1, numbers[0]) for number, later in pairwise(numbers))
        return counts and numbers[:2] in ([0, 1], [1, 2])

    @cached_property
    def holds_digits(self) -> bool:
        """Return whether most values could list moves as digits, as `408` does."""
        return notations_of(self._tested, self._game) == ["digits"]

    @cached_property
    def holds_lists(self) -> bool:
        """Return whether the values are lists of moves.

        `1,2` may be one move and `[4]` one answer, so those count only under a heading for a game.
        `1 2` counts unless the heading is for one move. With --reply-pattern, no cell is a list.
        """
        if self._sample.request.reply_pattern:
            return False
        notation: Notation = "digits" if self.holds_digits else "cells"
        is_sure = is_listed(self.heading, WHOLE_GAME) or self.holds_digits

        def is_list(cell: str) -> bool:
            has_several = row_moves.count_moves_in(cell, self._game, notation) > 1
            if is_sure:
                return has_several or cell.startswith("[")
            if _TWO_NUMBERS.fullmatch(cell):
                return has_several and not self._is_headed_for_move
            return has_several and not row_moves.is_one_move(cell, self._game)

        readable = self.share(lambda cell: row_moves.count_moves_in(cell, self._game, notation))
        return not self.holds_objects and readable >= 0.5 and self.share(is_list) > 0.2

    @cached_property
    def holds_letters(self) -> bool:
        """Return whether half of the values are X or O."""
        return self.share(lambda cell: read_symbol(cell) in SIDE_LETTERS) >= 0.5

    @cached_property
    def holds_sides(self) -> bool:
        """Return whether the values are sides, as letters, as numbers or as the given marks."""
        numberings = [*_NUMBERED_SIDES, set(self._sample.request.given.get("marks") or ())]
        return self.holds_letters or any(self.symbols <= sides for sides in numberings)

    @property
    def holds_agents(self) -> bool:
        """Return whether the values could name agents. Under `player`, sides are no agents."""
        may_be_sides = is_listed(self.heading, ROLES["turn_column"]) and self.holds_sides
        return not (may_be_sides or self.holds_letters)

    @property
    def names_players(self) -> bool:
        """Return whether most values are agents that the file names as X's or as O's."""
        agents = set(map(str.casefold, self._sample.agents("x_column", "o_column")))
        return self.share(lambda cell: cell.casefold() in agents) > 0.5

    @property
    def holds_starters(self) -> bool:
        """Return whether the values are sides or agents, or flags under a heading with a side."""
        if side_that_starts(self.heading):
            return self.symbols <= row_moves.FLAG_WORDS
        return self.holds_sides or self.names_players

    @property
    def holds_flags(self) -> bool:
        """Return whether the values are flags or words, and not counts."""
        return self.symbols <= row_moves.FLAG_WORDS or not any(map(str.isdecimal, self.symbols))

    @property
    def holds_results(self) -> bool:
        """Return whether the values give winners, as sides, as agents or as 0, 1 and 2."""
        agents = self._sample.agents("x_column", "o_column", "agent_column")
        is_named = any(read_result(cell[:100]) or cell in agents for cell in set(self.filled))
        return is_named or self.symbols <= NUMBERED_WINNERS.keys()

    @property
    def holds_plies(self) -> bool:
        """Return whether the values are numbers or times."""
        return self.share(_NUMBER_OR_TIME.fullmatch) >= 0.9

    @property
    def holds_rules(self) -> bool:
        """Return whether most values are names of games, such as `3x3-misere`."""
        return self.share(game_named) > 0.5

    @property
    def holds_ids(self) -> bool:
        """Return whether the values could tell games apart, which the game's name does not."""
        return bool(self.filled) and not self.share(_NAME_OF_THIS_GAME.fullmatch)

    @property
    def holds_sources(self) -> bool:
        """Return whether marks slide in this game, so that a move can have a source."""
        return self._game.has_slides

    @property
    def holds_orders(self) -> bool:
        """Return whether the marks have an order in this game."""
        return self._game.keeps_order

    @property
    def repeats(self) -> bool:
        """Return whether some row has the value of another, or leaves it blank below another."""
        return len(set(self.filled)) < len(self._sample.rows)

    @property
    def groups_rows(self) -> bool:
        """Return whether the values divide the file's rows into several groups, as ids do."""
        return self.repeats and len(self.symbols) > 1 and self._sample.table.nested is None


# For each role that has headings, whether a column's values are of the kind that it needs.
_SUITS: dict[Role, Callable[[Column], bool]] = {
    WHOLE_GAME: lambda column: column.holds_lists,
    ROLES["board_column"]: lambda column: column.holds_boards,
    ROLES["moves_column"]: lambda column: column.holds_moves,
    ROLES["row_column"]: lambda column: column.holds_moves,
    ROLES["col_column"]: lambda column: column.holds_moves,
    ROLES["rules_column"]: lambda column: column.holds_rules,
    ROLES["id_column"]: lambda column: column.holds_ids,
    ROLES["x_column"]: lambda column: column.holds_agents,
    ROLES["o_column"]: lambda column: column.holds_agents,
    ROLES["first_column"]: lambda column: column.holds_starters,
    ROLES["turn_column"]: lambda column: column.holds_sides,
    ROLES["agent_column"]: lambda column: column.holds_agents,
    ROLES["winner_column"]: lambda column: column.holds_results,
    ROLES["ply_column"]: lambda column: column.holds_plies,
    ROLES["valid_column"]: lambda column: column.holds_flags,
    ROLES["source_column"]: lambda column: column.holds_sources,
    ROLES["order_column"]: lambda column: column.holds_orders,
}
