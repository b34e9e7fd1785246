"""Replays a sample under some options, and counts how well the games go."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain, islice

from tictactable._answers.steps import Grade, Step
from tictactable._errors import BadMove
from tictactable._files.batch.file_layout import Layout
from tictactable._files.batch.replay.game_rows import group_rows
from tictactable._files.batch.replay.reader import read_games
from tictactable._files.batch.replay.records import GameRecord
from tictactable._files.batch.row_positions import read_positions
from tictactable._files.layout.building import build_layout, find_moves
from tictactable._files.layout.options import Given, named_columns
from tictactable._files.layout.sample import Column, Sample
from tictactable._files.rows.source import BadFile
from tictactable._notation.moves import NotAMove

TENTH = 0.1
FEWEST_TO_CONFIRM = 3  # games that end
MOST_ANSWERS = 8  # that are tried for one question
NOT_NAMED = {
    "analyze": "It is not clear which column holds the boards. None has boards under a listed "
    "heading, and there is not exactly one place with a board in nine rows out of ten.",
    "grade": "It is not clear which column holds the moves. None has moves under a listed heading, "
    "and there is not exactly one place with a whole game in nine rows out of ten.",
}

_GAMES_TRIED = 300  # of each file
_STARTER_OPTIONS = ("first", "first_column")
_SIDE_OPTIONS = (*_STARTER_OPTIONS, "turn", "turn_column", "moved_column")


class Unclear(BadFile):
    """Only the user can say how to read the file. The message asks one question.

    `answers` holds the options for each answer to it, with the convention first.
    """

    def __init__(self, question: str, answers: Iterable[Given] = ()) -> None:
        super().__init__(question)
        self.answers = list(islice(answers, MOST_ANSWERS))


class Trial:
    """A sample as it is read under some options."""

    def __init__(self, sample: Sample, options: Given) -> None:
        self.sample = sample
        self.options = {name: value for name, value in options.items() if value is not None}

    def but(self, options: Given) -> "Trial":
        """Return the trial with some options changed. The value None removes an option."""
        return Trial(self.sample, self.options | options)

    @property
    def says_sides(self) -> bool:
        """Return whether an option says who moves or starts, or that no column says it."""
        ignores_turns = self.layout.shape != "move" and not self.layout.board
        return any(map(self.options.get, _STARTER_OPTIONS if ignores_turns else _SIDE_OPTIONS))

    @cached_property
    def named_places(self) -> set[int]:
        """Return the columns that the options name."""
        spans = [self.sample.span(*each) for each in named_columns(self.options).items()]
        return set(chain(*spans, find_moves(self.sample, self.options)[0]))

    @cached_property
    def unread(self) -> list[Column]:
        """Return the file's own columns that have values, but no role."""
        read = {*self.named_places, self.sample.table.nested, *self.sample.added}
        columns = [each for each in self.sample.columns if each.symbols and each.place not in read]
        return [each for each in columns if each.heading or each.place < self.layout.width]

    @property
    def ignored(self) -> list[Column]:
        """Return the unread columns that --group-column does not name either."""
        return [each for each in self.unread if each.place not in self.layout.groups]

    @cached_property
    def layout(self) -> Layout:
        """Return the layout that the options give."""
        return build_layout(self.sample, self.options)

    @cached_property
    def files(self) -> list[list[GameRecord]]:
        """Return the first records of each file, less the game in which its sample is cut.

        A game with no moves shows nothing about the layout, so it is left out too.
        """
        if not self.sample.request.is_grade:
            return [list(read_positions(rows, self.layout)) for rows, _ in self.sample.files]
        found = []
        for rows, is_whole in self.sample.files:
            groups = list(group_rows(rows, self.layout))
            groups = groups if is_whole else groups[:-1] or groups
            records = read_games(groups, self.layout)
            with_moves = (each for each in records if each.played.steps or each.played.error)
            found.append(list(islice(with_moves, _GAMES_TRIED)))
        return found

    @cached_property
    def records(self) -> list[GameRecord]:
        """Return the records of all the files."""
        return list(chain(*self.files))

    @cached_property
    def games(self) -> list[GameRecord]:
        """Return the records that are games."""
        return [each for each in self.records if not each.stands_alone]

    @cached_property
    def count(self) -> int:
        """Return how many games there are. Rows that share an id count as one, even if no game."""
        lone_ids = [{each.id for each in file if each.stands_alone} for file in self.files]
        return max(len(self.games) + sum(map(len, lone_ids)), 1)

    @cached_property
    def results(self) -> frozenset[object]:
        """Return a value that is equal for trials that give the same results."""
        return frozenset((nth, *_facts(each)) for nth, f in enumerate(self.files) for each in f)

    @cached_property
    def steps(self) -> list[Step]:
        """Return the moves and tries of all the records."""
        return [step for each in self.records for step in each.played.steps]

    @cached_property
    def grades(self) -> list[Grade | None]:
        """Return the grade of each move, or None for one that is illegal."""
        return [step.assess().grade if step.is_legal else None for step in self.steps]

    def _contradicts(self, record: GameRecord) -> bool:
        """Return whether a move is off the board or after the end, or the file says otherwise."""
        steps, _, error = record.played
        is_off_board = any(step.action is None and not step.is_rejected for step in steps)
        is_wrong = isinstance(error, BadMove) and not isinstance(error, NotAMove)
        return is_off_board or is_wrong or record.contradicts_winner(self.layout)

    @cached_property
    def _agreeing(self) -> list[GameRecord]:
        """Return the games that do not contradict the layout."""
        return [each for each in self.games if not self._contradicts(each)]

    @cached_property
    def ended(self) -> int:
        """Return how many games end with their last move, as the file says that they do."""
        return sum(bool(each.result) and not each.played.error for each in self._agreeing)

    @cached_property
    def flawed_share(self) -> float:
        """Return the share of the records with an error, an illegal move or another winner."""
        flaws = [
            bool(each.played.error)
            or not all(step.is_legal or step.is_rejected for step in each.played.steps)
            or each.contradicts_winner(self.layout)
            for each in self.records
        ]
        return sum(flaws) / max(len(flaws), 1)

    @property
    def error_share(self) -> float:
        """Return the share of the records that have an error."""
        return sum(bool(each.played.error) for each in self.records) / max(len(self.records), 1)

    @cached_property
    def legal_share(self) -> float:
        """Return the share of legal moves, among those that the file does not reject."""
        kept = [step.is_legal for step in self.steps if not step.is_rejected]
        return sum(kept) / max(len(kept), 1) if self.steps else 1

    @property
    def stands_alone(self) -> bool:
        """Return whether more than a tenth of the sample belongs to no game."""
        return self.count - len(self.games) > TENTH * self.count and bool(self.layout.board)

    def is_sound(self) -> bool:
        """Return whether nine games in ten agree with the layout, and most moves are legal."""
        agrees = self.count - len(self._agreeing) <= TENTH * self.count
        return agrees and self.legal_share > 0.5 and self.error_share <= 0.5

    @property
    def has_games_of_one_move(self) -> bool:
        """Return whether most games have one move, as any column of numbers can be made to give."""
        return sum(len(each.played.steps) == 1 for each in self.games) > len(self.games) / 2

    def is_plausible(self) -> bool:
        """Return false if most rows are errors, most moves illegal, or most games one move long."""
        is_mostly_read = self.error_share <= 0.5 and self.legal_share >= 0.5
        return is_mostly_read and not self.has_games_of_one_move

    def is_confirmed(self) -> bool:
        """Return whether three games in four end with their last move, and at least three do."""
        return self.ended >= max(FEWEST_TO_CONFIRM, 0.75 * self.count)


def _facts(record: GameRecord) -> tuple[object, ...]:
    """Return what a record's results follow from."""
    steps, end, error = record.played
    moves = [(step.before, step.action, step.is_legal) for step in steps]
    return record.line, *record.agents.values(), end.position, not error, *moves
