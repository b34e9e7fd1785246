"""Arrays of positions whose table has format 2, so that all follows from their moves' scores."""

import numpy as np

from tictactable._arrays.positions import MoveArrays, PositionArray, highest
from tictactable._table import cell_sets, vector
from tictactable._table.cell_sets import Bools, Ints
from tictactable._table.entry import WON
from tictactable._table.score_arrays import scores_in
from tictactable._table.score_table import ScoreTable


class ScorePositions(PositionArray):
    """Positions with the score of every move, which is looked up once because that is slow."""

    def __init__(self, table: ScoreTable, mover: Ints, last: Ints, order: Ints) -> None:
        super().__init__(table.game, mover, last, order)
        self._table = table
        is_lost = cell_sets.has_line(self.game, last)
        self.is_reachable = vector.is_reachable(self.game, mover, last)
        self.is_playing = self.is_reachable & ~is_lost & (self.draw_plies() > 0)
        # By position and cell. A move that is not legal scores lower than any that is.
        self._move_scores = np.full((len(mover), self.game.cells), -WON, np.int8)
        for _, part in self.chunks():
            part._look_up_moves()
        self.scores = np.where(self.is_playing | is_lost, self._move_scores.max(axis=1), 0)

    def table_moves(self) -> Ints:
        """Return the action that `choose_move` picks in each position in play."""
        chosen = np.empty(len(self.mover), np.int8)
        for rows, part in self.chunks():
            moves = part.moves()
            best = highest(part.tie_breaks(), highest(moves.scores, moves.is_legal))
            is_tied = best & (best.sum(axis=0) > 1)
            chosen[rows] = highest(moves.traps(is_tied), best).argmax(axis=0)
        return chosen

    def _look_up_moves(self) -> None:
        """Fill in the scores of the legal moves."""
        actions, rows = np.nonzero(self._is_legal(self.actions()))
        replies = scores_in(self._table, *self._cells_after(actions, rows))
        self._move_scores[rows, actions] = vector.back_up(replies)

    def _moves(self, actions: Ints) -> MoveArrays:
        def traps(is_wanted: Bools) -> Ints:
            moves, rows = np.nonzero(is_wanted)
            played = np.broadcast_to(actions, is_wanted.shape)[moves, rows]
            no_order = np.empty((len(rows), 0), np.int8)
            replies = ScorePositions(self._table, *self._cells_after(played, rows), no_order)
            found = np.zeros(is_wanted.shape, np.int8)
            found[moves, rows] = vector.count_traps(replies._move_scores.T)
            return found

        scores = self._move_scores[np.arange(len(self.mover)), actions]
        return MoveArrays(self._is_legal(actions), scores, traps)

    def _is_legal(self, actions: Ints) -> Bools:
        """Return which of the actions are legal. None is in a position that no game reaches."""
        return self._can_take(1 << actions.astype(np.int32)) & self.is_playing

    def _cells_after(self, actions: Ints, rows: Ints) -> tuple[Ints, Ints]:
        """Return the cells of the mover and of the last player after an action in each row."""
        return self.last[rows], self.mover[rows] | 1 << actions.astype(np.int32)
