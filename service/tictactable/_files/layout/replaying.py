"""Step 2: replays a sample in each of the ways that no heading can choose between."""

import re
from collections.abc import Iterable
from itertools import pairwise, product

from tictactable._errors import quote
from tictactable._files.batch.replay.game_rows import without_returns
from tictactable._files.layout.notations import notations_of
from tictactable._files.layout.options import (
    NO_COLUMN,
    NO_MOVES,
    Given,
    format_options,
    named_columns,
)
from tictactable._files.layout.sample import Sample
from tictactable._files.layout.trial import FEWEST_TO_CONFIRM, NOT_NAMED, TENTH, Trial, Unclear
from tictactable._files.layout.wording import list_columns
from tictactable._files.rows.row_table import RowTable
from tictactable._files.rows.source import BadFile
from tictactable._notation.symbols import is_blank_move

QUESTIONS = {
    "base": "whether cells count from 0 (--indexes) or from 1 (--squares)",
    "moves_as": "whether its lists hold cells or pairs (--moves-as)",
    "mixed": "whether the rows of its games are mixed (--mixed) or not (--no-mixed)",
}


def combinations(trial: Trial) -> list[Trial]:
    """Return a trial for each way to answer those of the `QUESTIONS` that are open."""
    if not trial.sample.request.is_grade:
        return [trial]
    layout, answers = trial.layout, dict[str, list[object]]()
    if layout.shape != "move":
        start, stop = min(layout.moves), max(layout.moves) + 1
        games = [" ".join(row[start:stop]) for row in trial.sample.rows]
        games = [each for each in games if not is_blank_move(each[:100])]
        if (notations := notations_of(games, layout.game)) != ["cells"]:
            answers["moves_as"] = list(notations)
    elif "mixed" not in trial.options and _may_be_mixed(trial):
        answers["mixed"] = [False, True]
    names = [name for name in answers if name not in trial.options]
    choices = product(*[answers[name] for name in names])
    tried = [trial.but(dict(zip(names, each, strict=True))) for each in choices]
    if "base" in trial.options:
        return tried
    from_zero, from_one = ([each.but({"base": base}) for each in tried] for base in (0, 1))
    # No base is needed if each move says it itself, as `b2` does.
    is_needed = [each.results for each in tried] != [each.results for each in from_zero]
    return from_zero + from_one if is_needed else tried


def _may_be_mixed(trial: Trial) -> bool:
    """Return whether gathering the rows of each id changes the results, however cells count."""
    bases = [trial.options["base"]] if "base" in trial.options else [0, 1]
    plain = [trial.but({"base": base}) for base in bases]
    return any(each.but({"mixed": True}).results != each.results for each in plain)


def fitting(tried: list[Trial]) -> list[Trial]:
    """Return the trials that the games do not contradict.

    If most games reach their end in some of those trials, it returns only these.
    """
    sound = [each for each in tried if each.is_sound()]
    return [each for each in sound if each.is_confirmed()] or sound


def the_only_one(tried: list[Trial]) -> Trial:
    """Return the trial that remains, or any of several with the same results, or else stop."""
    remaining = fitting(tried) or tried
    if all(each.stands_alone for each in tried):
        _check_lone_rows(tried)
    elif not fitting(tried):
        _check_failed_games(tried)
    trial = remaining[0]
    if len({each.results for each in remaining}) > 1:
        name = next(name for name in QUESTIONS if len(_answers(name, remaining)) > 1)
        raise Unclear(f"The file does not show {QUESTIONS[name]}.", _answers(name, remaining))
    if "mixed" not in trial.sample.request.given and not trial.layout.mixed:
        trial = trial.but({"mixed": None})  # so that later rows are checked
    try:
        for records in trial.files:
            list(without_returns(records, trial.layout, trial.sample.table.sheet.unit))
    except BadFile as error:
        raise Unclear(str(error), [{"mixed": False}, {"mixed": True}]) from None
    return trial


def _answers(name: str, trials: list[Trial]) -> list[Given]:
    """Return the different answers that some trials give to one of the `QUESTIONS`."""
    values = dict.fromkeys(each.options[name] for each in trials if name in each.options)
    return [{name: value} for value in values]


def check_each_file(tables: Iterable[tuple[str, RowTable]], remaining: list[Trial]) -> None:
    """Stop if a file, replayed by itself, discards each of the run's combinations for another."""
    run = remaining[0]
    unanswered = {name: run.sample.request.given.get(name) for name in QUESTIONS}
    for name, table in tables:
        sample = Sample([table], run.sample.request, like=run.sample.table)
        alone = [Trial(sample, each.options) for each in remaining]
        if len(alone) == 1 and _always_fits(alone[0]):
            continue  # which spares most files the other combinations
        kept = fitting(combinations(alone[0].but(unanswered)))
        results = {each.results for each in kept}
        agreeing = [each for each in alone if each.results in results]
        if kept and not agreeing:
            raise BadFile(
                f"Unlike those of the other files, the games in {name} replay only with "
                f"{_own_answers(kept[0], alone[0])}. Grade it in a run of its own. If it is "
                f"written as the others are, pass {_own_answers(alone[0], kept[0])}."
            )
        remaining = agreeing or remaining


def check_shared_base(tables: Iterable[tuple[str, RowTable]], run: Trial) -> None:
    """Stop if only one file shows how its cells count, and another could count either way.

    It takes two files that agree to show that separate logs are written alike. Files of one game
    each are the parts of a single log.
    """
    is_one_log = all(len(records) <= 1 for records in run.files)
    if is_one_log or "base" in run.sample.request.given or "base" not in run.options:
        return
    clear, unclear = [], []
    for name, table in tables:
        sample = Sample([table], run.sample.request, like=run.sample.table)
        from_zero, from_one = (Trial(sample, run.options | {"base": base}) for base in (0, 1))
        if from_zero.results == from_one.results:
            continue
        kept = fitting([from_zero, from_one])
        if len(kept) == 2:
            unclear.append(name)
        elif kept:
            clear.append(name)
        if len(clear) == 2:
            return
    if clear and unclear:
        option = format_options({"base": run.layout.base})
        raise BadFile(
            f"The games in {unclear[0]} do not show {QUESTIONS['base']}. Only those in {clear[0]} "
            f"do. If all the files are written alike, pass {option}. If not, grade each in a run "
            "of its own."
        )


def _always_fits(trial: Trial) -> bool:
    """Return whether `fitting` would keep a trial, whatever other trials it came with."""
    return trial.is_sound() and (trial.is_confirmed() or trial.count < FEWEST_TO_CONFIRM)


def _own_answers(trial: Trial, other: Trial) -> str:
    """Return the options with which a trial answers the `QUESTIONS` unlike another."""
    differing = [name for name in QUESTIONS if trial.options.get(name) != other.options.get(name)]
    return format_options({name: getattr(trial.layout, name) for name in differing})


def _check_lone_rows(tried: list[Trial]) -> None:
    """Stop unless options say what no replay can, since an illegal answer is data."""
    first, request = tried[0], tried[0].sample.request
    reason = "No replay can check rows that each have their own board, so they need"
    bases = [] if "base" in request.given else _answers("base", tried)
    if first.ignored and not request.names_moves:
        named = named_columns(first.options)
        moves = {name: named[name] for name in NO_MOVES if name in named}
        needed = "--indexes or --squares, and --moves-column" if bases else "--moves-column"
        raise Unclear(
            f"{reason} {needed} to show that the moves are not in {list_columns(first.ignored)}.",
            [moves | base for base in bases or [{}]],
        )
    if bases:
        raise Unclear(f"{reason} --indexes or --squares.", bases)


def _check_failed_games(tried: list[Trial]) -> None:
    """Where the games contradict every trial, stop unless options say to grade them as they are."""
    first, request = tried[0], tried[0].sample.request
    unchecked = fitting([each.but({"winner_column": NO_COLUMN}) for each in tried])
    if unchecked and "winner_column" not in request.given:
        name = quote(first.options["winner_column"])
        raise Unclear(
            f"The winners in {name} contradict the replay.", [{"winner_column": NO_COLUMN}]
        )
    needs_no_base = request.names_moves and "base" not in first.options and first.error_share <= 0.5
    if not (needs_no_base or "base" in request.given):
        reason = f"Too few rows replay as games of {request.game.name}"
        bases = [{"base": 0}, {"base": 1}]  # with either, the file is graded as it is
        for record in min(tried, key=lambda each: each.error_share).records:
            if record.played.error:
                place = f"{first.sample.table.sheet.unit} {record.line:,}"
                raise Unclear(f"{reason}, as in the game on {place}. {record.played.error}", bases)
        raise Unclear(f"{reason}, since many moves are illegal or off the board.", bases)


def check_contents(remaining: list[Trial]) -> None:
    """Stop unless the columns that nothing names hold games in some combination."""
    if not any(map(_holds_games, remaining)):
        raise Unclear(NOT_NAMED["grade"])


def _holds_games(trial: Trial) -> bool:
    """Return whether nine rows in ten are games, and are too orderly to be other numbers."""
    layout, column = trial.layout, trial.sample.columns[trial.layout.moves[0]]
    firsts = [int(found[0]) for cell in column.filled if (found := re.match(r"\d{1,9}", cell))]
    steps = {later - earlier for earlier, later in pairwise(firsts)}
    may_be_ids = bool(steps) and steps <= {0, 1} and firsts[0] <= 1
    is_plain = layout.shape == "list" or trial.flawed_share <= TENTH
    is_apart = not trial.unread or (layout.shape == "list" and column.heading)
    # The last columns of a run may hold something else, which then comes after a game's end.
    if trial.error_share > (0 if layout.shape == "run" else TENTH):
        return False
    return trial.is_confirmed() or bool(is_plain and is_apart and not may_be_ids)
