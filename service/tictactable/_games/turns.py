"""Whose turn it is, judged from the counts of marks, and why a board may be nobody's turn."""

from typing import Literal, NamedTuple

from tictactable._errors import ImpossibleBoard, Setting, counted

Player = Literal["X", "O"]

OTHER: dict[Player, Player] = {"X": "O", "O": "X"}


class OStarted(ImpossibleBoard):
    """The board is reachable only if O started, and nobody said so."""

    why: str  # the evidence, with no advice


class Tally(NamedTuple):
    """All that the turn depends on: each side's count of marks, and whether it has a line."""

    xs: int
    os: int
    x_has_line: bool
    o_has_line: bool

    def __str__(self) -> str:
        return f"X has {counted(self.xs, 'mark')} and O has {self.os}"

    def line_maker(self) -> Player | None:
        if self.x_has_line and self.o_has_line:
            raise ImpossibleBoard("X and O both have a line, but the first line ends the game.")
        if self.x_has_line:
            return "X"
        return "O" if self.o_has_line else None


def by_counts(
    tally: Tally, first: Player | None, turn: Player | None, *, cells: int, line_wins: bool
) -> Player:
    """Who moves next, where every move so far has added a mark."""
    if abs(tally.xs - tally.os) > 1:
        raise ImpossibleBoard(f"{tally}, but the players take turns.")
    maker = tally.line_maker()

    mover: Player
    if tally.xs != tally.os:
        mover = "O" if tally.xs > tally.os else "X"
        starter = OTHER[mover]
    elif maker:
        mover = starter = first or OTHER[maker]
    else:
        mover = starter = first or turn or "X"

    if first and first != starter:
        raise ImpossibleBoard(
            f"{tally}, so {starter} started, not {first}. Pass ", Setting("first", starter), "."
        )
    if maker == mover:
        ended = "had won" if line_wins else "had made a line"
        raise ImpossibleBoard(f"{OTHER[mover]} moved after {mover} {ended}.")
    is_in_play = not maker and tally.xs + tally.os < cells
    if turn and turn != mover and is_in_play:
        raise ImpossibleBoard(
            f"{tally}, and {starter} started, so {mover} is to move, not {turn}. Pass ",
            Setting("turn", mover),
            ", or check the board.",
        )
    if starter == "O" and not (first or turn):
        raise _o_started(tally)
    return mover


def _o_started(tally: Tally) -> OStarted:
    why = "X has a line and no more marks than O" if tally.xs == tally.os else str(tally)
    error = OStarted(f"{why}, so O must have started. If so, pass ", Setting("first", "O"), ".")
    error.why = why
    return error
