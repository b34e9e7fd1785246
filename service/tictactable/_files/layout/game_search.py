"""Lists the layouts of a file of games, and tries each on a sample.

There are too many to try them all. Each place where the moves could be is tried on a few rows, and
the best few are then improved, by changing one choice at a time.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from operator import attrgetter

from tictactable._answers.question import Options
from tictactable._files.games.moves import count_moves_in, is_one_move
from tictactable._files.games.records import DataRow
from tictactable._files.games.rows import data_rows, ignore_skips, nested_objects
from tictactable._files.layout.board_columns import holds_board
from tictactable._files.layout.game_choices import Choices, GameChoices
from tictactable._files.layout.game_columns import Choice, GameColumns
from tictactable._files.layout.game_trials import GameTrial
from tictactable._files.layout.headings import is_game_heading
from tictactable._files.layout.move_sources import move_sources, splits_answers
from tictactable._files.layout.options import AnalyzeOptions, GradeOptions, column_names
from tictactable._files.layout.search import UnclearLayout, try_each
from tictactable._files.sample import Sample, take_sample
from tictactable._files.sheet import MAX_COLUMNS, TOO_WIDE, Sheet, cell_at
from tictactable._files.source import HEAD_SIZE, BadFile
from tictactable._games import Game
from tictactable._notation.symbols import find_heading, read_symbol

_FIRST_SHARE = 0.1  # of the sample, on which every start is tried
_MOST_SOURCES = 6  # places for the moves that get more than a rough trial
_STARTS = 3  # that are improved
_MOST_NESTED = 4  # columns of lists of objects

_score = attrgetter("score")


def game_sample(sheet: Sheet, request: GradeOptions) -> Sample:
    """Return the sample of a sheet that may hold games."""
    names, game = [*column_names(request), *request.group_columns], request.game
    boards = AnalyzeOptions(Options(marks=request.marks, game=game))

    def holds_data(cell: str) -> bool:
        is_sentence = " " in cell.strip() and is_one_move(cell, game)
        return is_sentence or count_moves_in(cell, game) > 1 or holds_board([cell], boards)

    return take_sample(
        sheet,
        lambda cell: is_game_heading(cell) or find_heading(names, cell) is not None,
        holds_data,
    )


def try_games(
    sheets: list[Sheet], request: GradeOptions, others: Sequence[Sample] = ()
) -> list[GameTrial]:
    """Return the trials of these sheets. Samples of `others` with the same columns are added."""
    tables: list[tuple[Sample, int | None]] = []
    for sample in _worth_trying([game_sample(sheet, request) for sheet in sheets]):
        if sample.rows:
            tables += [(sample, place) for place in [*_nested_columns(sample), None]]

    def trials(table: tuple[Sample, int | None]) -> list[GameTrial]:
        sample, nested = table
        if max(sample.width, len(sample.headings)) > MAX_COLUMNS:
            raise UnclearLayout(TOO_WIDE)
        shape = sample.headings, sample.width
        alike = [each for each in others if (each.headings, each.width) == shape]
        parts = [_head_rows(each) for each in (sample, *alike)]
        return _trials(GameColumns(sample, parts, request, nested))

    return try_each(tables, trials)


def holds_games(sheets: list[Sheet], game: Game) -> bool:
    """Return whether `grade` could find games in these sheets, as opposed to single boards."""
    with suppress(BadFile):
        trials = try_games(sheets, GradeOptions(game))
        return any(trial.is_plausible and not trial.doubt for trial in trials)
    return False


def _worth_trying(samples: list[Sample]) -> list[Sample]:
    """Return the samples with a plausible separator.

    Spaces usually separate moves, so they separate columns only if nothing else does. Whole lines
    are not tried where a header has as many cells as the rows below it.
    """
    if any(each.width > 1 and not each.sheet.is_split_at_spaces for each in samples):
        samples = [each for each in samples if not each.sheet.is_split_at_spaces]
    headed = [each for each in samples if each.rows and len(each.headings) == each.width > 1]
    if known := [each for each in headed if any(map(is_game_heading, each.headings))]:
        return known
    is_table = any(not each.sheet.is_split_at_spaces for each in headed)
    return [each for each in samples if each.width > 1 or not is_table]


def _nested_columns(sample: Sample) -> list[int]:
    """Return the first few columns whose cells are lists of objects."""
    places, rows = range(min(sample.width, MAX_COLUMNS)), sample.rows[:10]
    nested = [at for at in places if any(nested_objects(cell_at(row, at)) for row in rows)]
    return nested[:_MOST_NESTED]


def _trials(columns: GameColumns) -> list[GameTrial]:
    """Return the trials of the most promising places for the moves, with all their changes."""
    choices, sources = GameChoices(columns), move_sources(columns)
    if choices.has_boards:
        sources = [each for each in sources if not splits_answers(columns, each)]
    trials = _search(choices, [each for each in sources if each.support > 0])
    if any(trial.is_confirmed for trial in trials):  # no column without a heading could beat it
        return trials
    unheaded = [each for each in sources if each.support <= 0]
    beside_boards = [each for each in unheaded if not choices.is_on_board(each.fields["moves"][0])]
    return trials + _search(choices, beside_boards)


def _search(choices: GameChoices, sources: list[Choice]) -> list[GameTrial]:
    """Narrow down these places for the moves, first by legal moves and then by points."""
    offers = [{"moves": [source]} | choices.for_source(source) for source in sources]
    if len(offers) > _MOST_SOURCES:
        offers.sort(key=lambda offered: _rough_score(choices, offered), reverse=True)
    starts = [max(_starts(choices, each), key=_score) for each in offers[:_MOST_SOURCES]]
    starts = sorted(starts, key=_score, reverse=True)[:_STARTS]
    if starts and starts[0].is_confirmed:  # its only rivals are confirmed too, or more usual
        least = min(starts[0].chosen["moves"].support, 0)
        starts = [
            each for each in starts if each.is_confirmed or each.chosen["moves"].support > least
        ]
    return [trial for start in starts for trial in _improve(choices, start)]


def _rough_score(choices: GameChoices, offered: Choices) -> float:
    """Return a quick measure of a place for the moves, which does not need its rows in order."""
    scores = []
    for trial in _starts(choices, offered, is_rough=True):
        has_short_games = trial.evidence.legal_moves < 3 * trial.count and not trial.layout.board
        scores.append(trial.evidence.legal_share + trial.is_confirmed - has_short_games)
    return max(scores)


def _starts(choices: GameChoices, offered: Choices, is_rough: bool = False) -> Iterator[GameTrial]:
    """Yield trials on a few rows, with the choices for those parts that are only right together.

    Those parts are the board, the base, the id, the flags and the order of the rows. Each other
    part is left out, unless a heading or an option speaks for it.
    """
    tried = {
        part: [max(options, key=lambda each: (each.support >= 1, not each.fields))]
        for part, options in offered.items()
    }
    has_move_rows = "order" in offered
    boards = [each for each in offered["board"] if each.fields]
    tried["board"] = boards[:1] if is_rough else boards[:2]
    if not (is_rough and boards and has_move_rows):
        tried["board"] += [each for each in offered["board"] if not each.fields]
    if not (is_rough and boards):
        tried["id"] = offered["id"]
    tried["base"] = bases = offered["base"][:2]
    if has_move_rows:
        cells = choices.columns.cells(offered["moves"][0].fields["moves"][0])
        if any("0" in read_symbol(cell) for cell in cells):
            tried["base"] = bases[:1]
        elif is_rough:
            tried["base"] = bases[-1:]
        if not is_rough:
            tried["order"] += [each for each in offered["order"] if each.fields]
    if "valid" in tried and tried["valid"][0].fields and not is_rough:
        tried["valid"] += [each for each in offered["valid"] if not each.fields]
    for each in product(*tried.values()):
        yield GameTrial(choices, offered, dict(zip(tried, each, strict=True)), _FIRST_SHARE)


def _improve(choices: GameChoices, start: GameTrial) -> list[GameTrial]:
    """Try the other choices for each part in turn, keeping the best, until nothing changes.

    Return all the trials.
    """
    offered, tried = start.offered, {}

    def trial(chosen: dict[str, Choice]) -> GameTrial:
        key = tuple(map(id, chosen.values()))
        if key not in tried:
            tried[key] = GameTrial(choices, offered, chosen, 1)
        return tried[key]

    def rank(each: GameTrial) -> tuple[object, ...]:
        is_usable = each.is_plausible and not each.doubt
        return each.is_confirmed, is_usable, round(each.score, 6), each.preference

    best, before = trial(start.chosen), None
    while best is not before:
        before = best
        for part in offered:
            changed = [trial(best.chosen | {part: each}) for each in offered[part]]
            best = max([best, *changed], key=rank)
    return list(tried.values())


def _head_rows(sample: Sample) -> list[DataRow]:
    """Return the rows of data in a sheet's head. In a long file, the last may be cut short."""
    rows = list(data_rows(sample.sheet.head, sample, ignore_skips))
    is_long = sum(len(row) + sum(map(len, row)) for _, row, _ in rows) > HEAD_SIZE / 2
    return rows[:-1] if is_long and len(rows) > 1 else rows
