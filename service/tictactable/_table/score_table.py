"""Reads a table of format 2, in which the moves and their traps follow from the scores."""

from functools import lru_cache, partial

from tictactable._games import Position
from tictactable._table import format2
from tictactable._table.choice import choose_move, count_traps
from tictactable._table.file import FAULTS, TableFile
from tictactable._table.scores import Scores
from tictactable._table.table import ScoredMove, Table

_CACHED_POSITIONS = 8_192


class ScoreTable(Table):
    """A table that stores only scores."""

    def __init__(self, file: TableFile) -> None:
        super().__init__(file)
        try:
            self.index = format2.BlockIndex(file.read, file.header, file.size(), self.game)
        except FAULTS as error:
            raise file.bad_table(error) from None
        self.blocks = len(self.index.first_slots)
        self.scores = Scores(file, self.index)
        self._move_scores = lru_cache(_CACHED_POSITIONS)(self.scores.of_moves)

    def score(self, position: Position) -> int:
        return self.scores.of_position(position.mover, position.last)

    def move_scores(self, position: Position) -> dict[int, int]:
        return self._move_scores(position.mover, position.last)

    def moves(self, position: Position) -> list[ScoredMove]:
        scores = self.move_scores(position).items()
        return [ScoredMove(cell, score, self._traps(position, cell)) for cell, score in scores]

    def move(self, position: Position) -> int | None:
        scores = self.move_scores(position)
        return choose_move(position, scores, partial(self._traps, position)) if scores else None

    def continuation(self, position: Position) -> list[int]:
        actions = []
        while (action := self.move(position)) is not None:
            actions.append(action)
            position = self.game.play(position, action)
        return actions

    def check_block(self, block: int) -> None:
        try:
            self.index.checked_block(block)
        except FAULTS as error:
            raise self.file.bad_table(error) from None

    def _traps(self, position: Position, action: int) -> int:
        """Return the traps that a move sets."""
        return count_traps(self._move_scores(position.last, position.mover | 1 << action).values())
