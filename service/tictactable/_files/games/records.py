"""The layout of a file of games, and the record of a game that was read under it."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from tictactable._answers.steps import PlayedGame
from tictactable._games import Game, Player
from tictactable._memo import memoize
from tictactable._notation.move_lists import Notation
from tictactable._notation.symbols import Marks, normalize_heading, read_side, read_symbol

DataRow = tuple[int, list[str], str | None]  # its line, its cells, and why they cannot be trusted

_WINNER = re.compile(r"(?:player|winner|win)?([xo])(?:wins?|won|haswon)?")
_DRAWS = frozenset(["d", "draw", "drawn", "tie", "tied", "stalemate"])


class GameLayout(NamedTuple):
    """Which columns of a file of games hold what, and how. Columns are indexes from 0.

    Most fields are named after the option of `tictactable grade` that sets them.
    """

    game: Game
    width: int  # of a sound row
    # `list`: a cell holds a game. `run`: a row holds a game, with a move in each of some columns.
    # `move`: a row holds a move, as a cell or as a row and a column.
    shape: Literal["list", "run", "move"] = "move"
    moves: tuple[int, ...] = ()
    is_open_ended: bool = False  # a run goes on to the end of the row
    # The column whose cells are lists of objects. Each object is read as a row of its own, which
    # has the outer row's cells and then a cell for each of `keys`.
    nested: int | None = None
    keys: tuple[str, ...] = ()
    moves_as: Notation = "cells"
    base: int | None = None  # None if every sampled move says it itself, as `b2` does
    first: Player | None = None
    turn: Player | None = None
    marks: Marks | None = None
    board: tuple[int, ...] = ()
    board_after: bool = False
    mixed: bool = False
    newest_first: bool = False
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
    first_ply: int | None = None  # the number of a game's first move, if the ply column counts
    flags_rejected: bool = False  # the valid column says the opposite, as `illegal` does
    turn_is_waiting: bool = False  # the turn column names the other side, as `next_player` does
    first_if_true: Player | None = None  # the first column holds flags, as `o_first` does
    zero_is_x: bool = False  # sides are written as 0 and 1

    @property
    def has_game_rows(self) -> bool:
        """Return whether each row of the file holds a whole game."""
        return self.shape != "move" or self.nested is not None

    def side(self, cell: str) -> Player | None:
        """Return the side that a cell names, or None."""
        is_default = self.zero_is_x and not (self.marks and "0" in (self.marks.x, self.marks.o))
        return read_side(cell, Marks("0", "1", "") if is_default else self.marks)


class GameRecord(NamedTuple):
    """A game of a file, as it was replayed, or else one move on a board of its own."""

    line: int
    row: list[str]  # the last row that it takes
    id: str | int
    agents: dict[Player, str]
    played: PlayedGame
    stands_alone: bool = False  # it is a move and not a game
    agrees_with_boards: bool = False  # a later board in the file shows its moves
    move_rows: Sequence[DataRow] = ()  # in playing order, if each of its moves has a row

    def agrees_with_winner(self, place: int) -> bool | None:
        """Return whether a column names the result of the replay.

        That is None if the game did not end, or if the cell names no side, agent or draw.
        """
        status, winner, _ = self.played.end.ending
        if status == "playing" or self.stands_alone:
            return None
        cell = trimmed_cell(self.row, place)
        if cell in self.agents.values():
            return winner is not None and self.agents[winner] == cell
        result = read_result(cell)
        return None if result is None else result == (winner or "draw")


@memoize(256)
def read_result(cell: str) -> str | None:
    """Return `X`, `O` or `draw` for a cell such as `X wins` or `tie`, or else None.

    Numbers are not read, since files differ on whose point of view they take.
    """
    word = normalize_heading(read_symbol(cell))
    winner = _WINNER.fullmatch(word)
    return winner[1].upper() if winner else "draw" if word in _DRAWS else None


def trimmed_cell(row: list[str], place: int | None) -> str:
    """Return a cell without its outer spaces, or an empty string if there is no such column."""
    return row[place].strip() if place is not None and place < len(row) else ""
