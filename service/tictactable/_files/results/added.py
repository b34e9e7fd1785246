"""The columns that `analyze` adds and `export` writes."""

from functools import lru_cache

from tictactable._answers.grades import best_and_safe
from tictactable._answers.levels import choose
from tictactable._answers.question import Options
from tictactable._answers.shown import columns_in, shown_move, shown_moves
from tictactable._games import Game, Position
from tictactable._table.entry import outcome_of, plies_of
from tictactable._table.lookup import table_for

_COLUMNS = (
    "position",
    "canonical",
    "turn",
    "order",
    "status",
    "winner",
    "outcome",
    "plies",
    "move",
    "best_moves",
    "safe_moves",
)


@lru_cache(maxsize=4)  # it is asked for each row
def columns(game: Game) -> tuple[str, ...]:
    return columns_in(game, _COLUMNS)


def column_values(position: Position, options: Options, base: int) -> tuple[object, ...]:
    """One value for each of `columns`. Moves count from `base`, and the order from 0."""
    game = position.game
    status, winner, _ = game.ending(position)
    values: dict[str, object] = {
        "position": position.board,
        "canonical": game.grid.canonical(position.board),
        "order": position.order,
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
            "move": shown_move(game, move, base),
            "best_moves": shown_moves(game, best, base),
            "safe_moves": shown_moves(game, safe, base),
        }
    return tuple(map(values.get, columns(game)))
