"""What the games without end share: each side has three marks on 3x3, and then they move."""

from tictactable._errors import ImpossibleBoard, MissingTurn, Parameter, alternatives, pluralize
from tictactable._games.game import Game, Position
from tictactable._games.grid import Grid
from tictactable._games.turns import OTHER, MarkCounts, Player

MARKS = 3  # that each side has
OR_SEND_MOVES = ", or send the game so far in place of the board: ", Parameter("moves", "4,0,8")


class ThreeMarks(Game):
    """The base of the games in which each side has at most three marks on the board."""

    fills_board = False

    def __init__(self, *, has_independent_sides: bool = False) -> None:
        """Set up the game. The opt-in is an argument, so that a subclass cannot inherit it."""
        super().__init__(Grid(3, 3, 3))
        self.has_independent_sides = has_independent_sides

    def side_to_move(self, counts: MarkCounts, first: Player | None, turn: Player | None) -> Player:
        if max(counts.xs, counts.os) > MARKS:
            raise ImpossibleBoard(
                f"{counts}, but each side has only {pluralize(MARKS, 'mark')}.",
                problem="too_many_marks",
            )
        if min(counts.xs, counts.os) < MARKS:
            return super().side_to_move(counts, first, turn)
        if line_owner := counts.player_with_line():
            return OTHER[line_owner]
        if turn is None:
            raise MissingTurn(
                "With six marks on the board, the counts cannot tell who moves. Pass ",
                *alternatives(Parameter("turn", player) for player in OTHER),
                *OR_SEND_MOVES,
            )
        return turn

    def draw_plies(self, position: Position) -> int:
        return 0  # a draw is play without end
