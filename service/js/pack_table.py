"""Packs a game's scores as engine/scores.js reads them. docs/table-format.md has the format."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from tictactable._games import Game, Indexing, Position, cell_set, indexes
from tictactable._table import backward, cell_sets, format2, large_solver


def packed_table(game: Game) -> dict[str, object]:
    """Solve a game, and return its table as JSON data."""
    omits_plain_scores = format2.can_hold(game)
    scored = _scores_of_format_2(game) if omits_plain_scores else backward.every_score(game)
    keys_by_score = defaultdict(set)
    for position, score in scored:
        if score:
            keys_by_score[score].add(_key(position))
    gaps_by_score = [
        (score, [key - previous for previous, key in pairwise([0, *sorted(keys)])])
        for score, keys in sorted(keys_by_score.items())
    ]
    return {"omitsPlainScores": omits_plain_scores, "gapsByScore": gaps_by_score}


def _key(position: Position) -> int:
    """Return the lowest number that stands for one of a position's rotations and reflections."""
    return min(_number(position, moved) for moved in position.game.grid.symmetries)


def _number(position: Position, moved: list[int]) -> int:
    """Return the number that stands for a position, after each cell has gone to `moved[cell]`."""
    if position.game.keeps_order:
        number = 0
        for index in position.order:
            number = number * (position.game.cells + 1) + moved[index] + 1
        return number
    digits = dict.fromkeys(indexes(position.mover), 1) | dict.fromkeys(indexes(position.last), 2)
    return sum(digit * int(3 ** moved[index]) for index, digit in digits.items())


def _scores_of_format_2(game: Game) -> Iterator[tuple[Position, int]]:
    """Yield each position that format 2 would store, with its score."""
    stored: dict[int, int] = {}
    for rows in large_solver.solve(game, threads=1, finish=lambda rows: rows):
        stored |= dict(zip(rows.slots.tolist(), rows.scores.tolist(), strict=True))

    # A slot is a row, for the occupied cells, and a column, for those that the last player holds.
    indexing, every_set = Indexing(game.cells, game.cells), cell_sets.every_set(game.cells)
    counts = range(game.cells + 1)
    rows_of = [cell_sets.of_size(every_set, count).tolist() for count in counts]
    columns_of = [cell_sets.holdings(count).tolist() for count in counts]
    for slot, score in stored.items():
        count = next(count for count in counts if slot >= indexing.starts[count])
        row, column = divmod(slot - indexing.starts[count], indexing.widths[count])
        occupied = rows_of[count][row]
        last = cell_set(indexes(occupied)[nth] for nth in indexes(columns_of[count][column]))
        yield game.position_from_sets("X", occupied - last, last, order=()), score
