"""Counts the rows of a file that hold no position or game, so that the summary can name them."""

from collections import Counter, defaultdict

from tictactable._errors import join_words, pluralize

_PLACES_SHOWN = 5


class SkippedRows:
    """The rows that were left out, by kind."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._places: dict[str, list[str]] = defaultdict(list)  # the first few of each kind

    def add(self, kind: str, place: str | None = None) -> None:
        """Count a row. `kind` is a noun such as `title`, and `place` is such as `line 3`."""
        self._counts[kind] += 1
        if place and self._counts[kind] <= _PLACES_SHOWN:
            self._places[kind].append(place)

    def describe(self) -> str:
        """Return a sentence with a space before it, or an empty string if no row was skipped."""
        phrases = []
        for kind, count in self._counts.items():
            places = ", ".join(self._places[kind]) + (", ..." if count > _PLACES_SHOWN else "")
            phrases.append(pluralize(count, kind) + (f" ({places})" if self._places[kind] else ""))
        return f" Skipped {join_words(phrases)}." if phrases else ""
