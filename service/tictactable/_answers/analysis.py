"""Puts the answer together: one lookup for each legal move, and one for each ply to the end."""

from collections.abc import Sequence
from functools import lru_cache

from tictactable._answers.answer import After, Answer, Move, MoveValue, with_action, with_order
from tictactable._answers.grades import best_and_safe
from tictactable._answers.levels import choose, is_repeatable
from tictactable._answers.question import Options, read_options
from tictactable._answers.reasons import explain
from tictactable._games import Position
from tictactable._memo import is_short_text, remembered
from tictactable._table.entry import outcome_of, plies_of
from tictactable._table.lookup import table_for

_REMEMBERED_MOVES = 1 << 14
_REMEMBERED_VALUES = 1 << 13


def analyze(
    board: object = None,
    *,
    first: str | None = None,
    turn: str | None = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str = "perfect",
    seed: int | None = None,
    moves: object = None,
    squares: object = None,
    order: object = None,
) -> Answer:
    """The whole answer for a board: its outcome, the move to play, and every other move.

    X is taken to have started, unless `first` or `turn` says otherwise. `level` and `seed`
    change only `move` and `after`. `moves`, counted from 0, or `squares`, from 1, are played
    first: from the board, or from the empty board if there is none. In 3x3-vanishing, `order`
    lists the board's marked cells, oldest first.
    """
    options = read_options(
        first=first, turn=turn, marks=marks, game=game, level=level, seed=seed, order=order
    )
    return answer(options.reached(board, moves, squares), options)


def best_move(
    board: object = None,
    *,
    first: str | None = None,
    turn: str | None = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str = "perfect",
    seed: int | None = None,
    moves: object = None,
    squares: object = None,
    order: object = None,
) -> int | None:
    """The action (as a rule, the index) of the move that `analyze` gives, or None at the end."""
    question = board, moves, squares, first, turn, marks, game, level, seed, order
    if isinstance(board, str) or isinstance(moves, str):
        try:
            return _remembered_move(question)
        except TypeError:  # a parameter that cannot be hashed
            pass
    return _move(question)


def _move(question: tuple[object, ...]) -> int | None:
    board, moves, squares, *parameters = question
    options = read_options(*parameters)
    return choose(options.reached(board, moves, squares), options.level, options.seed)


def _is_worth_keeping(question: tuple[object, ...]) -> bool:
    _board, _moves, _squares, *parameters = question
    options = read_options(*parameters)
    return is_repeatable(options.level, options.seed) and is_short_text(question)


_remembered_move = remembered(_REMEMBERED_MOVES, _is_worth_keeping)(_move)


def answer(position: Position, options: Options) -> Answer:
    game = position.game
    table = table_for(game)
    canonical = game.grid.canonical(position.board)
    action = choose(position, options.level, options.seed)
    if action is None:
        finished = Answer(game=game.name, canonical=canonical, **vars(_state(position)))
        return with_order(finished, position)

    scored = table.moves(position)
    continuation = table.continuation(position)
    ranked = sorted(scored, key=lambda move: (move.action != continuation[0], -move.score))
    draw_plies = game.draw_plies(position)
    values = {
        move.action: _value(game.target(move.action), move.score, move.traps, draw_plies)
        for move in ranked
    }
    best = values[continuation[0]]
    best_moves, safe_moves = best_and_safe(scored)
    after = game.play(position, action)
    found = Answer(
        game=game.name,
        board=position.board,
        canonical=canonical,
        turn=position.turn,
        status="playing",
        winner=None,
        line=(),
        outcome=best.outcome,
        plies=best.plies,
        move=with_action(_chosen(position, action, values[action]), position, action),
        after=with_order(_state(after), after),
        best_moves=best_moves,
        safe_moves=safe_moves,
        moves=tuple([with_action(value, position, each) for each, value in values.items()]),
        continuation=tuple(continuation),
    )
    return with_order(found, position)


@lru_cache(_REMEMBERED_VALUES)  # few differ, and a frozen class is slow to make
def _value(index: int, score: int, traps: int, draw_plies: int) -> MoveValue:
    return MoveValue(index, outcome_of(score), plies_of(score, draw_plies), traps)


def _chosen(position: Position, action: int, value: MoveValue) -> Move:
    row, col = divmod(value.index, position.game.cols)
    reason, explanation = explain(position, action, loses=value.outcome == "loss")
    return Move(
        index=value.index,
        square=value.index + 1,
        row=row,
        col=col,
        outcome=value.outcome,
        plies=value.plies,
        traps=value.traps,
        reason=reason,
        explanation=explanation,
    )


def _state(position: Position) -> After:
    status, winner, line = position.game.ending(position)
    turn = position.turn if status == "playing" else None
    return After(board=position.board, turn=turn, status=status, winner=winner, line=line)
