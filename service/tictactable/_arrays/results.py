"""Builds the arrays that `analyze_many`, `targets` and `review_many` return."""

from collections.abc import Mapping
from functools import cache
from types import NoneType
from typing import Any

import numpy as np

from tictactable._answers.question import Options
from tictactable._answers.steps import move_columns
from tictactable._arrays.batch_lookup import Batch, BatchQuestion, look_up
from tictactable._arrays.board_arrays import Array
from tictactable._arrays.details import depths, true_reasons
from tictactable._arrays.level_moves import choose_many
from tictactable._arrays.per_board import (
    ABSENT,
    NOBODY,
    PLAYERS,
    UNKNOWN,
    UNREADABLE,
    one_for_each,
    read_one_side,
    read_played,
    read_seeds,
    read_sides,
)
from tictactable._errors import BadBoard, BadMove, BadParameter, ImpossibleBoard, TooLarge
from tictactable._notation.containers import is_many, to_array, to_rows
from tictactable._notation.moves import read_logged_moves
from tictactable._table import vector
from tictactable._table.cell_sets import Bools, Ints
from tictactable._table.lookup import table_for


def answer_columns(question: BatchQuestion, batch: Batch, details: bool) -> dict[str, Array]:
    """Return the columns of `analyze_many` for boards that have been looked up."""
    options = question.options
    positions, x_moves = batch.positions, batch.x_moves
    if question.seeds is None:
        seed = ABSENT if options.seed is None else options.seed
        seeds: Ints = np.broadcast_to(np.int64(seed), len(x_moves))
    else:
        seeds = read_seeds(question.seeds, len(x_moves))
    has_bad_seed = seeds == UNREADABLE
    is_valid = batch.is_valid & ~has_bad_seed
    errors = {
        BadBoard.code: ~batch.is_board,
        BadParameter.code: batch.has_bad_parameter | has_bad_seed,
        ImpossibleBoard.code: ~is_valid,
    }

    score = positions.scores
    playing = is_valid & positions.is_playing
    won = is_valid & ~playing & (score != 0)
    plies = vector.plies_of(score, positions.draw_plies())
    move = np.where(playing, choose_many(positions, options.level, seeds), -1)
    optional = {}
    if question.played is not None:
        action = read_played(question.played, positions, x_moves, playing)
        is_allowed, scores = positions.after(action[:, None])
        is_legal = playing & is_allowed[:, 0]
        errors[BadMove.code] = ~is_legal & (action != ABSENT)
        got = scores[:, 0]
        optional["grade"] = _select_text(
            best=is_legal & (got == score),
            safe=is_legal & (np.sign(got) == np.sign(score)),
            mistake=is_legal,
        )
    if details:
        reasons = true_reasons(positions, move.clip(0))
        depth = np.where(playing, depths(positions), -1)
        optional["reason"] = _select_text(
            **{name: playing & is_true for name, is_true in reasons.items()}
        )
        optional |= {"chance": depth > 0, "depth": depth}
    return {
        "turn": _select_text(X=playing & x_moves, O=playing),
        "status": _select_text(playing=playing, won=won, drawn=is_valid),
        "winner": _select_text(X=won & (x_moves == (score > 0)), O=won),
        "outcome": _select_text(
            win=playing & (score > 0), loss=playing & (score < 0), draw=playing
        ),
        "plies": np.where(is_valid, plies.astype(np.int64), -1),
        "move": move,
        "error": _select_text(**errors),
        **optional,
    }


def batch_targets(question: BatchQuestion) -> dict[str, Array]:
    """Look the boards up and return the arrays of `targets`."""
    batch = look_up(question)
    for name, values in {"seed": question.seeds, "played": question.played}.items():
        if values is not None:  # they change no target
            one_for_each(name, values, len(batch.is_valid))
    masks, scores = graded_actions(batch)
    plies = vector.plies_of(scores, batch.positions.draw_plies().astype(np.int8)[:, None])
    value = np.sign(batch.positions.scores) * batch.is_valid
    values = {"values": np.sign(scores), "plies": plies * masks["legal"]}
    return {"valid": batch.is_valid, "value": value, **masks, **values}


def graded_actions(batch: Batch) -> tuple[dict[str, Array], Array]:
    """Return the masks `legal`, `safe` and `best`, and each action's score, or 0 if illegal."""
    game, is_valid = batch.positions.game, batch.is_valid
    scores = np.empty((len(is_valid), game.actions), np.int8)
    legal = np.empty(scores.shape, bool)
    for rows, part in batch.positions.chunks():
        is_legal, scores[rows] = part.after(np.arange(game.actions)[None])
        legal[rows] = is_legal & is_valid[rows, None]
    best = batch.positions.scores[:, None]
    safe = legal & (np.sign(scores) == np.sign(best))
    return {"legal": legal, "safe": safe, "best": legal & (scores == best)}, scores * legal


def review_games(
    games: object, first: object, options: Options, base: int, details: bool
) -> dict[str, Array]:
    """Return the columns of `review_many`. Cells count from `base`."""
    table_for(options.game)  # a missing table is an error even for no games
    items = to_rows("games", games, expected="a list of games, such as [[4, 0, 8], [0, 1]]")
    if not is_many(first):
        first = [read_one_side("first", to_array(first), None)] * len(items)
    starters = read_sides(one_for_each("first", first, len(items), "games"), None).tolist()
    replayers = [options._replace(first=each).replayer(base, allow_tries=True) for each in PLAYERS]
    columns_of = cache(lambda step: step.columns(base, details))
    ids, plies, rows = [], [], []
    for number, (game, starter) in enumerate(zip(items, starters, strict=True)):
        try:
            if starter == UNKNOWN:
                raise BadParameter("first must be X or O.")
            moves = game.get("moves", game) if isinstance(game, Mapping) else game
            played = replayers[starter].play(read_logged_moves(moves, options.game))
        except (BadMove, BadParameter, TooLarge) as error:
            played = replayers[NOBODY].play([])._replace(error=error)
        game_rows = list(map(columns_of, played.steps))
        if played.error:
            game_rows.append(played.end.columns() | {"error": played.error.code})
        ids += [number] * len(game_rows)
        plies += played.ply_numbers()
        rows += game_rows

    columns = {"id": np.array(ids, np.int64), "ply": np.array(plies, np.int64)}
    is_slide_text = base and options.game.has_slides
    for name in move_columns(options.game, details):
        values = [row.get(name) for row in rows]
        if name == "depth" or (name == "played" and not is_slide_text):
            columns[name] = np.array([v if isinstance(v, int) else -1 for v in values], np.int64)
        else:
            array: Array = np.fromiter(values, bool if name == "chance" else object, len(rows))
            is_text = array.dtype == object and set(map(type, values)) <= {str, NoneType}
            columns[name] = array.view(TextArray) if is_text else array
    return columns


class TextArray(np.ndarray[Any, Any]):
    """An array of objects that Polars takes as strings.

    Polars types a plain array by its first item, so one that starts with None would be `Object`.
    It asks `numpy.ma` for an array's data and mask first, and `numpy.ma` reads `_data` and `_mask`.
    Those names are private, but no documented way gives Polars a string column that is all None.
    """

    @property
    def _mask(self) -> Array:
        return np.asarray(np.asarray(self) == None)  # noqa: E711

    @property
    def _data(self) -> Array:
        plain = np.asarray(self)
        return plain.astype(str) if plain.dtype == object else plain

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """Return a plain array for anything computed from the column, such as a comparison."""
        return array[()] if return_scalar else np.asarray(array)

    def __repr__(self) -> str:
        return repr(np.asarray(self))


def _select_text(**conditions: Bools) -> Array:
    """Return for each row the name of the first condition that holds, or None."""
    places = np.select(list(conditions.values()), np.arange(len(conditions), dtype=np.int8), -1)
    return np.array([*conditions, None], dtype=object).take(places).view(TextArray)
