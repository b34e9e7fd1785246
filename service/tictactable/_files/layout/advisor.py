"""Runs the four steps, and words a stop as one question with its answers.

Each answer has been through the four steps, so what is shown below it is what it gives when pasted.
"""

from collections.abc import Sequence
from contextlib import suppress

from tictactable._errors import Error, join_words
from tictactable._files.layout.options import Given, Request, format_options
from tictactable._files.layout.sample import Sample
from tictactable._files.layout.settling import settle
from tictactable._files.layout.tables import Files, choose_table
from tictactable._files.layout.trial import Trial, Unclear
from tictactable._files.layout.wording import describe_columns, example
from tictactable._files.rows.source import BadFile

_MOST_RUNS = 25  # of the four steps, after which further questions are no longer followed


def find_layout(files: Files, request: Request, others: Sequence[Files] = ()) -> Trial:
    """Return the layout of files with the same columns, or raise an error that asks a question.

    An answer must also suit the `others`, which are the rest of the run.
    """
    try:
        return settle(files, request)
    except Unclear as error:
        stop = error
    tester, lines = _AnswerTester(files, others, request), []
    for answer in stop.answers:
        answered = request.updated(answer)
        if outcome := tester.outcome(answered):
            lines += [f"  {format_options(answered.given)}", f"      {outcome}"]
    if lines:
        raise BadFile("\n".join([f"{stop} Add the options that are right:", *lines]))
    sample = Sample([choose_table(ways, request) for ways in files.values()], request)
    raise BadFile(f"{stop}{_name_options(stop.answers)}\n{describe_columns(sample)}")


class _AnswerTester:
    """Runs the four steps again with an answer, to see what it gives."""

    def __init__(self, files: Files, others: Sequence[Files], unanswered: Request) -> None:
        self._files, self._others, self._unanswered = files, others, unanswered
        self._runs = 0

    def outcome(self, request: Request) -> str | None:
        """Return a sentence on what some options give, or None if they are not worth offering."""
        self._runs += 1
        try:
            trial = settle(self._files, request)
            if any(self._is_spoilt(files, request) for files in self._others):
                return None
        except Unclear as stop:
            answered = map(request.updated, stop.answers)
            leads_on = self._runs > _MOST_RUNS or any(map(self.outcome, answered))
            return f"Another question follows: {stop}" if leads_on else None
        except Error:
            return None
        return example(trial) if trial.is_plausible() else None

    def _is_spoilt(self, files: Files, request: Request) -> bool:
        """Return whether some other files replay well without an answer, but badly with it."""
        if settle(files, request).is_sound():
            return False
        with suppress(Error):
            return settle(files, self._unanswered).is_sound()
        return False


def _name_options(answers: list[Given]) -> str:
    """Return a sentence that names the options of answers that were not offered, if any."""
    names = dict.fromkeys(format_options(each).split()[0] for each in answers)
    if not names:
        return ""
    return f" No answer is offered, since most rows or moves fail with {join_words(names, 'or')}."
