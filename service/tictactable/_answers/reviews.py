"""`review_many`: games in, NumPy columns out."""

from collections.abc import Iterable, Iterator, Mapping, Set
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tictactable._answers.question import Options
from tictactable._answers.referee import Referee, Verdict, unplayed
from tictactable._answers.shown import columns_in
from tictactable._errors import BadMove, BadParameter, Error, TooLarge, quote
from tictactable._reading.moves import logged_moves
from tictactable._table.lookup import table_for

_COLUMNS = ("id", "ply", *Verdict._fields, "error")


def review_many(games: object, options: Options, base: int) -> dict[str, NDArray[Any]]:
    table_for(options.game)  # a missing table is an error even for no games
    referee = Referee(options.game, options.first, base, shown_base=base)
    rows = [(nth, *row) for nth, game in enumerate(_each(games)) for row in _rows(referee, game)]
    names = columns_in(options.game, _COLUMNS)
    columns = {name: list(map(itemgetter(_COLUMNS.index(name)), rows)) for name in names}
    types = {"id": np.int64, "ply": np.int64, "chance": np.bool_}
    if not (base and options.game.has_slides):  # there a slide is text
        columns["played"] = [move if isinstance(move, int) else -1 for move in columns["played"]]
        types["played"] = np.int64
    return {
        name: np.fromiter(values, types.get(name, object), len(rows))
        for name, values in columns.items()
    }


def _each(games: Any) -> Iterable[object]:
    if hasattr(games, "to_numpy"):  # a data frame would give its headings
        games = games.to_numpy()
    is_sequence = isinstance(games, Iterable) and getattr(games, "ndim", 1) > 0
    if not is_sequence or isinstance(games, str | bytes | Mapping | Set):
        raise BadParameter(
            f"games must be a list of games, such as [[4, 0, 8], [0, 1]], not {quote(games)}."
        )
    return list(games)


def _rows(referee: Referee, game: object) -> Iterator[tuple[object, ...]]:
    unread: Error | None = None
    try:
        moves = logged_moves(game.get("moves", game) if isinstance(game, Mapping) else game)
    except (BadMove, BadParameter, TooLarge) as error:
        moves, unread = [], error
    steps, end, _, fault = referee.follow(moves)
    ply = 1
    for step in steps:
        yield ply, *step.verdict, None
        ply += step.is_legal
    if fault := fault or unread:
        yield ply, *unplayed(end), fault.code
