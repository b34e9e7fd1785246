"""Remembers which rows of a file have been answered, so that equal rows share one result."""

from collections.abc import Callable, Sequence

from tictactable._files.batch.row_answers import RowAnswers, RowKey, Verdict
from tictactable._files.rows.numbering import Numbering
from tictactable._files.rows.writers import Shared

_CACHED_RESULTS = 100_000  # every 3x3 position with each cell played, whoever starts
_CACHED_CHARACTERS = 10_000_000  # in the cells that those results are for


class AnswerCache:
    """Numbers the distinct keys, and has each answered once. The writer keeps their results.

    When it is full it forgets everything, and the numbers start from 0 again.
    """

    def __init__(self, answer: Callable[[Sequence[RowKey]], RowAnswers], may_share: bool) -> None:
        """Without `may_share`, as for a level that moves at random, each row is answered anew."""
        self._answer, self._may_share = answer, may_share
        self._numbering: Numbering[RowKey] = Numbering(_CACHED_RESULTS)
        self._verdicts: dict[int, Verdict] = {}  # by a key's number
        self._characters = 0  # in the numbered keys

    def results(self, keys: Sequence[RowKey]) -> tuple[Shared, list[Verdict]]:
        """Return the rows' results for the writer, and their verdicts unless none has any."""
        numbers, first_new, new_keys = self._number(keys)
        answers = self._answer(new_keys) if new_keys else RowAnswers([], {})
        self._verdicts |= {first_new + nth: each for nth, each in answers.verdicts.items()}
        verdicts = list(map(self._verdicts.get, numbers)) if self._verdicts else []
        return Shared(numbers, first_new, answers.columns), verdicts

    def _number(self, keys: Sequence[RowKey]) -> tuple[list[int], int, Sequence[RowKey]]:
        """Return each key's number, the number at which the new keys start, and those keys."""
        if not self._may_share:
            self._verdicts = {}
            return list(range(len(keys))), 0, keys
        if self._characters > _CACHED_CHARACTERS:
            self._numbering.forget()
        numbers, first_new, new_keys = self._numbering.add(keys)
        if first_new == 0:  # so the earlier keys have been forgotten
            self._characters, self._verdicts = 0, {}
        self._characters += len(str(new_keys))  # a quick estimate, for keys of any kind
        return numbers, first_new, new_keys
