"""Judges one layout of a file of games, by its replay and by its headings."""

import re

from tictactable._errors import pluralize, quote
from tictactable._files.games.reader import read_games
from tictactable._files.games.records import DataRow, GameLayout, GameRecord
from tictactable._files.layout.board_columns import heading_stem
from tictactable._files.layout.game_choices import Choices, GameChoices
from tictactable._files.layout.game_columns import Choice
from tictactable._files.layout.game_evidence import Evidence
from tictactable._files.layout.headings import has_other_meaning, is_heading_for
from tictactable._files.layout.options import NO_COLUMN, OptionValues
from tictactable._files.layout.search import Trial
from tictactable._games import CLASSIC
from tictactable._notation.move_lists import likely_notation
from tictactable._notation.symbols import Marks

_SAMPLED_GAMES, _SAMPLED_ROWS = 50, 240
_MOVES_SHOWN = 20
# The shares of legal moves that a layout needs if its games do not end: to be advised, and used.
_LEGAL_IF_HEADED = 0.3, 0.5
_LEGAL_OTHERWISE = 0.75, 0.9
_FAILED_SHARE = 0.2  # of its games may fail, or else one
_OFF_BOARD_SHARE = 0.4  # of its moves may name no cell
_CONTRADICTED_SHARE = 0.1
_FEWEST_LONE_MOVES = 20  # fewer can be legal on their boards by chance

_OPTIONAL = (
    "board_column",
    "id_column",
    "ply_column",
    "turn_column",
    "first_column",
    "valid_column",
)
_RESULTS = {"drawn": "drawn", "playing": "unfinished"}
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
        self.layout, self.columns = (
            layout._replace(winner_column=evidence.winner_column),
            layout.moves,
        )
        self.count, self.faults, self.score = evidence.count, evidence.faults, evidence.score
        self.is_confirmed, self.reading = evidence.is_confirmed, evidence.reading

        self.is_headed = chosen["moves"].support > 0
        self.is_one_game = not (layout.has_game_rows or layout.board) and layout.id_column is None
        is_all_there_is = self.sample.width == 1 and self.count <= 2
        self._least_legal = (
            _LEGAL_IF_HEADED if self.is_headed or is_all_there_is else _LEGAL_OTHERWISE
        )
        is_obeyed = (self.is_headed or is_all_there_is) and request.describes_play()
        # The parts in which the layout goes against the headings or against custom.
        unusual = [
            each
            for part, each in chosen.items()
            if part != "moves" and each.support <= max(c.support for c in offered[part]) - 1
        ]
        self.is_plausible = self.is_confirmed or (
            all(each.fields for each in unusual) and self._could_be_right(is_obeyed)
        )
        self.weakness = self._find_weakness(is_obeyed)
        self.doubt = (
            _UNCONFIRMED
            if unusual and not self.is_confirmed
            else None
            if is_obeyed
            else self.weakness
        )

        # It is as usual for X to start every game as it is for 1 to be X.
        is_swapped = any("marks" in each.fields for each in unusual) and (
            self.is_confirmed or not layout.board
        )
        support = sum(each.support for each in chosen.values()) - 0.75 * self.is_one_game
        # Rewards of 1 for the winner's moves and -1 for the others read as sides, with X winning.
        winners = {each.played.end.ending.winner for each in self._records}
        support -= 0.5 * ("turn" in chosen and chosen["turn"].support == 0.5 and winners == {"X"})
        self.preference = (support + (is_swapped and all(map(_x_started, self._records))),)

    def _could_be_right(self, is_obeyed: bool) -> bool:
        """Return whether the moves are legal enough to consider a layout that is not confirmed."""
        layout, evidence = self.layout, self.evidence
        if layout.base is None and not evidence.legal_moves:
            return False
        if not (layout.has_game_rows or layout.board or self._table.request.id_column):
            has_lone_moves = self.count > 1 and evidence.legal_moves <= self.count * (
                1 if self.is_headed else 2.5
            )
            is_unlikely = evidence.failed or (not self.is_headed and self.sample.width > 1)
            if has_lone_moves or (self.is_one_game and is_unlikely):
                return False
        if layout.moves_as == "digits" and not self.is_headed and self.sample.width > 1:
            return False  # any number is
        may_count = not self.is_headed or is_heading_for(
            "ply_column", self._table.names[layout.moves[0]]
        )
        return is_obeyed or (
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
        if self.is_confirmed:
            return None
        if evidence.legal_share < self._least_legal[1]:
            return f"Only {evidence.legal_share:.0%} of the sampled moves are legal."
        return None if is_obeyed or self._is_usual() else _UNCONFIRMED

    def _is_usual(self) -> bool:
        """Return whether legal moves are enough to accept the columns, though no games end."""
        layout, sample, heading = self.layout, self.sample, self.sample.heading(self.columns[0])
        if self.is_headed:
            return layout.moves_as != "digits"
        if layout.moves_as != "cells":  # any small numbers can be read so
            return (
                layout.moves_as
                == "pairs"
                == likely_notation("".join(self._table.cells(self.columns[0])[:1]), layout.game)
            )
        if layout.shape == "list":
            return True
        if layout.shape == "run":  # other columns of small numbers have headings of their own
            return self.chosen["moves"].support == 0 and bool(not heading or heading_stem(heading))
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

    def option_choices(self) -> list[OptionValues]:
        layout, name = self.layout, self.sample.name
        values: dict[str, object] = {"moves_column": name(layout.moves)}
        if layout.shape == "move" and len(layout.moves) == 2:
            values = {"row_column": name(layout.moves[:1]), "col_column": name(layout.moves[1:])}
        values["moves_as"] = layout.moves_as != "cells" and layout.moves_as
        values["board_column"] = layout.board and name(layout.board)
        for field, value in layout._asdict().items():
            if field.endswith("_column") and value is not None:
                values[field] = name([value])
            elif field in ("board_after", "mixed", "newest_first", "first", "turn"):
                values[field] = value
        values["marks"] = (
            layout.marks if layout.marks and layout.marks.x != "x" else self._table.request.marks
        )
        values |= {"indexes": layout.base == 0, "squares": layout.base == 1}
        values["game"] = layout.game is not CLASSIC and layout.game
        short = {key: value for key, value in values.items() if value}
        unused = [option for option in _OPTIONAL if option not in short]
        return [
            short,
            *[short | {"marks": Marks("0", "1", "-1")}] * layout.zero_is_x,
            *(short | {option: NO_COLUMN} for option in unused),
            short | dict.fromkeys(unused, NO_COLUMN) | {"moves_as": layout.moves_as},
        ]

    def example(self) -> str:
        record = next((each for each in self._records if each.played.steps), self._records[0])
        steps, end, error = record.played
        game, base = self.layout.game, self.layout.base or 0
        moves = [
            step.before.turn
            + ("?" if step.action is None else game.format_move(step.action, base))
            + ("" if step.is_legal else " (illegal)")
            for step in steps[:_MOVES_SHOWN]
        ]
        text = " ".join(moves) + (" ..." if len(steps) > _MOVES_SHOWN else "")
        if record.stands_alone and steps:
            return f"The first move is {text} on {quote(steps[0].before.board)}."
        status, winner, _ = end.ending
        result = "then an error" if error else f"won by {winner}" if winner else _RESULTS[status]
        return f"The first game is {text}, which gives {quote(end.position.board)} ({result})."


def _sampled_groups(choices: GameChoices, layout: GameLayout, share: float) -> list[list[DataRow]]:
    """Return the rows of the first games, of any with rare flags, and of others further on.

    The last games are avoided, since the sample may end in the middle of them.
    """
    columns, room = (
        choices.columns,
        share * (_SAMPLED_GAMES if layout.has_game_rows else _SAMPLED_ROWS),
    )
    groups = (
        columns.each_row if layout.has_game_rows else columns.groups(layout.id_column, layout.mixed)
    )
    later = groups[20 : max(len(groups) // 2, _SAMPLED_ROWS) : len(groups) // 120 + 1]
    flagged = (
        []
        if share < 1 or not choices.flagged_lines
        else [g for g in groups[20:] if any(line in choices.flagged_lines for line, _, _ in g)]
    )
    room /= 2 if layout.board else 1  # boards are strong evidence, and slow to read
    chosen = []
    for group in groups[:20] + flagged[:5] + later:
        if room > 0:
            chosen.append(group[: int(share * _SAMPLED_ROWS / (2 if layout.board else 1))])
        room -= min(len(group), share * _SAMPLED_ROWS / 2)  # one long game is not enough
    return chosen


def _x_started(record: GameRecord) -> bool:
    """Return whether X made the first move of a record's game."""
    position = record.played.steps[0].before if record.played.steps else record.played.end.position
    return position.board.count("X") - position.board.count("O") == (position.turn == "O")
