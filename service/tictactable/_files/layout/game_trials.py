"""Judges one layout of a file of games, by its replay and by its headings."""

import re
from functools import partial
from itertools import islice

from tictactable._errors import pluralize, quote
from tictactable._files.games.moves import is_one_move
from tictactable._files.games.reader import read_games
from tictactable._files.games.records import DataRow, GameLayout, GameRecord
from tictactable._files.layout.board_columns import heading_stem
from tictactable._files.layout.game_choices import O_STARTS, Choices, GameChoices
from tictactable._files.layout.game_columns import Choice
from tictactable._files.layout.game_evidence import Evidence
from tictactable._files.layout.game_wording import describe_first_game, options_for
from tictactable._files.layout.headings import has_other_meaning, has_other_role, is_heading_for
from tictactable._files.layout.options import OptionValues
from tictactable._files.layout.search import Trial
from tictactable._notation.move_lists import likely_notation

_SAMPLED_GAMES, _SAMPLED_ROWS = 50, 240
_FIRST_GAMES = 20  # are sampled before any others
_FLAGGED_GAMES = 5  # This many games that may hold a rejected try are always sampled.
# The shares of legal moves that a layout needs if its games do not end: to be advised, and used.
_LEGAL_IF_HEADED = 0.3, 0.5
_LEGAL_OTHERWISE = 0.75, 0.9
_FAILED_SHARE = 0.2  # of its games may fail, or else one
_OFF_BOARD_SHARE = 0.4  # of its moves may name no cell
_CONTRADICTED_SHARE = 0.1
_FEWEST_LONE_MOVES = 20  # fewer can be legal on their boards by chance
_CHANCE_MOVES = 2.5  # in each game are legal by chance, in any column of small numbers

_UNCONFIRMED = "Too few games end to confirm a layout, and the headings do not settle it."


class GameTrial(Trial):
    """A layout of a file of games, replayed on a `share` of the sample.

    `chosen` has one of the `offered` choices for each part of the layout.
    """

    def __init__(
        self, choices: GameChoices, offered: Choices, chosen: dict[str, Choice], share: float
    ) -> None:
        self.offered, self.chosen, self._table = offered, chosen, choices.columns
        self.sample, request = self._table.sample, self._table.request
        fields = {name: value for each in chosen.values() for name, value in each.fields.items()}
        layout = self._table.blank_layout._replace(**fields)
        self._records = list(read_games(_sampled_groups(choices, layout, share), layout))
        self.evidence = evidence = Evidence(self._records, layout, choices)
        self.layout = layout._replace(winner_column=evidence.winner_column)
        self.columns = layout.moves
        self.count, self.faults, self.score = evidence.count, evidence.faults, evidence.score
        self.is_confirmed, self.reading = evidence.is_confirmed, evidence.reading
        self.shown_share = evidence.shown_share

        self.is_headed = chosen["moves"].support > 0
        self.is_one_game = not (layout.has_game_rows or layout.board) and layout.id_column is None
        # The moves can only be here if a heading says so, or if the file holds nothing else.
        is_sure = self.is_headed or (self.sample.width == 1 and self.count <= 2)
        self._least_legal = _LEGAL_IF_HEADED if is_sure else _LEGAL_OTHERWISE
        is_obeyed = is_sure and request.describes_play()
        unusual = self._unusual_choices()
        ignores_a_column = any(not each.fields for each in unusual)
        self.is_plausible = self.is_confirmed or (
            not ignores_a_column and self._may_be_games() and (is_obeyed or self._is_legal_enough())
        )
        self.weakness = self._find_weakness(is_obeyed)
        self.doubt = None if is_obeyed else self.weakness
        if unusual and not self.is_confirmed:
            self.doubt = _UNCONFIRMED
        if chosen["first"] is O_STARTS:
            self.is_plausible &= self._has_true_winners()
            self.doubt = "The file's winners agree with the replay only if O starts every game."
        if self._has_unchecked_flags():
            self.is_plausible, self.doubt = False, _UNCONFIRMED
        self.preference = (self._support(unusual),)

    def _unusual_choices(self) -> list[Choice]:
        """Return the choices in which the layout goes against the headings or against custom."""
        return [
            choice
            for part, choice in self.chosen.items()
            if part != "moves"
            and any(other.support >= choice.support + 1 for other in self.offered[part])
        ]

    def _support(self, unusual: list[Choice]) -> float:
        """Return how well the headings and custom speak for the layout."""
        support = sum(each.support for each in self.chosen.values())
        if self.is_one_game:
            support -= 0.75
        # Rewards of 1 for the winner's moves and -1 for the others read as sides, with X winning.
        has_unheaded_sides = "turn" in self.chosen and self.chosen["turn"].support == 0.5
        winners = {each.played.end.ending.winner for each in self._records}
        if has_unheaded_sides and winners == {"X"}:
            support -= 0.5
        # It is as usual for X to start every game as it is for 1 to be X.
        has_other_marks = any("marks" in each.fields for each in unusual)
        is_checked = self.is_confirmed or not self.layout.board
        if has_other_marks and is_checked and all(map(_x_started, self._records)):
            support += 1
        return support

    def _has_unchecked_flags(self) -> bool:
        """Return whether a column with no usual heading rejects moves that stand alone.

        Only a game can show that a try was rejected, by going on from the same position.
        """
        is_unheaded = self.layout.valid_column is not None and self.chosen["valid"].support < 1
        return is_unheaded and bool(self.layout.board) and not self.is_confirmed

    def _has_true_winners(self) -> bool:
        """Return whether the file names the winner of a game, and is never contradicted."""
        place = self.layout.winner_column
        if place is None or self.evidence.contradicted:
            return False
        won = [each for each in self._records if each.played.end.ending.winner]
        return any(each.agrees_with_winner(place) for each in won)

    def _may_be_games(self) -> bool:
        """Return whether the replay looks more like games than any column of numbers would."""
        layout, evidence = self.layout, self.evidence
        is_any_column = not self.is_headed and self.sample.width > 1
        if layout.base is None and not evidence.legal_moves:
            return False
        if layout.has_game_rows:
            return not (is_any_column and layout.moves_as == "digits")
        if not self.is_headed and has_other_role(self._table.names[self.columns[0]], "move"):
            return False
        if layout.board or self._table.request.id_column:
            return True
        is_any_id = layout.mixed and self.chosen["id"].support < 0
        if is_any_column and is_any_id and (evidence.faults or not evidence.ended):
            return False
        by_chance = self.count * (1 if self.is_headed else _CHANCE_MOVES)
        if len(self._records) > 1 and evidence.legal_moves <= by_chance:
            return False
        return not (
            self.is_one_game and (evidence.failed or (is_any_column and not evidence.ended))
        )

    def _is_legal_enough(self) -> bool:
        """Return whether enough moves are legal, and the column does not merely count them."""
        evidence, heading = self.evidence, self._table.names[self.columns[0]]
        may_count = not self.is_headed or is_heading_for("ply_column", heading)
        return (
            evidence.legal_share >= self._least_legal[0]
            and evidence.off_board_share <= _OFF_BOARD_SHARE
            and evidence.failed <= max(1, _FAILED_SHARE * self.count)
            and not (may_count and evidence.in_order > self.count / 2)
        )

    def _find_weakness(self, is_obeyed: bool) -> str | None:
        """Return what in the sample speaks against the layout, if anything does."""
        evidence, winners = self.evidence, self.layout.winner_column
        if winners is not None and evidence.contradicted > _CONTRADICTED_SHARE * len(self._records):
            games = pluralize(evidence.contradicted, "sampled game")
            return f"Column {quote(self.sample.name([winners]))} contradicts the replay in {games}."
        if player_1 := self._doubtful_x():
            return f"O starts every game, so column {quote(player_1)} may name O and not X."
        if self.is_confirmed:
            return None
        if evidence.legal_share < self._least_legal[1]:
            return f"Only {evidence.legal_share:.0%} of the sampled moves are legal."
        if other_side := self._moves_of_other_side():
            return (
                f"Few games end, and column {quote(other_side)} may hold one side's moves. "
                "A game's moves must all be in one column."
            )
        return None if is_obeyed or self._is_usual() else _UNCONFIRMED

    def _doubtful_x(self) -> str | None:
        """Return the name of X's column, if it is such as `player1` and X never moves first."""
        place = self.layout.x_column
        if place is None or self._table.request.x_column or "1" not in self._table.names[place]:
            return None
        games = [each for each in self._records if each.played.steps and not each.stands_alone]
        return self.sample.name([place]) if games and not any(map(_x_started, games)) else None

    def _moves_of_other_side(self) -> str | None:
        """Return the name of another column that is such as `ai_move`, if the layout needs it."""
        for place in self._table.headed("moves_of_one_side"):
            is_count = self.layout.shape != "move" and self._table.share(place, str.isdecimal) == 1
            if not (place in self.columns or self.layout.board or is_count):
                return self.sample.name([place])
        return None

    def _is_usual(self) -> bool:
        """Return whether legal moves are enough to accept the columns, though no games end."""
        layout, sample, heading = self.layout, self.sample, self.sample.heading(self.columns[0])
        if self.is_headed:
            return layout.moves_as != "digits"
        if layout.moves_as != "cells":  # any small numbers can be read as digits or as pairs
            first_cell = "".join(self._table.cells(self.columns[0])[:1])
            return layout.moves_as == "pairs" == likely_notation(first_cell, layout.game)
        if layout.shape == "list":  # `(2, 0)` is likelier one move than a game of two
            is_move = partial(is_one_move, game=layout.game)
            return sample.width == 1 or self._table.share(self.columns[0], is_move) < 1
        if layout.shape == "run":  # other columns of small numbers have headings of their own
            others = set(range(1, sample.width)) - set(self.columns)  # the first may hold ids
            has_all_numbers = not any(self._table.share(at, str.isdecimal) for at in others)
            is_run = heading_stem(heading) if heading else has_all_numbers
            return self.chosen["moves"].support == 0 and bool(is_run)
        if layout.board:  # bare numbers could be anything, with either side to move
            is_described = heading or not layout.marks or layout.marks.x == "x"
            is_played = not (layout.board_after or has_other_meaning(heading, "move"))
            return bool(is_described) and is_played and self.count >= _FEWEST_LONE_MOVES
        return sample.width == 1 and not any(map(str.isdecimal, self._table.cells(0)))

    def first_error(self) -> str | None:
        """Return the sample's first error, without its advice, which has not been tried."""
        errors = (each.played.error for each in self._records)
        message = next((error.with_options() for error in errors if error), None)
        return message and re.sub(r" [^.]* --.*", "", message)

    def group_columns(self) -> list[tuple[int, str]]:
        """Return the place and the name of each column that --group-column names."""
        table, texts = self._table, self._table.request.group_columns
        places = [table.find("group_column", text)[0] for text in texts]
        return [(place, table.names[place].strip() or f"column_{place + 1}") for place in places]

    def option_choices(self) -> list[OptionValues]:
        return options_for(self.layout, self.sample, self._table.request.marks)

    def example(self) -> str:
        return describe_first_game(self._records, self.layout)


def _sampled_groups(choices: GameChoices, layout: GameLayout, share: float) -> list[list[DataRow]]:
    """Return the rows of the first games, of others further on, and of any with rare flags.

    The last games are avoided, since the sample may end in the middle of them.
    """
    columns, most_rows = choices.columns, share * _SAMPLED_ROWS
    if layout.has_game_rows:
        groups, room = columns.each_row, share * _SAMPLED_GAMES
    else:
        groups, room = columns.groups(layout.id_column, layout.mixed), most_rows
    longest = most_rows
    if layout.board:  # boards are strong evidence, and slow to read
        room, longest = room / 2, longest / 2
    step = 2 * len(groups) // _SAMPLED_ROWS + 1
    later = groups[_FIRST_GAMES : max(len(groups) // 2, _SAMPLED_ROWS) : step]

    chosen = []
    for group in groups[:_FIRST_GAMES] + later:
        if room <= 0:
            break
        chosen.append(group[: int(longest)])
        room -= min(len(group), most_rows / 2)  # one long game is not enough
    if share == 1 and (lines := choices.flagged_lines):
        flagged = (each[: int(longest)] for each in groups if any(row[0] in lines for row in each))
        chosen += [each for each in islice(flagged, _FLAGGED_GAMES) if each not in chosen]
    return chosen


def _x_started(record: GameRecord) -> bool:
    """Return whether X made the first move of a record's game."""
    position = record.played.steps[0].before if record.played.steps else record.played.end.position
    return position.board.count("X") - position.board.count("O") == (position.turn == "O")
