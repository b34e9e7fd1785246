"""`Table`, the one interface to a game's table, whichever format it has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from tictactable._games import Position
from tictactable._table.file import TableFile


@dataclass(slots=True)
class ScoredMove:
    """A legal move with what the table says about it."""

    action: int
    score: int  # for the side that plays it
    traps: int


class Table(ABC):
    """A game's open table. Every byte that it uses has been checked against a checksum."""

    blocks: int  # how many parts it has with a checksum of their own

    def __init__(self, file: TableFile) -> None:
        self.file, self.game = file, file.game

    @abstractmethod
    def score(self, position: Position) -> int:
        """Return the position's score, for the side to move."""

    @abstractmethod
    def move_scores(self, position: Position) -> dict[int, int]:
        """Return the score of each legal action of a position in play, in order of action."""

    @abstractmethod
    def moves(self, position: Position) -> list[ScoredMove]:
        """Return the same moves with their traps too, which can take much longer."""

    @abstractmethod
    def move(self, position: Position) -> int | None:
        """Return the action that `choose_move` picks, or None on a finished board."""

    @abstractmethod
    def continuation(self, position: Position) -> list[int]:
        """Return the table's moves for both sides, until the game ends or a position repeats."""

    @abstractmethod
    def check_block(self, block: int) -> None:
        """Raise `BadTable` unless a block matches its checksum."""
