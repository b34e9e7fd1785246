"""The layout of a file: which columns hold what, and how boards and moves are written."""

import re
from typing import Literal, NamedTuple

from tictactable._games import Game, Player
from tictactable._notation.move_lists import Notation
from tictactable._notation.symbols import Marks, read_side

X_BY_DEFAULT = "Where the counts are equal, X was taken to move. --turn or --turn-column says who."
RESTORE_ZEROS = "If zeros were dropped, --restore-zeros puts them back."

# `list`: a cell holds a game. `run`: a row holds a game, with a move in each of some columns.
# `move`: a row holds one move, as a cell or as a row and a column.
Shape = Literal["list", "run", "move"]


class Layout(NamedTuple):
    """How `analyze` or `grade` reads a file. Columns are indexes from 0.

    Most fields are named after the option that sets them.
    """

    game: Game
    width: int  # of a sound row
    board: tuple[int, ...] = ()  # top left cell first
    moves: tuple[int, ...] = ()  # empty for `analyze`
    shape: Shape = "move"
    is_open_ended: bool = False  # a run goes on to the end of the row
    nested: int | None = None  # the column that lists a game's moves as objects; see `RowTable`
    moves_as: Notation = "cells"
    reply_pattern: re.Pattern[str] | None = None
    base: int | None = None  # None if every sampled move says it itself, as `b2` does
    first: Player | None = None
    turn: Player | None = None
    marks: Marks | None = None
    board_after: bool = False
    mixed: bool | None = None  # None if the user did not say, and no sampled games are mixed
    newest_first: bool = False
    transposed: bool = False
    restore_zeros: bool = False
    id_column: int | None = None
    x_column: int | None = None
    o_column: int | None = None
    first_column: int | None = None
    winner_column: int | None = None
    turn_column: int | None = None
    agent_column: int | None = None
    ply_column: int | None = None
    valid_column: int | None = None
    source_column: int | None = None
    order_column: int | None = None
    played_column: int | None = None
    rules_column: int | None = None
    groups: tuple[int, ...] = ()  # the columns that --group-column names
    first_ply: int | None = None  # the number of a game's first move, if the ply column counts
    flags_rejected: bool = False  # the valid column says the opposite, as `illegal` does
    turn_is_waiting: bool = False  # the turn column names the side that is not to move
    first_if_true: Player | None = None  # the first column holds flags, as `o_first` does
    zero_is_x: bool = False  # sides are written as 0 and 1
    has_numbered_winners: bool = False  # 1 is X, 2 is O and 0 is a draw
    blanks_are_empty: bool = False  # so a blank row is the empty board

    @property
    def has_move_rows(self) -> bool:
        """Return whether each row of the file holds at most one move."""
        return self.shape == "move" and self.nested is None

    @property
    def has_other_marks(self) -> bool:
        """Return whether the boards write X as something else, such as 1."""
        return self.marks is not None and self.marks.x != "x"

    @property
    def places_of_a_move(self) -> tuple[int, ...]:
        """Return the columns that describe one move. A ply may number other events too."""
        others = self.turn_column, self.agent_column, self.valid_column
        return *self.moves, *self.board, *(at for at in others if at is not None)

    @property
    def places_of_a_game(self) -> tuple[int, ...]:
        """Return the columns that describe a whole game."""
        places = self.id_column, self.x_column, self.o_column, self.first_column, self.winner_column
        return tuple(at for at in places if at is not None)

    def side(self, cell: str) -> Player | None:
        """Return the side that a cell names, or None."""
        is_default = self.zero_is_x and not (self.marks and "0" in (self.marks.x, self.marks.o))
        return read_side(cell, Marks("0", "1", "") if is_default else self.marks)
