"""Says where the rows of a JSON file are, for positions and for games. See `JsonRules`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from tictactable._answers.question import Options
from tictactable._errors import TooLarge, join_words, quote
from tictactable._files.formats.json_rows import flatten
from tictactable._files.formats.json_walk import (
    MAX_NESTING,
    MAX_OTHER_ITEMS,
    JsonRules,
    ObjectSoFar,
)
from tictactable._files.games.moves import count_moves_in, is_one_move
from tictactable._files.layout.headings import is_heading_for
from tictactable._files.layout.options import GradeOptions
from tictactable._files.sheet import cell_text
from tictactable._files.source import BadFile
from tictactable._notation.boards import MAX_BOARD_LENGTH
from tictactable._notation.moves import MAX_MOVES
from tictactable._notation.symbols import read_side

_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_SHORTEST_BOARD = 9  # characters
_LETTER_IN_NO_BOARD = re.compile("[acdf-kmp-tv-wyz]")  # all but x, o, b, e and those of "null"
_MOST_KEYS = 200  # of one game; an object with more is keyed by id
_SAMPLED_ITEMS = 20  # by which a list of games is told from a list of moves


class PositionJsonRules(JsonRules):
    """The rows are a list, an object's one list of rows, or members whose keys are boards.

    An object that has none of those is itself the only row.
    """

    depths = (0, MAX_NESTING)

    def is_json_lines(self, items: list[Any]) -> bool:
        return True

    def is_plain_text(self, line: str) -> bool:
        return len(line) <= MAX_BOARD_LENGTH  # a board, as some language prints a list

    def list_rows(self, items: Iterator[Any]) -> Iterator[Any]:
        return items

    def is_row_key(self, key: str, seen: ObjectSoFar) -> bool:
        has_boards = seen.row_keys or "board" in seen.others or "position" in seen.others
        return not has_boards and _could_be_a_board(key)

    def holds_keyed_rows(self, key: str, first_key: str, seen: ObjectSoFar) -> bool:
        if "{" in seen.row_keys.values() and _could_be_a_board(first_key):
            raise _two_sets_error(*seen.row_keys, key)
        return self.is_row_key(first_key, seen)

    def holds_rows(self, key: str, first_items: list[Any], seen: ObjectSoFar) -> bool:
        if key == "board" or "boards" in seen.row_keys:  # these names leave no doubt
            return False
        has_rows = any(isinstance(i, dict | list) or _is_board_text(i) for i in first_items)
        if has_rows and seen.row_keys:
            raise _two_sets_error(*seen.row_keys, key)
        return has_rows

    def remaining_rows(self, seen: ObjectSoFar) -> Iterable[Any]:
        if not seen.row_keys:
            if seen.cut_key is not None:
                raise TooLarge(
                    f"The list {quote(seen.cut_key)} has over {MAX_OTHER_ITEMS:,} items. "
                    "Remove it, or put the whole object inside [ and ]."
                )
            return [seen.others]
        if shared := [key for key in seen.others if key in ("board", *Options._fields)]:
            raise BadFile(
                f"The JSON has {quote(shared[0])} beside its list of rows. "
                "Move it into each row, or remove it and pass it as an option."
            )
        return []

    def row(self, item: Any, key: str | None = None) -> Any:
        return item if key is None else {"key": key, "value": item}


def _two_sets_error(*keys: str) -> BadFile:
    """Return the error for an object that has rows under two keys."""
    return BadFile(
        f"The JSON has rows under both {join_words(map(quote, keys))}. "
        "Join them, or put each in a file of its own."
    )


def _is_board_text(item: object) -> bool:
    """Return whether an item is text with the length and the letters that a board can have."""
    is_long_text = isinstance(item, str) and len(item) >= _SHORTEST_BOARD
    return is_long_text and not _LETTER_IN_NO_BOARD.search(str(item).lower())


def _could_be_a_board(key: str) -> bool:
    """Return whether a key looks like a board, and not like a date."""
    return _is_board_text(key) and not _DATE.match(key)


@dataclass
class GameJsonRules(JsonRules):
    """A document is one game, a list of games, games keyed by id, or has its games under a key.

    A short list could be part of one game, so it is judged only once the whole object is read.
    """

    options: GradeOptions
    depths = (2,)

    def is_json_lines(self, items: list[Any]) -> bool:
        return len(items) > 1 and any(isinstance(item, dict | list) for item in items)

    def is_plain_text(self, line: str) -> bool:
        return self._has_moves(line)  # moves, as some language prints a list

    def list_rows(self, items: Iterator[Any]) -> Iterator[Any]:
        start = list(islice(items, _SAMPLED_ITEMS))
        if self._are_moves(start) and not isinstance(start[0], dict):
            start += islice(items, MAX_MOVES)
            if self._are_moves(start):
                start = [start]
        return chain(start, items)  # objects that are moves are left as a row for each move

    def is_row_key(self, key: str, seen: ObjectSoFar) -> bool:
        return len(seen.others) >= _MOST_KEYS

    def holds_keyed_rows(self, key: str, first_key: str, seen: ObjectSoFar) -> bool:
        return key.lower() in ("games", "matches")

    def holds_rows(self, key: str, first_items: list[Any], seen: ObjectSoFar) -> bool:
        is_one_game = any(map(self.options.is_moves_heading, [*seen.others, key]))
        is_long = len(first_items) >= _SAMPLED_ITEMS
        return is_long and not is_one_game and self._are_games(first_items[:_SAMPLED_ITEMS])

    def remaining_rows(self, seen: ObjectSoFar) -> Iterable[Any]:
        members = seen.others
        if any(map(self.options.is_moves_heading, members)):
            return [members]
        lists = [each for each in members.values() if self._are_games(each)]
        games = [each for each in members.values() if self._is_game(each) and each not in lists]
        if seen.row_keys or (lists and len(lists) >= len(games)):
            self._refuse_shared_starter(members)
            return map(self.row, chain(*lists))
        if len(games) > len(members) / 2:
            return [self.row(game, key) for key, game in members.items()]
        return [members]

    def row(self, item: Any, key: str | None = None) -> Any:
        game = item if isinstance(item, dict) else {self.options.moves_column or "moves": item}
        if key is None:
            return None if item is None else game
        return {"id": key} | game

    def _refuse_shared_starter(self, members: dict[str, Any]) -> None:
        """Raise an error if only a key beside the list of games says that O starts."""
        for key, value in members.items():
            is_o = isinstance(value, str) and read_side(value, None) == "O"
            if is_o and is_heading_for("first_column", key) and not self.options.first:
                raise BadFile(
                    f"The JSON has {quote(key)} beside its list of games. Move it into each game, "
                    "or pass --first O."
                )

    def _has_moves(self, text: str) -> bool:
        """Return whether a text holds moves. A number of two digits is likelier one bad move."""
        return count_moves_in(text, self.options.game, None if len(text) > 2 else "cells") > 0

    def _are_moves(self, items: list[Any]) -> bool:
        """Return whether a list is the moves of one game, as `[[0, 1], [1, 1]]` is."""
        if any(isinstance(item, dict) for item in items):
            return not any(map(self._is_game, items))
        texts = list(map(cell_text, items))
        not_moves = [text for text in texts if not is_one_move(text, self.options.game)]
        if any(isinstance(item, list) for item in items):
            are_pairs = all(isinstance(item, list) and len(item) == 2 for item in items)
            return are_pairs and len(not_moves) < len(items) / 2
        return bool(items) and not any(map(self._has_moves, not_moves))

    def _is_game(self, value: Any) -> bool:
        """Return whether a value is a list of moves, their text, or an object with such a list."""
        if isinstance(value, dict):
            return any(
                self.options.is_moves_heading(key.rpartition(".")[2])
                or (isinstance(each, list) and len(each) > 2 and self._is_game(each))
                for key, each in flatten(value, depth=1).items()
            )
        if isinstance(value, list) and value and isinstance(value[0], dict):
            keys = [key.rpartition(".")[2] for key in flatten(value[0], depth=1)]
            named = self.options.row_column, self.options.moves_column
            return any(
                key in named or is_heading_for("move", key) or is_heading_for("row", key)
                for key in keys
            )
        return value == [] or (isinstance(value, list | str) and self._has_moves(cell_text(value)))

    def _are_games(self, value: Any) -> bool:
        """Return whether a value is a list of games, and not the moves of one."""
        is_list = isinstance(value, list) and not self._are_moves(value)
        return is_list and any(map(self._is_game, value))
