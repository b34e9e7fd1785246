"""Builds the answer for one position, with a lookup for each legal move and each later ply."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter

from tictactable._answers.answer import After, Answer, Move, MoveValue
from tictactable._answers.levels import choose, is_repeatable
from tictactable._answers.question import Options, find_question, read_options
from tictactable._answers.reasons import Reason, explain
from tictactable._answers.review import graded_move
from tictactable._answers.steps import best_and_safe
from tictactable._games import Game, Position
from tictactable._memo import is_short_text, memoize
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
    level: str | int = "perfect",
    seed: int | None = None,
    moves: object = None,
    squares: object = None,
    play: object = None,
    play_square: object = None,
    order: object = None,
) -> Answer:
    """Return the whole answer for a board: its outcome, the move to play, and every other move.

    X is taken to have started, unless `first` or `turn` says otherwise. `level` and `seed`
    change only `move` and `after`. `moves`, counted from 0, or `squares`, from 1, are played
    first: from the board, or from the empty board if there is none. After them comes `play` or
    `play_square`, which is exactly one move, and is graded as `played`. In 3x3-vanishing, `order`
    lists the board's marked cells, oldest first.

    >>> answer = analyze("XX..O....")
    >>> answer.turn, answer.outcome, answer.move.index
    ('O', 'draw', 2)
    """
    options = read_options(
        first=first, turn=turn, marks=marks, game=game, level=level, seed=seed, order=order
    )
    return build_answer(*find_question(options, board, moves, squares, play, play_square))


def best_move(
    board: object = None,
    *,
    first: str | None = None,
    turn: str | None = None,
    marks: str | Sequence[object] | None = None,
    game: str = "3x3",
    level: str | int = "perfect",
    seed: int | None = None,
    moves: object = None,
    squares: object = None,
    play: object = None,
    play_square: object = None,
    order: object = None,
) -> int | None:
    """Return the move that `analyze` would choose, or None if the game is over.

    The move is the index of its cell or, where marks slide, its action.

    >>> best_move("X........")
    4
    """
    question = (
        board,
        moves,
        squares,
        play,
        play_square,
        first,
        turn,
        marks,
        game,
        level,
        seed,
        order,
    )
    if isinstance(board, str) or isinstance(moves, str):
        try:
            return _cached_move(question)
        except TypeError:  # a parameter that cannot be hashed
            pass
    return _find_move(question)


def _find_move(question: tuple[object, ...]) -> int | None:
    """Return the move for the arguments of `best_move`, which come as one tuple."""
    board, moves, squares, play, play_square, *parameters = question
    options = read_options(*parameters)
    position, _, action = find_question(options, board, moves, squares, play, play_square)
    position = position if action is None else position.game.play(position, action)
    return choose(position, options.level, options.seed)


def _is_cacheable(question: tuple[object, ...]) -> bool:
    """Return whether these arguments of `best_move` are short and always give the same move."""
    _board, _moves, _squares, _play, _play_square, *parameters = question
    options = read_options(*parameters)
    return is_repeatable(options.level, options.seed) and is_short_text(question)


_cached_move = memoize(_REMEMBERED_MOVES, _is_cacheable)(_find_move)


def build_answer(position: Position, options: Options, played: int | None = None) -> Answer:
    """Return the answer for a position that has been checked, after any action `played` in it."""
    game = position.game
    if played is not None:
        answer = build_answer(game.play(position, played), options)
        return replace(answer, played=graded_move(position, played))
    table = table_for(game)
    canonical, state = game.grid.canonical(position.board), vars(_board_state(position))
    action = choose(position, options.level, options.seed)
    if action is None:
        return Answer(game=game.name, canonical=canonical, **state)

    scored, continuation = table.moves(position), table.continuation(position)
    best_moves, safe_moves = best_and_safe({move.action: move.score for move in scored})
    scored.sort(key=attrgetter("score"), reverse=True)  # equal moves stay in order of action
    draw_plies = game.draw_plies(position)
    values = {}
    for move in scored:
        source = game.source(position, move.action)
        values[move.action] = _move_value(
            game, move.action, source, move.score, move.traps, draw_plies
        )
    best = values[continuation[0]]
    values = {continuation[0]: best} | values  # the table's move comes first
    after = game.play(position, action)
    explanation = explain(position, action, loses=values[action].outcome == "loss")
    return Answer(
        game=game.name,
        canonical=canonical,
        **state,
        outcome=best.outcome,
        plies=best.plies,
        move=_chosen_move(game, values[action], *explanation),
        after=_board_state(after),
        best_moves=best_moves,
        safe_moves=safe_moves,
        moves=tuple(values.values()),
        continuation=tuple(continuation),
    )


@lru_cache(_REMEMBERED_VALUES)  # few differ, and a frozen class is slow to make
def _move_value(
    game: Game, action: int, source: int | None, score: int, traps: int, draw_plies: int
) -> MoveValue:
    """Return the `MoveValue` of a move with this score."""
    plies = plies_of(score, draw_plies)
    return MoveValue(game.target(action), outcome_of(score), plies, traps, action, source)


@lru_cache(_REMEMBERED_VALUES)
def _chosen_move(game: Game, value: MoveValue, reason: Reason, words: str) -> Move:
    """Return the description of the chosen move, with its place on the board and its reason."""
    row, col = divmod(value.index, game.cols)
    square = value.index + 1
    return Move(square=square, row=row, col=col, reason=reason, explanation=words, **vars(value))


def _board_state(position: Position) -> After:
    """Return the position's board, turn, ending and order."""
    status, winner, line = position.game.ending(position)
    turn = position.turn if status == "playing" else None
    order = position.order if position.game.keeps_order else None
    return After(position.board, turn, status, winner, line, order)
