"""Replays a sample of games under one layout, and gives points for the checks that they pass."""

from collections.abc import Hashable, Iterator
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from tictactable._answers.steps import Step
from tictactable._files.games.records import GameLayout, GameRecord
from tictactable._files.layout.game_choices import GameChoices, holds_letters
from tictactable._files.layout.game_columns import GameColumns

# The points that a game can earn. Where each move has its own board, each move earns them.
_LEGAL = 3  # times the share of its moves that are legal, or are flagged as rejected
_OFF_BOARD = -3  # for a move that names no cell, up to twice, and for one that cannot be played
_ENDS = 5  # its last move ends the game, or a later board in the file shows its moves
_ONE_GAME = 1  # a move on its own board is part of a game whose boards all follow
_AGREES = 2  # for each column of winners, boards or sides that agrees with it

_CONFIRMING_SHARE = 0.75  # of the games end, under a layout that is confirmed
_CONFIRMING_SHARE_OF_MOVES = 0.5  # or this share of the moves are shown by the next board
_FEWEST_TO_CONFIRM = 3  # games, unless every move is legal
_FEWEST_WINNERS = 8  # fewer X and O with no heading can agree with the games by chance


class _Checked(NamedTuple):
    """A game, or one move on its own board."""

    steps: list[Step]
    has_failed: bool
    has_ended: bool  # or a later board shows its moves

    def is_in_order(self) -> bool:
        """Return whether its cells only count up or down. `1 2 3 4 5 6 7` is a legal win."""
        cells = [step.action for step in self.steps if step.action is not None]
        return len(cells) > 2 and {b - a for a, b in pairwise(cells)} - {0} in ({1}, {-1})


class Evidence:
    """What a replay shows. A game that comes several times counts once."""

    def __init__(self, records: list[GameRecord], layout: GameLayout, choices: GameChoices) -> None:
        columns = choices.columns
        self.reading = tuple(map(_reading, records))
        games = list({_cells_played(game): game for game in records}.values())
        has_own_boards = bool(layout.board) and layout.shape == "move"
        checked = [each for game in games for each in _checked(game, has_own_boards)]
        self.count = max(len(checked), 1)
        self.failed = sum(each.has_failed for each in checked)
        steps = [step for each in checked for step in each.steps]
        self.legal_moves = sum(step.is_legal for step in steps)
        self.legal_share = self.legal_moves / max(len(steps) + self.failed, 1)
        off_board = [step for step in steps if step.action is None and not step.is_rejected]
        self.off_board_share = len(off_board) / max(len(steps), 1)
        self.in_order = sum(each.is_in_order() for each in checked)
        if layout.shape == "move" and not layout.board:  # any column gives such games
            checked = [each for each in checked if len(each.steps) > 1 and not each.is_in_order()]

        points = [_legal_points(each, layout.valid_column is not None) for each in checked]
        self.faults = self.count - points.count(_LEGAL)
        self.ended = ended = sum(each.has_ended for each in checked)
        self.shown_share = ended / self.count if has_own_boards else 0
        least = _CONFIRMING_SHARE_OF_MOVES if has_own_boards else _CONFIRMING_SHARE
        is_headed = layout.moves[0] in columns.headed("move") + columns.headed("row")
        is_flawless = not self.faults and (layout.has_game_rows or has_own_boards or is_headed)
        self.is_confirmed = (
            ended >= least * self.count
            and self.failed <= self.count / 4
            and (ended >= _FEWEST_TO_CONFIRM or is_flawless)
        )

        self.winner_column, agreeing, self.contradicted = _check_winners(games, layout, choices)
        sides = layout.turn_column
        has_sides = sides is not None and (
            sides in columns.headed("turn_column") or holds_letters(columns, sides)
        )
        agreeing_share = (bool(layout.board) + has_sides) * (1 - self.failed / self.count)
        agreeing_share += (agreeing - self.contradicted) / max(len(games), 1)
        # A few games end by chance, so endings count in proportion to how many there are.
        total = sum(points) + _ENDS * ended * ended / (self.count + 1)
        if has_own_boards:
            whole_games = [game for game in games if not game.stands_alone]
            total += _ONE_GAME * sum(len(game.played.steps) for game in whole_games)
        self.score = total / self.count + _AGREES * agreeing_share


def _reading(game: GameRecord) -> Hashable:
    """Return a value that is equal for games that would be graded alike, and do not fail."""
    steps, end, error = game.played
    moves = [(step.before.turn, step.action, step.is_legal) for step in steps]
    return *moves, end.position.board, game.stands_alone, error and tuple(game.row)


def _cells_played(game: GameRecord) -> Hashable:
    """Return a value that is equal for repeats of a game, whichever side started them."""
    steps, end, error = game.played
    start = steps[0].before if steps else end.position
    return start.board, *(step.action for step in steps), error and tuple(game.row)


def _checked(game: GameRecord, has_own_boards: bool) -> Iterator[_Checked]:
    """Yield a record as one game, or as a move for each of its boards."""
    steps, end, error = game.played
    if has_own_boards and steps:
        yield from (_Checked([step], False, game.agrees_with_boards) for step in steps)
    else:
        has_ended = game.agrees_with_boards or end.ending.status != "playing"
        yield _Checked(steps, bool(error), has_ended and bool(steps) and not error)


def _legal_points(game: _Checked, has_flags: bool) -> float:
    """Return a game's points for being legal and on the board."""
    steps = [step for step in game.steps if not (has_flags and step.is_rejected)]
    off_board = min(sum(step.action is None for step in steps), 2) + game.has_failed
    share = fmean([step.is_legal for step in steps]) if steps else not game.has_failed
    return _LEGAL * share + _OFF_BOARD * off_board


def _check_winners(
    games: list[GameRecord], layout: GameLayout, choices: GameChoices
) -> tuple[int | None, int, int]:
    """Return the column of winners or None, and how many games agree and disagree with it.

    A column with no usual heading is one of winners only if nine games in ten agree with it.
    """
    columns = choices.columns
    for place in choices.winners:
        checks = [game.agrees_with_winner(place) for game in games]
        agreeing, contradicted = checks.count(True), checks.count(False)
        is_named = columns.request.winner_column or place in columns.headed("winner_column")
        least = _FEWEST_WINNERS if holds_letters(columns, place) else 1
        is_likely = agreeing >= max(least, 9 * contradicted)
        if (agreeing or contradicted) and (
            is_named or (is_likely and _could_name_winners(place, layout, columns))
        ):
            return place, agreeing, contradicted
    return None, 0, 0


def _could_name_winners(place: int, layout: GameLayout, columns: GameColumns) -> bool:
    """Return whether a column has no other role, and does not alternate as the movers' sides do.

    The last mover of a game that is won is its winner, so a column of sides agrees with the replay.
    """
    if place in (layout.first_column, layout.turn_column, layout.id_column, *layout.moves):
        return False
    return layout.has_game_rows or not columns.has_both_sides(place, layout.id_column, layout.mixed)
