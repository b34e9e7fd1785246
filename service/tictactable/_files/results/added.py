"""The columns that `analyze` adds and `export` writes."""

from tictactable._answers.grades import best_and_safe
from tictactable._answers.levels import choose
from tictactable._answers.question import Options
from tictactable._games import Position
from tictactable._table.entry import outcome_of, plies_of
from tictactable._table.lookup import table_for

COLUMNS = (
    "position",
    "canonical",
    "turn",
    "status",
    "winner",
    "outcome",
    "plies",
    "move",
    "best_moves",
    "safe_moves",
)


def column_values(position: Position, options: Options, base: int) -> tuple[object, ...]:
    """One value for each of `COLUMNS`. Moves count from `base`."""
    game = position.game
    status, winner, _ = game.ending(position)
    values: dict[str, object] = {
        "position": position.board,
        "canonical": game.grid.canonical(position.board),
        "status": status,
        "winner": winner,
        "plies": 0,
        "best_moves": (),
        "safe_moves": (),
    }
    move = choose(position, options.level, options.seed)
    if move is not None:
        table = table_for(game)
        score = table.score(position)
        best, safe = best_and_safe(table.moves(position))
        values |= {
            "turn": position.turn,
            "outcome": outcome_of(score),
            "plies": plies_of(score, game.draw_plies(position)),
            "move": move + base,
            "best_moves": tuple(action + base for action in best),
            "safe_moves": tuple(action + base for action in safe),
        }
    return tuple(map(values.get, COLUMNS))
