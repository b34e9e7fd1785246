"""Puts the answer together: one lookup for each legal move, and one for each ply to the end."""

from collections.abc import Sequence
from functools import lru_cache

from tictactable._answers.answer import After, Answer, Move, MoveValue
from tictactable._answers.grades import best_and_safe
from tictactable._answers.levels import choose, is_repeatable
from tictactable._answers.question import Options, read_options
from tictactable._answers.reasons import explain
from tictactable._games import Position
from tictactable._memo import is_short_text, remembered
from tictactable._table.entry import outcome_of, plies_of
from tictactable._table.lookup import table_for


def analyze(
    board: object,
    *,
    first: str | None = None,
    turn: str | None = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str = "perfect",
    seed: int | None = None,
) -> Answer:
    """The whole answer for a board: its outcome, the move to play, and every other move.

    X is taken to have started, unless `first` or `turn` says otherwise. `level` and `seed`
    change only `move` and `after`.
    """
    options = read_options(first, turn, marks, game, level, seed)
    return answer(options.position(board), options)


def best_move(
    board: object,
    *,
    first: str | None = None,
    turn: str | None = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str = "perfect",
    seed: int | None = None,
) -> int | None:
    """The index of the move that `analyze` gives, or None on a finished board."""
    question = board, first, turn, marks, game, level, seed
    if type(board) is str:
        try:
            return _remembered_move(question)
        except TypeError:  # a parameter that cannot be hashed
            pass
    return _move(question)


def _move(question: tuple[object, ...]) -> int | None:
    options = read_options(*question[1:])
    position = options.position(question[0])
    move = table_for(options.game).move(position)
    return None if move is None else choose(position, options.level, options.seed, move)


def _is_worth_keeping(question: tuple[object, ...]) -> bool:
    options = read_options(*question[1:])
    return is_repeatable(options.level, options.seed) and is_short_text(question)


_remembered_move = remembered(1 << 14, _is_worth_keeping)(_move)


def answer(position: Position, options: Options) -> Answer:
    game, board = position.game, position.board
    table = table_for(game)
    status, winner, line = position.result()
    canonical = game.canonical(board)
    if status != "playing":
        return Answer(game.name, board, canonical, None, status, winner, line)

    scored = table.moves(position)
    continuation = table.continuation(position)
    ranked = sorted(scored, key=lambda move: (move[0] != continuation[0], -move[1]))
    values = {move[0]: _value(*move, len(scored)) for move in ranked}
    index = choose(position, options.level, options.seed, continuation[0])
    best, chosen = values[continuation[0]], values[index]
    row, col = divmod(index, game.cols)
    why = explain(position, index, loses=chosen.outcome == "loss")
    return Answer(
        game.name, board, canonical, position.turn, status, winner, line, best.outcome, best.plies,
        Move(index, index + 1, row, col, chosen.outcome, chosen.plies, chosen.traps, *why),
        _after(position.play(index)),
        *best_and_safe(scored),
        tuple(values.values()),
        tuple(continuation),
    )  # fmt: skip


@lru_cache(maxsize=1 << 13)
def _value(index: int, score: int, traps: int, empty_cells: int) -> MoveValue:
    return MoveValue(index, outcome_of(score), plies_of(score, empty_cells), traps)


def _after(position: Position) -> After:
    status, winner, line = position.result()
    return After(
        position.board, position.turn if status == "playing" else None, status, winner, line
    )
