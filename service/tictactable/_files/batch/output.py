"""Describes the columns of results to the writers, which know nothing of the game."""

from typing import Any

from tictactable._files.rows.writers import OutputSchema
from tictactable._games import Game
from tictactable._notation.boards import possible_boards, split_board
from tictactable._notation.symbols import USUAL_NUMBERINGS, Marks

_TEXTS = (
    "position",
    "canonical",
    "turn",
    "status",
    "winner",
    "outcome",
    "grade",
    "error",
    "reason",
    "problem",
)
_TYPES: dict[str, Any] = {
    **dict.fromkeys(_TEXTS, str),
    **dict.fromkeys(["plies", "ply", "first_mistake", "depth"], int),
    **dict.fromkeys(["accuracy", "score", "score_low", "score_high", "random_score"], float),
    "order": list[int],
    "chance": bool,
}


def output_schema(
    own: list[str], added: list[str], game: Game, marks: Marks | None, base: int
) -> OutputSchema:
    """Return the schema of results whose moves count from `base`."""

    def is_board(text: str) -> bool:
        splits = split_board(text, game, marks)
        return any(possible_boards(splits, each) for each in (marks, None, *USUAL_NUMBERINGS))

    move, moves = (str, list[str]) if base and game.has_slides else (int, list[int])  # as in `4-5`
    types = _TYPES | {"move": move, "best_moves": moves, "safe_moves": moves}
    return OutputSchema(own, added, types, is_board)
