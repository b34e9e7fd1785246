"""What the games without end share: each side has three marks on 3x3, and then they move."""

from collections.abc import Iterable
from functools import cache

from tictactable._errors import ImpossibleBoard, MissingTurn, Parameter, alternatives, pluralize
from tictactable._games.game import Game, Position, StatedMove
from tictactable._games.grid import Grid, indexes
from tictactable._games.turns import OTHER, MarkCounts, Player

MARKS = 3  # that each side has
OR_SEND_MOVES = ", or send the game so far in place of the board: ", Parameter("moves", "4,0,8")


class ThreeMarks(Game):
    """The base of the games in which each side has at most three marks on the board."""

    fills_board = False

    def __init__(self, name: str, rule: str) -> None:
        super().__init__(Grid(3, 3, 3))
        self.name, self.rule = name, rule
        self._lines = frozenset(self.grid.lines)  # three marks that make a line equal one of these
        self._actions = cache(self._find_actions)  # there are only 4,030 boards

    def _find_actions(self, mover: int, last: int) -> tuple[int, ...]:
        """Return the legal actions in ascending order, given the cells of the two sides."""
        return tuple(indexes(self.grid.full & ~(mover | last)))

    def moves(self, position: Position) -> list[int]:
        return list(self._actions(position.mover, position.last))

    def play(self, position: Position, action: int) -> Position:
        board, turn, held, order = position.board, position.turn, position.mover, position.order
        source, target = self.source(position, action), self.target(action)
        if source is not None:
            board, held = f"{board[:source]}.{board[source + 1 :]}", held - (1 << source)
        board, held = f"{board[:target]}{turn}{board[target + 1 :]}", held + (1 << target)
        if self.keeps_order:
            order = (*[index for index in order if index != source], target)
        return Position(self, board, OTHER[turn], position.last, held, order)

    def play_while_legal(
        self, position: Position, moves: Iterable[StatedMove]
    ) -> tuple[Position, int]:
        """Do as `Game` does, but on sets of cells alone.

        One request may hold a million moves, and a `Position` for each would hold up the service.
        """
        mover, last, turn = position.mover, position.last, position.turn
        lines, legal_actions, cells = self._lines, self._actions, self.cells
        filled = list(position.order)  # the cells in the order in which they were played
        source: int | None
        for action, player, stated in moves:
            if last in lines or action not in legal_actions(mover, last):
                break
            if action >= cells:
                source, target = action // cells - 1, action % cells
            else:  # with all the marks down, the mover's oldest one vanishes
                source, target = filled[-2 * MARKS] if mover.bit_count() == MARKS else None, action
            if (player and player != turn) or (stated is not None and stated != source):
                break
            if source is not None:
                mover -= 1 << source
            mover, last, turn = last, mover + (1 << target), OTHER[turn]
            filled.append(target)
        order = tuple(filled[-2 * MARKS :]) if self.keeps_order else ()
        return self.position_from_sets(turn, mover, last, order), len(filled) - len(position.order)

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
            if (marks := self.play(position, action).last) in self._lines:
                found[self.target(action)] = marks
        return found

    def forks(self, position: Position) -> list[int]:
        targets = set()
        for action in self.moves(position):
            after = self.play(position, action)
            if after.last not in self._lines and len(self.threats(after.after_pass())) > 1:
                targets.add(self.target(action))
        return sorted(targets)
