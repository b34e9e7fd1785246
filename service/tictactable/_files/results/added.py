"""The columns that `analyze` adds and `export` writes."""

from tictactable._answers.grades import best_and_safe
from tictactable._answers.levels import choose
from tictactable._answers.question import Options
from tictactable._games import Position
from tictactable._table.entry import outcome_of, plies_of
from tictactable._table.lookup import table_for

COLUMNS = (
    "position", "canonical", "turn", "status", "winner", "outcome", "plies", "move", "best_moves",
    "safe_moves",
)  # fmt: skip


def column_values(position: Position, options: Options, base: int) -> tuple[object, ...]:
    """One value for each of `COLUMNS`. Moves count from `base`."""
    status, winner, _ = position.result()
    boards = position.board, position.game.canonical(position.board)
    if status != "playing":
        return *boards, None, status, winner, None, 0, None, (), ()
    table = table_for(position.game)
    scored, score = table.moves(position), table.score(position)
    move = choose(position, options.level, options.seed)
    best, safe = (tuple(index + base for index in moves) for moves in best_and_safe(scored))
    value = outcome_of(score), plies_of(score, len(scored))
    return *boards, position.turn, status, winner, *value, move + base, best, safe
