"""Step 1: gives each role a column, from an option, a listed heading or unmistakable contents."""

from tictactable._files.layout.contents import places_of_boards, places_of_games, unquoted_run
from tictactable._files.layout.options import NO_COLUMN, NO_MOVES, Given, named_columns
from tictactable._files.layout.roles import ROLES, WHOLE_GAME, is_listed, last_part
from tictactable._files.layout.sample import Column, Sample
from tictactable._files.layout.trial import Trial


class Naming:
    """The options that name a sample's columns: the user's own, and those that the file gives."""

    def __init__(self, sample: Sample) -> None:
        """Name the moves and the boards, which are what the commands read."""
        self._sample, request, table = sample, sample.request, sample.table
        self.trial = Trial(sample, request.given)
        self.others: list[Given] = []  # for each further column that is headed for a role
        self.places_of_boards: list[Given] = []  # if `analyze` finds several, and no heading says
        # If --moves-column names a list of objects, the key of their moves is still to be found.
        named = table.find(request.given.get("moves_column") or "")
        if names_objects := named is not None and list(named) == [table.nested]:
            self.trial = self.trial.but({"moves_column": None})
        lacks_moves = request.is_grade and not self.has_subject
        if lacks_moves and (names_objects or _lists_the_moves(sample)):
            self._take(_headed_moves(sample, self.trial.named_places))
        if not request.settles("board_column"):
            self._name_boards()
        # Whether nothing but their contents can say which columns hold the games.
        self.is_by_contents = request.is_grade and not self.has_subject
        if self.is_by_contents and not (self.trial.layout.board or request.reply_pattern):
            found = places_of_games(sample, self.trial.named_places)
            self._take([{"moves_column": sample.name(span)} for span in found if len(found) == 1])

    @property
    def has_subject(self) -> bool:
        """Return whether a column is named for what the command reads."""
        needed = NO_MOVES if self._sample.request.is_grade else ["board_column"]
        return not named_columns(self.trial.options).keys().isdisjoint(needed)

    def with_other_roles(self) -> Trial:
        """Name the columns of all the other roles, and return the trial of the whole naming."""
        layout = self.trial.layout
        for option, role in self._sample.request.open_roles().items():
            is_used = layout.shape == "move" or not role.is_of_move
            is_used |= option == "turn_column" and bool(layout.board)
            if is_used and option not in (*NO_MOVES, "board_column"):
                self._take([{option: each.name} for each in _headed(self.trial, option)])
        return self.trial

    def _name_boards(self) -> None:
        """Name the columns that are headed as boards, or else the one place that holds boards."""
        sample, taken = self._sample, self.trial.named_places
        headed = [each for each in sample.headed(ROLES["board_column"]) if each.place not in taken]
        found = [] if headed else places_of_boards(sample, taken)
        names = [each.name for each in headed] or list(map(sample.name, found))
        names = names or [each.name for each in sample.added_for("board_column")]
        choices: list[Given] = [{"board_column": name} for name in names]
        if len(found) <= 1:
            self._take(choices)
        elif not sample.request.is_grade:
            self.places_of_boards = choices

    def _take(self, choices: list[Given]) -> None:
        """Add the options of the first choice, and keep the others for step 4."""
        given = self._sample.request.given
        ruled_out = [option for option in given if given[option] == NO_COLUMN]
        if choices := [each for each in choices if not any(map(each.get, ruled_out))]:
            self.trial = self.trial.but(choices[0])
            self.others += choices[1:]


def _headed(named: Trial, option: str) -> list[Column]:
    """Return the unread columns that have a listed heading for a role, and values of its kind."""
    sample, layout, taken = named.sample, named.layout, named.named_places
    columns = [each for each in sample.headed(ROLES[option]) if each.place not in taken]
    has_games = layout.moves and (layout.id_column is not None or not layout.has_move_rows)
    if layout.board and not has_games:  # beside a board alone, this heading may mean either side
        columns = [each for each in columns if last_part(each.heading) != "nextplayer"]
    # A bare `id` gives way to any other heading, and is no game's if it only numbers the moves.
    bare_ids = [each for each in columns if last_part(each.heading) == "id"]
    may_be_unique = layout.board or not layout.has_move_rows
    found = [each for each in columns if each not in bare_ids]
    found = found or [each for each in bare_ids if may_be_unique or each.repeats]
    # A column that is blank so far may be filled later, but it gives way to one that is not.
    return [each for each in found if each.filled] or found or sample.added_for(option)


def _lists_the_moves(sample: Sample) -> bool:
    """Return whether the objects that a table has as rows, if any, are its only list of moves."""
    own, nested = sample.columns[: sample.table.own_width], sample.table.nested
    headed = [each for each in own if is_listed(each.heading, WHOLE_GAME)]
    lists = [each for each in headed if each.holds_objects or each.holds_lists]
    return nested is None or (lists or [c for c in own if c.holds_objects]) == [own[nested]]


def _headed_moves(sample: Sample, taken: set[int]) -> list[Given]:
    """Return the options for each place that has a listed heading for moves or for games."""
    games = [each for each in sample.columns if is_listed(each.heading, WHOLE_GAME)]
    columns = [each for each in games if unquoted_run(sample, each.place) and each.holds_moves]
    columns += sample.headed(WHOLE_GAME) + sample.headed(ROLES["moves_column"])
    columns = [each for each in columns if each.place not in taken]
    rows, cols = sample.headed(ROLES["row_column"]), sample.headed(ROLES["col_column"])
    if len(columns) > 1 or (rows and cols):  # beside other moves, `move` may only number them
        columns = [each for each in columns if not each.counts_up]
    names = [each.name for each in columns]
    if sample.request.reply_pattern:
        return [NO_MOVES | {"moves_column": name} for name in names]
    run = [each.place for each in sample.columns if each.stem.strip("#_ -") == "move"]
    names += [sample.name(run)] if len(run) > 1 and run[-1] - run[0] < len(run) else []
    pairs = [{"row_column": row.name, "col_column": col.name} for row in rows for col in cols]
    return [NO_MOVES | each for each in [{"moves_column": name} for name in names] + pairs]
