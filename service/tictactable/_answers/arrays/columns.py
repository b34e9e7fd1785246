"""`analyze_many`: a column for each part of the answer."""

import numpy as np

from tictactable._answers.arrays.batch import Batch, Question, look_up
from tictactable._answers.arrays.choices import choose_many
from tictactable._answers.arrays.containers import Array, one_for_each
from tictactable._answers.arrays.each import (
    ABSENT,
    UNREADABLE,
    read_actions,
    read_seeds,
    spelled_action,
)
from tictactable._answers.arrays.texts import words
from tictactable._errors import BadBoard, BadMove, BadParameter, ImpossibleBoard
from tictactable._table import vector
from tictactable._table.entry import NO_MOVE
from tictactable._table.lookup import table_for
from tictactable._table.vector import Bools, Ints


def analyze_many(question: Question) -> dict[str, Array]:
    return columns_of(question, look_up(question))


def columns_of(question: Question, batch: Batch) -> dict[str, Array]:
    options = question.options
    positions, entries, x_moves = batch.positions, batch.entries, batch.x_moves
    if question.seeds is None:
        seed = ABSENT if options.seed is None else options.seed
        seeds: Ints = np.broadcast_to(np.int64(seed), len(entries))
    else:
        seeds = read_seeds(question.seeds, len(entries))
    has_bad_seed = seeds == UNREADABLE
    is_valid = batch.is_valid & ~has_bad_seed
    errors = {
        BadBoard.code: ~batch.is_board,
        BadParameter.code: batch.is_badly_asked | has_bad_seed,
        ImpossibleBoard.code: ~is_valid,
    }

    score = vector.scores_of(entries)
    playing = is_valid & (vector.moves_of(entries) != NO_MOVE)
    won = is_valid & ~playing & (score != 0)
    plies = vector.plies_of(score, positions.draw_plies())
    grades = {}
    if question.played is not None:
        action = _actions(question.played, batch, playing)
        is_allowed, replies = positions.after(action[:, None])
        is_legal = playing & is_allowed[:, 0]
        errors[BadMove.code] = ~is_legal & (action != ABSENT)
        got = vector.move_scores(table_for(options.game), replies[:, 0])
        grades["grade"] = words(
            best=is_legal & (got == score),
            safe=is_legal & (np.sign(got) == np.sign(score)),
            mistake=is_legal,
        )
    return {
        "turn": words(X=playing & x_moves, O=playing),
        "status": words(playing=playing, won=won, drawn=is_valid),
        "winner": words(X=won & (x_moves == (score > 0)), O=won),
        "outcome": words(win=playing & (score > 0), loss=playing & (score < 0), draw=playing),
        "plies": np.where(is_valid, plies.astype(np.int64), -1),
        "move": np.where(playing, choose_many(positions, entries, options.level, seeds), -1),
        "error": words(**errors),
        **grades,
    }


def _actions(played: object, batch: Batch, playing: Bools) -> Ints:
    moves = one_for_each("played", played, len(playing))
    actions = read_actions(moves)
    for row in np.flatnonzero(playing & (actions == UNREADABLE)).tolist():
        position = batch.positions.at(row, "X" if batch.x_moves[row] else "O")
        actions[row] = spelled_action(position, moves[row])
    return actions
