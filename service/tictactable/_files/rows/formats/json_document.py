"""Finds the rows of a JSON document."""

from itertools import islice
from typing import Any

from tictactable._errors import join_words, quote
from tictactable._files.rows.json_values import cell_text, flatten
from tictactable._files.rows.sheet import Subject
from tictactable._files.rows.source import BadFile

_KEYS_OF_ROWS = ("boards", "games", "matches")
_SAMPLED = 100  # items or entries, by which a list or an object is judged
_LONGEST_ITEM = 2_000  # a longer list is a list of rows


def document_rows(document: Any, subject: Subject) -> list[Any]:
    """Return the document if it is one row, or else its items, its only list or its entries."""
    if isinstance(document, list):
        rows = [document] if len(document) > 1 and _is_item(document, subject) else document
        return _rows(rows, subject)
    if _is_row(document, subject):
        return _rows([document], subject)
    named = [key for key in document if key.lower() in _KEYS_OF_ROWS and _is_filled(document[key])]
    if not named and _has_entries(document, subject):
        return _rows(document, subject)
    keys = named or [key for key, value in document.items() if _holds_rows(value, subject)]
    if len(keys) > 1:
        raise BadFile(
            f"The JSON has rows under both {join_words(map(quote, keys[:2]))}. "
            "Join them, or put each in a file of its own."
        )
    if not keys:
        return _rows([document], subject)
    rows = _rows(document.pop(keys[0]), subject)
    beside = {key: each for key, each in flatten(document).items() if not isinstance(each, list)}
    shared = subject.shared_by_rows(beside)
    return [None if row is None else shared | row for row in rows] if shared else rows


def _rows(values: Any, subject: Subject) -> list[Any]:
    """Return a row for each item of a list, or for each entry of an object."""
    if isinstance(values, dict):
        return [subject.json_row(value, key) for key, value in values.items()]
    return [None if value is None else subject.json_row(value, None) for value in values]


def _is_filled(value: Any) -> bool:
    """Return whether a value is a list or an object with something in it."""
    return isinstance(value, dict | list) and bool(value)


def _lists_objects(value: Any) -> bool:
    """Return whether a value is a list that starts with an object."""
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _is_item(value: Any, subject: Subject) -> bool:
    """Return whether a text or a list of plain values is one item of what the command reads."""
    is_short = isinstance(value, str) or (isinstance(value, list) and len(value) <= _LONGEST_ITEM)
    return is_short and not _lists_objects(value) and subject.is_item(cell_text(value))


def _is_row(value: Any, subject: Subject) -> bool:
    """Return whether a value is an object that has one item, or its parts, under a known key."""
    members = value.items() if isinstance(value, dict) else ()
    for each in (each for key, each in members if subject.is_item_key(key)):
        first = each[:_SAMPLED] if isinstance(each, list) else None
        has_parts = first is not None and not any(_is_item(part, subject) for part in first)
        if has_parts or _is_item(each, subject):
            return True
    return False


def _has_entries(members: dict[str, Any], subject: Subject) -> bool:
    """Return whether most of an object's entries are rows, by their keys or by their values."""
    first = dict(islice(members.items(), _SAMPLED))
    is_keyed = len(first) > 1 and all(map(_lists_objects, first.values()))
    by_value = [_is_row(each, subject) or _is_item(each, subject) for each in first.values()]
    is_alone = len(first) == 1 and not any(isinstance(each, dict) for each in first.values())
    count = sum(map(subject.is_item, first)) + (0 if is_alone else sum(by_value))
    are_rows = (is_keyed and not subject.shows_objects) or count > len(first) / 2
    return are_rows and not any(map(subject.has_role, first))


def _holds_rows(value: Any, subject: Subject) -> bool:
    """Return whether a member is a list of rows, or an object whose keys are items."""
    if isinstance(value, dict):
        return any(map(subject.is_item, islice(value, 1)))
    if not isinstance(value, list) or _is_item(value, subject):
        return False
    return any(isinstance(each, dict) or _is_item(each, subject) for each in value[:_SAMPLED])
