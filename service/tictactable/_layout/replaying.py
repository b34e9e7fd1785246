"""Step 2: replays a sample in each of the ways that no heading can choose between."""

import re
from itertools import pairwise, product

from tictactable._batch.replay.rows import without_returns
from tictactable._errors import join_words, quote
from tictactable._layout.options import NO_COLUMN
from tictactable._layout.sample import notations_of
from tictactable._layout.trial import TENTH, Trial, Unclear
from tictactable._rows.source import BadFile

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
    """Return the trials that the games do not contradict. If some make them end, only those."""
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
        names = [name for name in QUESTIONS if len({t.options.get(name) for t in remaining}) > 1]
        questions = join_words(map(QUESTIONS.get, names), "or")
        raise Unclear(f"The file does not show {questions}.", remaining)
    if "mixed" not in trial.sample.request.given and not trial.layout.mixed:
        trial = trial.but({"mixed": None})  # so that later rows are checked
    try:
        for records in trial.files:
            list(without_returns(records, trial.layout, trial.sample.table.sheet.unit))
    except BadFile as error:
        raise Unclear(str(error), [trial.but({"mixed": each}) for each in (False, True)]) from None
    return trial


def _check_lone_rows(tried: list[Trial]) -> None:
    """Stop unless options say what no replay can, since an illegal answer is data."""
    first, request, needed = tried[0], tried[0].sample.request, []
    if first.ignored and not request.names_moves:
        needed.append("--moves-column")
    if "base" in first.options and "base" not in request.given:
        needed.append("--indexes or --squares")
    if needed:
        reason = "No replay can check rows that each have their own board, so they need"
        raise Unclear(f"{reason} {join_words(needed, 'and also')}.", tried)


def _check_failed_games(tried: list[Trial]) -> None:
    """Where the games contradict every trial, stop unless options say to grade them as they are."""
    first, request = tried[0], tried[0].sample.request
    unchecked = fitting([each.but({"winner_column": NO_COLUMN}) for each in tried])
    if unchecked and "winner_column" not in request.given:
        name = quote(first.options["winner_column"])
        raise Unclear(f"The winners in {name} contradict the replay.", unchecked)
    needs_no_base = request.names_moves and "base" not in first.options and first.error_share <= 0.5
    if not (needs_no_base or "base" in request.given):
        reason = f"Too few rows replay as games of {request.game.name}"
        for record in min(tried, key=lambda each: each.error_share).records:
            if record.played.error:
                place = f"{first.sample.table.sheet.unit} {record.line:,}"
                raise Unclear(f"{reason}, as in the game on {place}. {record.played.error}", tried)
        raise Unclear(f"{reason}, since many moves are illegal or off the board.", tried)


def check_contents(trial: Trial) -> None:
    """Stop unless the columns that nothing names hold games that end, or can hold nothing else."""
    layout, column = trial.layout, trial.sample.columns[trial.layout.moves[0]]
    firsts = [int(found[0]) for cell in column.filled if (found := re.match(r"\d{1,9}", cell))]
    steps = {later - earlier for earlier, later in pairwise(firsts)}
    may_be_ids = bool(steps) and steps <= {0, 1} and firsts[0] <= 1
    is_plain = layout.shape == "list" or trial.flawed_share <= TENTH
    is_apart = not trial.unread or (layout.shape == "list" and column.heading)
    # The last columns of a run may hold something else, which then comes after a game's end.
    may_run_on = layout.shape == "run" and trial.error_share > 0
    if may_run_on or not (trial.is_confirmed() or (is_plain and is_apart and not may_be_ids)):
        raise Unclear("It is not clear which column holds the moves.", [trial])
