"""Works out what follows from taking turns: who moves next, or why a board is impossible."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tictactable._errors import ImpossibleBoard, Parameter, pluralize

Player = Literal["X", "O"]

OTHER: dict[Player, Player] = {"X": "O", "O": "X"}


class OStarted(ImpossibleBoard):
    """The board is reachable only if O started, and nobody said so."""

    evidence: str  # what shows that O started, with no advice


class MarkCounts(NamedTuple):
    """Each side's number of marks and whether it has a line, which together decide the turn."""

    xs: int
    os: int
    x_has_line: bool
    o_has_line: bool

    def __str__(self) -> str:
        return f"X has {pluralize(self.xs, 'mark')} and O has {self.os}"

    def player_with_line(self) -> Player | None:
        """Return the player who has a line, if any. It is an error for both to have one."""
        if self.x_has_line and self.o_has_line:
            raise ImpossibleBoard(
                "X and O both have a line, but the first line ends the game.",
                problem="both_have_lines",
            )
        if self.x_has_line:
            return "X"
        return "O" if self.o_has_line else None


def order_of_play(movers: Sequence[int], lasts: Sequence[int]) -> tuple[int, ...]:
    """Return the marks of the side to move and of the last player as one sequence, oldest first.

    The sides alternate, and the newest mark is the last player's.
    """
    order = [*movers, *lasts]
    order[::2], order[1::2] = (lasts, movers) if len(lasts) > len(movers) else (movers, lasts)
    return tuple(order)


def turn_from_counts(
    counts: MarkCounts, first: Player | None, turn: Player | None, *, cells: int, line_wins: bool
) -> Player:
    """Return who moves next, in a game where every move so far has added a mark."""
    if abs(counts.xs - counts.os) > 1:
        raise ImpossibleBoard(f"{counts}, but the players take turns.", problem="uneven_marks")
    line_owner = counts.player_with_line()

    mover: Player
    if counts.xs != counts.os:
        mover = "O" if counts.xs > counts.os else "X"
        starter = OTHER[mover]
    elif line_owner:
        mover = starter = first or OTHER[line_owner]
    else:
        mover = starter = first or turn or "X"

    if first and first != starter:
        raise ImpossibleBoard(
            f"{counts}, so {starter} started, not {first}. Pass ",
            Parameter("first", starter),
            ".",
            problem="wrong_first",
        )
    if line_owner == mover:
        ended = "had won" if line_wins else "had made a line"
        raise ImpossibleBoard(
            f"{OTHER[mover]} moved after {mover} {ended}.", problem="moved_after_end"
        )
    is_in_play = not line_owner and counts.xs + counts.os < cells
    if turn and turn != mover and is_in_play:
        raise ImpossibleBoard(
            f"{counts}, and {starter} started, so {mover} is to move, not {turn}. Pass ",
            Parameter("turn", mover),
            ", or check the board.",
            problem="wrong_turn",
        )
    if starter == "O" and not (first or turn):
        evidence = (
            "X has a line and no more marks than O" if counts.xs == counts.os else str(counts)
        )
        advice = "If so, pass ", Parameter("first", "O"), "."
        error = OStarted(f"{evidence}, so O must have started. ", *advice, problem="first_needed")
        error.evidence = evidence
        raise error
    return mover
