"""Works out `reason` and `depth` for arrays of positions, as `_answers/` does for one."""

from functools import lru_cache
from typing import get_args

import numpy as np

from tictactable._answers.reasons import Reason, explain, kind_of_cell
from tictactable._arrays.positions import NO_CELL, PositionArray
from tictactable._games import Game, cell_set, lone_sides
from tictactable._table.cell_sets import Bools, Ints, completing_cells, has_line
from tictactable._table.entry import WON


def depths(positions: PositionArray) -> Ints:
    """Return `steps.depth_of` for each position in play."""
    found = np.empty(len(positions.scores), np.int64)
    for rows, part in positions.chunks():
        moves, best = part.moves(), part.scores
        is_mistake = moves.is_legal & (np.sign(moves.scores) != np.sign(best))
        best_mistake = np.where(is_mistake, moves.scores, -WON).max(axis=0)
        found[rows] = WON - np.maximum(np.abs(best), np.abs(best_mistake))
    return found


def true_reasons(positions: PositionArray, actions: Ints) -> dict[Reason, Bools]:
    """Return where each reason holds for the positions' moves, in the order of `explain`."""
    game, targets = positions.game, actions % positions.game.cells
    kinds = np.array([kind_of_cell(game, index) for index in range(game.cells)])
    places = {kind: (kinds == kind).take(targets) for kind in kinds.tolist()}
    faces_opponent = positions.last >> (game.cells - 1 - targets) & 1 == 1
    places = {"opposite_corner": places["corner"] & faces_opponent, **places}
    if not game.line_wins:
        return places

    _, scores = positions.after(actions[:, None])
    loses = scores[:, 0] < 0
    sides = _side_rules(game)
    if sides is None:
        return _explain_each(positions, actions, loses)
    mover = sides.after(sides.find(positions, positions.mover), actions)
    opponent = sides.find(positions, positions.last)
    reasons: dict[Reason, Bools] = {
        "win": has_line(game, sides.cells(mover)),
        "block": sides.threats(opponent, positions.mover) >> targets & 1 == 1,
        "fork": np.bitwise_count(sides.threats(mover, positions.last)) > 1,
    }
    rest = np.flatnonzero(~(reasons["win"] | reasons["block"] | reasons["fork"] | loses))
    reasons["block_fork"] = np.zeros(len(actions), bool)
    reasons["block_fork"][rest] = sides.can_fork(opponent[rest], positions.mover[rest])
    return reasons | places


def _explain_each(positions: PositionArray, actions: Ints, loses: Bools) -> dict[Reason, Bools]:
    """Return where each reason holds, by the slow way of calling `explain` for each position."""
    found = {reason: np.zeros(len(actions), bool) for reason in get_args(Reason)}
    for row in np.flatnonzero(positions.is_playing & ~positions.is_misordered).tolist():
        reason, _ = explain(positions.at(row), int(actions[row]), loses[row])
        found[reason][row] = True
    return found


class _SideRules:
    """Plays the moves of one side alone, in arrays. Each arrangement of its marks has a number.

    The other side matters only through the cells that it holds, so this also answers what the
    opponent could do if it were to move. In k in a row, the number is the set of cells itself.
    """

    def __init__(self, game: Game) -> None:
        self._game = game

    def find(self, positions: PositionArray, cells: Ints) -> Ints:
        """Return the number for the side that holds these cells in each position."""
        return cells

    def cells(self, sides: Ints) -> Ints:
        """Return the cells that each side holds."""
        return sides

    def after(self, sides: Ints, actions: Ints | int) -> Ints:
        """Return each side after its move. An illegal move changes nothing."""
        return sides | 1 << actions

    def threats(self, sides: Ints, blocked: Ints) -> Ints:
        """Return the set of cells where each side could complete a line."""
        return completing_cells(self._game, sides) & ~blocked

    def can_fork(self, sides: Ints, blocked: Ints) -> Bools:
        """Return whether each side, which has no threat yet, has a move that makes two."""
        found = np.zeros(len(sides), bool)
        for action in range(self._game.actions):
            after = self.after(sides, action)
            is_free = self.cells(after) & blocked == 0
            found |= is_free & (np.bitwise_count(self.threats(after, blocked)) > 1)
        return found


class _ListedSideRules(_SideRules):
    """Plays one side's moves in a game that `has_independent_sides`, from a list of them all."""

    def __init__(self, game: Game) -> None:
        self._game = game
        numbers = {side: number for number, side in enumerate(lone_sides(game).values())}
        self._after = np.tile(np.arange(len(numbers), dtype=np.int16), (game.actions, 1))
        for side, number in numbers.items():
            for action, (moved, _) in side.moves.items():
                self._after[action, number] = numbers[moved]
        self._cells = np.array([side.cells for side in numbers], np.int16)
        threats = [cell_set(game.threats(side.position)) for side in numbers]
        self._threats = np.array(threats, np.int16)

    def find(self, positions: PositionArray, cells: Ints) -> Ints:
        """Return the numbers, by placing each side's marks on an empty board, oldest first."""
        game, sides = self._game, np.zeros(len(cells), np.int16)
        for cell in positions.orders().T if game.keeps_order else np.arange(game.cells)[:, None]:
            is_own = (cell != NO_CELL) & (cells >> cell.clip(0) & 1 == 1)
            sides = np.where(is_own, self.after(sides, cell), sides)
        return sides

    def cells(self, sides: Ints) -> Ints:
        return self._cells.take(sides)

    def after(self, sides: Ints, actions: Ints | int) -> Ints:
        after: Ints = self._after[actions, sides]
        return after

    def threats(self, sides: Ints, blocked: Ints) -> Ints:
        return self._threats.take(sides) & ~blocked


@lru_cache(maxsize=4)
def _side_rules(game: Game) -> _SideRules | None:
    """Return the game's `_SideRules`, or None if it has not opted in to any."""
    if game.solver == "layers":
        return _SideRules(game)
    return _ListedSideRules(game) if game.has_independent_sides else None
