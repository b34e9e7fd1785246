"""What the games without end share: each side has three marks on 3x3, and then they move."""

from tictactable._errors import ImpossibleBoard, MissingTurn, Parameter, alternatives, pluralize
from tictactable._games.game import PLAYING, Game, Position
from tictactable._games.grid import Grid
from tictactable._games.turns import OTHER, MarkCounts, Player

MARKS = 3  # that each side has
OR_SEND_MOVES = ", or send the game so far in place of the board: ", Parameter("moves", "4,0,8")


class ThreeMarks(Game):
    """The base of the games in which each side has at most three marks on the board."""

    fills_board = False

    def __init__(self, name: str, rule: str) -> None:
        super().__init__(Grid(3, 3, 3))
        self.name, self.rule = name, rule

    def play(self, position: Position, action: int) -> Position:
        cells, held = list(position.board), position.mover
        source, target = self.source(position, action), self.target(action)
        if source is not None:
            cells[source] = "."
            held -= 1 << source
        cells[target] = position.turn
        held += 1 << target
        order = (*position.order, target) if self.keeps_order else ()
        if source in order:
            order = tuple([index for index in order if index != source])
        return Position(self, "".join(cells), OTHER[position.turn], position.last, held, order)

    def side_to_move(self, counts: MarkCounts, first: Player | None, turn: Player | None) -> Player:
        if max(counts.xs, counts.os) > MARKS:
            raise ImpossibleBoard(f"{counts}, but each side has only {pluralize(MARKS, 'mark')}.")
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

    def threats(self, position: Position) -> dict[int, int]:
        found: dict[int, int] = {}
        for action in self.moves(position):
            for line in self.grid.completed_lines(self.play(position, action).last):
                found[self.target(action)] = line
        return found

    def forks(self, position: Position) -> list[int]:
        targets = set()
        for action in self.moves(position):
            after = self.play(position, action)
            if self.ending(after) is PLAYING and len(self.threats(after.after_pass())) > 1:
                targets.add(self.target(action))
        return sorted(targets)
