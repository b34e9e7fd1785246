"""`targets`: what a model should learn of each board, from the mover's side."""

import numpy as np

from tictactable._answers.arrays.batch import Batch, Question, look_up
from tictactable._answers.arrays.containers import Array, one_for_each
from tictactable._table import vector
from tictactable._table.lookup import table_for


def targets(question: Question) -> dict[str, Array]:
    batch = look_up(question)
    for name, values in {"seed": question.seeds, "played": question.played}.items():
        if values is not None:  # they change no target
            one_for_each(name, values, len(batch.is_valid))
    return targets_of(batch)


def targets_of(batch: Batch) -> dict[str, Array]:
    game, is_valid = batch.positions.game, batch.is_valid
    table = table_for(game)
    score = vector.scores_of(batch.entries) * is_valid
    shape = len(is_valid), game.actions
    found: dict[str, Array] = {"valid": is_valid, "value": np.sign(score)}
    found |= {name: np.empty(shape, bool) for name in ("legal", "safe", "best")}
    found |= {name: np.empty(shape, np.int8) for name in ("values", "plies")}
    for rows, part in batch.positions.parts():
        is_legal, slots = part.after(np.arange(game.actions)[None])
        is_legal &= is_valid[rows, None]
        scores, best = vector.move_scores(table, slots), score[rows, None]
        found["legal"][rows] = is_legal
        found["safe"][rows] = is_legal & (np.sign(scores) == np.sign(best))
        found["best"][rows] = is_legal & (scores == best)
        found["values"][rows] = np.sign(scores) * is_legal
        found["plies"][rows] = vector.plies_of(scores, part.draw_plies()[:, None]) * is_legal
    return found
